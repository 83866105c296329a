//! OpenSM's logs, and what one line says of a CM message.

use super::running::run_on;
use crate::dumps::file;

fn log(name: &str) -> String {
    String::from_utf8(file(&format!("faults/{name}.txt"))).unwrap()
}

/// The log as it may be saved or mailed.
fn saved_forms(text: &str) -> [Vec<u8>; 7] {
    let latin1 = |byte| if byte == b'\t' { 0xa0 } else { byte };
    [
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        [b"Gr\xfc\xdfe, here is the log\n\n", text.as_bytes()].concat(),
        String::from_iter(text.lines().map(|line| format!("> {line}\n"))).into(),
        text.replace("  ", "\t ").bytes().map(latin1).collect(),
    ]
}

#[test]
fn a_wrapped_log_reads_as_the_whole_one() {
    let wrapped = log("osm-mail-wrapped");
    let whole = wrapped.replace("\n(", " (").replace("\n00 00", " 00 00");
    let listing = |text: &[u8]| {
        let run = run_on("", text);
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        run.out.split_once('\n').unwrap().1.to_owned()
    };
    let expected = listing(whole.as_bytes());
    assert!(expected.contains("GetResp(SlToVlMappingTable)") && expected.contains("0,1,17"));
    for text in saved_forms(&wrapped) {
        assert_eq!(listing(&text), expected);
    }
}

#[test]
fn an_sa_dump_shows_its_status_and_mask_and_no_data() {
    for text in saved_forms(&log("osm-sa-dump")) {
        let run = run_on("-1", text);
        let gist =
            "tid=0x500000abc status=\"Request Invalid\" mgid port_gid p_key join_state cut_short\n";
        assert!(
            run.status == 0 && run.out.ends_with(gist),
            "{}{}",
            run.out,
            run.err
        );
        assert!(run.err.contains("only the header"));
    }
    assert!(!run_on("--json", log("osm-sa-dump")).out.contains("\"data"));

    let table = log("osm-sa-dump")
        .replace("0x81 ", "0x92 ")
        .replace("0x200", "0x0")
        .replace("attr_offset.............0x0", "attr_offset.............0x7");
    let run = run_on("-1", table);
    assert!(run.out.is_empty() && run.err.contains("skipped MADs") && !run.err.contains("--as"));
}

#[test]
fn a_dump_that_cannot_be_read_gets_its_true_cause() {
    let (smp, sa) = (log("osm-mail-wrapped"), log("osm-sa-dump"));
    let with_byte =
        |text: String| Vec::from_iter(text.bytes().map(|it| if it == b'?' { 0xe9 } else { it }));
    for (text, cause) in [
        (
            smp.replace("path: 0,1", "path:\n0,1"),
            "line 20: this looks like the wrapped",
        ),
        (
            smp.replace("0x2a01", "0x2a\n01"),
            "line 11: this looks like the wrapped",
        ),
        (
            smp.replace("0x2a01", "0x2a?01"),
            "line 10: this line has bytes that are not UTF-8",
        ),
        (
            smp.replace("45 67", "4? 67"),
            "line 23: this line has bytes that are not UTF-8",
        ),
        (sa.replace("10083", "1\n0083"), "no readable comp_mask"),
        (sa.replace("0x200", "0x20000"), "no readable status"),
    ] {
        let run = run_on("", with_byte(text));
        assert_eq!((run.status, run.out.as_str()), (1, ""), "{cause}");
        assert!(
            run.err.contains(cause) && !run.err.contains("--as"),
            "{cause}: {}",
            run.err
        );
    }
}

#[test]
fn one_line_says_what_a_cm_message_asks_and_why_it_refuses() {
    let line = |id: u8, at: usize, byte: u8| {
        let mut mad = [0; 256];
        mad[..4].copy_from_slice(&[1, 7, 2, 3]);
        (mad[17], mad[24 + at]) = (id, byte);
        run_on("-1", hex::encode(mad)).out
    };
    assert!(line(0x18, 4, 2).ends_with(" status=\"Rejected by the service\"\n"));
    assert!(!line(0x18, 4, 0).contains("status"));
    for request in [0x10, 0x17] {
        assert!(line(request, 15, 0x2a).contains(" service_id=0x000000000000002a"));
    }
    let cut = run_on("-1 --damaged faults/snap128.pcap", "").out;
    assert!(cut.contains(" service_id=0x0000000001061144 cut_short\n"));
    assert!(cut.ends_with(" reason=\"Invalid service ID\" cut_short\n"));
}
