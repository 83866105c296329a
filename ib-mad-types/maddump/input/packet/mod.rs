//! Takes the headers off a frame, down to the MAD.

mod tunnel;

use std::net::IpAddr;

use etherparse::err::Layer;
use etherparse::{
    EtherType, IpNumber, Ipv6ExtensionSlice, LaxNetSlice, LaxSlicedPacket, LenSource,
    TransportSlice, UdpHeaderSlice,
};
use ib_mad_types::Qpn;
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::transport::{Bth, Deth, Grh, LinkNextHeader, Lrh, Opcode};

use super::limits;
use super::origin::{Address, Route};
use super::problem::{Problem, Unopened};
use tunnel::Tunnel;

pub(super) const ROCE_V1: EtherType = EtherType(0x8915);
pub(super) const ROCE_V2_PORT: u16 = 4791;
const FLOW_CONTROL: EtherType = EtherType(0x8808);
const LLDP: EtherType = EtherType(0x88cc);
/// What Ethernet carries on a fabric, besides IP.
const BESIDES_IP: [EtherType; 4] = [ROCE_V1, EtherType::ARP, FLOW_CONTROL, LLDP];
pub(super) const ICRC_LEN: usize = 4;
pub(super) const VCRC_LEN: usize = 2;

/// What a frame opens with.
#[derive(Clone, Copy)]
pub(super) enum Link {
    InfiniBand,
    Ethernet,
    LinuxCooked,
    LinuxCooked2,
    Ip,
    /// What follows this type in an Ethernet frame.
    EtherPayload(EtherType),
}

/// A packet to queue pair 0 or 1.
pub(super) struct Datagram<'a> {
    pub(super) route: Route,
    /// As much of the payload as was captured.
    pub(super) payload: &'a [u8],
}

/// `None` is any other traffic.
pub(super) type Carried<'a> = Result<Option<Datagram<'a>>, Problem>;

/// What one frame holds, short of opening a tunnel.
enum Content<'a> {
    Datagram(Option<Datagram<'a>>),
    Tunnel(Tunnel, &'a [u8]),
}

impl<'a> Content<'a> {
    fn of(tunnel: Option<Tunnel>, bytes: &'a [u8]) -> Self {
        tunnel.map_or(Self::Datagram(None), |tunnel| Self::Tunnel(tunnel, bytes))
    }
}

impl Link {
    pub(super) const ALL: [Self; 5] = [
        Self::InfiniBand,
        Self::Ethernet,
        Self::LinuxCooked,
        Self::LinuxCooked2,
        Self::Ip,
    ];

    pub(super) fn unwrap(self, frame: &[u8]) -> Carried<'_> {
        self.unwrap_mirrored(frame, &mut false)
    }

    /// Also sets `is_truncated` if a mirror on the way says that it left out the frame's end.
    pub(super) fn unwrap_mirrored<'a>(
        self,
        frame: &'a [u8],
        is_truncated: &mut bool,
    ) -> Carried<'a> {
        let mut content = self.content(frame)?;
        let mut depth = 0;
        loop {
            let (tunnel, bytes) = match content {
                Content::Datagram(datagram) => return Ok(datagram),
                Content::Tunnel(..) if depth == limits::TUNNELS => {
                    return Err(Unopened::TooDeep.into());
                }
                Content::Tunnel(tunnel, bytes) => (tunnel, bytes),
            };
            let Some(inner) = tunnel.open(bytes)? else {
                return Ok(None);
            };
            depth += 1;
            *is_truncated |= inner.is_truncated;
            content = inner
                .link
                .content(inner.frame)
                .map_err(|problem| match problem {
                    Problem::CutHeader(_) => Unopened::Cut.into(),
                    other => other,
                })?;
        }
    }

    fn content(self, frame: &[u8]) -> Result<Content<'_>, Problem> {
        match self {
            Self::InfiniBand => after_lrh(frame).map(Content::Datagram),
            _ => after_link(
                &self
                    .slice(frame)
                    .ok_or(Problem::CutHeader("first header"))?,
            ),
        }
    }

    /// Whether the frame starts as one on a fabric does, however it ends.
    pub(super) fn has_known_protocol(self, frame: &[u8]) -> bool {
        self.slice(frame)
            .is_some_and(|packet| packet.net.is_some() || is_besides_ip(&packet))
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
        is_besides_ip(&packet)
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
            Self::EtherPayload(ether_type) => {
                Some(LaxSlicedPacket::from_ether_type(ether_type, frame))
            }
        }
    }
}

fn is_besides_ip(packet: &LaxSlicedPacket) -> bool {
    packet
        .ether_payload()
        .is_some_and(|payload| BESIDES_IP.contains(&payload.ether_type))
}

fn after_link<'a>(packet: &LaxSlicedPacket<'a>) -> Result<Content<'a>, Problem> {
    let (source, destination, ip): (IpAddr, IpAddr, _) = match (&packet.net, &packet.stop_err) {
        (_, Some((_, Layer::VlanHeader))) => return Err(Problem::CutHeader("VLAN tag")),
        (_, Some((_, Layer::IpHeader))) => return Err(Problem::CutHeader("IP header")),
        (_, Some((_, Layer::UdpHeader))) => return Err(Problem::CutHeader("UDP header")),
        (Some(LaxNetSlice::Ipv4(ip)), _) => {
            let header = ip.header();
            (
                header.source().into(),
                header.destination().into(),
                ip.payload(),
            )
        }
        (Some(LaxNetSlice::Ipv6(ip)), _) => {
            let header = ip.header();
            (
                header.source().into(),
                header.destination().into(),
                ip.payload(),
            )
        }
        _ => {
            return match packet.ether_payload() {
                Some(ether) if ether.ether_type == ROCE_V1 => {
                    after_grh(ether.payload).map(Content::Datagram)
                }
                Some(ether) => Ok(Content::of(
                    Tunnel::of_ether_type(ether.ether_type),
                    ether.payload,
                )),
                // Only encryption hides the type.
                None => Ok(Content::of(Tunnel::of_ether_type(EtherType::MACSEC), &[])),
            };
        }
    };
    match &packet.transport {
        Some(TransportSlice::Udp(udp)) if udp.destination_port() == ROCE_V2_PORT => {
            let len = usize::from(udp.length()).saturating_sub(udp.header_len());
            let route = (Address::Ip(source), Address::Ip(destination));
            after_bth(route, udp.payload(), len).map(Content::Datagram)
        }
        Some(TransportSlice::Udp(udp)) => Ok(Content::of(
            Tunnel::of_udp_port(udp.destination_port()),
            udp.payload(),
        )),
        _ if ip.fragmented && fragment_may_hold_mad(packet, ip.ip_number, ip.payload) => {
            Err(Unopened::Fragment.into())
        }
        _ if packet.stop_err.is_some() && ip.ip_number.is_ipv6_ext_header_value() => {
            Err(Unopened::Cut.into())
        }
        _ => Ok(Content::of(Tunnel::of_ip_number(ip.ip_number), ip.payload)),
    }
}

fn fragment_may_hold_mad(packet: &LaxSlicedPacket, protocol: IpNumber, payload: &[u8]) -> bool {
    if protocol != IpNumber::UDP {
        return Tunnel::of_ip_number(protocol).is_some();
    }
    let is_first = match &packet.net {
        Some(LaxNetSlice::Ipv4(ip)) => ip.header().fragments_offset().value() == 0,
        Some(LaxNetSlice::Ipv6(ip)) => ip.extensions().clone().into_iter().any(|extension| {
            matches!(extension, Ipv6ExtensionSlice::Fragment(header) if header.fragment_offset().value() == 0)
        }),
        _ => false,
    };
    // Only the first fragment shows the port.
    match UdpHeaderSlice::from_slice(payload).map(|udp| udp.destination_port()) {
        Ok(port) if is_first => port == ROCE_V2_PORT || Tunnel::of_udp_port(port).is_some(),
        _ => true,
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
pub(super) fn after_bth(route: Route, packet: &[u8], len: usize) -> Carried<'_> {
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
