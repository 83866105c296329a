//! Pairs requests with their replies.
//!
//! - A reply has its request's class, ends and id. A directed route's path stands for its ends, SIDR
//!   has its own request id, and a trap is also known by its notice.
//! - The same request again is a retry while its transaction is open, and a new transaction after.
//! - The first whole reply ends a transaction, even if it says Busy or Redirect. Later ones are
//!   passed over.
//! - An RMPP Stop or Abort ends it unanswered. Acks are not among its frames.

use std::time::Duration;

use ib_mad_types::MadView;
use ib_mad_types::common::MadWire;

use super::clock::Clock;
use super::exchange::Doubt;
use super::limits;
use super::matching;
use super::message::{Key, Message, Role, is_about_trap};
use super::outlet::Outlet;
use super::pairing::Pairing;
use super::table::Table;
use crate::input::{Origin, UmadTimeout};

#[derive(Default)]
pub(super) struct Transactions {
    open: Table<Box<Pairing>>,
    /// How many frames the open ones list.
    frames: usize,
    /// Under [`late_key`].
    finished: Table<()>,
    clock: Clock,
    /// Nothing open has been silent for too long until the clock passes this.
    next_expiry: Duration,
    /// The count of MADs at the latest reply.
    latest_reply: u64,
    /// How many MADs neither expected a reply nor were one.
    pub(super) one_way: u64,
}

impl Transactions {
    /// Takes every MAD, also those of connections, and gives up what has been silent for too long.
    pub(super) fn observe(&mut self, origin: &Origin<'_>, outlet: &mut Outlet<'_>) {
        self.clock.advance(origin.time);
        let now = self.clock.now;
        while now.elapsed > self.next_expiry {
            let oldest = self.open.oldest();
            let heard = oldest
                .and_then(|key| self.open.get(key))
                .map_or(now, |it| it.heard);
            self.next_expiry = heard.elapsed.saturating_add(limits::SILENCE);
            if let Some(oldest) = oldest.filter(|_| now.elapsed > self.next_expiry) {
                self.give_up(oldest, None, outlet);
            }
        }
    }

    pub(super) fn accept(
        &mut self,
        origin: &Origin<'_>,
        mad: MadView<'_>,
        outlet: &mut Outlet<'_>,
    ) {
        let Some(message) = &Message::new(origin, mad) else {
            self.one_way += 1;
            return;
        };
        let now = self.clock.now;
        let mut found = matching::exact(&self.open, message);
        if message.role == Role::Reply {
            self.latest_reply = now.count;
        }
        if found.is_none() && (message.role == Role::Reply || message.is_later_segment()) {
            let is_late = self.finished.get(late_key(message)).is_some();
            if message.role == Role::Reply {
                // A finished id may be in use again, but only between the same ends.
                found = matching::loose(&self.open, message)
                    .filter(|key| !is_late || is_unstamped_form(*key, message.key));
            }
            if found.is_none() && is_late {
                return;
            }
        }
        if found.is_none() && message.role == Role::Control {
            return;
        }
        let key = found.unwrap_or(message.key);
        let is_new_request =
            found.is_none() && message.role == Role::Request && !message.is_later_segment();
        let earlier = if is_new_request { None } else { self.take(key) };
        let mut pairing = earlier.unwrap_or_else(|| Pairing::new(message, now));
        if pairing.add(message, now) {
            self.finished.insert(late_key(message), ());
            if self.finished.len() > limits::FINISHED_TRANSACTIONS {
                self.finished.remove_oldest();
            }
            return outlet.send(&pairing.into_exchange(None));
        }
        self.frames += pairing.frames.len();
        self.open.insert(key, pairing);
        while self.open.len() > limits::OPEN_TRANSACTIONS || self.frames > limits::ALL_FRAMES {
            let Some(oldest) = self.open.oldest() else {
                break;
            };
            self.give_up(oldest, Some(Doubt::Dropped), outlet);
        }
    }

    /// Ends a transaction unanswered, whether or not the input has its request as it was sent.
    pub(super) fn time_out(
        &mut self,
        origin: &Origin<'_>,
        timeout: &UmadTimeout,
        outlet: &mut Outlet<'_>,
    ) {
        let mut mad = MadWire::default();
        *mad.mad_header_mut() = timeout.request;
        // The header lacks a directed route's path, so it does not give the key.
        let sent = (self.open.newest_first().take(limits::TIMEOUT_CANDIDATES))
            .find_map(|(key, pairing)| pairing.is_request(mad.view()).then_some(key));
        let pairing = sent.and_then(|key| self.take(key)).or_else(|| {
            let message = Message::new(origin, mad.view()).filter(|it| it.role == Role::Request)?;
            Some(Pairing::new(&message, self.clock.now))
        });
        if let Some(mut pairing) = pairing {
            pairing.time_out(origin.place, timeout.retries);
            outlet.send(&pairing.into_exchange(None));
        }
    }

    pub(super) fn finish(&mut self, outlet: &mut Outlet<'_>) {
        while let Some(oldest) = self.open.oldest() {
            let is_recent = self.open.get(oldest).is_some_and(|it| match it.time {
                Some(_) => self.clock.since(it.heard) < limits::REPLY_WAIT,
                None => it.heard.count >= self.latest_reply,
            });
            self.give_up(oldest, is_recent.then_some(Doubt::InputEnded), outlet);
        }
    }

    fn take(&mut self, key: Key) -> Option<Box<Pairing>> {
        let pairing = self.open.remove(key)?;
        self.frames -= pairing.frames.len();
        Some(pairing)
    }

    fn give_up(&mut self, key: Key, doubt: Option<Doubt>, outlet: &mut Outlet<'_>) {
        let Some(pairing) = self.take(key) else {
            return;
        };
        let is_blind = doubt != Some(Doubt::Dropped)
            && !pairing.has_reply()
            && !outlet
                .directions
                .could_show_reply(pairing.first.view(), pairing.ends);
        outlet.send(&pairing.into_exchange(is_blind.then_some(Doubt::OneDirection).or(doubt)));
    }
}

/// What all replies to one request have in common.
fn late_key(message: &Message<'_>) -> Key {
    match is_about_trap(message.mad) {
        true => message.key,
        false => Key {
            content: 0,
            ..message.key
        },
    }
}

/// Whether a request's key is a reply's, but for the half of the id that the kernel writes.
fn is_unstamped_form(request: Key, reply: Key) -> bool {
    (request.requester, request.responder) == (reply.requester, reply.responder)
        && request.agent != reply.agent
}
