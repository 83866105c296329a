//! Lustre's network driver for RDMA, o2iblnd. The source is its `o2iblnd-idl.h`.

use core::net::Ipv4Addr;

use ib_layout::{IbLayout, IbValue};

const MAGIC: u32 = 0x0be9_1b91;

/// A sender writes in its own byte order, which the magic number gives away.
macro_rules! layouts {
    ($sender:literal, $connect:ident, $reject:ident $(, $order:ident)?) => {
        #[doc = concat!("What a ", $sender, " Lustre node sends in a REQ or a REP.")]
        #[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
        #[ib(size = 56 $(, $order)?)]
        #[doc(alias = "kib_msg")]
        #[non_exhaustive]
        pub struct $connect {
            /// Marks the protocol and the byte order.
            #[ib(hex, fixed = MAGIC)]
            pub magic: u32,
            /// 0x11 for the first version, and 0x12 for the second.
            #[ib(at = 32, hex, default = 0x12)]
            pub version: u16,
            /// Whether this asks or answers.
            #[ib(at = 48)]
            pub message_type: LustreMessageType,
            /// How many send credits go back to the receiver.
            #[ib(at = 56)]
            pub credits: u8,
            /// The size of the whole message in bytes.
            #[ib(at = 64, default = 56)]
            pub length: u32,
            /// Zero if the sender computed none.
            #[ib(at = 96, hex)]
            pub checksum: u32,
            /// The sender.
            #[ib(at = 128)]
            pub source_nid: LustreNid,
            /// Changes each time that the sender restarts.
            #[ib(at = 192)]
            pub source_incarnation: u64,
            /// The receiver.
            #[ib(at = 256)]
            pub destination_nid: LustreNid,
            /// The receiver's incarnation, as far as the sender knows it.
            #[ib(at = 320)]
            pub destination_incarnation: u64,
            /// How many messages may be under way at once.
            #[ib(at = 384)]
            pub queue_depth: u16,
            /// The most fragments in one RDMA transfer.
            #[ib(at = 400)]
            pub max_fragments: u16,
            /// The largest message in bytes.
            #[ib(at = 416)]
            pub max_message_size: u32,
        }

        #[doc = concat!("What a ", $sender, " Lustre node sends in a REJ.")]
        #[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
        #[ib(size = 24 $(, $order)?)]
        #[doc(alias = "kib_rej")]
        #[non_exhaustive]
        pub struct $reject {
            /// Marks the protocol and the byte order.
            #[ib(hex, fixed = MAGIC)]
            pub magic: u32,
            /// 0x11 for the first version, and 0x12 for the second.
            #[ib(at = 32, hex, default = 0x12)]
            pub version: u16,
            /// Why it refuses.
            #[ib(at = 48)]
            pub reason: LustreRejectReason,
            /// Changes each time that the sender restarts.
            #[ib(reserved_before = 8, at = 64)]
            pub incarnation: u64,
            /// The queue depth that the sender would accept.
            #[ib(at = 128)]
            pub queue_depth: u16,
            /// The number of fragments that it would accept.
            #[ib(at = 144)]
            pub max_fragments: u16,
            /// The message size that it would accept, in bytes.
            #[ib(at = 160)]
            pub max_message_size: u32,
        }
    };
}

layouts!(
    "little-endian",
    LustreConnectLe,
    LustreRejectLe,
    little_endian
);
layouts!("big-endian", LustreConnectBe, LustreRejectBe);

/// Which step of opening a connection a Lustre message is.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    REQUEST = 0xc0 => "Connection request",
    REPLY = 0xc1 => "Connection reply",
))]
pub struct LustreMessageType(pub u8);

/// Names a Lustre node: 16 bits for the type of network, 16 for its number, and 32 for an address.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct LustreNid(pub u64);

impl LustreNid {
    /// The address and the network's number, as in `192.0.2.7@o2ib1`, if the network is of that type.
    pub const fn to_o2ib(self) -> Option<(Ipv4Addr, u16)> {
        const O2IB: u64 = 5;
        match self.0 >> 48 {
            O2IB => Some((Ipv4Addr::from_bits(self.0 as u32), (self.0 >> 32) as u16)),
            _ => None,
        }
    }
}

/// Why a Lustre node refused a connection.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// Both sides asked at once, and the other request goes ahead.
    CONNECTION_RACE = 1 => "Connection race",
    NO_RESOURCES = 2 => "No resources",
    FATAL = 3 => "Fatal error",
    INCOMPATIBLE_VERSION = 4 => "Incompatible version",
    STALE = 5 => "Stale peer",
    FRAGMENTS = 6 => "Fragment count mismatch",
    QUEUE_DEPTH = 7 => "Queue depth mismatch",
    INVALID_SERVICE_ID = 8 => "Invalid service ID",
    /// The node's network interface is still starting.
    EARLY = 9 => "Too early",
))]
pub struct LustreRejectReason(pub u8);
