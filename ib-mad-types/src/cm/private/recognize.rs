//! Tells which layout private data has, if any.
//!
//! A magic number counts first, since any service can be moved to any port. The service id comes
//! next. SRP's opcode is the weakest sign, and counts only where there is no other.

use core::ops::RangeInclusive;

use ib_layout::IbLayout;

use super::*;
use crate::cm::{RejWire, RejectReason, RepWire, ReqWire};

const LUSTRE_VERSIONS: RangeInclusive<u16> = 0x11..=0x12;

/// The bytes as an [`UpperData`] of that layout, if its fixed fields and the condition hold.
macro_rules! fit {
    ($layout:ident, $bytes:expr) => {
        fit!($layout, $bytes, |_data| true)
    };
    ($layout:ident, $bytes:expr, |$data:ident| $condition:expr) => {
        match $layout::view($bytes) {
            Ok($data) if $layout::validate($data).is_ok() && $condition => {
                Some(UpperData::$layout($data))
            }
            _ => None,
        }
    };
}

impl ReqWire {
    /// The protocol that this asks for, by its private data or else by its service id.
    pub fn upper_protocol(&self) -> Option<UpperProtocol> {
        let by_data = self.upper_data().map(UpperData::protocol);
        by_data.or(UpperProtocol::from_service_id(self.service_id()))
    }

    /// The private data after any IP addresses, if its protocol is known and it fits that protocol.
    pub fn upper_data(&self) -> Option<UpperData<'_>> {
        let has_addresses = self.service_id().to_port().is_some();
        let bytes: &[u8] = if has_addresses {
            self.ip_endpoints().ok()?;
            self.ip_cm().consumer_private_data()
        } else {
            self.private_data()
        };
        if let Some(data) = by_magic(bytes, LustreMessageType::REQUEST) {
            return Some(data);
        }
        match UpperProtocol::from_service_id(self.service_id()) {
            Some(UpperProtocol::Nvme) => fit!(NvmeRequest, bytes),
            Some(UpperProtocol::Ipoib) => ipoib(bytes),
            Some(UpperProtocol::Iser) => iser(bytes),
            Some(_) => None,
            None if has_addresses => fit!(SrpIpRequest, bytes, |data| {
                is_like_srp(data.buffer_formats(), data.max_initiator_length())
            }),
            None => fit!(SrpRequest, bytes, |data| {
                is_like_srp(data.buffer_formats(), data.max_initiator_length())
            }),
        }
    }
}

impl RepWire {
    /// The private data, if it fits the `protocol` of the REQ or says for itself what it is, as that
    /// of Lustre, RPC-over-RDMA and SRP does.
    pub fn upper_data(&self, protocol: Option<UpperProtocol>) -> Option<UpperData<'_>> {
        let bytes = self.private_data();
        by_magic(bytes, LustreMessageType::REPLY).or_else(|| match protocol {
            Some(UpperProtocol::Nvme) => fit!(NvmeReply, bytes),
            Some(UpperProtocol::Ipoib) => ipoib(bytes),
            Some(UpperProtocol::Iser) => iser(bytes),
            Some(UpperProtocol::Srp) => fit!(SrpReply, bytes),
            Some(UpperProtocol::Lustre | UpperProtocol::RpcRdma) => None,
            None => fit!(SrpReply, bytes, |data| {
                is_like_srp(data.buffer_formats(), data.max_initiator_length())
            }),
        })
    }
}

impl RejWire {
    /// The private data, if it fits the `protocol` of the REQ or says for itself what it is, as that
    /// of Lustre and SRP does. Only a [consumer's reject](RejectReason::CONSUMER_DEFINED) has any.
    pub fn upper_data(&self, protocol: Option<UpperProtocol>) -> Option<UpperData<'_>> {
        if self.reason() != RejectReason::CONSUMER_DEFINED {
            return None;
        }
        let bytes = self.private_data();
        let is_known = |version| LUSTRE_VERSIONS.contains(&version);
        let lustre = fit!(LustreRejectLe, bytes, |data| is_known(data.version()))
            .or_else(|| fit!(LustreRejectBe, bytes, |data| is_known(data.version())));
        lustre.or_else(|| match protocol {
            // A REJ that was sent without data is all zeros.
            Some(UpperProtocol::Nvme) => fit!(NvmeReject, bytes, |data| data.reason().0 != 0),
            Some(UpperProtocol::Ipoib) => ipoib(bytes),
            Some(UpperProtocol::Srp) => fit!(SrpReject, bytes),
            Some(UpperProtocol::Lustre | UpperProtocol::RpcRdma | UpperProtocol::Iser) => None,
            // All of SRP's reasons have the same upper half.
            None => fit!(SrpReject, bytes, |data| {
                data.reason().0 >> 16 == SrpRejectReason::NO_RESOURCES.0 >> 16
            }),
        })
    }
}

/// The data of a REQ or REP that starts with a magic number. Lustre's must be of the type `step`.
fn by_magic(bytes: &[u8], step: LustreMessageType) -> Option<UpperData<'_>> {
    let lengths = LustreConnectLe::SIZE as u32..=bytes.len() as u32;
    let is_sound = |version, message_type, length| {
        LUSTRE_VERSIONS.contains(&version) && message_type == step && lengths.contains(&length)
    };
    let little = fit!(LustreConnectLe, bytes, |data| {
        is_sound(data.version(), data.message_type(), data.length())
    });
    let big = fit!(LustreConnectBe, bytes, |data| {
        is_sound(data.version(), data.message_type(), data.length())
    });
    little.or(big).or(fit!(RpcRdmaConnect, bytes))
}

fn ipoib(bytes: &[u8]) -> Option<UpperData<'_>> {
    let data = IpoibConnect::view(bytes).ok()?;
    (data.receive_mtu() != 0).then_some(UpperData::IpoibConnect(data))
}

fn iser(bytes: &[u8]) -> Option<UpperData<'_>> {
    IserConnect::view(bytes).ok().map(UpperData::IserConnect)
}

/// One byte of opcode is too little to go by, above all where it is zero.
fn is_like_srp(formats: SrpBufferFormats, max_length: u32) -> bool {
    // From the size of a login to far more than a command with immediate data needs.
    const LENGTHS: RangeInclusive<u32> = SrpRequest::SIZE as u32..=1 << 24;
    let known = SrpBufferFormats::DIRECT | SrpBufferFormats::INDIRECT;
    formats.0 != 0 && known.contains(formats) && LENGTHS.contains(&max_length)
}
