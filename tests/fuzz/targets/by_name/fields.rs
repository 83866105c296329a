//! `Schema::find` and `set_text`. The input is a layout's number, then a path, a text and some bytes.

use std::collections::HashSet;
use std::sync::LazyLock;

use ib_layout::IbLayout;
use ib_layout::schema::{FieldKind, FieldRef, Schema};
use ib_layout_fuzz::{assert_printable, pick};
use ib_mad_types::{Entry, Registry};

use crate::layouts::{BigEndian, LittleEndian};

/// It is in no UTF-8.
const SEPARATOR: u8 = 0xff;

static SCHEMAS: LazyLock<Vec<&Schema>> = LazyLock::new(|| {
    let catalogue = Registry::BUILTIN.entries().filter_map(Entry::schema);
    [BigEndian::SCHEMA, LittleEndian::SCHEMA]
        .into_iter()
        .chain(catalogue)
        .collect()
});

/// The path of everything in a layout, with the first element of each array.
fn paths(schema: &'static Schema) -> Vec<String> {
    let mut all = Vec::new();
    for field in [schema.fields(), schema.overlays(), schema.joins()]
        .into_iter()
        .flatten()
    {
        all.push(field.name().to_owned());
        all.extend(field.count().map(|_| format!("{}[0]", field.name())));
        if let FieldKind::Layout(inner) = field.kind() {
            let outer = all.last().unwrap().clone();
            all.extend(paths(inner).iter().map(|path| format!("{outer}.{path}")));
        }
    }
    all
}

/// Each field of this target's own layouts, and one of each type of the catalogue, with its text.
pub fn seeds() -> Vec<Vec<u8>> {
    let (mut seeds, mut seen) = (Vec::new(), HashSet::new());
    for (number, schema) in (0_u16..).zip(&*SCHEMAS) {
        for path in paths(schema) {
            let (field, mut bytes) = (schema.find(&path).unwrap(), vec![0x41; schema.size()]);
            let kind = match field.field().kind() {
                FieldKind::Value(value) => value.name(),
                _ => "",
            };
            if number < 2 || seen.insert((kind, field.field().count().is_some())) {
                let _ = field.write(&mut bytes, 1);
                let text = field
                    .text(&bytes)
                    .map(|text| text.with_secrets(true).to_string());
                let parts = [
                    path.into_bytes(),
                    text.unwrap_or_default().into(),
                    vec![0x41; 4],
                ];
                seeds.push([&number.to_le_bytes()[..], &parts.join(&SEPARATOR)].concat());
            }
        }
    }
    seeds
}

pub fn run(input: &[u8]) {
    let Some((&number, rest)) = input.split_first_chunk() else {
        return;
    };
    let schema = *pick(&SCHEMAS[..], u16::from_le_bytes(number));
    let mut parts = rest.splitn(3, |&byte| byte == SEPARATOR);
    let [path, text] = [(); 2].map(|()| String::from_utf8_lossy(parts.next().unwrap_or_default()));
    // With no bytes to repeat, the buffer is too short.
    let pattern = parts.next().unwrap_or_default();
    let bytes: Vec<_> = pattern
        .iter()
        .copied()
        .cycle()
        .take(schema.size())
        .collect();
    match schema.find(&path) {
        Ok(field) => {
            assert_eq!(schema.find(&field.to_string()), Ok(field));
            reads_back(field, &bytes);
            if let Some(written) = set(field, &bytes, &text) {
                reads_back(field, &written);
            }
        }
        Err(error) => {
            assert_printable(error);
            error
                .nearest()
                .for_each(|field| assert_eq!(schema.find(&field.to_string()), Ok(field)));
        }
    }
}

/// Sets a field in `bytes` and in their inverse. The bits in which the two then agree were written.
fn set(field: FieldRef, bytes: &[u8], text: &str) -> Option<Vec<u8>> {
    let (mut plain, mut inverse) = (bytes.to_vec(), inverted(bytes));
    if let Err(error) = field.set_text(&mut plain, text) {
        assert_printable(error);
        assert_eq!(plain, bytes, "{field:?} = {text:?} failed, but wrote");
        return None;
    }
    field.set_text(&mut inverse, text).unwrap();
    let mut written = 0;
    for ((before, plain), inverse) in bytes.iter().zip(&plain).zip(&inverse) {
        assert_eq!(
            (before ^ plain) & (plain ^ inverse),
            0,
            "{field:?} flipped a bit"
        );
        written += (plain ^ inverse).count_zeros() as usize;
    }
    // The gap in an array is not written.
    let (one, count) = (field.field().bits(), field.field().count());
    let own = field.bits().min(one * count.unwrap_or(1));
    assert!(
        (own..=own + tag_bits(field)).contains(&written),
        "{field:?} wrote {written} bits"
    );
    Some(plain)
}

/// What is printed for a field gives the same bits again, whatever was there.
fn reads_back(field: FieldRef, bytes: &[u8]) {
    let print = |bytes: &[u8]| {
        field
            .text(bytes)
            .map(|text| text.with_secrets(true).to_string())
    };
    let Ok(text) = print(bytes) else {
        return;
    };
    assert_printable(&text);
    if matches!(field.field().kind(), FieldKind::Layout(_)) {
        return;
    }
    let copy = set(field, &inverted(bytes), &text)
        .unwrap_or_else(|| panic!("{field:?} refuses its own {text}"));
    assert_eq!(print(&copy), Ok(text));
    assert_eq!(field.read(&copy), field.read(bytes), "{field:?}");
}

/// The width of the tags on the way to a field.
fn tag_bits(field: FieldRef) -> usize {
    let (mut schema, mut bits) = (field.schema(), 0);
    for step in field.to_string().split('.') {
        let member = schema.find(step).unwrap().field();
        bits += schema.tag(member).map_or(0, |(tag, _)| tag.bits());
        if let FieldKind::Layout(inner) = member.kind() {
            schema = inner;
        }
    }
    bits
}

fn inverted(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().map(|byte| !byte).collect()
}
