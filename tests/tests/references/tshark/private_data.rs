//! The private data of NVMe-oF and Lustre. tshark 4.0 reads Lustre only if it is little-endian, and
//! takes its REJ for an ordinary message.

use std::io::Write;
use std::process::Command;

use fastrand::Rng;
use ib_mad_types::class::{Class, ComMgt};
use ib_mad_types::cm::*;
use ib_mad_types::{Lid, Qpn};
use tempfile::NamedTempFile;

use super::frames::Frame;
use crate::c_program::output;

/// A packet between the general services queue pairs of two ports.
fn record(from: u16, to: u16, mad: &[u8]) -> Vec<u8> {
    let headers = format!("0002{to:04x}0048{from:04x}6400ffff00000001000000008001000000000001");
    let bytes = [&hex::decode(headers).unwrap(), mad, &[0; 6]].concat();
    let layouts = Vec::new();
    Frame { bytes, layouts }.erf_record()
}

/// A REQ, a REP and a REJ with this private data, and what tshark makes of each as PDML.
fn exchange(port: u16, data: [&[u8]; 3]) -> (ReqWire, RepWire, RejWire, Vec<String>) {
    let mut req = ReqWire::default()
        .with_local_comm_id(CommId(1))
        .with_local_qpn(Qpn(0x11))
        .with_primary_local_port_lid(Lid(1))
        .with_primary_remote_port_lid(Lid(2));
    let ends = IpEndpoints {
        port_space: PortSpace::TCP,
        source: ([192, 0, 2, 1], 1023).into(),
        destination: ([192, 0, 2, 2], port).into(),
    };
    req.set_ip_endpoints(ends).unwrap();
    req.ip_cm_mut().consumer_private_data_mut()[..data[0].len()].copy_from_slice(data[0]);
    let mut rep = RepWire::default()
        .with_remote_comm_id(CommId(1))
        .with_local_qpn(Qpn(0x12));
    rep.private_data_mut()[..data[1].len()].copy_from_slice(data[1]);
    let mut rej = RejWire::default().with_remote_comm_id(CommId(1));
    rej.set_reason(RejectReason::CONSUMER_DEFINED);
    rej.private_data_mut()[..data[2].len()].copy_from_slice(data[2]);

    let records = [
        record(1, 2, ComMgt::send(&req).as_bytes()),
        record(2, 1, ComMgt::send(&rep).as_bytes()),
        record(2, 1, ComMgt::send(&rej).as_bytes()),
    ];
    let mut capture = NamedTempFile::with_suffix(".erf").unwrap();
    capture.write_all(&records.concat()).unwrap();
    let mut tshark = Command::new("tshark");
    let pdml = output(
        tshark
            .args(["-n", "-2", "-T", "pdml", "-r"])
            .arg(capture.path()),
    );
    let packets = pdml.split("<packet>").skip(1).map(String::from).collect();
    (req, rep, rej, packets)
}

/// An attribute of each field that has this name.
fn attributes<'a>(packet: &'a str, name: &str, attribute: &str) -> Vec<&'a str> {
    let (field, start) = (
        format!("<field name=\"{name}\""),
        format!(" {attribute}=\""),
    );
    let value = |rest: &'a str| Some(rest.split_once(&start)?.1.split_once('"')?.0);
    packet.split(&field).skip(1).filter_map(value).collect()
}

/// Demands that tshark shows each of these fields of ours under the name beside it.
#[track_caller]
fn assert_shows(packet: &str, data: Option<UpperData<'_>>, names: &[(&str, &str)]) {
    let data = data.expect("the data is recognized");
    for (ours, theirs) in names {
        let shown = *attributes(packet, theirs, "show").first().expect(theirs);
        let number = match shown.strip_prefix("0x") {
            Some(digits) => u128::from_str_radix(digits, 16),
            None => shown.parse(),
        };
        let field = data.schema().field(ours).unwrap();
        assert_eq!(field.read(data.as_bytes(), 0), number.ok(), "{ours}");
    }
}

#[test]
#[ignore = "needs tshark"]
fn tshark_reads_the_same_nvme() {
    let mut rng = Rng::with_seed(7);
    let data =
        [(); 3].map(|()| std::array::from_fn::<_, 32, _>(|at| u8::from(at > 1) * rng.u8(..)));
    let (req, rep, rej, packets) = exchange(4420, [&data[0], &data[1], &data[2][..4]]);
    let request = [
        ("record_format", "nvme-rdma.cm.req.recfmt"),
        ("queue_id", "nvme-rdma.cm.req.qid"),
        ("host_receive_queue_size", "nvme-rdma.cm.req.hrqsize"),
        ("host_send_queue_size", "nvme-rdma.cm.req.hsqsize"),
        ("controller_id", "nvme-rdma.cm.req.cntlid"),
    ];
    let reply = [
        ("record_format", "nvme-rdma.cm.rsp.recfmt"),
        ("controller_receive_queue_size", "nvme-rdma.cm.rsp.crqsize"),
    ];
    let reject = [
        ("record_format", "nvme-rdma.cm.rej.recfmt"),
        ("reason", "nvme-rdma.cm.rej.status"),
    ];
    assert_shows(&packets[0], req.upper_data(), &request);
    assert_shows(&packets[1], rep.upper_data(req.upper_protocol()), &reply);
    assert_shows(&packets[2], rej.upper_data(req.upper_protocol()), &reject);
}

#[test]
#[ignore = "needs tshark"]
fn tshark_reads_the_same_lustre() {
    let mut rng = Rng::with_seed(7);
    let sent = [LustreMessageType::REQUEST, LustreMessageType::REPLY].map(|step| {
        LustreConnectLeWire::default()
            .with_message_type(step)
            .with_credits(rng.u8(..))
            .with_checksum(rng.u32(..))
            .with_source_nid(LustreNid(0x0005_0000_c000_0201))
            .with_source_incarnation(rng.u64(..1 << 60))
            .with_destination_nid(LustreNid(0x0005_0103_c000_0202))
            .with_destination_incarnation(rng.u64(..1 << 60))
            .with_queue_depth(rng.u16(..))
            .with_max_fragments(rng.u16(..))
            .with_max_message_size(rng.u32(..))
    });
    let (req, rep, _, packets) = exchange(987, [&sent[0].0, &sent[1].0, &[]]);
    let names = [
        ("magic", "lnet.ib.magic"),
        ("version", "lnet.ib.version"),
        ("message_type", "lnet.ib.type"),
        ("credits", "lnet.ib.credits"),
        ("length", "lnet.ib.nob"),
        ("checksum", "lnet.ksm_csum"),
        ("queue_depth", "lnet.connparam.qdepth"),
        ("max_fragments", "lnet.connparam.max_frags"),
        ("max_message_size", "lnet.connparam.max_size"),
    ];
    assert_shows(&packets[0], req.upper_data(), &names);
    assert_shows(&packets[1], rep.upper_data(None), &names);
    for (packet, sent) in packets.iter().zip(sent) {
        let nids = [sent.source_nid(), sent.destination_nid()].map(|nid| nid.to_o2ib().unwrap());
        let shown = |name| attributes(packet, name, "show");
        assert_eq!(shown("lnet.nid.addr"), nids.map(|nid| nid.0.to_string()));
        assert_eq!(
            shown("lnet.nid.net_interface"),
            nids.map(|nid| nid.1.to_string())
        );
        // tshark shows these as dates, so compare the bytes that it took.
        for (name, ours) in [
            ("lnet.ib.srcstamp", sent.source_incarnation()),
            ("lnet.ib.dststamp", sent.destination_incarnation()),
        ] {
            assert_eq!(
                attributes(packet, name, "value"),
                [hex::encode(ours.to_le_bytes())]
            );
        }
    }
}
