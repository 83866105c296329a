//! Joining, creating and leaving multicast groups.

use super::{Comparable, Query, Selects};
use crate::class::SubnAdm;
use crate::sa::{JoinState, McMemberRecord};
use crate::{Gid, Mtu, PKey, QKey, Rate, Request, Selector, Timeout};

impl Query<McMemberRecord> {
    /// The membership of the port `port_gid` in the group `mgid`, to [`join`](Self::join),
    /// [`create`](Self::create) or [`leave`](Self::leave).
    ///
    /// ```
    /// use ib_mad_types::sa::{JoinState, Query};
    /// use ib_mad_types::{Gid, Mtu, PKey, QKey};
    ///
    /// let (group, port): (Gid, Gid) = ("ff12:1234::42".parse()?, "fe80::2:c903:a1:b201".parse()?);
    /// let member = Query::membership(group, port, JoinState::FULL_MEMBER);
    ///
    /// let create = member.at_least(Mtu::MTU_2048).create(PKey::DEFAULT, QKey(0x1234));
    /// let join = member.join();
    /// let leave = member.leave();
    /// # Ok::<(), ib_layout::ParseValueError>(())
    /// ```
    pub fn membership(mgid: Gid, port_gid: Gid, join_state: JoinState) -> Self {
        Self::new()
            .with(McMemberRecord::MGID, mgid)
            .with(McMemberRecord::PORT_GID, port_gid)
            .with(McMemberRecord::JOIN_STATE, join_state)
    }

    /// The Set that joins a group that exists. The reply has the group's LID and other values.
    ///
    /// Any other field of the query is a condition that the group must meet. An MTU, rate or packet
    /// lifetime without a selector gets "exactly", since OpenSM would ignore it.
    pub fn join(&self) -> Request<SubnAdm, McMemberRecord> {
        self.exactly_unless_selected::<Mtu>()
            .exactly_unless_selected::<Rate>()
            .exactly_unless_selected::<Timeout>()
            .set()
    }

    /// The Set that [joins](Self::join) a group, and first creates it if there is none.
    ///
    /// The SA also requires `sl`, `flow_label` and `t_class`, which are zero unless the query has them.
    /// It chooses the MTU, rate and packet lifetime that the query leaves open, and the MGID if that is
    /// [`Gid::UNSPECIFIED`]. Only a full member, send-only or not, can create a group.
    ///
    /// OpenSM refuses a group of IP over InfiniBand, whose MGID has the signature `401b` or `601b`,
    /// unless its values agree with those of the [broadcast group](Gid::ipoib_broadcast).
    pub fn create(&self, p_key: PKey, q_key: QKey) -> Request<SubnAdm, McMemberRecord> {
        use McMemberRecord as R;
        self.with(R::P_KEY, p_key)
            .with(R::Q_KEY, q_key)
            .with(R::SL, self.value(R::SL).unwrap_or_default())
            .with(R::FLOW_LABEL, self.value(R::FLOW_LABEL).unwrap_or_default())
            .with(R::T_CLASS, self.value(R::T_CLASS).unwrap_or_default())
            .join()
    }

    /// The Delete that ends the memberships in `join_state`. It names the group and the port, and
    /// leaves out the query's conditions.
    ///
    /// If the SA chose the MGID, make a new [`membership`](Self::membership) with the one in its reply.
    pub fn leave(&self) -> Request<SubnAdm, McMemberRecord> {
        let member = self.record();
        Self::membership(member.mgid(), member.port_gid(), member.join_state()).delete()
    }

    fn exactly_unless_selected<T: Comparable>(self) -> Self
    where
        McMemberRecord: Selects<T>,
    {
        let (selector, value) = (McMemberRecord::SELECTOR, McMemberRecord::VALUE);
        if self.mask.contains(value) && !self.mask.contains(selector) {
            return self.with(selector, Selector::Exactly);
        }
        self
    }
}
