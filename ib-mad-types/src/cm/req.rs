use ib_layout::{IbLayout, IbValue};

use super::{CommId, IpCmPrivateData};
use crate::transport::Eecn;
use crate::{
    Gid, Guid, Lid, Mtu, Oui, PKey, Psn, QKey, Qpn, Rate, ServiceId, ServiceLevel, Timeout,
};

/// A request for a connection.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[ib(overlay(
    /// The private data as the RDMA CM fills it, for a service id that names an IP port.
    name = ip_cm, layout = IpCmPrivateData, at = 1120
))]
#[doc(alias("REQ", "cm_req_msg", "ConnectRequest"))]
#[non_exhaustive]
pub struct Req {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The vendor whose enhanced connection options the attribute modifier holds, or zero. Only
    /// Linux has this field.
    #[ib(reserved_before = 8, at = 40)]
    #[doc(alias = "VendorID")]
    pub vendor_id: Oui,
    /// The service to connect to.
    #[ib(at = 64)]
    #[doc(alias = "ServiceID")]
    pub service_id: ServiceId,
    /// The node GUID of the sender's adapter.
    #[ib(at = 128)]
    #[doc(alias = "LocalCAGUID")]
    pub local_ca_guid: Guid,
    /// The sender's Q_Key, for reliable datagrams. python-rdma has another in the reserved word
    /// before it.
    #[ib(reserved_before = 32, at = 224)]
    #[doc(alias = "LocalQ_Key")]
    pub local_q_key: QKey,
    /// The sender's queue pair.
    #[ib(at = 256)]
    #[doc(alias = "LocalQPN")]
    pub local_qpn: Qpn,
    /// How many RDMA reads and atomics the sender can serve at once.
    #[ib(at = 280)]
    #[doc(alias = "ResponderResources")]
    pub responder_resources: u8,
    /// The sender's end-to-end context, for reliable datagrams.
    #[ib(at = 288)]
    #[doc(alias = "LocalEECN")]
    pub local_eecn: Eecn,
    /// How many RDMA reads and atomics the sender wants to have outstanding.
    #[ib(at = 312)]
    #[doc(alias = "InitiatorDepth")]
    pub initiator_depth: u8,
    /// The receiver's end-to-end context, if `rdc_exists`.
    #[ib(at = 320)]
    #[doc(alias = "RemoteEECN")]
    pub remote_eecn: Eecn,
    /// How long the sender waits for an answer.
    #[ib(at = 344, bits = 5)]
    #[doc(alias = "RemoteCMResponseTimeout")]
    pub remote_cm_response_timeout: Timeout,
    /// The kind of connection.
    #[ib(at = 349)]
    #[doc(alias = "TransportServiceType")]
    pub transport_service_type: TransportServiceType,
    /// The sender's adapter grants receive credits.
    #[ib(at = 351)]
    #[doc(alias = "EndToEndFlowControl")]
    pub end_to_end_flow_control: bool,
    /// The sequence number that the sender expects on the first packet it receives.
    #[ib(at = 352)]
    #[doc(alias = "StartingPSN")]
    pub starting_psn: Psn,
    /// How long the sender may take to answer.
    #[ib(at = 376, bits = 5)]
    #[doc(alias = "LocalCMResponseTimeout")]
    pub local_cm_response_timeout: Timeout,
    /// How often the receiver should send a packet again after a timeout or sequence error.
    #[ib(at = 381, bits = 3)]
    #[doc(alias = "RetryCount")]
    pub retry_count: u8,
    /// The connection's partition, on both paths.
    #[ib(at = 384)]
    #[doc(alias = "PartitionKey")]
    pub partition_key: PKey,
    /// The connection's MTU, on both paths.
    #[ib(at = 400, bits = 4)]
    #[doc(alias = "PathPacketPayloadMTU")]
    pub path_packet_payload_mtu: Mtu,
    /// The reliable datagram channel is already there.
    #[ib(at = 404)]
    #[doc(alias = "RDCExists")]
    pub rdc_exists: bool,
    /// How often the receiver should send again when the sender is not ready. 7 is for ever.
    #[ib(at = 405, bits = 3)]
    #[doc(alias = "RNRRetryCount")]
    pub rnr_retry_count: u8,
    /// How often either side may repeat a REQ, REP or DREQ.
    #[ib(at = 408, bits = 4)]
    #[doc(alias = "MaxCMRetries")]
    pub max_cm_retries: u8,
    /// The sender's queue pair uses a shared receive queue.
    #[ib(at = 412)]
    pub srq: bool,
    /// The kind of connection, if the service type is [`TransportServiceType::EXTENDED`].
    #[ib(at = 413)]
    #[doc(alias = "ExtendedTransportType")]
    pub extended_transport_type: ExtendedTransportType,
    /// The sender's LID on the primary path, or the permissive LID if the path crosses a router.
    #[ib(at = 416)]
    #[doc(alias = "PrimaryLocalPortLID")]
    pub primary_local_port_lid: Lid,
    /// The receiver's LID on the primary path, or the permissive LID if the path crosses a router.
    #[ib(at = 432)]
    #[doc(alias = "PrimaryRemotePortLID")]
    pub primary_remote_port_lid: Lid,
    /// The sender's GID on the primary path.
    #[ib(at = 448)]
    #[doc(alias = "PrimaryLocalPortGID")]
    pub primary_local_port_gid: Gid,
    /// The receiver's GID on the primary path.
    #[ib(at = 576)]
    #[doc(alias = "PrimaryRemotePortGID")]
    pub primary_remote_port_gid: Gid,
    /// The flow label for the primary path's global route headers. Wireshark 4.0 reads it from the
    /// wrong bits.
    #[ib(at = 704, bits = 20, hex)]
    #[doc(alias = "PrimaryFlowLabel")]
    pub primary_flow_label: u32,
    /// The fastest that packets may be sent on the primary path. Wireshark 4.0 reads it from the
    /// wrong bits.
    #[ib(reserved_before = 6, at = 730)]
    #[doc(alias = "PrimaryPacketRate")]
    pub primary_packet_rate: Rate,
    /// The traffic class for the primary path's global route headers.
    #[ib(at = 736)]
    #[doc(alias = "PrimaryTrafficClass")]
    pub primary_traffic_class: u8,
    /// How many routers the primary path may cross.
    #[ib(at = 744)]
    #[doc(alias = "PrimaryHopLimit")]
    pub primary_hop_limit: u8,
    /// The primary path's service level.
    #[ib(at = 752)]
    #[doc(alias = "PrimarySL")]
    pub primary_sl: ServiceLevel,
    /// The primary path stays in one subnet, so its packets need no global route header.
    #[ib(at = 756)]
    #[doc(alias = "PrimarySubnetLocal")]
    pub primary_subnet_local: bool,
    /// How long the receiver should wait for an acknowledgement on the primary path.
    #[ib(reserved_before = 3, at = 760, bits = 5)]
    #[doc(alias = "PrimaryLocalACKTimeout")]
    pub primary_local_ack_timeout: Timeout,
    /// The sender's LID on the alternate path, the permissive LID if the path crosses a router, or
    /// zero if there is no such path.
    #[ib(reserved_before = 3, at = 768)]
    #[doc(alias = "AlternateLocalPortLID")]
    pub alternate_local_port_lid: Lid,
    /// The receiver's LID on the alternate path, or the permissive LID if the path crosses a
    /// router.
    #[ib(at = 784)]
    #[doc(alias = "AlternateRemotePortLID")]
    pub alternate_remote_port_lid: Lid,
    /// The sender's GID on the alternate path.
    #[ib(at = 800)]
    #[doc(alias = "AlternateLocalPortGID")]
    pub alternate_local_port_gid: Gid,
    /// The receiver's GID on the alternate path.
    #[ib(at = 928)]
    #[doc(alias = "AlternateRemotePortGID")]
    pub alternate_remote_port_gid: Gid,
    /// The flow label for the alternate path's global route headers. Wireshark 4.0 reads it from
    /// the wrong bits.
    #[ib(at = 1056, bits = 20, hex)]
    #[doc(alias = "AlternateFlowLabel")]
    pub alternate_flow_label: u32,
    /// The fastest that packets may be sent on the alternate path. Wireshark 4.0 reads it from the
    /// wrong bits.
    #[ib(reserved_before = 6, at = 1082)]
    #[doc(alias = "AlternatePacketRate")]
    pub alternate_packet_rate: Rate,
    /// The traffic class for the alternate path's global route headers.
    #[ib(at = 1088)]
    #[doc(alias = "AlternateTrafficClass")]
    pub alternate_traffic_class: u8,
    /// How many routers the alternate path may cross.
    #[ib(at = 1096)]
    #[doc(alias = "AlternateHopLimit")]
    pub alternate_hop_limit: u8,
    /// The alternate path's service level.
    #[ib(at = 1104)]
    #[doc(alias = "AlternateSL")]
    pub alternate_sl: ServiceLevel,
    /// The alternate path stays in one subnet, so its packets need no global route header.
    #[ib(at = 1108)]
    #[doc(alias = "AlternateSubnetLocal")]
    pub alternate_subnet_local: bool,
    /// How long the receiver should wait for an acknowledgement on the alternate path.
    #[ib(reserved_before = 3, at = 1112, bits = 5)]
    #[doc(alias = "AlternateLocalACKTimeout")]
    pub alternate_local_ack_timeout: Timeout,
    /// The sender accepts suggestions for an alternate path. Only Linux has this field.
    #[ib(at = 1117)]
    #[doc(alias = "SAPSupported")]
    pub sap_supported: bool,
    /// Bytes for the application, which the connection manager does not read.
    #[ib(reserved_before = 2, at = 1120)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 92],
}

/// The kind of connection that a [`Req`] asks for.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// Reliable connection.
    RC = 0,
    /// Unreliable connection.
    UC = 1,
    /// Reliable datagram.
    RD = 2,
    /// The [`ExtendedTransportType`] says which.
    EXTENDED = 3 => "Extended",
))]
pub struct TransportServiceType(pub u8);

/// The kinds of connection that [`TransportServiceType`] has no room for.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 3, impl(Debug, Display, FromStr), values(
    /// The service type says all.
    NONE = 0 => "None",
    /// Extended reliable connection.
    XRC = 1,
))]
pub struct ExtendedTransportType(pub u8);
