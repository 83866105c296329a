//! Views, accessors, `pack` and `unpack`, against bytes written by hand.

use ib_layout::IbLayout;

use crate::layouts::*;

#[test]
fn a_view_reads_every_field_without_copying() {
    let bytes = [&[0xee][..], &ROUTE, b"rest"].concat();
    let (wire, rest) = Route::view_with_rest(&bytes[1..]).unwrap();
    assert_eq!(wire.0.as_ptr(), bytes[1..].as_ptr());
    assert_eq!(rest, b"rest");
    assert_eq!(
        (wire.dlid(), wire.slid(), wire.raw_traffic()),
        (Lid(4), Lid(7), true)
    );
    assert_eq!((wire.flow_label(), wire.hop_limit()), (0x12345, 64));
    assert_eq!(
        (wire.mtu_selector(), wire.mtu()),
        (Selector::Exactly, Mtu::MTU_2048)
    );
    let lanes = wire.sl_to_vl();
    assert_eq!(
        (
            lanes.len(),
            lanes.get(3),
            lanes.get(8),
            lanes.get(usize::MAX)
        ),
        (8, Some(3), None, None)
    );
    assert_eq!(lanes.to_array(), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert!(lanes.iter().rev().eq((0..8).rev()));
}

#[test]
fn a_short_buffer_is_an_error_with_both_lengths() {
    let error = Route::view(&[0; 15]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "`Route` needs 16 bytes, but the buffer has 15"
    );
    assert_eq!(
        (error.layout(), error.needed(), error.available()),
        ("Route", 16, 15)
    );
    assert_eq!(Route::view_mut(&mut [0; 15]).unwrap_err(), error);
}

#[test]
fn a_value_that_does_not_fit_changes_nothing() {
    let mut wire = RouteWire(ROUTE);
    let error = wire.try_set_flow_label(1 << 20).unwrap_err();
    assert_eq!(
        error.to_string(),
        "`Route.flow_label` is 20 bits wide and cannot hold 1048576"
    );
    assert_eq!(wire.try_set_mtu(Mtu(64)).unwrap_err().field(), "mtu");
    assert!(wire.try_set_sl_to_vl([9, 9, 9, 9, 9, 9, 9, 16]).is_err());
    assert!(wire.sl_to_vl_mut().try_set(3, 16).is_err());
    assert_eq!(
        wire.sl_to_vl_mut().try_set(8, 0).unwrap_err().to_string(),
        "`Route.sl_to_vl` has 8 elements, so there is no index 8"
    );
    assert_eq!(wire.0, ROUTE);
}

#[test]
#[should_panic(expected = "`Route.flow_label` is 20 bits wide and cannot hold 1048576")]
fn a_setter_panics_with_field_value_and_width() {
    RouteWire::default().set_flow_label(1 << 20);
}

#[test]
#[should_panic(expected = "no index 8")]
fn an_array_setter_panics_on_a_bad_index() {
    RouteWire::default().sl_to_vl_mut().set(8, 0);
}

#[test]
fn signed_fields_take_their_whole_range_and_no_more() {
    let mut wire = UnalignedWire::default();
    for value in i8::MIN..=i8::MAX {
        let fits = (-16..16).contains(&value);
        assert_eq!(wire.try_set_small_signed(value).is_ok(), fits);
        assert_eq!(wire.small_signed() == value, fits);
    }
    let error = wire.try_set_small_signed(-17).unwrap_err();
    assert!(
        error
            .to_string()
            .ends_with("5 bits wide and cannot hold -17"),
        "{error}"
    );
}

#[test]
fn accessors_work_in_constants() {
    const WIRE: EnvelopeWire = {
        let route = RouteWire([0; 16])
            .with_dlid(Lid(4))
            .with_mtu_selector(Selector::Best);
        let mut wire = EnvelopeWire([0; 47]).with_route(route).with_id(1 << 63 | 5);
        wire.hops_mut()[4].set_number(77);
        wire
    };
    const READ: (Lid, Selector, u64, u32) = (
        WIRE.route().dlid(),
        WIRE.route().mtu_selector(),
        WIRE.id(),
        WIRE.hops()[4].number(),
    );
    assert_eq!(READ, (Lid(4), Selector::Best, 1 << 63 | 5, 77));
}

#[test]
fn pack_zeroes_reserved_bits_and_pack_into_keeps_them() {
    let route = Route::unpack(&RouteWire(ROUTE));
    assert_eq!(
        route.pack().unwrap().0,
        [
            0, 4, 0, 7, 0x81, 0x23, 0x45, 64, 0x84, 1, 0x23, 0x45, 0x67, 0, 0, 0
        ]
    );
    let mut wire = RouteWire([0xff; 16]);
    route.pack_into(&mut wire).unwrap();
    assert_eq!(wire.0, ROUTE);
}

#[test]
fn pack_names_the_first_field_too_wide_and_writes_nothing() {
    let mut envelope = Envelope::zeroed();
    envelope.kind = 1;
    envelope.id_low = u64::MAX;
    envelope.hops[3].tag = 4;
    let mut wire = EnvelopeWire::default();
    let error = envelope.pack_into(&mut wire).unwrap_err();
    assert_eq!((error.layout(), error.field()), ("Tiny", "tag"));
    assert_eq!(wire, EnvelopeWire::default());
    envelope.route.sl_to_vl[7] = 16;
    assert_eq!(envelope.pack().unwrap_err().field(), "sl_to_vl");
}

#[test]
fn a_join_spreads_over_its_parts() {
    let mut wire = EnvelopeWire::default().with_id(0x0102_0304_0506_0708);
    assert_eq!((wire.0[17], &wire.0[40..]), (1, &[2, 3, 4, 5, 6, 7, 8][..]));
    wire.set_balance(-2);
    assert_eq!((wire.0[0], wire.0[17], wire.balance()), (0xf0, 0xfe, -2));
    let before = wire;
    assert_eq!(wire.try_set_balance(2048).unwrap_err().field(), "balance");
    assert_eq!(wire, before);
}

#[test]
fn an_overlay_is_the_same_bytes() {
    let mut wire = EnvelopeWire::default().with_payload([0xbf, 0xff, 0xff, 0xff, 0xff, 0xff, 0xfe]);
    assert_eq!(
        (
            wire.payload_as_seven().tag(),
            wire.payload_as_seven().number()
        ),
        (5, -2)
    );
    wire.payload_as_seven_mut().set_number(1);
    assert_eq!(wire.payload(), &[0xa0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn a_layout_may_be_empty_or_large() {
    #[derive(IbLayout)]
    struct Empty {}

    #[derive(IbLayout)]
    #[ib(size = 70_002)]
    struct Large {
        #[ib(nested)]
        nothing: Empty,
        #[ib(bits = 4)]
        nibbles: [u8; 20_000],
        bytes: [u8; 60_000],
        tail: u16,
    }

    assert_eq!(Empty::zeroed().pack().unwrap().0, [0_u8; 0]);
    let mut large = Large::zeroed();
    (large.nibbles[19_999], large.bytes[59_999], large.tail) = (9, 8, 0x0706);
    let wire = large.pack().unwrap();
    assert_eq!((wire.0[9_999], &wire.0[69_999..]), (9, &[8, 7, 6][..]));
}

#[test]
fn wire_types_cast_with_bytemuck_and_zerocopy() {
    use zerocopy::{FromBytes, IntoBytes};

    let two = [ROUTE, [0; 16]].concat();
    let routes: &[RouteWire] = bytemuck::cast_slice(&two);
    assert_eq!((routes[0].dlid(), routes[1].dlid()), (Lid(4), Lid(0)));
    assert_eq!(<[RouteWire]>::ref_from_bytes(&two).unwrap(), routes);
    assert_eq!(routes[0].as_bytes(), ROUTE);

    #[derive(
        zerocopy::FromBytes, zerocopy::KnownLayout, zerocopy::Immutable, zerocopy::Unaligned,
    )]
    #[repr(C)]
    struct Frame(u8, RouteWire);
    assert_eq!(
        Frame::ref_from_prefix(&[&[1][..], &ROUTE].concat())
            .unwrap()
            .0
            .1
            .0,
        ROUTE
    );
}

#[test]
fn debug_shows_fields_and_reserved_bits_that_are_set() {
    let fields = "dlid: 4, slid: 7, raw_traffic: true, flow_label: 74565, hop_limit: 64, \
        mtu_selector: Exactly, mtu: MTU_2048, sl_to_vl: [0, 1, 2, 3, 4, 5, 6, 7]";
    let wire = RouteWire(ROUTE);
    assert_eq!(
        format!("{wire:?}"),
        format!("RouteWire {{ {fields}, reserved_at_33: 0x7, reserved_at_104: 0xffffff }}")
    );
    assert_eq!(
        format!("{:?}", Route::unpack(&wire).pack().unwrap()),
        format!("RouteWire {{ {fields} }}")
    );
}

#[test]
fn debug_follows_the_hints() {
    #[derive(IbLayout)]
    struct Login {
        #[ib(text)]
        user: [u8; 6],
        #[ib(secret, bits = 12)]
        pin: u16,
        #[ib(hex, bits = 12)]
        terminal: u16,
        salt: [u8; 2],
    }

    let wire = LoginWire::default()
        .with_user(*b"a\"\n\xff\0x")
        .with_terminal(0x1f);
    assert_eq!(
        format!("{wire:?}"),
        r#"LoginWire { user: "a\"\n\xff", pin: 0, terminal: 0x01f, salt: [0; 2] }"#
    );
    let mut wire = wire.with_pin(1234).with_salt([0, 0xab]);
    assert!(format!("{wire:?}").ends_with("pin: <hidden>, terminal: 0x01f, salt: 0x00ab }"));
    assert!(
        !wire
            .try_set_pin(54321)
            .unwrap_err()
            .to_string()
            .contains("54321")
    );
}
