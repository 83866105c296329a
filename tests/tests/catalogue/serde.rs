//! serde's traits on every type of the catalogue, and what earlier releases stored with them.

use std::fs;
use std::path::Path;

use ib_layout::{IbLayout, IbValue};
use ib_mad_types::common::Mad;
use ib_mad_types::sa::{PathRecord, PathRecordWire};
use ib_mad_types::{Gid, Lid, ManagementKey, Mtu};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::serde_types::{LAYOUTS, VALUES};

/// What is done to one type, given random bytes or its JSON.
pub(crate) struct Checks {
    name: &'static str,
    round_trip: fn(&[u8]),
    /// For a layout, gives the bytes that its JSON stands for.
    open: Option<fn(&str) -> Vec<u8>>,
    /// For a layout, gives the JSON of some bytes.
    store: Option<fn(&[u8]) -> String>,
}

trait Serde: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Serde for T {}

#[expect(private_bounds)]
impl Checks {
    pub(crate) const fn layout<L: IbLayout<Wire: Serde> + Serde>() -> Self {
        Self {
            name: L::SCHEMA.name(),
            round_trip: |bytes| {
                let wire = &valid::<L>(bytes);
                let owned = L::unpack(wire);
                let packed = owned.pack().unwrap();
                assert_eq!(copies(wire), [packed; 2]);
                assert_eq!(copies(&owned).map(|copy| copy.pack()), [Ok(packed); 2]);
            },
            open: Some(|json| {
                let wire: L::Wire = serde_json::from_str(json).unwrap();
                wire.as_ref().to_vec()
            }),
            store: Some(|bytes| serde_json::to_string(&valid::<L>(bytes)).unwrap()),
        }
    }

    pub(crate) const fn value<T: IbValue + Serde + PartialEq>() -> Self {
        Self {
            name: T::SCHEMA.name(),
            round_trip: |bytes| {
                let random = u128::from_be_bytes(*bytes.first_chunk().unwrap());
                let named = T::SCHEMA.names().iter().map(|named| named.raw());
                for raw in named.chain([random >> (128 - T::SCHEMA.bits())]) {
                    let value = T::__decode(raw);
                    assert!(copies(&value) == [value; 2], "{} {raw}", T::SCHEMA.name());
                }
            },
            open: None,
            store: None,
        }
    }
}

/// The bytes as a layout, with each fixed field at its value.
fn valid<L: IbLayout>(bytes: &[u8]) -> L::Wire {
    let mut bytes = bytes[..L::SIZE].to_vec();
    let default = L::Wire::default();
    for field in L::SCHEMA.fields().iter().filter(|field| field.is_fixed()) {
        let place = field.offset() / 8..(field.offset() + field.bits()) / 8;
        bytes[place.clone()].copy_from_slice(&default.as_ref()[place]);
    }
    *L::view(&bytes).unwrap()
}

/// Through JSON, and through a format that does not describe itself.
fn copies<T: Serde>(value: &T) -> [T; 2] {
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
    ]
}

fn random_bytes(seed: u64) -> [u8; Mad::SIZE] {
    let mut bytes = [0; Mad::SIZE];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// The names of the types that derive `IbLayout` or `IbValue` in a file or a folder.
fn declared(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| declared(&entry.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let items = source.split("\n#[derive(").skip(1);
    let is_ours = |item: &&str| {
        let derives = item.split(')').next().unwrap();
        derives.contains("IbLayout") || derives.contains("IbValue")
    };
    let name = |item: &str| {
        let declaration = item.split_once("\npub ").unwrap().1;
        declaration.split([' ', '(']).nth(1).unwrap().to_owned()
    };
    items.filter(is_ours).map(name).collect()
}

/// A listed type that lacks the traits does not compile.
#[test]
fn every_declared_type_is_listed() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ib-mad-types/src");
    // Several modules have a type of one name, so each entry cancels one declaration.
    let mut unlisted = declared(&source);
    assert!(unlisted.len() > 400, "{}", unlisted.len());
    for Checks { name, .. } in LAYOUTS.iter().chain(VALUES) {
        // The search does not see what a macro declares.
        if let Some(found) = unlisted.iter().position(|declared| declared == name) {
            unlisted.swap_remove(found);
        }
    }
    assert!(
        unlisted.is_empty(),
        "add {unlisted:?} to serde_types.rs and to registry/serde.rs"
    );
}

#[test]
fn every_type_comes_back() {
    for checks in LAYOUTS.iter().chain(VALUES) {
        (checks.round_trip)(&[0; Mad::SIZE]);
        (0..4).for_each(|seed| (checks.round_trip)(&random_bytes(seed)));
    }
}

/// Each line is a layout's name, its bytes and its JSON. Lines are added and never changed.
#[test]
fn what_was_stored_still_opens() {
    let lines = include_str!("../../data/stored.txt").lines();
    let stored: Vec<Vec<_>> = lines.map(|line| line.splitn(3, ' ').collect()).collect();
    let mut new_lines = String::new();
    for Checks {
        name, open, store, ..
    } in LAYOUTS
    {
        let (open, store) = (open.unwrap(), store.unwrap());
        if let Some(line) = stored.iter().find(|line| line[0] == *name) {
            assert_eq!(hex::encode(open(line[2])), line[1], "{name}");
        } else {
            let json = store(&random_bytes(0));
            new_lines += &format!("{name} {} {json}\n", hex::encode(open(&json)));
        }
    }
    assert!(new_lines.is_empty(), "add to stored.txt:\n{new_lines}");
}

#[test]
fn gids_are_text_and_keys_are_in_full() {
    let gid: Gid = "fe80::2:c903:a1:b201".parse().unwrap();
    let path = PathRecordWire::default()
        .with_dgid(gid)
        .with_dlid(Lid(4))
        .with_mtu(Mtu(4));
    let json = json!(PathRecord::unpack(&path));
    let fields = json!([json["dgid"], json["dlid"], json["mtu"]]);
    assert_eq!(fields, json!(["fe80::2:c903:a1:b201", 4, "MTU_2048"]));
    assert_eq!(json!(ManagementKey(7)), json!(7));
}
