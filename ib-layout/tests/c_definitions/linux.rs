//! Little-endian layouts, against Linux's headers. C's bit-fields have this order on x86-64.

use std::fs;

use ib_layout::IbLayout;

use crate::probe::{Probe, compare};

/// NVMe over Fabrics: the private data of a connection request.
#[derive(IbLayout)]
#[ib(size = 32, little_endian)]
struct NvmeRequest {
    recfmt: u16,
    qid: u16,
    hrqsize: u16,
    #[ib(reserved_after = 24 * 8)]
    hsqsize: u16,
}

#[derive(IbLayout)]
#[ib(size = 32, little_endian)]
struct NvmeReply {
    recfmt: u16,
    #[ib(reserved_after = 28 * 8)]
    crqsize: u16,
}

/// The other way to say it: reversed fields in a big-endian layout.
#[derive(IbLayout)]
#[ib(size = 4)]
struct NvmeReject {
    #[ib(little_endian)]
    recfmt: u16,
    #[ib(little_endian)]
    sts: u16,
}

/// A work descriptor of Intel's Data Streaming Accelerator.
#[derive(IbLayout)]
#[ib(size = 64, little_endian)]
struct DsaDescriptor {
    #[ib(bits = 20)]
    pasid: u32,
    #[ib(reserved_before = 11)]
    privileged: bool,
    #[ib(bits = 24)]
    flags: u32,
    opcode: u8,
    completion_addr: u64,
    src_addr: u64,
    dst_addr: u64,
    xfer_size: u32,
    #[ib(reserved_after = 26 * 8)]
    int_handle: u16,
}

/// Where perf found a load's data. Its fields cross bytes and words at odd offsets.
#[derive(IbLayout)]
#[ib(size = 8, little_endian)]
struct DataSource {
    #[ib(bits = 5)]
    mem_op: u8,
    #[ib(bits = 14)]
    mem_lvl: u16,
    #[ib(bits = 5)]
    mem_snoop: u8,
    #[ib(bits = 2)]
    mem_lock: u8,
    #[ib(bits = 7)]
    mem_dtlb: u8,
    #[ib(bits = 4)]
    mem_lvl_num: u8,
    mem_remote: bool,
    #[ib(bits = 2)]
    mem_snoopx: u8,
    #[ib(bits = 3)]
    mem_blk: u8,
    #[ib(bits = 3, reserved_after = 18)]
    mem_hops: u8,
}

fn probe<L: IbLayout>(c_type: &str) -> Probe<L> {
    // The folder's name has the kernel's version in it.
    let folders = fs::read_dir("/usr/src").unwrap();
    let include = folders
        .map(|folder| folder.unwrap().path().join("include"))
        .filter(|include| include.join("linux/nvme-rdma.h").exists())
        .max()
        .expect("/usr/src has no Linux headers: install linux-headers-amd64");
    // Searched last, so that it gives only what /usr/include lacks.
    let flag = format!("-idirafter{}", include.display());
    Probe::run("linux.c", &[flag], c_type)
}

#[test]
#[ignore = "needs gcc and linux-headers-amd64"]
fn nvme_private_data() {
    compare!(probe("struct nvme_rdma_cm_req"), NvmeRequest:
        RECFMT recfmt set_recfmt,
        QID qid set_qid,
        HRQSIZE hrqsize set_hrqsize,
        HSQSIZE hsqsize set_hsqsize,
    );
    compare!(probe("struct nvme_rdma_cm_rep"), NvmeReply:
        RECFMT recfmt set_recfmt,
        CRQSIZE crqsize set_crqsize,
    );
    compare!(probe("struct nvme_rdma_cm_rej"), NvmeReject:
        RECFMT recfmt set_recfmt,
        STS sts set_sts,
    );
}

#[test]
#[ignore = "needs gcc and linux-headers-amd64"]
fn descriptor_with_bit_fields() {
    compare!(probe("struct dsa_hw_desc"), DsaDescriptor:
        PASID pasid set_pasid,
        PRIVILEGED privileged set_privileged,
        FLAGS flags set_flags,
        OPCODE opcode set_opcode,
        COMPLETION_ADDR completion_addr set_completion_addr,
        SRC_ADDR src_addr set_src_addr,
        DST_ADDR dst_addr set_dst_addr,
        XFER_SIZE xfer_size set_xfer_size,
        INT_HANDLE int_handle set_int_handle,
    );
}

#[test]
#[ignore = "needs gcc and linux-headers-amd64"]
fn bit_fields_at_odd_offsets() {
    compare!(probe("union perf_mem_data_src"), DataSource:
        MEM_OP mem_op set_mem_op,
        MEM_LVL mem_lvl set_mem_lvl,
        MEM_SNOOP mem_snoop set_mem_snoop,
        MEM_LOCK mem_lock set_mem_lock,
        MEM_DTLB mem_dtlb set_mem_dtlb,
        MEM_LVL_NUM mem_lvl_num set_mem_lvl_num,
        MEM_REMOTE mem_remote set_mem_remote,
        MEM_SNOOPX mem_snoopx set_mem_snoopx,
        MEM_BLK mem_blk set_mem_blk,
        MEM_HOPS mem_hops set_mem_hops,
    );
}
