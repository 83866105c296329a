//! Builds frames and capture files byte by byte, with none of the code under test.

use std::net::{Ipv4Addr, Ipv6Addr};

pub(crate) const ETHERNET: u16 = 1;
pub(crate) const ERF: u16 = 197;
pub(crate) const INFINIBAND: u16 = 247;

pub(crate) const IPV4: [Ipv4Addr; 2] = [Ipv4Addr::new(192, 0, 2, 1), Ipv4Addr::new(192, 0, 2, 2)];
pub(crate) const IPV6: [Ipv6Addr; 2] = [
    Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1),
    Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 2),
];

fn be16(number: usize) -> [u8; 2] {
    u16::try_from(number).unwrap().to_be_bytes()
}

/// A BTH, the payload and room for the invariant CRC.
pub(crate) fn transport(opcode: u8, queue_pair: u8, payload: &[u8]) -> Vec<u8> {
    let bth = [opcode, 0, 0xff, 0xff, 0, 0, 0, queue_pair, 0, 0, 0, 9];
    [&bth, payload, &[0xcc; 4]].concat()
}

pub(crate) fn datagram_to(queue_pair: u8, mad: &[u8]) -> Vec<u8> {
    transport(
        0x64,
        queue_pair,
        &[&[0x80, 1, 0, 0, 0, 0, 0, 1], mad].concat(),
    )
}

pub(crate) fn datagram(mad: &[u8]) -> Vec<u8> {
    datagram_to(1, mad)
}

pub(crate) fn with_lrh(next_header: u8, source: u8, destination: u8, packet: &[u8]) -> Vec<u8> {
    let words = be16((8 + packet.len()) / 4);
    [
        &[0, next_header, 0, destination][..],
        &words,
        &[0, source],
        packet,
        &[0xcc; 2],
    ]
    .concat()
}

/// From LID 3 to LID 7.
pub(crate) fn infiniband(packet: &[u8]) -> Vec<u8> {
    with_lrh(2, 3, 7, packet)
}

/// An IPv6 header, or a GRH.
fn ipv6(next_header: u8, payload: &[u8]) -> Vec<u8> {
    let (len, [source, destination]) = (be16(payload.len()), IPV6.map(|ip| ip.octets()));
    [
        &[0x60, 0, 0, 0][..],
        &len,
        &[next_header, 64],
        &source,
        &destination,
        payload,
    ]
    .concat()
}

pub(crate) fn ipv4(datagram: &[u8]) -> Vec<u8> {
    let (len, [source, destination]) = (be16(20 + datagram.len()), IPV4.map(|ip| ip.octets()));
    let middle = [0, 1, 0x40, 0, 64, 17, 0, 0];
    [
        &[0x45, 0][..],
        &len,
        &middle,
        &source,
        &destination,
        datagram,
    ]
    .concat()
}

pub(crate) fn udp(port: usize, payload: &[u8]) -> Vec<u8> {
    [
        &[0xc0, 0][..],
        &be16(port),
        &be16(8 + payload.len()),
        &[0, 0],
        payload,
    ]
    .concat()
}

pub(crate) fn ethernet(ether_type: usize, payload: &[u8]) -> Vec<u8> {
    [
        &[2, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 1][..],
        &be16(ether_type),
        payload,
    ]
    .concat()
}

fn vlan(ether_type: usize, payload: &[u8]) -> Vec<u8> {
    [&[0x60, 100][..], &be16(ether_type), payload].concat()
}

/// A record whose time is 1.5 s.
pub(crate) fn erf(record_type: u8, extensions: &[u8], frame: &[u8]) -> Vec<u8> {
    let timestamp = [0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00];
    let (record_len, wire_len) = (be16(16 + extensions.len() + frame.len()), be16(frame.len()));
    [
        &timestamp[..],
        &[record_type, 4],
        &record_len,
        &[0, 0],
        &wire_len,
        extensions,
        frame,
    ]
    .concat()
}

/// The packet in every wrapping, each with its name and link type.
pub(crate) fn of_every_link(packet: &[u8]) -> Vec<(&'static str, u16, Vec<u8>)> {
    let (v4, v6) = (ipv4(&udp(4791, packet)), ipv6(17, &udp(4791, packet)));
    let grh = ipv6(0x1b, packet);
    let cooked = [0, 0, 3, 4, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0x08, 0];
    let cooked2 = [
        0x86, 0xdd, 0, 0, 0, 0, 0, 2, 0, 1, 0, 6, 2, 0, 0, 0, 0, 1, 0, 0,
    ];
    let extensions = [[0x81, 0, 0, 0, 0, 0, 0, 0], [0x01, 0, 0, 0, 0, 0, 0, 0]].concat();
    vec![
        ("LID", INFINIBAND, infiniband(packet)),
        ("GID after an LRH", INFINIBAND, with_lrh(3, 3, 7, &grh)),
        ("LID in ERF", ERF, erf(21, &[], &infiniband(packet))),
        (
            "GID in extended ERF",
            ERF,
            erf(0x80 | 21, &extensions, &with_lrh(3, 3, 7, &grh)),
        ),
        ("IPv4 in ERF", ERF, erf(2, &[0, 0], &ethernet(0x0800, &v4))),
        ("GID in RoCE v1", ETHERNET, ethernet(0x8915, &grh)),
        (
            "GID in a VLAN",
            ETHERNET,
            ethernet(0x8100, &vlan(0x8915, &grh)),
        ),
        ("IPv4", ETHERNET, ethernet(0x0800, &v4)),
        (
            "IPv4 with a frame check sequence",
            ETHERNET,
            [&ethernet(0x0800, &v4)[..], &[9; 4]].concat(),
        ),
        ("IPv6", ETHERNET, ethernet(0x86dd, &v6)),
        (
            "IPv6 in two VLANs",
            ETHERNET,
            ethernet(0x88a8, &vlan(0x8100, &vlan(0x86dd, &v6))),
        ),
        ("IPv4 cooked", 113, [&cooked[..], &v4].concat()),
        ("IPv6 cooked again", 276, [&cooked2[..], &v6].concat()),
        ("IPv4 raw", 101, v4),
    ]
}

/// Writes capture files in one byte order.
#[derive(Clone, Copy)]
pub(crate) struct Writer {
    pub(crate) big_endian: bool,
}

pub(crate) const LITTLE: Writer = Writer { big_endian: false };
pub(crate) const BIG: Writer = Writer { big_endian: true };

impl Writer {
    /// Each number comes with its width in bytes.
    pub(crate) fn numbers(self, numbers: &[(u64, usize)]) -> Vec<u8> {
        let write = |&(number, width): &(u64, usize)| match self.big_endian {
            true => number.to_be_bytes()[8 - width..].to_vec(),
            false => number.to_le_bytes()[..width].to_vec(),
        };
        numbers.iter().flat_map(write).collect()
    }

    /// Every frame's time is 1,700,000,000 s and 250 ticks.
    pub(crate) fn pcap_with_magic(self, magic: u64, link_type: u16, frames: &[Vec<u8>]) -> Vec<u8> {
        let mut file = self.numbers(&[
            (magic, 4),
            (2, 2),
            (4, 2),
            (0, 8),
            (65535, 4),
            (link_type.into(), 4),
        ]);
        for frame in frames {
            let len = frame.len() as u64;
            file.extend(self.numbers(&[(1_700_000_000, 4), (250, 4), (len, 4), (len, 4)]));
            file.extend(frame);
        }
        file
    }

    pub(crate) fn pcap(self, link_type: u16, frames: &[Vec<u8>]) -> Vec<u8> {
        self.pcap_with_magic(0xa1b2_c3d4, link_type, frames)
    }

    pub(crate) fn block(self, block_type: u64, body: &[u8]) -> Vec<u8> {
        let mut body = body.to_vec();
        body.resize(body.len().next_multiple_of(4), 0);
        let len = self.numbers(&[(12 + body.len() as u64, 4)]);
        [self.numbers(&[(block_type, 4)]), len.clone(), body, len].concat()
    }

    pub(crate) fn section(self) -> Vec<u8> {
        self.block(
            0x0a0d_0d0a,
            &self.numbers(&[(0x1a2b_3c4d, 4), (1, 2), (0, 2), (u64::MAX, 8)]),
        )
    }

    pub(crate) fn interface(self, link_type: u16, resolution: u8, offset_seconds: u64) -> Vec<u8> {
        let start = self.numbers(&[(link_type.into(), 2), (0, 2), (65535, 4), (9, 2), (1, 2)]);
        let end = self.numbers(&[(14, 2), (8, 2), (offset_seconds, 8), (0, 4)]);
        self.block(1, &[start, vec![resolution, 0, 0, 0], end].concat())
    }

    pub(crate) fn packet(self, interface: u64, ticks: u64, frame: &[u8]) -> Vec<u8> {
        let len = frame.len() as u64;
        let head = self.numbers(&[
            (interface, 4),
            (ticks >> 32, 4),
            (ticks, 4),
            (len, 4),
            (len, 4),
        ]);
        self.block(6, &[&head, frame].concat())
    }

    /// Each frame is on an interface of its own.
    pub(crate) fn pcapng(self, frames: &[(&str, u16, Vec<u8>)]) -> Vec<u8> {
        let mut file = self.section();
        for (id, (_, link_type, frame)) in (0..).zip(frames) {
            file.extend(self.interface(*link_type, 9, 0));
            file.extend(self.packet(id, 1_700_000_000_123_456_789, frame));
        }
        file
    }
}
