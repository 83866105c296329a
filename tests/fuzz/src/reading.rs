//! Runs maddump's reader, and pairs what that finds.

use ib_mad_types::MadView;
use ib_mad_types::ib_layout::schema::Schema;

use crate::conversations::Conversations;
use crate::pairing::check;
use crate::{assert_printable, input};

/// Reads a file's bytes, with the options that `choice` picks.
pub fn read_file(bytes: &[u8], choice: usize, layout: Option<&'static Schema>) {
    let options = input::Options {
        layout,
        keep_segments: choice & 1 != 0,
        keep_damaged: choice & 2 != 0,
        // Most inputs are left to tell their own kind.
        choice: input::Choice::ALL.get(choice / 4 % 64).map(|row| row.0),
    };
    let mut consumer = Checked {
        options,
        hides_keys: choice % 3 == 0,
        has_heard: false,
        conversations: options.keep_segments.then(Conversations::new),
    };
    input::read(bytes, options, &mut consumer);
    assert!(consumer.has_heard, "neither a MAD nor a reason for none");
    if let Some(mut conversations) = consumer.conversations {
        conversations.finish(&mut check);
    }
}

struct Checked {
    options: input::Options,
    hides_keys: bool,
    has_heard: bool,
    conversations: Option<Conversations>,
}

impl input::Consumer for Checked {
    fn found(&mut self, origin: &input::Origin, bytes: &[u8]) {
        self.has_heard = true;
        let mad = MadView::parse(bytes);
        // To hide a key, a MAD may be cut inside its headers.
        let may_be_other =
            self.options.layout.is_some() || self.options.keep_damaged || self.hides_keys;
        assert!(
            mad.is_ok() || may_be_other,
            "what is handed over as a MAD is none"
        );
        if let (Some(conversations), Ok(mad)) = (&mut self.conversations, mad) {
            conversations.accept(origin, mad, &mut check);
        }
    }

    fn problem(&mut self, place: Option<input::Position>, problem: &input::Problem) {
        self.has_heard = true;
        assert_printable(problem);
        if let (Some(conversations), Some(place), input::Problem::TimedOut(timeout)) =
            (&mut self.conversations, place, problem)
        {
            conversations.time_out(&input::Origin::at(place), timeout, &mut check);
        }
    }

    fn hides_keys(&self) -> bool {
        self.hides_keys
    }
}
