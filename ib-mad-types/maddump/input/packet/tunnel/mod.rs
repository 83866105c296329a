//! Takes a tunnel's header off the packet that it carries.

mod headers;

use etherparse::{EtherType, IpNumber};
use ib_mad_types::ib_layout::IbLayout;

use super::super::problem::Unopened;
use super::{Link, ROCE_V1};
use headers::{Erspan, Erspan3, Geneve, Gre};

const BRIDGED_ETHERNET: EtherType = EtherType(0x6558);
const ERSPAN_1_OR_2: EtherType = EtherType(0x88be);
const ERSPAN_3: EtherType = EtherType(0x22eb);
const MELLANOX_MIRROR: EtherType = EtherType(0x8949);
const GRE_KEEPALIVE: EtherType = EtherType(0);
const MPLS: EtherType = EtherType(0x8847);
const MPLS_MULTICAST: EtherType = EtherType(0x8848);

const WORD_LEN: usize = 4;
const VXLAN_LEN: usize = 8;
const ERSPAN_SUBHEADER_LEN: usize = 8;
/// SONiC's mirror tests skip this many bytes on Spectrum switches.
const MELLANOX_MIRROR_LEN: usize = 22;

/// A protocol that carries other packets.
#[derive(Clone, Copy)]
pub(super) enum Tunnel {
    Ip,
    Ethernet,
    Gre,
    Vxlan,
    Geneve,
    /// One that is known only by its name.
    Closed(&'static str),
}

/// The packet in a tunnel.
pub(super) struct Inner<'a> {
    pub(super) link: Link,
    pub(super) frame: &'a [u8],
    /// A mirror says that it left out the end.
    pub(super) is_truncated: bool,
}

/// `None` is the tunnel's own traffic.
type Opened<'a> = Result<Option<Inner<'a>>, Unopened>;

impl Tunnel {
    pub(super) fn of_ether_type(ether_type: EtherType) -> Option<Self> {
        Some(Self::Closed(match ether_type {
            // etherparse leaves a tag only when it has no room for more.
            EtherType::VLAN_TAGGED_FRAME
            | EtherType::PROVIDER_BRIDGING
            | EtherType::VLAN_DOUBLE_TAGGED_FRAME => "more than three VLAN tags",
            EtherType::MACSEC => "MACsec",
            MPLS | MPLS_MULTICAST => "MPLS",
            ERSPAN_1_OR_2 | ERSPAN_3 | MELLANOX_MIRROR => "a mirror's header without GRE",
            BRIDGED_ETHERNET => return Some(Self::Ethernet),
            EtherType(0x8864) => "PPPoE",
            EtherType(0x88e7) => "provider backbone bridging",
            EtherType(0x8926 | 0x893f) => "a port extender's tag",
            EtherType(0x894f) => "NSH",
            _ => return None,
        }))
    }

    pub(super) fn of_ip_number(number: IpNumber) -> Option<Self> {
        Some(match number {
            IpNumber::IPV4 | IpNumber::IPV6 => Self::Ip,
            IpNumber::GRE => Self::Gre,
            // As SRv6 carries it.
            IpNumber(143) => Self::Ethernet,
            IpNumber(50) => Self::Closed("ESP"),
            IpNumber(97) => Self::Closed("EtherIP"),
            IpNumber(108) => Self::Closed("IPComp"),
            IpNumber(115) => Self::Closed("L2TP"),
            IpNumber(137) => Self::Closed("MPLS"),
            _ => return None,
        })
    }

    pub(super) fn of_udp_port(destination: u16) -> Option<Self> {
        Some(match destination {
            // The second is Linux's default.
            4789 | 8472 => Self::Vxlan,
            4754 => Self::Gre,
            6081 => Self::Geneve,
            1701 => Self::Closed("L2TP"),
            4500 => Self::Closed("ESP"),
            4790 => Self::Closed("VXLAN-GPE"),
            6343 => Self::Closed("sFlow"),
            6635 => Self::Closed("MPLS"),
            _ => return None,
        })
    }

    pub(super) fn open(self, bytes: &[u8]) -> Opened<'_> {
        match self {
            Self::Ip => whole(Link::Ip, bytes),
            Self::Ethernet => whole(Link::Ethernet, bytes),
            Self::Gre => gre(bytes),
            Self::Vxlan => whole(Link::Ethernet, skip(VXLAN_LEN, bytes)?),
            Self::Geneve => geneve(bytes),
            Self::Closed(name) => Err(Unopened::Protocol(name)),
        }
    }
}

fn whole(link: Link, frame: &[u8]) -> Opened<'_> {
    Ok(Some(Inner {
        link,
        frame,
        is_truncated: false,
    }))
}

fn skip(len: usize, bytes: &[u8]) -> Result<&[u8], Unopened> {
    bytes.get(len..).ok_or(Unopened::Cut)
}

fn gre(bytes: &[u8]) -> Opened<'_> {
    let (gre, rest) = Gre::view_with_rest(bytes).map_err(|_| Unopened::Cut)?;
    if gre.version() != 0 {
        return Err(Unopened::Protocol("GRE of a version other than 0"));
    }
    if gre.has_routing() {
        return Err(Unopened::Protocol("GRE with source routing"));
    }
    let options = [gre.has_checksum(), gre.has_key(), gre.has_sequence()];
    let rest = skip(
        WORD_LEN * options.map(usize::from).iter().sum::<usize>(),
        rest,
    )?;
    match EtherType(gre.protocol()) {
        // Type I has no header, and only the lack of a sequence number tells it from type II.
        ERSPAN_1_OR_2 if !gre.has_sequence() => whole(Link::Ethernet, rest),
        ERSPAN_1_OR_2 | ERSPAN_3 => erspan(rest),
        MELLANOX_MIRROR => mellanox_mirror(rest),
        GRE_KEEPALIVE if rest.is_empty() => Ok(None),
        protocol => by_protocol(protocol, rest),
    }
}

fn geneve(bytes: &[u8]) -> Opened<'_> {
    let (geneve, rest) = Geneve::view_with_rest(bytes).map_err(|_| Unopened::Cut)?;
    if geneve.version() != 0 {
        return Err(Unopened::Protocol("Geneve of a version other than 0"));
    }
    if geneve.is_control() {
        return Ok(None);
    }
    let rest = skip(WORD_LEN * usize::from(geneve.option_words()), rest)?;
    by_protocol(EtherType(geneve.protocol()), rest)
}

fn by_protocol(protocol: EtherType, bytes: &[u8]) -> Opened<'_> {
    match protocol {
        BRIDGED_ETHERNET => whole(Link::Ethernet, bytes),
        EtherType::IPV4 | EtherType::IPV6 => whole(Link::Ip, bytes),
        EtherType::ARP => Ok(None),
        _ if protocol == ROCE_V1 || Tunnel::of_ether_type(protocol).is_some() => {
            whole(Link::EtherPayload(protocol), bytes)
        }
        EtherType(unknown) => Err(Unopened::Payload(unknown)),
    }
}

fn erspan(bytes: &[u8]) -> Opened<'_> {
    let (erspan, rest) = Erspan::view_with_rest(bytes).map_err(|_| Unopened::Cut)?;
    let (link, frame) = match erspan.version() {
        1 => (Link::Ethernet, skip(WORD_LEN, rest)?),
        2 => {
            let (header, rest) = Erspan3::view_with_rest(rest).map_err(|_| Unopened::Cut)?;
            let link = match header.frame_type() {
                0 => Link::Ethernet,
                2 => Link::Ip,
                _ => return Err(Unopened::Protocol("ERSPAN of an unknown frame type")),
            };
            let subheader_len = ERSPAN_SUBHEADER_LEN * usize::from(header.has_subheader());
            (link, skip(subheader_len, rest)?)
        }
        _ => return Err(Unopened::Protocol("ERSPAN of an unknown version")),
    };
    Ok(Some(Inner {
        link,
        frame,
        is_truncated: erspan.truncated(),
    }))
}

/// Only the header's length is known, so what follows it must look like a frame.
fn mellanox_mirror(bytes: &[u8]) -> Opened<'_> {
    let frame = skip(MELLANOX_MIRROR_LEN, bytes)?;
    if !Link::Ethernet.has_known_protocol(frame) {
        return Err(Unopened::Protocol("a Mellanox mirror of unknown content"));
    }
    whole(Link::Ethernet, frame)
}
