//! A pointer to a `PathRecordWire` serves as one to libibverbs' `struct ibv_path_record`, and back.

use ib_layout::IbLayout;
use ib_mad_types::sa::{PathRecord, PathRecordWire};
use libloading::Library;

use crate::c_program::CProgram;

/// `struct path` of `path_record.c`.
#[derive(Debug, Default, PartialEq)]
#[repr(C)]
struct Path {
    service_id: u64,
    dgid: [u8; 16],
    sgid: [u8; 16],
    flow_label: u32,
    dlid: u16,
    slid: u16,
    p_key: u16,
    qos_class: u16,
    hop_limit: u8,
    t_class: u8,
    reversible: u8,
    numb_path: u8,
    sl: u8,
    preference: u8,
    selectors: [u8; 3],
    mtu: u8,
    rate: u8,
    packet_life_time: u8,
}

impl From<&PathRecordWire> for Path {
    fn from(wire: &PathRecordWire) -> Self {
        Self {
            service_id: wire.service_id().0,
            dgid: wire.dgid().0,
            sgid: wire.sgid().0,
            flow_label: wire.flow_label(),
            dlid: wire.dlid().0,
            slid: wire.slid().0,
            p_key: wire.p_key().0,
            qos_class: wire.qos_class(),
            hop_limit: wire.hop_limit(),
            t_class: wire.t_class(),
            reversible: wire.reversible().into(),
            numb_path: wire.numb_path(),
            sl: wire.sl().0,
            preference: wire.preference(),
            selectors: [
                wire.mtu_selector() as u8,
                wire.rate_selector() as u8,
                wire.packet_life_time_selector() as u8,
            ],
            mtu: wire.mtu().0,
            rate: wire.rate().0,
            packet_life_time: wire.packet_life_time().0,
        }
    }
}

/// C may assume that its struct is aligned, and a wire type is not.
#[repr(C, align(8))]
struct Aligned(PathRecordWire);

type ReadRecord = unsafe extern "C" fn(&Aligned, &mut Path);
type WriteRecord = unsafe extern "C" fn(&Path) -> *const PathRecordWire;

#[test]
#[ignore = "needs a C compiler and libibverbs-dev"]
fn c_reads_what_rust_wrote_and_back() {
    let built = CProgram::from_file("path_record.c", &["-shared", "-fPIC"]);
    // SAFETY: the library has no initializers.
    let library = unsafe { Library::new(built.path()) }.unwrap();
    // SAFETY: these are the types that `path_record.c` gives its symbols.
    let (size, alignment, read_record, write_record) = unsafe {
        (
            **library.get::<&usize>(b"record_size").unwrap(),
            **library.get::<&usize>(b"record_alignment").unwrap(),
            library.get::<ReadRecord>(b"read_record").unwrap(),
            library.get::<WriteRecord>(b"write_record").unwrap(),
        )
    };
    assert_eq!(size, size_of::<PathRecordWire>());
    assert!(alignment <= align_of::<Aligned>());

    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..64 {
        let mut noise = PathRecordWire::default();
        rng.fill(&mut noise.0);
        let mut record = PathRecord::unpack(&noise);
        // libibverbs counts these bits as reserved.
        record.raw_traffic = false;
        record.reverse_path_p_key_member_bit.0 = 0;
        let written_by_rust = Aligned(record.pack().unwrap());

        let mut read_by_c = Path::default();
        // SAFETY: the record has the size and alignment of C's struct, as checked above.
        unsafe { read_record(&written_by_rust, &mut read_by_c) };
        assert_eq!(read_by_c, Path::from(&noise));

        // SAFETY: the result is a static of that size, which only the next call changes.
        let written_by_c = unsafe { &*write_record(&read_by_c) };
        assert_eq!(PathRecord::unpack(written_by_c), record);
    }
}
