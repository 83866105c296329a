//! Text that could be read in a wrong way is read rightly, or gets a message.

use ib_layout_tests::recordings::sa_tables;

use super::reading::*;

fn plain(bytes: &[u8]) -> String {
    rows(bytes, 16, |_, row| spaced(row, 1))
}

/// Any 8 bytes more or fewer leave whole records.
fn links() -> Vec<u8> {
    sa_tables().swap_remove(7)
}

#[test]
fn a_row_of_another_look_never_completes_a_mad() {
    let gid = "fe80:0000:0000:0000:0002:c903:00a1:b201\n";
    for write in [plain, xdump] {
        let short = edit_line(&write(&fabric_line(56)), 6, |_| String::new());
        for tail in [gid, "\nd41d8cd98f00b204e9800998ecf8427e\n"] {
            let error = "line 1: the MAD is cut short: it has 240";
            read(format!("{short}{tail}")).assert(tail, &[], &[error]);
        }
    }
}

#[test]
fn a_join_across_other_lines_gets_a_note() {
    let (start, end) = (&fabric_line(56)[..96], &fabric_line(112)[96..]);
    for between in ["next MAD:\n", "\n"] {
        let found = read(plain(start) + between + &plain(end));
        found.assert(between, &[[start, end].concat()], &[]);
        assert!(found.notes[0].starts_with("line 8: note: joined this row"));
    }
    let double_spaced = plain(&fabric_line(56)).replace('\n', "\n\n");
    assert_eq!(read(double_spaced).notes, [""; 0]);
}

#[test]
fn numbers_without_leading_zeros_are_reported() {
    type Write = fn(u32) -> String;
    let forms: [(usize, Write); 6] = [
        (1, |byte| format!("{byte:x} ")),
        (1, |byte| format!("{byte:2x} ")),
        (1, |byte| format!("{byte:#x}, ").replace("0x0,", "0,")),
        (2, |word| format!("{word:x} ")),
        (4, |word| format!("{word:#x} ")),
        (4, |word| format!("{:#x} ", word.swap_bytes())),
    ];
    let value = |word: &[u8]| word.iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte));
    let clean = hex::encode(fabric_line(3));
    for (width, write) in forms {
        for message in assortment() {
            let text = rows(&message, 16, |_, row| {
                row.chunks(width).map(value).map(write).collect()
            });
            let found = read(format!("{clean}\n{text}"));
            assert_eq!(found.messages[0], fabric_line(3));
            assert!(!found.errors.is_empty(), "silent:\n{text}");
        }
    }
    let mut mad = fabric_line(231);
    mad[128..160].copy_from_slice(&[&b".......1"[..], &fabric_line(231)[1..25]].concat());
    let commented = rows(&mad, 8, |_, row| {
        format!("{} /* {} */", spaced(row, 1), characters(row))
    });
    read(commented).assert("a 1 in a comment", &[mad], &[]);
    let counters = "1 1 1 1 0 0 0 0 7 0 12 0\n".repeat(20);
    read(format!("{clean}\n{counters}")).assert("counters", &[fabric_line(3)], &[]);
}

#[test]
fn a_fold_needs_an_offset_after_it() {
    let start = &links()[..80];
    let next = hex::encode(fabric_line(1));
    for text in [
        plain(start) + "*\n",
        plain(start) + "*\n" + &plain(&[7; 16]),
        rows(start, 16, |_, row| format!("> {}", spaced(row, 1))) + "> *\n",
        xxd(start) + "*\n",
    ] {
        let error = "line 6: no offset tells how many rows `*` stands for";
        read(format!("{text}{next}")).assert(&text, &[fabric_line(1)], &[error]);
    }
}

#[test]
fn the_last_offset_shows_a_lost_last_row() {
    let od = rows(&links()[..240], 16, |at, row| {
        format!("{at:07o} {}", spaced(row, 1))
    });
    let errors = ["line 16: the offset is not that of byte 240", "no MAD"];
    read(od + "0000370\n").assert("od", &[], &errors);
}

#[test]
fn a_log_line_never_cuts_a_table_silently() {
    for table in sa_tables() {
        for write in [plain, xdump, xxd] {
            for row in 1..table.len().div_ceil(16) {
                let text = edit_line(&write(&table), row, |line| {
                    format!("{line}ibwarn: [12] something happened\n")
                });
                let found = read(&text);
                assert!(
                    found.messages == [&table[..]] || !found.errors.is_empty(),
                    "silent:\n{text}"
                );
            }
        }
    }
}

#[test]
fn what_follows_a_table_is_not_added_to_it() {
    let ruler = plain(&Vec::from_iter(0..16));
    for table in sa_tables() {
        for title in ["\n2024-01-02\n", "\n12\n", "\n0x0002c90300a1b200\n", &ruler] {
            let text = plain(&table) + title + &plain(&fabric_line(1));
            read(text).assert(title, &[table.clone(), fabric_line(1)], &[]);
        }
    }
}

#[test]
fn colours_bars_and_a_number_in_the_prefix_do_not_matter() {
    let forms: [fn(&[u8]) -> String; 4] = [
        |mad| format!("recv port 12 {}\n", spaced(mad, 1)),
        |mad| format!("recv port 01 {}\n", spaced(mad, 1)),
        |mad| {
            rows(mad, 16, |_, row| {
                groups(row, 1, " ", |byte| format!("\x1b[1;32m{byte}\x1b[0m"))
            })
        },
        |mad| {
            rows(mad, 16, |_, row| {
                Vec::from_iter(row.chunks(8).map(|half| spaced(half, 1))).join(" | ")
            })
        },
    ];
    let messages = assortment();
    for write in forms {
        let text = String::from_iter(messages.iter().map(|message| write(message)));
        read(&text).assert(&text[..40], &messages, &[]);
    }
}

#[test]
fn a_capture_in_another_form_is_named() {
    let pcap = file("fabric.pcap");
    read(xxd(&pcap[..2000])).assert("xxd", &[], &["this is a hex dump of a capture file"]);
    let found = read([plain(&fabric_line(1)).as_bytes(), &pcap[..2000]].concat());
    assert!(
        found
            .notes
            .iter()
            .any(|note| note.contains("binary data here"))
    );
    read(&pcap[40..346]).assert("ERF", &[], &["this seems to be an ERF file"]);
}
