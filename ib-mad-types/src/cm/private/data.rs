use core::fmt;

use ib_layout::IbLayout;
use ib_layout::schema::Schema;

use super::*;

macro_rules! upper_data {
    ($($protocol:ident: $($layout:ident / $wire:ident),+;)+) => {
        /// The private data of a REQ, REP or REJ, in the layout of its protocol.
        ///
        /// ```
        /// use ib_mad_types::ServiceId;
        /// use ib_mad_types::cm::{PortSpace, RejWire, RejectReason, UpperProtocol};
        ///
        /// // From the REQ. With all of it at hand, call its `upper_protocol`.
        /// let protocol = UpperProtocol::from_service_id(ServiceId::from_port(PortSpace::TCP, 4420));
        ///
        /// let mut rej = RejWire::default().with_reason(RejectReason::CONSUMER_DEFINED);
        /// rej.private_data_mut()[..4].copy_from_slice(&[0, 0, 3, 0]);
        /// let reason = rej.upper_data(protocol).and_then(|data| data.reject_reason());
        /// assert_eq!(reason.unwrap().to_string(), "Invalid queue ID");
        /// assert_eq!(rej.upper_data(None), None);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum UpperData<'a> {
            $($(
                #[doc = concat!("See [`", stringify!($layout), "`].")]
                $layout(&'a $wire),
            )+)+
        }

        impl<'a> UpperData<'a> {
            /// The protocol that the data belongs to.
            pub const fn protocol(self) -> UpperProtocol {
                match self {
                    $($(Self::$layout(_))|+ => UpperProtocol::$protocol,)+
                }
            }

            /// The description of its layout.
            pub const fn schema(self) -> &'static Schema {
                match self {
                    $($(Self::$layout(_) => $layout::SCHEMA,)+)+
                }
            }

            /// The part of the message that the layout covers.
            pub const fn as_bytes(self) -> &'a [u8] {
                match self {
                    $($(Self::$layout(wire) => &wire.0,)+)+
                }
            }
        }
    };
}

upper_data! {
    Nvme: NvmeRequest/NvmeRequestWire, NvmeReply/NvmeReplyWire, NvmeReject/NvmeRejectWire;
    Lustre: LustreConnectLe/LustreConnectLeWire, LustreConnectBe/LustreConnectBeWire,
        LustreRejectLe/LustreRejectLeWire, LustreRejectBe/LustreRejectBeWire;
    RpcRdma: RpcRdmaConnect/RpcRdmaConnectWire;
    Ipoib: IpoibConnect/IpoibConnectWire;
    Iser: IserConnect/IserConnectWire;
    Srp: SrpRequest/SrpRequestWire, SrpIpRequest/SrpIpRequestWire, SrpReply/SrpReplyWire,
        SrpReject/SrpRejectWire;
}

impl UpperData<'_> {
    /// Why the protocol refused, if this is from a REJ. RPC-over-RDMA, IPoIB and iSER give no reason.
    pub fn reject_reason(self) -> Option<UpperRejectReason> {
        match self {
            Self::NvmeReject(data) => Some(UpperRejectReason::Nvme(data.reason())),
            Self::LustreRejectLe(data) => Some(UpperRejectReason::Lustre(data.reason())),
            Self::LustreRejectBe(data) => Some(UpperRejectReason::Lustre(data.reason())),
            Self::SrpReject(data) => Some(UpperRejectReason::Srp(data.reason())),
            _ => None,
        }
    }
}

/// A protocol's own reason for a REJ. It prints as the reason that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UpperRejectReason {
    /// An NVMe controller's.
    Nvme(NvmeRejectReason),
    /// A Lustre node's.
    Lustre(LustreRejectReason),
    /// An SRP target's.
    Srp(SrpRejectReason),
}

impl fmt::Display for UpperRejectReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nvme(reason) => reason.fmt(f),
            Self::Lustre(reason) => reason.fmt(f),
            Self::Srp(reason) => reason.fmt(f),
        }
    }
}
