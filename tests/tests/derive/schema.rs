//! What a schema says of its layout.

use ib_layout::IbLayout;
use ib_layout::schema::FieldKind;

use crate::layouts::*;

#[test]
fn fields_have_offset_width_and_count() {
    let table: Vec<_> = Envelope::SCHEMA
        .fields()
        .iter()
        .map(|field| (field.name(), field.offset(), field.bits(), field.count()))
        .collect();
    let expected = [
        ("kind", 0, 4, None),
        ("route", 8, 128, None),
        ("id_high", 136, 8, None),
        ("hops", 144, 24, Some(5)),
        ("payload", 264, 8, Some(7)),
        ("id_low", 320, 56, None),
    ];
    assert_eq!(
        (Envelope::SCHEMA.name(), Envelope::SCHEMA.size()),
        ("Envelope", 47)
    );
    assert_eq!(table, expected);
}

#[test]
fn overlays_and_joins_stand_apart() {
    let schema = Envelope::SCHEMA;
    let [overlay] = schema.overlays() else {
        panic!("one overlay")
    };
    assert!(
        matches!(overlay.kind(), FieldKind::Layout(inner) if inner == Seven::SCHEMA && inner != Tiny::SCHEMA)
    );
    assert_eq!(overlay.offset(), 264);
    let id = &schema.joins()[0];
    assert!(
        schema
            .parts(id)
            .map(|part| part.name())
            .eq(["id_high", "id_low"])
    );
    assert_eq!((id.bits(), id.read(&[0; 47], 0)), (64, None));
}

#[test]
fn reserved_ranges_include_gaps() {
    assert!(
        Unaligned::SCHEMA
            .reserved()
            .eq([198..200, 553..554, 939..944])
    );
}

#[test]
fn values_have_their_names() {
    let FieldKind::Value(mtu) = Route::SCHEMA.field("mtu").unwrap().kind() else {
        panic!("a value")
    };
    let last = mtu.names()[4];
    assert_eq!(
        (mtu.name(), mtu.bits(), last.name(), last.raw()),
        ("Mtu", 6, "MTU_4096", 5)
    );
}

#[test]
fn a_walk_is_flat_and_in_wire_order() {
    let wire = EnvelopeWire::default().with_route(RouteWire(ROUTE));
    let mut leaves = Vec::new();
    Envelope::SCHEMA.walk(|leaf| {
        leaves.push((
            leaf.path().to_string(),
            leaf.offset(),
            leaf.bits(),
            leaf.read(&wire.0),
        ))
    });
    assert_eq!(leaves.len(), 1 + 15 + 1 + 10 + 2);
    assert!(leaves.is_sorted_by_key(|leaf| leaf.1));
    assert_eq!(leaves[11], ("route.sl_to_vl[3]".into(), 92, 4, Some(3)));
    assert_eq!(leaves[26], ("hops[4].number".into(), 242, 21, Some(0)));
    assert_eq!(leaves[27], ("payload".into(), 264, 56, None));
}

#[test]
fn reading_past_the_end_gives_nothing() {
    let lanes = Route::SCHEMA.field("sl_to_vl").unwrap();
    assert_eq!(
        [
            lanes.read(&ROUTE, 7),
            lanes.read(&ROUTE, 8),
            lanes.read(&ROUTE[..12], 7)
        ],
        [Some(7), None, None]
    );
    assert_eq!(lanes.bytes(&ROUTE[..12]), None);
}
