//! The component masks that follow from the declarations equal those written out in C headers.

use crate::c_program::{evaluate, macros};
use crate::fields::{parts, schema};

/// A record, the prefix of its masks, and the field that each selects. A reserved range has none.
type Record = (
    &'static str,
    &'static str,
    &'static [(&'static str, &'static str)],
);

const OPENSM_HEADER: &str = "infiniband/iba/ib_types.h";

#[rustfmt::skip]
const OPENSM: &[Record] = &[
    ("PathRecord", "IB_PR_COMPMASK_", &[
        ("SERVICEID", "service_id"),
        ("DGID", "dgid"),
        ("SGID", "sgid"),
        ("DLID", "dlid"),
        ("SLID", "slid"),
        ("RAWTRAFFIC", "raw_traffic"),
        ("RESV0", ""),
        ("FLOWLABEL", "flow_label"),
        ("HOPLIMIT", "hop_limit"),
        ("TCLASS", "t_class"),
        ("REVERSIBLE", "reversible"),
        ("NUMBPATH", "numb_path"),
        ("PKEY", "p_key"),
        ("QOS_CLASS", "qos_class"),
        ("SL", "sl"),
        ("MTUSELEC", "mtu_selector"),
        ("MTU", "mtu"),
        ("RATESELEC", "rate_selector"),
        ("RATE", "rate"),
        ("PKTLIFETIMESELEC", "packet_life_time_selector"),
        ("PKTLIFETIME", "packet_life_time"),
    ]),
    ("MultiPathRecord", "IB_MPR_COMPMASK_", &[
        ("RAWTRAFFIC", "raw_traffic"),
        ("RESV0", ""),
        ("FLOWLABEL", "flow_label"),
        ("HOPLIMIT", "hop_limit"),
        ("TCLASS", "t_class"),
        ("REVERSIBLE", "reversible"),
        ("NUMBPATH", "numb_path"),
        ("PKEY", "p_key"),
        ("QOS_CLASS", "qos_class"),
        ("SL", "sl"),
        ("MTUSELEC", "mtu_selector"),
        ("MTU", "mtu"),
        ("RATESELEC", "rate_selector"),
        ("RATE", "rate"),
        ("PKTLIFETIMESELEC", "packet_life_time_selector"),
        ("PKTLIFETIME", "packet_life_time"),
        ("SERVICEID_MSB", "service_id8_msb"),
        ("INDEPSELEC", "independence_selector"),
        ("RESV3", ""),
        ("SGIDCOUNT", "sgid_count"),
        ("DGIDCOUNT", "dgid_count"),
        ("SERVICEID_LSB", "service_id56_lsb"),
        ("SERVICEID", "service_id8_msb+service_id56_lsb"),
    ]),
    ("McMemberRecord", "IB_MCR_COMPMASK_", &[
        ("GID", "mgid"),
        ("MGID", "mgid"),
        ("PORT_GID", "port_gid"),
        ("QKEY", "q_key"),
        ("MLID", "mlid"),
        ("MTU_SEL", "mtu_selector"),
        ("MTU", "mtu"),
        ("TCLASS", "t_class"),
        ("PKEY", "p_key"),
        ("RATE_SEL", "rate_selector"),
        ("RATE", "rate"),
        ("LIFE_SEL", "packet_life_time_selector"),
        ("LIFE", "packet_life_time"),
        ("SL", "sl"),
        ("FLOW", "flow_label"),
        ("HOP", "hop_limit"),
        ("SCOPE", "scope"),
        ("JOIN_STATE", "join_state"),
        ("PROXY", "proxy_join"),
    ]),
    ("NodeRecord", "IB_NR_COMPMASK_", &[
        ("LID", "lid"),
        ("RESERVED1", ""),
        ("NODEDESC", "node_description"),
        ("BASEVERSION", "node_info.base_version"),
        ("CLASSVERSION", "node_info.class_version"),
        ("NODETYPE", "node_info.node_type"),
        ("NUMPORTS", "node_info.num_ports"),
        ("SYSIMAGEGUID", "node_info.system_image_guid"),
        ("NODEGUID", "node_info.node_guid"),
        ("PORTGUID", "node_info.port_guid"),
        ("PARTCAP", "node_info.partition_cap"),
        ("DEVID", "node_info.device_id"),
        ("REV", "node_info.revision"),
        ("PORTNUM", "node_info.local_port_num"),
        ("VENDID", "node_info.vendor_id"),
    ]),
    ("PortInfoRecord", "IB_PIR_COMPMASK_", &[
        ("LID", "endport_lid"),
        ("PORTNUM", "port_num"),
        ("OPTIONS", "options"),
        ("MKEY", "port_info.m_key"),
        ("GIDPRE", "port_info.gid_prefix"),
        ("BASELID", "port_info.lid"),
        ("SMLID", "port_info.master_sm_lid"),
        ("CAPMASK", "port_info.capability_mask"),
        ("DIAGCODE", "port_info.diag_code"),
        ("MKEYLEASEPRD", "port_info.m_key_lease_period"),
        ("LOCALPORTNUM", "port_info.local_port_num"),
        ("LINKWIDTHENABLED", "port_info.link_width_enabled"),
        ("LNKWIDTHSUPPORT", "port_info.link_width_supported"),
        ("LNKWIDTHACTIVE", "port_info.link_width_active"),
        ("LNKSPEEDSUPPORT", "port_info.link_speed_supported"),
        ("PORTSTATE", "port_info.port_state"),
        ("PORTPHYSTATE", "port_info.port_physical_state"),
        ("LINKDWNDFLTSTATE", "port_info.link_down_default_state"),
        ("MKEYPROTBITS", "port_info.m_key_protect_bits"),
        ("RESV2", ""),
        ("LMC", "port_info.lmc"),
        ("LINKSPEEDACTIVE", "port_info.link_speed_active"),
        ("LINKSPEEDENABLE", "port_info.link_speed_enabled"),
        ("NEIGHBORMTU", "port_info.neighbor_mtu"),
        ("MASTERSMSL", "port_info.master_sm_sl"),
        ("VLCAP", "port_info.vl_cap"),
        ("INITTYPE", "port_info.init_type"),
        ("VLHIGHLIMIT", "port_info.vl_high_limit"),
        ("VLARBHIGHCAP", "port_info.vl_arbitration_high_cap"),
        ("VLARBLOWCAP", "port_info.vl_arbitration_low_cap"),
        ("INITTYPEREPLY", "port_info.init_type_reply"),
        ("MTUCAP", "port_info.mtu_cap"),
        ("VLSTALLCNT", "port_info.vl_stall_count"),
        ("HOQLIFE", "port_info.hoq_life"),
        ("OPVLS", "port_info.operational_vls"),
        ("PARENFIN", "port_info.partition_enforcement_inbound"),
        ("PARENFOUT", "port_info.partition_enforcement_outbound"),
        ("FILTERRAWIN", "port_info.filter_raw_inbound"),
        ("FILTERRAWOUT", "port_info.filter_raw_outbound"),
        ("MKEYVIO", "port_info.m_key_violations"),
        ("PKEYVIO", "port_info.p_key_violations"),
        ("QKEYVIO", "port_info.q_key_violations"),
        ("GUIDCAP", "port_info.guid_cap"),
        ("CLIENTREREG", "port_info.client_reregister"),
        // OpenSM keeps the name from before the field was defined.
        ("RESV3", "port_info.multicast_p_key_trap_suppression_enabled"),
        ("SUBNTO", "port_info.subnet_time_out"),
        ("RESV4", ""),
        ("RESPTIME", "port_info.resp_time_value"),
        ("LOCALPHYERR", "port_info.local_phy_errors"),
        ("OVERRUNERR", "port_info.overrun_errors"),
        ("MAXCREDHINT", "port_info.max_credit_hint"),
        ("RESV5", ""),
        ("LINKRTLAT", "port_info.link_round_trip_latency"),
        ("CAPMASK2", "port_info.capability_mask2"),
        ("LINKSPDEXTACT", "port_info.link_speed_ext_active"),
        ("LINKSPDEXTSUPP", "port_info.link_speed_ext_supported"),
        ("RESV7", ""),
        ("LINKSPDEXTENAB", "port_info.link_speed_ext_enabled"),
    ]),
    ("InformInfoRecord", "IB_IIR_COMPMASK_", &[
        ("SUBSCRIBERGID", "subscriber_gid"),
        ("ENUM", "enum"),
        ("RESV0", ""),
        ("GID", "inform_info.gid"),
        ("LIDRANGEBEGIN", "inform_info.lid_range_begin"),
        ("LIDRANGEEND", "inform_info.lid_range_end"),
        ("RESV1", ""),
        ("ISGENERIC", "inform_info.is_generic"),
        ("SUBSCRIBE", "inform_info.subscribe"),
        ("TYPE", "inform_info.type"),
        ("TRAPNUMB", "inform_info.trap_number"),
        ("DEVICEID", "inform_info.trap_number"),
        ("QPN", "inform_info.qpn"),
        ("RESV2", ""),
        ("RESPTIME", "inform_info.resp_time_value"),
        ("RESV3", ""),
        ("PRODTYPE", "inform_info.producer_type"),
        ("VENDID", "inform_info.producer_type"),
    ]),
    ("GuidInfoRecord", "IB_GIR_COMPMASK_", &[
        ("LID", "lid"),
        ("BLOCKNUM", "block_num"),
        ("RESV1", ""),
        ("RESV2", ""),
        ("GID0", "guid_info.guid_block[0]"),
        ("GID1", "guid_info.guid_block[1]"),
        ("GID2", "guid_info.guid_block[2]"),
        ("GID3", "guid_info.guid_block[3]"),
        ("GID4", "guid_info.guid_block[4]"),
        ("GID5", "guid_info.guid_block[5]"),
        ("GID6", "guid_info.guid_block[6]"),
        ("GID7", "guid_info.guid_block[7]"),
    ]),
    ("ServiceRecord", "IB_SR_COMPMASK_", &[
        ("SID", "service_id"),
        ("SGID", "service_gid"),
        ("SPKEY", "service_p_key"),
        ("RES1", ""),
        ("SLEASE", "service_lease"),
        ("SKEY", "service_key"),
        ("SNAME", "service_name"),
        ("SDATA8_0", "service_data8[0]"),
        ("SDATA8_1", "service_data8[1]"),
        ("SDATA8_2", "service_data8[2]"),
        ("SDATA8_3", "service_data8[3]"),
        ("SDATA8_4", "service_data8[4]"),
        ("SDATA8_5", "service_data8[5]"),
        ("SDATA8_6", "service_data8[6]"),
        ("SDATA8_7", "service_data8[7]"),
        ("SDATA8_8", "service_data8[8]"),
        ("SDATA8_9", "service_data8[9]"),
        ("SDATA8_10", "service_data8[10]"),
        ("SDATA8_11", "service_data8[11]"),
        ("SDATA8_12", "service_data8[12]"),
        ("SDATA8_13", "service_data8[13]"),
        ("SDATA8_14", "service_data8[14]"),
        ("SDATA8_15", "service_data8[15]"),
        ("SDATA16_0", "service_data16[0]"),
        ("SDATA16_1", "service_data16[1]"),
        ("SDATA16_2", "service_data16[2]"),
        ("SDATA16_3", "service_data16[3]"),
        ("SDATA16_4", "service_data16[4]"),
        ("SDATA16_5", "service_data16[5]"),
        ("SDATA16_6", "service_data16[6]"),
        ("SDATA16_7", "service_data16[7]"),
        ("SDATA32_0", "service_data32[0]"),
        ("SDATA32_1", "service_data32[1]"),
        ("SDATA32_2", "service_data32[2]"),
        ("SDATA32_3", "service_data32[3]"),
        ("SDATA64_0", "service_data64[0]"),
        ("SDATA64_1", "service_data64[1]"),
    ]),
    ("LinkRecord", "IB_LR_COMPMASK_", &[
        ("FROM_LID", "from_lid"),
        ("FROM_PORT", "from_port"),
        ("TO_PORT", "to_port"),
        ("TO_LID", "to_lid"),
    ]),
    ("SmInfoRecord", "IB_SMIR_COMPMASK_", &[
        ("LID", "lid"),
        ("RESV0", ""),
        ("GUID", "sm_info.guid"),
        ("SMKEY", "sm_info.sm_key"),
        ("ACTCOUNT", "sm_info.act_count"),
        ("PRIORITY", "sm_info.priority"),
        ("SMSTATE", "sm_info.sm_state"),
    ]),
    ("SwitchInfoRecord", "IB_SWIR_COMPMASK_", &[
        ("LID", "lid"),
        ("RESERVED1", ""),
    ]),
    ("LinearForwardingTableRecord", "IB_LFTR_COMPMASK_", &[
        ("LID", "lid"),
        ("BLOCK", "block_num"),
    ]),
    ("MulticastForwardingTableRecord", "IB_MFTR_COMPMASK_", &[
        ("LID", "lid"),
        ("POSITION", "position"),
        ("RESERVED1", ""),
        ("BLOCK", "block_num"),
        ("RESERVED2", ""),
    ]),
    ("PKeyTableRecord", "IB_PKEY_COMPMASK_", &[
        ("LID", "lid"),
        ("BLOCK", "block_num"),
        ("PORT", "port_num"),
    ]),
    ("SlToVlMappingTableRecord", "IB_SLVL_COMPMASK_", &[
        ("LID", "lid"),
        ("IN_PORT", "input_port_num"),
        ("OUT_PORT", "output_port_num"),
    ]),
    ("VlArbitrationTableRecord", "IB_VLA_COMPMASK_", &[
        ("LID", "lid"),
        ("OUT_PORT", "output_port_num"),
        ("BLOCK", "block_num"),
    ]),
];

#[rustfmt::skip]
const UMAD: &[Record] = &[
    ("McMemberRecord", "UMAD_SA_MCM_COMP_MASK_", &[
        ("MGID", "mgid"),
        ("PORT_GID", "port_gid"),
        ("QKEY", "q_key"),
        ("MLID", "mlid"),
        ("MTU_SEL", "mtu_selector"),
        ("MTU", "mtu"),
        ("TCLASS", "t_class"),
        ("PKEY", "p_key"),
        ("RATE_SEL", "rate_selector"),
        ("RATE", "rate"),
        ("LIFE_TIME_SEL", "packet_life_time_selector"),
        ("LIFE_TIME", "packet_life_time"),
        ("SL", "sl"),
        ("FLOW_LABEL", "flow_label"),
        ("HOP_LIMIT", "hop_limit"),
        ("SCOPE", "scope"),
        ("JOIN_STATE", "join_state"),
        ("PROXY_JOIN", "proxy_join"),
    ]),
];

/// Each mask's record, C name and field.
fn masks(records: &[Record]) -> Vec<(&'static str, String, &'static str)> {
    let of_record = |&(record, prefix, masks): &Record| {
        masks
            .iter()
            .map(move |&(name, path)| (record, format!("{prefix}{name}"), path))
    };
    records.iter().flat_map(of_record).collect()
}

fn check(header: &str, to_host: &str, records: &[Record]) -> usize {
    let masks = masks(records);
    let expressions: Vec<_> = masks
        .iter()
        .map(|mask| format!("{to_host}({})", mask.1))
        .collect();
    let values = evaluate(&[header], expressions.iter().map(String::as_str));
    assert_eq!(values.len(), masks.len());
    for ((record, name, path), theirs) in masks.iter().zip(values) {
        if path.is_empty() {
            schema(record).walk(|leaf| {
                assert_eq!(
                    leaf.component_mask() & theirs,
                    0,
                    "{} has {name}",
                    leaf.path()
                );
            });
        } else {
            let parts = parts(record, path);
            let ours = parts
                .iter()
                .fold(0, |mask, part| mask | part.component_mask);
            assert_eq!(ours, theirs, "{record}.{path} and {name}");
        }
    }
    masks.len()
}

/// Compares them all, and says how many OpenSM and libibumad have.
pub(crate) fn compare() -> [usize; 2] {
    [
        check(OPENSM_HEADER, "cl_ntoh64", OPENSM),
        check("infiniband/umad_sa_mcm.h", "", UMAD),
    ]
}

#[test]
#[ignore = "needs a C compiler, libopensm-dev and libibumad-dev"]
fn component_masks_are_equal() {
    assert!(!compare().contains(&0));
}

#[test]
#[ignore = "needs a C compiler and libopensm-dev"]
fn no_mask_of_opensm_is_left_out() {
    let compared = masks(OPENSM);
    let mut left_out = macros(OPENSM_HEADER);
    left_out.retain(|name| name.contains("_COMPMASK_") && compared.iter().all(|m| m.1 != *name));
    left_out.sort();
    // These are the halves of IB_PR_COMPMASK_SERVICEID.
    assert_eq!(
        left_out,
        [
            "IB_PR_COMPMASK_SERVICEID_LSB",
            "IB_PR_COMPMASK_SERVICEID_MSB"
        ]
    );
}
