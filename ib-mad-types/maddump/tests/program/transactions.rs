//! The pairing of requests and replies, as `--conversations` shows it.

use std::io::Write;
use std::process::Output;
use std::thread;

use ib_layout_tests::recordings::fabric;
use serde_json::{Value, json};

use super::running::start;
use crate::dumps::file;
use crate::frames::*;

/// Microseconds, the source's LID, the destination's, and the MAD.
type Frame = (u64, u8, u8, Vec<u8>);

const SECOND: u64 = 1_000_000;
const AGENT: u64 = 5 << 32;

fn run(args: &str, input: Vec<u8>) -> Output {
    let mut child = start(args);
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn exchanges(args: &str, input: Vec<u8>) -> Vec<Value> {
    let output = run(&format!("--conversations --json {args}"), input);
    assert!(output.status.success(), "{output:?}");
    let objects = serde_json::Deserializer::from_slice(&output.stdout);
    objects.into_iter().map(Result::unwrap).collect()
}

fn capture_of(packets: impl Iterator<Item = (u64, Vec<u8>)>) -> Vec<u8> {
    let mut file = [LITTLE.section(), LITTLE.interface(INFINIBAND, 6, 0)].concat();
    packets.for_each(|(time, packet)| file.extend(LITTLE.packet(0, SECOND + time, &packet)));
    file
}

fn capture(frames: &[Frame]) -> Vec<u8> {
    let packet = |(time, from, to, mad): &Frame| (*time, with_lrh(2, *from, *to, &datagram(mad)));
    capture_of(frames.iter().map(packet))
}

/// The outcome, frames, retries and doubt of each.
fn told(exchanges: &[Value]) -> Vec<String> {
    let tell = |it: &Value| {
        let keys = ["outcome", "frames", "retries", "doubt"];
        let words = keys.iter().filter_map(|key| it.get(key));
        Vec::from_iter(words.map(|word| word.to_string().replace('"', ""))).join(" ")
    };
    exchanges.iter().map(tell).collect()
}

#[track_caller]
fn check(frames: &[Frame], expected: &[&str]) {
    assert_eq!(told(&exchanges("", capture(frames))), expected);
}

fn mad(class: u8, method: u8, id: u64, attribute: u8) -> Vec<u8> {
    let mut mad = vec![0; 256];
    mad[..4].copy_from_slice(&[1, class, 1, method]);
    mad[8..16].copy_from_slice(&id.to_be_bytes());
    mad[17] = attribute;
    mad
}

fn with(mut mad: Vec<u8>, at: usize, bytes: &[u8]) -> Vec<u8> {
    mad[at..][..bytes.len()].copy_from_slice(bytes);
    mad
}

fn get(id: u64) -> Vec<u8> {
    mad(4, 0x01, id, 0x12)
}

fn reply(id: u64) -> Vec<u8> {
    mad(4, 0x81, id, 0x12)
}

#[test]
fn the_fabric_pairs_as_a_plain_search_does() {
    let mads = fabric();
    let mut expected = Vec::new();
    for (at, request) in mads.iter().enumerate() {
        if request[3] >= 0x80 || [3, 7].contains(&request[3]) {
            continue;
        }
        let reply = (at..mads.len()).find(|&later| {
            let mad = &mads[later];
            (mad[3] >= 0x80 || mad[3] == 7)
                && mad[1] == request[1]
                && mad[12..16] == request[12..16]
        });
        expected.push(match reply {
            Some(reply) if mads[reply][4] & 0x7f == 0 && mads[reply][5] == 0 => {
                json!([[at + 1, reply + 1], "answered"])
            }
            Some(reply) => json!([[at + 1, reply + 1], "refused"]),
            None => json!([[at + 1], "unanswered"]),
        });
    }
    assert!(expected.len() > 240);
    for file in ["fabric.pcap", "fabric.hex"] {
        let mut found = exchanges(file, vec![]);
        found.retain(|it| it["doubt"] != "no_request");
        found.sort_by_key(|it| it["frames"][0].as_u64());
        let is_timed = found.iter().any(|it| !it["latency_ns"].is_null());
        assert_eq!(is_timed, file == "fabric.pcap");
        assert_eq!(found.len(), expected.len(), "{file}");
        for (found, expected) in found.iter().zip(&expected) {
            assert_eq!(&json!([found["frames"], found["outcome"]]), expected);
        }
    }
}

#[test]
fn the_kernels_recordings_pair_as_they_were_made() {
    let basic = [
        "answered [1,2] 0",
        "refused [6,7] 0",
        "refused [8,9] 0",
        "unanswered [3,4] 1 input_ended",
        "unanswered [5] 0 input_ended",
    ];
    for (name, expected) in [
        ("basic", &basic[..]),
        ("sa-10", &["answered [1,2,4,5,6] 0"]),
        ("vendor", &["answered [1,3,4,5,6,7,10,12,13,14,15,16] 0"]),
        ("user-rx-lost", &["answered [1,2,4,5,6,7,9,10] 0"]),
        ("user-rx-stop", &["unanswered [1,2,3] 0"]),
        ("user-rx-badack", &["unanswered [1,2,4] 0"]),
        ("cm-sidr", &["answered [1,2] 0"]),
    ] {
        let found = exchanges(&format!("kernel/{name}.pcap"), vec![]);
        assert_eq!(told(&found), expected, "{name}");
    }
    for records in [0, 1, 10] {
        let table = exchanges(&format!("kernel/sa-{records}.pcap"), vec![]);
        assert_eq!(table[0]["records"], records);
    }
    // Frame 1 is at 43.466762 s and the last segment at 43.491339 s.
    let table = exchanges("kernel/sa-10.pcap", vec![]);
    assert_eq!(table[0]["latency_ns"].as_u64().unwrap() / 10_000, 2457);
}

#[test]
fn a_mirrors_copies_are_no_retries() {
    let frames = [
        (0, 1, 2, get(1)),
        (5, 1, 2, get(1)),
        (SECOND, 1, 2, get(1)),
        (SECOND + 5, 1, 2, get(1)),
        (SECOND + 50, 2, 1, reply(1)),
        (SECOND + 55, 2, 1, reply(1)),
    ];
    check(&frames, &["answered [1,3,5] 1"]);
}

#[test]
fn a_busy_id_may_be_used_again_and_a_late_reply_is_passed_over() {
    let frames = [
        (0, 1, 2, get(1)),
        (50, 2, 1, with(reply(1), 5, &[1])),
        (SECOND, 1, 2, get(1)),
        (SECOND + 50, 2, 1, reply(1)),
        (2 * SECOND, 2, 1, reply(1)),
    ];
    check(&frames, &["refused [1,2] 0", "answered [3,4] 0"]);
}

#[test]
fn a_redirect_is_a_refusal_and_the_request_sent_on_is_another_transaction() {
    let frames = [
        (0, 1, 2, get(1)),
        (50, 2, 1, with(reply(1), 5, &[2])),
        (90, 1, 3, get(1)),
        (140, 3, 1, reply(1)),
    ];
    let found = exchanges("", capture(&frames));
    assert_eq!(told(&found), ["refused [1,2] 0", "answered [3,4] 0"]);
    assert_eq!(found[0]["status"], 2);
}

#[test]
fn frames_past_the_limit_are_counted_and_the_reply_is_listed() {
    let found = exchanges("", [get(1).repeat(65_540), reply(1)].concat());
    let frames = Vec::from_iter((1..=65_536).chain([65_541]));
    assert!(found[0]["frames"] == json!(frames));
    assert_eq!(
        [&found[0]["unlisted_frames"], &found[0]["retries"]],
        [4, 65_539]
    );
}

#[test]
fn a_stop_or_an_abort_gives_its_status() {
    for (name, status, reason) in [
        ("stop", 1, "RMPP Stop (Resources exhausted)"),
        ("badack", 122, "RMPP Abort (New window too small)"),
    ] {
        let found = &exchanges(&format!("kernel/user-rx-{name}.pcap"), vec![])[0];
        assert_eq!(found["reason"], reason);
        assert_eq!(found["rmpp_status"], status);
    }
}

/// A buffer that was read, and the request that a program would have written for it.
fn read_and_written(name: &str) -> (Vec<u8>, Vec<u8>) {
    let read = file(&format!("kernel/read-{name}.bin"));
    let mut written = [&[0; 64], &read[64..88], &[0; 232]].concat();
    written[64 + 3] &= 0x7f;
    (read, with(written, 64 + 8, &[0; 4]))
}

#[test]
fn a_timeout_in_the_umad_device_is_unanswered_once() {
    let (timeout, request) = read_and_written("timeout");
    let stats = run("--stats --json", timeout.clone());
    let total = &serde_json::from_slice::<Value>(&stats.stdout).unwrap()["total"];
    assert_eq!([&total["requests"], &total["unanswered"]], [1, 1]);
    let alone = exchanges("", timeout.clone());
    assert_eq!(told(&alone), ["unanswered [1] 1"]);
    assert!(
        alone[0]["summary"]
            .as_str()
            .unwrap()
            .ends_with(") tid=0x500000102")
    );
    let both = exchanges("", [request, timeout].concat());
    assert_eq!(told(&both), ["unanswered [1,2] 1"]);
}

#[test]
fn what_is_written_to_the_umad_device_pairs_with_what_is_read() {
    let (reply, request) = read_and_written("getresp");
    let found = exchanges("", [request, reply].concat());
    assert_eq!(told(&found), ["answered [1,2] 0"]);
}

#[test]
fn ends_and_agents_are_told_apart() {
    let frames = [
        (0, 1, 9, get(1)),
        (1, 2, 9, get(1)),
        (2, 2, 9, get(AGENT + 1)),
        (3, 9, 3, reply(1)),
        (4, 8, 1, reply(1)),
        (5, 9, 2, reply(1)),
        (6, 9, 2, reply(AGENT + 1)),
        (7, 9, 1, reply(1)),
    ];
    let expected = [
        "answered [4] 0 no_request",
        "answered [5] 0 no_request",
        "answered [2,6] 0",
        "answered [3,7] 0",
        "answered [1,8] 0",
    ];
    check(&frames, &expected);
}

#[test]
fn a_reply_may_have_another_lid_of_the_port_or_a_grh() {
    let frames = [(0, 1, 9, get(AGENT)), (5, 8, 1, reply(AGENT))];
    check(&frames, &["answered [1,2] 0"]);
    let global = of_every_link(&datagram(&reply(1))).swap_remove(1).2;
    let packets = [(0, with_lrh(2, 7, 3, &datagram(&get(1)))), (5, global)];
    let found = exchanges("", capture_of(packets.into_iter()));
    assert_eq!(told(&found), ["answered [1,2] 0"]);
}

#[test]
fn traps_directed_routes_and_sidr_have_their_own_keys() {
    let trap = |method, number| with(mad(1, method, 0, 2), 69, &[number]);
    let directed = |method, port| with(with(mad(0x81, method, 1, 0x11), 7, &[1]), 129, &[port]);
    let sidr = |attribute, id, request| with(mad(7, 3, id, attribute), 27, &[request]);
    let frames = [
        (0, 5, 1, trap(5, 128)),
        (1, 5, 1, trap(5, 144)),
        (2, 1, 5, trap(7, 128)),
        (3, 1, 5, trap(7, 144)),
        (4, 1, 2, directed(0x01, 3)),
        (5, 1, 2, directed(0x01, 4)),
        (6, 9, 9, directed(0x81, 3)),
        (7, 9, 9, directed(0x81, 4)),
        (8, 1, 2, sidr(0x17, 1, 1)),
        (9, 1, 2, sidr(0x17, 1, 2)),
        (10, 2, 1, with(sidr(0x18, 7, 1), 28, &[2])),
        (11, 2, 1, sidr(0x18, 8, 2)),
        (12, 1, 2, mad(9, 3, 1, 0x10)),
    ];
    let expected = [
        "answered [1,3] 0",
        "answered [2,4] 0",
        "answered [5,7] 0",
        "answered [6,8] 0",
        "refused [9,11] 0",
        "answered [10,12] 0",
    ];
    check(&frames, &expected);
}

#[test]
fn silence_is_a_timeout_only_where_a_reply_would_show() {
    let frames = [
        (0, 1, 2, get(1)),
        (1, 4, 5, get(1)),
        (2, 1, 3, get(2)),
        (3, 3, 1, reply(2)),
        (21 * SECOND, 1, 3, get(3)),
        (22 * SECOND, 3, 1, reply(3)),
    ];
    let expected = [
        "answered [3,4] 0",
        "unanswered [1] 0",
        "unanswered [2] 0 one_direction",
        "answered [5,6] 0",
    ];
    check(&frames, &expected);
}

#[test]
fn the_limit_costs_only_the_oldest_and_is_reported_once() {
    let mut frames = Vec::from_iter((0..16_386).map(|id| (id, 1, 2, get(id))));
    frames.push((20_000, 2, 1, reply(2)));
    let output = run("--conversations --json", capture(&frames));
    let lines = output.stdout.split(|&byte| byte == b'\n').take(3);
    let first = Vec::from_iter(lines.map(|line| serde_json::from_slice(line).unwrap()));
    let expected = [
        "unanswered [1] 0 dropped",
        "unanswered [2] 0 dropped",
        "answered [3,16387] 0",
    ];
    assert_eq!(told(&first), expected);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(said.matches("16384 transactions").count(), 1, "{said}");
}

#[test]
fn filters_pick_whole_conversations() {
    let paths = told(&exchanges("-a PathRecord fabric.pcap", vec![]));
    assert!(paths.contains(&"refused [418,419] 0".to_owned()));
    let rejected = exchanges("-a Rej kernel/cm-rej.pcap kernel/cm-rping.pcap", vec![]);
    assert_eq!(told(&rejected), ["rejected [1,2] 0"]);
    assert!(exchanges("-c sa kernel/cm-rej.pcap", vec![]).is_empty());
}

#[test]
fn flags_that_contradict_pairing_are_refused() {
    for other in ["--stats", "--segments", "--as NodeInfo"] {
        let output = run(&format!("--conversations {other} fabric.hex"), vec![]);
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn mutated_mads_are_each_in_at_most_one_exchange() {
    let mut random = fastrand::Rng::with_seed(17);
    let mads = fabric();
    let frames = Vec::from_iter((0..5000).map(|at| {
        let mut mad = mads[at % mads.len()].to_vec();
        if random.bool() {
            let (kind, flags, number) = (random.u8(1..5), random.u8(..8) | 1, random.u8(..5));
            mad = with(mad, 24, &[1, kind, flags, 0, 0, 0, 0, number]);
            mad = with(mad, 8, &[0; 8]);
        }
        for _ in 0..random.u8(..3) {
            mad[random.usize(1..56)] = [0, 1, 3, 7, 0xff, random.u8(..)][random.usize(..6)];
        }
        let time = at as u64 * 9000 + random.u64(..SECOND);
        (time, random.u8(1..3), random.u8(1..3), mad)
    }));
    let found = exchanges("", capture(&frames));
    let listed = found.iter().flat_map(|it| it["frames"].as_array().unwrap());
    let mut listed = Vec::from_iter(listed.map(|frame| frame.as_u64().unwrap()));
    listed.sort_unstable();
    assert!(listed.is_sorted_by(|a, b| a < b), "a frame is in two");
    assert!(listed.len() > 2500, "{}", listed.len());
    assert!(run("--stats", capture(&frames)).status.success());
}
