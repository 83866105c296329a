use ib_layout::{IbLayout, IbValue};

use super::{IpCmPrivateData, RequestId};
use crate::{Oui, PKey, QKey, Qpn, ServiceId};

/// Asks which datagram queue pair offers a service.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[ib(overlay(
    /// The private data as the RDMA CM fills it, for a service id that names an IP port.
    name = ip_cm, layout = IpCmPrivateData, at = 128
))]
#[doc(alias("SIDR_REQ", "cm_sidr_req_msg", "ServiceIDResReq"))]
#[non_exhaustive]
pub struct SidrReq {
    /// The sender's name for this request.
    #[doc(alias = "RequestID")]
    pub request_id: RequestId,
    /// The partition in which the service is wanted. Only Linux has this field.
    #[ib(at = 32)]
    #[doc(alias = "PartitionKey")]
    pub partition_key: PKey,
    /// The service to look up.
    #[ib(reserved_before = 16, at = 64)]
    #[doc(alias = "ServiceID")]
    pub service_id: ServiceId,
    /// Bytes for the application, which the connection manager does not read.
    #[ib(at = 128)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 216],
}

/// Answers a [`SidrReq`].
///
/// This is Linux's layout. python-rdma orders everything after the request id differently.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[ib(join(
    /// The vendor whose enhanced connection options the attribute modifier holds, or zero.
    name = vendor_id, ty = Oui, parts(vendor_id_high, vendor_id_low)
))]
#[doc(alias("SIDR_REP", "cm_sidr_rep_msg", "ServiceIDResReqResp"))]
#[non_exhaustive]
pub struct SidrRep {
    /// The id from the request.
    #[doc(alias = "RequestID")]
    pub request_id: RequestId,
    /// Whether the queue pair and Q_Key are valid, or why not.
    #[ib(at = 32)]
    pub status: SidrStatus,
    /// How many bytes of `additional_information` are in use.
    #[ib(at = 40)]
    #[doc(alias = "AdditionalInformationLength")]
    pub additional_information_length: u8,
    /// The first two bytes of [`SidrRepWire::vendor_id`].
    #[ib(at = 48, hex)]
    #[doc(alias = "VendorIDHigh")]
    pub vendor_id_high: u16,
    /// The queue pair that offers the service.
    #[ib(at = 64)]
    pub qpn: Qpn,
    /// The last byte of [`SidrRepWire::vendor_id`].
    #[ib(at = 88, hex)]
    #[doc(alias = "VendorIDLow")]
    pub vendor_id_low: u8,
    /// The service from the request.
    #[ib(at = 96)]
    #[doc(alias = "ServiceID")]
    pub service_id: ServiceId,
    /// The key that the queue pair demands.
    #[ib(at = 160)]
    pub q_key: QKey,
    /// Detail whose form depends on the status. For a redirect it is a ClassPortInfo.
    #[ib(at = 192)]
    #[doc(alias = "AdditionalInformation")]
    pub additional_information: [u8; 72],
    /// Bytes for the application, which the connection manager does not read.
    #[ib(at = 768)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 136],
}

/// The outcome of a [`SidrReq`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    SUCCESS = 0 => "Success",
    UNSUPPORTED = 1 => "Service ID not supported",
    REJECTED = 2 => "Rejected by the service",
    NO_QP = 3 => "No QP available",
    REDIRECT = 4 => "Redirected",
    UNSUPPORTED_VERSION = 5 => "Unsupported class version",
))]
#[doc(alias("ib_cm_sidr_status", "ib_sidr_status_t"))]
pub struct SidrStatus(pub u8);
