//! The figures and lists in `docs/coverage.md` and the README are those that the comparisons give.

use std::collections::BTreeMap;

use ib_layout::schema::{Field, FieldKind, Schema};
use ib_mad_types::Registry;

use crate::fields::{FieldSet, identity};
use crate::{c_fields, component_masks, constants, private_data, registers, tshark};

const COVERAGE: (&str, &str) = (
    "docs/coverage.md",
    include_str!("../../../docs/coverage.md"),
);
const README: (&str, &str) = ("README.md", include_str!("../../../README.md"));

/// Demands that the page has this text, wherever its lines break.
#[track_caller]
fn assert_says((name, page): (&str, &str), passages: &[String]) {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let page = words(page);
    let mut missing = passages.to_vec();
    missing.retain(|passage| !page.contains(&words(passage)));
    assert!(
        missing.is_empty(),
        "{name} should say:\n{}",
        missing.join("\n")
    );
}

/// The layouts that have fields, by name.
fn layouts() -> Vec<&'static Schema> {
    let schemas = Registry::BUILTIN
        .entries()
        .filter_map(|entry| entry.schema());
    let with_fields = schemas.filter(|schema| !schema.fields().is_empty());
    let by_name: BTreeMap<_, _> = with_fields.map(|schema| (schema.name(), schema)).collect();
    by_name.into_values().collect()
}

/// A layout's fields, without those that only hold another layout.
fn own_fields(schema: &Schema) -> impl Iterator<Item = &'static Field> {
    let is_own = |field: &&Field| !matches!(field.kind(), FieldKind::Layout(_));
    schema.fields().iter().filter(is_own)
}

/// A layout that only holds others is as good as they are.
fn is_confirmed(schema: &Schema, confirmed: &FieldSet) -> bool {
    let mut fields: Vec<_> = own_fields(schema).collect();
    if fields.is_empty() {
        schema.walk(|leaf| fields.push(leaf.field()));
    }
    fields
        .into_iter()
        .any(|field| confirmed.contains(&identity(field)))
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let quoted: Vec<_> = names.map(|name| format!("`{name}`")).collect();
    quoted.join(", ")
}

fn names_without_layout() -> usize {
    let entries = Registry::BUILTIN.entries();
    entries.filter(|entry| entry.schema().is_none()).count()
}

#[test]
fn the_catalogue_is_as_large_as_stated() {
    let (layouts, names) = (layouts(), names_without_layout());
    let fields = layouts.iter().flat_map(|schema| own_fields(schema)).count();
    let layouts = layouts.len();
    let in_coverage = [
        format!("declares {layouts} layouts with {fields} fields"),
        format!("names {names} more"),
    ];
    assert_says(COVERAGE, &in_coverage);
    let in_readme = [
        format!("MADs: {layouts} layouts"),
        format!("of the {fields} fields"),
        format!("- {names} attributes"),
    ];
    assert_says(README, &in_readme);
}

#[test]
#[ignore = "needs a C compiler, tshark and the headers in .ci/packages"]
fn what_the_references_confirm_is_as_stated() {
    let (libibmad, opensm, tshark) = (c_fields::libibmad(), c_fields::opensm(), tshark::fields());
    let (linux, mstflint) = (private_data::fields(), registers::fields());
    let all = [&libibmad, &opensm, &tshark, &linux, &mstflint];
    let any: FieldSet = all.into_iter().flatten().copied().collect();
    let [
        libibmad_constants,
        opensm_constants,
        umad_constants,
        verbs_constants,
    ] = constants::compare();
    let [opensm_masks, umad_masks] = component_masks::compare();

    let layouts = layouts();
    let counts = |confirmed: &FieldSet| {
        let layouts = layouts
            .iter()
            .filter(|schema| is_confirmed(schema, confirmed));
        format!("{} | {}", confirmed.len(), layouts.count())
    };
    let mut passages = vec![
        format!(
            "| libibmad | {} | | {libibmad_constants} |",
            counts(&libibmad)
        ),
        format!(
            "| OpenSM | {} | {opensm_masks} | {opensm_constants} |",
            counts(&opensm)
        ),
        format!(
            "| tshark | {} | | {} |",
            counts(&tshark),
            tshark::constants()
        ),
        format!("| Linux's headers | {} | | |", counts(&linux)),
        format!("| mstflint | {} | | |", counts(&mstflint)),
        format!("| libibumad | | | {umad_masks} | {umad_constants} |"),
        format!("| libibverbs | | | | {verbs_constants} |"),
        format!("| At least one | {} | | |", counts(&any)),
    ];

    let (some, mut none): (Vec<&Schema>, Vec<&Schema>) = layouts
        .iter()
        .partition(|schema| is_confirmed(schema, &any));
    let is_nvidias = |schema: &&Schema| schema.name().starts_with("Mlnx");
    let nvidias = none.iter().copied().filter(is_nvidias).count();
    passages.push(format!("{nvidias} layouts whose names start with `Mlnx`"));
    none.retain(|schema| !is_nvidias(schema));
    let names = list(none.iter().map(|schema| schema.name()));
    passages.push(format!("these {} layouts: {names}.", none.len()));

    let rows = some.iter().filter_map(|schema| {
        let open = own_fields(schema).filter(|field| !any.contains(&identity(field)));
        let names = list(open.map(Field::name));
        (!names.is_empty()).then(|| format!("| `{}` | {names} |\n", schema.name()))
    });
    passages.push(format!("|---|---|\n{}\n#", rows.collect::<String>()));
    assert_says(COVERAGE, &passages);
    assert_says(README, &[format!("confirm {} of the", any.len())]);
}
