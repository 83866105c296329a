//! The JSON of what the catalogue does not have.

use ib_layout::IbLayout;
use ib_mad_types::{Lid, Printer};
use serde_json::{Value, json};

use crate::assert_shows;

#[derive(IbLayout)]
#[ib(overlay(name = sample, layout = Sample, at = 8, when(group = 1)))]
struct Register {
    group: u8,
    data: [u8; 15],
}

#[derive(IbLayout)]
#[ib(little_endian)]
struct Sample {
    lid: Lid,
    single: f32,
    double: f64,
}

fn register(single: f32, double: f64) -> Vec<u8> {
    let floats = [&single.to_le_bytes()[..], &double.to_le_bytes()].concat();
    [&[1, 0xff, 0xff], &floats[..], &[0xab]].concat()
}

fn object(bytes: &[u8]) -> Value {
    let text = serde_json::to_string(&Printer::new().layout_json(Register::SCHEMA, bytes));
    serde_json::from_str(&text.unwrap()).unwrap()
}

#[test]
fn a_tagged_overlay_stands_in_place_of_its_bytes() {
    let bytes = register(0.1, -2.5);
    let object = object(&bytes);
    let fields = object["fields"].as_array().unwrap().iter();
    let brief = |field: &Value| json!([field["name"], field["offset"], field["value"]]);
    assert_eq!(
        fields.map(brief).collect::<Value>(),
        json!([
            ["group", 0, 1],
            ["sample.lid", 8, 65535],
            ["sample.single", 24, 0.1],
            ["sample.double", 56, -2.5]
        ])
    );
    assert_eq!(
        object["unnamed"],
        json!([{"kind": "unused", "offset": 120, "bits": 8, "value": "0xab"}])
    );
    let listing = Printer::new().layout(Register::SCHEMA, &bytes);
    assert_shows(listing, &["sample", "lid 65535 (permissive)"]);
}

#[test]
fn a_float_that_is_no_number_is_a_string() {
    let fields = &object(&register(f32::NAN, f64::NEG_INFINITY))["fields"];
    assert_eq!([&fields[2]["value"], &fields[3]["value"]], ["NaN", "-inf"]);
}
