/* Reads 64 bytes, and prints what Linux's structures for CM private data make of them. */
#include <endian.h>
#include <linux/types.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* What the kernel's own headers expect of the kernel. */
typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
#define _LINUX_BITOPS_H
#define __packed __attribute__((packed))
#define __aligned(n) __attribute__((aligned(n)))
#define BIT(n) (1 << (n))
#define cpu_to_be32 htobe32
#define __cpu_to_be32 htobe32
#define be32_to_cpup(p) be32toh(*(p))
__be32 *xdr_encode_hyper(__be32 *, u64);
__be32 *xdr_decode_hyper(__be32 *, u64 *);
struct scsi_lun { u8 bytes[8]; };

#include <linux/nvme-rdma.h>
#include <linux/sunrpc/rpc_rdma.h>
#include <scsi/iser.h>
#include <scsi/srp.h>

#define SAY(kind, name, value) printf(kind " " #name " %llu\n", (unsigned long long)(value))
#define LAYOUT(name, type) struct type s; memcpy(&s, bytes, sizeof s); SAY("layout", name, sizeof s)
#define FIELD(name, value) SAY("field", name, value)
#define BYTES(name) SAY("bytes", name, offsetof(__typeof__(s), name))
#define CONSTANT(value) SAY("constant", -, value)

#define SRP_REQUEST \
    FIELD(opcode, s.opcode); \
    FIELD(tag, be64toh(s.tag)); \
    FIELD(max_initiator_length, be32toh(s.req_it_iu_len)); \
    FIELD(buffer_formats, be16toh(s.req_buf_fmt)); \
    FIELD(immediate_data, !!(s.req_flags & SRP_IMMED_REQUESTED)); \
    FIELD(multichannel_action, s.req_flags & 3); \
    FIELD(immediate_data_offset, be16toh(s.imm_data_offset)); \
    BYTES(initiator_port_id); \
    BYTES(target_port_id)

int main(void)
{
    u8 bytes[64];
    if (fread(bytes, sizeof bytes, 1, stdin) != 1)
        return 1;
    {
        LAYOUT(NvmeRequest, nvme_rdma_cm_req);
        FIELD(record_format, le16toh(s.recfmt));
        FIELD(queue_id, le16toh(s.qid));
        FIELD(host_receive_queue_size, le16toh(s.hrqsize));
        FIELD(host_send_queue_size, le16toh(s.hsqsize));
    }
    {
        LAYOUT(NvmeReply, nvme_rdma_cm_rep);
        FIELD(record_format, le16toh(s.recfmt));
        FIELD(controller_receive_queue_size, le16toh(s.crqsize));
    }
    {
        LAYOUT(NvmeReject, nvme_rdma_cm_rej);
        FIELD(record_format, le16toh(s.recfmt));
        FIELD(reason, le16toh(s.sts));
    }
    {
        LAYOUT(RpcRdmaConnect, rpcrdma_connect_private);
        FIELD(magic, be32toh(s.cp_magic));
        FIELD(version, s.cp_version);
        FIELD(remote_invalidation, !!(s.cp_flags & RPCRDMA_CMP_F_SND_W_INV_OK));
        FIELD(send_size, s.cp_send_size);
        FIELD(receive_size, s.cp_recv_size);
    }
    {
        LAYOUT(IserConnect, iser_cm_hdr);
        FIELD(no_zero_based_addresses, !!(s.flags & ISER_ZBVA_NOT_SUP));
        FIELD(no_send_with_invalidate, !!(s.flags & ISER_SEND_W_INV_NOT_SUP));
    }
    {
        LAYOUT(SrpRequest, srp_login_req);
        SRP_REQUEST;
    }
    {
        LAYOUT(SrpIpRequest, srp_login_req_rdma);
        SRP_REQUEST;
    }
    {
        LAYOUT(SrpReply, srp_login_rsp);
        FIELD(opcode, s.opcode);
        FIELD(request_limit_delta, be32toh(s.req_lim_delta));
        FIELD(tag, be64toh(s.tag));
        FIELD(max_initiator_length, be32toh(s.max_it_iu_len));
        FIELD(max_target_length, be32toh(s.max_ti_iu_len));
        FIELD(buffer_formats, be16toh(s.buf_fmt));
        FIELD(immediate_data, !!(s.rsp_flags & SRP_LOGIN_RSP_IMMED_SUPP));
        FIELD(multichannel_result, s.rsp_flags & 3);
    }
    {
        LAYOUT(SrpReject, srp_login_rej);
        FIELD(opcode, s.opcode);
        FIELD(reason, be32toh(s.reason));
        FIELD(tag, be64toh(s.tag));
        FIELD(buffer_formats, be16toh(s.buf_fmt));
    }
    CONSTANT(NVME_RDMA_CM_INVALID_LEN);
    CONSTANT(NVME_RDMA_CM_INVALID_RECFMT);
    CONSTANT(NVME_RDMA_CM_INVALID_QID);
    CONSTANT(NVME_RDMA_CM_INVALID_HSQSIZE);
    CONSTANT(NVME_RDMA_CM_INVALID_HRQSIZE);
    CONSTANT(NVME_RDMA_CM_NO_RSC);
    CONSTANT(NVME_RDMA_CM_INVALID_IRD);
    CONSTANT(NVME_RDMA_CM_INVALID_ORD);
    CONSTANT(be32toh(rpcrdma_cmp_magic));
    CONSTANT(RPCRDMA_CMP_VERSION);
    CONSTANT(rpcrdma_decode_buffer_size(255));
    CONSTANT(SRP_LOGIN_REQ);
    CONSTANT(SRP_LOGIN_RSP);
    CONSTANT(SRP_LOGIN_REJ);
    CONSTANT(SRP_BUF_FORMAT_DIRECT);
    CONSTANT(SRP_BUF_FORMAT_INDIRECT);
    CONSTANT(SRP_LOGIN_REJ_UNABLE_ESTABLISH_CHANNEL);
    CONSTANT(SRP_LOGIN_REJ_INSUFFICIENT_RESOURCES);
    CONSTANT(SRP_LOGIN_REJ_REQ_IT_IU_LENGTH_TOO_LARGE);
    CONSTANT(SRP_LOGIN_REJ_UNABLE_ASSOCIATE_CHANNEL);
    CONSTANT(SRP_LOGIN_REJ_UNSUPPORTED_DESCRIPTOR_FMT);
    CONSTANT(SRP_LOGIN_REJ_MULTI_CHANNEL_UNSUPPORTED);
    CONSTANT(SRP_LOGIN_REJ_CHANNEL_LIMIT_REACHED);
}
