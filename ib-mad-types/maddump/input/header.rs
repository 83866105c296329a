//! Tells a MAD's header from other bytes, where nothing around them does.

use ib_mad_types::common::{Mad, MadHeader, MadHeaderWire, Method, MgmtClass};
use ib_mad_types::ib_layout::{IbLayout, IbValue};
use ib_mad_types::rmpp::{RmppFlags, RmppHeader};
use ib_mad_types::sa::SaHeader;
use ib_mad_types::smp::MadHeaderDirected;
use ib_mad_types::{MadView, Registry};

/// The first byte of every InfiniBand MAD.
pub(super) const BASE_VERSION: u8 = 1;

/// The unit of an SA record's length.
pub(super) const RECORD_ALIGNMENT: usize = 8;

/// Whether the versions, class and method in the first four bytes are ones in use.
pub(super) fn opens_like_mad(bytes: &[u8]) -> bool {
    if bytes.first() != Some(&BASE_VERSION) {
        return false;
    }
    let mut header = MadHeaderWire::default();
    let len = bytes.len().min(MadHeader::SIZE);
    header.0[..len].copy_from_slice(&bytes[..len]);
    let class = header.mgmt_class();
    (1..=2).contains(&header.class_version())
        && (has_own_numbers(class) || is_named::<MgmtClass>(class.0))
        && is_named::<Method>(header.method().0)
}

/// Whether the bytes are a header beyond reasonable doubt.
///
/// The first four bytes are not enough: a two-port adapter's NodeInfo opens as a Subn Set does.
pub(super) fn is_certain(bytes: &[u8]) -> bool {
    let (Ok(header), Ok(directed)) = (MadHeader::view(bytes), MadHeaderDirected::view(bytes))
    else {
        return false;
    };
    let (class, id) = (header.mgmt_class(), header.attribute_id().0);
    let status = match class {
        MgmtClass::SUBN_DIRECTED_ROUTE => directed.status(),
        _ => header.status(),
    };
    opens_like_mad(bytes)
        && (status.0 == 0 || header.method().is_response())
        && (header.additional_status() == 0 || status.0 != 0)
        && (matches!(id, 0x0001..=0x00ff | 0xff00..)
            || has_own_numbers(class) && header.transaction_id().0 != 0)
}

fn has_own_numbers(class: MgmtClass) -> bool {
    class.is_vendor_range1() || class.is_vendor_range2() || class.is_application()
}

fn is_named<V: IbValue>(raw: u8) -> bool {
    V::SCHEMA
        .names()
        .iter()
        .any(|name| name.raw() == raw.into())
}

/// Whether the message may have any length, as one does that the kernel splits or joins with RMPP.
pub(super) fn has_free_length(bytes: &[u8]) -> bool {
    RmppHeader::view(bytes).is_ok_and(|header| {
        header.mad_header().mgmt_class().uses_rmpp()
            && header.rmpp_flags().contains(RmppFlags::ACTIVE)
    })
}

/// Whether a message can end where these bytes do.
///
/// A dump that lost a row would otherwise be decoded with every later field in the wrong place.
pub(super) fn is_whole(bytes: &[u8]) -> bool {
    if bytes.len() == Mad::SIZE {
        return true;
    }
    let Ok(view) = MadView::parse(bytes) else {
        return false;
    };
    if view.mgmt_class() != MgmtClass::SUBN_ADM {
        return has_free_length(bytes);
    }
    let len = view.data().len();
    let stride = SaHeader::view(bytes).map_or(0, |header| header.attribute_offset());
    let stride = usize::from(stride) * RECORD_ALIGNMENT;
    if has_free_length(bytes) {
        // A request has no stride, and one for several paths has no fixed size.
        return len == 0 || stride == 0 || len % stride == 0;
    }
    let size = Registry::BUILTIN
        .attribute(&view)
        .and_then(|entry| entry.size());
    let holds_one_record =
        size.is_some_and(|size| (size..=size.next_multiple_of(RECORD_ALIGNMENT)).contains(&len));
    holds_one_record || len == 0 && view.status().0 != 0
}
