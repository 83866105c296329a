//! CM private data against Linux's headers, which have all but Lustre's and IPoIB's.

use std::fs;

use ib_mad_types::cm::{
    NvmeRejectReason as Nvme, RpcRdmaConnectWire, RpcRdmaSize, SrpBufferFormats,
    SrpRejectReason as Srp, SrpRejectWire, SrpReplyWire, SrpRequestWire,
};

use crate::c_program::CProgram;
use crate::fields::{FieldSet, identity, schema};

fn program() -> CProgram {
    let folders = fs::read_dir("/usr/src").unwrap();
    let includes = folders.map(|folder| folder.unwrap().path().join("include"));
    let newest = includes
        .filter(|path| path.join("scsi/srp.h").exists())
        .max();
    let include = newest.expect("/usr/src has no Linux headers: install linux-headers-amd64");
    let flag = format!("-idirafter{}", include.display());
    CProgram::from_file("private_data.c", &[&flag])
}

/// In the order in which the C program prints them.
fn constants() -> Vec<u128> {
    let rpc = RpcRdmaConnectWire::default();
    vec![
        Nvme::INVALID_LENGTH.0.into(),
        Nvme::INVALID_RECORD_FORMAT.0.into(),
        Nvme::INVALID_QUEUE_ID.0.into(),
        Nvme::INVALID_HOST_SEND_QUEUE_SIZE.0.into(),
        Nvme::INVALID_HOST_RECEIVE_QUEUE_SIZE.0.into(),
        Nvme::NO_RESOURCES.0.into(),
        Nvme::INVALID_IRD.0.into(),
        Nvme::INVALID_ORD.0.into(),
        rpc.magic().into(),
        rpc.version().into(),
        RpcRdmaSize(255).bytes().into(),
        SrpRequestWire::default().opcode().into(),
        SrpReplyWire::default().opcode().into(),
        SrpRejectWire::default().opcode().into(),
        SrpBufferFormats::DIRECT.0.into(),
        SrpBufferFormats::INDIRECT.0.into(),
        Srp::CANNOT_ESTABLISH_CHANNEL.0.into(),
        Srp::NO_RESOURCES.0.into(),
        Srp::LENGTH_TOO_LARGE.0.into(),
        Srp::CANNOT_ASSOCIATE_CHANNEL.0.into(),
        Srp::UNSUPPORTED_BUFFER_FORMAT.0.into(),
        Srp::MULTICHANNEL_UNSUPPORTED.0.into(),
        Srp::CHANNEL_LIMIT_REACHED.0.into(),
    ]
}

/// The fields that Linux reads as we do. It fails on any other.
pub(crate) fn fields() -> FieldSet {
    let mut confirmed = FieldSet::new();
    let (program, mut rng) = (program(), fastrand::Rng::with_seed(7));
    for _ in 0..24 {
        let bytes = [(); 64].map(|()| rng.u8(..));
        let (mut layout, mut theirs, mut unread) = (None, Vec::new(), Vec::new());
        for line in program.run(&[], &bytes).lines() {
            let [kind, name, value] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("cannot read {line:?}");
            };
            let value: u128 = value.parse().unwrap();
            if kind == "constant" {
                theirs.push(value);
            } else if kind == "layout" {
                let next = *layout.insert(schema(name));
                assert_eq!(next.size() as u128, value, "the size of {name}");
                unread.extend(
                    next.fields()
                        .iter()
                        .map(|field| (next.name(), field.name())),
                );
            } else {
                let layout = layout.unwrap();
                let field = layout.field(name).unwrap();
                let ours = match kind {
                    "bytes" => field.offset() as u128 / 8,
                    _ => field.read(&bytes, 0).unwrap(),
                };
                assert_eq!(ours, value, "{}.{name}", layout.name());
                confirmed.insert(identity(field));
                unread.retain(|&other| other != (layout.name(), name));
            }
        }
        assert_eq!(constants(), theirs);
        assert_eq!(unread, [("NvmeRequest", "controller_id")]);
    }
    confirmed
}
