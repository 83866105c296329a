//! Compares the values that a reference reads with those that the declarations give.

use std::collections::{BTreeMap, BTreeSet};

use ib_layout::schema::{Field, Schema};
use ib_mad_types::{Entry, Registry};

/// A field that a reference is known to read differently: the layout, the path, and why.
pub(crate) type Exception = (&'static str, &'static str, &'static str);

/// Declared fields, each by its address.
pub(crate) type FieldSet = BTreeSet<usize>;

pub(crate) fn identity(field: &'static Field) -> usize {
    std::ptr::from_ref(field).addr()
}

pub(crate) fn entry(name: &str) -> &'static Entry {
    let entry = Registry::BUILTIN.by_name(name);
    entry.unwrap_or_else(|| panic!("the registry has no {name}"))
}

pub(crate) fn schema(name: &str) -> &'static Schema {
    let schema = entry(name).schema();
    schema.unwrap_or_else(|| panic!("{name} has no layout"))
}

/// One value or byte array of a layout.
pub(crate) struct Part {
    pub(crate) field: &'static Field,
    pub(crate) offset: usize,
    pub(crate) bits: usize,
    pub(crate) component_mask: u64,
}

/// What a path covers. It may name a whole array or nested layout, and `+` joins several paths.
pub(crate) fn parts(layout: &str, paths: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    for path in paths.split('+') {
        let before = parts.len();
        schema(layout).walk(|leaf| {
            let name = leaf.path().to_string();
            let rest = name.strip_prefix(path);
            if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '['])) {
                parts.push(Part {
                    field: leaf.field(),
                    offset: leaf.offset(),
                    bits: leaf.bits(),
                    component_mask: leaf.component_mask(),
                });
            }
        });
        assert!(parts.len() > before, "{layout} has no field {path}");
    }
    parts
}

struct Outcome {
    parts: Vec<Part>,
    difference: Option<String>,
}

/// The readings of one reference so far.
#[derive(Default)]
pub(crate) struct Comparison(BTreeMap<(String, String), Outcome>);

impl Comparison {
    /// Notes that the reference read `theirs`, in hexadecimal, from a layout's bytes.
    pub(crate) fn record(&mut self, layout: &str, path: &str, bytes: &[u8], theirs: &str) {
        let entry = self.0.entry((layout.into(), path.into()));
        let outcome = entry.or_insert_with(|| Outcome {
            parts: parts(layout, path),
            difference: None,
        });
        let ours = read_hex(&outcome.parts, bytes);
        if ours.trim_start_matches('0') != theirs.trim_start_matches('0') {
            outcome.difference = Some(format!("we read {ours}, it reads {theirs}"));
        }
    }

    /// Demands that the exceptions differ and nothing else does, and gives the fields confirmed.
    ///
    /// A reading that spans several fields says nothing of the bounds between them, so it confirms
    /// none. Nor is a field confirmed if any reading of it is an exception.
    pub(crate) fn check(&self, exceptions: &[Exception]) -> FieldSet {
        let mut faults = Vec::new();
        let mut unmet = exceptions.to_vec();
        let (mut agreed, mut disputed) = (FieldSet::new(), FieldSet::new());
        for ((layout, path), outcome) in &self.0 {
            let fields: FieldSet = outcome.parts.iter().map(|p| identity(p.field)).collect();
            if let Some(difference) = &outcome.difference {
                match unmet.iter().position(|e| e.0 == layout && e.1 == path) {
                    Some(index) => drop(unmet.remove(index)),
                    None => faults.push(format!("{layout}.{path}: {difference}")),
                }
                disputed.extend(fields);
            } else if fields.len() == 1 {
                agreed.extend(fields);
            }
        }
        for (layout, path, reason) in unmet {
            faults.push(format!("{layout}.{path} no longer differs ({reason})"));
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        &agreed - &disputed
    }
}

/// The parts' bits, one after another, as one hexadecimal number.
fn read_hex(parts: &[Part], bytes: &[u8]) -> String {
    let bits: Vec<u32> = parts
        .iter()
        .flat_map(|part| part.offset..part.offset + part.bits)
        .map(|bit| u32::from(bytes[bit / 8] >> (7 - bit % 8) & 1))
        .collect();
    let digits = bits.rchunks(4).rev().map(|nibble| {
        let value = nibble.iter().fold(0, |value, bit| value << 1 | bit);
        char::from_digit(value, 16).unwrap()
    });
    digits.collect()
}

#[test]
#[should_panic(expected = "Lrh.dlid: we read 0102, it reads 201")]
fn a_difference_fails() {
    let mut comparison = Comparison::default();
    comparison.record("Lrh", "dlid", &[0, 0, 1, 2, 0, 0, 0, 0], "201");
    comparison.check(&[]);
}

#[test]
#[should_panic(expected = "Lrh.dlid no longer differs")]
fn an_exception_that_agrees_fails() {
    let mut comparison = Comparison::default();
    comparison.record("Lrh", "dlid", &[0, 0, 1, 2, 0, 0, 0, 0], "102");
    comparison.check(&[("Lrh", "dlid", "swapped")]);
}
