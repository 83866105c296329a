//! No bytes make the printer panic or write a control character.

use std::fmt::{self, Write};

use ib_layout_tests::recordings::fabric;
use ib_mad_types::{MadView, Printer, Registry};

#[track_caller]
fn assert_printable(text: &str, bytes: &[u8]) {
    let is_clean = text
        .chars()
        .all(|character| character == '\n' || !character.is_control());
    assert!(
        is_clean && !text.is_empty() && !text.ends_with('\n'),
        "{}:\n{text:?}",
        hex::encode(bytes)
    );
}

fn print(bytes: &[u8], show_secrets: bool) {
    let Ok(mad) = MadView::parse(bytes) else {
        return;
    };
    let printer = Printer::new().with_secrets(show_secrets);
    assert_printable(&printer.listing(mad).to_string(), bytes);
    let summary = printer.summary(mad).to_string();
    assert_printable(&summary, bytes);
    assert_eq!(summary.lines().count(), 1);
}

/// Half of them are small, so that counts, strides and RMPP types are often plausible.
fn random_bytes(rng: &mut fastrand::Rng, len: usize) -> Vec<u8> {
    let bound = if rng.bool() { u8::MAX } else { 3 };
    (0..len).map(|_| rng.u8(..=bound)).collect()
}

#[test]
fn random_data_in_every_attribute() {
    let mut rng = fastrand::Rng::with_seed(5);
    for entry in Registry::BUILTIN.entries() {
        let Some(id) = entry.attribute_id() else {
            continue;
        };
        for _ in 0..if entry.schema().is_some() { 40 } else { 2 } {
            let len = if rng.bool() { 256 } else { rng.usize(64..700) };
            let mut bytes = random_bytes(&mut rng, len);
            bytes[1] = entry
                .class()
                .map_or(rng.u8(3..8), |class| class.mgmt_class().0);
            if bytes[1] == 1 && rng.bool() {
                bytes[1] = 0x81;
            }
            bytes[3] = rng.choice([1, 2, 0x81, 0x92, 0x92, 0x94]).unwrap();
            bytes[16..18].copy_from_slice(&id.0.to_be_bytes());
            bytes[44] &= rng.u8(..) & rng.u8(..2);
            if let Some(oui) = entry.class().and_then(|class| class.oui()) {
                bytes[36..40].copy_from_slice(&oui.0.to_be_bytes());
            }
            print(&bytes, rng.bool());
        }
    }
}

#[test]
fn random_bytes_in_every_class() {
    let mut rng = fastrand::Rng::with_seed(6);
    for class in (0..=u8::MAX).cycle().take(1024) {
        let len = rng.usize(24..400);
        let mut bytes = random_bytes(&mut rng, len);
        bytes[1] = class;
        print(&bytes, rng.bool());
    }
}

#[test]
fn recordings_damaged_and_cut() {
    let mut rng = fastrand::Rng::with_seed(7);
    for mut bytes in fabric() {
        for _ in 0..6 {
            bytes[rng.usize(18..256)] = rng.u8(..);
            print(&bytes[..rng.usize(..=256)], rng.bool());
        }
    }
}

#[test]
fn random_bytes_as_every_layout() {
    let mut rng = fastrand::Rng::with_seed(8);
    for schema in Registry::BUILTIN
        .entries()
        .filter_map(|entry| entry.schema())
    {
        for len in [
            0,
            1,
            rng.usize(..=schema.size()),
            schema.size(),
            schema.size() + 5,
        ] {
            let bytes = random_bytes(&mut rng, len);
            let text = Printer::new().layout(schema, &bytes).to_string();
            assert_printable(&text, &bytes);
            if len < schema.size() {
                assert!(text.contains("is cut short"), "{text}");
            }
        }
    }
}

#[test]
fn a_writer_s_error_is_passed_on_and_ends_the_writing() {
    struct Full(usize);

    impl Write for Full {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            self.0 += 1;
            Err(fmt::Error)
        }
    }

    let table = ib_layout_tests::recordings::sa_tables()
        .into_iter()
        .max_by_key(Vec::len)
        .unwrap();
    let mut full = Full(0);
    assert!(write!(full, "{}", crate::view(&table)).is_err());
    assert_eq!(full.0, 1);
}

/// Work that grew with the square of the length would not end.
#[test]
fn a_megabyte_of_unknown_data_has_a_row_for_each_16_bytes() {
    let mut message = crate::mad(0x30, 0x81, 0x7777, &[]);
    message.truncate(40);
    message.resize(40 + (1 << 20), 0x11);
    let text = crate::view(&message).to_string();
    assert_eq!(
        text.matches("11111111 11111111 11111111 11111111").count(),
        1 << 16
    );
}
