//! Big-endian layouts, against `<infiniband/mlx5dv.h>` and its inline accessors.

use ib_layout::IbLayout;

use crate::cqe::Cqe;
use crate::probe::{Probe, compare};

#[derive(IbLayout)]
#[ib(size = 16)]
struct Control {
    opmod: u8,
    index: u16,
    opcode: u8,
    #[ib(bits = 24)]
    qpn: u32,
    ds: u8,
    signature: u8,
    dci_stream_channel_id: u16,
    fence: bool,
    #[ib(reserved_before = 1)]
    small_fence: bool,
    #[ib(reserved_before = 1)]
    cq_update: bool,
    #[ib(reserved_before = 1, reserved_after = 1)]
    solicited: bool,
    imm: u32,
}

#[test]
#[ignore = "needs gcc and libibverbs-dev"]
fn completion() {
    compare!(Probe::run("mlx5.c", &[], "struct mlx5_cqe64"), Cqe:
        WQE_ID wqe_id set_wqe_id,
        ML_PATH ml_path set_ml_path,
        SLID slid set_slid,
        FLAGS_RQPN flags_rqpn set_flags_rqpn,
        HDS_IP_EXT hds_ip_ext set_hds_ip_ext,
        L4_HDR_TYPE_ETC l4_hdr_type_etc set_l4_hdr_type_etc,
        VLAN_INFO vlan_info set_vlan_info,
        SRQN_UIDX srqn_uidx set_srqn_uidx,
        IMM_INVAL_PKEY imm_inval_pkey set_imm_inval_pkey,
        APP app set_app,
        APP_OP app_op set_app_op,
        APP_INFO app_info set_app_info,
        BYTE_CNT byte_cnt set_byte_cnt,
        TIMESTAMP timestamp set_timestamp,
        SOP_DROP_QPN sop_drop_qpn set_sop_drop_qpn,
        WQE_COUNTER wqe_counter set_wqe_counter,
        SIGNATURE signature set_signature,
        OPCODE opcode set_opcode,
        FORMAT format set_format,
        SOLICITED solicited set_solicited,
        OWNER owner set_owner,
    );
}

#[test]
#[ignore = "needs gcc and libibverbs-dev"]
fn control_segment() {
    compare!(Probe::run("mlx5.c", &[], "struct mlx5_wqe_ctrl_seg"), Control:
        OPMOD opmod set_opmod,
        INDEX index set_index,
        OPCODE opcode set_opcode,
        QPN qpn set_qpn,
        DS ds set_ds,
        SIGNATURE signature set_signature,
        DCI_STREAM_CHANNEL_ID dci_stream_channel_id set_dci_stream_channel_id,
        FENCE fence set_fence,
        SMALL_FENCE small_fence set_small_fence,
        CQ_UPDATE cq_update set_cq_update,
        SOLICITED solicited set_solicited,
        IMM imm set_imm,
    );
}
