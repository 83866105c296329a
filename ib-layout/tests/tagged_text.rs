//! Tagged overlays in `Debug`, in the listing and by name.

use ib_layout::{IbLayout, Listing};

#[derive(IbLayout)]
#[ib(overlay(name = counters, layout = Counters, at = 8, when(group = 1)))]
#[ib(overlay(name = login, layout = Login, at = 8, when(group = 2)))]
#[ib(overlay(name = page, layout = Page, at = 8, when(group = 3)))]
#[ib(overlay(name = untagged, layout = Counters, at = 8))]
struct Register {
    group: u8,
    #[ib(reserved_after = 8)]
    data: [u8; 4],
    last: u8,
}

#[derive(IbLayout)]
struct Counters {
    sent: u8,
    lost: u8,
}

#[derive(IbLayout)]
struct Login {
    user: u8,
    #[ib(secret)]
    key: u8,
}

/// Its tag follows what that selects.
#[derive(IbLayout)]
#[ib(overlay(name = counters, layout = Counters, at = 8, when(kind = -2)))]
struct Page {
    #[ib(reserved_after = 8)]
    body: [u8; 3],
    kind: i8,
}

/// The lines of a listing after its title, without their alignment.
fn listed(listing: Listing<'_>) -> String {
    let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let lines: Vec<_> = listing.to_string().lines().skip(1).map(squeeze).collect();
    lines.join(", ")
}

#[test]
fn the_overlay_that_applies_replaces_the_bytes_that_it_covers() {
    let wire = RegisterWire([1, 5, 6, 0xab, 0xcd, 0xef, 9]);
    assert_eq!(
        listed(Listing::new(&wire)),
        "group 1, counters, sent 5, lost 6, unused@3 abcd, reserved@5 ef, last 9"
    );
    assert_eq!(
        format!("{wire:?}"),
        "RegisterWire { group: 1, counters: Counters { sent: 5, lost: 6 }, last: 9, \
         unused_at_24: 0xabcd, reserved_at_40: 0xef }"
    );
}

#[test]
fn overlays_nest_and_cover_reserved_bits() {
    let wire = RegisterWire([3, 0xaa, 5, 6, 0, 0xfe, 9]);
    assert_eq!(
        listed(Listing::new(&wire)),
        "group 3, page, unused@1 aa, counters, sent 5, lost 6, kind -2, last 9"
    );
}

#[test]
fn with_no_match_the_bytes_appear() {
    let wire = PageWire([1, 2, 3, 0, 7]);
    assert_eq!(listed(Listing::new(&wire)), "body 010203, kind 7");
    assert_eq!(format!("{wire:?}"), "PageWire { body: 0x010203, kind: 7 }");
    // The tag is cut off.
    let short = listed(Listing::from_bytes(Page::SCHEMA, &wire.0[..4]));
    assert!(short.starts_with("body 010203, ! Page is cut"), "{short}");
}

#[test]
fn a_secret_hides_in_its_own_overlay_and_in_the_bytes() {
    let login = RegisterWire([2, 5, 199, 0, 0, 0, 0]);
    let expected = "group 2, login, user 5, key <hidden>, last 0";
    assert_eq!(listed(Listing::new(&login)), expected);
    assert!(format!("{login:?}").contains("Login { user: 5, key: <hidden> }"));
    let unknown = login.with_group(77);
    let expected = "group 77, data <hidden>, last 0";
    assert_eq!(listed(Listing::new(&unknown)), expected);
    assert!(format!("{unknown:?}").contains("data: <hidden>"));
    for (path, is_secret) in [
        ("data", true),
        ("login", true),
        ("login.key", true),
        ("untagged.lost", true),
        ("login.user", false),
        ("counters", false),
        ("counters.lost", false),
        ("page.counters.sent", false),
    ] {
        let field = Register::SCHEMA.find(path).unwrap();
        assert_eq!(field.is_secret(), is_secret, "{path}");
    }
}

#[test]
fn an_overlay_does_not_uncover_other_secrets() {
    #[derive(IbLayout)]
    #[ib(overlay(name = over_field, layout = Counters, at = 16, when(a = 1)))]
    #[ib(overlay(name = other_tag, layout = Counters, at = 32, when(a = 1)))]
    #[ib(overlay(name = login, layout = Login, at = 32, when(b = 1)))]
    struct Overlapping {
        a: u8,
        b: u8,
        #[ib(secret)]
        key: [u8; 2],
        data: [u8; 2],
    }

    #[derive(IbLayout)]
    #[ib(secret_payload)]
    #[ib(overlay(name = counters, layout = Counters, at = 8, when(tag = 1)))]
    struct Envelope {
        tag: u8,
        data: [u8; 2],
    }

    #[derive(IbLayout)]
    #[ib(overlay(name = counters, layout = Counters, at = 8, when(tag = 1)))]
    struct SecretTag {
        #[ib(secret)]
        tag: u8,
        data: [u8; 2],
    }

    let (both, envelope) = (
        OverlappingWire([1, 1, 199, 199, 5, 199]),
        EnvelopeWire([1, 199, 199]),
    );
    let (first, second) = (Listing::new(&both), Listing::new(&envelope));
    let text = format!("{both:?} {envelope:?} {first} {second}");
    assert!(!text.contains("199") && !text.contains("c7"), "{text}");
    assert!(listed(second.with_secrets(true)).contains("lost 199"));
    for (schema, path) in [
        (Overlapping::SCHEMA, "over_field.sent"),
        (Overlapping::SCHEMA, "other_tag.lost"),
        (Envelope::SCHEMA, "counters.sent"),
    ] {
        assert!(schema.find(path).unwrap().is_secret(), "{path}");
    }
    let wire = SecretTagWire([1, 5, 6]);
    assert_eq!(listed(Listing::new(&wire)), "tag <hidden>, data 0506");
}

#[test]
fn reading_by_name_needs_every_tag() {
    let lost = Register::SCHEMA.find("page.counters.lost").unwrap();
    assert_eq!(lost.read(&[3, 0, 5, 6, 0, 0xfe]), Ok(6));
    let error = lost.read(&[1, 0, 5, 6, 0, 0xfe]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "`Register.page.counters.lost` applies only when `group` is 3, but that is 1"
    );
    let other_kind = [3, 0, 5, 6, 0, 4];
    let error = lost.text(&other_kind).unwrap_err();
    assert!(error.to_string().ends_with("`kind` is -2, but that is 4"));
    assert_eq!(lost.bytes(&other_kind), Err(error));
}

#[test]
fn writing_by_name_sets_every_tag_or_nothing() {
    let find = |path| Register::SCHEMA.find(path).unwrap();
    let (lost, body) = (find("page.counters.lost"), find("page.body"));
    let mut bytes = [0; Register::SIZE];
    assert!(lost.write(&mut bytes, 256).is_err());
    assert!(lost.set_text(&mut bytes, "many").is_err());
    assert!(body.set_text(&mut bytes, "0102zz").is_err());
    assert!(lost.write(&mut bytes[..5], 6).is_err());
    assert_eq!(bytes, [0; Register::SIZE]);

    lost.set_text(&mut bytes, "6").unwrap();
    assert_eq!(bytes, [3, 0, 0, 6, 0, 0xfe, 0]);
    find("counters").bytes_mut(&mut bytes).unwrap().fill(7);
    assert_eq!(bytes, [1, 7, 7, 6, 0, 0xfe, 0]);
    body.set_text(&mut bytes, "010203").unwrap();
    assert_eq!(bytes, [3, 1, 2, 3, 0, 0xfe, 0]);
}
