//! Takes the headers off a frame, down to the MAD.

use std::net::IpAddr;

use etherparse::err::Layer;
use etherparse::{EtherType, LaxNetSlice, LaxSlicedPacket, LenSource, TransportSlice};
use ib_mad_types::Qpn;
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::transport::{Bth, Deth, Grh, LinkNextHeader, Lrh, Opcode};

use super::origin::Address;
use super::problem::Problem;

const ROCE_V1: EtherType = EtherType(0x8915);
const ROCE_V2_PORT: u16 = 4791;
const FLOW_CONTROL: EtherType = EtherType(0x8808);
const LLDP: EtherType = EtherType(0x88cc);
const ICRC_LEN: usize = 4;
const VCRC_LEN: usize = 2;

/// What a frame opens with.
#[derive(Clone, Copy)]
pub(super) enum Link {
    InfiniBand,
    Ethernet,
    LinuxCooked,
    LinuxCooked2,
    Ip,
}

/// A packet to queue pair 0 or 1.
pub(super) struct Datagram<'a> {
    pub(super) route: (Address, Address),
    /// As much of the payload as was captured.
    pub(super) payload: &'a [u8],
}

/// `None` is any other traffic.
pub(super) type Carried<'a> = Result<Option<Datagram<'a>>, Problem>;

impl Link {
    pub(super) const ALL: [Self; 5] = [
        Self::InfiniBand,
        Self::Ethernet,
        Self::LinuxCooked,
        Self::LinuxCooked2,
        Self::Ip,
    ];

    pub(super) fn unwrap(self, frame: &[u8]) -> Carried<'_> {
        match self {
            Self::InfiniBand => after_lrh(frame),
            _ => roce(
                &self
                    .slice(frame)
                    .ok_or(Problem::CutHeader("first header"))?,
            ),
        }
    }

    /// Whether the headers make sense and account for all the bytes, for a frame of unknown link.
    pub(super) fn explains(self, frame: &[u8]) -> bool {
        if let Self::InfiniBand = self {
            return Lrh::view(frame).is_ok_and(|lrh| {
                let len = usize::from(lrh.pkt_len()) * 4;
                lrh.l_ver() == 0 && [len, len + VCRC_LEN].contains(&frame.len())
            });
        }
        let Some(packet) = self.slice(frame) else {
            return false;
        };
        if let Some(ip) = packet.ip_payload() {
            // Ethernet pads a short frame, and a capture may keep its checksum.
            let after = frame.as_ptr_range().end.addr() - ip.payload.as_ptr_range().end.addr();
            return !ip.incomplete && ip.len_source != LenSource::Slice && after <= 32;
        }
        packet.ether_payload().is_some_and(|payload| {
            [ROCE_V1, EtherType::ARP, FLOW_CONTROL, LLDP].contains(&payload.ether_type)
        })
    }

    fn slice(self, frame: &[u8]) -> Option<LaxSlicedPacket<'_>> {
        // etherparse lacks the second cooked header, and refuses most devices in the first.
        let cooked = |protocol_at: usize, len: usize| {
            let (header, rest) = frame.split_at_checked(len)?;
            let protocol = u16::from_be_bytes([header[protocol_at], header[protocol_at + 1]]);
            Some(LaxSlicedPacket::from_ether_type(EtherType(protocol), rest))
        };
        match self {
            Self::InfiniBand => None,
            Self::Ethernet => LaxSlicedPacket::from_ethernet(frame).ok(),
            Self::LinuxCooked => cooked(14, 16),
            Self::LinuxCooked2 => cooked(0, 20),
            Self::Ip => LaxSlicedPacket::from_ip(frame).ok(),
        }
    }
}

fn roce<'a>(packet: &LaxSlicedPacket<'a>) -> Carried<'a> {
    let ends: (IpAddr, IpAddr) = match (&packet.net, &packet.stop_err) {
        (_, Some((_, Layer::VlanHeader))) => return Err(Problem::CutHeader("VLAN tag")),
        (_, Some((_, Layer::IpHeader))) => return Err(Problem::CutHeader("IP header")),
        (_, Some((_, Layer::UdpHeader))) => return Err(Problem::CutHeader("UDP header")),
        (Some(LaxNetSlice::Ipv4(ip)), _) => {
            let header = ip.header();
            (header.source().into(), header.destination().into())
        }
        (Some(LaxNetSlice::Ipv6(ip)), _) => {
            let header = ip.header();
            (header.source().into(), header.destination().into())
        }
        _ => {
            return match packet.ether_payload() {
                Some(payload) if payload.ether_type == ROCE_V1 => after_grh(payload.payload),
                _ => Ok(None),
            };
        }
    };
    match &packet.transport {
        Some(TransportSlice::Udp(udp)) if udp.destination_port() == ROCE_V2_PORT => {
            let len = usize::from(udp.length()).saturating_sub(udp.header_len());
            after_bth(
                (Address::Ip(ends.0), Address::Ip(ends.1)),
                udp.payload(),
                len,
            )
        }
        _ => Ok(None),
    }
}

fn after_lrh(packet: &[u8]) -> Carried<'_> {
    let (lrh, rest) = Lrh::view_with_rest(packet).map_err(|_| Problem::CutHeader("LRH"))?;
    match lrh.lnh() {
        LinkNextHeader::IBA_GLOBAL => after_grh(rest),
        LinkNextHeader::IBA_LOCAL => {
            let len = (usize::from(lrh.pkt_len()) * 4).saturating_sub(Lrh::SIZE);
            after_bth(
                (Address::Lid(lrh.slid()), Address::Lid(lrh.dlid())),
                rest,
                len,
            )
        }
        _ => Ok(None),
    }
}

pub(super) fn after_grh(packet: &[u8]) -> Carried<'_> {
    let (grh, rest) = Grh::view_with_rest(packet).map_err(|_| Problem::CutHeader("GRH"))?;
    if grh.nxt_hdr() != Grh::NEXT_HEADER_BTH {
        return Ok(None);
    }
    let route = (Address::Gid(grh.sgid()), Address::Gid(grh.dgid()));
    after_bth(route, rest, grh.pay_len().into())
}

/// `len` is what the headers before say is left, to the end of the invariant CRC.
pub(super) fn after_bth(route: (Address, Address), packet: &[u8], len: usize) -> Carried<'_> {
    if packet
        .first()
        .is_some_and(|&opcode| Opcode(opcode) != Opcode::UD_SEND_ONLY)
    {
        return Ok(None);
    }
    let (bth, rest) = Bth::view_with_rest(packet).map_err(|_| Problem::CutHeader("BTH"))?;
    if ![Qpn::SMI, Qpn::GSI].contains(&bth.dest_qp()) {
        return Ok(None);
    }
    let (_, rest) = Deth::view_with_rest(rest).map_err(|_| Problem::CutHeader("DETH"))?;
    let len = len.saturating_sub(Bth::SIZE + Deth::SIZE + usize::from(bth.pad_cnt()) + ICRC_LEN);
    let payload = &rest[..len.min(rest.len())];
    Ok(Some(Datagram { route, payload }))
}
