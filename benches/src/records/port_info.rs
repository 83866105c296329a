//! A PortInfo. The one field is the LMC.

use ib_layout::IbLayout;
use ib_layout_twins::{load, require, store};
use ib_mad_types::smp::{PortInfo, PortInfoWire};

use super::words::{InWord, contenders};
use super::{ByHand, CHECKED, Contender, Contest, Derived, UNCHECKED};
use crate::work::{Group, OURS};

pub(crate) fn group() -> Group {
    // libibmad 44 lacks the three fields of this byte. The others read and write them all the same.
    let clear =
        |wire: &mut PortInfoWire| wire.0[PortInfo::LINK_SPEED_EXT_ACTIVE2.byte_offset()] = 0;
    let contest = Contest::new::<PortInfo>(PortInfo::LMC.bits(), clear)
        .add::<ByHand<PortInfo, false>>(UNCHECKED)
        .add::<ByHand<PortInfo, true>>(CHECKED)
        .add::<Derived<PortInfo>>(OURS);
    #[cfg(feature = "peers")]
    let contest = crate::peers::port_info(contest);
    contest.group("PortInfo")
}

contenders! {
    PortInfo, PortInfoWire, 64;
    one: 34 u8 { lmc, set_lmc: u8 = 0 + 3 }
    [0 u64] { m_key: u64 = 0 + 64 }
    [8 u64] { gid_prefix: u64 = 0 + 64 }
    [16 u16] { lid: u16 = 0 + 16 }
    [18 u16] { master_sm_lid: u16 = 0 + 16 }
    [20 u32] { capability_mask: u32 = 0 + 32 }
    [24 u16] { diag_code: u16 = 0 + 16 }
    [26 u16] { m_key_lease_period: u16 = 0 + 16 }
    [28 u8] { local_port_num: u8 = 0 + 8 }
    [29 u8] { link_width_enabled: u8 = 0 + 8 }
    [30 u8] { link_width_supported: u8 = 0 + 8 }
    [31 u8] { link_width_active: u8 = 0 + 8 }
    [32 u8] { link_speed_supported: u8 = 4 + 4, port_state: u8 = 0 + 4 }
    [33 u8] { port_physical_state: u8 = 4 + 4, link_down_default_state: u8 = 0 + 4 }
    [34 u8] { m_key_protect_bits: u8 = 6 + 2, lmc: u8 = 0 + 3 }
    [35 u8] { link_speed_active: u8 = 4 + 4, link_speed_enabled: u8 = 0 + 4 }
    [36 u8] { neighbor_mtu: u8 = 4 + 4, master_sm_sl: u8 = 0 + 4 }
    [37 u8] { vl_cap: u8 = 4 + 4, init_type: u8 = 0 + 4 }
    [38 u8] { vl_high_limit: u8 = 0 + 8 }
    [39 u8] { vl_arbitration_high_cap: u8 = 0 + 8 }
    [40 u8] { vl_arbitration_low_cap: u8 = 0 + 8 }
    [41 u8] { init_type_reply: u8 = 4 + 4, mtu_cap: u8 = 0 + 4 }
    [42 u8] { vl_stall_count: u8 = 5 + 3, hoq_life: u8 = 0 + 5 }
    [43 u8] {
        operational_vls: u8 = 4 + 4,
        partition_enforcement_inbound: bool = 3 + 1,
        partition_enforcement_outbound: bool = 2 + 1,
        filter_raw_inbound: bool = 1 + 1,
        filter_raw_outbound: bool = 0 + 1
    }
    [44 u16] { m_key_violations: u16 = 0 + 16 }
    [46 u16] { p_key_violations: u16 = 0 + 16 }
    [48 u16] { q_key_violations: u16 = 0 + 16 }
    [50 u8] { guid_cap: u8 = 0 + 8 }
    [51 u8] {
        client_reregister: bool = 7 + 1,
        multicast_p_key_trap_suppression_enabled: u8 = 5 + 2,
        subnet_time_out: u8 = 0 + 5
    }
    [52 u8] { resp_time_value: u8 = 0 + 5 }
    [53 u8] { local_phy_errors: u8 = 4 + 4, overrun_errors: u8 = 0 + 4 }
    [54 u16] { max_credit_hint: u16 = 0 + 16 }
    [56 u32] {
        link_speed_ext_active2: u8 = 29 + 2,
        link_speed_ext_supported2: u8 = 27 + 2,
        link_speed_ext_enabled2: u8 = 24 + 3,
        link_round_trip_latency: u32 = 0 + 24
    }
    [60 u16] { capability_mask2: u16 = 0 + 16 }
    [62 u8] { link_speed_ext_active: u8 = 4 + 4, link_speed_ext_supported: u8 = 0 + 4 }
    [63 u8] { link_speed_ext_enabled: u8 = 0 + 5 }
}
