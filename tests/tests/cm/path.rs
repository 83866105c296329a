//! Expected bytes are laid out by hand, at the offsets of Linux's `ibta_vol1_c12.h`.

use std::ops::Range;

use ib_layout::IbLayout;
use ib_layout_tests::recordings;
use ib_mad_types::cm::{LapWire, PathError, Req, ReqWire};
use ib_mad_types::sa::{PathRecord, PathRecordWire, SaMad};
use ib_mad_types::{Lid, Mtu, PKey, Timeout};

use crate::bytes;

const PRIMARY: Range<usize> = 52..96;
const ALTERNATE: Range<usize> = 96..140;

const SGID: &str = "fe80000000000000 1111111111111111";
const DGID: &str = "fe80000000000000 2222222222222222";
const ACK_DELAY: Timeout = Timeout(15);

/// From LID 4 to LID 9: flow label 0xabcde, traffic class 0x5a, P_Key 0x8003, SL 6, MTU code 4,
/// rate code 16 and packet lifetime 18.
fn record(hop_limit: u8) -> PathRecordWire {
    let rest = format!("0009 0004 0abcde{hop_limit:02x} 5a 81 8003 0076 84 90 92 00 000000000000");
    *PathRecord::view(&bytes(&format!("0000000000000000 {DGID} {SGID} {rest}"))).unwrap()
}

fn request(path: &PathRecordWire) -> ReqWire {
    let mut req = ReqWire::default();
    req.set_primary_path(path, ACK_DELAY).unwrap();
    req
}

#[test]
fn a_local_path_keeps_its_lids() {
    for hop_limit in [0, 1] {
        let mut expected = ReqWire::default();
        expected.0[48..51].copy_from_slice(&bytes("8003 40"));
        expected.0[PRIMARY].copy_from_slice(&bytes(&format!(
            "0004 0009 {SGID} {DGID} abcde010 5a {hop_limit:02x} 68 98"
        )));
        assert_eq!(request(&record(hop_limit)), expected);
    }
}

#[test]
fn a_routed_path_has_permissive_lids() {
    let expected = bytes(&format!("ffff ffff {SGID} {DGID} abcde010 5a 02 60 98"));
    assert_eq!(request(&record(2)).0[PRIMARY], expected);
}

#[test]
fn the_alternate_path_has_the_same_shape_and_leaves_the_rest_alone() {
    let mut req = request(&record(0));
    let mut expected = req;
    expected.0[ALTERNATE].copy_from_slice(&request(&record(64)).0[PRIMARY]);
    req.set_alternate_path(&record(64), ACK_DELAY).unwrap();
    assert_eq!(req, expected);
}

#[test]
fn a_path_replaces_the_one_before_and_nothing_else() {
    let mut req = ReqWire([0xff; Req::SIZE]);
    req.set_primary_path(&record(2), ACK_DELAY).unwrap();
    let path = bytes(&format!("ffff ffff {SGID} {DGID} abcdefd0 5a 02 67 9f"));
    let expected = [&[0xff; 48][..], &bytes("8003 4f ff"), &path, &[0xff; 136]].concat();
    assert_eq!(req.0[..], expected);
}

#[test]
fn a_lap_orders_its_path_differently() {
    let mut lap = LapWire::default();
    lap.set_alternate_path(&record(1), ACK_DELAY);
    let path = bytes(&format!("0004 0009 {SGID} {DGID} abcde0 5a 01 10 68 98"));
    assert_eq!(lap.0[..], [&[0; 20][..], &path, &[0; 168]].concat());
}

#[test]
fn the_ack_timeout_is_the_power_of_two_nearest_to_the_round_trip_and_delay() {
    for life_time in 0..64 {
        for delay in 0..64 {
            let exact = (2u128 << life_time) + (1 << delay);
            // A tie goes to the longer one.
            let nearest = (0..32u8).rev().min_by_key(|n| exact.abs_diff(1 << n));

            let path = record(0).with_packet_life_time(Timeout(life_time));
            let mut req = ReqWire::default();
            req.set_primary_path(&path, Timeout(delay)).unwrap();
            assert_eq!(
                Some(req.primary_local_ack_timeout().0),
                nearest,
                "{life_time} and {delay}"
            );
        }
    }
}

#[test]
fn a_delay_too_long_for_any_field_gives_the_longest_timeout() {
    let mut req = ReqWire::default();
    req.set_primary_path(&record(0), Timeout(255)).unwrap();
    assert_eq!(req.primary_local_ack_timeout(), Timeout(31));
}

#[test]
fn a_path_from_opensm_goes_into_a_request() {
    let reply = recordings::fabric_line(231);
    let path = PathRecord::view(SaMad::view(&reply).unwrap().subnet_admin_data()).unwrap();
    assert_ne!(path.dlid(), Lid(0));

    let req = request(path);
    assert_eq!(req.0[52..56], [reply[98], reply[99], reply[96], reply[97]]);
    assert_eq!(req.0[56..72], reply[80..96]);
    assert_eq!(req.0[72..88], reply[64..80]);
    assert!(req.primary_subnet_local());
}

#[test]
fn an_mtu_code_that_does_not_fit_is_refused() {
    let mut req = ReqWire::default();
    let error = req
        .set_primary_path(&record(0).with_mtu(Mtu(16)), ACK_DELAY)
        .unwrap_err();
    assert_eq!(error, PathError::MtuTooWide(Mtu(16)));
    assert_eq!(
        error.to_string(),
        "the path's MTU code 16 does not fit the 4 bits of a connection request"
    );
    assert_eq!(req, ReqWire::default());
}

#[test]
fn an_alternate_path_needs_the_same_p_key_and_mtu() {
    for (alternate, message) in [
        (
            record(0).with_p_key(PKey(0x8004)),
            "the alternate path has P_Key 0x8004, but the primary path has 0x8003",
        ),
        (
            record(0).with_mtu(Mtu::MTU_4096),
            "the alternate path has MTU 4096, but the primary path has 2048",
        ),
    ] {
        let mut req = request(&record(0));
        let error = req.set_alternate_path(&alternate, ACK_DELAY).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(req, request(&record(0)));
    }
}

#[test]
fn no_record_causes_a_panic() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..2000 {
        let mut path = PathRecordWire::default();
        rng.fill(&mut path.0);
        let delay = Timeout(rng.u8(..));
        LapWire::default().set_alternate_path(&path, delay);

        let mut req = ReqWire::default();
        let fits = path.mtu().0 < 16;
        assert_eq!(req.set_primary_path(&path, delay).is_ok(), fits);
        assert_eq!(req.set_alternate_path(&path, delay).is_ok(), fits);
        assert_eq!(req.0[PRIMARY], req.0[ALTERNATE]);
    }
}
