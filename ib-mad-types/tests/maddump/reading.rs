//! Runs the readers and keeps what they find. Also writes bytes as hex dumps.

use std::io::{self, Read};
use std::sync::LazyLock;

use ib_layout_tests::recordings;

use crate::input::{self, Address, Options, Origin, Place, Problem, Sink};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Found {
    pub(crate) messages: Vec<Vec<u8>>,
    pub(crate) places: Vec<Place>,
    /// In nanoseconds.
    pub(crate) times: Vec<Option<u128>>,
    pub(crate) routes: Vec<Option<(Address, Address)>>,
    pub(crate) segments: Vec<Option<u32>>,
    pub(crate) errors: Vec<String>,
    pub(crate) notes: Vec<String>,
}

impl Sink for Found {
    fn found(&mut self, origin: &Origin, bytes: &[u8]) {
        assert_eq!(origin.file, None);
        self.messages.push(bytes.to_vec());
        self.places.push(origin.place);
        self.times.push(origin.time.map(|time| time.as_nanos()));
        self.routes.push(origin.route);
        self.segments.push(origin.segments);
    }

    fn problem(&mut self, place: Option<Place>, problem: &Problem) {
        let list = if problem.is_note() {
            &mut self.notes
        } else {
            &mut self.errors
        };
        list.push(match place {
            Some(place) => format!("{place}: {problem}"),
            None => problem.to_string(),
        });
    }
}

impl Found {
    /// Asserts that exactly these messages were found, and that each error starts as given.
    #[track_caller]
    pub(crate) fn assert(&self, what: &str, messages: &[Vec<u8>], errors: &[&str]) {
        let starts_alike = self
            .errors
            .iter()
            .zip(errors)
            .all(|(error, start)| error.starts_with(start));
        assert!(
            starts_alike && self.errors.len() == errors.len(),
            "{what}: expected {errors:?}, got {} errors: {:?}",
            self.errors.len(),
            &self.errors[..self.errors.len().min(4)]
        );
        for (index, (found, expected)) in self.messages.iter().zip(messages).enumerate() {
            let place = self.places[index];
            assert_eq!(hex::encode(found), hex::encode(expected), "{what}: {place}");
        }
        assert_eq!(self.messages.len(), messages.len(), "{what}: messages");
    }
}

pub(crate) fn read(input: impl AsRef<[u8]>) -> Found {
    read_with(input.as_ref(), Options::default())
}

pub(crate) fn read_with(input: impl Read, options: Options) -> Found {
    let mut found = Found::default();
    input::read(input, options, &mut found);
    found
}

/// Gives one byte for each read, as a slow pipe may.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// One MAD of `fabric.hex`, which loops ask for too often to decode the file each time.
pub(crate) fn fabric_line(line: usize) -> Vec<u8> {
    static FABRIC: LazyLock<Vec<Vec<u8>>> = LazyLock::new(recordings::fabric);
    FABRIC[line - 1].clone()
}

pub(crate) fn file(name: &str) -> Vec<u8> {
    std::fs::read(recordings::path(name)).unwrap()
}

/// MADs of every class, and tables of many lengths.
pub(crate) fn assortment() -> Vec<Vec<u8>> {
    let mut messages: Vec<_> = recordings::fabric().into_iter().step_by(13).collect();
    for (index, table) in recordings::sa_tables().into_iter().enumerate() {
        messages.insert(2 * index + 1, table);
    }
    messages
}

/// The bytes in groups, each written by `write`, with `between` between them.
pub(crate) fn groups(
    bytes: &[u8],
    width: usize,
    between: &str,
    write: fn(String) -> String,
) -> String {
    let groups: Vec<_> = bytes.chunks(width).map(hex::encode).map(write).collect();
    groups.join(between)
}

pub(crate) fn spaced(bytes: &[u8], width: usize) -> String {
    groups(bytes, width, " ", |group| group)
}

/// A line for each `width` bytes. `write` takes the offset and the bytes.
pub(crate) fn rows(bytes: &[u8], width: usize, write: impl Fn(usize, &[u8]) -> String) -> String {
    let rows = bytes.chunks(width).enumerate();
    rows.map(|(index, row)| write(index * width, row) + "\n")
        .collect()
}

pub(crate) fn characters(bytes: &[u8]) -> String {
    let show = |&byte: &u8| {
        if (0x20..0x7f).contains(&byte) {
            byte as char
        } else {
            '.'
        }
    };
    bytes.iter().map(show).collect()
}

/// As libibmad's `xdump` writes.
pub(crate) fn xdump(bytes: &[u8]) -> String {
    rows(bytes, 16, |_, row| spaced(row, 2))
}

pub(crate) fn xxd(bytes: &[u8]) -> String {
    rows(bytes, 16, |at, row| {
        format!("{at:08x}: {:39}  {}", spaced(row, 2), characters(row))
    })
}

/// As `tshark -x` writes, with a blank line after.
pub(crate) fn tshark(bytes: &[u8]) -> String {
    rows(bytes, 16, |at, row| {
        format!("{at:04x}  {:47}   {}", spaced(row, 1), characters(row))
    }) + "\n"
}

/// The text with the line of that number, counted from 1, replaced by what `edit` gives.
pub(crate) fn edit_line(text: &str, number: usize, edit: impl Fn(&str) -> String) -> String {
    let lines = text.split_inclusive('\n').zip(1..);
    lines
        .map(|(line, at)| {
            if at == number {
                edit(line)
            } else {
                line.into()
            }
        })
        .collect()
}
