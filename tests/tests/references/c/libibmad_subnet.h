/* The headers, and the attributes that describe a subnet. Part of libibmad.c. */

static void rmpp_words(void)
{
	field("rmpp_version", IB_SA_RMPP_VERS_F);
	field("rmpp_type", IB_SA_RMPP_TYPE_F);
	field("r_resp_time", IB_SA_RMPP_RESP_F);
	field("rmpp_flags", IB_SA_RMPP_FLAGS_F);
	field("rmpp_status", IB_SA_RMPP_STATUS_F);
}

static void shared_header_words(void)
{
	field("base_version", IB_MAD_BASEVER_F);
	field("mgmt_class", IB_MAD_MGMTCLASS_F);
	field("class_version", IB_MAD_CLASSVER_F);
	field("transaction_id", IB_MAD_TRID_F);
	field("attribute_id", IB_MAD_ATTRID_F);
	field("attribute_modifier", IB_MAD_ATTRMOD_F);
	number("method", get(IB_MAD_RESPONSE_F) << 7 | get(IB_MAD_METHOD_F));
}

static void notice(void)
{
	field("is_generic", IB_NOTICE_IS_GENERIC_F);
	field("type", IB_NOTICE_TYPE_F);
	field("producer_type", IB_NOTICE_PRODUCER_F);
	field("trap_number", IB_NOTICE_TRAP_NUMBER_F);
	field("issuer_lid", IB_NOTICE_ISSUER_LID_F);
	field("notice_toggle", IB_NOTICE_TOGGLE_F);
	field("notice_count", IB_NOTICE_COUNT_F);
	block("data_details", IB_NOTICE_DATA_DETAILS_F, 54);
}

static void headers(void)
{
	layout = "MadHeader";
	field("status", IB_MAD_STATUS_F);
	shared_header_words();

	layout = "MadHeaderDirected";
	field("d", IB_DRSMP_DIRECTION_F);
	field("status", IB_DRSMP_STATUS_F);
	field("hop_pointer", IB_DRSMP_HOPPTR_F);
	field("hop_count", IB_DRSMP_HOPCNT_F);
	shared_header_words();

	layout = "SmpLidRouted";
	field("m_key", IB_MAD_MKEY_F);

	layout = "SmpDirectedRoute";
	field("m_key", IB_MAD_MKEY_F);
	field("dr_slid", IB_DRSMP_DRSLID_F);
	field("dr_dlid", IB_DRSMP_DRDLID_F);
	block("initial_path", IB_DRSMP_PATH_F, 64);
	block("return_path", IB_DRSMP_RPATH_F, 64);

	layout = "RmppHeader";
	rmpp_words();
	field("data1", IB_SA_RMPP_D1_F);
	field("data2", IB_SA_RMPP_D2_F);

	layout = "RmppData";
	rmpp_words();
	field("segment_number", IB_SA_RMPP_SEGNUM_F);
	field("payload_length", IB_SA_RMPP_LEN_F);

	layout = "RmppAck";
	rmpp_words();
	field("segment_number", IB_SA_RMPP_SEGNUM_F);
	field("new_window_last", IB_SA_RMPP_NEWWIN_F);

	layout = "RmppStop";
	rmpp_words();

	layout = "RmppAbort";
	rmpp_words();

	layout = "SaHeader";
	field("sm_key", IB_SA_MKEY_F);
	field("attribute_offset", IB_SA_ATTROFFS_F);
	field("component_mask", IB_SA_COMPMASK_F);

	layout = "SaMad";
	block("subnet_admin_data", IB_SA_DATA_F, 200);

	layout = "PerfMgtMad";
	block("data", IB_GS_DATA_F, 192);

	layout = "BaseboardMad";
	block("data", IB_GS_DATA_F, 192);

	layout = "CongestionControlMad";
	field("cc_key", IB_CC_CCKEY_F);
	block("mgt_data", IB_GS_DATA_F, 192);

	layout = "VendorRange2Mad";
	field("oui", IB_VEND2_OUI_F);
	block("data", IB_VEND2_DATA_F, 216);
}

static void common_attributes(void)
{
	layout = "ClassPortInfo";
	field("base_version", IB_CPI_BASEVER_F);
	field("class_version", IB_CPI_CLASSVER_F);
	field("capability_mask", IB_CPI_CAPMASK_F);
	field("capability_mask2", IB_CPI_CAPMASK2_F);
	field("resp_time_value", IB_CPI_RESP_TIME_VALUE_F);
	block("redirect_gid", IB_CPI_REDIRECT_GID_F, 16);
	field("redirect_tc", IB_CPI_REDIRECT_TC_F);
	field("redirect_sl", IB_CPI_REDIRECT_SL_F);
	field("redirect_fl", IB_CPI_REDIRECT_FL_F);
	field("redirect_lid", IB_CPI_REDIRECT_LID_F);
	field("redirect_p_key", IB_CPI_REDIRECT_PKEY_F);
	field("redirect_qp", IB_CPI_REDIRECT_QP_F);
	field("redirect_q_key", IB_CPI_REDIRECT_QKEY_F);
	block("trap_gid", IB_CPI_TRAP_GID_F, 16);
	field("trap_tc", IB_CPI_TRAP_TC_F);
	field("trap_sl", IB_CPI_TRAP_SL_F);
	field("trap_fl", IB_CPI_TRAP_FL_F);
	field("trap_lid", IB_CPI_TRAP_LID_F);
	field("trap_p_key", IB_CPI_TRAP_PKEY_F);
	field("trap_qp", IB_CPI_TRAP_QP_F);
	field("trap_q_key", IB_CPI_TRAP_QKEY_F);
	field("trap_hl", IB_CPI_TRAP_HL_F);

	layout = "Notice";
	notice();

	layout = "NoticeSmp";
	notice();

	/* libibmad places a trap's details within the whole notice. */
	origin = -NOTICE_HEADER_SIZE;

	layout = "Trap128";
	field("lid_addr", IB_NOTICE_DATA_LID_F);

	layout = "Trap144";
	field("lid_addr", IB_NOTICE_DATA_144_LID_F);
	field("capability_mask", IB_NOTICE_DATA_144_CAPMASK_F);
	origin = 0;
}

static void subnet_management(void)
{
	layout = "NodeDescription";
	block("node_string", IB_NODE_DESC_F, 64);

	layout = "NodeInfo";
	field("base_version", IB_NODE_BASE_VERS_F);
	field("class_version", IB_NODE_CLASS_VERS_F);
	field("node_type", IB_NODE_TYPE_F);
	field("num_ports", IB_NODE_NPORTS_F);
	field("system_image_guid", IB_NODE_SYSTEM_GUID_F);
	field("node_guid", IB_NODE_GUID_F);
	field("port_guid", IB_NODE_PORT_GUID_F);
	field("partition_cap", IB_NODE_PARTITION_CAP_F);
	field("device_id", IB_NODE_DEVID_F);
	field("revision", IB_NODE_REVISION_F);
	field("local_port_num", IB_NODE_LOCAL_PORT_F);
	field("vendor_id", IB_NODE_VENDORID_F);

	layout = "SwitchInfo";
	field("linear_fdb_cap", IB_SW_LINEAR_FDB_CAP_F);
	field("random_fdb_cap", IB_SW_RANDOM_FDB_CAP_F);
	field("multicast_fdb_cap", IB_SW_MCAST_FDB_CAP_F);
	field("linear_fdb_top", IB_SW_LINEAR_FDB_TOP_F);
	field("default_port", IB_SW_DEF_PORT_F);
	field("default_multicast_primary_port", IB_SW_DEF_MCAST_PRIM_F);
	field("default_multicast_not_primary_port", IB_SW_DEF_MCAST_NOT_PRIM_F);
	field("life_time_value", IB_SW_LIFE_TIME_F);
	field("port_state_change", IB_SW_STATE_CHANGE_F);
	field("optimized_sl_to_vl_mapping_programming", IB_SW_OPT_SLTOVL_MAPPING_F);
	field("lids_per_port", IB_SW_LIDS_PER_PORT_F);
	field("partition_enforcement_cap", IB_SW_PARTITION_ENFORCE_CAP_F);
	field("inbound_enforcement_cap", IB_SW_PARTITION_ENF_INB_F);
	field("outbound_enforcement_cap", IB_SW_PARTITION_ENF_OUTB_F);
	field("filter_raw_inbound_cap", IB_SW_FILTER_RAW_INB_F);
	field("filter_raw_outbound_cap", IB_SW_FILTER_RAW_OUTB_F);
	field("enhanced_port0", IB_SW_ENHANCED_PORT0_F);
	field("multicast_fdb_top", IB_SW_MCAST_FDB_TOP_F);

	layout = "GuidInfo";
	field("guid_block[0]", IB_GUID_GUID0_F);
	series("guid_block[%d]", IB_GI_GUID0_F, 8);

	layout = "PortInfo";
	field("m_key", IB_PORT_MKEY_F);
	field("gid_prefix", IB_PORT_GID_PREFIX_F);
	field("lid", IB_PORT_LID_F);
	field("master_sm_lid", IB_PORT_SMLID_F);
	field("capability_mask", IB_PORT_CAPMASK_F);
	field("diag_code", IB_PORT_DIAG_F);
	field("m_key_lease_period", IB_PORT_MKEY_LEASE_F);
	field("local_port_num", IB_PORT_LOCAL_PORT_F);
	field("link_width_enabled", IB_PORT_LINK_WIDTH_ENABLED_F);
	field("link_width_supported", IB_PORT_LINK_WIDTH_SUPPORTED_F);
	field("link_width_active", IB_PORT_LINK_WIDTH_ACTIVE_F);
	field("link_speed_supported", IB_PORT_LINK_SPEED_SUPPORTED_F);
	field("port_state", IB_PORT_STATE_F);
	field("port_physical_state", IB_PORT_PHYS_STATE_F);
	field("link_down_default_state", IB_PORT_LINK_DOWN_DEF_F);
	field("m_key_protect_bits", IB_PORT_MKEY_PROT_BITS_F);
	field("lmc", IB_PORT_LMC_F);
	field("link_speed_active", IB_PORT_LINK_SPEED_ACTIVE_F);
	field("link_speed_enabled", IB_PORT_LINK_SPEED_ENABLED_F);
	field("neighbor_mtu", IB_PORT_NEIGHBOR_MTU_F);
	field("master_sm_sl", IB_PORT_SMSL_F);
	field("vl_cap", IB_PORT_VL_CAP_F);
	field("init_type", IB_PORT_INIT_TYPE_F);
	field("vl_high_limit", IB_PORT_VL_HIGH_LIMIT_F);
	field("vl_arbitration_high_cap", IB_PORT_VL_ARBITRATION_HIGH_CAP_F);
	field("vl_arbitration_low_cap", IB_PORT_VL_ARBITRATION_LOW_CAP_F);
	field("init_type_reply", IB_PORT_INIT_TYPE_REPLY_F);
	field("mtu_cap", IB_PORT_MTU_CAP_F);
	field("vl_stall_count", IB_PORT_VL_STALL_COUNT_F);
	field("hoq_life", IB_PORT_HOQ_LIFE_F);
	field("operational_vls", IB_PORT_OPER_VLS_F);
	field("partition_enforcement_inbound", IB_PORT_PART_EN_INB_F);
	field("partition_enforcement_outbound", IB_PORT_PART_EN_OUTB_F);
	field("filter_raw_inbound", IB_PORT_FILTER_RAW_INB_F);
	field("filter_raw_outbound", IB_PORT_FILTER_RAW_OUTB_F);
	field("m_key_violations", IB_PORT_MKEY_VIOL_F);
	field("p_key_violations", IB_PORT_PKEY_VIOL_F);
	field("q_key_violations", IB_PORT_QKEY_VIOL_F);
	field("guid_cap", IB_PORT_GUID_CAP_F);
	field("client_reregister", IB_PORT_CLIENT_REREG_F);
	field("multicast_p_key_trap_suppression_enabled", IB_PORT_MCAST_PKEY_SUPR_ENAB_F);
	field("subnet_time_out", IB_PORT_SUBN_TIMEOUT_F);
	field("resp_time_value", IB_PORT_RESP_TIME_VAL_F);
	field("local_phy_errors", IB_PORT_LOCAL_PHYS_ERR_F);
	field("overrun_errors", IB_PORT_OVERRUN_ERR_F);
	field("max_credit_hint", IB_PORT_MAX_CREDIT_HINT_F);
	field("link_round_trip_latency", IB_PORT_LINK_ROUND_TRIP_F);
	field("capability_mask2", IB_PORT_CAPMASK2_F);
	field("link_speed_ext_active", IB_PORT_LINK_SPEED_EXT_ACTIVE_F);
	field("link_speed_ext_supported", IB_PORT_LINK_SPEED_EXT_SUPPORTED_F);
	field("link_speed_ext_enabled", IB_PORT_LINK_SPEED_EXT_ENABLED_F);

	layout = "PortInfoExtended";
	field("capability_mask", IB_PORT_EXT_CAPMASK_F);
	field("fec_mode_active", IB_PORT_EXT_FEC_MODE_ACTIVE_F);
	field("fdr_fec_mode_supported", IB_PORT_EXT_FDR_FEC_MODE_SUPPORTED_F);
	field("fdr_fec_mode_enabled", IB_PORT_EXT_FDR_FEC_MODE_ENABLED_F);
	field("edr_fec_mode_supported", IB_PORT_EXT_EDR_FEC_MODE_SUPPORTED_F);
	field("edr_fec_mode_enabled", IB_PORT_EXT_EDR_FEC_MODE_ENABLED_F);
	field("hdr_fec_mode_supported", IB_PORT_EXT_HDR_FEC_MODE_SUPPORTED_F);
	field("hdr_fec_mode_enabled", IB_PORT_EXT_HDR_FEC_MODE_ENABLED_F);
	field("ndr_fec_mode_supported", IB_PORT_EXT_NDR_FEC_MODE_SUPPORTED_F);
	field("ndr_fec_mode_enabled", IB_PORT_EXT_NDR_FEC_MODE_ENABLED_F);

	layout = "MlnxExtendedPortInfo";
	field("state_change_enable", IB_MLNX_EXT_PORT_STATE_CHG_ENABLE_F);
	field("link_speed_supported", IB_MLNX_EXT_PORT_LINK_SPEED_SUPPORTED_F);
	field("link_speed_enabled", IB_MLNX_EXT_PORT_LINK_SPEED_ENABLED_F);
	field("link_speed_active", IB_MLNX_EXT_PORT_LINK_SPEED_ACTIVE_F);

	layout = "SlToVlMappingTable";
	field("sl_to_vl", IB_SLTOVL_MAPPING_TABLE_F);

	layout = "LinearForwardingTable";
	block("port_block", IB_LINEAR_FORW_TBL_F, 64);

	layout = "MulticastForwardingTable";
	block("port_mask_block", IB_MULTICAST_FORW_TBL_F, 64);

	layout = "SmInfo";
	field("guid", IB_SMINFO_GUID_F);
	field("sm_key", IB_SMINFO_KEY_F);
	field("act_count", IB_SMINFO_ACT_F);
	field("priority", IB_SMINFO_PRIO_F);
	field("sm_state", IB_SMINFO_STATE_F);
}

static void subnet_administration(void)
{
	layout = "NodeRecord";
	field("lid", IB_SA_NR_LID_F);
	field("node_info.base_version", IB_SA_NR_BASEVER_F);
	field("node_info.class_version", IB_SA_NR_CLASSVER_F);
	field("node_info.node_type", IB_SA_NR_TYPE_F);
	field("node_info.num_ports", IB_SA_NR_NPORTS_F);
	field("node_info.system_image_guid", IB_SA_NR_SYSTEM_GUID_F);
	field("node_info.node_guid", IB_SA_NR_GUID_F);
	field("node_info.port_guid", IB_SA_NR_PORT_GUID_F);
	field("node_info.partition_cap", IB_SA_NR_PARTITION_CAP_F);
	field("node_info.device_id", IB_SA_NR_DEVID_F);
	field("node_info.revision", IB_SA_NR_REVISION_F);
	field("node_info.local_port_num", IB_SA_NR_LOCAL_PORT_F);
	field("node_info.vendor_id", IB_SA_NR_VENDORID_F);
	block("node_description", IB_SA_NR_NODEDESC_F, 64);

	layout = "GuidInfoRecord";
	field("lid", IB_SA_GIR_LID_F);
	field("block_num", IB_SA_GIR_BLOCKNUM_F);
	series("guid_info.guid_block[%d]", IB_SA_GIR_GUID0_F, 8);

	layout = "PathRecord";
	block("dgid", IB_SA_PR_DGID_F, 16);
	block("sgid", IB_SA_PR_SGID_F, 16);
	field("dlid", IB_SA_PR_DLID_F);
	field("slid", IB_SA_PR_SLID_F);
	field("numb_path", IB_SA_PR_NPATH_F);
	field("sl", IB_SA_PR_SL_F);

	layout = "MultiPathRecord";
	field("numb_path", IB_SA_MP_NPATH_F);
	field("sgid_count", IB_SA_MP_NSRC_F);
	field("dgid_count", IB_SA_MP_NDEST_F);

	layout = "McMemberRecord";
	block("mgid", IB_SA_MCM_MGID_F, 16);
	block("port_gid", IB_SA_MCM_PORTGID_F, 16);
	field("q_key", IB_SA_MCM_QKEY_F);
	field("mlid", IB_SA_MCM_MLID_F);
	field("mtu", IB_SA_MCM_MTU_F);
	field("t_class", IB_SA_MCM_TCLASS_F);
	field("p_key", IB_SA_MCM_PKEY_F);
	field("rate", IB_SA_MCM_RATE_F);
	field("sl", IB_SA_MCM_SL_F);
	field("flow_label", IB_SA_MCM_FLOW_LABEL_F);
	field("join_state", IB_SA_MCM_JOIN_STATE_F);
	field("proxy_join", IB_SA_MCM_PROXY_JOIN_F);

	layout = "ServiceRecord";
	field("service_id", IB_SA_SR_ID_F);
	block("service_gid", IB_SA_SR_GID_F, 16);
	field("service_p_key", IB_SA_SR_PKEY_F);
	field("service_lease", IB_SA_SR_LEASE_F);
	block("service_key", IB_SA_SR_KEY_F, 16);
	block("service_name", IB_SA_SR_NAME_F, 64);
	block("service_data8+service_data16+service_data32+service_data64", IB_SA_SR_DATA_F, 64);
}
