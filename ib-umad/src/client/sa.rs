//! Calls to the subnet administrator.

use ib_mad_types::class::SubnAdm;
use ib_mad_types::sa::{
    ComponentMask, McMemberRecord, PathRecord, Query, Record, SaStatus, Selects,
};
use ib_mad_types::{Attribute, Mtu, Rate, Request};

use super::{Client, Target};
use crate::Error;

impl Client {
    /// All the records that match, which may be none.
    ///
    /// An SA refuses a bound on the rate or MTU whose code is newer than it is: see
    /// [`Query::at_most`]. It is then asked without the bound, which is applied to what it gives.
    ///
    /// # Errors
    ///
    /// As for [`call`](Self::call), and if the SA refuses. Part of a table is [`Error::Cut`].
    pub fn table<R: Record>(&mut self, query: &Query<R>) -> Result<Vec<R::Wire>, Error> {
        let part = |bits| {
            let mask = ComponentMask::from_bits(query.mask().bits() & bits);
            Query::<R>::from_parts(*query.record(), mask).with_modifier(query.modifier())
        };
        let mut bounds = bounds::<R>()
            .into_iter()
            .filter(|bits| query.mask().bits() & bits == *bits);
        let mut withheld = 0;
        loop {
            let table = self
                .call(Target::Sa, part(!withheld).get_table())?
                .table::<R>();
            let refused = matches!(&table, Err(Error::Status(error))
                if error.sa_status() == Some(SaStatus::REQUEST_INVALID));
            match bounds.next() {
                Some(bits) if refused && bits != 0 => withheld |= bits,
                _ if withheld == 0 => return table,
                _ => {
                    let filter = part(withheld);
                    return Ok(table?
                        .into_iter()
                        .filter(|record| filter.matches(record))
                        .collect());
                }
            }
        }
    }

    /// The one record with which the SA answers a [`Query`]'s `get`, `set` or `delete`, or a
    /// membership's `join`, `create` or `leave`.
    ///
    /// # Errors
    ///
    /// As for [`get`](Self::get). The status says if a Get matches no record, or more than one. If the
    /// reply to a Delete is lost, the SA refuses the second attempt although the record has gone.
    pub fn record<R: Record>(&mut self, request: Request<SubnAdm, R>) -> Result<R::Wire, Error> {
        self.call(Target::Sa, request)?.attribute::<R>().copied()
    }
}

/// The component bits of a bound on the rate, and of one on the MTU, or zero if `R` has none.
fn bounds<R: Record>() -> [u64; 2] {
    fn of<R: Selects<Rate> + Selects<Mtu>>() -> [u64; 2] {
        [
            ComponentMask::of(<R as Selects<Rate>>::SELECTOR)
                .with(<R as Selects<Rate>>::VALUE)
                .bits(),
            ComponentMask::of(<R as Selects<Mtu>>::SELECTOR)
                .with(<R as Selects<Mtu>>::VALUE)
                .bits(),
        ]
    }
    match R::ID {
        PathRecord::ID => of::<PathRecord>(),
        McMemberRecord::ID => of::<McMemberRecord>(),
        _ => [0; 2],
    }
}
