//! What one MAD says about the transaction that it belongs to.

use ib_mad_types::cm::{SidrRep, SidrReq};
use ib_mad_types::common::{Mad, Method, MgmtClass};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{self, RmppHeader, RmppHeaderWire};
use ib_mad_types::{MadView, Part};

use super::digest::{address_digest, digest};
use crate::input::{Origin, Route};

/// Names a transaction. Keys sort so that those which one reply might answer lie together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    /// The digest of the class, the low half of the id, and a directed route's path.
    pub(super) id: u64,
    /// The digests of the addresses.
    pub(super) requester: u64,
    pub(super) responder: u64,
    /// The high half of the id.
    pub(super) agent: u32,
    /// The digest of what is asked, which tells a retry from another use of the id.
    pub(super) content: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Request,
    Reply,
    /// An RMPP Ack, Stop or Abort.
    Control,
}

#[derive(Clone, Copy)]
pub(super) struct Message<'a> {
    pub(super) origin: &'a Origin<'a>,
    pub(super) mad: MadView<'a>,
    pub(super) role: Role,
    /// Who asked, and who was asked.
    pub(super) ends: Option<Route>,
    pub(super) key: Key,
    /// The RMPP header, if this is one of several segments.
    pub(super) segment: Option<&'a RmppHeaderWire>,
}

impl<'a> Message<'a> {
    /// `None` if the MAD neither expects a reply nor is one.
    pub(super) fn new(origin: &'a Origin<'a>, mad: MadView<'a>) -> Option<Self> {
        let is_reply = mad.is_response() || mad.is::<SidrRep>();
        let expects_reply = mad.method().response().is_some()
            || mad.is::<SidrReq>()
            || mad.mgmt_class() == MgmtClass::BASEBOARD_MGT;
        let role = match mad.part() {
            Part::Control => Role::Control,
            _ if is_reply => Role::Reply,
            _ if expects_reply => Role::Request,
            _ => return None,
        };
        let ends = origin.route.map(|(source, destination)| match is_reply {
            true => (destination, source),
            false => (source, destination),
        });
        let bytes = mad.as_bytes();
        // Segment number 0 is a program's whole message, which the kernel has yet to number.
        let segment = RmppHeader::view(bytes).ok().filter(|header| {
            mad.part() != Part::Whole
                && bytes.len() == Mad::SIZE
                && header.data1() != 0
                && rmpp::is_segment(bytes)
        });
        Some(Self {
            origin,
            mad,
            role,
            ends,
            key: key(mad, ends),
            segment,
        })
    }

    pub(super) fn is_later_segment(&self) -> bool {
        self.segment.is_some_and(|header| header.data1() > 1)
    }
}

/// The addresses, if the way back has them too. A directed route's LIDs are permissive or change
/// along the way, and the umad device names only the sender of what is received.
pub(super) fn telling_addresses(mad: MadView<'_>, route: Option<Route>) -> Option<Route> {
    route.filter(|(one, other)| {
        mad.mgmt_class() != MgmtClass::SUBN_DIRECTED_ROUTE
            && !one.is_unspecified()
            && !other.is_unspecified()
    })
}

pub(super) fn is_about_trap(mad: MadView<'_>) -> bool {
    matches!(mad.method(), Method::TRAP | Method::TRAP_REPRESS)
}

fn key(mad: MadView<'_>, ends: Option<Route>) -> Key {
    let sidr = (mad.attribute::<SidrReq>().map(|it| it.request_id()))
        .or_else(|_| mad.attribute::<SidrRep>().map(|it| it.request_id()));
    let (id, agent) = match sidr {
        Ok(request_id) => (digest(request_id), 0),
        Err(_) => {
            let path = mad.directed_path().ok();
            let path = path.as_ref().map(|path| (path.hops(), path.requester()));
            let id = mad.transaction_id();
            let kind = digest((mad.mgmt_class(), is_about_trap(mad), path));
            // Ids that follow each other stay close, which makes the table faster.
            (kind.wrapping_add(id.low().into()), id.high())
        }
    };
    let (requester, responder) = telling_addresses(mad, ends).map_or((0, 0), |ends| {
        (address_digest(ends.0), address_digest(ends.1))
    });
    // A repression repeats its trap's notice, and so has its trap's key.
    let content = match is_about_trap(mad) {
        true => digest(mad.data()),
        false if mad.is_response() => 0,
        false => {
            let modifier = mad.header().attribute_modifier();
            digest((mad.method(), mad.attribute_id(), modifier, mad.data()))
        }
    };
    Key {
        id,
        requester,
        responder,
        agent,
        content,
    }
}
