/* The headers, traps and subnet management. Part of ib_types.c. */

static void headers(void)
{
	LAYOUT(MadHeader, ib_mad_t) {
		MEMBER(base_version, base_ver);
		MEMBER(mgmt_class, mgmt_class);
		MEMBER(class_version, class_ver);
		MEMBER(method, method);
		MEMBER(transaction_id, trans_id);
		MEMBER(attribute_id, attr_id);
		MEMBER(attribute_modifier, attr_mod);
		MEMBER(status, status);
		MEMBER(class_specific, class_spec);
	}
	LAYOUT(MadStatus, ib_net16_t) {
		number("class_specific", cl_ntoh16(*p & IB_MAD_STATUS_CLASS_MASK) >> 8);
		number("invalid_field", cl_ntoh16(*p & IB_MAD_STATUS_INVALID_FIELD) >> 2);
		number("redirect_required", (*p & IB_MAD_STATUS_REDIRECT) != 0);
		number("busy", (*p & IB_MAD_STATUS_BUSY) != 0);
	}
	LAYOUT(MadHeaderDirected, ib_smp_t) {
		MEMBER(base_version, base_ver);
		MEMBER(mgmt_class, mgmt_class);
		MEMBER(class_version, class_ver);
		MEMBER(method, method);
		MEMBER(transaction_id, trans_id);
		MEMBER(attribute_id, attr_id);
		MEMBER(attribute_modifier, attr_mod);
		GETTER(d, ib_smp_is_d);
		NET_GETTER(status, ib_smp_get_status);
		MEMBER(hop_pointer, hop_ptr);
		MEMBER(hop_count, hop_count);
	}
	LAYOUT(SmpLidRouted, ib_smp_t) {
		MEMBER(m_key, m_key);
		MEMBER(smp_data, data);
	}
	LAYOUT(SmpDirectedRoute, ib_smp_t) {
		MEMBER(m_key, m_key);
		MEMBER(dr_slid, dr_slid);
		MEMBER(dr_dlid, dr_dlid);
		MEMBER(smp_data, data);
		MEMBER(initial_path, initial_path);
		MEMBER(return_path, return_path);
	}
	LAYOUT(RmppHeader, ib_rmpp_mad_t) {
		MEMBER(mad_header, common_hdr);
		MEMBER(rmpp_version, rmpp_version);
		MEMBER(rmpp_type, rmpp_type);
		GETTER(r_resp_time, ib_rmpp_get_resp_time);
		MASKED(rmpp_flags, rmpp_flags, IB_RMPP_FLAG_ACTIVE | IB_RMPP_FLAG_FIRST | IB_RMPP_FLAG_LAST);
		MEMBER(rmpp_status, rmpp_status);
		MEMBER(data1, seg_num);
		MEMBER(data2, paylen_newwin);
	}
	LAYOUT(SaMad, ib_sa_mad_t) {
		MEMBER(sa_header.sm_key, sm_key);
		MEMBER(sa_header.attribute_offset, attr_offset);
		MEMBER(sa_header.component_mask, comp_mask);
		MEMBER(subnet_admin_data, data);
	}
	LAYOUT(Grh, ib_grh_t) {
		uint8_t version, traffic_class;
		uint32_t flow_label;
		ib_grh_get_ver_class_flow(p->ver_class_flow, &version, &traffic_class, &flow_label);
		number("ip_ver", version);
		number("t_class", traffic_class);
		number("flow_label", flow_label);
		MEMBER(hop_lmt, hop_limit);
		MEMBER(sgid, src_gid);
		MEMBER(dgid, dest_gid);
	}
}

static void notice(const ib_mad_notice_attr_t *p)
{
	number("is_generic", ib_notice_is_generic(p) != 0);
	GETTER(type, ib_notice_get_type);
	NET_GETTER(producer_type, ib_notice_get_prod_type);
	MEMBER(trap_number, g_or_v.generic.trap_num);
	MEMBER(issuer_lid, issuer_lid);
	MEMBER(notice_toggle+notice_count, toggle_count);
	MEMBER(data_details, data_details.raw_data.details);
}

static void common_attributes(void)
{
	LAYOUT(ClassPortInfo, ib_class_port_info_t) {
		MEMBER(base_version, base_ver);
		MEMBER(class_version, class_ver);
		MEMBER(capability_mask, cap_mask);
		GETTER(capability_mask2, ib_class_cap_mask2);
		GETTER(resp_time_value, ib_class_resp_time_val);
		MEMBER(redirect_gid, redir_gid);
		MEMBER(redirect_tc+redirect_sl+redirect_fl, redir_tc_sl_fl);
		MEMBER(redirect_lid, redir_lid);
		MEMBER(redirect_p_key, redir_pkey);
		MASKED(redirect_qp, redir_qp, 0xffffff);
		MEMBER(redirect_q_key, redir_qkey);
		MEMBER(trap_gid, trap_gid);
		MEMBER(trap_tc+trap_sl+trap_fl, trap_tc_sl_fl);
		MEMBER(trap_lid, trap_lid);
		MEMBER(trap_p_key, trap_pkey);
		MEMBER(trap_hl+trap_qp, trap_hop_qp);
		MEMBER(trap_q_key, trap_qkey);
	}
	LAYOUT(Notice, ib_mad_notice_attr_t) {
		notice(p);
		MEMBER(issuer_gid, issuer_gid);
	}
	LAYOUT(NoticeSmp, ib_mad_notice_attr_t) {
		notice(p);
	}
	LAYOUT(InformInfo, ib_inform_info_t) {
		ib_net32_t qpn;
		uint8_t time;
		ib_inform_info_get_qpn_resp_time(p->g_or_v.generic.qpn_resp_time_val, &qpn, &time);
		number("qpn", cl_ntoh32(qpn));
		number("resp_time_value", time);
		MEMBER(gid, gid);
		MEMBER(lid_range_begin, lid_range_begin);
		MEMBER(lid_range_end, lid_range_end);
		MEMBER(is_generic, is_generic);
		MEMBER(subscribe, subscribe);
		MEMBER(type, trap_type);
		MEMBER(trap_number, g_or_v.generic.trap_num);
		NET_GETTER(producer_type, ib_inform_info_get_prod_type);
	}
}

static void traps(void)
{
	TRAP(Trap64, ntc_64_67) {
		MEMBER(gid_addr, gid);
	}
	TRAP(Trap128, ntc_128) {
		MEMBER(lid_addr, sw_lid);
	}
	TRAP(Trap129, ntc_129_131) {
		MEMBER(lid_addr, lid);
		MEMBER(port_no, port_num);
	}
	TRAP(Trap144, ntc_144) {
		MEMBER(lid_addr, lid);
		MASKED(other_local_changes, local_changes, TRAP_144_MASK_OTHER_LOCAL_CHANGES);
		MEMBER(capability_mask, new_cap_mask);
		MASKED(capability_mask2_change, change_flgs, cl_ntoh16(TRAP_144_MASK_CAPABILITY_MASK2_CHANGE));
		MASKED(hierarchy_info_change, change_flgs, cl_ntoh16(TRAP_144_MASK_HIERARCHY_INFO_CHANGE));
		MASKED(sm_priority_change, change_flgs, cl_ntoh16(TRAP_144_MASK_SM_PRIORITY_CHANGE));
		MASKED(link_speed_enabled_change, change_flgs, cl_ntoh16(TRAP_144_MASK_LINK_SPEED_ENABLE_CHANGE));
		MASKED(link_width_enabled_change, change_flgs, cl_ntoh16(TRAP_144_MASK_LINK_WIDTH_ENABLE_CHANGE));
		MASKED(node_description_change, change_flgs, cl_ntoh16(TRAP_144_MASK_NODE_DESCRIPTION_CHANGE));
		MEMBER(capability_mask2, cap_mask2);
	}
	TRAP(Trap145, ntc_145) {
		MEMBER(lid_addr, lid);
		MEMBER(system_image_guid, new_sys_guid);
	}
	TRAP(Trap256, ntc_256) {
		MEMBER(lid_addr, lid);
		MEMBER(dr_slid, dr_slid);
		MEMBER(method, method);
		MEMBER(attribute_id, attr_id);
		MEMBER(attribute_modifier, attr_mod);
		MEMBER(m_key, mkey);
		MEMBER(dr_notice+dr_path_truncated+dr_hop_count, dr_trunc_hop);
		MEMBER(dr_notice_return_path, dr_rtn_path);
	}
	TRAP(Trap257, ntc_257_258) {
		MEMBER(lid_addr1, lid1);
		MEMBER(lid_addr2, lid2);
		MEMBER(key, key);
		MASKED(sl, qp1, 0xf0000000);
		MASKED(qp1, qp1, 0xffffff);
		MASKED(qp2, qp2, 0xffffff);
		MEMBER(gid_addr1, gid1);
		MEMBER(gid_addr2, gid2);
	}
	TRAP(Trap259, ntc_259) {
		MEMBER(data_valid, data_valid);
		MEMBER(lid_addr1, lid1);
		MEMBER(lid_addr2, lid2);
		MEMBER(p_key, pkey);
		MASKED(sl, sl_qp1, cl_ntoh32(TRAP_259_MASK_SL));
		MASKED(qp1, sl_qp1, cl_ntoh32(TRAP_259_MASK_QP));
		MASKED(qp2, qp2, cl_ntoh32(TRAP_259_MASK_QP));
		MEMBER(gid_addr1, gid1);
		MEMBER(gid_addr2, gid2);
		MEMBER(sw_lid_addr, sw_lid);
		MEMBER(port_no, port_no);
	}
	TRAP(BmTrap259, ntc_bkey_259) {
		MEMBER(lid_addr, lidaddr);
		MEMBER(method, method);
		MEMBER(attribute_id, attribute_id);
		MEMBER(attribute_modifier, attribute_modifier);
		MASKED(qp, qp, 0xffffff);
		MEMBER(b_key, bkey);
		MEMBER(gid_addr, gid);
	}
	TRAP(CcTrap0, ntc_cckey_0) {
		MEMBER(source_lid, slid);
		MEMBER(method, method);
		MEMBER(attribute_id, attribute_id);
		MEMBER(attribute_modifier, attribute_modifier);
		MASKED(qp, qp, 0xffffff);
		MEMBER(cc_key, cc_key);
		MEMBER(source_gid, source_gid);
	}
}

static void subnet_management(void)
{
	LAYOUT(NodeDescription, ib_node_desc_t) {
		MEMBER(node_string, description);
	}
	LAYOUT(NodeInfo, ib_node_info_t) {
		MEMBER(base_version, base_version);
		MEMBER(class_version, class_version);
		MEMBER(node_type, node_type);
		MEMBER(num_ports, num_ports);
		MEMBER(system_image_guid, sys_guid);
		MEMBER(node_guid, node_guid);
		MEMBER(port_guid, port_guid);
		MEMBER(partition_cap, partition_cap);
		MEMBER(device_id, device_id);
		MEMBER(revision, revision);
		GETTER(local_port_num, ib_node_info_get_local_port_num);
		NET_GETTER(vendor_id, ib_node_info_get_vendor_id);
	}
	LAYOUT(SwitchInfo, ib_switch_info_t) {
		MEMBER(linear_fdb_cap, lin_cap);
		MEMBER(random_fdb_cap, rand_cap);
		MEMBER(multicast_fdb_cap, mcast_cap);
		MEMBER(linear_fdb_top, lin_top);
		MEMBER(default_port, def_port);
		MEMBER(default_multicast_primary_port, def_mcast_pri_port);
		MEMBER(default_multicast_not_primary_port, def_mcast_not_port);
		MEMBER(life_time_value+port_state_change+optimized_sl_to_vl_mapping_programming, life_state);
		GETTER(port_state_change, ib_switch_info_get_state_change);
		MEMBER(lids_per_port, lids_per_port);
		MEMBER(partition_enforcement_cap, enforce_cap);
		GETTER(enhanced_port0, ib_switch_info_is_enhanced_port0);
		MEMBER(multicast_fdb_top, mcast_top);
	}
	LAYOUT(GuidInfo, ib_guid_info_t) {
		MEMBER(guid_block, guid);
	}
	LAYOUT(PortInfo, ib_port_info_t) {
		MEMBER(m_key, m_key);
		MEMBER(gid_prefix, subnet_prefix);
		MEMBER(lid, base_lid);
		MEMBER(master_sm_lid, master_sm_base_lid);
		MEMBER(capability_mask, capability_mask);
		MEMBER(diag_code, diag_code);
		MEMBER(m_key_lease_period, m_key_lease_period);
		MEMBER(local_port_num, local_port_num);
		MEMBER(link_width_enabled, link_width_enabled);
		MEMBER(link_width_supported, link_width_supported);
		MEMBER(link_width_active, link_width_active);
		GETTER(link_speed_supported, ib_port_info_get_link_speed_sup);
		GETTER(port_state, ib_port_info_get_port_state);
		GETTER(port_physical_state, ib_port_info_get_port_phys_state);
		GETTER(link_down_default_state, ib_port_info_get_link_down_def_state);
		GETTER(m_key_protect_bits, ib_port_info_get_mpb);
		GETTER(lmc, ib_port_info_get_lmc);
		GETTER(link_speed_active, ib_port_info_get_link_speed_active);
		GETTER(link_speed_enabled, ib_port_info_get_link_speed_enabled);
		GETTER(neighbor_mtu, ib_port_info_get_neighbor_mtu);
		GETTER(master_sm_sl, ib_port_info_get_master_smsl);
		GETTER(vl_cap, ib_port_info_get_vl_cap);
		GETTER(init_type, ib_port_info_get_init_type);
		MEMBER(vl_high_limit, vl_high_limit);
		MEMBER(vl_arbitration_high_cap, vl_arb_high_cap);
		MEMBER(vl_arbitration_low_cap, vl_arb_low_cap);
		MEMBER(init_type_reply+mtu_cap, mtu_cap);
		GETTER(mtu_cap, ib_port_info_get_mtu_cap);
		GETTER(vl_stall_count, ib_port_info_get_vl_stall_count);
		GETTER(hoq_life, ib_port_info_get_hoq_lifetime);
		GETTER(operational_vls, ib_port_info_get_op_vls);
		MEMBER(m_key_violations, m_key_violations);
		MEMBER(p_key_violations, p_key_violations);
		MEMBER(q_key_violations, q_key_violations);
		MEMBER(guid_cap, guid_cap);
		GETTER(client_reregister, ib_port_info_get_client_rereg);
		GETTER(multicast_p_key_trap_suppression_enabled, ib_port_info_get_mcast_pkey_trap_suppress);
		GETTER(subnet_time_out, ib_port_info_get_timeout);
		GETTER(resp_time_value, ib_port_info_get_resp_time_value);
		GETTER(local_phy_errors, ib_port_info_get_local_phy_err_thd);
		GETTER(overrun_errors, ib_port_info_get_overrun_err_thd);
		MEMBER(max_credit_hint, max_credit_hint);
		MASKED(link_round_trip_latency, link_rt_latency, 0xffffff);
		MEMBER(capability_mask2, capability_mask2);
		GETTER(link_speed_ext_active, ib_port_info_get_link_speed_ext_active);
		GETTER(link_speed_ext_supported, ib_port_info_get_link_speed_ext_sup);
		GETTER(link_speed_ext_enabled, ib_port_info_get_link_speed_ext_enabled);
	}
	LAYOUT(PortInfoExtended, ib_port_info_ext_t) {
		MEMBER(capability_mask, cap_mask);
		MEMBER(fec_mode_active, fec_mode_active);
		MEMBER(fdr_fec_mode_supported, fdr_fec_mode_sup);
		MEMBER(fdr_fec_mode_enabled, fdr_fec_mode_enable);
		MEMBER(edr_fec_mode_supported, edr_fec_mode_sup);
		MEMBER(edr_fec_mode_enabled, edr_fec_mode_enable);
		MEMBER(hdr_fec_mode_supported, hdr_fec_mode_sup);
		MEMBER(hdr_fec_mode_enabled, hdr_fec_mode_enable);
	}
	LAYOUT(MlnxExtendedPortInfo, ib_mlnx_ext_port_info_t) {
		MEMBER(state_change_enable, state_change_enable);
		MEMBER(link_speed_supported, link_speed_supported);
		MEMBER(link_speed_enabled, link_speed_enabled);
		MEMBER(link_speed_active, link_speed_active);
	}
	LAYOUT(PKeyTable, ib_pkey_table_t) {
		MEMBER(p_key_table_block, pkey_entry);
	}
	LAYOUT(PKeyBlockElement, ib_net16_t) {
		number("membership_type", ib_pkey_is_full_member(*p));
		number("p_key_base", cl_ntoh16(ib_pkey_get_base(*p)));
	}
	LAYOUT(SlToVlMappingTable, ib_slvl_table_t) {
		for (int sl = 0; sl < IB_MAX_NUM_VLS; sl++)
			number(indexed("sl_to_vl[%d]", sl), ib_slvl_table_get(p, sl));
	}
	LAYOUT(VlArbitrationTable, ib_vl_arb_table_t) {
		for (int i = 0; i < IB_NUM_VL_ARB_ELEMENTS_IN_BLOCK; i++) {
			number(indexed("vl_weight_pairs[%d].vl", i), p->vl_entry[i].vl & 0xf);
			number(indexed("vl_weight_pairs[%d].weight", i), p->vl_entry[i].weight);
		}
	}
	LAYOUT(SmInfo, ib_sm_info_t) {
		MEMBER(guid, guid);
		MEMBER(sm_key, sm_key);
		MEMBER(act_count, act_count);
		GETTER(priority, ib_sminfo_get_priority);
		GETTER(sm_state, ib_sminfo_get_state);
	}
}
