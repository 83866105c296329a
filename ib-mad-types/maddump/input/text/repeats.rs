//! Finds a repeated row in a dump without offsets, before the key that it has moved is printed.
//!
//! Equal rows are common, so only a row that is left over after the MAD shows that one is a repeat.

use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;

use super::super::choice::Start;
use super::super::findings::Findings;
use super::super::origin::Position;
use super::super::problem::Problem;
use super::super::{header, shifted};
use super::opening::Opening;
use super::pending::Pending;
use super::row::CONVINCING;

/// More than a few rows are likelier to be another MAD that has lost its header.
const LONGEST_SURPLUS: usize = 64;

/// Whether the MAD that starts `at` this byte has two equal rows before a place for a key.
pub(super) fn may_have_moved_key(pending: &Pending, at: usize) -> bool {
    let bytes = pending.bytes();
    let starts = || pending.rows(at + Mad::SIZE).map(|(start, _)| start);
    let repeat = starts()
        .zip(starts().skip(1))
        .find(|&(above, below)| above >= at && bytes[below..].starts_with(&bytes[above..below]));
    !pending.has_offsets
        && repeat.is_some_and(|(above, below)| {
            shifted::may_move_key(&bytes[at..], below - at, below - above)
        })
}

/// Hands over that MAD up to the key, if the bytes between it and `end` are left over from it.
/// Returns whether it did.
pub(super) fn take_with_surplus(
    pending: &Pending,
    place: Position,
    (at, end): (usize, usize),
    asked: Option<Start>,
    findings: &mut Findings,
) -> bool {
    let (bytes, usual_end) = (pending.bytes(), at + Mad::SIZE);
    let Some((_, row)) = pending.rows(end).find(|row| row.0 == usual_end) else {
        return false;
    };
    let len = end - usual_end;
    let is_surplus = (CONVINCING..=LONGEST_SURPLUS).contains(&len)
        && !row.is_ruler
        && !header::opens_like_mad(&bytes[usual_end..])
        && !Opening::of(&bytes[usual_end..], asked).is_certain()
        && shifted::first_in_mad(&bytes[at..end]).is_some();
    if is_surplus {
        findings.record_up_to_key(place, &bytes[at..end]);
        findings.report(row.place, Problem::Surplus { len });
    }
    is_surplus
}
