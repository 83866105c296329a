//! Knows whether the input could have shown a reply.

use ib_mad_types::MadView;

use super::digest::{DigestSet, address_digest};
use super::limits;
use super::message::has_telling_addresses;
use crate::input::{Address, Origin};

#[derive(Default)]
pub(super) struct Directions {
    /// The digests of addresses.
    sources: DigestSet,
    destinations: DigestSet,
    has_reply_without_address: bool,
}

impl Directions {
    pub(super) fn learn(&mut self, origin: &Origin<'_>, mad: MadView<'_>, is_reply: bool) {
        let Some((source, destination)) = origin.route.filter(|_| has_telling_addresses(mad))
        else {
            self.has_reply_without_address |= is_reply;
            return;
        };
        for (known, address) in [
            (&mut self.sources, source),
            (&mut self.destinations, destination),
        ] {
            if known.len() < limits::ADDRESSES {
                known.insert(address_digest(address));
            }
        }
    }

    /// A dead responder sends nothing, so traffic to the requester counts too.
    pub(super) fn shows_way_back(
        &self,
        request: MadView<'_>,
        ends: Option<(Address, Address)>,
    ) -> bool {
        match ends.filter(|_| has_telling_addresses(request)) {
            Some((requester, responder)) => {
                self.sources.contains(&address_digest(responder))
                    || self.destinations.contains(&address_digest(requester))
            }
            None => self.has_reply_without_address,
        }
    }
}
