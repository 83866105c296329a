//! RoCE through mirrors and overlays, and the notes about what cannot be opened.

use std::net::IpAddr;

use super::mutations::mutate;
use super::reading::*;
use super::tools::through;
use crate::input::{Address, Options, Position};
use crate::tests::frames::*;

const UDP: u8 = 17;
const GRE: u8 = 47;
const ERSPAN_2: &str = "100088be 00000007 1064e001 00000005";
const TRUNCATED_ERSPAN_2: &str = "100088be 00000007 10000401 00000005";
const VXLAN: &str = "08000000 00002a00";

fn mad() -> Vec<u8> {
    fabric_line(231)
}

fn roce() -> Vec<u8> {
    ethernet(0x0800, &ipv4(&udp(4791, &datagram(&mad()))))
}

fn after(header: &str, payload: &[u8]) -> Vec<u8> {
    [&hex::decode(header.replace(' ', "")).unwrap(), payload].concat()
}

/// A frame between other addresses than the inner packet's.
fn over_ipv4(protocol: u8, payload: &[u8]) -> Vec<u8> {
    let len = 20 + payload.len();
    let header = format!("4500{len:04x} 00010000 40{protocol:02x}0000 c6336401 c6336402");
    ethernet(0x0800, &after(&header, payload))
}

fn over_ipv6_in_vlan(protocol: u8, payload: &[u8]) -> Vec<u8> {
    let len = payload.len();
    let header = format!(
        "006486dd 60000000 {len:04x}{protocol:02x}40 fd{:030x} fd{:030x}",
        1, 2
    );
    ethernet(0x8100, &after(&header, payload))
}

fn in_gre(header: &str, payload: &[u8]) -> Vec<u8> {
    over_ipv4(GRE, &after(header, payload))
}

fn nested(depth: usize) -> Vec<u8> {
    (0..depth).fold(roce(), |frame, _| in_gre(ERSPAN_2, &frame))
}

fn fragment(protocol: u8, flags_and_offset: u16, payload: &[u8]) -> Vec<u8> {
    let mut frame = over_ipv4(protocol, payload);
    frame[20..22].copy_from_slice(&flags_and_offset.to_be_bytes());
    frame
}

/// An Ethernet frame in every tunnel, each with its name.
fn in_every_tunnel(frame: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let (ether_type, packet) = (hex::encode(&frame[12..14]), &frame[14..]);
    let gre = |name, header: &str, payload| (name, GRE, after(header, payload));
    let in_udp = |name, port, header| (name, UDP, udp(port, &after(header, frame)));
    let mut tunnels = vec![
        gre("GRE", &format!("0000{ether_type}"), packet),
        gre("bridged", "00006558", frame),
        gre("checksum", "80006558 abcd0000", frame),
        gre("key", "20006558 00002a00", frame),
        gre("all options", "b0006558 abcd0000 00002a00 00000007", frame),
        gre("ERSPAN I", "000088be", frame),
        gre("ERSPAN II", ERSPAN_2, frame),
        gre(
            "ERSPAN III",
            "100022eb 00000007 20640001 12345678 ffff83fe",
            frame,
        ),
        gre(
            "subheader",
            "000022eb 20640001 12345678 00000001 0c000001 00000002",
            frame,
        ),
        gre("Mellanox", &format!("00008949 {}", "00".repeat(22)), frame),
        in_udp("VXLAN", 4789, VXLAN),
        in_udp("Linux's VXLAN", 8472, VXLAN),
        in_udp("GRE in UDP", 4754, "00006558"),
        in_udp("Geneve", 6081, "02006558 00002a00 ffff0101 00000000"),
        ("Ethernet in IP", 143, frame.to_vec()),
    ];
    if let Some(protocol) = [("0800", 4), ("86dd", 41)]
        .iter()
        .find(|ip| ip.0 == ether_type)
    {
        tunnels.push(("IP in IP", protocol.1, packet.to_vec()));
        tunnels.push(gre(
            "ERSPAN III of IP",
            "000022eb 20000001 12345678 00000800",
            packet,
        ));
    }
    let over_both = |(name, protocol, bytes): (_, _, Vec<u8>)| {
        [over_ipv4, over_ipv6_in_vlan].map(|over| (name, over(protocol, &bytes)))
    };
    tunnels.into_iter().flat_map(over_both).collect()
}

/// Every form of RoCE in every tunnel: the name of each, and the frame.
fn every_pair() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    let mut links = of_every_link(&datagram(&mad()));
    links.retain(|(_, link_type, _)| *link_type == ETHERNET);
    let wrap = |(link, _, frame): (_, _, Vec<u8>)| {
        in_every_tunnel(&frame)
            .into_iter()
            .map(move |(tunnel, frame)| (link, tunnel, frame))
    };
    links.into_iter().flat_map(wrap).collect()
}

fn capture(frames: &[Vec<u8>]) -> Found {
    read(LITTLE.pcap(ETHERNET, frames))
}

fn note(frame: usize, what: &str, count: usize) -> String {
    format!("frame {frame}: note: skipped {what}, which may hold MADs ({count} in all)")
}

#[test]
fn a_mirrored_request_and_rejection_are_read() {
    for (name, attributes) in [("erspan2", &[0x10][..]), ("mixed-erspan", &[0x10, 0x12])] {
        let found = read(file(&format!("faults/{name}.pcap")));
        assert_eq!(
            Vec::from_iter(found.messages.iter().map(|mad| mad[17])),
            attributes
        );
        assert_eq!(found.routes, vec![Some(route("IPv4")); attributes.len()]);
        assert!(
            found.errors.is_empty() && found.notes.is_empty(),
            "{found:?}"
        );
    }
}

#[test]
fn every_tunnel_gives_the_mad_and_the_inner_addresses() {
    for (link, tunnel, frame) in every_pair() {
        let (name, found) = (format!("{link} in {tunnel}"), capture(&[frame]));
        found.assert(&name, &[mad()], &[]);
        assert_eq!(found.routes, [Some(route(link))], "{name}");
        assert_eq!(found.notes, [""; 0], "{name}");
    }
}

#[test]
fn a_pasted_frame_is_read_through_its_tunnel() {
    read(tshark(&nested(1))).assert("tshark -x", &[mad()], &[]);
}

#[test]
fn a_pasted_frame_that_cannot_be_opened_gets_a_note() {
    let found = read(tshark(&over_ipv4(50, &roce())));
    let note = "line 1: note: skipped frames with ESP, which may hold MADs (1 in all)";
    assert_eq!(found.notes, [note]);
}

#[test]
fn tunnels_nest_to_the_limit() {
    let found = capture(&[nested(8), nested(9)]);
    found.assert("nested", &[mad()], &[]);
    assert_eq!(found.notes, [note(2, "frames in more than 8 tunnels", 1)]);
}

#[test]
fn each_kind_that_cannot_be_opened_gets_one_note() {
    let (frame, tags) = (roce(), "00018100 00018100 00018100 00010800");
    let closed = [
        ("ESP", over_ipv4(50, &frame)),
        ("MPLS", ethernet(0x8847, &frame)),
        ("MACsec", ethernet(0x88e5, &after("0c00 00000001", &frame))),
        ("VXLAN-GPE", over_ipv4(UDP, &udp(4790, &frame))),
        (
            "more than three VLAN tags",
            ethernet(0x8100, &after(tags, &frame[14..])),
        ),
        ("GRE of a version other than 0", in_gre("0001880b", &frame)),
        ("GRE with source routing", in_gre("40006558", &frame)),
        (
            "Geneve of a version other than 0",
            over_ipv4(UDP, &udp(6081, &after("40006558 00000000", &frame))),
        ),
        (
            "ERSPAN of an unknown version",
            in_gre("000022eb 30000000", &frame),
        ),
        (
            "ERSPAN of an unknown frame type",
            in_gre("000022eb 20000000 00000000 00000400", &frame),
        ),
        (
            "a Mellanox mirror of unknown content",
            in_gre("00008949", &[0; 300]),
        ),
    ];
    let (mut frames, mut notes) = (vec![("", ETHERNET, roce())], Vec::new());
    for (name, frame) in closed {
        notes.push(note(frames.len() + 1, &format!("frames with {name}"), 3));
        frames.extend(vec![(name, ETHERNET, frame); 3]);
    }
    notes.push(note(
        frames.len() + 1,
        "GRE or Geneve with an unknown protocol, here 0x1234",
        2,
    ));
    frames.extend(["00001234", "00004321"].map(|gre| ("", ETHERNET, in_gre(gre, &frame))));
    let found = read(LITTLE.pcapng(&frames));
    found.assert("closed", &[mad()], &[]);
    assert_eq!(found.notes, notes);
}

#[test]
fn fragments_are_noted_unless_they_show_other_traffic() {
    let to = |port| udp(port, &[0; 64]);
    let in_ipv6 =
        |offset, port| over_ipv6_in_vlan(44, &after(&format!("1100{offset} 00000001"), &to(port)));
    let found = capture(&[
        roce(),
        fragment(6, 0x2000, &[0; 64]),
        fragment(UDP, 0x2000, &to(53)),
        in_ipv6("0001", 53),
        fragment(UDP, 0x2000, &to(4791)),
        fragment(UDP, 0x2000, &to(4789)),
        fragment(UDP, 0x0010, &to(53)),
        fragment(GRE, 0x2000, &after(ERSPAN_2, &roce())),
        in_ipv6("0001", 4791),
        in_ipv6("0080", 53),
    ]);
    found.assert("fragments", &[mad()], &[]);
    assert_eq!(found.notes, [note(5, "IP fragments", 6)]);
}

#[test]
fn ordinary_traffic_gets_no_note_in_a_tunnel_or_outside() {
    let others = [
        over_ipv4(6, &[0x50; 40]),
        over_ipv4(6, &[0x50; 3]),
        over_ipv4(1, &[8; 16]),
        over_ipv4(UDP, &udp(53, &[0; 40])),
        over_ipv4(UDP, &udp(4791, &transport(0x04, 0x48, &mad()))),
        ethernet(0x0806, &after("0001 0800 0604 0001", &[0; 20])),
        in_gre("00000000", &[]),
    ];
    for other in others {
        let mut frames =
            Vec::from_iter(in_every_tunnel(&other).into_iter().map(|(_, frame)| frame));
        frames.extend([other, roce()]);
        let found = capture(&frames);
        found.assert("ordinary", &[mad()], &[]);
        assert_eq!(found.notes, [""; 0]);
    }
}

#[test]
fn a_mirrors_truncation_is_noted_if_it_may_have_cost_a_mad() {
    let tcp = over_ipv4(6, &[0x50; 200]);
    let inner = [&roce()[..], &tcp[..128], &roce()[..128], &roce()[..40]];
    let frames = inner.map(|frame| in_gre(TRUNCATED_ERSPAN_2, frame));
    let found = capture(&frames);
    found.assert("truncated", &[mad()], &[]);
    assert_eq!(
        found.notes,
        [note(3, "frames that the mirror truncated", 2)]
    );

    let options = Options {
        keep_damaged: true,
        ..Options::default()
    };
    let found = read_with(&LITTLE.pcap(ETHERNET, &frames[2..3])[..], options);
    found.assert(
        "--damaged",
        &[mad()[..66].to_vec()],
        &["frame 1: the MAD is cut short"],
    );
}

#[test]
fn a_tunnel_cut_anywhere_is_never_silent() {
    for (name, frame) in in_every_tunnel(&roce()) {
        for len in 0..frame.len() - 4 {
            let found = capture(&[frame[..len].to_vec(), roce()]);
            assert_eq!(found.places, [Position::Frame(2)], "{name} cut to {len}");
            assert_eq!(
                found.errors.len() + found.notes.len(),
                1,
                "{name} cut to {len}"
            );
        }
    }
}

#[test]
fn a_mutated_tunnel_costs_only_its_frame() {
    let mut seeds = Vec::from_iter(every_pair().into_iter().map(|(.., frame)| frame));
    seeds.push(nested(8));
    let mut random = fastrand::Rng::with_seed(17);
    for round in 0..10_000 {
        let mut headers = seeds[round % seeds.len()].clone();
        let rest = headers.split_off(headers.len() - 256);
        for _ in 0..random.u8(1..4) {
            mutate(&mut headers, &mut random);
        }
        let found = capture(&[[headers, rest].concat(), nested(1)]);
        assert_eq!(
            found.places.last(),
            Some(&Position::Frame(2)),
            "round {round}"
        );
        assert_eq!(found.messages.last(), Some(&mad()), "round {round}");
        assert!(found.errors.len() + found.notes.len() <= 1, "round {round}");
    }
}

#[test]
#[ignore = "needs tshark"]
fn tshark_finds_the_same_mads_in_tunnels() {
    let mut pairs = every_pair();
    // tshark 4.0 does not open these.
    pairs.retain(|(link, tunnel, _)| match *tunnel {
        "Mellanox" | "ERSPAN III of IP" => false,
        "GRE" => !link.contains("VLAN") && !link.starts_with("GID"),
        _ => true,
    });
    let frames = Vec::from_iter(pairs.iter().map(|(.., frame)| frame.clone()));
    let command = "tshark -n -r - -d udp.port==8472,vxlan -T fields -E occurrence=l \
        -e infiniband.mad.transactionid -e infiniband.grh.sgid -e infiniband.grh.dgid \
        -e ip.src -e ip.dst -e ipv6.src -e ipv6.dst";
    let theirs = String::from_utf8(through(command, &LITTLE.pcap(ETHERNET, &frames))).unwrap();
    let ours = capture(&frames);
    assert_eq!(
        [theirs.lines().count(), ours.messages.len()],
        [pairs.len(); 2]
    );
    for (index, line) in theirs.lines().enumerate() {
        let (link, tunnel, _) = pairs[index];
        let fields = Vec::from_iter(line.split('\t'));
        let id = format!("0x{}", hex::encode(&ours.messages[index][8..16]));
        assert_eq!(fields[0], id, "{link} in {tunnel}");
        let (at, route) = match ours.routes[index].unwrap() {
            (Address::Gid(from), Address::Gid(to)) => (1, [from, to].map(|gid| gid.to_string())),
            (Address::Ip(from), Address::Ip(to)) => {
                let at = if matches!(from, IpAddr::V4(_)) { 3 } else { 5 };
                (at, [from, to].map(|ip| ip.to_string()))
            }
            other => panic!("{other:?}"),
        };
        assert_eq!(fields[at..at + 2], route, "{link} in {tunnel}");
    }
}
