//! The range checks of `pack`, which an optimised build makes once for many fields of one width.

use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Pair {
    #[ib(bits = 3)]
    low: u8,
    #[ib(bits = 5)]
    signed: i8,
}

#[derive(IbLayout)]
struct Many {
    #[ib(bits = 4)]
    lanes: [u8; 6],
    #[ib(bits = 4)]
    roomy: u128,
    #[ib(bits = 12)]
    alone: u16,
    #[ib(nested)]
    pairs: [Pair; 5],
}

type Spoil = fn(&mut Many);

#[test]
fn the_first_field_that_is_too_wide_is_named_among_many_of_its_width() {
    let full = || Many::unpack(&ManyWire([0xff; 10]));
    assert_eq!(full().pack().unwrap().0, [0xff; 10]);

    // From the last field to the first, so that each fault comes before those already made.
    let faults: [(_, Spoil); 5] = [
        ("signed", |many| many.pairs[4].signed = -17),
        ("low", |many| many.pairs[2].low = 8),
        ("alone", |many| many.alone = 1 << 12),
        ("roomy", |many| many.roomy = 1 << 100),
        ("lanes", |many| many.lanes[5] = 16),
    ];
    let mut with_all = full();
    for (name, spoil) in faults {
        let mut with_one = full();
        for many in [&mut with_one, &mut with_all] {
            spoil(many);
            assert_eq!(many.pack().unwrap_err().field(), name);
        }
    }
}

#[test]
fn a_signed_field_does_not_get_the_range_of_an_unsigned_one() {
    let mut many = Many::unpack(&ManyWire([0; 10]));
    many.pairs[0].signed = 15;
    assert!(many.pack().is_ok());
    many.pairs[0].signed = 16;
    assert_eq!(many.pack().unwrap_err().field(), "signed");
}
