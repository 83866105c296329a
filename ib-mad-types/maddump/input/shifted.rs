//! Where a key may lie in a dump that has lost or gained bytes at an unknown place.
//!
//! The printer hides a key by its offset, so it would show one that has moved.

use std::ops::Range;

use ib_mad_types::common::{Mad, MadHeader, MadHeaderWire, MgmtClass};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::ib_layout::schema::Schema;
use ib_mad_types::register::Carrier;
use ib_mad_types::{MadView, ManagementKey, Registry};

use super::header;

/// The first byte of a MAD that may be part of a key and is not in the key's own place.
pub(super) fn first_in_mad(bytes: &[u8]) -> Option<usize> {
    let class = MadHeader::view(bytes).ok()?.mgmt_class();
    // An RMPP message may have any length, so its length cannot show that bytes were lost or gained.
    let due = if header::has_free_length(bytes) && MadView::parse(bytes).is_ok() {
        bytes.len()
    } else {
        Mad::SIZE
    };
    let (lost, gained) = (
        due.saturating_sub(bytes.len()),
        bytes.len().saturating_sub(due),
    );
    let key = key_range(class);
    let is_key_in_data = has_key_in_data(bytes);
    (MadHeader::SIZE..bytes.len()).find(|&at| {
        let may_be_header_key = !key.is_empty()
            && lost + gained > 0
            && (key.start.saturating_sub(lost)..key.end + gained).contains(&at);
        let may_be_data_key = is_key_in_data && at + lost >= class.data_offset();
        let is_hidden = class.key_offset().is_some() && key.contains(&at);
        bytes[at] != 0 && !is_hidden && (may_be_header_key || may_be_data_key)
    })
}

/// The first byte that may be part of a key, in bytes that are read as `layout`.
pub(super) fn first_in_record(layout: &'static Schema, bytes: &[u8]) -> Option<usize> {
    let start = if header::is_certain(bytes) && bytes.len() > layout.size() {
        MadHeader::SIZE
    } else if layout.holds_secret(0..layout.size() * 8) {
        0
    } else {
        return None;
    };
    (start..bytes.len()).find(|&at| bytes[at] != 0)
}

/// Whether a row that is repeated at byte `at` of a MAD may have moved a key.
pub(super) fn may_move_key(mad: &[u8], at: usize, row_len: usize) -> bool {
    let in_headers = |header: &MadHeaderWire| at < key_range(header.mgmt_class()).end + row_len;
    MadHeader::view(mad).is_ok_and(in_headers) || has_key_in_data(mad)
}

/// Where no source gives the key's place, it may be anywhere in the class's headers.
fn key_range(class: MgmtClass) -> Range<usize> {
    match class.key_offset() {
        Some(at) => at..at + size_of::<ManagementKey>(),
        None => MadHeader::SIZE..class.data_offset(),
    }
}

fn has_key_in_data(bytes: &[u8]) -> bool {
    // The attribute must be found even if the bytes end inside the headers.
    let mut padded = bytes[..bytes.len().min(Mad::SIZE)].to_vec();
    padded.resize(Mad::SIZE, 0);
    MadView::parse(&padded).is_ok_and(|mad| {
        let entry = Registry::BUILTIN.attribute(&mad);
        // A register may hold a module's password.
        Carrier::of(&mad).is_some()
            || mad.notice().is_ok()
            || entry.is_some_and(|entry| entry.schema().is_none() || entry.has_secret())
    })
}
