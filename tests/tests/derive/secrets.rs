//! Every way from a layout to text agrees on what is secret.

use ib_layout::{IbLayout, Listing};

#[derive(IbLayout)]
struct Credential {
    user: u8,
    #[ib(secret)]
    key: [u8; 4],
}

/// `Credential.key` lies over `shadowed`, `lanes`, `inner` and a reserved byte.
#[derive(IbLayout)]
#[ib(impl(Debug), overlay(name = credential, layout = Credential, at = 0))]
#[ib(join(name = token, ty = u16, parts(high, low), secret))]
#[ib(join(name = mixed, ty = u16, parts(open, shadowed)))]
struct Message {
    open: u8,
    #[ib(bits = 8)]
    shadowed: u16,
    #[ib(bits = 8)]
    lanes: [u16; 1],
    #[ib(nested, reserved_after = 8)]
    inner: Inner,
    #[ib(bits = 8)]
    high: u16,
    low: u8,
}

#[derive(IbLayout)]
struct Inner {
    number: u8,
}

/// Every secret byte is 199, which is 0xc7.
const WIRE: MessageWire = MessageWire([42, 199, 199, 199, 199, 199, 199]);

#[track_caller]
fn assert_hides(text: String) {
    assert!(!text.contains("199") && !text.contains("c7"), "{text}");
}

#[test]
fn debug_hides_what_the_listing_hides() {
    let fields = "open: 42, shadowed: <hidden>, lanes: <hidden>, inner: <hidden>, high: <hidden>, \
                  low: <hidden>, reserved_at_32: <hidden>";
    assert_eq!(format!("{WIRE:?}"), format!("MessageWire {{ {fields} }}"));
    let owned = Message::unpack(&WIRE);
    assert!(format!("{owned:?}").starts_with("Message { open: 42, shadowed: <hidden>,"));
    assert_hides(format!("{owned:?} {:?}", WIRE.lanes()));
    let listing = Listing::new(&WIRE).to_string();
    assert_eq!(listing.matches("<hidden>").count(), 8, "{listing}");
    assert_hides(listing);
}

#[test]
fn the_schema_knows_of_secrets_made_by_overlays_and_joins() {
    let mut open = Vec::new();
    Message::SCHEMA.walk(|leaf| open.extend((!leaf.is_secret()).then(|| leaf.path().to_string())));
    assert_eq!(open, ["open"]);
    for name in ["shadowed", "high", "token", "mixed"] {
        let text = Message::SCHEMA.field(name).unwrap().display(199).unwrap();
        assert_eq!(text.to_string(), "<hidden>", "{name}");
    }
}

#[test]
fn errors_leave_a_secret_out() {
    let mut wire = WIRE;
    assert_hides(wire.try_set_shadowed(1990).unwrap_err().to_string());
    assert_hides(wire.try_set_high(1990).unwrap_err().to_string());
    let mut owned = Message::unpack(&wire);
    owned.high = 1990;
    let expected =
        "Message(FieldError(\"`Message.high` is 8 bits wide and cannot hold the secret given\"))";
    assert_eq!(format!("{owned:?}"), expected);
}

#[test]
fn the_hint_for_bare_hexadecimal_leaves_a_secret_out() {
    let error = |path, text| {
        let (field, mut wire) = (Message::SCHEMA.find(path).unwrap(), WIRE);
        field.set_text(&mut wire.0, text).unwrap_err().to_string()
    };
    assert!(error("open", "c7").ends_with("starts with 0x, as in 0xc7"));
    for (path, text) in [("high", "c7"), ("lanes", "c7"), ("credential.key", "1,c7")] {
        assert!(error(path, text).ends_with("starts with 0x"), "{path}");
    }
}

#[test]
fn an_empty_range_holds_no_secret() {
    assert!(Credential::SCHEMA.holds_secret(12..13));
    assert!(!Credential::SCHEMA.holds_secret(12..12));
}
