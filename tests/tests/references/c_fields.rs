//! Every field that libibmad or OpenSM also has reads the same value from random bytes.

use std::sync::LazyLock;

use ib_layout::IbLayout;
use ib_mad_types::common::Mad;

use crate::c_program::CProgram;
use crate::fields::{Comparison, Exception, FieldSet};

/// Enough that a one-bit field in the wrong place goes unseen once in 2^64 seeds.
const BUFFERS: usize = 64;

const UNCONVERTED: &str = "its table entry skips the offset conversion, so it reads a neighbor";
const LIBIBMAD_EXCEPTIONS: &[Exception] = &[
    ("PortCounters", "qp1_dropped", UNCONVERTED),
    ("PortInfoExtended", "hdr_fec_mode_supported", UNCONVERTED),
    ("PortInfoExtended", "hdr_fec_mode_enabled", UNCONVERTED),
    ("PortInfoExtended", "ndr_fec_mode_supported", UNCONVERTED),
    ("PortInfoExtended", "ndr_fec_mode_enabled", UNCONVERTED),
];

const NO_SWAP: &str = "the accessor omits the byte swap, and counts from the low end of the word";
const OTHER_END: &str = "the accessor counts from the other end of the byte than opa-ff does";
const OTHER_EVENT: &str = "OpenSM and libibmad have different shapes for the event";
const OPENSM_EXCEPTIONS: &[Exception] = &[
    ("Grh", "ip_ver", NO_SWAP),
    ("Grh", "t_class", NO_SWAP),
    ("Grh", "flow_label", NO_SWAP),
    #[cfg(target_endian = "little")]
    (
        "McMemberRecord",
        "proxy_join",
        "a C bit-field starts at the low bit on little-endian hosts",
    ),
    ("IoUnitInfo", "diag_device_id", OTHER_END),
    ("IoUnitInfo", "option_rom", OTHER_END),
    (
        "IoUnitInfo",
        "controller_list[1]",
        "the accessor leaves the second nibble to a slot 0",
    ),
    (
        "CongestionInfo",
        "congestion_info",
        "it has 8 bits where libibmad and Linux have 16",
    ),
    ("CongestionLogEventCa", "sl_cn_entry", OTHER_EVENT),
    ("CongestionLogEventCa", "service_type_cn_entry", OTHER_EVENT),
    ("CongestionLogEventCa", "remote_lid_cn_entry", OTHER_EVENT),
];

static LIBIBMAD_PROGRAM: LazyLock<CProgram> =
    LazyLock::new(|| CProgram::from_file("libibmad.c", &["-libmad"]));

pub(crate) fn libibmad() -> FieldSet {
    compare(&LIBIBMAD_PROGRAM).check(LIBIBMAD_EXCEPTIONS)
}

pub(crate) fn opensm() -> FieldSet {
    compare(&CProgram::from_file("ib_types.c", &[])).check(OPENSM_EXCEPTIONS)
}

fn compare(program: &CProgram) -> Comparison {
    let mut input = vec![0; BUFFERS * Mad::SIZE];
    fastrand::Rng::with_seed(3).fill(&mut input);
    let output = program.run(&[], &input);
    let reports: Vec<_> = output.split_terminator("\n\n").collect();
    assert_eq!(reports.len(), BUFFERS);

    let mut comparison = Comparison::default();
    for (buffer, report) in input.chunks(Mad::SIZE).zip(reports) {
        for line in report.lines() {
            let [layout, path, value] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("bad line {line:?}");
            };
            comparison.record(layout, path, buffer, value);
        }
    }
    comparison
}

#[test]
#[ignore = "needs a C compiler and libibmad-dev"]
fn libibmad_reads_the_same_values() {
    assert!(!libibmad().is_empty());
}

#[test]
#[ignore = "needs a C compiler and libopensm-dev"]
fn opensm_reads_the_same_values() {
    assert!(!opensm().is_empty());
}

#[test]
#[ignore = "needs a C compiler and libibmad-dev"]
fn no_field_of_libibmad_is_left_out() {
    let output = LIBIBMAD_PROGRAM.run(&["unread"], &[0; Mad::SIZE]);
    let unread = output
        .lines()
        .filter_map(|line| line.strip_prefix("unread "));
    let not_fields_here = [
        // The halves of a `Gid`.
        "GidPrefix",
        "GidGuid",
        // It follows the record's fixed part.
        "MultiPathGid",
        // One vendor's use of a service record's data.
        "ATSNodeAddr",
        "ATSMagicKey",
        "ATSNodeType",
        "ATSNodeName",
        // The whole table, reserved bits included.
        "VLArbTbl",
    ];
    assert_eq!(unread.collect::<Vec<_>>(), not_fields_here);
}
