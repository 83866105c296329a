//! Connections, message by message.

use std::time::Duration;

use ib_mad_types::class::{Class, ComMgt};
use ib_mad_types::cm::*;
use ib_mad_types::{Lid, MadView, Qpn, ServiceId, Timeout};

use super::limits::{CONNECTION_FRAMES, OPEN_CONNECTIONS};
use super::{ConnectionOutcome, Conversations, Doubt, Exchange, Kind, UpperProtocols};
use crate::input::{Address, Origin, Position};
use ConnectionOutcome::{Closed, Established, Rejected, Unanswered};

/// The outcome, the doubt, the retries and the frames.
type Line = (ConnectionOutcome, Option<Doubt>, u32, Vec<u64>);

fn mad(name: &str, local: u32, remote: u32) -> [u8; 256] {
    macro_rules! send {
        ($wire:expr) => {{
            let wire = $wire.with_local_comm_id(CommId(local));
            *ComMgt::send(&wire.with_remote_comm_id(CommId(remote))).as_bytes()
        }};
    }
    match name {
        // Four tries of 1.07 s each.
        "req" | "nvme" => {
            let port = if name == "nvme" { 4420 } else { 7 };
            let req = ReqWire::default()
                .with_local_comm_id(CommId(local))
                .with_service_id(ServiceId::from_port(PortSpace::TCP, port))
                .with_local_qpn(Qpn(17))
                .with_remote_cm_response_timeout(Timeout(18))
                .with_local_cm_response_timeout(Timeout(18))
                .with_max_cm_retries(3);
            *ComMgt::send(&req).as_bytes()
        }
        // 69 s.
        "mra" => send!(MraWire::default().with_service_timeout(Timeout(24))),
        "rep" => send!(RepWire::default().with_local_qpn(Qpn(18))),
        "rtu" => send!(RtuWire::default()),
        "rej" => send!(RejWire::default()),
        "lap" => send!(
            LapWire::default()
                .with_alternate_local_port_lid(Lid(3))
                .with_alternate_remote_port_lid(Lid(4))
        ),
        "apr" => send!(AprWire::default()),
        "dreq" => send!(DreqWire::default()),
        "drep" => send!(DrepWire::default()),
        _ => panic!("{name}"),
    }
}

/// A step is a message with its source and destination LID, or a number of seconds to wait. An
/// end's id is 5 if its LID is odd, or else 6, unless two ids follow. Frames are 1 ms apart.
fn play(script: &str, mut accept: impl FnMut(&Origin<'_>, MadView<'_>)) {
    let (mut frame, mut now) = (0, Duration::ZERO);
    for step in script.split(',') {
        let mut words = step.split_whitespace();
        let name = words.next().unwrap();
        if let Ok(seconds) = name.parse() {
            now += Duration::from_secs(seconds);
            continue;
        }
        let mut numbers: Vec<u16> = words.map(|word| word.parse().unwrap()).collect();
        numbers.extend([6 - numbers[0] % 2, 6 - numbers[1] % 2]);
        (frame, now) = (frame + 1, now + Duration::from_millis(1));
        let origin = Origin {
            time: Some(now),
            route: Some((Address::Lid(Lid(numbers[0])), Address::Lid(Lid(numbers[1])))),
            ..Origin::at(Position::Frame(frame))
        };
        let bytes = mad(name, numbers[2].into(), numbers[3].into());
        accept(&origin, MadView::parse(&bytes).unwrap());
    }
}

fn follow(script: &str, is_hex: bool, sink: &mut dyn FnMut(&Exchange)) {
    let mut conversations = Conversations::new();
    play(script, |origin, mad| {
        let bare = Origin::at(origin.place);
        conversations.accept(if is_hex { &bare } else { origin }, mad, sink);
    });
    conversations.finish(sink);
}

fn lines(script: &str, is_hex: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    follow(script, is_hex, &mut |it| {
        if let Kind::Connection(connection) = &it.kind {
            lines.push((connection.outcome, it.doubt, it.retries, it.frames.clone()));
        }
    });
    lines
}

const OPEN: &str = "req 1 2, rep 2 1, rtu 1 2";

#[test]
fn each_story_is_one_line_with_or_without_addresses() {
    use Doubt::{InputEnded, NoRequest, NoRtu, OneDirection};
    #[rustfmt::skip]
    let stories = [
        ("OPEN", Established, None, 0, 3),
        ("OPEN, 999999, dreq 2 1, drep 1 2, drep 1 2, dreq 2 1", Closed, None, 0, 5),
        ("OPEN, dreq 1 2, dreq 2 1, drep 2 1, drep 1 2", Closed, None, 0, 7),
        ("OPEN, rep 2 1, rtu 1 2, lap 1 2, apr 2 1", Established, None, 0, 7),
        ("OPEN, lap 1 2, apr 2 1, dreq 4 3, drep 3 4", Closed, None, 0, 7),
        ("OPEN, dreq 1 2, dreq 1 2", Closed, Some(InputEnded), 0, 5),
        ("req 1 2, req 1 2, mra 2 1, 60, rep 2 1, rtu 1 2", Established, None, 1, 5),
        ("req 1 2, rej 2 1 0 5, rej 2 1 0 5, req 1 2, rej 2 1 0 5", Rejected, None, 0, 2),
        ("req 1 2, rep 2 1, rej 1 2", Rejected, None, 0, 3),
        ("req 1 2, mra 2 1, req 1 2, rej 1 2 5 0", Rejected, None, 1, 4),
        ("req 1 2, rep 2 1, dreq 1 2, drep 2 1", Closed, Some(NoRtu), 0, 4),
        ("req 1 2, rep 2 1", Unanswered, Some(InputEnded), 0, 2),
        ("req 1 2, rtu 1 2", Established, Some(OneDirection), 0, 2),
        ("rep 2 1, drep 2 1", Closed, Some(NoRequest), 0, 2),
        ("dreq 2 1, dreq 1 2, drep 1 2, drep 2 1", Closed, Some(NoRequest), 0, 4),
        ("req 1 2, rep 2 1 5 5, rtu 1 2 5 5, dreq 2 1 5 5, drep 1 2 5 5", Closed, None, 0, 5),
    ];
    for (script, outcome, doubt, retries, frames) in stories {
        for is_hex in [false, true] {
            let expected = [(outcome, doubt, retries, (1..=frames).collect())];
            assert_eq!(
                lines(&script.replace("OPEN", OPEN), is_hex),
                expected,
                "{script}"
            );
        }
    }
}

#[test]
fn addresses_tell_equal_ids_apart() {
    let found = lines(
        "req 1 2, req 3 2, req 1 4, rej 2 3, rep 2 1, rtu 1 2",
        false,
    );
    let expected = [
        (Rejected, None, 0, vec![2, 4]),
        (Established, None, 0, vec![1, 5, 6]),
        (Unanswered, Some(Doubt::InputEnded), 0, vec![3]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn silence_is_a_timeout_only_if_the_input_shows_the_way_back() {
    let doubt = |other| lines(&format!("req 1 2, {other}, 9, req 7 8"), false)[0].1;
    assert_eq!(doubt("rtu 1 4"), Some(Doubt::OneDirection));
    assert_eq!(doubt("rtu 4 1"), None);
    assert_eq!(doubt("rtu 2 3"), None);
}

#[test]
fn an_id_serves_again() {
    let found = lines(&format!("{OPEN}, nvme 1 2, rej 2 1, 60, {OPEN}"), false);
    let expected = [
        (Established, Some(Doubt::IdReused), 0, vec![1, 2, 3]),
        (Rejected, None, 0, vec![4, 5]),
        (Established, None, 0, vec![6, 7, 8]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn setting_up_ages_out_by_the_timeouts_of_the_req() {
    let first = |wait| {
        lines(
            &format!("req 2 9, rtu 2 9, req 1 2, {wait}, rej 2 1"),
            false,
        )
        .remove(0)
    };
    assert_eq!(first(5), (Rejected, None, 0, vec![3, 4]));
    assert_eq!(first(6), (Unanswered, None, 0, vec![3]));
}

#[test]
fn the_time_to_set_up_ends_at_the_first_rtu() {
    let mut found = Vec::new();
    follow(
        "req 1 2, req 1 2, rep 2 1, rtu 1 2, rtu 1 2",
        false,
        &mut |it| {
            if let Kind::Connection(connection) = &it.kind {
                let attributes = Vec::from_iter(connection.attributes.iter().map(|id| id.0));
                found.push((it.latency, connection.queue_pairs, attributes));
            }
        },
    );
    let (latency, queue_pairs) = (Duration::from_millis(3), [Qpn(17), Qpn(18)].map(Some));
    assert_eq!(
        found,
        [(Some(latency), queue_pairs, vec![0x10, 0x13, 0x14])]
    );
}

#[test]
fn the_limits_cost_only_the_oldest_connection_and_the_last_frame_numbers() {
    let requests = Vec::from_iter((0..=OPEN_CONNECTIONS).map(|id| format!("req 1 2 {id} 0")));
    let found = lines(&requests.join(","), true);
    assert_eq!(found.len(), OPEN_CONNECTIONS + 1);
    assert_eq!(found[0], (Unanswered, Some(Doubt::Dropped), 0, vec![1]));
    assert!(
        found[1..]
            .iter()
            .all(|line| line.1 == Some(Doubt::InputEnded))
    );

    let found = lines(&["req 1 2"; 100].join(","), true);
    assert_eq!((found[0].2, found[0].3.len()), (99, CONNECTION_FRAMES));
}

#[test]
fn only_the_answer_to_a_req_has_its_protocol() {
    let (mut protocols, mut found) = (UpperProtocols::default(), Vec::new());
    let script = "nvme 1 2, rep 2 3, rep 2 1, rej 2 1 0 5, rej 1 2, req 1 2, rep 2 1";
    play(script, |origin, mad| {
        found.push(protocols.follow(origin, &mad) == Some(UpperProtocol::Nvme));
    });
    assert_eq!(found, [false, false, true, true, true, false, false]);
}

#[test]
fn no_frame_is_in_two_connections_whatever_the_order() {
    let names = [
        "req", "nvme", "mra", "rep", "rtu", "rej", "lap", "apr", "dreq", "drep",
    ];
    let mut state = 17_u64;
    let mut below = |limit: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let steps = Vec::from_iter((0..5000).map(|_| {
        let [a, b, local, remote, wait] = [3, 3, 4, 4, 2].map(&mut below);
        format!(
            "{} {a} {b} {local} {remote}, {wait}",
            names[below(names.len())]
        )
    }));
    for is_hex in [false, true] {
        let found = lines(&steps.join(","), is_hex);
        let mut frames = Vec::from_iter(found.into_iter().flat_map(|line| line.3));
        frames.sort_unstable();
        assert!(frames.len() > 1000 && frames.is_sorted_by(|a, b| a < b));
    }
}
