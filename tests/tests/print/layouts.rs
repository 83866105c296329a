//! A user's own layouts, with `ib-layout` alone.

use std::fmt;
use std::net::Ipv4Addr;

use ib_layout::{IbLayout, IbValue, Listing};

use crate::{assert_shows, lines};

#[derive(IbValue, Clone, Copy)]
#[ib(flags(READ = 1 << 0 => "Read", WRITE = 1 << 1 => "Write"))]
struct Access(u8);

#[derive(IbLayout)]
struct Lane {
    #[ib(bits = 4)]
    id: u8,
    #[ib(bits = 4)]
    skew: i8,
}

#[derive(IbLayout)]
struct Peer {
    address: Ipv4Addr,
    #[ib(text)]
    name: [u8; 4],
}

#[derive(IbLayout)]
#[ib(join(name = serial, ty = u16, parts(serial_high, serial_low), hex))]
struct Device {
    serial_high: u8,
    access: Access,
    #[ib(bits = 3, reserved_after = 13)]
    mode: u8,
    #[ib(nested)]
    peer: Peer,
    #[ib(nested)]
    lanes: [Lane; 4],
    levels: [u16; 2],
    serial_low: u8,
}

#[test]
fn every_kind_of_field_is_listed() {
    let bytes = hex::decode("ab83b001c0000201696230001f200000000103e8cd").unwrap();
    let expected = r#"Device
  serial_high           171
  access                Read | Write | 0x80 (0x83)
  mode                  5
  reserved@2            1001
  peer
    address             192.0.2.1
    name                "ib0"
  lanes[0]              id=1 skew=-1
  lanes[1]              id=2 skew=0
  lanes[2-3]            all zero
  levels[0-1]              1 1000
  serial_low            205
  serial                0xabcd"#;
    assert_eq!(
        Listing::new(Device::view(&bytes).unwrap()).to_string(),
        expected
    );
}

#[test]
fn too_few_or_too_many_bytes_are_shown() {
    let listing = |bytes| lines(Listing::from_bytes(Peer::SCHEMA, bytes));
    assert_eq!(
        listing(b"\x0a\0\0\x01ib"),
        [
            "Peer",
            "address 10.0.0.1",
            "partial@4 6962",
            "! Peer is cut short: 6 of 8 bytes"
        ]
    );
    assert_eq!(
        listing(b"\x0a\0\0\x01ib\0\0\x07").last().unwrap(),
        "unused@8 07"
    );
}

#[derive(IbLayout)]
struct Widths {
    #[ib(bits = 3)]
    skipped: u8,
    #[ib(bits = 61)]
    across_nine_bytes: u64,
    #[ib(bits = 5, hex)]
    odd: u8,
    #[ib(bits = 64, hex)]
    unaligned: u64,
    #[ib(bits = 99, hex)]
    wide: u128,
    widest: u128,
    #[ib(bits = 13)]
    signed: i16,
    #[ib(bits = 35, hex)]
    last: u64,
}

#[test]
fn numbers_read_as_the_standard_library_writes_them() {
    let mut rng = fastrand::Rng::with_seed(9);
    for _ in 0..200 {
        let wire = WidthsWire(std::array::from_fn(|_| {
            rng.u8(..) & rng.choice([0, 0xff, 0xff]).unwrap()
        }));
        let expected = [
            "Widths".to_owned(),
            format!("skipped {}", wire.skipped()),
            format!("across_nine_bytes {}", wire.across_nine_bytes()),
            format!("odd {:#04x}", wire.odd()),
            format!("unaligned {:#018x}", wire.unaligned()),
            format!("wide {:#027x}", wire.wide()),
            format!("widest {}", wire.widest()),
            format!("signed {}", wire.signed()),
            format!("last {:#011x}", wire.last()),
        ];
        assert_eq!(lines(Listing::new(&wire)), expected);
    }
}

#[derive(IbLayout)]
struct Long {
    #[ib(bits = 8)]
    values: [u8; 4096],
}

#[test]
fn a_long_array_keeps_every_value() {
    let mut wire = LongWire::default();
    wire.0[1000] = 7;
    let row = "values[992-1007] 0 0 0 0 0 0 0 0 7 0 0 0 0 0 0 0";
    assert_eq!(
        lines(Listing::new(&wire)),
        [
            "Long",
            "values[0-991] all 0",
            row,
            "values[1008-4095] all 0"
        ]
    );

    wire.0 = std::array::from_fn(|index| (index % 251) as u8);
    let text = Listing::new(&wire).to_string();
    assert!(
        text.split_whitespace()
            .filter_map(|word| word.parse::<u8>().ok())
            .eq(wire.0)
    );
}

#[derive(IbLayout)]
struct Token {
    #[ib(secret, hex)]
    value: u16,
}

#[derive(IbLayout)]
#[ib(overlay(name = token, layout = Token, at = 0))]
#[ib(join(name = pin, ty = u16, parts(pin_high, pin_low), secret, hex))]
struct Vault {
    under_overlay: [u8; 2],
    #[ib(hex)]
    pin_high: u8,
    #[ib(hex)]
    pin_low: u8,
    #[ib(nested, secret)]
    peer: Peer,
    #[ib(secret, hex)]
    keys: [u16; 4],
    #[ib(secret, text)]
    password: [u8; 4],
}

#[test]
fn a_secret_is_hidden_wherever_it_is_declared() {
    let wire = VaultWire([b'w'; Vault::SIZE]);
    for len in 0..=Vault::SIZE {
        let text = Listing::from_bytes(Vault::SCHEMA, &wire.0[..len]).to_string();
        assert!(
            !["77", "119", "ww"].iter().any(|trace| text.contains(trace)),
            "{text}"
        );
    }
    let frank = Listing::new(&wire).with_secrets(true).to_string();
    assert!(!frank.contains("hidden"), "{frank}");
    assert_shows(
        frank,
        &["under_overlay 7777", "password \"wwww\"", "pin 0x7777"],
    );
    assert!(
        !Listing::new(&VaultWire::default())
            .to_string()
            .contains("hidden")
    );
}

#[derive(IbValue, Clone, Copy)]
#[ib(display)]
struct Letter(u8);

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "é{}", char::from(self.0))
    }
}

#[derive(IbLayout)]
struct Careless {
    letter: Letter,
}

#[test]
fn a_type_s_own_display_cannot_write_control_characters() {
    assert_shows(Listing::new(&CarelessWire([0x1b])), &[r"letter é\u{1b}"]);
    assert_shows(Listing::new(&CarelessWire([0x9b])), &[r"letter é\u{9b}"]);
}
