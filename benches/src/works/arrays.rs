//! Arrays of 4-bit and of 3-bit elements, with an index known only at run time.

use bytemuck::{Pod, cast, cast_slice, cast_slice_mut};
use ib_layout_twins::fields::mask_position;
use ib_layout_twins::{load, require, store};
use ib_mad_types::VirtualLane;
use ib_mad_types::pma::PortSamplesControlWire;
use ib_mad_types::smp::SlToVlMappingTableWire;

use crate::records::CHECKED;
use crate::work::{Group, ITEMS, OURS, Work, random_arrays, random_numbers, shared, sum_of};

const FIRST_MASK_BIT: usize = 34;

pub(crate) fn group() -> Group {
    let lanes = Input::<SlToVlMappingTableWire>::new::<8>(16, 4);
    let masks = Input::<PortSamplesControlWire>::new::<192>(15, 3);
    let works = vec![
        Work::summing("get 4 bits", ITEMS)
            .sum(
                CHECKED,
                lanes.read(|wire, index| {
                    (index < 16).then(|| wire.0[index / 2] >> (!index % 2 * 4) & 0xf)
                }),
            )
            .sum(
                OURS,
                lanes.read(|wire, index| Some(wire.sl_to_vl().get(index)?.0)),
            ),
        lanes
            .writing("set 4 bits")
            .run(
                CHECKED,
                lanes.write(|wire, index, value| {
                    require(index < 16, index as u64);
                    require(value < 16, value);
                    let (byte, shift) = (&mut wire.0[index / 2], !index % 2 * 4);
                    *byte = *byte & !(0xf << shift) | value << shift;
                }),
            )
            .run(
                OURS,
                lanes
                    .write(|wire, index, value| wire.sl_to_vl_mut().set(index, VirtualLane(value))),
            ),
        Work::summing("get 3 bits", ITEMS)
            .sum(
                CHECKED,
                masks.read(|wire, index| {
                    (index < 15).then(|| {
                        let (byte, shift) = mask_position(FIRST_MASK_BIT, index);
                        (load!(u16, wire.0, byte) >> shift & 7) as u8
                    })
                }),
            )
            .sum(
                OURS,
                masks.read(|wire, index| wire.counter_masks().get(index)),
            ),
        masks
            .writing("set 3 bits")
            .run(
                CHECKED,
                masks.write(|wire, index, value| {
                    require(index < 15, index as u64);
                    require(value < 8, value);
                    let (byte, shift) = mask_position(FIRST_MASK_BIT, index);
                    let kept = load!(u16, wire.0, byte) & !(7 << shift);
                    store!(u16, wire.0, byte, kept | u16::from(value) << shift);
                }),
            )
            .run(
                OURS,
                masks.write(|wire, index, value| wire.counter_masks_mut().set(index, value)),
            ),
    ];
    Group {
        title: "Array elements, by an index known only at run time",
        works,
    }
}

/// Records, and an index and a value for each.
#[derive(Clone, Copy)]
struct Input<W: 'static> {
    wires: &'static [W],
    elements: &'static [(usize, u8)],
}

impl<W: Pod> Input<W> {
    fn new<const SIZE: usize>(len: u64, bits: u32) -> Self {
        let element = |number| ((number % len) as usize, (number / len) as u8);
        Self {
            wires: shared(random_arrays::<SIZE>().map(cast)),
            elements: shared(random_numbers(len << bits).map(element)),
        }
    }

    fn writing(self, name: &'static str) -> Work {
        Work::new(name, ITEMS, cast_slice(self.wires).into())
    }

    fn read(self, get: impl Fn(&W, usize) -> Option<u8>) -> impl Fn() -> u64 {
        move || {
            sum_of(self.wires.iter().zip(self.elements), |(wire, element)| {
                get(wire, element.0).map_or(0, u64::from)
            })
        }
    }

    fn write(self, set: impl Fn(&mut W, usize, u8)) -> impl Fn(&mut [u8]) {
        move |output| {
            for (wire, &(index, value)) in cast_slice_mut(output).iter_mut().zip(self.elements) {
                set(wire, index, value);
            }
        }
    }
}
