//! Reads recordings, and writes bytes as hex dumps.

use std::sync::LazyLock;

use ib_layout_tests::recordings;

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
