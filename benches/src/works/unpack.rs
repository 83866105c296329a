//! Reading every field of a PathRecord in a debug build, which is how tests and debuggers run.

use std::hint::black_box;

use ib_layout::IbLayout;
use ib_layout_twins::path_record;
use ib_mad_types::sa::{PathRecord, PathRecordWire};

use crate::work::{BY_HAND, Group, ITEMS, OURS, Work, random_arrays, shared, sum_of};

pub(crate) fn group() -> Group {
    let wires = shared(random_arrays().map(PathRecordWire));
    // Summing every field would cost more than reading them, and flatter the ratio.
    let work = Work::summing("read all", ITEMS)
        .sum(BY_HAND, move || {
            sum_of(wires, |wire| {
                black_box(path_record::unpack(&wire.0)).service_id
            })
        })
        .sum(OURS, move || {
            sum_of(wires, |wire| {
                black_box(PathRecord::unpack(wire)).service_id.0
            })
        });
    Group {
        title: "PathRecord, unoptimised",
        works: vec![work],
    }
}
