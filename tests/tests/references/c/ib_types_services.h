/* Subnet administration and the other general services. Part of ib_types.c. */

static void subnet_administration(void)
{
	LAYOUT(NodeRecord, ib_node_record_t) {
		MEMBER(lid, lid);
		MEMBER(node_info, node_info);
		MEMBER(node_description, node_desc);
	}
	LAYOUT(PortInfoRecord, ib_portinfo_record_t) {
		MEMBER(endport_lid, lid);
		MEMBER(port_num, port_num);
		MEMBER(options, options);
		MEMBER(port_info.m_key, port_info.m_key);
	}
	LAYOUT(PortInfoExtendedRecord, ib_portinfoext_record_t) {
		MEMBER(endport_lid, lid);
		MEMBER(port_num, port_num);
		MEMBER(options, options);
		MEMBER(port_info_extended.capability_mask, port_info_ext.cap_mask);
	}
	LAYOUT(SlToVlMappingTableRecord, ib_slvl_table_record_t) {
		MEMBER(lid, lid);
		MEMBER(input_port_num, in_port_num);
		MEMBER(output_port_num, out_port_num);
		MEMBER(sl_to_vl_mapping_table, slvl_tbl);
	}
	LAYOUT(SwitchInfoRecord, ib_switch_info_record_t) {
		MEMBER(lid, lid);
		MEMBER(switch_info.linear_fdb_cap, switch_info.lin_cap);
	}
	LAYOUT(LinearForwardingTableRecord, ib_lft_record_t) {
		MEMBER(lid, lid);
		MEMBER(block_num, block_num);
		MEMBER(linear_forwarding_table, lft);
	}
	LAYOUT(MulticastForwardingTableRecord, ib_mft_record_t) {
		MEMBER(lid, lid);
		MASKED(position, position_block_num, IB_MCAST_POSITION_MASK_HO >> 16);
		MASKED(block_num, position_block_num, IB_MCAST_BLOCK_ID_MASK_HO);
		MEMBER(multicast_forwarding_table, mft);
	}
	LAYOUT(SmInfoRecord, ib_sminfo_record_t) {
		MEMBER(lid, lid);
		MEMBER(sm_info.guid, sm_info.guid);
	}
	LAYOUT(LinkRecord, ib_link_record_t) {
		MEMBER(from_lid, from_lid);
		MEMBER(from_port, from_port_num);
		MEMBER(to_port, to_port_num);
		MEMBER(to_lid, to_lid);
	}
	LAYOUT(GuidInfoRecord, ib_guidinfo_record_t) {
		MEMBER(lid, lid);
		MEMBER(block_num, block_num);
		MEMBER(guid_info, guid_info);
	}
	LAYOUT(ServiceRecord, ib_service_record_t) {
		MEMBER(service_id, service_id);
		MEMBER(service_gid, service_gid);
		MEMBER(service_p_key, service_pkey);
		MEMBER(service_lease, service_lease);
		MEMBER(service_key, service_key);
		MEMBER(service_name, service_name);
		MEMBER(service_data8, service_data8);
		MEMBER(service_data16, service_data16);
		MEMBER(service_data32, service_data32);
		MEMBER(service_data64, service_data64);
	}
	LAYOUT(PKeyTableRecord, ib_pkey_table_record_t) {
		MEMBER(lid, lid);
		MEMBER(block_num, block_num);
		MEMBER(port_num, port_num);
		MEMBER(p_key_table, pkey_tbl);
	}
	LAYOUT(VlArbitrationTableRecord, ib_vl_arb_table_record_t) {
		MEMBER(lid, lid);
		MEMBER(output_port_num, port_num);
		MEMBER(block_num, block_num);
		MEMBER(vl_arbitration_table.vl_weight_pairs[0].weight, vl_arb_tbl.vl_entry[0].weight);
	}
	LAYOUT(PathRecord, ib_path_rec_t) {
		MEMBER(service_id, service_id);
		MEMBER(dgid, dgid);
		MEMBER(sgid, sgid);
		MEMBER(dlid, dlid);
		MEMBER(slid, slid);
		GETTER(flow_label, ib_path_rec_flow_lbl);
		GETTER(hop_limit, ib_path_rec_hop_limit);
		MEMBER(t_class, tclass);
		MEMBER(reversible+numb_path, num_path);
		MEMBER(p_key, pkey);
		GETTER(numb_path, ib_path_rec_num_path);
		GETTER(qos_class, ib_path_rec_qos_class);
		GETTER(sl, ib_path_rec_sl);
		GETTER(mtu_selector, ib_path_rec_mtu_sel);
		GETTER(mtu, ib_path_rec_mtu);
		GETTER(rate_selector, ib_path_rec_rate_sel);
		GETTER(rate, ib_path_rec_rate);
		GETTER(packet_life_time_selector, ib_path_rec_pkt_life_sel);
		GETTER(packet_life_time, ib_path_rec_pkt_life);
		MEMBER(preference, preference);
	}
	LAYOUT(MultiPathRecord, ib_multipath_rec_t) {
		MEMBER(t_class, tclass);
		MEMBER(reversible+numb_path, num_path);
		MEMBER(p_key, pkey);
		GETTER(numb_path, ib_multipath_rec_num_path);
		GETTER(qos_class, ib_multipath_rec_qos_class);
		GETTER(sl, ib_multipath_rec_sl);
		GETTER(mtu_selector, ib_multipath_rec_mtu_sel);
		GETTER(mtu, ib_multipath_rec_mtu);
		GETTER(rate_selector, ib_multipath_rec_rate_sel);
		GETTER(rate, ib_multipath_rec_rate);
		GETTER(packet_life_time_selector, ib_multipath_rec_pkt_life_sel);
		GETTER(packet_life_time, ib_multipath_rec_pkt_life);
		MEMBER(service_id8_msb, service_id_8msb);
		MEMBER(sgid_count, sgid_count);
		MEMBER(dgid_count, dgid_count);
		MEMBER(service_id56_lsb, service_id_56lsb);
		NET_GETTER(service_id8_msb+service_id56_lsb, ib_multipath_rec_service_id);
	}
	LAYOUT(McMemberRecord, ib_member_rec_t) {
		uint8_t sl, hop_limit, scope, join_state;
		uint32_t flow_label;
		ib_member_get_sl_flow_hop(p->sl_flow_hop, &sl, &flow_label, &hop_limit);
		ib_member_get_scope_state(p->scope_state, &scope, &join_state);
		number("sl", sl);
		number("flow_label", flow_label);
		number("hop_limit", hop_limit);
		number("scope", scope);
		number("join_state", join_state);
		number("proxy_join", p->proxy_join);
		MEMBER(mgid, mgid);
		MEMBER(port_gid, port_gid);
		MEMBER(q_key, qkey);
		MEMBER(mlid, mlid);
		MEMBER(mtu_selector+mtu, mtu);
		MEMBER(t_class, tclass);
		MEMBER(p_key, pkey);
		MEMBER(rate_selector+rate, rate);
		MEMBER(packet_life_time_selector+packet_life_time, pkt_life);
	}
	LAYOUT(InformInfoRecord, ib_inform_info_record_t) {
		MEMBER(subscriber_gid, subscriber_gid);
		MEMBER(enum, subscriber_enum);
		MEMBER(inform_info.gid, inform_info.gid);
	}
}

static void performance(void)
{
	LAYOUT(PerfMgtMad, ib_perfmgt_mad_t) {
		MEMBER(mad_header, header);
		MEMBER(data, data);
	}
	LAYOUT(PortCounters, ib_port_counters_t) {
		MEMBER(port_select, port_select);
		MEMBER(counter_select, counter_select);
		MEMBER(counter_select2, counter_select2);
		MEMBER(symbol_error_counter, symbol_err_cnt);
		MEMBER(link_error_recovery_counter, link_err_recover);
		MEMBER(link_downed_counter, link_downed);
		MEMBER(port_rcv_errors, rcv_err);
		MEMBER(port_rcv_remote_physical_errors, rcv_rem_phys_err);
		MEMBER(port_rcv_switch_relay_errors, rcv_switch_relay_err);
		MEMBER(port_xmit_discards, xmit_discards);
		MEMBER(port_xmit_constraint_errors, xmit_constraint_err);
		MEMBER(port_rcv_constraint_errors, rcv_constraint_err);
		MEMBER(qp1_dropped, qp1_dropped);
		MEMBER(vl15_dropped, vl15_dropped);
		MEMBER(port_xmit_data, xmit_data);
		MEMBER(port_rcv_data, rcv_data);
		MEMBER(port_xmit_pkts, xmit_pkts);
		MEMBER(port_rcv_pkts, rcv_pkts);
		MEMBER(port_xmit_wait, xmit_wait);
		MEMBER(local_link_integrity_errors+excessive_buffer_overrun_errors, link_int_buffer_overrun);
	}
	LAYOUT(PortCountersExtended, ib_port_counters_ext_t) {
		MEMBER(port_select, port_select);
		MEMBER(counter_select, counter_select);
		MEMBER(counter_select2, counter_select2);
		MEMBER(symbol_error_counter, symbol_err_cnt);
		MEMBER(link_error_recovery_counter, link_err_recover);
		MEMBER(link_downed_counter, link_downed);
		MEMBER(port_rcv_errors, rcv_err);
		MEMBER(port_rcv_remote_physical_errors, rcv_rem_phys_err);
		MEMBER(port_rcv_switch_relay_errors, rcv_switch_relay_err);
		MEMBER(port_xmit_discards, xmit_discards);
		MEMBER(port_xmit_constraint_errors, xmit_constraint_err);
		MEMBER(port_rcv_constraint_errors, rcv_constraint_err);
		MEMBER(qp1_dropped, qp1_dropped);
		MEMBER(vl15_dropped, vl15_dropped);
		MEMBER(port_xmit_data, xmit_data);
		MEMBER(port_rcv_data, rcv_data);
		MEMBER(port_xmit_pkts, xmit_pkts);
		MEMBER(port_rcv_pkts, rcv_pkts);
		MEMBER(port_xmit_wait, xmit_wait);
		MEMBER(port_unicast_xmit_pkts, unicast_xmit_pkts);
		MEMBER(port_unicast_rcv_pkts, unicast_rcv_pkts);
		MEMBER(port_multicast_xmit_pkts, multicast_xmit_pkts);
		MEMBER(port_multicast_rcv_pkts, multicast_rcv_pkts);
		MEMBER(local_link_integrity_errors, link_integrity_err);
		MEMBER(excessive_buffer_overrun_errors, buffer_overrun);
	}
	LAYOUT(PortSamplesControl, ib_port_samples_control_t) {
		MEMBER(op_code, op_code);
		MEMBER(port_select, port_select);
		MEMBER(tick, tick);
		MASKED(counter_width, counter_width, 7);
		for (int i = 0; i <= 9; i++)
			number(indexed("counter_masks[%d]", i), cl_ntoh32(p->counter_mask) >> 3 * (9 - i) & 7);
		for (int i = 10; i <= 14; i++)
			number(indexed("counter_masks[%d]", i), cl_ntoh16(p->counter_mask_10to14) >> 3 * (14 - i) & 7);
		MEMBER(sample_mechanisms, sample_mech);
		MASKED(sample_status, sample_status, 3);
		MEMBER(option_mask, option_mask);
		MEMBER(vendor_mask, vendor_mask);
		MEMBER(sample_start, sample_start);
		MEMBER(sample_interval, sample_interval);
		MEMBER(tag, tag);
		RUN(counter_select, counter_select0, counter_select14);
	}
	LAYOUT(PortSamplesResult, ib_port_samples_result_t) {
		MEMBER(tag, tag);
		MASKED(sample_status, sample_status, 3);
		RUN(counter, counter0, counter14);
	}
	LAYOUT(PortXmitDataSl, ib_port_xmit_data_sl_t) {
		MEMBER(port_select, port_select);
		MEMBER(counter_select, counter_select);
		MEMBER(port_xmit_data_sl, port_xmit_data_sl);
	}
	LAYOUT(PortRcvDataSl, ib_port_rcv_data_sl_t) {
		MEMBER(port_select, port_select);
		MEMBER(counter_select, counter_select);
		MEMBER(port_rcv_data_sl, port_rcv_data_sl);
	}
}

static void device_management(void)
{
	LAYOUT(DevMgtMad, ib_dm_mad_t) {
		MEMBER(mad_header, header);
		MEMBER(data, data);
	}
	LAYOUT(IoUnitInfo, ib_iou_info_t) {
		MEMBER(change_id, change_id);
		MEMBER(max_controllers, max_controllers);
		GETTER(diag_device_id, ib_iou_info_diag_dev_id);
		GETTER(option_rom, ib_iou_info_option_rom);
		MEMBER(controller_list, controller_list);
		number("controller_list[0]", ioc_at_slot(p, 1));
		number("controller_list[1]", ioc_at_slot(p, 2));
	}
	LAYOUT(IoControllerProfile, ib_ioc_profile_t) {
		MEMBER(guid, ioc_guid);
		GETTER(vendor_id, ib_ioc_profile_get_vend_id);
		MEMBER(device_id, dev_id);
		MEMBER(device_version, dev_ver);
		MASKED(subsystem_vendor_id, subsys_vend_id, 0xffffff00);
		MEMBER(subsystem_id, subsys_id);
		MEMBER(io_class, io_class);
		MEMBER(io_subclass, io_subclass);
		MEMBER(protocol, protocol);
		MEMBER(protocol_version, protocol_ver);
		MEMBER(send_message_depth, send_msg_depth);
		MEMBER(rdma_read_depth, rdma_read_depth);
		MEMBER(send_message_size, send_msg_size);
		MEMBER(rdma_transfer_size, rdma_size);
		MEMBER(controller_operations_capability_mask, ctrl_ops_cap);
		MEMBER(service_entries, num_svc_entries);
		MEMBER(id_string, id_string);
	}
	LAYOUT(ServiceEntry, ib_svc_entry_t) {
		MEMBER(service_name, name);
		MEMBER(service_id, id);
	}
	LAYOUT(ServiceEntries, ib_svc_entries_t) {
		MEMBER(service_entry, service_entry);
	}
}

static void congestion_control(void)
{
	LAYOUT(CongestionControlMad, ib_cc_mad_t) {
		MEMBER(mad_header, header);
		MEMBER(cc_key, cc_key);
		MEMBER(log_data, log_data);
		MEMBER(mgt_data, mgt_data);
	}
	LAYOUT(CongestionInfo, ib_cong_info_t) {
		MEMBER(congestion_info, cong_info);
		MEMBER(control_table_cap, ctrl_table_cap);
	}
	LAYOUT(CongestionKeyInfo, ib_cong_key_info_t) {
		MEMBER(cc_key, cc_key);
		MEMBER(cc_key_lease_period, lease_period);
		MEMBER(cc_key_violations, violations);
	}
	LAYOUT(CongestionLogEventSwitch, ib_cong_log_event_sw_t) {
		MEMBER(slid, slid);
		MEMBER(dlid, dlid);
		MEMBER(timestamp, time_stamp);
	}
	LAYOUT(CongestionLogSwitch, ib_cong_log_t) {
		MEMBER(log_type, log_type);
		MEMBER(congestion_flags, log_details.log_sw.cong_flags);
		MEMBER(log_events_counter, log_details.log_sw.event_counter);
		MEMBER(current_time_stamp, log_details.log_sw.time_stamp);
		MEMBER(port_map, log_details.log_sw.port_map);
		MEMBER(congestion_entry_list[14].slid, log_details.log_sw.entry_list[14].slid);
	}
	LAYOUT(CongestionLogEventCa, ib_cong_log_event_ca_t) {
		MASKED(local_qp_cn_entry, local_qp_resv0, 0xffffff00);
		MASKED(remote_qp_number_cn_entry, remote_qp_sl_service_type, 0xffffff00);
		MASKED(sl_cn_entry, remote_qp_sl_service_type, 0xf0);
		MASKED(service_type_cn_entry, remote_qp_sl_service_type, 0x0f);
		MEMBER(remote_lid_cn_entry, remote_lid);
		MEMBER(timestamp_cn_entry, time_stamp);
	}
	LAYOUT(CongestionLogCa, ib_cong_log_t) {
		MEMBER(log_type, log_type);
		MEMBER(congestion_flags, log_details.log_ca.cong_flags);
		MEMBER(threshold_event_counter, log_details.log_ca.event_counter);
		MEMBER(threshold_congestion_event_map, log_details.log_ca.event_map);
		MEMBER(current_time_stamp, log_details.log_ca.time_stamp);
		MEMBER(congestion_log_event[12].timestamp_cn_entry, log_details.log_ca.log_event[12].time_stamp);
	}
	LAYOUT(SwitchCongestionSetting, ib_sw_cong_setting_t) {
		MEMBER(control_map, control_map);
		MEMBER(victim_mask, victim_mask);
		MEMBER(credit_mask, credit_mask);
		MASKED(threshold, threshold_resv, 0xf0);
		MEMBER(packet_size, packet_size);
		MASKED(cs_threshold, cs_threshold_resv, 0xf000);
		MEMBER(cs_return_delay, cs_return_delay);
		MEMBER(marking_rate, marking_rate);
	}
	LAYOUT(SwitchPortCongestionSettingElement, ib_sw_port_cong_setting_element_t) {
		MASKED(valid, valid_ctrl_type_res_threshold, 0x80);
		MASKED(control_type, valid_ctrl_type_res_threshold, 0x40);
		MASKED(threshold, valid_ctrl_type_res_threshold, 0x0f);
		MEMBER(packet_size, packet_size);
		MEMBER(cong_parm, cong_param);
	}
	LAYOUT(SwitchPortCongestionSetting, ib_sw_port_cong_setting_t) {
		MEMBER(block[31].cong_parm, block[31].cong_param);
	}
	LAYOUT(CaCongestionEntry, ib_ca_cong_entry_t) {
		MEMBER(ccti_timer, ccti_timer);
		MEMBER(ccti_increase, ccti_increase);
		MEMBER(trigger_threshold, trigger_threshold);
		MEMBER(ccti_min, ccti_min);
	}
	LAYOUT(CaCongestionSetting, ib_ca_cong_setting_t) {
		MEMBER(port_control, port_control);
		MEMBER(control_map, control_map);
		MEMBER(ca_congestion_entry_list[15].ccti_min, entry_list[15].ccti_min);
	}
	LAYOUT(CongestionControlTableEntry, ib_cc_tbl_entry_t) {
		MASKED(cct_shift, shift_multiplier, 0xc000);
		MASKED(cct_multiplier, shift_multiplier, 0x3fff);
	}
	LAYOUT(CongestionControlTable, ib_cc_tbl_t) {
		MEMBER(ccti_limit, ccti_limit);
		MEMBER(cct_entry_list, entry_list);
	}
	LAYOUT(TimeStamp, ib_time_stamp_t) {
		MEMBER(time_stamp, value);
	}
}
