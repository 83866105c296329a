//! Runs maddump's pairing over what its reader finds.

use ib_mad_types::MadView;

use crate::conversations::{Conversations, Exchange};
use crate::input::{self, Consumer, Origin, Position, Problem};

/// Fails if an exchange has no frame, or a latency without a time.
pub fn pair_file(bytes: &[u8]) {
    let options = input::Options {
        keep_segments: true,
        ..input::Options::default()
    };
    let mut conversations = Conversations::new();
    input::read(bytes, options, &mut conversations);
    conversations.finish(&mut check);
}

fn check(exchange: &Exchange) {
    assert!(!exchange.frames.is_empty());
    assert!(exchange.latency.is_none() || exchange.time.is_some());
}

impl Consumer for Conversations {
    fn found(&mut self, origin: &Origin, bytes: &[u8]) {
        if let Ok(mad) = MadView::parse(bytes) {
            self.accept(origin, mad, &mut check);
        }
    }

    fn problem(&mut self, _: Option<Position>, _: &Problem) {}
}
