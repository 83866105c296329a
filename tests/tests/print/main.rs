//! The printer of MADs, and the listing of any layout.

mod json;
mod kernel;
mod layouts;
mod readings;
mod recorded;
mod robustness;
mod secrets;
mod tables;
mod tshark;
mod vendor;

use ib_mad_types::MadView;

fn view(bytes: &[u8]) -> MadView<'_> {
    MadView::parse(bytes).unwrap()
}

/// The lines of `text`, without their indentation and alignment.
fn lines(text: impl ToString) -> Vec<String> {
    let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text.to_string().lines().map(squeeze).collect()
}

/// Checks that `text` has these lines in this order, apart from their alignment.
#[track_caller]
fn assert_shows(text: impl ToString, expected: &[&str]) {
    let text = text.to_string();
    let mut rest = lines(&text).into_iter();
    for line in expected {
        assert!(
            rest.any(|found| found == *line),
            "no `{line}` in its place in:\n{text}"
        );
    }
}

/// A MAD of 256 bytes, with pieces written in hexadecimal at these offsets.
fn mad(class: u8, method: u8, attribute_id: u16, pieces: &[(usize, &str)]) -> Vec<u8> {
    let mut bytes = vec![0; 256];
    bytes[..4].copy_from_slice(&[1, class, 1, method]);
    bytes[16..18].copy_from_slice(&attribute_id.to_be_bytes());
    patch(&mut bytes, pieces);
    bytes
}

fn patch(bytes: &mut [u8], pieces: &[(usize, &str)]) {
    for (offset, digits) in pieces {
        let piece = hex::decode(digits.replace(' ', "")).unwrap();
        bytes[*offset..][..piece.len()].copy_from_slice(&piece);
    }
}
