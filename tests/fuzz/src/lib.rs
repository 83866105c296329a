//! What the fuzz targets share.

#[expect(dead_code, unused_imports, reason = "only maddump uses the rest")]
#[path = "../../../ib-mad-types/maddump/conversations/mod.rs"]
mod conversations;
#[path = "../../src/exercise.rs"]
pub mod exercise;
#[expect(dead_code, reason = "only maddump uses the rest")]
#[path = "../../../ib-mad-types/maddump/input/mod.rs"]
mod input;
pub mod pairing;

use ib_mad_types::MadView;
use ib_mad_types::ib_layout::schema::Schema;

/// Fails if `text` has a character that a terminal would obey.
pub fn assert_printable(text: &str) {
    assert!(
        !text
            .chars()
            .any(|letter| letter.is_control() && letter != '\n'),
        "{text:?}"
    );
}

/// Runs maddump's reader over a file's bytes, with the options that `choice` picks.
pub fn read_file(bytes: &[u8], choice: usize, layout: Option<&'static Schema>) {
    let options = input::Options {
        layout,
        keep_segments: choice & 1 != 0,
        keep_damaged: choice & 2 != 0,
        // Most inputs are left to tell their own kind.
        choice: input::Choice::ALL.get(choice / 4 % 64).map(|row| row.0),
    };
    let mut consumer = Checked { options };
    input::read(bytes, options, &mut consumer);
}

struct Checked {
    options: input::Options,
}

impl input::Consumer for Checked {
    fn found(&mut self, _: &input::Origin, bytes: &[u8]) {
        if self.options.layout.is_none() && !self.options.keep_damaged {
            MadView::parse(bytes).expect("what is handed over as a MAD is one");
        }
    }

    fn problem(&mut self, _: Option<input::Position>, problem: &input::Problem) {
        assert_printable(&problem.to_string());
    }
}
