//! Every register against the database in Debian's `mstflint`.

mod comparison;
mod database;

use std::collections::BTreeSet;

use ib_layout::{IbLayout, IbValue};
use ib_mad_types::Registry;

use comparison::{Comparison, Outcome};
use database::Database;

/// What is known to differ, in groups under their reasons.
const DIFFERENCES: &str = include_str!("differences.txt");

fn compare() -> (usize, Outcome) {
    let database = Database::open();
    let mut comparison = Comparison::new(&database);
    let mut registers = 0;
    for entry in Registry::BUILTIN.entries() {
        if let Some((id, schema)) = entry.register_id().zip(entry.schema()) {
            comparison.register(entry.name(), id.0, schema);
            registers += 1;
        }
    }
    (registers, comparison.outcome)
}

/// The fields whose offset and width the database confirms.
pub(crate) fn fields() -> crate::fields::FieldSet {
    compare().1.fields
}

#[test]
#[ignore = "needs mstflint"]
fn registers_differ_from_the_database_only_as_listed() {
    let (registers, outcome) = compare();
    println!(
        "{registers} registers, {} fields, {} tags and {} named values agree",
        outcome.fields.len(),
        outcome.tags,
        outcome.values.len()
    );
    assert!(registers > 0, "the registry has no registers");

    let is_entry = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let listed: BTreeSet<_> = DIFFERENCES
        .lines()
        .filter(is_entry)
        .map(str::to_owned)
        .collect();
    let found = outcome.differences;
    let new = found.difference(&listed).map(|line| format!("+ {line}\n"));
    let gone = listed.difference(&found).map(|line| format!("- {line}\n"));
    let changes: String = new.chain(gone).collect();
    assert!(
        changes.is_empty(),
        "differences.txt lacks (+) or does not need (-):\n{changes}"
    );
}

#[derive(IbValue, Clone, Copy)]
#[ib(
    bits = 2,
    values(GENERATE_SINGLE_EVENT = 1, GENERATE_EVENT = 2, UNHEARD_OF = 3)
)]
struct SwappedEvents(u8);

#[derive(IbLayout)]
#[allow(dead_code)]
struct WrongMtmp {
    #[ib(reserved_before = 20, bits = 11)]
    sensor_index: u16,
    #[ib(reserved_before = 1)]
    temperature: u16,
    invented: u16,
    #[ib(reserved_before = 32, reserved_after = 30)]
    tee: SwappedEvents,
}

#[derive(IbLayout)]
#[ib(overlay(name = phys_layer_cntrs, layout = WrongMtmp, at = 32, when(grp = 0x16)))]
#[allow(dead_code)]
struct WrongPpcnt {
    #[ib(reserved_before = 26, bits = 6)]
    grp: u8,
    counter_set: [u8; 16],
}

#[test]
#[ignore = "needs mstflint"]
fn the_comparison_finds_each_kind_of_mistake() {
    let database = Database::open();
    let mut comparison = Comparison::new(&database);
    comparison.register("Mtmp", 0x900b, WrongMtmp::SCHEMA);
    comparison.register("Ppcnt", 0x5008, WrongPpcnt::SCHEMA);
    let found = comparison.outcome.differences;
    for expected in [
        "Mtmp: id 36875, not 36874",
        "Mtmp: size 16, not 32",
        "Mtmp.sensor_index: width 11, not 12",
        "Mtmp.temperature: offset 32, not 48",
        "Mtmp.invented: only ours",
        "Mtmp.max_temperature: only theirs",
        "Mtmp.tee.GENERATE_EVENT: named like their 1",
        "Mtmp.tee.UNHEARD_OF: only ours",
        "Mtmp.tee.0: only theirs",
        "Ppcnt.phys_layer_cntrs: offset 32, not 64",
        "Ppcnt.phys_layer_cntrs: size 16, not 248",
        r#"Ppcnt.phys_layer_cntrs: tag Some(("grp", 22)), not Some(("grp", 18))"#,
        "Ppcnt.phys_layer_cntrs.symbol_errors_high: only theirs",
    ] {
        assert!(found.contains(expected), "{expected} is not in {found:#?}");
    }
}
