//! What Linux sent: RMPP transfers, and CM messages whose values are those that tshark reads.

use ib_layout_tests::recordings::{kernel_mads, kernel_message};

use crate::{assert_shows, lines, view};

fn count_lines(text: impl ToString, start: &str) -> usize {
    let lines = lines(text).into_iter();
    lines.filter(|line| line.starts_with(start)).count()
}

#[test]
fn a_joined_table_has_every_record_and_no_warning() {
    for count in [0, 1, 10] {
        let message = kernel_message(&format!("table-{count}"));
        assert_eq!(count_lines(view(&message), "PathRecord["), count);
        assert_eq!(count_lines(view(&message), "!"), 0);
    }
    let message = kernel_message("table-10");
    assert_shows(view(&message), &["dlid 100", "PathRecord[9]", "dlid 109"]);
}

#[test]
fn a_segment_says_that_it_is_one() {
    let packets = kernel_mads("sa-10");
    for (index, number, whole_records) in [(1, 1, 3), (3, 2, 0), (5, 4, 0)] {
        let mad = view(&packets[index]);
        let note = format!("! this is only segment {number} of a longer message");
        assert_shows(mad, &[&format!("segment_number {number}"), &note]);
        assert_eq!(count_lines(mad, "dlid "), whole_records);
    }
}

#[test]
fn control_packets_have_no_attribute() {
    for (capture, index, expected) in [
        ("sa-10", 2, "new_window_last 65"),
        ("user-rx-stop", 2, "rmpp_type Stop (3)"),
        (
            "user-rx-badack",
            3,
            "rmpp_status New window too small (122)",
        ),
    ] {
        let packet = &kernel_mads(capture)[index];
        assert_shows(view(packet), &[expected]);
        assert_eq!(count_lines(view(packet), "dgid"), 0);
    }
}

#[test]
fn a_connection_reads_as_in_tshark() {
    let expected: [&[&str]; 5] = [
        &[
            "Req",
            "local_comm_id 0xec8beb7d",
            "local_ca_guid 0x000000fffe000001",
            "local_qpn 0x000011",
            &format!("starting_psn {}", 0x0d30ca),
            "max_cm_retries 15",
            "ip_cm.source 10.0.0.1:44387",
            "ip_cm.destination 10.0.0.2:7174",
        ],
        &[
            "Rep",
            "local_comm_id 0xef8beb7d",
            "remote_comm_id 0xec8beb7d",
            &format!("starting_psn {}", 0xf4ff9e),
            "local_ca_guid 0x000000fffe000002",
        ],
        &["Rtu", "remote_comm_id 0xef8beb7d"],
        &["Dreq", "remote_comm_id 0xef8beb7d"],
        &["Drep", "remote_comm_id 0xec8beb7d"],
    ];
    let messages = kernel_mads("cm-rping");
    assert_eq!(messages.len(), expected.len());
    for (message, lines) in messages.iter().zip(expected) {
        assert_shows(view(message), lines);
    }
}

#[test]
fn a_rejection_and_a_sidr_exchange_are_named() {
    let rejection = &kernel_mads("cm-rej")[1];
    let expected = ["remote_comm_id 0xee8beb7d", "reason Invalid service ID (8)"];
    assert_shows(view(rejection), &expected);

    let sidr = kernel_mads("cm-sidr");
    assert_shows(view(&sidr[0]), &["ip_cm.destination 10.0.0.2:7174"]);
    // Linux's `RDMA_UDP_QKEY`.
    assert_shows(view(&sidr[1]), &["SidrRep", "q_key 0x01234567"]);
}
