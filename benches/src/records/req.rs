//! A connection request. The one field is the primary flow label, and reading all leaves out the
//! private data.

use ib_layout::IbLayout;
use ib_layout_twins::{load, require, store};
use ib_mad_types::Gid;
use ib_mad_types::cm::{Req, ReqWire};

use super::words::{InWord, contenders};
use super::{ByHand, CHECKED, Contender, Contest, Derived, UNCHECKED};
use crate::work::{Group, OURS};

pub(crate) fn group() -> Group {
    Contest::new::<Req>(Req::PRIMARY_FLOW_LABEL.bits(), |_| {})
        .add::<ByHand<Req, false>>(UNCHECKED)
        .add::<ByHand<Req, true>>(CHECKED)
        .add::<Derived<Req>>(OURS)
        .group("CM REQ")
}

contenders! {
    Req, ReqWire, 232;
    one: 88 u32 { primary_flow_label, set_primary_flow_label: u32 = 12 + 20 }
    tail: 140 private_data;
    [0 u32] { local_comm_id: u32 = 0 + 32 }
    [4 u32] { vendor_id: u32 = 0 + 24 }
    [8 u64] { service_id: u64 = 0 + 64 }
    [16 u64] { local_ca_guid: u64 = 0 + 64 }
    [28 u32] { local_q_key: u32 = 0 + 32 }
    [32 u32] { local_qpn: u32 = 8 + 24, responder_resources: u8 = 0 + 8 }
    [36 u32] { local_eecn: u32 = 8 + 24, initiator_depth: u8 = 0 + 8 }
    [40 u32] {
        remote_eecn: u32 = 8 + 24,
        remote_cm_response_timeout: u8 = 3 + 5,
        transport_service_type: u8 = 1 + 2,
        end_to_end_flow_control: bool = 0 + 1
    }
    [44 u32] {
        starting_psn: u32 = 8 + 24,
        local_cm_response_timeout: u8 = 3 + 5,
        retry_count: u8 = 0 + 3
    }
    [48 u16] { partition_key: u16 = 0 + 16 }
    [50 u8] {
        path_packet_payload_mtu: u8 = 4 + 4,
        rdc_exists: bool = 3 + 1,
        rnr_retry_count: u8 = 0 + 3
    }
    [51 u8] { max_cm_retries: u8 = 4 + 4, srq: bool = 3 + 1, extended_transport_type: u8 = 0 + 3 }
    [52 u16] { primary_local_port_lid: u16 = 0 + 16 }
    [54 u16] { primary_remote_port_lid: u16 = 0 + 16 }
    [56 u128] { primary_local_port_gid: Gid = 0 + 128 }
    [72 u128] { primary_remote_port_gid: Gid = 0 + 128 }
    [88 u32] { primary_flow_label: u32 = 12 + 20, primary_packet_rate: u8 = 0 + 6 }
    [92 u8] { primary_traffic_class: u8 = 0 + 8 }
    [93 u8] { primary_hop_limit: u8 = 0 + 8 }
    [94 u8] { primary_sl: u8 = 4 + 4, primary_subnet_local: bool = 3 + 1 }
    [95 u8] { primary_local_ack_timeout: u8 = 3 + 5 }
    [96 u16] { alternate_local_port_lid: u16 = 0 + 16 }
    [98 u16] { alternate_remote_port_lid: u16 = 0 + 16 }
    [100 u128] { alternate_local_port_gid: Gid = 0 + 128 }
    [116 u128] { alternate_remote_port_gid: Gid = 0 + 128 }
    [132 u32] { alternate_flow_label: u32 = 12 + 20, alternate_packet_rate: u8 = 0 + 6 }
    [136 u8] { alternate_traffic_class: u8 = 0 + 8 }
    [137 u8] { alternate_hop_limit: u8 = 0 + 8 }
    [138 u8] { alternate_sl: u8 = 4 + 4, alternate_subnet_local: bool = 3 + 1 }
    [139 u8] { alternate_local_ack_timeout: u8 = 3 + 5, sap_supported: bool = 2 + 1 }
}
