//! Finds the open transaction that a MAD belongs to.

use ib_mad_types::Lid;

use super::message::{Key, Message, Role, is_about_trap};
use super::pairing::Pairing;
use super::table::{Scope, Table};
use crate::input::{Address, Route};

/// The greatest LMC: a port's LIDs differ in no more low bits than this.
const PATH_BITS: u32 = 7;

type Open = Table<Box<Pairing>>;

/// Among those with the same ends and the same whole id.
pub(super) fn exact(open: &Open, message: &Message<'_>) -> Option<Key> {
    let is_by_content = match message.role {
        Role::Request => !message.is_later_segment(),
        _ => is_about_trap(message.mad),
    };
    if is_by_content {
        let same = open.get(message.key);
        return same.map(|_| message.key);
    }
    best(open, message, Scope::Agent, |_| true)
}

/// For a reply that matches nothing exactly.
pub(super) fn loose(open: &Open, message: &Message<'_>) -> Option<Key> {
    let id = message.mad.transaction_id();
    if is_about_trap(message.mad) {
        let has_notice = message.mad.data().iter().any(|&byte| byte != 0);
        if has_notice && id.low() == 0 {
            return None;
        }
    }
    // A request that is recorded before the kernel has it lacks the high half of its id.
    let may_be_stamped =
        |key: Key| key.agent == message.key.agent || key.agent == 0 || message.ends.is_none();
    best(open, message, Scope::Ends, may_be_stamped)
        .or_else(|| sole(open, message, Scope::Requester, may_be_one_port))
        .or_else(|| sole(open, message, Scope::Id, differ_by_grh))
}

/// The newest, but before others one that is about the same thing.
fn best(
    open: &Open,
    message: &Message<'_>,
    scope: Scope,
    allows: impl Fn(Key) -> bool,
) -> Option<Key> {
    open.near(message.key, scope)
        .filter(|&(_, key, _)| allows(key))
        .max_by_key(|&(age, _, pairing)| (has_same_subject(pairing, message), age))
        .map(|(_, key, _)| key)
}

/// Other addresses are believed only if there is one candidate, and all else agrees.
fn sole(
    open: &Open,
    message: &Message<'_>,
    scope: Scope,
    agree: fn(Route, &Message<'_>) -> bool,
) -> Option<Key> {
    let mut candidates = open.near(message.key, scope);
    let (_, key, pairing) = candidates.next()?;
    let is_safe = candidates.next().is_none()
        && key.agent == message.key.agent
        && !is_about_trap(message.mad)
        && has_same_subject(pairing, message)
        && agree(pairing.ends?, message);
    is_safe.then_some(key)
}

fn has_same_subject(pairing: &Pairing, message: &Message<'_>) -> bool {
    let (first, header) = (pairing.first.mad_header(), message.mad.header());
    first.attribute_id() == header.attribute_id()
        && first.attribute_modifier() == header.attribute_modifier()
}

/// The reply may be from another LID of the port that was asked. Neighbours have such LIDs too, so
/// the id must be one that a kernel has made unique.
fn may_be_one_port(asked: Route, reply: &Message<'_>) -> bool {
    match (asked.1, reply.ends) {
        (Address::Lid(Lid(asked)), Some((_, Address::Lid(Lid(replier))))) => {
            reply.key.agent != 0 && asked >> PATH_BITS == replier >> PATH_BITS
        }
        _ => false,
    }
}

/// One way has GIDs and the other has LIDs, so the addresses cannot be compared.
fn differ_by_grh(asked: Route, reply: &Message<'_>) -> bool {
    matches!(
        (asked.0, reply.ends),
        (Address::Lid(_), Some((Address::Gid(_), _)))
            | (Address::Gid(_), Some((Address::Lid(_), _)))
    )
}
