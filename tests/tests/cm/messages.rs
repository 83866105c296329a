//! The messages and fields that tshark does not know. Expected bytes are laid out by hand, at the
//! offsets of Linux's `ibta_vol1_c12.h`.

use ib_layout::IbWire;
use ib_mad_types::cm::*;
use ib_mad_types::{Oui, PKey, QKey, Qpn, ServiceId, Timeout};

use crate::bytes;

const LOCAL: CommId = CommId(0x1122_3344);
const REMOTE: CommId = CommId(0x5566_7788);
const VENDOR: Oui = Oui(0xa1_b2c3);

/// Demands that a message is `head` followed by runs of one byte each.
#[track_caller]
fn assert_bytes(message: impl IbWire, head: &str, runs: &[(u8, usize)]) {
    let mut expected = bytes(head);
    for &(byte, count) in runs {
        expected.resize(expected.len() + count, byte);
    }
    assert_eq!(message.as_ref(), expected);
}

#[test]
fn mra() {
    let mra = MraWire::default()
        .with_local_comm_id(LOCAL)
        .with_remote_comm_id(REMOTE)
        .with_message_mraed(AnsweredMessage::REP)
        .with_service_timeout(Timeout(25))
        .with_private_data([0xdd; 222]);
    assert_bytes(mra, "11223344 55667788 40 c8", &[(0xdd, 222)]);
}

#[test]
fn lap() {
    let lap = LapWire::default()
        .with_local_comm_id(LOCAL)
        .with_remote_comm_id(REMOTE)
        .with_remote_qpn(Qpn(0x9a_bcde))
        .with_remote_cm_response_timeout(Timeout(21))
        .with_private_data([0xdd; 168]);
    let head = "11223344 55667788 00000000 9abcde a8";
    assert_bytes(lap, head, &[(0, 48), (0xdd, 168)]);
}

#[test]
fn apr() {
    let apr = AprWire::default()
        .with_local_comm_id(LOCAL)
        .with_remote_comm_id(REMOTE)
        .with_additional_information_length(16)
        .with_ap_status(AprStatus::INVALID_SL)
        .with_additional_information([0xaa; 72])
        .with_private_data([0xdd; 148]);
    let head = "11223344 55667788 10 0d 0000";
    assert_bytes(apr, head, &[(0xaa, 72), (0xdd, 148)]);
}

#[test]
fn sidr_req() {
    let req = SidrReqWire::default()
        .with_request_id(RequestId(0x1122_3344))
        .with_partition_key(PKey(0x8003))
        .with_service_id(ServiceId(0x0102_0304_0506_0708))
        .with_private_data([0xdd; 216]);
    assert_bytes(req, "11223344 8003 0000 0102030405060708", &[(0xdd, 216)]);
}

#[test]
fn sidr_rep() {
    let rep = SidrRepWire::default()
        .with_request_id(RequestId(0x1122_3344))
        .with_status(SidrStatus::REDIRECT)
        .with_additional_information_length(72)
        .with_vendor_id(VENDOR)
        .with_qpn(Qpn(0x9a_bcde))
        .with_service_id(ServiceId(0x0102_0304_0506_0708))
        .with_q_key(QKey(0x0123_4567))
        .with_additional_information([0xaa; 72])
        .with_private_data([0xdd; 136]);
    let head = "11223344 04 48 a1b2 9abcde c3 0102030405060708 01234567";
    assert_bytes(rep, head, &[(0xaa, 72), (0xdd, 136)]);
    assert_eq!(rep.vendor_id(), VENDOR);
}

#[test]
fn the_vendor_id_of_a_rep_is_spread_over_three_words() {
    let rep = RepWire::default().with_vendor_id(VENDOR);
    let head = "00000000 00000000 00000000 000000a1 000000b2 000000c3";
    assert_bytes(rep, head, &[(0, 208)]);
    assert_eq!(rep.vendor_id(), VENDOR);
}

#[test]
fn the_later_fields_of_a_req() {
    let req = ReqWire::default()
        .with_vendor_id(VENDOR)
        .with_sap_supported(true);
    assert_bytes(req, "00000000 00a1b2c3", &[(0, 131), (0x04, 1), (0, 92)]);
}
