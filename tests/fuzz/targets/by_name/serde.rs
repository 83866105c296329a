//! serde's reader. The input is a layout's number, a format, and a document or the layout's bytes.

use ib_layout::IbLayout;
use ib_layout_fuzz::pick;
use ib_mad_types::{cm, common, register, sa, smp};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::layouts::{BigEndian, LittleEndian};

const JSON: u8 = 0;
const POSTCARD: u8 = 1;

struct Layout {
    check: fn(u8, &[u8]),
    /// Its default in JSON, in postcard and as bytes.
    seeds: fn() -> [Vec<u8>; 3],
}

/// The reader is one function over schemas, so layouts with every kind of field reach all of it.
const LAYOUTS: [Layout; 9] = [
    layout::<BigEndian>(),
    layout::<LittleEndian>(),
    layout::<sa::PathRecord>(),
    layout::<sa::ServiceRecord>(),
    layout::<sa::NodeRecord>(),
    layout::<smp::PortInfo>(),
    layout::<common::ClassPortInfo>(),
    layout::<cm::LustreConnectLe>(),
    layout::<register::Mtmp>(),
];

const fn layout<L: IbLayout<Wire: Serialize + DeserializeOwned>>() -> Layout {
    Layout {
        check: check::<L>,
        seeds: || {
            let wire = L::Wire::default();
            [
                serde_json::to_vec(&wire).unwrap(),
                postcard::to_allocvec(&wire).unwrap(),
                wire.as_ref().to_vec(),
            ]
        },
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let of_layout = |(number, layout): (u8, Layout)| {
        (0..)
            .zip((layout.seeds)())
            .map(move |(format, document)| [vec![number, format], document].concat())
    };
    (0..).zip(LAYOUTS).flat_map(of_layout).collect()
}

pub fn run(input: &[u8]) {
    if let Some((&[number, format], document)) = input.split_first_chunk() {
        (pick(&LAYOUTS, number).check)(format % 3, document);
    }
}

fn check<L: IbLayout<Wire: Serialize + DeserializeOwned>>(format: u8, document: &[u8]) {
    let wire: Option<L::Wire> = match format {
        JSON => serde_json::from_slice(document).ok(),
        POSTCARD => postcard::from_bytes(document).ok(),
        // Packing clears the reserved bits, which are not stored.
        _ => L::view(document)
            .ok()
            .and_then(|wire| L::unpack(wire).pack().ok()),
    };
    let Some(wire) = wire else {
        return;
    };
    assert_eq!(
        L::unpack(&wire).pack(),
        Ok(wire),
        "what was read is not valid"
    );
    let json = serde_json::to_string(&wire).unwrap();
    assert_eq!(
        serde_json::from_str::<L::Wire>(&json).unwrap(),
        wire,
        "{json}"
    );
    let binary = postcard::to_allocvec(&wire).unwrap();
    assert_eq!(postcard::from_bytes::<L::Wire>(&binary).unwrap(), wire);
}
