//! One transaction while it is open.

use std::time::Duration;

use ib_mad_types::MadView;
use ib_mad_types::cm::{SidrRep, SidrStatus};
use ib_mad_types::common::{Mad, MadWire, Method, MgmtClass};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{RmppHeader, RmppStatus, RmppType};

use super::clock::Moment;
use super::exchange::{Doubt, Exchange, Kind, Outcome, Transaction};
use super::limits;
use super::message::{Message, Role};
use super::segments::Segments;
use crate::input::{Position, Route};

pub(super) struct Pairing {
    place: Position,
    pub(super) time: Option<Duration>,
    pub(super) ends: Option<Route>,
    pub(super) first: MadWire,
    is_header_only: bool,
    has_request: bool,
    pub(super) frames: Vec<u64>,
    unlisted_frames: u64,
    retries: u32,
    reply: Option<Box<Reply>>,
    broken_off: Option<(RmppType, RmppStatus)>,
    /// When its latest MAD came.
    pub(super) heard: Moment,
}

struct Reply {
    start: MadWire,
    segments: Segments,
    records: Option<usize>,
    is_complete: bool,
    /// That of its latest frame.
    time: Option<Duration>,
}

impl Pairing {
    /// The message is yet to be added.
    pub(super) fn new(message: &Message<'_>, now: Moment) -> Box<Self> {
        Box::new(Self {
            place: message.origin.place,
            time: message.origin.time,
            ends: message.ends,
            first: start_of(message.mad),
            is_header_only: false,
            has_request: message.role == Role::Request,
            frames: Vec::new(),
            unlisted_frames: 0,
            retries: 0,
            reply: None,
            broken_off: None,
            heard: now,
        })
    }

    pub(super) fn has_reply(&self) -> bool {
        self.reply.is_some()
    }

    /// Returns whether the message ends the transaction.
    pub(super) fn add(&mut self, message: &Message<'_>, now: Moment) -> bool {
        self.heard = now;
        let has_ended = match message.role {
            Role::Request => {
                let is_retry = !self.frames.is_empty() && !message.is_later_segment();
                self.retries = self.retries.saturating_add(is_retry.into());
                false
            }
            Role::Reply => self.add_reply(message),
            Role::Control => match RmppHeader::view(message.mad.as_bytes()) {
                Ok(header) if matches!(header.rmpp_type(), RmppType::STOP | RmppType::ABORT) => {
                    self.broken_off = Some((header.rmpp_type(), header.rmpp_status()));
                    true
                }
                // An Ack for a reply has a request's method.
                Ok(header) if header.rmpp_type() == RmppType::ACK && !message.mad.is_response() => {
                    return self.acknowledge(header.data1());
                }
                _ => return false,
            },
        };
        if has_ended || self.frames.len() < limits::FRAMES {
            self.frames.push(message.origin.place.number());
        } else {
            self.unlisted_frames += 1;
        }
        has_ended
    }

    /// Adds the kernel's word that it gave up, after sending the request `retries` more times.
    pub(super) fn time_out(&mut self, place: Position, retries: u32) {
        self.is_header_only = self.frames.is_empty();
        self.retries = self.retries.max(retries);
        self.frames.push(place.number());
    }

    /// Whether this has the request that the kernel handed back, with the id's high half rewritten.
    pub(super) fn is_request(&self, returned: MadView<'_>) -> bool {
        let first = self.first.view();
        self.has_request
            && first.transaction_key() == returned.transaction_key()
            && first.method() == returned.method()
            && first.attribute_id() == returned.attribute_id()
    }

    fn add_reply(&mut self, message: &Message<'_>) -> bool {
        let mad = message.mad;
        let reply = self.reply.get_or_insert_with(|| {
            Box::new(Reply {
                start: start_of(mad),
                segments: Segments::default(),
                records: None,
                is_complete: false,
                time: None,
            })
        });
        reply.time = message.origin.time;
        let is_table = mad.mgmt_class() == MgmtClass::SUBN_ADM
            && matches!(
                mad.method(),
                Method::GET_TABLE_RESP | Method::GET_MULTI_RESP
            );
        if let Some(header) = message.segment {
            if self.frames.is_empty() {
                // The input began in the middle of the reply.
                reply.segments.join_up_to(header.data1() - 1);
            }
            let may_grow = self.frames.len() < limits::FRAMES;
            reply.segments.receive(header, may_grow);
            reply.records = reply.segments.records(mad.as_bytes()).filter(|_| is_table);
            reply.is_complete = reply.segments.is_complete();
        } else {
            let table = mad.raw_table().ok().filter(|_| is_table);
            reply.records = table.map(|table| table.records().len());
            reply.start = start_of(mad);
            reply.is_complete = true;
        }
        reply.is_complete
    }

    /// An Ack of the last segment shows that a gap is only the capture's.
    fn acknowledge(&mut self, number: u32) -> bool {
        self.reply.as_mut().is_some_and(|reply| {
            reply.is_complete = reply.segments.last() == Some(number);
            reply.is_complete
        })
    }

    /// A reply that was never completed is no answer, unless it is all that the input has.
    pub(super) fn into_exchange(self, doubt: Option<Doubt>) -> Exchange {
        let reply = self.reply.filter(|it| it.is_complete || !self.has_request);
        let outcome = match &reply {
            None => Outcome::Unanswered,
            Some(reply) if is_refusal(reply.start.view()) => Outcome::Refused,
            Some(_) => Outcome::Answered,
        };
        let end = reply.as_ref().filter(|_| self.has_request);
        Exchange {
            place: self.place,
            time: self.time,
            ends: self.ends,
            frames: self.frames,
            unlisted_frames: self.unlisted_frames,
            retries: self.retries,
            latency: end.and_then(|reply| reply.time?.checked_sub(self.time?)),
            doubt: match self.has_request {
                true => doubt,
                false => Some(Doubt::NoRequest),
            },
            kind: Kind::Transaction(Transaction {
                first: self.first,
                is_header_only: self.is_header_only,
                broken_off: self.broken_off,
                outcome,
                status: reply.as_ref().map(|reply| reply.start.view().status()),
                records: reply.as_ref().and_then(|reply| reply.records),
                reply: reply.map(|reply| Box::new(reply.start)),
            }),
        }
    }
}

fn is_refusal(reply: MadView<'_>) -> bool {
    let sidr = reply.attribute::<SidrRep>();
    !reply.status().is_success() || sidr.is_ok_and(|it| it.status() != SidrStatus::SUCCESS)
}

/// Cuts or pads a message to the size of a MAD.
fn start_of(mad: MadView<'_>) -> MadWire {
    let (mut start, bytes) = ([0; Mad::SIZE], mad.as_bytes());
    let len = bytes.len().min(Mad::SIZE);
    start[..len].copy_from_slice(&bytes[..len]);
    MadWire(start)
}
