//! The output of real tools, and tshark's view of the frames that the other tests build.

use std::io::Write;
use std::process::{Command, Stdio};

use ib_layout_tests::recordings::{fabric, sa_tables};

use super::reading::*;
use crate::input::Address;
use crate::tests::frames::*;

/// Runs a command, whose words hold no spaces, as a filter.
pub(super) fn through(command: &str, input: &[u8]) -> Vec<u8> {
    let mut words = command.split(' ');
    let mut child = Command::new(words.next().unwrap())
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success(), "{command}");
    output.stdout
}

#[test]
#[ignore = "needs xxd and bsdextrautils"]
fn every_mode_of_xxd_od_and_hexdump_is_read() {
    let commands = [
        "xxd",
        "xxd -a",
        "xxd -u -g1",
        "xxd -g4 -c32",
        "xxd -g0",
        "xxd -d",
        "xxd -e",
        "xxd -p",
        "xxd -i",
        "hexdump",
        "hexdump -C",
        "hexdump -Cv",
        "hexdump -x",
        "od -x",
        "od -tx1",
        "od -tx4",
        "od -tx8",
        "od -Ax -tx1z",
        "od -Ax -tx2z",
        "od -Ad -tx1",
        "od -An -v -tx1",
        "od -An -v -tx2",
    ];
    for command in commands {
        read(through(command, &fabric().concat())).assert(command, &fabric(), &[]);
        let text = Vec::from_iter(sa_tables().iter().flat_map(|table| through(command, table)));
        read(text).assert(command, &sa_tables(), &[]);
    }
}

#[test]
#[ignore = "needs tshark"]
fn what_tshark_writes_is_read() {
    for command in ["tshark -r - -x", "tshark -r - -F pcapng -w -"] {
        read(through(command, &file("fabric.pcap"))).assert(command, &fabric(), &[]);
    }
}

#[test]
#[ignore = "needs tshark"]
fn tshark_sees_the_same_frames_times_and_addresses() {
    let mut frames = of_every_link(&datagram(&fabric_line(231)));
    frames.extend(of_every_link(&transport(0x04, 0x48, &fabric_line(231))));
    // tshark 4.0 cannot read raw InfiniBand.
    frames.retain(|(_, link_type, _)| *link_type != INFINIBAND);
    let command = "tshark -n -r - -Y infiniband.mad -T fields -e frame.number -e frame.time_epoch \
        -e infiniband.lrh.slid -e infiniband.lrh.dlid -e infiniband.grh.sgid -e infiniband.grh.dgid \
        -e ip.src -e ip.dst -e ipv6.src -e ipv6.dst";
    let erf = LITTLE.pcap(ERF, std::slice::from_ref(&frames[0].2));
    for capture in [BIG.pcapng(&frames), erf, file("fabric.pcap")] {
        let theirs = String::from_utf8(through(command, &capture)).unwrap();
        let ours = read(&capture);
        assert_eq!(theirs.lines().count(), ours.places.len());
        for (index, line) in theirs.lines().enumerate() {
            let fields = Vec::from_iter(line.split_whitespace());
            let (source, destination) = ours.routes[index].unwrap();
            let route = [source, destination].map(|address| match address {
                Address::Lid(lid) => lid.to_string(),
                Address::Gid(gid) => gid.to_string(),
                Address::Ip(ip) => ip.to_string(),
            });
            assert_eq!(
                ours.places[index].to_string(),
                format!("frame {}", fields[0])
            );
            assert_eq!(
                ours.times[index],
                fields[1].replace('.', "").parse().ok(),
                "{line}"
            );
            assert_eq!(route, fields[fields.len() - 2..], "{line}");
        }
    }
}
