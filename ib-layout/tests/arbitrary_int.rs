//! The integers of `arbitrary-int` as values.
#![cfg(feature = "arbitrary-int")]

use arbitrary_int::{UInt, i1, i12, i100, u1, u4, u9, u10, u20, u99, u127};
use ib_layout::{IbLayout, IbValue, IbWire, parse};

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
enum Class {
    Plain,
    #[ib(other)]
    Other(u4),
}

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(values(LAST = u20::new(0xf_ffff)))]
struct FlowLabel(u20);

#[derive(IbLayout, Debug, PartialEq)]
struct Route {
    label: FlowLabel,
    drift: i12,
    wide_base: UInt<u64, 20>,
    class: Class,
    lanes: [u4; 2],
    #[ib(bits = 8)]
    narrowed: u20,
}

#[test]
fn fields_take_the_width_of_their_type() {
    const DRIFT: i12 = RouteWire::DEFAULT.with_drift(i12::new(-2048)).drift();
    assert_eq!(DRIFT.value(), -2048);
    let route = Route {
        label: FlowLabel::LAST,
        drift: i12::new(-2),
        wide_base: UInt::<u64, 20>::new(0x12345),
        class: Class::Other(u4::new(6)),
        lanes: [u4::new(7), u4::new(8)],
        narrowed: u20::new(0x9a),
    };
    let wire = route.pack().unwrap();
    assert_eq!(wire.as_ref(), b"\xff\xff\xff\xfe\x12\x34\x56\x78\x9a");
    assert_eq!(Route::unpack(&wire), route);
}

#[test]
fn a_narrower_field_and_text_are_still_checked() {
    assert!(
        RouteWire::default()
            .try_set_narrowed(u20::new(0x100))
            .is_err()
    );
    assert_eq!(parse("-2048"), Ok(i12::new(-2048)));
    assert_eq!(parse("-1"), Ok(i100::new(-1)));
    let error = parse::<i12>("2048").unwrap_err().to_string();
    assert_eq!(error, "the number does not fit the 12 bits of `i12`");
}

#[test]
fn each_type_has_one_schema_with_its_name() {
    let schemas = [
        u1::SCHEMA,
        i1::SCHEMA,
        u9::SCHEMA,
        u10::SCHEMA,
        u99::SCHEMA,
        i100::SCHEMA,
        u127::SCHEMA,
    ];
    let names = schemas.map(|schema| schema.name());
    assert_eq!(names, ["u1", "i1", "u9", "u10", "u99", "i100", "u127"]);
    assert_eq!(
        schemas.map(|schema| schema.bits()),
        [1, 1, 9, 10, 99, 100, 127]
    );
    assert_eq!(u20::SCHEMA, u20::SCHEMA);
    assert_ne!(u20::SCHEMA, UInt::<u64, 20>::SCHEMA);
}
