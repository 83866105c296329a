//! A message that is sent again while the kernel holds its first copy.

use std::time::Duration;

use ib_mad_types::Lid;
use ib_mad_types::common::{Method, MgmtClass};

use super::super::frame::Frame;
use super::super::repeats::{Repeats, Verdict};
use super::message;
use crate::port::{Address, Arrival};

const CLASS: MgmtClass = MgmtClass::SUBN_ADM;
const PEER: Address = Address::new(Lid(4), CLASS);

fn frame(method: Method) -> Frame {
    let wait = Some(Duration::from_secs(1));
    Frame::new(&PEER, &message(CLASS, method, 256), wait).unwrap()
}

fn time_out(repeats: &mut Repeats, method: Method) -> Verdict {
    let mut header = message(CLASS, method, 24);
    // The top of the id is the kernel's.
    header[11] = 5;
    repeats.read(&header, Arrival::Unanswered)
}

fn arrive(repeats: &mut Repeats, method: Method) -> Verdict {
    repeats.read(&message(CLASS, method, 256), Arrival::Whole)
}

fn with_a_held_get() -> Repeats {
    let mut repeats = Repeats::default();
    repeats.sent(&PEER, &frame(Method::GET));
    assert!(repeats.refused(&PEER, frame(Method::GET)).is_none());
    repeats
}

#[test]
fn a_held_request_goes_out_when_its_first_copy_times_out() {
    let repeats = &mut with_a_held_get();
    assert!(matches!(arrive(repeats, Method::GET), Verdict::Deliver));
    assert!(matches!(
        time_out(repeats, Method::GET_RESP),
        Verdict::Deliver
    ));
    assert!(matches!(
        time_out(repeats, Method::GET),
        Verdict::Send(PEER, _)
    ));
}

#[test]
fn a_reply_ends_a_held_request() {
    let repeats = &mut with_a_held_get();
    assert!(matches!(
        arrive(repeats, Method::GET_RESP),
        Verdict::Deliver
    ));
    assert!(repeats.refused(&PEER, frame(Method::GET)).is_some());
}

#[test]
fn only_the_last_copy_comes_back() {
    let repeats = &mut with_a_held_get();
    repeats.sent(&PEER, &frame(Method::GET));
    assert!(matches!(time_out(repeats, Method::GET), Verdict::Skip));
    assert!(matches!(time_out(repeats, Method::GET), Verdict::Deliver));
}

#[test]
fn a_refused_reply_is_dropped_only_if_it_is_a_repeat() {
    let mut repeats = Repeats::default();
    repeats.sent(&PEER, &frame(Method::GET_RESP));
    assert!(repeats.refused(&PEER, frame(Method::GET_RESP)).is_none());
    let other = Address::new(Lid(5), CLASS);
    assert!(repeats.refused(&other, frame(Method::GET_RESP)).is_some());
}
