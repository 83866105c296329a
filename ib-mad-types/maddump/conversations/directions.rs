//! Knows whether the input could have shown a reply.

use ib_mad_types::MadView;

use super::digest::{DigestSet, address_digest};
use super::limits;
use super::message::telling_addresses;
use crate::input::{Origin, Route};

#[derive(Default)]
pub(super) struct Directions {
    /// The digests of addresses.
    sources: DigestSet,
    destinations: DigestSet,
    has_reply_without_address: bool,
}

impl Directions {
    pub(super) fn learn(&mut self, origin: &Origin<'_>, mad: MadView<'_>) {
        let Some((source, destination)) = telling_addresses(mad, origin.route) else {
            self.has_reply_without_address |= mad.is_response();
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
    pub(super) fn shows_way_back(&self, (requester, responder): Route) -> bool {
        self.sources.contains(&address_digest(responder))
            || self.destinations.contains(&address_digest(requester))
    }

    pub(super) fn could_show_reply(&self, request: MadView<'_>, ends: Option<Route>) -> bool {
        match telling_addresses(request, ends) {
            Some(ends) => self.shows_way_back(ends),
            None => self.has_reply_without_address,
        }
    }
}
