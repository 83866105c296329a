//! The opcodes and acknowledgement syndromes that tshark names.

use std::process::Command;
use std::time::Duration;

use ib_mad_types::transport::{Opcode, Syndrome};

use crate::c_program::output;

/// Compares them all, and says how many there are.
pub(crate) fn compare() -> usize {
    let table = output(Command::new("tshark").args(["-G", "values"]));
    let mut compared = 0;
    for line in table.lines() {
        let Some(row) = line.strip_prefix("V\tinfiniband.") else {
            continue;
        };
        let [field, code, label] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad line {line:?}");
        };
        let check = match field {
            _ if label.ends_with("Reserved") => continue,
            "bth.opcode" => opcode,
            "aeth.syndrome.opcode" => syndrome_kind,
            "aeth.syndrome.timer" => rnr_delay,
            "aeth.syndrome.error_code" => nak,
            _ => continue,
        };
        check(code.parse().unwrap(), label);
        compared += 1;
    }
    compared
}

/// A label reads "Reliable Connection (RC) - SEND First".
fn opcode(code: u8, label: &str) {
    let name = label.rsplit('(').next().unwrap().replace(") -", "");
    let name = name
        .replace("CmpSwap", "compare swap")
        .replace("FetchAdd", "fetch add");
    assert_eq!(name.replace(' ', "_").parse(), Ok(Opcode(code)), "{label}");
}

fn syndrome_kind(kind: u8, label: &str) {
    let syndrome = Syndrome(kind << 5 | 9);
    assert_eq!(syndrome.is_ack(), label == "Ack");
    assert_eq!(syndrome.credit_code(), (label == "Ack").then_some(9));
    assert_eq!(syndrome.rnr_delay().is_some(), label == "RNR Nak");
    assert_eq!(syndrome.is_nak(), label == "Nak");
}

/// A label reads "0.64 ms", always with two decimals.
fn rnr_delay(code: u8, label: &str) {
    let hundredths: u64 = label.replace(['.', ' ', 'm', 's'], "").parse().unwrap();
    let theirs = Duration::from_micros(10 * hundredths);
    assert_eq!(Syndrome(0x20 | code).rnr_delay(), Some(theirs));
}

fn nak(code: u8, label: &str) {
    assert_eq!(format!("NAK: {label}").parse(), Ok(Syndrome(0x60 | code)));
}

#[test]
#[ignore = "needs tshark"]
fn opcodes_and_syndromes_are_equal() {
    assert!(compare() > 0);
}
