//! What is remembered of connections that are not followed.

use std::collections::HashMap;
use std::hash::Hash;

use ib_mad_types::MadView;
use ib_mad_types::cm::UpperProtocol;
use ib_mad_types::common::TransactionId;

use super::connection::Side;
use super::connection_message::{Body, End, Message};
use crate::input::Origin;

/// A map that keeps at least the latest [`Self::KEPT`] entries, and at most twice as many.
pub(super) struct Latest<K, V> {
    newer: HashMap<K, V>,
    older: HashMap<K, V>,
}

impl<K, V> Default for Latest<K, V> {
    fn default() -> Self {
        Self {
            newer: HashMap::new(),
            older: HashMap::new(),
        }
    }
}

impl<K: Hash + Eq, V> Latest<K, V> {
    const KEPT: usize = 3500;

    pub(super) fn insert(&mut self, key: K, value: V) {
        if self.newer.len() == Self::KEPT {
            std::mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        self.newer.insert(key, value);
    }

    pub(super) fn get(&self, key: &K) -> Option<&V> {
        self.newer.get(key).or_else(|| self.older.get(key))
    }
}

/// The protocols of the latest REQs, which tell how to read the private data of a REP or REJ.
#[derive(Default)]
pub(crate) struct UpperProtocols(Latest<End, (Option<UpperProtocol>, TransactionId)>);

impl UpperProtocols {
    /// Takes every MAD in order, printed or not. For a REP or REJ it gives its REQ's protocol.
    pub(crate) fn follow(
        &mut self,
        origin: &Origin<'_>,
        mad: &MadView<'_>,
    ) -> Option<UpperProtocol> {
        let message = Message::read(origin, mad)?;
        let requester = |sender| message.ends(sender).find(|end| end.side == Side::Active);
        match message.body {
            Body::Req(req) => {
                let known = (req.upper_protocol(), message.transaction_id);
                self.0.insert(requester(Side::Active)?, known);
                None
            }
            Body::Rep(_) | Body::Rej(_) => {
                let mut senders = message.senders().iter();
                let known = senders.find_map(|&sender| self.0.get(&requester(sender)?));
                let unturned = || {
                    let known = self.0.get(&message.unturned_requester()?);
                    known.filter(|(_, id)| *id == message.transaction_id)
                };
                known.or_else(unturned)?.0
            }
            _ => None,
        }
    }
}
