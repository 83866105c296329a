//! Arbitrary integers in the C header. The tests that run C are with maddump's.
#![cfg(all(feature = "c-header", feature = "arbitrary-int"))]

use arbitrary_int::{i5, u3, u20, u100};
use ib_layout::IbLayout;
use ib_layout::c_header::CHeader;
use ib_layout::schema::Schema;

#[derive(IbLayout)]
struct Typed {
    label: u20,
    step: i5,
    lanes: [u3; 5],
    #[ib(reserved_after = 4)]
    wide: u100,
}

#[derive(IbLayout)]
struct Narrowed {
    #[ib(bits = 20)]
    label: u32,
    #[ib(bits = 5)]
    step: i8,
    #[ib(bits = 3)]
    lanes: [u8; 5],
    #[ib(bits = 100, reserved_after = 4)]
    wide: u128,
}

/// The header without its comments and guards, which name the Rust types.
fn code(schema: &'static Schema) -> String {
    let mut header = CHeader::new("net");
    header.layout(schema).rename_layout(schema, "Route");
    let text = header.generate().unwrap();
    (text
        .split_inclusive('\n')
        .filter(|line| !line.starts_with(['/', '#'])))
    .collect()
}

#[test]
fn an_arbitrary_integer_is_a_narrowed_one_in_as_few_bytes_as_hold_it() {
    let [typed, narrowed] = [Typed::SCHEMA, Narrowed::SCHEMA].map(code);
    let [typed, narrowed] = [&typed, &narrowed].map(|code| {
        code.split_once("static inline void net_route_get_wide")
            .unwrap()
    });
    assert_eq!(typed.0, narrowed.0);
    assert!(
        typed.1.contains("uint8_t value[13]") && typed.1.contains("net_fits_(value, 4, false)")
    );
}
