#include <linux/idxd.h>
#include <linux/perf_event.h>

/* The kernel's own header expects the kernel's names for types. */
typedef __u8 u8;
#include <linux/nvme-rdma.h>

#include "probe.h"

int main(int argc, char **argv)
{
    PROBE(struct nvme_rdma_cm_req) {
        LITTLE(16, recfmt);
        LITTLE(16, qid);
        LITTLE(16, hrqsize);
        LITTLE(16, hsqsize);
    }
    PROBE(struct nvme_rdma_cm_rep) {
        LITTLE(16, recfmt);
        LITTLE(16, crqsize);
    }
    PROBE(struct nvme_rdma_cm_rej) {
        LITTLE(16, recfmt);
        LITTLE(16, sts);
    }
    PROBE(struct dsa_hw_desc) {
        PLAIN(pasid);
        FIELD(privileged, s.priv, s.priv = v);
        PLAIN(flags);
        PLAIN(opcode);
        PLAIN(completion_addr);
        PLAIN(src_addr);
        PLAIN(dst_addr);
        PLAIN(xfer_size);
        PLAIN(int_handle);
    }
    PROBE(union perf_mem_data_src) {
        PLAIN(mem_op);
        PLAIN(mem_lvl);
        PLAIN(mem_snoop);
        PLAIN(mem_lock);
        PLAIN(mem_dtlb);
        PLAIN(mem_lvl_num);
        PLAIN(mem_remote);
        PLAIN(mem_snoopx);
        PLAIN(mem_blk);
        PLAIN(mem_hops);
    }
}
