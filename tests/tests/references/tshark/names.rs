//! What tshark calls our fields. Its `infiniband.` and all underscores are left out.

/// Layouts, the group that tshark has their fields in, and the fields that it names differently. A
/// name with a leading dot is outside the group.
type Group = (
    &'static [&'static str],
    &'static str,
    &'static [(&'static str, &'static str)],
);

#[rustfmt::skip]
const GROUPS: &[Group] = &[
    (&["Bth"], "bth", &[("mig_req", "m"), ("ack_req", "a")]),
    (&["Rwh"], "rwh", &[("ether_type", "etype")]),
    (&["AtomicEth"], "atomiceth", &[("va", ".reth.va"), ("r_key", ".reth.rkey")]),
    (&["ImmDt"], "", &[("immediate_data", ".immdt")]),
    (&["Ieth"], "", &[("r_key", ".ieth")]),
    (&["MadHeader", "VendorRange1Mad"], "mad", &[]),
    (&["MadHeaderDirected"], "mad", &[
        ("d", ".smpdirected.d"),
        ("status", ".smpdirected.smpstatus"),
        ("hop_pointer", ".smpdirected.hoppointer"),
        ("hop_count", ".smpdirected.hopcount"),
    ]),
    (&["RmppHeader", "RmppData", "RmppAck", "RmppStop", "RmppAbort"], "rmpp", &[]),
    (&["SmpLidRouted"], "smplid", &[]),
    (&["SmpDirectedRoute"], "smpdirected", &[
        ("m_key", ".smplid.mkey"),
        ("smp_data", ".smplid.smpdata"),
    ]),
    (&["SaHeader", "SaMad"], "sa", &[]),
    (&["Req"], "cm.req", &[
        ("local_comm_id", ".cm.req"),
        ("responder_resources", "responderres"),
        ("initiator_depth", "initdepth"),
        ("remote_cm_response_timeout", "remoteresptout"),
        ("transport_service_type", "transpsvctype"),
        ("end_to_end_flow_control", "e2eflowctrl"),
        ("starting_psn", "startpsn"),
        ("local_cm_response_timeout", "localresptout"),
        ("retry_count", "retrcount"),
        ("partition_key", "pkey"),
        ("path_packet_payload_mtu", "pppmtu"),
        ("rdc_exists", "rdcexist"),
        ("rnr_retry_count", "rnrretrcount"),
        ("max_cm_retries", "maxcmretr"),
        ("extended_transport_type", "exttransport"),
        ("primary_local_port_lid", "primlocallid"),
        ("primary_remote_port_lid", "primremotelid"),
        ("primary_local_port_gid", "primlocalgid"),
        ("primary_remote_port_gid", "primremotegid"),
        ("primary_flow_label", "primflowlabel"),
        ("primary_packet_rate", "primpktrate"),
        ("primary_traffic_class", "primtfcclass"),
        ("primary_hop_limit", "primhoplim"),
        ("primary_sl", "primsl"),
        ("primary_subnet_local", "primsubnetlocal"),
        ("primary_local_ack_timeout", "primlocalacktout"),
        ("alternate_local_port_lid", "altlocallid"),
        ("alternate_remote_port_lid", "altremotelid"),
        ("alternate_local_port_gid", "altlocalgid"),
        ("alternate_remote_port_gid", "altremotegid"),
        ("alternate_flow_label", "altflowlabel"),
        ("alternate_packet_rate", "altpktrate"),
        ("alternate_traffic_class", "alttfcclass"),
        ("alternate_hop_limit", "althoplim"),
        ("alternate_sl", "altsl"),
        ("alternate_subnet_local", "altsubnetlocal"),
        ("alternate_local_ack_timeout", "altlocalacktout"),
        ("private_data", "private"),
    ]),
    (&["IpCmPrivateData"], "cm.req.ipcm", &[
        ("source_port", "sport"),
        ("source_ip_address", "sip6"),
        ("destination_ip_address", "dip6"),
        ("consumer_private_data", "private"),
    ]),
    (&["Rep"], "cm.rep", &[
        ("local_comm_id", ".cm.rep"),
        ("local_ee_context_number", "localeecn"),
        ("starting_psn", "startpsn"),
        ("responder_resources", "respres"),
        ("initiator_depth", "initdepth"),
        ("target_ack_delay", "tgtackdelay"),
        ("failover_accepted", "failoveracc"),
        ("end_to_end_flow_control", "e2eflowctrl"),
        ("rnr_retry_count", "rnrretrcount"),
        ("private_data", "private"),
    ]),
    (&["Rtu"], "cm.rtu", &[("private_data", "private")]),
    (&["Rej"], "cm.rej", &[
        ("message_rejected", "msgrej"),
        ("reject_info_length", "rejinfolen"),
        ("private_data", "private"),
    ]),
    (&["Dreq"], "cm.dreq", &[("remote_qpn", ".cm.req.remoteqpneecn"), ("private_data", "private")]),
    (&["Drep"], "cm.drsp", &[("private_data", "private")]),
    (&["Notice", "NoticeSmp"], "notice", VENDOR_READINGS),
    (&["InformInfo"], "informinfo", VENDOR_READINGS),
    (&["Trap64", "Trap68", "Trap128", "Trap129", "Trap144", "Trap145", "Trap256", "Trap257"], "trap", &[
        ("link_speed_enabled_change", "linkspeecenabledchange"),
    ]),
    (&["SwitchInfo"], "switchinfo", &[("enhanced_port0", "enhancedportzero")]),
    (&["GuidInfo"], "switchinfo", &[("guid_block", "guid")]),
    (&["PortInfo"], "portinfo", &[("gid_prefix", "guid")]),
    (&["VlWeightBlockElement"], "vlarbitrationtable", &[]),
    (&["PKeyBlockElement"], "pkeytable", &[]),
    // It shows the block whole, and then each key in two parts.
    (&["PKeyTable"], "", &[]),
    (&["LidPortBlockElement"], "randomforwardingtable", &[]),
    (&["MulticastForwardingTable"], "multicastforwardingtable", &[("port_mask_block", "portmask")]),
    (&["LinkSpeedWidthPairsTable"], "linkspeedwidthpairstable", &[
        ("speed2_5", "speedtwofive"),
        ("speed5", "speedfive"),
        ("speed10", "speedten"),
    ]),
    (&["NodeRecord", "PortInfoRecord", "SlToVlMappingTableRecord", "SwitchInfoRecord", "SmInfoRecord"], "sa", &[]),
    (&["VlArbitrationTableRecord", "GuidInfoRecord"], "sa", &[("block_num", "blocknumeightbit")]),
    (&["MulticastForwardingTableRecord"], "sa", &[("block_num", "blocknumninebit")]),
    (&["LinearForwardingTableRecord", "RandomForwardingTableRecord", "PKeyTableRecord"], "sa", &[
        ("block_num", "blocknumsixteenbit"),
    ]),
    (&["ServiceRecord"], "linkrecord", &[]),
    (&["PortCountersExtended"], "portcountersext", &[]),
];

const VENDOR_READINGS: &[(&str, &str)] = &[
    ("producer_type", "producertypevendorid"),
    ("trap_number", "trapnumberdeviceid"),
];

/// What tshark shows that is not one field here.
#[rustfmt::skip]
pub(super) const NOT_FIELDS_HERE: &[&str] = &[
    // Whole headers and attributes.
    "aeth", "atomicacketh", "atomiceth", "bth", "classportinfo", "cm.req.ipcm", "deth", "grh", "lrh",
    "mad", "pkeytable.pkeytableblock", "portcounters", "portcountersext", "rdeth", "reth", "rmpp",
    "rwh", "smpdirected", "smplid",
    // The whole SA MAD, under a misleading name.
    "sa.drdlid",
    // Parts of one value.
    "aeth.syndrome.creditcount", "aeth.syndrome.errorcode", "aeth.syndrome.opcode",
    "aeth.syndrome.timer", "cm.req.serviceid.dport", "cm.req.serviceid.prefix",
    "cm.req.serviceid.protocol",
    // Arrays that it divides differently. libibmad and OpenSM confirm them.
    "linearforwardingtable.port", "linkrecord.servicedata", "sltovlmappingtable.sltovlhighbits",
    "sltovlmappingtable.sltovllowbits",
    // What follows a layout.
    "invariant.crc", "multipathrecord.sdgid", "variant.crc",
    // Every other source reserves these bits.
    "multipathrecord.gidscope",
];

/// A layout that is in no group has one of its own name.
pub(super) fn of(layout: &str, field: &str) -> String {
    let own_name = layout.to_ascii_lowercase();
    let group = GROUPS.iter().find(|group| group.0.contains(&layout));
    let (group, renamed) = group.map_or((&*own_name, &[][..]), |group| (group.1, group.2));
    let renamed = renamed.iter().find(|(ours, _)| *ours == field);
    let name = renamed.map_or(field, |(_, theirs)| theirs).replace('_', "");
    match name.strip_prefix('.') {
        Some(whole) => whole.to_owned(),
        None => format!("{group}.{name}"),
    }
}
