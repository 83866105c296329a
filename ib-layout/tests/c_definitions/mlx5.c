#include <infiniband/mlx5dv.h>

#include "probe.h"

/* The header can only write a control segment, and only all of it. So a field is written by taking
 * the segment apart and giving it back, which also shows that it was taken apart rightly. */
struct control {
    uint32_t opmod, index, opcode, qpn, ds, signature, flags, imm;
};

static struct control take_apart(const struct mlx5_wqe_ctrl_seg *seg)
{
    uint32_t first = be32toh(seg->opmod_idx_opcode), second = be32toh(seg->qpn_ds);
    return (struct control){
        .opmod = first >> 24,
        .index = first >> 8 & 0xffff,
        .opcode = first & 0xff,
        .qpn = second >> 8,
        .ds = second & 0xff,
        .signature = seg->signature,
        .flags = seg->fm_ce_se,
        .imm = be32toh(seg->imm),
    };
}

#define CHANGE(change)                                                                        \
    struct control c = take_apart(&s);                                                        \
    change;                                                                                   \
    mlx5dv_set_ctrl_seg(&s, c.index, c.opcode, c.opmod, c.qpn, c.flags, c.ds, c.signature,    \
                        htobe32(c.imm))
#define CONTROL(name) FIELD(name, take_apart(&s).name, CHANGE(c.name = v))
#define FLAG(name, mask) \
    FIELD(name, !!(s.fm_ce_se & (mask)), CHANGE(c.flags = v ? c.flags | (mask) : c.flags & ~(mask)))

/* For bits with a getter and no setter: flips each one that the getter sees and that differs. */
#define GETTER(name, get)                                  \
    FIELD(name, get(&s), for (int bit = 0; bit < 8; bit++) { \
        uint64_t wrong = get(&s) ^ v;                      \
        s.op_own ^= 1 << bit;                              \
        if ((get(&s) ^ v) >= wrong)                        \
            s.op_own ^= 1 << bit;                          \
    })

int main(int argc, char **argv)
{
    PROBE(struct mlx5_cqe64) {
        BIG(16, wqe_id);
        PLAIN(ml_path);
        BIG(16, slid);
        BIG(32, flags_rqpn);
        PLAIN(hds_ip_ext);
        PLAIN(l4_hdr_type_etc);
        BIG(16, vlan_info);
        BIG(32, srqn_uidx);
        BIG(32, imm_inval_pkey);
        PLAIN(app);
        PLAIN(app_op);
        BIG(16, app_info);
        BIG(32, byte_cnt);
        BIG(64, timestamp);
        BIG(32, sop_drop_qpn);
        BIG(16, wqe_counter);
        PLAIN(signature);
        GETTER(opcode, mlx5dv_get_cqe_opcode);
        GETTER(format, mlx5dv_get_cqe_format);
        GETTER(solicited, mlx5dv_get_cqe_se);
        FIELD(owner, mlx5dv_get_cqe_owner(&s), mlx5dv_set_cqe_owner(&s, v));
    }
    PROBE(struct mlx5_wqe_ctrl_seg) {
        CONTROL(opmod);
        CONTROL(index);
        CONTROL(opcode);
        CONTROL(qpn);
        CONTROL(ds);
        CONTROL(signature);
        BIG(16, dci_stream_channel_id);
        FLAG(fence, MLX5_WQE_CTRL_FENCE);
        FLAG(small_fence, MLX5_WQE_CTRL_INITIATOR_SMALL_FENCE);
        FLAG(cq_update, MLX5_WQE_CTRL_CQ_UPDATE);
        FLAG(solicited, MLX5_WQE_CTRL_SOLICITED);
        CONTROL(imm);
    }
}
