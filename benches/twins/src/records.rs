//! Twins that handle a whole record.

use ib_layout::{HostOverlay, IbLayout};

use crate::path_record::{self, PathRecord, PathRecordWire};

twins! {
    unpack(wire: PathRecordWire) -> PathRecord { PathRecord::unpack(wire) } == {
        path_record::unpack(&wire.0)
    }
    // Eleven fields need a range check.
    pack_beside_unchecked(wire: PathRecordWire, path: &PathRecord) { *wire = path.pack().unwrap() } == {
        wire.0 = path_record::pack(path)
    } + 33
    pack_what_fits(wire: PathRecordWire, from: &PathRecordWire) {
        *wire = PathRecord::unpack(from).pack().unwrap()
    } == {
        wire.0 = path_record::pack(&path_record::unpack(&from.0))
    }
    build_query(wire: PathRecordWire, dlid: u16, slid: u16) {
        *wire = PathRecordWire::default().with_dlid(dlid).with_slid(slid).with_numb_path(1)
    } == {
        let mut bytes = [0; 64];
        store!(u16, bytes, 40, dlid);
        store!(u16, bytes, 42, slid);
        bytes[49] = 1;
        wire.0 = bytes;
    }
    view(wire: PathRecordWire, len: usize) -> Option<u32> {
        Some(PathRecord::view(wire.0.get(..len * 4)?).ok()?.flow_label())
    } == {
        Some(path_record::flow_label(wire.0.get(..len * 4)?.first_chunk()?))
    }
    host_swap(wire: PathRecordWire) -> HostOverlay<PathRecord> {
        HostOverlay::from_wire(*wire)
    } == {
        let mut words = [0; 16];
        for (word, bytes) in words.iter_mut().zip(wire.0.chunks_exact(4)) {
            *word = load!(u32, bytes, 0);
        }
        *HostOverlay::view(&words).unwrap()
    }
    host_guard_set(wire: PathRecordWire, value: u8) {
        HostOverlay::<PathRecord>::guard(wire).set(PathRecord::HOP_LIMIT, value)
    } == {
        let word = load!(u32, wire.0, 44) & !0xff | u32::from(value);
        store!(u32, wire.0, 44, word);
    }
}
