//! mlx5's completion entry. `ib-layout/tests/c_definitions` checks it against `<infiniband/mlx5dv.h>`.

use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 64)]
pub(crate) struct Cqe {
    #[ib(reserved_before = 16)]
    pub(crate) wqe_id: u16,
    #[ib(reserved_before = 13 * 8)]
    pub(crate) ml_path: u8,
    #[ib(reserved_before = 32)]
    pub(crate) slid: u16,
    pub(crate) flags_rqpn: u32,
    pub(crate) hds_ip_ext: u8,
    pub(crate) l4_hdr_type_etc: u8,
    pub(crate) vlan_info: u16,
    pub(crate) srqn_uidx: u32,
    pub(crate) imm_inval_pkey: u32,
    pub(crate) app: u8,
    pub(crate) app_op: u8,
    pub(crate) app_info: u16,
    pub(crate) byte_cnt: u32,
    /// The adapter's cycle counter.
    pub(crate) timestamp: u64,
    pub(crate) sop_drop_qpn: u32,
    pub(crate) wqe_counter: u16,
    pub(crate) signature: u8,
    #[ib(bits = 4)]
    pub(crate) opcode: u8,
    #[ib(bits = 2)]
    pub(crate) format: u8,
    pub(crate) solicited: bool,
    /// The device writes 0 on its first lap of the queue, 1 on the next, and so on.
    pub(crate) owner: bool,
}
