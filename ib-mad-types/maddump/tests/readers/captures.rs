//! pcap and pcapng files of every link.

use ib_layout_tests::recordings::fabric;

use super::reading::*;
use crate::input::{Options, Position};
use crate::tests::frames::*;

fn mad() -> Vec<u8> {
    fabric_line(231)
}

fn frame() -> Vec<u8> {
    infiniband(&datagram(&mad()))
}

#[test]
fn the_recorded_capture_holds_the_recorded_mads() {
    let found = read(file("fabric.pcap"));
    found.assert("fabric.pcap", &fabric(), &[]);
    assert_eq!(found.places, Vec::from_iter((1..=474).map(Position::Frame)));
}

#[test]
fn every_link_gives_the_mad_and_its_addresses() {
    let all = of_every_link(&datagram(&mad()));
    for writer in [LITTLE, BIG] {
        for (name, link_type, frame) in &all {
            let found = read(writer.pcap(*link_type, std::slice::from_ref(frame)));
            found.assert(name, &[mad()], &[]);
            assert_eq!(found.routes, [Some(route(name))], "{name}");
        }
        let file = writer.pcapng(&all);
        read(&file).assert("pcapng", &vec![mad(); all.len()], &[]);
        assert_eq!(read_with(Trickle(&file), Options::default()), read(&file));
    }
}

#[test]
fn other_traffic_is_never_a_mad() {
    let with_deth = [&[0x80, 1, 0, 0, 0, 0, 0, 1], &mad()[..]].concat();
    let packets = [
        datagram_to(0x48, &mad()),
        transport(0x04, 1, &with_deth),
        transport(0x0a, 0, &with_deth),
        transport(0x81, 1, &[0; 16]),
    ];
    for packet in packets {
        let all = of_every_link(&packet);
        let error = format!("no MAD found in {} frames", all.len());
        read(LITTLE.pcapng(&all)).assert("other transport", &[], &[&error]);
    }
    let others = [
        (
            "another port",
            ETHERNET,
            ethernet(0x0800, &ipv4(&udp(4790, &datagram(&mad())))),
        ),
        ("raw", INFINIBAND, with_lrh(0, 3, 7, &datagram(&mad()))),
        ("flow control", ERF, erf(25, &[], &[0; 6])),
        ("a MAD", INFINIBAND, frame()),
    ];
    let found = read(LITTLE.pcapng(&others));
    found.assert("other protocols", &[mad()], &[]);
    assert_eq!(found.places, [Position::Frame(4)]);
}

#[test]
fn an_erf_timestamp_is_little_endian_fixed_point() {
    let record = erf(21, &[], &frame());
    assert_eq!(hex::encode(&record[..8]), "0000008001000000");
    assert_eq!(
        read(LITTLE.pcap(ERF, &[record])).times,
        [Some(1_500_000_000)]
    );
}

#[test]
fn times_follow_the_files_resolution() {
    for writer in [LITTLE, BIG] {
        for (magic, nanos) in [(0xa1b2_c3d4, 250_000), (0xa1b2_3c4d, 250)] {
            let found = read(writer.pcap_with_magic(magic, INFINIBAND, &[frame()]));
            assert_eq!(found.times, [Some(1_700_000_000_000_000_000 + nanos)]);
        }
        for (resolution, offset, nanos) in [
            (3, 0, Some(1_536_000_000)),
            (6, 100, Some(100_001_536_000)),
            (0x80 | 10, 0, Some(1_500_000_000)),
            (0x7f, 0, None),
        ] {
            let interface = writer.interface(INFINIBAND, resolution, offset);
            let file = [
                writer.section(),
                interface,
                writer.packet(0, 1536, &frame()),
            ]
            .concat();
            assert_eq!(read(file).times, [nanos]);
        }
    }
}

#[test]
fn sections_may_differ_in_byte_order_and_hold_any_block() {
    let all = of_every_link(&datagram(&mad()));
    let simple = [BIG.numbers(&[(frame().len() as u64, 4)]), frame()].concat();
    let file = [
        LITTLE.pcapng(&all[7..8]),
        BIG.pcapng(&all[..1]),
        BIG.block(0x7777, b"unknown"),
        BIG.block(3, &simple),
    ];
    let found = read(file.concat());
    found.assert("sections", &vec![mad(); 3], &[]);
    assert_eq!(
        (found.places[2], found.times[2]),
        (Position::Frame(3), None)
    );
}

#[test]
fn pcap_files_may_follow_each_other() {
    let (_, link_type, roce) = of_every_link(&datagram(&mad())).pop().unwrap();
    let found = read(
        [
            LITTLE.pcap(INFINIBAND, &[frame()]),
            BIG.pcap(link_type, &[roce]),
        ]
        .concat(),
    );
    found.assert("two files", &[mad(), mad()], &[]);
    assert_eq!(found.places, [Position::Frame(1), Position::Frame(2)]);
}

#[test]
fn a_frame_cut_anywhere_is_reported() {
    for (name, link_type, frame) in of_every_link(&datagram(&mad())) {
        let mad_end = frame.windows(256).position(|bytes| bytes == mad()).unwrap() + 256;
        for len in 0..mad_end {
            let frames = [frame.clone(), frame[..len].to_vec(), frame.clone()];
            let found = read(LITTLE.pcap(link_type, &frames));
            found.assert(
                &format!("{name} cut to {len}"),
                &[mad(), mad()],
                &["frame 2: "],
            );
        }
    }
}

#[test]
fn a_payload_that_is_not_a_mad_is_reported() {
    let mut omni_path = mad();
    omni_path[0] = 0x80;
    for (payload, error) in [
        (
            mad()[..252].to_vec(),
            "frame 1: the MAD is cut short: it has 252 of",
        ),
        (
            [mad(), vec![0; 4]].concat(),
            "frame 1: the MAD is too long: it has 260",
        ),
        (omni_path, "frame 1: the MAD has base version 0x80"),
    ] {
        for (name, link_type, frame) in of_every_link(&datagram(&payload)) {
            let found = read(LITTLE.pcap(link_type, &[frame]));
            assert!(
                found.messages.is_empty() && found.errors[0].starts_with(error),
                "{name}: {found:?}"
            );
        }
    }
}

#[test]
fn a_file_cut_anywhere_keeps_the_frames_before() {
    let pcap = LITTLE.pcap(INFINIBAND, &[frame(), frame()]);
    let packet = LITTLE.packet(0, 0, &frame());
    let pcapng = [LITTLE.pcapng(&[("", INFINIBAND, frame())]), packet.clone()].concat();
    for (file, last) in [(pcap, 16 + frame().len()), (pcapng, packet.len())] {
        for lost in 1..last {
            let found = read(&file[..file.len() - lost]);
            found.assert("cut", &[mad()], &["frame 2: the capture is cut short"]);
        }
    }
}

#[test]
fn a_damaged_block_costs_only_itself() {
    let good = LITTLE.packet(0, 0, &frame());
    let mut overlong = good.clone();
    overlong[21] = 0x7f;
    let file = [
        LITTLE.section(),
        LITTLE.interface(INFINIBAND, 6, 0),
        LITTLE.interface(105, 6, 0),
        overlong,
        LITTLE.packet(9, 0, &frame()),
        LITTLE.packet(1, 0, &frame()),
        LITTLE.packet(1, 0, &frame()),
        good,
    ];
    let errors = [
        "frame 1: skipped a pcapng block",
        "frame 2: the capture does not describe interface 9",
        "frame 3: skipping frames of link type 105",
    ];
    let found = read(file.concat());
    found.assert("blocks", &[mad()], &errors);
    assert_eq!(found.places, [Position::Frame(5)]);
}

#[test]
fn an_absurd_length_is_refused_without_reading_it() {
    let record = LITTLE.numbers(&[(0, 8), (0xffff_fff0, 4), (0xffff_fff0, 4)]);
    let block = LITTLE.numbers(&[(6, 4), (0xffff_fff0, 4), (0, 4)]);
    for file in [
        [LITTLE.pcap(INFINIBAND, &[frame()]), record],
        [LITTLE.pcapng(&[("", INFINIBAND, frame())]), block],
    ] {
        let error = "frame 2: a length of 4294967280 bytes is over the limit of 1 MiB";
        read(file.concat()).assert("length", &[mad()], &[error]);
    }
}

#[test]
fn a_captured_length_that_swallows_frames_is_reported() {
    let mut pcap = file("fabric.pcap");
    pcap[32..36].copy_from_slice(&32506_u32.to_le_bytes());
    let expected = [&fabric()[..1], &fabric()[101..]].concat();
    read(pcap).assert("pcap", &expected, &["frame 1: 32506 bytes are captured"]);

    let mut block = LITTLE.packet(0, 0, &frame().repeat(2));
    block[24..28].copy_from_slice(&(frame().len() as u32).to_le_bytes());
    let pcapng = [LITTLE.section(), LITTLE.interface(INFINIBAND, 6, 0), block];
    read(pcapng.concat()).assert("pcapng", &[mad()], &["frame 1: 580 bytes are captured"]);
}

#[test]
fn a_tail_of_zeros_is_reported_once() {
    let file = [LITTLE.pcap(INFINIBAND, &[frame()]), vec![0; 4099]].concat();
    read(file).assert("zeros", &[mad()], &["frame 2: skipped zeros"]);
}
