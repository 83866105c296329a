//! Hands each MAD to the transactions or to the connections.

use ib_mad_types::MadView;
use ib_mad_types::cm::{SidrRep, SidrReq};
use ib_mad_types::common::{Method, MgmtClass};

use super::connections::Connections;
use super::copies::Copies;
use super::directions::Directions;
use super::exchange::Exchange;
use super::outlet::Outlet;
use super::transactions::Transactions;
use crate::input::{Origin, UmadTimeout};

/// The conversations of one input.
pub(crate) struct Conversations {
    copies: Copies,
    directions: Directions,
    transactions: Transactions,
    connections: Connections,
}

impl Conversations {
    pub(crate) fn new() -> Self {
        Self {
            copies: Copies::default(),
            directions: Directions::default(),
            transactions: Transactions::default(),
            connections: Connections::default(),
        }
    }

    /// Takes every MAD in order, with RMPP segments one by one, and gives out what has ended.
    pub(crate) fn accept(
        &mut self,
        origin: &Origin<'_>,
        mad: MadView<'_>,
        sink: &mut dyn FnMut(&Exchange),
    ) {
        if self.copies.is_copy(origin, mad.as_bytes()) {
            return;
        }
        self.directions.learn(origin, mad);
        let directions = &self.directions;
        let outlet = &mut Outlet { directions, sink };
        self.transactions.observe(origin, outlet);
        self.connections.accept(origin, mad, outlet);
        let is_sidr = mad.is::<SidrReq>() || mad.is::<SidrRep>();
        if mad.mgmt_class() == MgmtClass::COM_MGT && mad.method() == Method::SEND && !is_sidr {
            return;
        }
        self.transactions.accept(origin, mad, outlet);
    }

    /// Gives out the transaction that the umad device gave up on.
    pub(crate) fn time_out(
        &mut self,
        origin: &Origin<'_>,
        timeout: &UmadTimeout,
        sink: &mut dyn FnMut(&Exchange),
    ) {
        let directions = &self.directions;
        self.transactions
            .time_out(origin, timeout, &mut Outlet { directions, sink });
    }

    /// Gives out all that are open.
    pub(crate) fn finish(&mut self, sink: &mut dyn FnMut(&Exchange)) {
        let directions = &self.directions;
        let outlet = &mut Outlet { directions, sink };
        self.transactions.finish(outlet);
        self.connections.finish(outlet);
    }

    /// How many MADs neither expected a reply nor were one.
    pub(crate) fn one_way(&self) -> u64 {
        self.transactions.one_way
    }
}
