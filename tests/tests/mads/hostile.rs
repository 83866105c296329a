//! No bytes cause a panic or an endless loop.

use ib_layout_tests::exercise;
use ib_layout_tests::recordings::{fabric, sa_tables};

#[test]
fn damaged_recordings_are_survived() {
    let mut random = fastrand::Rng::with_seed(4);
    let recorded = [fabric(), sa_tables()].concat();
    let mut parsed = 0;
    for _ in 0..5_000 {
        let mut mad = recorded[random.usize(..recorded.len())].clone();
        for _ in 0..random.usize(1..6) {
            let byte = [0, 1, 3, 0x7f, 0x80, 0xff, random.u8(..), random.u8(..)][random.usize(..8)];
            mad[random.usize(..56)] = byte;
        }
        match random.u8(..4) {
            0 => mad.truncate(random.usize(..mad.len())),
            1 => mad.resize_with(random.usize(256..600), || random.u8(..)),
            _ => {}
        }
        parsed += usize::from(exercise::whole_mad(&mad));
    }
    assert!(parsed > 3_750);
}

#[test]
fn every_class_is_survived_at_the_lengths_where_headers_end() {
    let mut random = fastrand::Rng::with_seed(5);
    for class in 0..=255 {
        let mut mad: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(257).collect();
        mad[1] = class;
        mad[3] = 1;
        mad[16..18].copy_from_slice(&[0, random.u8(1..3)]);
        let lengths = [
            23, 24, 31, 32, 35, 36, 39, 40, 55, 56, 63, 64, 127, 128, 255, 256, 257,
        ];
        let parsed = lengths
            .into_iter()
            .filter(|&len| exercise::whole_mad(&mad[..len]))
            .count();
        assert!(
            (6..=16).contains(&parsed),
            "class {class:#x} parsed at {parsed} lengths"
        );
    }
}
