use ib_layout::IbLayout;

use crate::{Gid, Lid, PKey, QKey, Qpn, ServiceLevel, Timeout};

/// What a port's agent or manager for one class can do, where its requests should go instead, and
/// where it sends traps. Every class but subnet management has it.
///
/// The capability masks mean something else in each class. Wrap them in that class's flags, such
/// as [`sa::Capabilities`](crate::sa::Capabilities).
#[doc(alias("ib_class_port_info_t", "umad_class_port_info", "ib_class_port_info"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 72)]
#[non_exhaustive]
pub struct ClassPortInfo {
    /// The newest MAD format supported.
    #[doc(alias = "IB_CPI_BASEVER_F")]
    pub base_version: u8,
    /// The newest version of the class supported.
    #[doc(alias = "IB_CPI_CLASSVER_F")]
    #[ib(at = 8)]
    pub class_version: u8,
    /// Optional features. Bit 0 is sending traps, bit 1 Get and Set of Notice, and bit 2 the second
    /// mask. Bits 8 to 15 are the class's own.
    #[doc(alias("IB_CPI_CAPMASK_F", "cap_mask"))]
    #[ib(at = 16, hex)]
    pub capability_mask: u16,
    /// More optional features, all the class's own.
    #[doc(alias = "IB_CPI_CAPMASK2_F")]
    #[ib(at = 32, bits = 27, hex)]
    pub capability_mask2: u32,
    /// The longest time that the agent takes to answer.
    #[doc(alias = "IB_CPI_RESP_TIME_VALUE_F")]
    #[ib(at = 59, bits = 5)]
    pub resp_time_value: Timeout,
    /// The GID to send requests to. Zero if they need no global route header.
    #[doc(alias("IB_CPI_REDIRECT_GID_F", "redir_gid"))]
    #[ib(at = 64)]
    pub redirect_gid: Gid,
    /// The traffic class for redirected requests.
    #[doc(alias = "IB_CPI_REDIRECT_TC_F")]
    #[ib(at = 192)]
    pub redirect_tc: u8,
    /// The service level for redirected requests.
    #[doc(alias = "IB_CPI_REDIRECT_SL_F")]
    #[ib(at = 200)]
    pub redirect_sl: ServiceLevel,
    /// The flow label for redirected requests.
    #[doc(alias = "IB_CPI_REDIRECT_FL_F")]
    #[ib(at = 204, bits = 20, hex)]
    pub redirect_fl: u32,
    /// The LID to send requests to. If it is zero, ask the SA for a path to the GID.
    #[doc(alias("IB_CPI_REDIRECT_LID_F", "redir_lid"))]
    #[ib(at = 224)]
    pub redirect_lid: Lid,
    /// The partition for redirected requests.
    #[doc(alias("RedirectP_Key", "IB_CPI_REDIRECT_PKEY_F", "redir_pkey"))]
    #[ib(at = 240)]
    pub redirect_p_key: PKey,
    /// The queue pair to send requests to.
    #[doc(alias = "IB_CPI_REDIRECT_QP_F")]
    #[ib(reserved_before = 8, at = 264)]
    pub redirect_qp: Qpn,
    /// The key of that queue pair.
    #[doc(alias("RedirectQ_Key", "IB_CPI_REDIRECT_QKEY_F", "redir_qkey"))]
    #[ib(at = 288)]
    pub redirect_q_key: QKey,
    /// The GID that traps go to. Zero if they need no global route header.
    #[doc(alias = "IB_CPI_TRAP_GID_F")]
    #[ib(at = 320)]
    pub trap_gid: Gid,
    /// The traffic class of traps.
    #[doc(alias = "IB_CPI_TRAP_TC_F")]
    #[ib(at = 448)]
    pub trap_tc: u8,
    /// The service level of traps.
    #[doc(alias = "IB_CPI_TRAP_SL_F")]
    #[ib(at = 456)]
    pub trap_sl: ServiceLevel,
    /// The flow label of traps.
    #[doc(alias = "IB_CPI_TRAP_FL_F")]
    #[ib(at = 460, bits = 20, hex)]
    pub trap_fl: u32,
    /// The LID that traps go to. Zero turns them off.
    #[doc(alias = "IB_CPI_TRAP_LID_F")]
    #[ib(at = 480)]
    pub trap_lid: Lid,
    /// The partition of traps.
    #[doc(alias("TrapP_Key", "IB_CPI_TRAP_PKEY_F"))]
    #[ib(at = 496)]
    pub trap_p_key: PKey,
    /// How many routers a trap may cross. Wireshark shows it as reserved.
    #[doc(alias = "IB_CPI_TRAP_HL_F")]
    #[ib(at = 512)]
    pub trap_hl: u8,
    /// The queue pair that traps go to.
    #[doc(alias = "IB_CPI_TRAP_QP_F")]
    #[ib(at = 520)]
    pub trap_qp: Qpn,
    /// The key of that queue pair.
    #[doc(alias("TrapQ_Key", "IB_CPI_TRAP_QKEY_F"))]
    #[ib(at = 544)]
    pub trap_q_key: QKey,
}
