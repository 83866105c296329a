//! What the reader of text needs from those that find MADs or records in its rows.

use super::super::findings::Findings;
use super::super::problem::Problem;
use super::pending::{Break, Pending};

/// Finds where each message starts and ends in the bytes of a dump.
pub(super) trait Splitter {
    fn pending(&mut self) -> &mut Pending;

    /// Whether a row of this many bytes is a whole dump.
    fn stands_alone(&self, row_len: usize) -> bool;

    /// Consumes what is certain to be complete, given what follows the pending bytes.
    fn split(&mut self, pause: Break, findings: &mut Findings);

    /// Comes before a damaged line, which must not cost a whole message above it.
    fn stop_waiting(&mut self, _: &mut Findings) {}

    /// Drops the pending bytes and, without a further report, the rest of their dump.
    fn spoil(&mut self);

    fn finish(&mut self, _: &mut Findings) {}

    /// Follows each new row. Returns false if that took the dump over its limit.
    fn advance(&mut self, findings: &mut Findings) -> bool {
        self.split(Break::None, findings);
        let pending = self.pending();
        if let Some(first) = pending.first_row().filter(|_| pending.is_over_limit()) {
            findings.report(first.place, Problem::DumpTooLong);
            let has_offsets = pending.has_offsets;
            self.spoil();
            self.pending().has_offsets = has_offsets;
            return false;
        }
        true
    }
}
