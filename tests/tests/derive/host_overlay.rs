//! The ways into and out of a host overlay. `properties` tests its reads and writes.

use ib_layout::HostOverlay;

use crate::layouts::*;

const WORDS: [u32; 4] = [0x0004_0007, 0xf123_4540, 0x8401_2345, 0x67ff_ffff];

#[test]
fn the_words_are_host_order_numbers() {
    assert!(
        HostOverlay::<Route>::from_wire(RouteWire(ROUTE))
            .words()
            .eq(WORDS)
    );
    assert_eq!(
        HostOverlay::<Route>::view(&WORDS).unwrap().to_wire().0,
        ROUTE
    );
}

#[test]
fn a_view_changes_the_words_in_place() {
    let mut words = WORDS;
    let host = HostOverlay::<Route>::view_mut(&mut words).unwrap();
    host.set(Route::SLID, Lid(0xabcd));
    assert!(host.try_set(Route::FLOW_LABEL, 1 << 20).is_err());
    assert_eq!(words, [0x0004_abcd, WORDS[1], WORDS[2], WORDS[3]]);
}

#[test]
fn too_few_words_are_an_error() {
    let error = HostOverlay::<Seven>::view(&[0]).unwrap_err();
    assert_eq!((error.needed(), error.available()), (8, 4));
}

#[test]
fn a_partial_word_is_padded() {
    let mut wire = TinyWire([0x12, 0x34, 0x56]);
    assert!(
        HostOverlay::<Tiny>::from_wire(wire)
            .words()
            .eq([0x1234_5600])
    );
    HostOverlay::<Tiny>::guard(&mut wire).set(Tiny::TAG, 3);
    assert_eq!(wire.0, [0xd2, 0x34, 0x56]);
}

#[test]
fn a_guard_swaps_back_when_dropped() {
    let mut wire = RouteWire(ROUTE);
    let mut host = HostOverlay::<Route>::guard(&mut wire);
    assert_eq!(host.get(Route::FLOW_LABEL), 0x12345);
    host.set(Route::DLID, Lid(9));
    drop(host);
    assert_eq!(wire, RouteWire(ROUTE).with_dlid(Lid(9)));
}

#[test]
fn a_leaked_guard_leaves_no_swapped_bytes() {
    let mut wire = RouteWire(ROUTE);
    std::mem::forget(HostOverlay::<Route>::guard(&mut wire));
    assert_eq!(wire.0, ROUTE);
}

#[test]
fn a_default_overlay_has_the_defaults_of_its_layout() {
    #[derive(ib_layout::IbLayout)]
    struct Hello {
        #[ib(fixed = 0x1234)]
        magic: u16,
        #[ib(default = 7)]
        version: u8,
    }

    assert!(HostOverlay::<Hello>::default().words().eq([0x1234_0700]));
}
