//! The records of a GetTableResp or GetMultiResp.

mod raw;
mod typed;
mod writer;

use ib_layout::IbLayout;

pub use raw::RawTable;
pub use typed::{RecordRef, Table};
pub use writer::TableWriter;

/// AttributeOffset counts this many bytes.
pub(crate) const OFFSET_UNIT: usize = 8;

/// The AttributeOffset of a table of `R`.
pub(crate) const fn attribute_offset<R: IbLayout>() -> u16 {
    const {
        let units = R::SIZE.div_ceil(OFFSET_UNIT);
        assert!(
            units <= u16::MAX as usize,
            "the record is too long for AttributeOffset"
        );
        units as u16
    }
}
