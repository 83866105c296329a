//! Tells at which header a dump starts, from the fields of its headers.

use etherparse::UdpHeaderSlice;
use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::transport::{Bth, Deth, Grh, Opcode};
use ib_mad_types::{QKey, Qpn};

use super::super::choice::{Choice, Mismatch, Start};
use super::super::header::{self, BASE_VERSION};
use super::super::origin::Route;
use super::super::packet::{self, Datagram, ICRC_LEN, Link, ROCE_V2_PORT, VCRC_LEN};
use super::super::problem::{Problem, Unopened};
use super::super::umad::{self, Buffer};

/// Enough for a MAD's header after the longest headers of a frame.
pub(super) const HEAD: usize = 160;

/// What can follow the MAD in a packet: nothing, the invariant CRC, or both CRCs.
pub(super) const TRAILERS: [usize; 3] = [0, ICRC_LEN, ICRC_LEN + VCRC_LEN];

/// A UDP header can pass for an LRH, so it is tried first.
const STARTS: [Start; 10] = [
    Start::Mad,
    Start::Udp,
    Start::Lrh,
    Start::Ethernet,
    Start::Cooked,
    Start::Ip,
    Start::Umad,
    Start::Grh,
    Start::Bth,
    Start::Deth,
];

/// What some bytes open with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Mad {
        at: usize,
    },
    /// A whole frame.
    Frame(Start),
    /// The later headers of a packet, whose MAD is `at` this offset.
    Packet {
        at: usize,
        route: Option<Route>,
    },
    /// What was read from the umad device.
    Buffer(Buffer),
    /// The right base version and nothing more, which counts only with a MAD's exact length.
    Doubtful,
    Unknown,
}

impl Opening {
    /// `asked` is the start that the user named.
    pub(super) fn of(bytes: &[u8], asked: Option<Start>) -> Self {
        let opening = match (confirmed(bytes), asked) {
            (Some((_, opening)), None) => return opening,
            (Some((start, opening)), Some(asked)) if start == asked => return opening,
            (Some((Start::Mad | Start::Udp, _)), _) => return Self::Unknown,
            (_, asked) => asked.and_then(|start| Self::from(start, bytes, true)),
        };
        let may_be_mad =
            matches!(asked, None | Some(Start::Mad)) && bytes.first() == Some(&BASE_VERSION);
        opening.unwrap_or(if may_be_mad {
            Self::Doubtful
        } else {
            Self::Unknown
        })
    }

    pub(super) fn is_certain(self) -> bool {
        !matches!(self, Self::Doubtful | Self::Unknown)
    }

    /// A start that `is_named` may have any port, queue pair and Q_Key, if its MAD is beyond doubt.
    fn from(start: Start, bytes: &[u8], is_named: bool) -> Option<Self> {
        let is_mad = |at: usize| bytes.get(at..).is_some_and(header::is_certain);
        let from_bth = |bth_at: usize, route| {
            let bth = Bth::view(bytes.get(bth_at..)?).ok()?;
            let at = bth_at + Bth::SIZE + Deth::SIZE;
            let is_management = [Qpn::SMI, Qpn::GSI].contains(&bth.dest_qp())
                && bytes.get(at) == Some(&BASE_VERSION);
            (bth.op_code() == Opcode::UD_SEND_ONLY
                && bth.t_ver() == 0
                && (is_management || is_named && is_mad(at)))
            .then_some(Self::Packet { at, route })
        };
        match start {
            Start::Mad => is_mad(0).then_some(Self::Mad { at: 0 }),
            Start::Lrh | Start::Ethernet | Start::Cooked | Start::Ip => {
                datagram(start, bytes).map(|_| Self::Frame(start))
            }
            Start::Umad => match Buffer::of(bytes) {
                Some(buffer) if buffer.was_read() => Some(Self::Buffer(buffer)),
                _ => umad::header_len(bytes).map(|at| Self::Mad { at }),
            },
            Start::Udp => {
                let udp = UdpHeaderSlice::from_slice(bytes).ok()?;
                let len = udp.slice().len();
                let is_whole = usize::from(udp.length())
                    == len + Bth::SIZE + Deth::SIZE + Mad::SIZE + ICRC_LEN;
                from_bth(len, None)
                    .filter(|_| is_whole && (is_named || udp.destination_port() == ROCE_V2_PORT))
            }
            Start::Grh => from_bth(Grh::SIZE, Some(packet::after_grh(bytes).ok()??.route)),
            Start::Bth => from_bth(0, None),
            Start::Deth => {
                let is_known = is_named || Deth::view(bytes).ok()?.q_key() == QKey::GSI;
                (is_known && is_mad(Deth::SIZE)).then_some(Self::Packet {
                    at: Deth::SIZE,
                    route: None,
                })
            }
        }
    }
}

fn confirmed(bytes: &[u8]) -> Option<(Start, Opening)> {
    STARTS
        .into_iter()
        .find_map(|start| Some((start, Opening::from(start, bytes, false)?)))
}

fn links(start: Option<Start>) -> impl Iterator<Item = Link> {
    let start_of = |link| match link {
        Link::InfiniBand => Start::Lrh,
        Link::Ethernet | Link::EtherPayload(_) => Start::Ethernet,
        Link::LinuxCooked | Link::LinuxCooked2 => Start::Cooked,
        Link::Ip => Start::Ip,
    };
    Link::ALL
        .into_iter()
        .filter(move |&link| start.is_none_or(|start| start == start_of(link)))
}

/// The MAD in a whole frame.
pub(super) fn datagram(start: Start, frame: &[u8]) -> Option<Datagram<'_>> {
    links(Some(start)).find_map(|link| {
        let datagram = link.unwrap(frame).ok()??;
        (datagram.payload.first() == Some(&BASE_VERSION)).then_some(datagram)
    })
}

/// Whether the bytes are a whole frame of other traffic.
pub(super) fn is_other_frame(bytes: &[u8], asked: Option<Start>) -> bool {
    links(asked).any(|link| link.explains(bytes)) && confirmed(bytes).is_none()
}

/// What keeps such a frame from being opened, if it may hold a MAD.
pub(super) fn unopened(frame: &[u8], asked: Option<Start>) -> Option<Unopened> {
    let mut links = links(asked).filter(|link| link.explains(frame));
    links.find_map(|link| match link.unwrap(frame) {
        Err(Problem::Unopened { kind, .. }) => Some(kind),
        _ => None,
    })
}

/// Why a dump was not read, if its start is the cause.
pub(super) fn mismatch(bytes: &[u8], asked: Option<Start>) -> Option<Mismatch> {
    let len = bytes.len();
    match (asked.map(Choice::From), confirmed(bytes)) {
        (Some(asked), Some((found, _))) => Some(Mismatch::Other {
            asked,
            found: Choice::From(found),
        }),
        (Some(asked), None) => Some(Mismatch::Unconfirmed(asked)),
        (None, _) => {
            let mut places = 1..HEAD.min((len + 1).saturating_sub(Mad::SIZE));
            let at = places.find(|&at| header::is_certain(&bytes[at..]))?;
            Some(Mismatch::UnknownHeaders { len, at })
        }
    }
}
