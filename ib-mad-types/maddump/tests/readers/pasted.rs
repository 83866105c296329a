//! Every way of writing a MAD as text gives its bytes.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use ib_layout_tests::recordings::{fabric, sa_tables};

use super::reading::*;
use crate::input::{Options, Position};
use crate::tests::frames;

type Form = (&'static str, fn(&[u8]) -> String);

fn prefixed(group: String) -> String {
    format!("0x{group}")
}

fn swapped(row: &[u8], width: usize) -> Vec<u8> {
    row.chunks(width)
        .flat_map(|word| word.iter().rev().copied())
        .collect()
}

fn wrapped(text: &str, columns: usize) -> String {
    rows(text.as_bytes(), columns, |_, line| {
        String::from_utf8_lossy(line).into()
    })
}

/// Forms in which any prefix may come before each line.
const FORMS: &[Form] = &[
    ("a line", |mad| hex::encode(mad) + "\n"),
    ("a line after 0x", |mad| format!("0x{}\n", hex::encode(mad))),
    ("a line of bytes", |mad| spaced(mad, 1) + "\n"),
    ("a line with colons", |mad| {
        groups(mad, 1, ":", |byte| byte) + "\n"
    }),
    ("a line with dashes", |mad| {
        groups(mad, 1, "-", |byte| byte) + "\n"
    }),
    ("a line with commas", |mad| {
        groups(mad, 1, ",", prefixed) + "\n"
    }),
    ("xdump", xdump),
    ("xxd", xxd),
    ("tshark", tshark),
    ("rows of bytes", |mad| {
        rows(mad, 16, |_, row| spaced(row, 1))
    }),
    ("rows of 20 bytes", |mad| {
        rows(mad, 20, |_, row| spaced(row, 1))
    }),
    ("rows with colons", |mad| {
        rows(mad, 15, |_, row| groups(row, 1, ":", |byte| byte) + ":")
    }),
    ("rows of words", |mad| {
        rows(mad, 16, |_, row| spaced(row, 4))
    }),
    ("rows of 0x words", |mad| {
        rows(mad, 32, |_, row| groups(row, 8, ", ", prefixed) + ",")
    }),
    ("xxd -p", |mad| rows(mad, 30, |_, row| hex::encode(row))),
    ("offsets as wide as words", |mad| {
        rows(mad, 16, |at, row| format!("{at:04x}  {}", spaced(row, 2)))
    }),
    ("decimal offsets", |mad| {
        rows(mad, 16, |at, row| format!("{at:03}: {}", spaced(row, 4)))
    }),
    ("gdb", |mad| {
        rows(mad, 8, |at, row| {
            format!(
                "{:#x}:\t{}",
                0x7ffc33ed7000 + at as u64,
                groups(row, 1, "\t", prefixed)
            )
        })
    }),
    ("plain hexdump", |mad| {
        rows(mad, 16, |at, row| {
            format!("{at:07x} {}", spaced(&swapped(row, 2), 2))
        })
    }),
    ("od -tx4", |mad| {
        rows(mad, 16, |at, row| {
            format!("{at:07o} {}", spaced(&swapped(row, 4), 4))
        })
    }),
    ("swapped words alone", |mad| {
        rows(mad, 16, |_, row| spaced(&swapped(row, 4), 4)) + "end\n"
    }),
];

const OTHER_FORMS: &[Form] = &[
    ("a word a line", |mad| {
        rows(mad, 4, |_, row| hex::encode(row))
    }),
    ("a byte a line", |mad| {
        rows(mad, 1, |_, row| hex::encode(row))
    }),
    ("a C array", |mad| {
        let body = rows(mad, 12, |_, row| {
            format!("  {},", groups(row, 1, ", ", prefixed))
        });
        format!(
            "unsigned char mad[{0}] = {{\n{body}}};\nunsigned int mad_len = {0};\n",
            mad.len()
        )
    }),
    ("a C array that starts on its first line", |mad| {
        let short = |byte: String| format!("{:#x}", u8::from_str_radix(&byte, 16).unwrap());
        format!(
            "uint8_t mad[] = {{ {}}};\n",
            rows(mad, 10, |_, row| groups(row, 1, ", ", short) + ",")
        )
    }),
    ("Wireshark's C array", |mad| {
        rows(mad, 8, |_, row| {
            format!(
                "{}, /* {} */",
                groups(row, 1, ", ", prefixed),
                characters(row)
            )
        })
    }),
    ("a C string", |mad| {
        rows(mad, 16, |_, row| {
            format!("\"{}\" \\", groups(row, 1, "", |byte| format!("\\x{byte}")))
        })
    }),
    ("JSON", |mad| {
        format!(
            "{{\"time\": 1700000000, \"mad\": \"{}\", \"port\": 1}}\n",
            hex::encode(mad)
        )
    }),
    ("CSV", |mad| format!("01,{},ok\n", hex::encode(mad))),
    ("a comment after", |mad| {
        format!("{} # from node 3\n", hex::encode(mad))
    }),
    ("field by field", |mad| {
        format!(
            "{} {} {}\n{}",
            spaced(&mad[..4], 1),
            spaced(&mad[4..8], 2),
            hex::encode(&mad[8..16]),
            xdump(&mad[16..])
        )
    }),
    ("wrapped at 80", |mad| wrapped(&hex::encode(mad), 80)),
    ("wrapped at 73", |mad| wrapped(&hex::encode(mad), 73)),
    ("bytes wrapped at 80", |mad| wrapped(&spaced(mad, 1), 80)),
    ("squeezed xxd", |mad| xxd(mad).replace("  ", " ")),
    ("PowerShell's Format-Hex", |mad| {
        let ruler: Vec<u8> = (0..16).collect();
        let body = rows(mad, 16, |at, row| {
            format!(
                "{at:08X}   {:47}  {}",
                spaced(row, 1).to_uppercase(),
                characters(row)
            )
        });
        format!(
            "\n           {}\n\n{body}",
            spaced(&ruler, 1).to_uppercase()
        )
    }),
];

fn write_all(messages: &[Vec<u8>], write: impl Fn(&[u8]) -> String) -> String {
    messages.iter().map(|message| write(message)).collect()
}

#[test]
fn the_recordings_are_found_on_their_lines() {
    let found = read(file("fabric.hex"));
    found.assert("fabric.hex", &fabric(), &[]);
    assert_eq!(found.places, Vec::from_iter((1..=474).map(Position::Line)));
    read(file("sa-tables.hex")).assert("sa-tables.hex", &sa_tables(), &[]);
}

#[test]
fn every_recorded_mad_is_found_with_nothing_between_them() {
    let all = fabric();
    read(write_all(&all, xdump)).assert("xdump", &all, &[]);
    read(xxd(&all.concat())).assert("one xxd", &all, &[]);
    read(rows(&all.concat(), 30, |_, row| hex::encode(row))).assert("one xxd -p", &all, &[]);
    read(hex::encode(all.concat())).assert("one line", &all, &[]);
    read(all.concat()).assert("raw", &all, &[]);
}

#[test]
fn each_form_is_read_back_to_back() {
    let messages = assortment();
    for (name, write) in FORMS.iter().chain(OTHER_FORMS) {
        read(write_all(&messages, write)).assert(name, &messages, &[]);
    }
}

#[test]
fn any_prefix_may_come_before_each_line() {
    let prefixes: [fn(usize) -> String; 8] = [
        |_| "> > ".into(),
        |_| "# ".into(),
        |_| "osm.log:".into(),
        |n| {
            format!(
                "Dec 25 11:00:{:02} head kernel: [{:5}.{:06}] mad: ",
                n % 60,
                n / 7,
                n * 16
            )
        },
        |n| format!("2024-12-25T11:00:{:02}+01:00 ", n % 60),
        |n| format!("11:{:02}:46 ", n % 60),
        |_| "ibwarn: [19928] dump: ".into(),
        |n| format!("[{:.3}] ", n as f64 / 8.0),
    ];
    let messages = &assortment()[..8];
    for prefix in prefixes {
        for (name, write) in FORMS {
            let text = write_all(messages, write);
            let text: String = text
                .lines()
                .zip(1..)
                .map(|(line, n)| prefix(n) + line + "\n")
                .collect();
            read(text).assert(&format!("{name} after {:?}", prefix(1)), messages, &[]);
        }
    }
}

#[test]
fn titles_that_look_like_hex_are_not_data() {
    let titles = [
        "cafe",
        "dead beef",
        "Feb 12",
        "2024",
        "2024-01-01",
        "01/01/2024",
        "1",
        "01",
        "0001",
        "12:30:45",
        "2024-12-25 11:00:46",
        "=== MAD 17 ===",
        "0x0002c90300a1b200",
        "Gid fe80:0000:0000:0000:0002:c903:00a1:b201",
        "3f786850e387550fdab836ed7e6dc881de23001b",
        "```",
        "$ xxd mad.bin",
        "Größe: 256",
    ];
    let messages = [fabric_line(231), fabric_line(1)];
    for title in titles {
        for (name, write) in FORMS {
            let text = write_all(&messages, |mad| format!("{title}\n{}\n", write(mad)));
            read(text).assert(&format!("{name} under {title:?}"), &messages, &[]);
        }
    }
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        "\u{feff}"
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(bytes)
            .collect()
    }
    type Save = fn(&str) -> Vec<u8>;
    let saves: [(&str, Save); 12] = [
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("double spacing", |text| text.replace('\n', "\n\n").into()),
        ("trailing spaces", |text| text.replace('\n', " \t\n").into()),
        ("no last line end", |text| text.trim_end().into()),
        ("tabs", |text| text.replace(' ', "\t").into()),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
        ("upper case", |text| text.to_uppercase().into()),
        ("BOM", |text| format!("\u{feff}{text}").into()),
        ("UTF-16LE", |text| {
            utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)
        }),
        ("UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
        ("gzip", |text| {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(text.as_bytes()).unwrap();
            encoder.finish().unwrap()
        }),
    ];
    let messages = &assortment()[..6];
    for (how, save) in saves {
        for (name, write) in FORMS {
            read(save(&write_all(messages, write))).assert(
                &format!("{name}, {how}"),
                messages,
                &[],
            );
        }
        let bytes = save(&write_all(messages, xxd));
        assert_eq!(
            read_with(Trickle(&bytes), Options::default()),
            read(&bytes),
            "{how}"
        );
    }
}

#[test]
fn each_kind_of_line_end_counts_one_line() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("title{end}{end}{}{end}", hex::encode(fabric_line(1)));
        assert_eq!(read(text).places, [Position::Line(3)]);
    }
}

#[test]
fn log_lines_may_interrupt_a_dump() {
    let mad = fabric_line(1);
    for write in [xdump, xxd] {
        let text = edit_line(&write(&mad), 5, |line| {
            format!("{line}ibwarn: [19928] closed fd 1024\n")
        });
        read(text).assert("interrupted", std::slice::from_ref(&mad), &[]);
    }
}

#[test]
fn characters_that_look_like_hex_are_not_bytes() {
    let mut mad = fabric_line(231);
    for (row, text) in [
        (8, b"40 41 42 43 port"),
        (9, b"abcd ef01 2345 6"),
        (10, b"0123456789abcdef"),
    ] {
        mad[row * 16..][..16].copy_from_slice(text);
    }
    for text in [xxd(&mad), tshark(&mad)] {
        read(&text).assert("as printed", &[mad.clone()], &[]);
        read(text.replace("   ", " ").replace("  ", " ")).assert("squeezed", &[mad.clone()], &[]);
    }
}

#[test]
fn a_mad_of_an_unknown_kind_is_known_by_its_length() {
    let mut mad = fabric_line(231);
    mad[1..4].copy_from_slice(&[0x77, 9, 0x55]);
    let messages = [fabric_line(1), mad.clone(), mad, fabric_line(2)];
    for write in [xdump, xxd, |mad: &[u8]| hex::encode(mad) + "\n"] {
        read(write_all(&messages, write)).assert("unknown class", &messages, &[]);
    }
}

#[test]
fn frames_of_any_link_are_unwrapped_and_others_skipped() {
    let mad = fabric_line(231);
    // The RDMA write's payload is a MAD at the start of a row.
    let payload = [&[0; 12][..], &mad].concat();
    let write = frames::infiniband(&frames::transport(0x0a, 0x48, &payload));
    let all = frames::of_every_link(&frames::datagram(&mad));
    for (name, _, frame) in all
        .iter()
        .filter(|(_, link_type, _)| *link_type != frames::ERF)
    {
        let text = [tshark(&write), tshark(frame), hex::encode(frame)].concat();
        read(text).assert(name, &[mad.clone(), mad.clone()], &[]);
    }
    read(tshark(&write)).assert("no MAD", &[], &["no MAD found in 1 frame"]);
}

/// The lines of a recorded dump from `first` to `last`, read with no help from maddump.
fn hex_lines(name: &str, first: usize, last: usize) -> Vec<u8> {
    let text = String::from_utf8(file(name)).unwrap();
    let lines = text.lines().take(last).skip(first - 1);
    hex::decode(lines.flat_map(str::split_whitespace).collect::<String>()).unwrap()
}

#[test]
fn the_dumps_of_real_tools_are_read() {
    for name in ["dumps/xxd.txt", "dumps/hexdump-C.txt", "dumps/tshark-x.txt"] {
        read(file(name)).assert(name, &[fabric_line(231)], &[]);
    }
    for (name, lines) in [
        ("dumps/ibsim-verbose3.txt", &[(3, 18)][..]),
        ("dumps/saquery-ddd.txt", &[(2, 17), (19, 29)]),
        ("dumps/smpquery-ddd.txt", &[(31, 46), (59, 74)]),
    ] {
        let expected = Vec::from_iter(
            lines
                .iter()
                .map(|&(first, last)| hex_lines(name, first, last)),
        );
        let found = read(file(name));
        found.assert(name, &expected, &[]);
        assert_eq!(found.notes, [""; 0]);
    }
}

#[test]
fn opensms_text_header_becomes_a_mad() {
    let name = "dumps/opensm-frames.txt";
    let mut mad = hex::decode("018101818000000000000000000012340011000000000000").unwrap();
    mad.resize(256, 0);
    mad[32..36].fill(0xff);
    mad[64..112].copy_from_slice(&hex_lines(name, 22, 26));
    mad[192] = 1;
    let text = String::from_utf8(file(name)).unwrap();
    let found = read(&text);
    found.assert("three rows", &[mad.clone()], &[]);
    assert!(found.notes[0].contains("stops after 48 bytes"));

    let whole = format!("{text}\t\t\t\t{}\n", spaced(&[0; 16], 1));
    let lid_routed = text.replace("0x81\n", "0x1\n");
    let lid_routed = &lid_routed[..lid_routed.find("Initial").unwrap()];
    let found = read(format!("{whole}{lid_routed}\n{whole}"));
    found.assert("four rows", &[mad.clone(), mad], &[]);
    assert_eq!(
        found.notes,
        ["line 29: note: skipped MADs of which OpenSM logs only the header (1 in all)"]
    );

    for (line, missing) in [(10, "trans_id"), (24, "last row of data")] {
        let error = format!("line 1: OpenSM's SMP dump has no readable {missing}");
        let found = read(edit_line(&text, line, |_| String::new()));
        assert_eq!((found.messages.len(), &found.errors[0]), (0, &error));
    }
}
