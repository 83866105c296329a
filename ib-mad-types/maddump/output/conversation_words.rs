//! The words that `--conversations` and `--stats` share.

use std::fmt;
use std::time::Duration;

use ib_mad_types::{Printer, Registry};

use crate::conversations::{ConnectionOutcome, Doubt, Kind, Outcome, Transaction};

/// The printer's summary of a transaction's first MAD, without keys.
pub(super) struct Summary<'a>(pub(super) &'a Transaction);

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mad = self.0.first.view();
        if self.0.is_header_only {
            // The printer would show the missing fields as zeros.
            write!(f, "{} {}(", mad.mgmt_class(), mad.method())?;
            match Registry::BUILTIN.attribute(&mad) {
                Some(entry) => f.write_str(entry.name()),
                None => mad.attribute_id().fmt(f),
            }?;
            return write!(f, ") tid={:#x}", mad.transaction_id().0);
        }
        // Only the start of a table is kept.
        Printer::new().with_record_count(false).summary(mad).fmt(f)
    }
}

pub(super) fn outcome(kind: &Kind) -> &'static str {
    match kind {
        Kind::Transaction(transaction) => match transaction.outcome {
            Outcome::Answered => "answered",
            Outcome::Refused => "refused",
            Outcome::Unanswered => "unanswered",
        },
        Kind::Connection(connection) => match connection.outcome {
            ConnectionOutcome::Established => "established",
            ConnectionOutcome::Closed => "closed",
            ConnectionOutcome::Rejected => "rejected",
            ConnectionOutcome::Unanswered => "unanswered",
        },
    }
}

/// A doubt's name in JSON.
pub(super) fn doubt_name(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::NoRequest => "no_request",
        Doubt::OneDirection => "one_direction",
        Doubt::InputEnded => "input_ended",
        Doubt::Dropped => "dropped",
        Doubt::NoRtu => "no_rtu",
        Doubt::IdReused => "id_reused",
    }
}

pub(super) fn doubt_text(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::NoRequest => "the request is not in the input",
        Doubt::OneDirection => "the input has only one direction",
        Doubt::InputEnded => "the input ended too soon to tell",
        Doubt::Dropped => "not followed to its end, since too many were open",
        Doubt::NoRtu => "the RTU is not in the input",
        Doubt::IdReused => "a later connection took its id before its end was seen",
    }
}

/// Prints to three digits, without zeros at the end of a fraction, in the unit that fits.
pub(super) struct Latency(pub(super) Duration);

impl fmt::Display for Latency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNITS: [&str; 4] = ["ns", "us", "ms", "s"];
        let exact = u64::try_from(self.0.as_nanos()).unwrap_or(u64::MAX);
        let magnitude = |number: u64| number.checked_ilog10().unwrap_or(0);
        let step = 10_u64.pow(magnitude(exact).saturating_sub(2).min(9));
        let rounded = exact.saturating_add(step / 2) / step * step;
        let unit = (magnitude(rounded) / 3).min(3);
        let size = 1000_u64.pow(unit);
        let whole = rounded / size;
        match rounded % size * 100 / size {
            0 => write!(f, "{whole} "),
            hundredths if hundredths % 10 == 0 => write!(f, "{whole}.{} ", hundredths / 10),
            hundredths => write!(f, "{whole}.{hundredths:02} "),
        }?;
        f.write_str(UNITS[unit as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_latency_has_three_digits_and_a_fitting_unit() {
        for (nanoseconds, text) in [
            (0, "0 ns"),
            (999, "999 ns"),
            (1_054, "1.05 us"),
            (12_350, "12.4 us"),
            (999_499, "999 us"),
            (999_500, "1 ms"),
            (2_500_000_000, "2.5 s"),
            (4_321_400_000_000, "4321 s"),
        ] {
            assert_eq!(Latency(Duration::from_nanos(nanoseconds)).to_string(), text);
        }
        assert_eq!(Latency(Duration::MAX).to_string(), "18446744073 s");
    }
}
