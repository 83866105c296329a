//! Sending a message again, which the kernel refuses while it still holds the first copy.

use std::collections::{HashMap, VecDeque};

use ib_layout::IbLayout;
use ib_mad_types::MadView;
use ib_mad_types::common::{MadHeader, MadHeaderWire, MgmtClass, TransactionId};

use super::frame::Frame;
use crate::port::{Address, Arrival};

/// How many of the latest replies are remembered.
const REPLIES: usize = 1024;

/// What the kernel may still hold.
#[derive(Debug, Default)]
pub(super) struct Repeats {
    requests: HashMap<(MgmtClass, u32), Request>,
    replies: VecDeque<(MgmtClass, TransactionId, Address)>,
}

#[derive(Debug, Default)]
struct Request {
    /// Copies whose reply or timeout has not been read.
    unsettled: usize,
    /// A copy that the kernel refused, to be sent when it lets go of the one before.
    held: Option<(Address, Frame)>,
}

/// What to do with a message that was read.
#[derive(Debug)]
pub(super) enum Verdict {
    Deliver,
    /// It is the timeout of a request that has been sent again since.
    Skip,
    /// The same, but the new copy has yet to go out.
    Send(Address, Frame),
}

/// The kernel rewrites the top half of a request's id.
fn key(header: &MadHeaderWire) -> (MgmtClass, u32) {
    (header.mgmt_class(), header.transaction_id().low())
}

impl Repeats {
    pub(super) fn sent(&mut self, to: &Address, frame: &Frame) {
        let mad = frame.mad();
        if frame.awaits_reply() {
            let request = self.requests.entry(key(mad.header())).or_default();
            request.unsettled += 1;
            request.held = None;
        } else if mad.is_response() {
            if self.replies.len() == REPLIES {
                self.replies.pop_front();
            }
            self.replies
                .push_back((mad.mgmt_class(), mad.transaction_id(), *to));
        }
    }

    /// Takes over a refused frame if it is a repeat, and else gives it back. A repeated reply is dropped,
    /// since the first is still on its way.
    pub(super) fn refused(&mut self, to: &Address, frame: Frame) -> Option<Frame> {
        let mad = frame.mad();
        if mad.is_response() {
            let reply = (mad.mgmt_class(), mad.transaction_id(), *to);
            return (!self.replies.contains(&reply)).then_some(frame);
        }
        match self.requests.get_mut(&key(mad.header())) {
            Some(request) => {
                request.held = Some((*to, frame));
                None
            }
            None => Some(frame),
        }
    }

    pub(super) fn read(&mut self, message: &[u8], kind: Arrival) -> Verdict {
        let Ok(header) = MadHeader::view(message) else {
            return Verdict::Deliver;
        };
        let is_reply =
            MadView::parse(message).map_or(header.method().is_response(), |mad| mad.is_response());
        let timed_out = kind == Arrival::Unanswered;
        // Neither another's request nor a reply of ours that got no Ack settles a request of ours.
        let request = self.requests.get_mut(&key(header));
        let Some(request) = request.filter(|_| is_reply != timed_out) else {
            return Verdict::Deliver;
        };
        request.unsettled -= 1;
        if request.unsettled > 0 {
            return if timed_out {
                Verdict::Skip
            } else {
                Verdict::Deliver
            };
        }
        let request = self.requests.remove(&key(header));
        match request.and_then(|request| request.held) {
            Some((to, frame)) if timed_out => Verdict::Send(to, frame),
            _ => Verdict::Deliver,
        }
    }
}
