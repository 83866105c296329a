//! What the driver is asked to do, and what Rust says must come of it.

use fastrand::Rng;
use ib_layout::schema::{ByteOrder, Field, FieldKind, Schema, ValueKind};

use super::ways::{Subject, Way};

/// What the driver fills a value with before it is read.
const UNTOUCHED: u8 = 0xee;

/// One read followed by one write.
#[derive(Default)]
pub(super) struct Trial {
    pub(super) index: i32,
    /// The order of the layout, if the buffer is in the host form.
    pub(super) host_order: Option<ByteOrder>,
    /// The same for the value.
    pub(super) value_host_order: Option<ByteOrder>,
    pub(super) buffer: Vec<u8>,
    pub(super) new: Vec<u8>,
    pub(super) expected: Outcome,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outcome {
    pub(super) was_read: bool,
    pub(super) was_written: bool,
    pub(super) old: Vec<u8>,
    pub(super) buffer: Vec<u8>,
}

fn random(rng: &mut Rng, size: usize) -> Vec<u8> {
    let mut bytes = vec![0; size];
    rng.fill(&mut bytes);
    bytes
}

/// The whole layout, to host order and from it.
pub(super) fn conversion(schema: &Schema, rng: &mut Rng) -> Trial {
    let (size, padded) = (schema.size(), schema.size().next_multiple_of(4));
    let (buffer, new) = (random(rng, size), random(rng, padded));
    let mut old = buffer.clone();
    old.resize(padded, 0);
    Trial {
        value_host_order: Some(schema.byte_order()),
        expected: Outcome {
            was_read: true,
            was_written: true,
            old,
            buffer: new[..size].to_vec(),
        },
        buffer,
        new,
        ..Trial::default()
    }
}

/// Random values in every element, and at the ends of the array the values at and past the limits.
pub(super) fn of_field(subject: Subject, way: Way, rng: &mut Rng) -> Vec<Trial> {
    let count = subject.count().unwrap_or(1) as i32;
    let mut trials = Vec::new();
    for index in 0..count {
        let mut values = vec![fitting(subject, rng), fitting(subject, rng)];
        if index == 0 || index == count - 1 {
            values.extend(limits(subject, way));
        }
        trials.extend(
            values
                .into_iter()
                .enumerate()
                .map(|(n, value)| trial(subject, way, index, value, n % 2 == 0, rng)),
        );
    }
    if subject.count().is_some() && way.checks() {
        for index in [count, -1] {
            trials.push(trial(subject, way, index, (0, true), true, rng));
        }
    }
    trials
}

/// A raw value, and whether it fits.
type Value = (u128, bool);

/// The least and the greatest raw value. They mean nothing for bytes and layouts.
fn range(subject: Subject) -> (u128, u128) {
    let ones = u128::MAX >> (128 - subject.bits().min(128));
    match subject.kind() {
        Some(ValueKind::Signed) => (!(ones >> 1), ones >> 1),
        _ => (0, ones),
    }
}

fn fitting(subject: Subject, rng: &mut Rng) -> Value {
    let (least, most) = range(subject);
    (
        least.wrapping_add(rng.u128(..=most.wrapping_sub(least))),
        true,
    )
}

fn limits(subject: Subject, way: Way) -> Vec<Value> {
    let (least, most) = range(subject);
    let mut values = vec![(least, true), (most, true)];
    let room = 8 * subject.value_size();
    let always_fits = matches!(subject.kind(), Some(ValueKind::Bool | ValueKind::Float));
    if way.checks() && subject.bits() < room && !always_fits {
        values.extend([most + 1, least.wrapping_sub(1), 1 << (room - 1)].map(|raw| (raw, false)));
    }
    values
}

/// With `is_tagged`, the buffer has the subject's tag, if there is one. Without, it is one bit off.
fn trial(
    subject: Subject,
    way: Way,
    index: i32,
    (raw, fits): Value,
    is_tagged: bool,
    rng: &mut Rng,
) -> Trial {
    let is_host = way.is_host();
    let value_host_order = match subject.field.kind() {
        FieldKind::Layout(inner) if is_host => Some(inner.byte_order()),
        _ => None,
    };
    let padded = |size: usize, is_host| size.next_multiple_of(if is_host { 4 } else { 1 });
    let mut buffer = random(rng, padded(subject.schema.size(), is_host));
    let applies = subject.tag().is_none() || is_tagged;
    if let Some((tag, raw)) = subject.tag() {
        let wrong_bit = u128::from(!applies) << rng.usize(..tag.bits());
        write(tag, 0, &mut buffer, &(raw ^ wrong_bit).to_be_bytes());
    }
    let (size, room) = (
        subject.value_size(),
        padded(subject.value_size(), value_host_order.is_some()),
    );
    let new = match subject.kind() {
        Some(_) => raw.to_be_bytes()[16 - size..].to_vec(),
        None => random(rng, room),
    };
    let mut expected = Outcome {
        was_read: subject.is_number(),
        was_written: false,
        old: vec![if subject.is_number() { 0 } else { UNTOUCHED }; room],
        buffer: buffer.clone(),
    };
    let element = usize::try_from(index)
        .ok()
        .filter(|&index| index < subject.count().unwrap_or(1));
    if let Some(element) = element {
        if applies {
            expected.was_read = true;
            expected.old = read(subject, element, &buffer, way != Way::BitMap);
            expected.old.resize(room, 0);
        }
        if fits && subject.writes(way) && (applies || way != Way::Pointers) {
            expected.was_written = true;
            write(subject, element, &mut expected.buffer, &new[..size]);
            assert_eq!(read(subject, element, &expected.buffer, true), new[..size]);
            if let Some((tag, raw)) = subject.tag().filter(|_| way != Way::Pointers) {
                write(tag, 0, &mut expected.buffer, &raw.to_be_bytes());
            }
        }
    }
    Trial {
        index,
        host_order: is_host.then(|| subject.schema.byte_order()),
        value_host_order,
        buffer,
        new,
        expected,
    }
}

fn parts(Subject { schema, field }: Subject) -> Vec<&'static Field> {
    let parts: Vec<_> = schema.parts(field).collect();
    if parts.is_empty() { vec![field] } else { parts }
}

/// The value as Rust reads it.
fn read(subject: Subject, index: usize, buffer: &[u8], with_sign: bool) -> Vec<u8> {
    let size = subject.value_size();
    if subject.kind().is_none() {
        return subject.field.bytes(buffer).unwrap()[index * size..][..size].to_vec();
    }
    let mut raw = parts(subject).into_iter().fold(0, |raw: u128, part| {
        let bits = part.read(buffer, index).unwrap() & u128::MAX >> (128 - part.bits());
        raw.checked_shl(part.bits() as u32).unwrap_or(0) | bits
    });
    let (least, most) = range(subject);
    if with_sign && raw > most {
        raw |= least;
    }
    raw.to_be_bytes()[16 - size..].to_vec()
}

/// Writes the low bits of `value`, one at a time.
fn write(subject: Subject, index: usize, buffer: &mut [u8], value: &[u8]) {
    let places = parts(subject).into_iter().flat_map(|field| {
        let offset = field.element_offset(index).unwrap();
        let part = Subject { field, ..subject };
        // Each bit's byte and shift, the most significant first.
        (0..part.bits()).map(move |n| match part.is_little_endian() {
            true => (
                (offset + part.bits() - 1 - n) / 8,
                (offset + part.bits() - 1 - n) % 8,
            ),
            false => ((offset + n) / 8, 7 - (offset + n) % 8),
        })
    });
    for ((byte, shift), from) in places.zip(8 * value.len() - subject.bits()..) {
        let bit = value[from / 8] >> (7 - from % 8) & 1;
        buffer[byte] = buffer[byte] & !(1 << shift) | bit << shift;
    }
}
