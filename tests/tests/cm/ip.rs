//! Expected bytes are laid out by hand, as `struct cma_hdr` of Linux's `cma.c` has them.

use ib_layout::IbLayout;
use ib_mad_types::ServiceId;
use ib_mad_types::cm::{IpCmError, IpEndpoints, PortSpace, Req, ReqWire, SidrReq, SidrReqWire};

use crate::bytes;

const V4_HEADER: &str =
    "00 40 c350 000000000000000000000000 c0000201 000000000000000000000000 c0000207";
const V6_HEADER: &str =
    "00 60 c350 20010db8000000000000000000000001 20010db8000000000000000000000007";

fn ends(port_space: PortSpace, source: &str, destination: &str) -> IpEndpoints {
    IpEndpoints {
        port_space,
        source: source.parse().unwrap(),
        destination: destination.parse().unwrap(),
    }
}

fn v4() -> IpEndpoints {
    ends(PortSpace::TCP, "192.0.2.1:50000", "192.0.2.7:4420")
}

fn request(service_id: &str, header: &str) -> ReqWire {
    let mut req = ReqWire::default();
    req.0[8..16].copy_from_slice(&bytes(service_id));
    req.0[140..176].copy_from_slice(&bytes(header));
    req
}

#[test]
fn a_request_carries_either_family() {
    let v6 = ends(PortSpace::IB, "[2001:db8::1]:50000", "[2001:db8::7]:4420");
    for (ends, expected) in [
        (v4(), request("0000000001061144", V4_HEADER)),
        (v6, request("00000000013f1144", V6_HEADER)),
    ] {
        let mut req = ReqWire::default();
        req.set_ip_endpoints(ends).unwrap();
        assert_eq!(req, expected);
        assert_eq!(expected.ip_endpoints(), Ok(ends));
    }
}

#[test]
fn a_sidr_request_carries_them_earlier() {
    let ends = IpEndpoints {
        port_space: PortSpace::UDP,
        ..v4()
    };
    let mut expected = bytes(&format!("0000000000000000 0000000001111144 {V4_HEADER}"));
    expected.resize(SidrReq::SIZE, 0);

    let mut req = SidrReqWire::default();
    req.set_ip_endpoints(ends).unwrap();
    assert_eq!(req.0[..], expected);
    assert_eq!(req.ip_endpoints(), Ok(ends));
}

#[test]
fn setting_addresses_clears_old_ones_and_keeps_the_consumers_bytes() {
    let mut req = ReqWire([0xff; Req::SIZE]);
    req.set_ip_endpoints(v4()).unwrap();
    assert_eq!(req.0[140..176], bytes(&V4_HEADER.replacen("40", "4f", 1)));
    assert_eq!(req.0[176..], [0xff; 56]);
    assert_eq!(req.ip_cm().consumer_private_data(), &[0xff; 56]);
}

#[test]
fn the_unused_part_of_an_ipv4_address_is_ignored() {
    let mut req = request("0000000001061144", V4_HEADER);
    req.0[154..156].fill(0xff);
    assert_eq!(req.ip_endpoints(), Ok(v4()));
}

#[test]
fn service_ids_are_ports_only_in_the_rdma_cms_ranges() {
    for (id, space, port) in [
        (0x0002_0001, PortSpace::IPOIB, 1),
        (0x0100_0000, PortSpace(0x0100), 0),
        (0x0106_0cbc, PortSpace::TCP, 3260),
        (0x01ff_ffff, PortSpace(0x01ff), 65535),
    ] {
        assert_eq!(ServiceId(id).to_port(), Some((space, port)));
        assert_eq!(ServiceId::from_port(space, port), ServiceId(id));
    }
    // The last is of the kind that IPoIB's connected mode listens on.
    for id in [
        0,
        0x0001_ffff,
        0x0003_0000,
        0x00ff_ffff,
        0x0200_0000,
        0x1_0106_1144,
        0x1000_0000_0000_0123,
    ] {
        assert_eq!(ServiceId(id).to_port(), None, "{id:#x}");
    }
}

#[test]
fn what_cannot_be_read_says_why() {
    let header = |start: &str| format!("{start}{}", &V4_HEADER[start.len()..]);
    for (req, message) in [
        (
            request("1000000000000123", V4_HEADER),
            "service id 0x1000000000000123 does not name an IP port",
        ),
        (
            request("0000000001061144", &header("12")),
            "the IP private data has version 1.2, not 0.0",
        ),
        (
            request("0000000001061144", &header("00 50")),
            "the private data has IP version 5, not 4 or 6",
        ),
    ] {
        assert_eq!(req.ip_endpoints().unwrap_err().to_string(), message);
    }
}

#[test]
fn what_cannot_be_written_changes_nothing() {
    for (ends, error) in [
        (
            ends(PortSpace::TCP, "192.0.2.1:1", "[2001:db8::7]:2"),
            IpCmError::MixedIpVersions,
        ),
        (
            ends(PortSpace(7), "192.0.2.1:1", "192.0.2.7:2"),
            IpCmError::NotAnIpService(ServiceId(0x0007_0002)),
        ),
    ] {
        let mut req = ReqWire::default();
        assert_eq!(req.set_ip_endpoints(ends), Err(error));
        assert_eq!(req, ReqWire::default());
    }
}
