//! Recorded connections, and the private data of a REJ, which only its REQ explains.

use std::process::Command;

use ib_layout_tests::recordings;
use ib_mad_types::cm::NvmeRejectReason;
use serde_json::{Value, json};

fn text(args: &str, recording: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_maddump"))
        .args(args.split_whitespace())
        .arg(recordings::path(recording))
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The frames, times and queue pairs are those that tshark shows.
#[test]
fn each_recording_of_linux_is_one_connection() {
    let expected = json!({
        "cm-rping": {
            "outcome": "closed", "frames": [1, 2, 3, 16, 17], "latency_ns": 36_276_000,
            "source_qpn": 0x11, "destination_qpn": 0x11, "destination_socket": "10.0.0.2:7174",
            "retries": 0, "doubt": null,
        },
        "cm-udp-connect": {
            "outcome": "closed", "frames": [1, 2, 3, 4, 5], "latency_ns": 29_604_000,
            "source_qpn": 0x1f3, "destination_qpn": 0x11, "retries": 0, "doubt": null,
        },
        "cm-rej": {
            "outcome": "rejected", "frames": [1, 2], "latency_ns": 4_883_000, "reject_code": 8,
            "source_qpn": 0x12, "destination_qpn": null,
        },
    });
    for (name, keys) in expected.as_object().unwrap() {
        let line = text("--conversations --json", &format!("kernel/{name}.pcap"));
        let found: Value = serde_json::from_str(&line).expect(&line);
        for (key, value) in keys.as_object().unwrap() {
            assert_eq!(&found[key], value, "{name}: {key}");
        }
    }
}

#[test]
fn a_filter_picks_a_whole_connection_by_any_of_its_messages() {
    let (rping, rej) = ("kernel/cm-rping.pcap", "kernel/cm-rej.pcap");
    assert!(text("--conversations --json -a Rej", rej).contains("[1,2]"));
    assert!(text("--conversations --json -a Dreq", rping).contains("[1,2,3,16,17]"));
    assert_eq!(text("--conversations -a Rej", rping), "");
}

#[test]
fn a_rej_is_read_as_its_req_says_even_if_that_is_hidden() {
    let reason = NvmeRejectReason(6).to_string();
    for form in ["", "-1", "--json", "--conversations"] {
        for filter in ["", "-a Rej"] {
            let text = text(&format!("{form} {filter}"), "faults/nvme-rej.pcap");
            assert!(text.contains(&reason), "{form} {filter}: {text}");
        }
    }
}
