//! Keys, and the component masks that they carry.

use ib_layout::{IbLayout, Key};

use crate::layouts::*;

#[test]
fn keys_compose_in_constants() {
    const LANE: Key<Envelope, u8> = Envelope::ROUTE.then(Route::SL_TO_VL).at(3);
    assert_eq!(
        (LANE.name(), LANE.offset(), LANE.byte_offset(), LANE.bits()),
        ("sl_to_vl", 92, 11, 4)
    );
    assert_eq!(
        LANE.get(&EnvelopeWire::default().with_route(RouteWire(ROUTE))),
        3
    );
    assert!(Route::SL_TO_VL.try_at(8).is_err());
}

#[test]
fn a_join_keeps_its_parts_when_nested() {
    #[derive(IbLayout)]
    struct Outer {
        tag: u8,
        #[ib(nested)]
        inner: Envelope,
    }

    let mut wire = OuterWire::default();
    Outer::INNER
        .then(Envelope::ID)
        .set(&mut wire, 0x0102_0304_0506_0708);
    assert_eq!(
        (wire.inner().id_high(), wire.inner().id_low()),
        (1, 0x02_0304_0506_0708)
    );
}

#[test]
fn a_key_refuses_what_does_not_fit_at_any_depth() {
    let mut wire = EnvelopeWire::default();
    let mut hops = Envelope::zeroed().hops;
    (hops[0].tag, hops[4].tag) = (1, 4);
    assert_eq!(
        Envelope::HOPS.try_set(&mut wire, hops).unwrap_err().field(),
        "tag"
    );
    assert_eq!(wire, EnvelopeWire::default());
}

#[test]
fn fields_may_have_the_names_of_trait_items() {
    #[derive(IbLayout)]
    struct Awkward {
        new: u8,
        size: u8,
        schema: u8,
        pack: u8,
        default: u8,
        r#type: u8,
    }

    let wire = AwkwardWire([1, 2, 3, 4, 5, 6]);
    assert_eq!(
        (
            Awkward::SIZE,
            Awkward::SIZE_.get(&wire),
            Awkward::SCHEMA_.get(&wire)
        ),
        (6, 2, 3)
    );
    assert_eq!(
        (
            wire.new(),
            wire.pack(),
            wire.default(),
            wire.with_type(9).r#type()
        ),
        (1, 4, 5, 9)
    );
    assert_eq!(Awkward::TYPE.name(), "type");
}

#[derive(IbLayout)]
#[ib(join(name = both, ty = u32, parts(two, after)))]
struct Query {
    #[ib(components = 2)]
    two: u8,
    #[ib(reserved_before = 8, reserved_components = 2, reserved_after = 4)]
    after: u8,
    #[ib(reserved_before = 4, components = 0)]
    none: u8,
    #[ib(nested)]
    route: Route,
    #[ib(components = each)]
    each: [u16; 3],
    #[ib(nested, components = 1)]
    opaque: Tiny,
    #[ib(components = each)]
    many: [u8; 50],
    beyond: u8,
}

#[test]
fn component_bits_count_fields_and_reserved_ranges() {
    assert_eq!(Query::TWO.component_mask(), 0b11);
    assert_eq!(Query::AFTER.component_mask(), 1 << 4);
    assert_eq!(Query::BOTH.component_mask(), 0b1_0011);
    assert_eq!(Query::NONE.component_mask(), 0);
    // The two reserved ranges that meet before `none` are one, bit 5.
    assert_eq!(Query::ROUTE.component_mask(), 0x3ff << 6);
    assert_eq!(
        Query::ROUTE.then(Route::FLOW_LABEL).component_mask(),
        1 << 10
    );
    assert_eq!(
        Query::ROUTE.then(Route::SL_TO_VL).at(5).component_mask(),
        1 << 14
    );
    assert_eq!(Query::EACH.component_mask(), 0b111 << 16);
    assert_eq!(Query::EACH.at(2).component_mask(), 1 << 18);
    assert_eq!(Query::OPAQUE.then(Tiny::NUMBER).component_mask(), 1 << 19);
    assert_eq!(Query::MANY.at(43).component_mask(), 1 << 63);
    assert_eq!(
        (
            Query::MANY.at(44).component_mask(),
            Query::BEYOND.component_mask()
        ),
        (0, 0)
    );
}

#[test]
fn a_walk_gives_the_same_component_bits() {
    let mut masks = std::collections::HashMap::<String, u64>::new();
    Query::SCHEMA.walk(|leaf| masks.extend([(leaf.path().to_string(), leaf.component_mask())]));
    assert_eq!(
        [
            masks["route.flow_label"],
            masks["each[2]"],
            masks["opaque.number"]
        ],
        [1 << 10, 1 << 18, 1 << 19]
    );
}
