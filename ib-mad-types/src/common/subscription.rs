//! Making an InformInfo, and comparing notices with it.

use super::{InformInfoWire, NoticeType, NoticeWire, ProducerType, TrapNumber};
use crate::{Lid, Qpn, Timeout};

/// About a second.
const RESPONSE_TIME: Timeout = Timeout(18);

impl InformInfoWire {
    /// A subscription to a generic trap, or to [`TrapNumber::ALL`], of any type and from anywhere.
    ///
    /// It names queue pair 1, and promises to answer a Report in about a second. To end it, send the
    /// same with `subscribe` 0.
    ///
    /// ```
    /// use ib_mad_types::class::{Class, SubnAdm};
    /// use ib_mad_types::common::{InformInfoWire, NoticeWire, TrapNumber};
    /// use ib_mad_types::trap::Trap128Wire;
    ///
    /// let links = InformInfoWire::subscription(TrapNumber::LINK_STATE_CHANGED);
    /// let subscribe = SubnAdm::set(&links);
    /// let unsubscribe = SubnAdm::set(&links.with_subscribe(0));
    ///
    /// assert!(links.matches(&NoticeWire::from_details(&Trap128Wire::default())));
    /// ```
    #[must_use]
    pub fn subscription(trap: TrapNumber) -> Self {
        Self::default()
            .with_lid_range_begin(Lid::PERMISSIVE)
            .with_is_generic(1)
            .with_subscribe(1)
            .with_type(NoticeType::ALL)
            .with_trap_number(trap)
            .with_qpn(Qpn::GSI)
            .with_resp_time_value(RESPONSE_TIME)
            .with_producer_type(ProducerType::ALL)
    }

    /// Whether this subscription asks for `notice`, by the rules of OpenSM 3.3.23.
    ///
    /// | Field | Matches |
    /// |---|---|
    /// | `gid`, unless it is zero | The notice's `issuer_gid`. The subnet manager issues traps 64 to 67, whichever port they are about |
    /// | The LID range, if `gid` is zero | Any issuer if it begins at [`Lid::PERMISSIVE`], and otherwise one from its beginning to its end |
    /// | `is_generic` | Generic notices or vendors', never both |
    /// | `type`, `trap_number`, `producer_type` | The same value, or any if it is `ALL` |
    ///
    /// `subscribe` is not compared. OpenSM also withholds a notice about a port or group outside the
    /// subscriber's partitions, which a server must add itself.
    pub fn matches(&self, notice: &NoticeWire) -> bool {
        let is_from_there = if self.gid().is_unspecified() {
            self.lid_range_begin().is_permissive()
                || (self.lid_range_begin()..=self.lid_range_end()).contains(&notice.issuer_lid())
        } else {
            self.gid() == notice.issuer_gid()
        };
        is_from_there
            && (self.is_generic() != 0) == notice.is_generic()
            && [NoticeType::ALL, notice.r#type()].contains(&self.r#type())
            && [TrapNumber::ALL, notice.trap_number()].contains(&self.trap_number())
            && [ProducerType::ALL, notice.producer_type()].contains(&self.producer_type())
    }
}
