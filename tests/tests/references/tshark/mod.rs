//! Every field that tshark also has reads the same value from random packets.

mod frames;
mod names;
mod opcodes;
mod private_data;
mod values;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::Write;
use std::process::Command;
use std::sync::LazyLock;

use ib_layout::schema::{FieldKind, Schema};
use tempfile::NamedTempFile;

use self::frames::Frame;
use crate::c_program::output;
use crate::fields::{Comparison, Exception, FieldSet};

/// Enough that a one-bit field in the wrong place goes unseen once in 2^24 seeds.
const ROUNDS: usize = 24;

const SHORT_MASKS: &str = "it reads one byte of the word, with masks that overlap";
const WHOLE_STATUS: &str = "it counts the direction bit as part of the status";
const NIBBLES: &str = "it divides the byte 4 to 4, not 5 to 3";
const EXCEPTIONS: &[Exception] = &[
    ("Req", "primary_flow_label", SHORT_MASKS),
    ("Req", "primary_packet_rate", SHORT_MASKS),
    ("Req", "alternate_flow_label", SHORT_MASKS),
    ("Req", "alternate_packet_rate", SHORT_MASKS),
    ("MadHeaderDirected", "d", WHOLE_STATUS),
    ("MadHeaderDirected", "status", WHOLE_STATUS),
    ("RmppHeader", "r_resp_time", NIBBLES),
    ("RmppHeader", "rmpp_flags", NIBBLES),
    ("RmppData", "r_resp_time", NIBBLES),
    ("RmppData", "rmpp_flags", NIBBLES),
    ("RmppAck", "r_resp_time", NIBBLES),
    ("RmppAck", "rmpp_flags", NIBBLES),
    ("RmppStop", "r_resp_time", NIBBLES),
    ("RmppStop", "rmpp_flags", NIBBLES),
    ("RmppAbort", "r_resp_time", NIBBLES),
    ("RmppAbort", "rmpp_flags", NIBBLES),
];

/// The values that tshark shows for one frame, in hexadecimal and in order, by name.
type Dissection = BTreeMap<String, VecDeque<String>>;

struct Findings {
    comparison: Comparison,
    /// tshark's names for what it showed and nothing was compared with.
    unread: BTreeSet<String>,
}

static FINDINGS: LazyLock<Findings> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(7);
    let frames: Vec<_> = (0..ROUNDS).flat_map(|_| frames::all(&mut rng)).collect();
    let mut comparison = Comparison::default();
    let (mut shown, mut read) = (BTreeSet::new(), BTreeSet::new());
    for (frame, mut dissection) in frames.iter().zip(dissect(&frames)) {
        shown.extend(dissection.keys().cloned());
        for &(schema, start) in &frame.layouts {
            let bytes = &frame.bytes[start..];
            let mut is_shown = false;
            compare(schema, bytes, &mut comparison, &mut |name| {
                let value = dissection.get_mut(name)?.pop_front()?;
                read.insert(name.to_owned());
                is_shown = true;
                Some(value)
            });
            assert!(is_shown, "tshark shows nothing of {}", schema.name());
        }
    }
    let unread = &shown - &read;
    Findings { comparison, unread }
});

pub(crate) fn fields() -> FieldSet {
    FINDINGS.comparison.check(EXCEPTIONS)
}

pub(crate) use values::compare as constants;

/// Pairs each field of a layout with the next value that tshark shows under its name, if any.
fn compare(
    schema: &'static Schema,
    bytes: &[u8],
    comparison: &mut Comparison,
    next_value: &mut impl FnMut(&str) -> Option<String>,
) {
    for field in schema.fields() {
        let count = field
            .count()
            .filter(|_| !matches!(field.kind(), FieldKind::Bytes));
        for index in 0..count.unwrap_or(1) {
            if let FieldKind::Layout(inner) = field.kind() {
                let start = field.element_offset(index).unwrap() / 8;
                compare(inner, &bytes[start..], comparison, next_value);
            } else if let Some(value) = next_value(&names::of(schema.name(), field.name())) {
                let subscript = count.map_or(String::new(), |_| format!("[{index}]"));
                let path = format!("{}{subscript}", field.name());
                comparison.record(schema.name(), &path, bytes, &value);
            }
        }
    }
}

fn pdml(frames: &[Frame]) -> String {
    let mut capture = NamedTempFile::with_suffix(".erf").unwrap();
    let records: Vec<_> = frames.iter().flat_map(Frame::erf_record).collect();
    capture.write_all(&records).unwrap();
    let mut tshark = Command::new("tshark");
    tshark.args(["-n", "-T", "pdml", "-J", "infiniband", "-r"]);
    output(tshark.arg(capture.path()))
}

fn dissect(frames: &[Frame]) -> Vec<Dissection> {
    let pdml = pdml(frames);
    let packets: Vec<_> = pdml.split("<packet>").skip(1).map(parse).collect();
    assert_eq!(packets.len(), frames.len());
    packets
}

/// PDML escapes quotes and angle brackets in what it shows.
fn parse(packet: &str) -> Dissection {
    let mut dissection = Dissection::new();
    for field in packet.split("<field ") {
        let after = |start| Some(field.split_once(start)?.1.split_once('"')?.0);
        let (Some(name), Some(shown), Some(bytes)) = (
            after("name=\"infiniband."),
            after(" show=\""),
            after(" value=\""),
        ) else {
            continue;
        };
        let number = match shown.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16),
            None => shown.parse(),
        };
        // Random bytes can also be shown as a string of digits.
        let number = number.ok().filter(|_| bytes.len() <= 16);
        let value = number.map_or(bytes.to_owned(), |number| format!("{number:x}"));
        dissection
            .entry(name.replace('_', ""))
            .or_default()
            .push_back(value);
    }
    dissection
}

#[test]
#[ignore = "needs tshark"]
fn tshark_reads_the_same_values() {
    assert!(!fields().is_empty());
}

#[test]
#[ignore = "needs tshark"]
fn no_field_of_tshark_is_left_out() {
    let mut unread: Vec<_> = FINDINGS.unread.iter().collect();
    unread.retain(|name| !name.contains("reserved") && !name.contains("capabilitymask."));
    let mut expected = names::NOT_FIELDS_HERE.to_vec();
    expected.sort_unstable();
    assert_eq!(unread, expected);
}
