//! Private data, from bytes that are written out by the protocols' C structures.

use ib_layout_tests::recordings::kernel_mads;
use ib_mad_types::class::{Class, ComMgt};
use ib_mad_types::cm::*;
use ib_mad_types::{MadView, Printer, ServiceId};
use serde_json::json;

use crate::bytes;

const LUSTRE_LE: &str = "911be90b 1200 c0 00 38000000 00000000 010200c0 0100 0500 0700000000000000 \
                         020200c0 0000 0500 0000000000000000 0800 0101 00100000";
const LUSTRE_BE: &str = "0be91b91 0012 c0 00 00000038 00000000 0005 0001 c0000201 0000000000000007 \
                         0005 0000 c0000202 0000000000000000 0008 0101 00001000";
const RPC: &str = "f6ab0e18 01 01 03 ff";
const SRP: &str = "00 00000000000000 0000000000000009 00000104 00000000 0006";
const SRP_IP: &str = "0000000000000009 0006 81 00 00000104";
const SRP_REPLY: &str = "c0 000000 00000040 0000000000000009 00000104 00000104 0006";
const SRP_REJECT: &str = "c2 000000 00010006";
const IPOIB: &str = "00 000048 0000fff4";

fn fill(field: &mut [u8], data: &str) {
    field[..bytes(data).len()].copy_from_slice(&bytes(data));
}

fn req(service_id: u64, data: &str) -> ReqWire {
    let mut req = ReqWire::default().with_service_id(ServiceId(service_id));
    fill(req.private_data_mut(), data);
    req
}

fn ip_req(port: u16, data: &str) -> ReqWire {
    let mut req = req(ServiceId::from_port(PortSpace::TCP, port).0, "00 40");
    fill(req.ip_cm_mut().consumer_private_data_mut(), data);
    req
}

fn rep(data: &str) -> RepWire {
    let mut rep = RepWire::default();
    fill(rep.private_data_mut(), data);
    rep
}

fn rej(data: &str) -> RejWire {
    let mut rej = RejWire::default().with_reason(RejectReason::CONSUMER_DEFINED);
    fill(rej.private_data_mut(), data);
    rej
}

/// The layout's name, or nothing.
fn name(data: Option<UpperData<'_>>) -> &'static str {
    data.map_or("", |data| data.schema().name())
}

#[test]
fn a_request_says_what_it_is_for() {
    use UpperProtocol::*;
    for (req, protocol, layout) in [
        (ip_req(4420, "0000 0100"), Some(Nvme), "NvmeRequest"),
        (ip_req(4420, "0100 0100"), Some(Nvme), ""),
        (ip_req(4421, "0000 0100"), None, ""),
        (req(0x0106_1144, "10 40"), Some(Nvme), ""),
        (ip_req(987, LUSTRE_LE), Some(Lustre), "LustreConnectLe"),
        (ip_req(988, LUSTRE_BE), Some(Lustre), "LustreConnectBe"),
        (
            ip_req(987, &LUSTRE_LE.replace("911b", "921b")),
            Some(Lustre),
            "",
        ),
        (
            ip_req(987, &LUSTRE_LE.replace("1200", "1300")),
            Some(Lustre),
            "",
        ),
        (
            ip_req(987, &LUSTRE_LE.replace(" c0", " c1")),
            Some(Lustre),
            "",
        ),
        (
            ip_req(987, &LUSTRE_LE.replace("38", "37")),
            Some(Lustre),
            "",
        ),
        (
            ip_req(987, &LUSTRE_LE.replace("38", "39")),
            Some(Lustre),
            "",
        ),
        (ip_req(4420, RPC), Some(RpcRdma), "RpcRdmaConnect"),
        (ip_req(20049, "f6ab0e18 02"), Some(RpcRdma), ""),
        (
            req(0x1000_0000_0000_0049, IPOIB),
            Some(Ipoib),
            "IpoibConnect",
        ),
        (req(0x1000_0000_0100_0049, IPOIB), None, ""),
        (ip_req(3260, "c0"), Some(Iser), "IserConnect"),
        (req(0x0002_c903_0000_0001, SRP), Some(Srp), "SrpRequest"),
        (ip_req(5555, SRP_IP), Some(Srp), "SrpIpRequest"),
        (req(7, &SRP.replace("0006", "0016")), None, ""),
        (req(7, ""), None, ""),
    ] {
        assert_eq!(
            (req.upper_protocol(), name(req.upper_data())),
            (protocol, layout),
            "{req:?}"
        );
    }
}

#[test]
fn a_reply_needs_the_protocol_unless_it_says_what_it_is() {
    use UpperProtocol::*;
    let lustre = LUSTRE_BE.replace("0012 c0", "0012 c1");
    for (data, protocol, with, without) in [
        ("0000 8000", Nvme, "NvmeReply", ""),
        ("0100 8000", Nvme, "", ""),
        (IPOIB, Ipoib, "IpoibConnect", ""),
        ("80", Iser, "IserConnect", ""),
        (RPC, RpcRdma, "RpcRdmaConnect", "RpcRdmaConnect"),
        (&lustre, Lustre, "LustreConnectBe", "LustreConnectBe"),
        (SRP_REPLY, Srp, "SrpReply", "SrpReply"),
        (SRP_REPLY, Lustre, "", "SrpReply"),
        ("c0", Srp, "SrpReply", ""),
    ] {
        let names = [Some(protocol), None].map(|protocol| name(rep(data).upper_data(protocol)));
        assert_eq!(names, [with, without], "{data}");
    }
}

#[test]
fn only_a_consumers_reject_has_a_reason_of_its_own() {
    let nvme = Some(UpperProtocol::Nvme);
    for (data, protocol, expected) in [
        ("0000 0600", nvme, Some("No resources")),
        ("0000 0600", None, None),
        ("", nvme, None),
        ("911be90b 1200 07", None, Some("Queue depth mismatch")),
        ("0be91b91 0011 05", None, Some("Stale peer")),
        ("0be91b91 0013 05", None, None),
        (SRP_REJECT, None, Some("Channel limit reached")),
        ("c2 000000 00020006", None, None),
    ] {
        let rej = rej(data);
        let reason = rej.upper_data(protocol).and_then(UpperData::reject_reason);
        assert_eq!(reason.map(|reason| reason.to_string()).as_deref(), expected);
        assert_eq!(
            rej.with_reason(RejectReason::TIMEOUT).upper_data(protocol),
            None
        );
    }
}

#[test]
fn values_print_alike_in_both_byte_orders_and_with_their_units() {
    let listing = |req: ReqWire| ComMgt::send(&req).view().to_string();
    let [little, big] = [LUSTRE_LE, LUSTRE_BE].map(|data| listing(ip_req(987, data)));
    let little = little.split_once("LustreConnectLe").unwrap().1;
    assert_eq!(little, big.split_once("LustreConnectBe").unwrap().1);
    assert!(little.contains("(192.0.2.1@o2ib1)") && little.contains("(192.0.2.2@o2ib)"));
    let rpc = listing(ip_req(20049, RPC));
    assert!(
        rpc.contains("3 (4096 bytes)") && rpc.contains("255 (262144 bytes)"),
        "{rpc}"
    );
    let ipoib = listing(req(0x1000_0000_0000_0049, IPOIB));
    assert!(
        ipoib.contains("0x000048") && ipoib.ends_with("65524"),
        "{ipoib}"
    );

    let reject = |data| {
        let listing = ComMgt::send(&rej(data)).view().to_string();
        listing.split_once("LustreReject").unwrap().1[2..].to_owned()
    };
    let big = reject("0be91b91 0012 07 00 0000000000000309 0020 0101 00001000");
    assert_eq!(
        big,
        reject("911be90b 1200 07 00 0903000000000000 2000 0101 00100000")
    );
    let words = big.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words.ends_with("incarnation 777 queue_depth 32 max_fragments 257 max_message_size 4096")
    );
}

#[test]
fn the_printer_takes_the_service_id_and_adds_one_key() {
    let message = ComMgt::send(&rej("0000 0300"));
    let (mad, plain) = (message.view(), Printer::new());
    let told = plain.with_upper_protocol(UpperProtocol::from_service_id(ServiceId(0x0106_1144)));
    assert!(!plain.listing(mad).to_string().contains("Nvme"));
    assert!(told.listing(mad).to_string().contains("Invalid queue ID"));
    let added = r#" protocol=NVMe-oF protocol_reason="Invalid queue ID""#;
    assert_eq!(
        told.summary(mad).to_string(),
        format!("{}{added}", mad.summary())
    );

    let [mut without, mut with] = [plain, told].map(|printer| json!(printer.json(mad)));
    let private = with.as_object_mut().unwrap().remove("private_data");
    let expected = json!({
        "protocol": "NVMe-oF", "layout": "NvmeReject", "reject_reason": "Invalid queue ID",
        "fields": [
            {"name": "record_format", "offset": 864, "bits": 16, "value": 0, "text": "0"},
            {"name": "reason", "offset": 880, "bits": 16, "value": 3, "text": "Invalid queue ID"},
        ],
    });
    assert_eq!(private, Some(expected));
    without["summary"] = with["summary"].clone();
    assert_eq!(with, without);
}

/// They are of programs with no private data, whose zeros start as SRP's request does.
#[test]
fn the_kernels_recordings_are_taken_for_no_protocol() {
    let mads = ["cm-rej", "cm-rping", "cm-udp-connect"]
        .map(kernel_mads)
        .concat();
    let mut requests = 0;
    for bytes in &mads {
        let mad = MadView::parse(bytes).unwrap();
        assert!(!mad.summary().to_string().contains("protocol="));
        if let Ok(req) = mad.attribute::<Req>() {
            assert_eq!(req.upper_protocol(), None);
            requests += 1;
        }
    }
    assert!(requests >= 3);
}
