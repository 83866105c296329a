//! A record with some fields filled in, and the mask that says which.

mod mask;
mod matching;
mod multi_path;
mod multicast;
mod selector;
mod steering;

use core::fmt;

use ib_layout::{FieldError, FieldType, IbLayout, Key};

pub use mask::ComponentMask;
pub use selector::{Comparable, Selects};

use super::{PortInfoRecord, SaHeader};
use crate::class::{Includes, SubnAdm};
use crate::common::Method;
use crate::mad::{front_mut, layout_at};
use crate::{Attribute, MadError, MadView, ModifierWire, Request, Selector};

/// An attribute of the SA.
pub trait Record: Attribute<Class: Includes<SubnAdm>> {}

impl<R: Attribute<Class: Includes<SubnAdm>>> Record for R {}

/// What to ask the SA for: each call sets a field and its component bits together.
///
/// ```
/// use ib_mad_types::sa::{PathRecord, Query};
/// use ib_mad_types::{Lid, Mtu, Selector};
///
/// let query = Query::new()
///     .with(PathRecord::SLID, Lid(1))
///     .with(PathRecord::DLID, Lid(4))
///     .at_least(Mtu::MTU_2048);
/// assert_eq!(query.mask().bits(), 0x3_0030);
/// assert_eq!((query.record().mtu_selector(), query.record().mtu()), (Selector::GreaterThan, Mtu::MTU_1024));
///
/// let request = query.get_table();
///
/// // The SA's side.
/// let received = request.view().query::<PathRecord>()?;
/// assert!(received.matches(&query.record().with_mtu(Mtu::MTU_4096)));
/// assert!(!received.matches(&query.record().with_mtu(Mtu::MTU_1024)));
/// # Ok::<(), ib_mad_types::MadError>(())
/// ```
#[must_use]
pub struct Query<R: Record> {
    record: R::Wire,
    mask: ComponentMask<R>,
    modifier: ModifierWire<R>,
}

impl<R: Record> Query<R> {
    /// The query that every record matches.
    #[inline]
    pub fn new() -> Self {
        Self::from_parts(Default::default(), ComponentMask::EMPTY)
    }

    /// The query for those fields of `record` that `mask` has.
    #[inline]
    pub fn from_parts(record: R::Wire, mask: ComponentMask<R>) -> Self {
        Self {
            record,
            mask,
            modifier: Default::default(),
        }
    }

    /// Sets a field and its component bits, and nothing else.
    ///
    /// **OpenSM ignores an MTU, rate or packet lifetime that comes without its selector**, and answers
    /// as if you had not asked. This sends no selector, and leaves an earlier one in force. For those
    /// three use [`select`](Self::select), [`at_least`](Self::at_least) or [`at_most`](Self::at_most).
    ///
    /// A few fields have no known bit, such as PortInfo's XDR speeds. They are sent, but select
    /// nothing, and [`value`](Self::value) does not give them back.
    ///
    /// # Panics
    ///
    /// If the value does not fit.
    #[inline]
    #[track_caller]
    pub fn with<T: FieldType>(mut self, field: Key<R, T>, value: T) -> Self {
        field.set(&mut self.record, value);
        self.mask = self.mask.with(field);
        self
    }

    /// Like [`with`](Self::with), for a value that may not fit.
    ///
    /// # Errors
    ///
    /// If the value does not fit.
    #[inline]
    pub fn try_with<T: FieldType>(
        mut self,
        field: Key<R, T>,
        value: T,
    ) -> Result<Self, FieldError> {
        field.try_set(&mut self.record, value)?;
        self.mask = self.mask.with(field);
        Ok(self)
    }

    /// Sets the MTU, rate or packet lifetime, as the type of `value` says, and its selector.
    ///
    /// # Panics
    ///
    /// If the value is wider than its six bits.
    #[inline]
    #[track_caller]
    pub fn select<T: Comparable>(self, selector: Selector, value: T) -> Self
    where
        R: Selects<T>,
    {
        self.with(R::SELECTOR, selector).with(R::VALUE, value)
    }

    /// Asks for this MTU, rate or packet lifetime, or a greater one.
    ///
    /// The SA has no such selector, so the query says "greater than" the value next below. The least
    /// of all values sets no condition, and a code that is not known is asked for exactly. Rates rank as
    /// OpenSM ranks them, by [data rate](crate::Rate::data_mbps): 56 Gb/s carries more than 60 does.
    ///
    /// A record holds one condition on each field, so a later one replaces an earlier, even if it
    /// allows every value. For a range, ask for one end and filter the reply by the other.
    ///
    /// # Panics
    ///
    /// If the value is wider than its six bits.
    #[track_caller]
    pub fn at_least<T: Comparable>(self, value: T) -> Self
    where
        R: Selects<T>,
    {
        self.bounded(Selector::GreaterThan, value)
    }

    /// Asks for this value or a smaller one, as [`at_least`](Self::at_least) does for a greater.
    ///
    /// The query names the value next above, whose code may be newer than the SA. For
    /// [`Rate::GBPS_600`](crate::Rate::GBPS_600) it says "less than 800 Gb/s", which OpenSM 3.3.23
    /// refuses with [`REQUEST_INVALID`](super::SaStatus::REQUEST_INVALID). Then ask without the bound, and
    /// filter the reply with [`matches`](Self::matches).
    ///
    /// # Panics
    ///
    /// If the value is wider than its six bits.
    #[track_caller]
    pub fn at_most<T: Comparable>(self, value: T) -> Self
    where
        R: Selects<T>,
    {
        self.bounded(Selector::LessThan, value)
    }

    #[track_caller]
    fn bounded<T: Comparable>(mut self, beyond: Selector, bound: T) -> Self
    where
        R: Selects<T>,
    {
        match selector::inclusive(beyond, bound) {
            Some((selector, value)) => self.select(selector, value),
            None => {
                R::SELECTOR.set(&mut self.record, Selector::default());
                R::VALUE.set(&mut self.record, T::from_code(0));
                self.mask = self.mask.without(R::SELECTOR).without(R::VALUE);
                self
            }
        }
    }

    /// Sets the attribute modifier.
    #[inline]
    pub fn with_modifier(self, modifier: impl Into<ModifierWire<R>>) -> Self {
        Self {
            modifier: modifier.into(),
            ..self
        }
    }

    /// The record. Only the fields in the mask mean anything.
    #[inline]
    pub const fn record(&self) -> &R::Wire {
        &self.record
    }

    /// The attribute modifier.
    #[inline]
    pub const fn modifier(&self) -> ModifierWire<R> {
        self.modifier
    }

    /// The fields that are set.
    #[inline]
    pub const fn mask(&self) -> ComponentMask<R> {
        self.mask
    }

    /// The value of a field, if the query has it.
    #[inline]
    pub fn value<T: FieldType>(&self, field: Key<R, T>) -> Option<T> {
        self.mask.contains(field).then(|| field.get(&self.record))
    }

    /// Whether `record` is one that the query asks for.
    ///
    /// Each field in the mask must be equal, but for these:
    ///
    /// | Field | Matches |
    /// |---|---|
    /// | An MTU, rate or packet lifetime, with its selector | As the selector says, rates by their [data rate](crate::Rate::data_mbps). "Best" matches all: the choice is the server's |
    /// | A P_Key | The same partition, whatever the membership |
    /// | A string | The same up to its first NUL |
    /// | A port's `endport_lid` | A port that has that LID, among the 2<sup>LMC</sup> from its base LID |
    /// | A port's `options` | Any port: they describe the requester |
    /// | A port's capabilities, with the modifier's `capability_subset` | A port with at least those |
    /// | A path's `service_id`, `raw_traffic`, `numb_path`, `qos_class` and `preference` | Any path: they steer the search |
    /// | A path's `flow_label`, `hop_limit` and `t_class`, and its `p_key` with `raw_traffic` set | Any path to a port. They are compared on a path to a multicast group |
    /// | A path's `reversible` | Any path when it is clear, and any path to a multicast group |
    /// | A path's `sgid` or `dgid`, when it is link-local | The port with that GUID, whatever its prefix |
    /// | A member's `port_gid` | The port with that GUID, whatever either prefix |
    /// | A member's `join_state` | A member in at least those ways |
    /// | A service's `service_lease` | Any service |
    /// | A GUID block's `lid` 0 and `block_num` 255 | Any port, and any block |
    ///
    /// # Where OpenSM differs
    ///
    /// OpenSM 3.3.23 knows the subnet and the requester, while this sees one record. A server that is
    /// to answer as OpenSM does must add these rules itself.
    ///
    /// | Query | OpenSM |
    /// |---|---|
    /// | Any | Leaves out what is not in the requester's partitions. Unless the request is trusted, it blanks keys, members and subscribers' QPNs after comparing them |
    /// | A LID above a port's base LID | Finds the port, and gives the base LID. A `NodeRecord` has no LMC, nor has any record but `PortInfoRecord`, so here only the base LID matches. Paths have a record for each LID |
    /// | A port number in an SL-to-VL, VL arbitration or P_Key record | Ignores it except on a switch |
    /// | A port's `port_info.lid` | Looks only at the node that has `endport_lid`, even if that is not in the mask |
    /// | A switch port's `endport_lid` | Goes by the LMC of port 0 |
    /// | A port's extended speeds | Ignores them if the port, or its switch, lacks that capability |
    /// | A port's plain speeds | Compares them before it adds QDR: see [`PortInfoRecordOptions`](super::PortInfoRecordOptions) |
    /// | A path to a port | Builds it to fit: with the `sl` and `p_key` asked for if they are allowed, a lower MTU or lifetime for "less than" and "exactly", and a lower rate for "less than". Here the record must fit as it is |
    /// | A path's `numb_path` | Gives at most that many for each pair of ports in a GetTable, so none for 0 |
    /// | A path to another subnet's `dgid` | Gives the path to a router |
    /// | A path to a multicast group | Gives it only if `dgid` names the group. `sgid` and `slid` must be a member's. It gives `hop_limit` 255 beyond link-local scope, and a garbled `flow_label` on little-endian hosts |
    ///
    /// It also compares some fields in another way, or not at all:
    ///
    /// | Field | OpenSM |
    /// |---|---|
    /// | An MTU, rate or lifetime without its selector | Ignores it. Here it must be equal |
    /// | A member's MTU or rate selector without its value | Applies it to the value in the record. Here it is ignored |
    /// | An MTU or rate that it does not know, with a selector | Refuses the query |
    /// | `join_state`, a service's P_Key and all 64 bytes of its name, the P_Key of a path to a group | Wants them equal |
    /// | A member's `p_key` | Wants a full member's key in the query or in the group |
    /// | A member's `proxy_join` | Compares the group's flag, and reads another bit on little-endian hosts |
    /// | A link's LIDs | Clears the subnet's LMC bits first, so it misses a switch whose LID has any set |
    /// | A P_Key record's `block_num` | Gives any block asked for, with the number's bytes swapped on little-endian hosts |
    /// | A GUID block's GUIDs | Finds nothing unless they are zero. In block 0 the first must be the requester's |
    /// | A member's lifetime. The MTU, rate and lifetime of a path to a group. A path's `reverse_path_p_key_member_bit` | Ignores them |
    /// | `switch_info`, `inform_info`, a manager's `sm_key` and `act_count`, and the entries of forwarding, SL-to-VL, VL arbitration and P_Key tables | Ignores them |
    /// | A port's `init_type_reply`, `client_reregister`, `multicast_p_key_trap_suppression_enabled`, `max_credit_hint` and `link_round_trip_latency` | Ignores them |
    pub fn matches(&self, record: &R::Wire) -> bool {
        let port_modifier = <PortInfoRecord as Attribute>::Modifier::view(self.modifier.as_ref());
        let wanted = matching::Wanted {
            schema: R::SCHEMA,
            template: self.record.as_ref(),
            mask: self.mask.bits(),
            capability_subset: R::ID == PortInfoRecord::ID
                && port_modifier.is_ok_and(|modifier| modifier.capability_subset()),
        };
        wanted.matches(record.as_ref())
    }

    /// A Get, for the one record that matches.
    #[inline]
    pub fn get(&self) -> Request<SubnAdm, R> {
        self.request(Method::GET)
    }

    /// A GetTable, for all the records that match.
    #[inline]
    pub fn get_table(&self) -> Request<SubnAdm, R> {
        self.request(Method::GET_TABLE)
    }

    /// A Set, which joins a multicast group or registers a service.
    #[inline]
    pub fn set(&self) -> Request<SubnAdm, R> {
        self.request(Method::SET)
    }

    /// A Delete, which leaves a multicast group or withdraws a service.
    #[inline]
    pub fn delete(&self) -> Request<SubnAdm, R> {
        self.request(Method::DELETE)
    }

    /// A request with any method.
    #[inline]
    pub fn request(&self, method: Method) -> Request<SubnAdm, R> {
        let mut request = Request::new(method, &self.record).with_modifier(self.modifier);
        front_mut::<SaHeader>(request.mad_mut()).set_component_mask(self.mask.bits());
        request
    }
}

impl MadView<'_> {
    /// The query in an SA request.
    ///
    /// # Errors
    ///
    /// As for [`attribute`](Self::attribute), and if the MAD is not the SA's.
    pub fn query<R: Record>(&self) -> Result<Query<R>, MadError> {
        let header = self.sa_header("query")?;
        let mask = ComponentMask::from_bits(header.component_mask());
        Ok(Query::from_parts(*self.attribute::<R>()?, mask).with_modifier(self.modifier::<R>()?))
    }
}

impl<'a> MadView<'a> {
    #[inline]
    pub(crate) fn sa_header(
        &self,
        wanted: &'static str,
    ) -> Result<&'a super::SaHeaderWire, MadError> {
        if !self.is_in::<SubnAdm>() {
            return Err(MadError::WrongClass {
                wanted,
                class: self.mgmt_class(),
            });
        }
        layout_at::<SaHeader>(self.as_bytes(), 0)
    }
}

impl<R: Record> Default for Query<R> {
    fn default() -> Self {
        Self::new()
    }
}

impl<R: Record> Clone for Query<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Record> Copy for Query<R> {}

impl<R: Record> PartialEq for Query<R> {
    fn eq(&self, other: &Self) -> bool {
        (self.record, self.mask, self.modifier) == (other.record, other.mask, other.modifier)
    }
}

impl<R: Record> Eq for Query<R> {}

impl<R: Record> fmt::Debug for Query<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query")
            .field("record", &self.record)
            .field("mask", &self.mask)
            .field("modifier", &self.modifier)
            .finish()
    }
}
