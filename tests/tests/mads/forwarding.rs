//! Places in the forwarding tables.

use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::Lid;
use ib_mad_types::smp::{LinearForwardingTable as Lft, MulticastForwardingTable as Mft};

use crate::recorded::view;

#[test]
fn unicast_lids_fill_the_blocks_in_order() {
    let mut places = (0..768).flat_map(|block| (0..64).map(move |index| (block, index)));
    for lid in (0..=u16::MAX).map(Lid) {
        let place = places.next();
        assert_eq!(Lft::locate(lid), place);
        if let Some((block, index)) = place {
            assert_eq!(Lft::lid_at(block, index), Some(lid));
        }
    }
    for (block, index) in [
        (768, 0),
        (1024, 0),
        (0, 64),
        (u32::MAX, 63),
        (1, usize::MAX),
    ] {
        assert_eq!(Lft::lid_at(block, index), None);
    }
}

#[test]
fn multicast_lids_fill_the_blocks_in_order() {
    let places = (0..512).flat_map(|block| (0..32).map(move |index| (block, index)));
    for (lid, (block, index)) in (0xc000..=0xfffe).map(Lid).zip(places) {
        assert_eq!(Mft::locate(lid), Some((block, index)));
        assert_eq!(Mft::lid_at(block, index), Some(lid));
    }
    for lid in [0, 0xbfff, 0xffff] {
        assert_eq!(Mft::locate(Lid(lid)), None);
    }
    for (block, index) in [(511, 31), (512, 0), (0, 32), (u16::MAX, 0)] {
        assert_eq!(Mft::lid_at(block, index), None);
    }
}

/// The root switch reaches the members of group 0xc003 by ports 33 and 39, as its unicast table on
/// line 181 has it.
#[test]
fn a_ports_bit_is_where_opensm_put_it() {
    let bytes = fabric_line(203);
    let modifier = view(&bytes).modifier::<Mft>().unwrap();
    let (block, index) = Mft::locate(Lid(0xc003)).unwrap();
    assert_eq!(block, modifier.block());
    let mask = Mft::PORT_MASK_BLOCK
        .at(index)
        .get(view(&bytes).attribute::<Mft>().unwrap());
    let is_member = |&port: &u8| {
        let (position, bit) = Mft::locate_port(port);
        position == modifier.position() && mask & bit != 0
    };
    assert_eq!(Vec::from_iter((0..=255).filter(is_member)), [33, 39]);
    assert_eq!(
        [0, 15, 16, 255].map(Mft::locate_port),
        [(0, 1), (0, 0x8000), (1, 1), (15, 0x8000)]
    );
}
