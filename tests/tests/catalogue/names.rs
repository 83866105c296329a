//! Rules that hold for every declaration.

use std::collections::BTreeSet;

use ib_layout::schema::{Field, FieldKind, Schema, ValueSchema};
use ib_mad_types::Registry;

fn fields() -> impl Iterator<Item = (&'static Schema, &'static Field)> {
    let schemas = Registry::BUILTIN
        .entries()
        .filter_map(|entry| entry.schema());
    schemas.flat_map(|schema| schema.fields().iter().map(move |field| (schema, field)))
}

fn value_type(field: &Field) -> Option<&'static ValueSchema> {
    match field.kind() {
        FieldKind::Value(value) => Some(value),
        _ => None,
    }
}

#[test]
fn no_two_constants_of_a_type_share_a_value_or_a_label() {
    let mut checked = 0;
    for value in fields().filter_map(|(_, field)| value_type(field)) {
        let (mut numbers, mut labels) = (BTreeSet::new(), BTreeSet::new());
        for named in value.names() {
            let is_new = numbers.insert(named.raw()) && labels.insert(named.label().to_lowercase());
            assert!(is_new, "{}::{}", value.name(), named.name());
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn management_and_service_keys_are_secret() {
    let keys = [
        "m_key",
        "sm_key",
        "b_key",
        "cc_key",
        "vs_key",
        "n2n_key",
        "service_key",
        "sa_key",
        "password",
        "password_msb",
    ];
    let mut seen = BTreeSet::new();
    for (schema, field) in fields() {
        let is_key = keys.contains(&field.name());
        // NVIDIA's traps call the key of any class `key`, as the standard ones do a P_Key.
        let is_typed = value_type(field).is_some_and(|value| value.name() == "ManagementKey");
        assert_eq!(
            field.is_secret(),
            is_key || is_typed,
            "{}.{}",
            schema.name(),
            field.name()
        );
        seen.extend(is_key.then_some(field.name()));
    }
    assert_eq!(seen, BTreeSet::from(keys));
}

/// Performance agents number the select bits in the order of the counters.
#[test]
fn counter_select_flags_follow_their_counters() {
    let mut checked = 0;
    for (schema, select) in fields().filter(|(_, field)| field.name() == "counter_select") {
        let Some(flags) = value_type(select).filter(|value| value.is_flags()) else {
            continue;
        };
        let names = schema.fields().iter().map(Field::name);
        let counters = names.skip_while(|name| *name != "counter_select");
        // QP1Dropped came later, and has a bit of CounterSelect2.
        let counters = counters.filter(|name| !name.contains("select") && *name != "qp1_dropped");
        for (bit, (flag, counter)) in flags.names().iter().zip(counters).enumerate() {
            assert_eq!(
                (flag.name(), flag.raw()),
                (&*counter.to_uppercase(), 1 << bit)
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 38);
}
