//! `check-assembly x86_64|x86_64_with_assertions|s390x LISTING` compares each derived function with
//! its hand-written twin.
//!
//! It prints a Markdown table of the instructions on their success paths, and fails if a derived
//! one has a fault, or if a pair that is wrong on purpose shows none.

mod listing;

use std::error::Error;
use std::{env, fs};

use listing::{Machine, SuccessPath};

/// The instructions that save registers, move the stack pointer and restore both.
const S390X_FRAME: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let (machine, file) = match arguments[..] {
        ["x86_64" | "x86_64_with_assertions", file] => (Machine::X86_64, file),
        ["s390x", file] => (Machine::S390x, file),
        _ => {
            return Err("usage: check-assembly x86_64|x86_64_with_assertions|s390x LISTING".into());
        }
    };
    let listing = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let functions = listing::functions(&listing, machine);

    println!("| On {} | Derived | By hand | |", arguments[0]);
    println!("|---|--:|--:|---|");
    let (mut failures, mut faults_found) = (Vec::new(), 0);
    for (symbol, derived) in &functions {
        let Some(name) = symbol.strip_prefix("derived.") else {
            continue;
        };
        let (name, allowance) = name.split_once('.').unwrap_or((name, "0"));
        let allowance = match allowance.split_once('.') {
            Some((allowance, on)) if on == arguments[0] => allowance,
            Some(_) => "0",
            None => allowance,
        };
        let by_hand = functions
            .get(format!("by_hand.{name}").as_str())
            .ok_or_else(|| format!("{name} has no twin"))?;
        let little = name.strip_prefix("little_");
        let is_native = little.is_some() == (machine == Machine::X86_64);
        let faults = faults(derived, by_hand, allowance.parse()?, machine, is_native);
        let expected = little
            .unwrap_or(name)
            .strip_prefix("fault_")
            .filter(|&fault| fault != "byte_swap" || is_native);
        faults_found += usize::from(expected.is_some());
        if faults != Vec::from_iter(expected) {
            failures.push(name);
        }
        println!(
            "| {name} | {} | {} | {} |",
            derived.instructions,
            by_hand.instructions,
            faults.join(", ")
        );
    }
    if faults_found == 0 {
        return Err(format!("{file} is not a listing of the twins").into());
    }
    if !failures.is_empty() {
        return Err(format!("these pairs fail: {}", failures.join(", ")).into());
    }
    Ok(())
}

/// `is_native` says that the pair's fields are in the machine's own byte order.
fn faults(
    derived: &SuccessPath,
    by_hand: &SuccessPath,
    allowance: usize,
    machine: Machine,
    is_native: bool,
) -> Vec<&'static str> {
    // On s390x a function that can panic at all sets up a stack frame on entry.
    let needs_frame = machine == Machine::S390x && derived.checks > 0 && by_hand.checks == 0;
    let frame = if needs_frame { S390X_FRAME } else { 0 };
    let is_longer = derived.instructions > by_hand.instructions + allowance + frame;
    let swaps = is_native && derived.byte_swaps > 0;
    [
        (is_longer, "more_instructions"),
        (derived.calls > 0, "call"),
        (derived.checks_bounds, "bounds_check"),
        (swaps, "byte_swap"),
    ]
    .into_iter()
    .filter_map(|(found, fault)| found.then_some(fault))
    .collect()
}
