//! Whatever is printed for a field of the catalogue parses back to its bits.

use std::collections::BTreeSet;

use ib_layout::schema::{FieldKind, Schema};
use ib_mad_types::{Printer, Registry};

/// Each layout with bytes of several kinds: small numbers find the names, and large ones the rest.
fn samples() -> impl Iterator<Item = (&'static Schema, Vec<u8>)> {
    let mut random = fastrand::Rng::with_seed(13);
    let schemas = Registry::BUILTIN.entries().filter_map(|it| it.schema());
    schemas.flat_map(move |schema| {
        let mut sample =
            |mask: u8| Vec::from_iter((0..schema.size()).map(|_| random.u8(..) & mask));
        let mut all = Vec::from([0, 0x01, 0x03, 0x11, 0x77, 0xff, 0xff].map(&mut sample));
        all.push(vec![0xff; schema.size()]);
        all.into_iter().map(move |bytes| (schema, bytes))
    })
}

fn bit(bytes: &[u8], index: usize) -> bool {
    bytes[index / 8] & 0x80 >> (index % 8) != 0
}

/// Checks that `text` restores the field in a copy whose every bit is flipped, and touches no other.
#[track_caller]
fn assert_restores(schema: &'static Schema, bytes: &[u8], path: &str, text: &str) {
    let field = schema.find(path).unwrap();
    let mut copy = Vec::from_iter(bytes.iter().map(|byte| !byte));
    let result = field.set_text(&mut copy, text);
    assert_eq!(result, Ok(()), "{text}");
    let mut own = field.offset()..field.offset() + field.bits();
    if field.field().is_text() {
        // What follows the NUL is not printed.
        let string = |bytes| ib_layout::Text::new(field.bytes(bytes).unwrap());
        assert_eq!(string(&copy), string(bytes), "{field:?}");
        copy[own.start / 8..own.end / 8].copy_from_slice(field.bytes(bytes).unwrap());
    }
    own.end = own.end.min(bytes.len() * 8);
    // Writing into a tagged overlay sets its tag too.
    let mut tags = Vec::new();
    let (mut outer, mut start) = (schema, 0);
    for name in path.split('.') {
        let Some(overlay) = outer.overlays().iter().find(|it| it.name() == name) else {
            break;
        };
        let tag = outer.tag(overlay).map(|(tag, _)| tag);
        tags.extend(tag.map(|tag| start + tag.offset()..start + tag.offset() + tag.bits()));
        let FieldKind::Layout(inner) = overlay.kind() else {
            break;
        };
        (outer, start) = (inner, start + overlay.offset());
    }
    for index in 0..bytes.len() * 8 {
        let is_restored = bit(&copy, index) == bit(bytes, index);
        assert_eq!(
            is_restored,
            own.contains(&index) || tags.iter().any(|tag| tag.contains(&index)),
            "{field:?} = {text}"
        );
    }
}

#[test]
fn the_text_of_every_field_parses_back() {
    let mut fields = 0;
    for (schema, bytes) in samples() {
        schema.walk(|leaf| {
            let path = leaf.path().to_string();
            let text = schema.find(&path).unwrap().text(&bytes).unwrap();
            assert_restores(schema, &bytes, &path, &text.with_secrets(true).to_string());
            fields += 1;
        });
    }
    assert!(fields > 8 * 985);
}

/// The path and the text of each line of a listing. A set that was broken over lines is whole again.
fn entries(listing: &str) -> Vec<(String, String)> {
    let mut open: Vec<String> = Vec::new();
    let mut entries: Vec<(String, String)> = Vec::new();
    for line in listing.lines().skip(1) {
        if let Some((_, text)) = entries.last_mut().filter(|(_, text)| text.ends_with(" |")) {
            *text += &format!(" {}", line.trim());
            continue;
        }
        let (name, text) = line.trim().split_once("  ").unwrap_or((line.trim(), ""));
        open.truncate((line.len() - line.trim_start().len()) / 2 - 1);
        open.push(name.into());
        entries.push((open.join("."), text.trim().into()));
    }
    entries
}

#[test]
fn every_line_of_a_listing_parses_back() {
    let (mut tried, mut single_values) = (BTreeSet::new(), BTreeSet::new());
    for (schema, bytes) in samples() {
        schema.walk(|leaf| {
            let path = leaf.path().to_string();
            if !path.contains('[') && matches!(leaf.field().kind(), FieldKind::Value(_)) {
                single_values.insert((schema.name(), path));
            }
        });
        let listing = Printer::new().with_secrets(true).layout(schema, &bytes);
        for (path, text) in entries(&listing.to_string()) {
            // An array that fits one row is labelled with all its indexes.
            let whole = path.rsplit_once("[0-").filter(|(array, last)| {
                let count = schema.find(array).ok().and_then(|it| it.field().count());
                count.is_some_and(|count| *last == format!("{}]", count - 1))
            });
            let path = whole.map_or(&*path, |(array, _)| array);
            let Ok(field) = schema.find(path) else {
                continue;
            };
            let is_join = !schema.joins().iter().all(|join| join.name() != path);
            let text = match field.field().kind() {
                // Those with another layout's name or with a path do not show all their bytes.
                FieldKind::Bytes if !field.field().is_text() => match text.split("  ").next() {
                    Some(hex)
                        if !hex.contains([',', 'T', 'M']) && hex != "0" && !path.ends_with(']') =>
                    {
                        &hex[..hex.len().min(35)]
                    }
                    _ => continue,
                },
                FieldKind::Layout(_) => continue,
                _ if is_join
                    || field.bits()
                        != field.field().bits() * field.field().count().unwrap_or(1)
                        && whole.is_some() =>
                {
                    continue;
                }
                _ => &text,
            };
            assert_restores(schema, &bytes, path, text);
            tried.insert((schema.name(), path.to_owned()));
        }
    }
    assert_eq!(single_values.difference(&tried).next(), None);
    assert!(tried.contains(&("PathRecord", "dgid".into())));
    assert!(tried.contains(&("NodeDescription", "node_string".into())));
}
