//! The program as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use ib_layout_tests::recordings::{self, fabric};
use serde_json::Value;

use crate::dumps::{edit_line, fabric_line, file, rows, spaced, tshark, xdump, xxd};
use crate::frames::*;

pub(super) struct Run {
    pub(super) status: i32,
    pub(super) out: String,
    pub(super) err: String,
}

/// Starts maddump in the folder of the recordings.
pub(super) fn start(args: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_maddump"))
        .args(args.split_whitespace())
        .current_dir(recordings::path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// `input` must fit in a pipe.
pub(super) fn run_on(args: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(args);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_ref())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub(super) fn run(args: &str) -> Run {
    run_on(args, "")
}

pub(super) fn json(args: &str) -> Vec<Value> {
    let run = run(&format!("--json {args}"));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn every_recorded_mad_decodes_alike_from_hex_and_pcap() {
    let (from_hex, from_pcap) = (json("fabric.hex"), json("fabric.pcap"));
    assert_eq!((from_hex.len(), from_pcap.len()), (474, 474));
    for ((hex, pcap), mad) in from_hex.iter().zip(&from_pcap).zip(fabric()) {
        assert_eq!(hex["line"], pcap["frame"]);
        assert_eq!(hex["fields"], pcap["fields"]);
        assert_eq!([&hex["class"], &hex["method"]], [mad[1], mad[3]]);
    }
}

#[test]
fn filters_choose_by_class_and_attribute() {
    type Wanted = fn(u8, u16) -> bool;
    let cases: [(&str, Wanted); 7] = [
        ("-c smp", |class, _| class & 0x7f == 1),
        ("--class SA,0x21", |class, _| class == 3 || class == 0x21),
        ("-c Perf -c 10", |class, _| class == 4 || class == 10),
        ("-a port_info", |class, id| class & 0x7f == 1 && id == 0x15),
        ("-a 0x15", |_, id| id == 0x15),
        ("--attribute ClassPortInfo", |class, id| {
            class & 0x7f != 1 && id == 1
        }),
        ("-c 0x81 -a NodeInfo,SMInfo", |class, id| {
            class == 0x81 && [0x11, 0x20].contains(&id)
        }),
    ];
    for (args, is_wanted) in cases {
        let mads = fabric().into_iter().zip(1..);
        let wanted =
            mads.filter(|(mad, _)| is_wanted(mad[1], u16::from_be_bytes([mad[16], mad[17]])));
        let expected = Vec::from_iter(wanted.map(|(_, line)| format!("line {line}")));
        let out = run(&format!("-1 {args} fabric.hex")).out;
        assert!(!expected.is_empty());
        assert_eq!(
            Vec::from_iter(out.lines().map(|line| line.split("  ").next().unwrap())),
            expected
        );
    }
    let none = run("-c cm fabric.hex");
    assert_eq!(
        none.err,
        "maddump: note: no MAD matches the filter (read 474)\n"
    );
    assert_eq!((none.status, none.out.as_str()), (0, ""));
}

#[test]
fn damage_gives_status_1_and_the_rest_is_printed() {
    let good = hex::encode(fabric_line(1));
    let run = run_on("-1", format!("{good}\n{}\n{good}\n", &good[..100]));
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert!(
        run.err
            .starts_with("maddump: standard input: line 2: the MAD is cut short")
    );
}

#[test]
fn a_mad_cut_at_any_length_can_be_printed() {
    let mad = fabric_line(231);
    let text = String::from_iter((4..256).step_by(7).map(|len| xxd(&mad[..len])));
    for format in ["-1", "--json"] {
        let run = run_on(&format!("--damaged {format}"), &text);
        assert_eq!(
            (run.status, run.out.lines().count()),
            (1, 36),
            "{}",
            run.err
        );
    }
}

#[test]
fn bytes_with_no_header_point_to_as() {
    let refused = run("dumps/smpdump.txt");
    assert_eq!((refused.status, refused.out.as_str()), (1, ""));
    assert!(refused.err.contains("--as NAME"));
    assert_eq!(
        json("--as portinfo dumps/smpdump.txt")[0]["attribute"],
        "PortInfo"
    );
}

#[test]
fn a_missing_file_gives_status_2_and_the_others_are_read() {
    let run = run_on(
        "-1 dumps/xxd.txt absent\u{1b}[2J - dumps",
        xdump(&fabric_line(1)),
    );
    let lines = Vec::from_iter(run.out.lines());
    assert!(lines[0].starts_with("dumps/xxd.txt: line 1") && lines[1].starts_with("line 1"));
    assert_eq!((run.status, run.err.matches("cannot read").count()), (2, 2));
    assert!(!run.err.contains('\u{1b}'));
}

#[test]
fn a_wrong_command_line_says_what_is_right() {
    for (args, hint) in [
        ("--as PortInf", "PortInfo"),
        ("-a PathRecrod", "PathRecord"),
        ("layouts NodeInof", "NodeInfo"),
        ("-a Bth", "not an attribute"),
        ("-c storage", "smp, sa, pma"),
        ("--as PrepareToTest", "has no bytes"),
        ("--as TestDeviceLoop", "has no bytes"),
        ("--as TestDeviceOnce", "has no bytes"),
        ("--json layouts LinkRecord", "options go after the command"),
        ("--jsno", "--json"),
    ] {
        let run = run(args);
        assert!(
            run.status == 2 && run.err.contains(hint),
            "{args}: {}",
            run.err
        );
    }
    assert!(run("--help").out.contains("tcpdump -U -w -"));
}

#[test]
fn a_pipe_gets_no_colour_unless_asked() {
    assert!(!run("dumps/xxd.txt").out.contains('\u{1b}'));
    assert!(run("--color always dumps/xxd.txt").out.contains('\u{1b}'));
}

#[test]
fn each_mad_is_printed_while_the_input_is_still_open() {
    let mad = fabric_line(1);
    let frame = infiniband(&datagram(&mad));
    for input in [
        LITTLE.pcap(INFINIBAND, std::slice::from_ref(&frame)),
        LITTLE.pcapng(&[("", INFINIBAND, frame.clone())]),
        (hex::encode(&mad) + "\r").into(),
        xdump(&mad).into(),
        tshark(&frame).into(),
    ] {
        let mut child = start("-1");
        child.stdin.as_mut().unwrap().write_all(&input).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(lines.next()));
        // The wait ends only a run that would otherwise hang.
        let line = receiver.recv_timeout(Duration::from_secs(60));
        assert!(child.wait().unwrap().success());
        assert!(line.unwrap().unwrap().unwrap().contains("Get(PKeyTable)"));
    }
}

#[test]
fn a_closed_pipe_ends_endless_input_quietly() {
    let mut child = start("");
    drop(child.stdout.take());
    let (mut stdin, text) = (child.stdin.take().unwrap(), file("fabric.hex"));
    while stdin.write_all(&text).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gives_status_2() {
    let output = Command::new(env!("CARGO_BIN_EXE_maddump"))
        .arg(recordings::path("dumps/xxd.txt"))
        .stdout(std::fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"maddump: cannot write: "));
}

const KEY: [u8; 8] = [0xd1, 0xe2, 0xf3, 0xa4, 0xb5, 0xc6, 0xd7, 0xe8];

/// Whether any two neighbouring bytes of the key are printed in hex.
fn shows_key(run: &Run) -> bool {
    let text = run.out.replace(' ', "");
    KEY.windows(2).any(|pair| text.contains(&hex::encode(pair)))
}

#[test]
fn a_key_that_a_lost_row_has_moved_is_hidden() {
    let hidden = run("--damaged faults/lost-row-key.txt");
    assert!(!shows_key(&hidden), "{}", hidden.out);
    assert!(hidden.out.contains("0x0015") && hidden.out.contains("504c2340"));
    assert!(hidden.err.contains("printed only the first 48 bytes"));
    for args in ["--show-keys", "--json"] {
        let whole = run(&format!("--damaged {args} faults/lost-row-key.txt"));
        assert!(shows_key(&whole) && !whole.err.contains("printed only"));
    }
}

#[test]
fn a_key_that_a_repeated_row_has_moved_is_hidden() {
    // A reply with a PortInfo, which has a key in its header and one in its data.
    let mut mad = fabric_line(33);
    mad[3] = 0x81;
    mad[24..32].copy_from_slice(&KEY);
    mad[64..72].copy_from_slice(&KEY);
    let whole = xdump(&mad);
    for row in 2..=5 {
        let damaged = edit_line(&whole, row, |row| row.repeat(2));
        for after in ["", "\n", "the end\n", &whole] {
            let hidden = run_on("", format!("{damaged}{after}"));
            assert!(!shows_key(&hidden), "row {row}: {}", hidden.out);
            assert!(hidden.err.contains("line 17: 16 more bytes follow"));
        }
        assert!(shows_key(&run_on("--show-keys", damaged)));
    }
    let sound = run_on(
        "-1",
        format!(
            "{whole}{whole}{}\n{whole}",
            spaced(&Vec::from_iter(0..16), 1)
        ),
    );
    assert_eq!((sound.out.lines().count(), sound.err.as_str()), (3, ""));
    for row in [1, 2] {
        let spoiled = edit_line(&whole, row, |row| row.replacen(" 0", " 0S", 1));
        let after = run_on("-1", format!("{whole}{spoiled}"));
        assert!(
            after.status == 1
                && after
                    .out
                    .starts_with("line 1  SubnDirected GetResp(PortInfo)")
        );
    }
}

#[test]
fn a_key_is_hidden_wherever_damage_has_moved_it() {
    let with_key = |start: [u8; 4], id: u8, len: usize, at: usize| {
        let mut mad = vec![0; len];
        mad[..4].copy_from_slice(&start);
        mad[17] = id;
        mad[at..at + 8].copy_from_slice(&KEY);
        mad
    };
    let port_info = with_key([1, 1, 1, 0x81], 0x15, 256, 64);
    let m_key = with_key([1, 1, 1, 0x81], 0x11, 256, 24);
    let sm_key = with_key([1, 3, 2, 0x01], 0x35, 256, 36);
    // Three PortInfoRecords of 72 bytes, with an M_Key in the last.
    let mut table = with_key([1, 3, 2, 0x92], 0x12, 56 + 3 * 72, 56 + 2 * 72 + 4);
    (table[26], table[45]) = (1, 9);

    let line = |parts: &[&[u8]]| spaced(&parts.concat(), 1);
    for (args, text) in [
        ("--damaged", line(&[&port_info[..40], &port_info[43..]])),
        (
            "--damaged",
            line(&[&port_info[..40], &[0; 8], &port_info[40..]]),
        ),
        ("--damaged", line(&[&m_key[..24], &[0; 8], &m_key[24..]])),
        ("--damaged", line(&[&sm_key[..28], &sm_key[32..]])),
        ("", xdump(&[&table[..80], &[0; 8], &table[80..]].concat())),
        (
            "--damaged --as PortInfo",
            line(&[&[0; 9], &port_info[64..128]]),
        ),
        ("--damaged --as PathRecord", xxd(&m_key)),
    ] {
        assert!(
            shows_key(&run_on(&format!("{args} --show-keys"), &text)),
            "{text}"
        );
        assert!(!shows_key(&run_on(args, &text)), "{text}");
    }

    // Offsets show that nothing has moved, and a NodeInfo has no key in its data.
    let node_info = with_key([1, 1, 1, 0x81], 0x11, 240, 76);
    for text in [
        xxd(&port_info[..240]),
        rows(&node_info, 16, |_, row| spaced(row, 1)),
    ] {
        assert!(
            !run_on("--damaged", &text).err.contains("printed only"),
            "{text}"
        );
    }
}

#[test]
#[cfg(unix)]
fn no_name_reaches_the_terminal_unescaped() {
    const ODD: &str = "é\u{202e}\u{9b}\u{7f}\u{1b}\u{e0001}";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(ODD);
    std::fs::write(&path, xdump(&fabric_line(1)) + "\n" + &xdump(&[7; 64])).unwrap();
    let path = path.to_str().unwrap();
    for args in [
        format!("--json {path}"),
        format!("{path} {path}"),
        format!("-1 {path} absent{ODD}"),
        format!("--{ODD}"),
        format!("--color {ODD}"),
        format!("--as {ODD}"),
        format!("-c {ODD}"),
        format!("-a 1{ODD}"),
        format!("--shape {ODD}"),
        format!("layouts {ODD}"),
        format!("layouts PortInfo {ODD}"),
        format!("c-header {ODD}"),
        format!("c-header --prefix {ODD}"),
    ] {
        let run = run(&args);
        let text = run.out + &run.err;
        let is_raw = |character| character != 'é' && ODD.contains(character);
        assert!(
            run.status != 0 && !text.contains(is_raw),
            "{args:?}: {text:?}"
        );
    }
    let object: Value = serde_json::from_str(&run(&format!("--json {path}")).out).unwrap();
    assert_eq!(object["file"], path);
}
