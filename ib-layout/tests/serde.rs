//! `impl(Serialize, Deserialize)`, in JSON and in a format that does not describe itself.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::net::{Ipv4Addr, Ipv6Addr};

use ib_layout::{IbLayout, IbValue};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(IbValue, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[ib(bits = 4, impl(Serialize, Deserialize), values(X1 = 1 => "Single", X8 = 4 => "8"))]
struct Width(u8);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
enum Side {
    Left,
    Right,
}

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(flags(READ = 1, WRITE = 2))]
struct Access(u8);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
struct Mac([u8; 6]);

#[derive(IbLayout, Debug, PartialEq)]
struct Lane {
    width: Width,
    side: Side,
    #[ib(bits = 2)]
    skew: i8,
    up: bool,
}

#[derive(IbLayout, Debug, PartialEq)]
#[ib(impl(Serialize, Deserialize))]
struct Port {
    #[ib(nested)]
    lanes: [Lane; 2],
    access: Access,
    #[ib(secret, hex, bits = 12, reserved_after = 4)]
    key: u16,
    v4: Ipv4Addr,
    v6: Ipv6Addr,
    mac: Mac,
    cookie: [u8; 2],
    #[ib(text)]
    name: [u8; 4],
    total: u128,
}

#[derive(IbLayout, Debug, PartialEq)]
#[ib(little_endian, impl(Serialize, Deserialize))]
#[ib(overlay(name = lane, layout = Lane, at = 40, when(kind = 5)))]
struct Descriptor {
    #[ib(fixed = 0x1234)]
    magic: u16,
    #[ib(bits = 3)]
    kind: u8,
    #[ib(bits = 5, default = 9)]
    hops: u8,
    #[ib(big_endian)]
    port: u16,
    body: [u8; 1],
}

#[derive(IbLayout, Debug, PartialEq)]
#[ib(impl(Serialize, Deserialize))]
struct Sample {
    single: f32,
    double: f64,
}

#[derive(IbLayout, Debug, PartialEq)]
#[ib(impl(Serialize, Deserialize))]
struct Long {
    #[ib(bits = 3)]
    entries: [u8; 1000],
    data: [u8; 5000],
}

fn port_json() -> Value {
    json!({
        "lanes": [
            {"width": "X8", "side": "Right", "skew": -2, "up": true},
            {"width": 8, "side": "Left", "skew": 1, "up": false},
        ],
        "access": 0x83, "key": 0xabc, "v4": "10.0.0.1", "v6": "fe80::1", "mac": "0x0002c9000001",
        "cookie": "c0de", "name": "a\"", "total": 7,
    })
}

fn port() -> Port {
    let lane = |width, side, skew, up| Lane {
        width: Width(width),
        side,
        skew,
        up,
    };
    Port {
        lanes: [
            lane(4, Side::Right, -2, true),
            lane(8, Side::Left, 1, false),
        ],
        access: Access(0x83),
        key: 0xabc,
        v4: Ipv4Addr::new(10, 0, 0, 1),
        v6: "fe80::1".parse().unwrap(),
        mac: Mac([0, 2, 0xc9, 0, 0, 1]),
        cookie: [0xc0, 0xde],
        name: *b"a\"\0\0",
        total: 7,
    }
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{json}");
    let binary = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&binary).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    error.split(" at line").next().unwrap().to_owned()
}

fn port_with(pointer: &str, value: Value) -> String {
    let mut json = port_json();
    *json.pointer_mut(pointer).unwrap() = value;
    json.to_string()
}

#[test]
fn the_struct_and_the_wire_type_have_the_documented_form() {
    assert_eq!(json!(port()), port_json());
    assert_eq!(json!(port().pack().unwrap()), port_json());
    assert_eq!(Port::deserialize(port_json()).unwrap(), port());
}

#[test]
fn any_bytes_come_back_but_for_reserved_bits() {
    fn check<L: IbLayout<Wire: Serialize + DeserializeOwned>>() {
        let mut rng = fastrand::Rng::with_seed(14);
        let mut bytes = vec![0; L::SIZE];
        for _ in 0..20 {
            rng.fill(&mut bytes);
            round_trip(&L::unpack(L::view(&bytes).unwrap()).pack().unwrap());
        }
    }
    check::<Port>();
    check::<Long>();

    let full = PortWire([0xff; Port::SIZE]);
    let read: PortWire = serde_json::from_str(&serde_json::to_string(&full).unwrap()).unwrap();
    assert_eq!(read, Port::unpack(&full).pack().unwrap());
    assert_ne!(read, full);
}

#[test]
fn other_spellings_are_read() {
    for (pointer, value) in [
        ("/lanes/0/width", json!(4)),
        ("/lanes/0/side", json!(1)),
        ("/lanes/0/side", json!("right")),
        ("/lanes/1/width", json!("8")),
        ("/access", json!("READ | write | 0x80")),
        ("/key", json!("0xABC")),
        ("/cookie", json!("0xC0DE")),
        ("/name", json!([97, 34, 0, 0])),
    ] {
        let json = port_with(pointer, value);
        assert_eq!(
            serde_json::from_str::<Port>(&json).unwrap(),
            port(),
            "{json}"
        );
    }
}

#[test]
fn a_wrong_value_names_its_field() {
    #[rustfmt::skip]
    let cases = [
        ("/lanes/0/width", json!(16), "`Lane.width` is 4 bits wide and cannot hold 16"),
        ("/lanes/0/skew", json!(2), "`Lane.skew` is 2 bits wide and cannot hold 2"),
        ("/access", json!(-1), "`Port.access` is 8 bits wide and cannot hold -1"),
        ("/key", json!(0x1000), "`Port.key` is 12 bits wide and cannot hold the secret given"),
        ("/key", json!("c7"), "`Port.key`: not a valid `u16`; a hexadecimal number starts with 0x"),
        ("/access", json!(1.5), "invalid type: a float, expected a value of `Access` for `Port.access`"),
        ("/v4", json!("10.0.0"), "`Port.v4`: not a valid `Ipv4Addr`"),
        ("/lanes", json!([]), "`Port.lanes` has 2 elements, not 0"),
        ("/name", json!([1, 2, 3, 4, 5]), "`Port.name` has 4 elements, not more"),
        ("/name", json!([1, 256]), "`Port.name[1]` is 8 bits wide and cannot hold 256"),
        ("/name", json!("eth10"), "`Port.name` holds 4 bytes of text, not 5"),
        ("/cookie", json!("c0"), "`Port.cookie` takes 4 hexadecimal digits"),
        ("/cookie", json!("c0dx"), "`Port.cookie` takes 4 hexadecimal digits"),
        ("/lanes/1", json!({}), "`Lane.width` is missing"),
        ("/lanes/1", json!({"wide\n": 1}), "`Lane` has no field `wide\\n`"),
    ];
    for (pointer, value, message) in cases {
        assert_eq!(refusal::<Port>(&port_with(pointer, value)), message);
    }
    let twice = port_json().to_string().replacen('{', r#"{"total":1,"#, 1);
    assert_eq!(refusal::<Port>(&twice), "`Port.total` is given twice");
}

#[test]
fn a_value_that_is_too_wide_is_not_written() {
    let error = serde_json::to_string(&Width(16)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "`Width` is 4 bits wide and cannot hold 16"
    );
    let error = serde_json::to_string(&Port {
        key: 0x1000,
        ..port()
    })
    .unwrap_err();
    assert!(error.to_string().starts_with("`Port.key` is 12 bits wide"));
}

#[test]
fn defaults_fixed_values_tags_and_both_byte_orders() {
    let wire =
        DescriptorWire::deserialize(json!({"kind": 5, "port": 0x0102, "body": "4d"})).unwrap();
    assert_eq!(wire.0, [0x34, 0x12, 9 << 3 | 5, 1, 2, 0x4d]);
    let whole = json!({"magic": 0x1234, "kind": 5, "hops": 9, "port": 0x0102, "body": "4d"});
    assert_eq!(json!(wire), whole);
    round_trip(&Descriptor::unpack(&wire));
    assert_eq!(
        refusal::<Descriptor>(r#"{"magic":1}"#),
        "`Descriptor.magic` differs from its fixed value"
    );
    assert_eq!(refusal::<Descriptor>("{}"), "`Descriptor.kind` is missing");
}

#[test]
fn floats_keep_their_bits() {
    let sample = |single, double| Sample { single, double }.pack().unwrap();
    let odd_nan = f32::from_bits(0x7f80_0001);
    for (wire, json) in [
        (sample(0.1, -2.5), r#"{"single":0.1,"double":-2.5}"#),
        (
            sample(odd_nan, f64::INFINITY),
            r#"{"single":"0x7f800001","double":"inf"}"#,
        ),
    ] {
        assert_eq!(serde_json::to_string(&wire).unwrap(), json);
        round_trip(&wire);
    }
    assert!(refusal::<Sample>(r#"{"single":1e39}"#).starts_with("`Sample.single` is 32 bits wide"));
}

#[test]
fn values_are_keys_and_layouts_are_flattened() {
    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    struct Saved {
        #[serde(flatten)]
        sample: Sample,
        #[serde(flatten)]
        rest: BTreeMap<String, u8>,
    }

    round_trip(&BTreeMap::from([(Width(4), 1), (Width(8), 2)]));
    let json = json!({"single": 1.0, "double": 2.0, "rack": 3});
    assert_eq!(json!(Saved::deserialize(&json).unwrap()), json);
}

#[test]
fn binary_input_that_ends_early_is_refused() {
    let binary = postcard::to_allocvec(&port()).unwrap();
    for end in 0..binary.len() {
        assert!(postcard::from_bytes::<Port>(&binary[..end]).is_err());
    }
}
