/* Performance management and congestion control. Part of libibmad.c. */

static void counter_selection(void)
{
	field("port_select", IB_PC_PORT_SELECT_F);
	field("counter_select", IB_PC_COUNTER_SELECT_F);
}

static void performance(void)
{
	layout = "PortCounters";
	field("port_select", IB_PC_PORT_SELECT_F);
	field("counter_select", IB_PC_COUNTER_SELECT_F);
	field("counter_select2", IB_PC_COUNTER_SELECT2_F);
	field("port_xmit_data", IB_PC_XMT_BYTES_F);
	field("port_rcv_data", IB_PC_RCV_BYTES_F);
	field("port_xmit_pkts", IB_PC_XMT_PKTS_F);
	field("port_rcv_pkts", IB_PC_RCV_PKTS_F);
	field("symbol_error_counter", IB_PC_ERR_SYM_F);
	field("link_error_recovery_counter", IB_PC_LINK_RECOVERS_F);
	field("link_downed_counter", IB_PC_LINK_DOWNED_F);
	field("port_rcv_errors", IB_PC_ERR_RCV_F);
	field("port_rcv_remote_physical_errors", IB_PC_ERR_PHYSRCV_F);
	field("port_rcv_switch_relay_errors", IB_PC_ERR_SWITCH_REL_F);
	field("port_xmit_discards", IB_PC_XMT_DISCARDS_F);
	field("port_xmit_constraint_errors", IB_PC_ERR_XMTCONSTR_F);
	field("port_rcv_constraint_errors", IB_PC_ERR_RCVCONSTR_F);
	field("local_link_integrity_errors", IB_PC_ERR_LOCALINTEG_F);
	field("excessive_buffer_overrun_errors", IB_PC_ERR_EXCESS_OVR_F);
	field("vl15_dropped", IB_PC_VL15_DROPPED_F);
	field("port_xmit_wait", IB_PC_XMT_WAIT_F);
	field("qp1_dropped", IB_PC_QP1_DROP_F);

	layout = "PortCountersExtended";
	field("port_select", IB_PC_EXT_PORT_SELECT_F);
	field("counter_select", IB_PC_EXT_COUNTER_SELECT_F);
	field("counter_select2", IB_PC_EXT_COUNTER_SELECT2_F);
	field("port_xmit_data", IB_PC_EXT_XMT_BYTES_F);
	field("port_rcv_data", IB_PC_EXT_RCV_BYTES_F);
	field("port_xmit_pkts", IB_PC_EXT_XMT_PKTS_F);
	field("port_rcv_pkts", IB_PC_EXT_RCV_PKTS_F);
	field("symbol_error_counter", IB_PC_EXT_ERR_SYM_F);
	field("link_error_recovery_counter", IB_PC_EXT_LINK_RECOVERS_F);
	field("link_downed_counter", IB_PC_EXT_LINK_DOWNED_F);
	field("port_rcv_errors", IB_PC_EXT_ERR_RCV_F);
	field("port_rcv_remote_physical_errors", IB_PC_EXT_ERR_PHYSRCV_F);
	field("port_rcv_switch_relay_errors", IB_PC_EXT_ERR_SWITCH_REL_F);
	field("port_xmit_discards", IB_PC_EXT_XMT_DISCARDS_F);
	field("port_xmit_constraint_errors", IB_PC_EXT_ERR_XMTCONSTR_F);
	field("port_rcv_constraint_errors", IB_PC_EXT_ERR_RCVCONSTR_F);
	field("local_link_integrity_errors", IB_PC_EXT_ERR_LOCALINTEG_F);
	field("excessive_buffer_overrun_errors", IB_PC_EXT_ERR_EXCESS_OVR_F);
	field("vl15_dropped", IB_PC_EXT_VL15_DROPPED_F);
	field("port_xmit_wait", IB_PC_EXT_XMT_WAIT_F);
	field("qp1_dropped", IB_PC_EXT_QP1_DROP_F);
	field("port_unicast_xmit_pkts", IB_PC_EXT_XMT_UPKTS_F);
	field("port_unicast_rcv_pkts", IB_PC_EXT_RCV_UPKTS_F);
	field("port_multicast_xmit_pkts", IB_PC_EXT_XMT_MPKTS_F);
	field("port_multicast_rcv_pkts", IB_PC_EXT_RCV_MPKTS_F);

	layout = "PortSamplesControl";
	field("op_code", IB_PSC_OPCODE_F);
	field("port_select", IB_PSC_PORT_SELECT_F);
	field("tick", IB_PSC_TICK_F);
	field("counter_width", IB_PSC_COUNTER_WIDTH_F);
	field("counter_masks[0]", IB_PSC_COUNTER_MASK0_F);
	for (int i = 1; i <= 9; i++)
		number(indexed("counter_masks[%d]", i), get(IB_PSC_COUNTER_MASKS1TO9_F) >> 3 * (9 - i) & 7);
	for (int i = 10; i <= 14; i++)
		number(indexed("counter_masks[%d]", i), get(IB_PSC_COUNTER_MASKS10TO14_F) >> 3 * (14 - i) & 7);
	field("sample_mechanisms", IB_PSC_SAMPLE_MECHS_F);
	field("sample_status", IB_PSC_SAMPLE_STATUS_F);
	field("option_mask", IB_PSC_OPTION_MASK_F);
	field("vendor_mask", IB_PSC_VENDOR_MASK_F);
	field("sample_start", IB_PSC_SAMPLE_START_F);
	field("sample_interval", IB_PSC_SAMPLE_INTVL_F);
	field("tag", IB_PSC_TAG_F);
	series("counter_select[%d]", IB_PSC_COUNTER_SEL0_F, 15);
	field("samples_only_option_mask", IB_PSC_SAMPLES_ONLY_OPT_MASK_F);

	layout = "PortSamplesResult";
	field("tag", IB_PSR_TAG_F);
	field("sample_status", IB_PSR_SAMPLE_STATUS_F);
	series("counter[%d]", IB_PSR_COUNTER0_F, 15);

	layout = "PortRcvErrorDetails";
	counter_selection();
	field("port_local_physical_errors", IB_PC_RCV_LOCAL_PHY_ERR_F);
	field("port_malformed_packet_errors", IB_PC_RCV_MALFORMED_PKT_ERR_F);
	field("port_buffer_overrun_errors", IB_PC_RCV_BUF_OVR_ERR_F);
	field("port_dlid_mapping_errors", IB_PC_RCV_DLID_MAP_ERR_F);
	field("port_vl_mapping_errors", IB_PC_RCV_VL_MAP_ERR_F);
	field("port_looping_errors", IB_PC_RCV_LOOPING_ERR_F);

	layout = "PortXmitDiscardDetails";
	counter_selection();
	field("port_inactive_discards", IB_PC_XMT_INACT_DISC_F);
	field("port_neighbor_mtu_discards", IB_PC_XMT_NEIGH_MTU_DISC_F);
	field("port_sw_lifetime_limit_discards", IB_PC_XMT_SW_LIFE_DISC_F);
	field("port_sw_hoq_lifetime_limit_discards", IB_PC_XMT_SW_HOL_DISC_F);

	layout = "PortOpRcvCounters";
	counter_selection();
	field("port_op_rcv_pkts", IB_PC_PORT_OP_RCV_PKTS_F);
	field("port_op_rcv_data", IB_PC_PORT_OP_RCV_DATA_F);

	layout = "PortFlowCtlCounters";
	counter_selection();
	field("port_xmit_flow_pkts", IB_PC_PORT_XMIT_FLOW_PKTS_F);
	field("port_rcv_flow_pkts", IB_PC_PORT_RCV_FLOW_PKTS_F);

	layout = "PortVlOpPackets";
	counter_selection();
	series("port_vl_op_packets[%d]", IB_PC_PORT_VL_OP_PACKETS0_F, 16);

	layout = "PortVlOpData";
	counter_selection();
	series("port_vl_op_data[%d]", IB_PC_PORT_VL_OP_DATA0_F, 16);

	layout = "PortVlXmitFlowCtlUpdateErrors";
	counter_selection();
	series("port_vl_xmit_flow_ctl_update_errors[%d]", IB_PC_PORT_VL_XMIT_FLOW_CTL_UPDATE_ERRORS0_F, 16);

	layout = "PortVlXmitWaitCounters";
	counter_selection();
	series("port_vl_xmit_wait[%d]", IB_PC_PORT_VL_XMIT_WAIT0_F, 16);

	layout = "PortExtendedSpeedsCounters";
	field("port_select", IB_PESC_PORT_SELECT_F);
	field("counter_select", IB_PESC_COUNTER_SELECT_F);
	field("sync_header_error_counter", IB_PESC_SYNC_HDR_ERR_CTR_F);
	field("unknown_block_counter", IB_PESC_UNK_BLOCK_CTR_F);
	series("error_detection_counter_lane[%d]", IB_PESC_ERR_DET_CTR_LANE0_F, 12);
	series("fec_correctable_block_counter_lane[%d]", IB_PESC_FEC_CORR_BLOCK_CTR_LANE0_F, 12);
	series("fec_uncorrectable_block_counter_lane[%d]", IB_PESC_FEC_UNCORR_BLOCK_CTR_LANE0_F, 12);

	layout = "PortExtendedSpeedsCountersRsFec";
	field("port_select", IB_PESC_RSFEC_PORT_SELECT_F);
	field("counter_select", IB_PESC_RSFEC_COUNTER_SELECT_F);
	field("sync_header_error_counter", IB_PESC_RSFEC_SYNC_HDR_ERR_CTR_F);
	field("unknown_block_counter", IB_PESC_RSFEC_UNK_BLOCK_CTR_F);
	series("fec_correctable_symbol_counter_lane[%d]", IB_PESC_RSFEC_FEC_CORR_SYMBOL_CTR_LANE0_F, 12);
	field("port_fec_correctable_block_counter", IB_PESC_PORT_FEC_CORR_BLOCK_CTR_F);
	field("port_fec_uncorrectable_block_counter", IB_PESC_PORT_FEC_UNCORR_BLOCK_CTR_F);
	field("port_fec_corrected_symbol_counter", IB_PESC_PORT_FEC_CORR_SYMBOL_CTR_F);

	layout = "SwPortVlCongestion";
	counter_selection();
	series("sw_port_vl_congestion[%d]", IB_PC_SW_PORT_VL_CONGESTION0_F, 16);

	layout = "PortRcvConCtrl";
	counter_selection();
	field("port_pkt_rcv_fecn", IB_PC_RCV_CON_CTRL_PKT_RCV_FECN_F);
	field("port_pkt_rcv_becn", IB_PC_RCV_CON_CTRL_PKT_RCV_BECN_F);

	layout = "PortSlRcvFecn";
	counter_selection();
	series("port_sl_rcv_fecn[%d]", IB_PC_SL_RCV_FECN0_F, 16);

	layout = "PortSlRcvBecn";
	counter_selection();
	series("port_sl_rcv_becn[%d]", IB_PC_SL_RCV_BECN0_F, 16);

	layout = "PortXmitConCtrl";
	counter_selection();
	field("port_xmit_time_cong", IB_PC_XMIT_CON_CTRL_TIME_CONG_F);

	layout = "PortVlXmitTimeCong";
	counter_selection();
	series("port_vl_xmit_time_cong[%d]", IB_PC_VL_XMIT_TIME_CONG0_F, 15);

	layout = "PortXmitDataSl";
	counter_selection();
	series("port_xmit_data_sl[%d]", IB_PC_XMT_DATA_SL0_F, 16);

	layout = "PortRcvDataSl";
	counter_selection();
	series("port_rcv_data_sl[%d]", IB_PC_RCV_DATA_SL0_F, 16);
}

static void congestion_control(void)
{
	layout = "CongestionInfo";
	field("congestion_info", IB_CC_CONGESTION_INFO_F);
	field("control_table_cap", IB_CC_CONGESTION_INFO_CONTROL_TABLE_CAP_F);

	layout = "CongestionKeyInfo";
	field("cc_key", IB_CC_CONGESTION_KEY_INFO_CC_KEY_F);
	field("cc_key_protect_bit", IB_CC_CONGESTION_KEY_INFO_CC_KEY_PROTECT_BIT_F);
	field("cc_key_lease_period", IB_CC_CONGESTION_KEY_INFO_CC_KEY_LEASE_PERIOD_F);
	field("cc_key_violations", IB_CC_CONGESTION_KEY_INFO_CC_KEY_VIOLATIONS_F);

	layout = "CongestionLogSwitch";
	field("log_type", IB_CC_CONGESTION_LOG_LOGTYPE_F);
	field("congestion_flags", IB_CC_CONGESTION_LOG_CONGESTION_FLAGS_F);
	field("log_events_counter", IB_CC_CONGESTION_LOG_SWITCH_LOG_EVENTS_COUNTER_F);
	field("current_time_stamp", IB_CC_CONGESTION_LOG_SWITCH_CURRENT_TIME_STAMP_F);
	block("port_map", IB_CC_CONGESTION_LOG_SWITCH_PORTMAP_F, 32);

	layout = "CongestionLogEventSwitch";
	field("slid", IB_CC_CONGESTION_LOG_ENTRY_SWITCH_SLID_F);
	field("dlid", IB_CC_CONGESTION_LOG_ENTRY_SWITCH_DLID_F);
	field("sl", IB_CC_CONGESTION_LOG_ENTRY_SWITCH_SL_F);
	field("timestamp", IB_CC_CONGESTION_LOG_ENTRY_SWITCH_TIMESTAMP_F);

	layout = "CongestionLogCa";
	field("log_type", IB_CC_CONGESTION_LOG_LOGTYPE_F);
	field("congestion_flags", IB_CC_CONGESTION_LOG_CONGESTION_FLAGS_F);
	field("threshold_event_counter", IB_CC_CONGESTION_LOG_CA_THRESHOLD_EVENT_COUNTER_F);
	field("threshold_congestion_event_map", IB_CC_CONGESTION_LOG_CA_THRESHOLD_CONGESTION_EVENT_MAP_F);
	field("current_time_stamp", IB_CC_CONGESTION_LOG_CA_CURRENT_TIMESTAMP_F);

	layout = "CongestionLogEventCa";
	field("local_qp_cn_entry", IB_CC_CONGESTION_LOG_ENTRY_CA_LOCAL_QP_CN_ENTRY_F);
	field("sl_cn_entry", IB_CC_CONGESTION_LOG_ENTRY_CA_SL_CN_ENTRY_F);
	field("service_type_cn_entry", IB_CC_CONGESTION_LOG_ENTRY_CA_SERVICE_TYPE_CN_ENTRY_F);
	field("remote_qp_number_cn_entry", IB_CC_CONGESTION_LOG_ENTRY_CA_REMOTE_QP_NUMBER_CN_ENTRY_F);
	field("local_lid_cn", IB_CC_CONGESTION_LOG_ENTRY_CA_LOCAL_LID_CN_F);
	field("remote_lid_cn_entry", IB_CC_CONGESTION_LOG_ENTRY_CA_REMOTE_LID_CN_ENTRY_F);
	field("timestamp_cn_entry", IB_CC_CONGESTION_LOG_ENTRY_CA_TIMESTAMP_CN_ENTRY_F);

	layout = "SwitchCongestionSetting";
	field("control_map", IB_CC_SWITCH_CONGESTION_SETTING_CONTROL_MAP_F);
	block("victim_mask", IB_CC_SWITCH_CONGESTION_SETTING_VICTIM_MASK_F, 32);
	block("credit_mask", IB_CC_SWITCH_CONGESTION_SETTING_CREDIT_MASK_F, 32);
	field("threshold", IB_CC_SWITCH_CONGESTION_SETTING_THRESHOLD_F);
	field("packet_size", IB_CC_SWITCH_CONGESTION_SETTING_PACKET_SIZE_F);
	field("cs_threshold", IB_CC_SWITCH_CONGESTION_SETTING_CS_THRESHOLD_F);
	field("cs_return_delay", IB_CC_SWITCH_CONGESTION_SETTING_CS_RETURN_DELAY_F);
	field("marking_rate", IB_CC_SWITCH_CONGESTION_SETTING_MARKING_RATE_F);

	layout = "SwitchPortCongestionSettingElement";
	field("valid", IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_VALID_F);
	field("control_type", IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_CONTROL_TYPE_F);
	field("threshold", IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_THRESHOLD_F);
	field("packet_size", IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_PACKET_SIZE_F);
	field("cong_parm", IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_CONG_PARM_MARKING_RATE_F);

	layout = "CaCongestionSetting";
	field("port_control", IB_CC_CA_CONGESTION_SETTING_PORT_CONTROL_F);
	field("control_map", IB_CC_CA_CONGESTION_SETTING_CONTROL_MAP_F);

	layout = "CaCongestionEntry";
	field("ccti_timer", IB_CC_CA_CONGESTION_ENTRY_CCTI_TIMER_F);
	field("ccti_increase", IB_CC_CA_CONGESTION_ENTRY_CCTI_INCREASE_F);
	field("trigger_threshold", IB_CC_CA_CONGESTION_ENTRY_TRIGGER_THRESHOLD_F);
	field("ccti_min", IB_CC_CA_CONGESTION_ENTRY_CCTI_MIN_F);

	layout = "CongestionControlTable";
	field("ccti_limit", IB_CC_CONGESTION_CONTROL_TABLE_CCTI_LIMIT_F);

	layout = "CongestionControlTableEntry";
	field("cct_shift", IB_CC_CONGESTION_CONTROL_TABLE_ENTRY_CCT_SHIFT_F);
	field("cct_multiplier", IB_CC_CONGESTION_CONTROL_TABLE_ENTRY_CCT_MULTIPLIER_F);

	layout = "TimeStamp";
	field("time_stamp", IB_CC_TIMESTAMP_F);
}
