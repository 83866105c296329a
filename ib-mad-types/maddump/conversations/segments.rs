//! Follows which segments of a long reply have come, without keeping their data.

use std::collections::BTreeSet;

use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{RmppFlags, RmppHeader, RmppHeaderWire};
use ib_mad_types::sa::SaHeader;

#[derive(Default)]
pub(super) struct Segments {
    /// Every segment up to this one has come.
    joined: u32,
    /// Those that came after a gap.
    ahead: BTreeSet<u32>,
    /// The last segment's number and payload length.
    last: Option<(u32, u32)>,
}

impl Segments {
    /// A segment after a gap is remembered only if it `may_grow`. An Ack makes up for the others.
    pub(super) fn receive(&mut self, header: &RmppHeaderWire, may_grow: bool) {
        let number = header.data1();
        if header.rmpp_flags().contains(RmppFlags::LAST) {
            self.last = Some((number, header.data2()));
        }
        if number.checked_sub(1) == Some(self.joined) {
            self.join_up_to(number);
        } else if number > self.joined && may_grow {
            self.ahead.insert(number);
        }
    }

    /// The receiver has all up to this one, even if the input lacks some.
    pub(super) fn join_up_to(&mut self, number: u32) {
        self.joined = self.joined.max(number);
        while let Some(&next) = self.ahead.first().filter(|&&it| it - 1 <= self.joined) {
            self.joined = self.joined.max(next);
            self.ahead.pop_first();
        }
    }

    pub(super) fn last(&self) -> Option<u32> {
        self.last.map(|(number, _)| number)
    }

    pub(super) fn is_complete(&self) -> bool {
        self.last().is_some_and(|last| last <= self.joined)
    }

    /// How many records the SA's table has, given any of its segments.
    pub(super) fn records(&self, segment: &[u8]) -> Option<usize> {
        let words = SaHeader::view(segment).ok()?.attribute_offset();
        let (last, payload) = self.last?;
        let full = Mad::SIZE - SaHeader::SIZE;
        let rest = (payload as usize).checked_sub(SaHeader::SIZE - RmppHeader::SIZE)?;
        let len = (last as usize - 1)
            .checked_mul(full)?
            .checked_add(rest.min(full))?;
        len.checked_div(usize::from(words) * size_of::<u64>())
    }
}
