//! Buffers as `read` gives them from Linux's umad device: a header, then a message.
//!
//! The header names only the other end, so a message's destination is the unspecified address.

use std::io::{self, BufRead};

use ib_mad_types::common::{Mad, MadHeader};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::{Gid, Lid, QKey, Qpn};

use super::findings::Findings;
use super::header::{self, BASE_VERSION};
use super::limits;
use super::origin::{Address, Origin, Position};
use super::problem::{Problem, UmadProblem, UmadTimeout};
use super::stream::append;

/// `ib_user_mad_hdr_old`. Its first five numbers are in the order of the host that read it.
#[derive(IbLayout)]
#[ib(size = 56, read_only, crate = ::ib_mad_types::ib_layout)]
struct OldHeader {
    id: u32,
    status: u32,
    timeout_ms: u32,
    retries: u32,
    /// Of a received message, with its header.
    length: u32,
    #[ib(reserved_before = 8)]
    qpn: Qpn,
    qkey: QKey,
    lid: Lid,
    sl: u8,
    path_bits: u8,
    grh_present: u8,
    gid_index: u8,
    hop_limit: u8,
    traffic_class: u8,
    gid: Gid,
    flow_label: u32,
}

/// `ib_user_mad_hdr`.
#[derive(IbLayout)]
#[ib(size = 64, read_only, crate = ::ib_mad_types::ib_layout)]
struct Header {
    #[ib(nested)]
    old: OldHeader,
    #[ib(reserved_after = 48)]
    pkey_index: u16,
}

/// The bytes that it takes to know a buffer.
pub(super) const HEAD: usize = Header::SIZE + MadHeader::SIZE;
const HEADER_SIZES: [usize; 2] = [Header::SIZE, OldHeader::SIZE];
const ETIMEDOUT: u32 = 110;

/// Whether the bytes open with an agent's small number and a status, in either byte order.
pub(super) fn may_open(bytes: &[u8]) -> bool {
    let mut header = OldHeaderWire::default();
    let len = bytes.len().min(OldHeader::SIZE);
    header.0[..len].copy_from_slice(&bytes[..len]);
    let is_small = |number: u32| number.min(number.swap_bytes()) <= u8::MAX.into();
    len > 0 && is_small(header.id()) && is_small(header.status())
}

/// The length of the header, if a MAD's own follows it beyond doubt.
pub(super) fn header_len(bytes: &[u8]) -> Option<usize> {
    let precedes_mad = |&len: &usize| bytes.get(len..).is_some_and(header::is_certain);
    HEADER_SIZES
        .into_iter()
        .find(precedes_mad)
        .filter(|_| may_open(bytes))
}

/// What a header says of its buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Buffer {
    header_len: usize,
    peer: Option<Address>,
    content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    /// A message of this length.
    Received(usize),
    /// The header of a request that got no reply.
    TimedOut { wait_ms: u32, retries: u32 },
    /// The header gives no length, as in a buffer that is to be sent.
    Unsized,
}

impl Buffer {
    /// The buffer that the bytes open with, if the fields of its header confirm it.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let header = OldHeader::view(bytes).ok()?;
        if header.qpn() != Qpn::SMI && header.qpn() != Qpn::GSI
            || header.grh_present() > 1
            || !may_open(bytes)
        {
            return None;
        }
        // Few lengths make sense in both orders, and those are taken to be from this host.
        let native = u32::from_be(header.length());
        let mut lengths = [native, native.swap_bytes()].into_iter();
        let length = lengths
            .find(|&len| len as usize <= limits::DUMP)
            .unwrap_or(0) as usize;
        let header_len = header_len(bytes).or_else(|| {
            let fits =
                |&len: &usize| length == len + Mad::SIZE && bytes.get(len) == Some(&BASE_VERSION);
            HEADER_SIZES.into_iter().find(fits)
        })?;
        let class = MadHeader::view(&bytes[header_len..]).ok()?.mgmt_class();
        let len = length.saturating_sub(header_len);

        let timed_out = |order: fn(u32) -> u32| {
            (order(header.status()) == ETIMEDOUT).then(|| Content::TimedOut {
                wait_ms: order(header.timeout_ms()),
                retries: order(header.retries()),
            })
        };
        let content = match timed_out(u32::swap_bytes).or(timed_out(|number| number)) {
            Some(content) => content,
            None if len == Mad::SIZE || class.uses_rmpp() && len >= class.data_offset() => {
                Content::Received(len)
            }
            None => Content::Unsized,
        };
        let peer = match header.lid() {
            _ if header.grh_present() != 0 => Some(Address::Gid(header.gid())),
            Lid::UNASSIGNED => None,
            lid => Some(Address::Lid(lid)),
        };
        Some(Self {
            header_len,
            peer,
            content,
        })
    }

    /// Whether it came from the device, whose header tells where it ends.
    pub(super) fn was_read(self) -> bool {
        self.content != Content::Unsized
    }

    /// Its length, with the header.
    pub(super) fn len(self) -> usize {
        self.header_len
            + match self.content {
                Content::Received(len) => len,
                Content::TimedOut { .. } => MadHeader::SIZE,
                Content::Unsized => Mad::SIZE,
            }
    }

    /// How many bytes [`Self::take`] needs, if the input has them.
    pub(super) fn wanted(self) -> usize {
        // A read that had no room gave one segment, and the next buffer would follow that.
        let first_segment = self.header_len + Mad::SIZE;
        match self.len() {
            len if len > first_segment => len.max(first_segment + HEAD),
            len => len,
        }
    }

    /// Hands over what it holds, and returns how many of the bytes were its own.
    pub(super) fn take(
        self,
        place: Position,
        bytes: &[u8],
        may_be_shifted: bool,
        findings: &mut Findings,
    ) -> usize {
        // If it is cut short, the next one's keys must not be printed as its data.
        let end = self.len().min(bytes.len());
        let opens_next = |&at: &usize| Self::of(&bytes[at..]).is_some_and(Self::was_read);
        let next = (self.header_len + MadHeader::SIZE..end).find(opens_next);
        let end = next.unwrap_or(end);
        let message = &bytes[self.header_len..end];
        let mut origin = Origin::at(place);
        if let Content::Received(_) = self.content {
            origin.route = self.peer.map(|peer| match peer {
                Address::Lid(_) => (peer, Address::Lid(Lid::UNASSIGNED)),
                _ => (peer, Address::Gid(Gid::UNSPECIFIED)),
            });
        }
        match (self.content, MadHeader::view(message)) {
            (Content::TimedOut { wait_ms, retries }, Ok(&request)) => {
                let timeout = UmadTimeout {
                    request,
                    wait_ms,
                    retries,
                };
                findings.explain(place, Problem::TimedOut(timeout));
            }
            (Content::Received(due), _) if message.len() < due => {
                let len = message.len();
                let is_read_again = len == Mad::SIZE
                    && bytes[end..].starts_with(&bytes[..self.header_len + MadHeader::SIZE]);
                if !is_read_again {
                    findings.unaligned(
                        &origin,
                        message,
                        may_be_shifted,
                        Problem::Umad(UmadProblem::Cut { len, due }),
                    );
                }
            }
            _ if header::is_whole(message) => findings.mad(&origin, message),
            _ => findings.incomplete(place, message, may_be_shifted),
        }
        end
    }

    /// How many bytes after it may be the rest of its request, which a simulator gives back whole.
    pub(super) fn slack(self) -> usize {
        match self.content {
            Content::TimedOut { .. } => Mad::SIZE - MadHeader::SIZE,
            _ => 0,
        }
    }
}

/// Reads a binary file of buffers, each of which counts as a frame.
pub(super) fn read(input: &mut dyn BufRead, findings: &mut Findings) -> io::Result<()> {
    let mut bytes = Vec::new();
    let mut fill =
        |bytes: &mut Vec<u8>, len: usize| append(input, len.saturating_sub(bytes.len()), bytes);
    let mut slack = 0;
    // A wrong length can leave many buffers in `bytes`, which are not moved for each one.
    let mut at = 0;
    for number in 1.. {
        let place = Position::Frame(number);
        // Zeros are what a program leaves that writes all of its buffer.
        let (mut skipped, mut is_padding) = (0, true);
        let buffer = loop {
            if at > bytes.len() / 2 {
                bytes.drain(..std::mem::take(&mut at));
            }
            fill(&mut bytes, at + HEAD)?;
            let buffer = Buffer::of(&bytes[at..]);
            if buffer.is_some() || at == bytes.len() {
                break buffer;
            }
            is_padding &= skipped < slack || bytes[at] == 0 || bytes[at].is_ascii_whitespace();
            (at, skipped) = (at + 1, skipped + 1);
        };
        if !is_padding {
            findings.explain(place, Problem::Umad(UmadProblem::NoHeader { len: skipped }));
        }
        let Some(buffer) = buffer else { break };
        fill(&mut bytes, at + buffer.wanted())?;
        at += buffer.take(place, &bytes[at..], false, findings);
        slack = buffer.slack();
    }
    Ok(())
}
