//! Where a message goes to or came from.

use core::fmt;

use ib_mad_types::common::MgmtClass;
use ib_mad_types::{Gid, Lid, QKey, Qpn, ServiceLevel};

/// The other end of a datagram. A reply goes to the address that its request came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Address {
    /// Its LID. RoCE has none, so there it is zero.
    pub lid: Lid,
    /// Its queue pair: 0 for subnet management, and 1 for other classes unless they redirect.
    pub qpn: Qpn,
    /// The key of that queue pair.
    pub q_key: QKey,
    /// The service level.
    pub sl: ServiceLevel,
    /// The index of the P_Key in the local port's table.
    pub p_key_index: u16,
    /// The low bits of the local LID, which pick one of a port's several.
    pub path_bits: u8,
    /// The global route, which RoCE and other subnets need.
    pub grh: Option<GlobalRoute>,
}

/// What goes into a global route header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GlobalRoute {
    /// The other end's GID.
    pub gid: Gid,
    /// The index of the local GID.
    pub gid_index: u8,
    /// How many routers the packet may cross.
    pub hop_limit: u8,
    /// The traffic class.
    pub traffic_class: u8,
    /// The flow label, of 20 bits.
    pub flow_label: u32,
}

impl Address {
    /// The agent of `class` at a LID, with service level 0 and the first P_Key.
    pub const fn new(lid: Lid, class: MgmtClass) -> Self {
        Self {
            lid,
            qpn: class.qpn(),
            q_key: class.q_key(),
            sl: ServiceLevel(0),
            p_key_index: 0,
            path_bits: 0,
            grh: None,
        }
    }

    /// The same, with a global route.
    #[must_use]
    pub const fn with_grh(self, grh: GlobalRoute) -> Self {
        let grh = Some(grh);
        Self { grh, ..self }
    }
}

impl GlobalRoute {
    /// The route to `gid` from the local port's first GID.
    pub const fn new(gid: Gid) -> Self {
        Self {
            gid,
            gid_index: 0,
            hop_limit: u8::MAX,
            traffic_class: 0,
            flow_label: 0,
        }
    }
}

/// Writes `LID 4`, or the GID if there is one.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.grh {
            Some(grh) => grh.gid.fmt(f),
            None => f.pad(&format!("LID {}", self.lid)),
        }
    }
}
