//! Registers, from a scripted device that reads and writes plain bytes.

use std::sync::mpsc::{Receiver, channel};

use ib_layout::IbLayout;
use ib_mad_types::register::{
    Carrier, Register, RegisterError, RegisterId, RegisterMethod, RegisterStatus,
};
use ib_mad_types::smp::DirectedPath;
use ib_mad_types::{Lid, ManagementKey};
use ib_umad::client::Options;
use ib_umad::port::{Arrival, Received};
use ib_umad::{Client, Error, Target};

use crate::driver::{client, whole};

#[derive(IbLayout)]
struct Short {
    index: u16,
    value: u16,
}

impl Register for Short {
    const ID: RegisterId = RegisterId(0x7001);
}

#[derive(IbLayout)]
struct Long {
    bytes: [u8; 256],
}

impl Register for Long {
    const ID: RegisterId = RegisterId(0x7002);
}

#[derive(Clone, Copy)]
enum Answer {
    Value,
    Silence,
    MadStatus(u8),
    OwnStatus(u8),
}
use Answer::{MadStatus, OwnStatus, Silence, Value};

const SMP: usize = 0;
const VENDOR: usize = 1;
const BLOCKS: usize = 2;

/// A device with an answer for each carrier, and the carrier and key of each request that it gets.
fn device(answers: [Answer; 3]) -> (Client, Receiver<(usize, u8)>) {
    let (log, seen) = channel();
    let client = client(move |to, request, inbox| {
        let (carrier, data, register) = match (request[1], request[17]) {
            (0x01 | 0x81, 0x52) => (SMP, 64, 84),
            (0x0a, 0x52) => (VENDOR, 32, 52),
            (0x0a, 0x51) => (BLOCKS, 32, 36),
            other => panic!("{other:?} is no carrier"),
        };
        log.send((carrier, request[31])).unwrap();
        let mut reply = crate::echo(request, ib_mad_types::common::Status::SUCCESS);
        reply[data..data + 64].copy_from_slice(&request[data..data + 64]);
        match answers[carrier] {
            Value => {
                reply[register + 3] =
                    10 * (carrier as u8 + 1) + if carrier == BLOCKS { request[33] } else { 0 }
            }
            MadStatus(status) => reply[5] = status,
            OwnStatus(status) => reply[data + 2] = status,
            Silence => {
                return inbox.push_back((Received::new(to, Arrival::Unanswered), request.to_vec()));
            }
        }
        inbox.push_back(whole(to, reply));
    });
    let options = Options::default()
        .with_retries(0)
        .with_m_key(ManagementKey(1))
        .with_vendor_key(ManagementKey(2));
    (client.with_options(options), seen)
}

#[test]
fn a_read_takes_the_first_carrier_that_works_with_its_key() {
    let all = [(SMP, 1), (VENDOR, 2), (BLOCKS, 2)];
    for (answers, tried) in [
        ([Value, Value, Value], 1),
        ([MadStatus(0x0c), Value, Value], 2),
        ([OwnStatus(4), Silence, Value], 3),
    ] {
        let (mut client, seen) = device(answers);
        let read = client
            .get_register(Lid(4), &ShortWire::default().with_index(7))
            .unwrap();
        assert_eq!((read.index(), read.value()), (7, 10 * tried as u16));
        assert_eq!(Vec::from_iter(seen.try_iter()), all[..tried]);
    }
}

#[test]
fn a_long_register_is_read_in_blocks_and_cannot_be_written() {
    let (mut client, seen) = device([Value; 3]);
    let long = LongWire::default();
    let read = client.get_register(Lid(4), &long).unwrap();
    assert_eq!((read.0[3], read.0[223]), (30, 31));
    assert_eq!(
        client.set_register(Lid(4), &long).unwrap_err().to_string(),
        "register 0x7002 has 256 bytes, but only 204 fit in one MAD of class 0x0a"
    );
    let path: DirectedPath = "0,1".parse().unwrap();
    assert!(matches!(
        client.get_register(path, &long),
        Err(Error::WrongTarget { .. })
    ));
    assert_eq!(Vec::from_iter(seen.try_iter()), [(BLOCKS, 2); 2]);
}

#[test]
fn the_register_s_own_status_is_the_error_to_give() {
    let (mut client, _seen) = device([MadStatus(0x0c), OwnStatus(7), Silence]);
    let short = ShortWire::default();
    assert!(matches!(
        client.get_register(Lid(4), &short),
        Err(Error::Register(RegisterError::Refused {
            status: RegisterStatus::BAD_PARAMETER,
            ..
        }))
    ));
    assert!(matches!(
        client.get_register_by(Lid(4), Carrier::Smp, &short),
        Err(Error::Status(_))
    ));
}

#[test]
fn a_write_goes_on_after_a_refusal_but_not_after_silence() {
    let short = ShortWire::default();
    let (mut client, _seen) = device([MadStatus(0x0c), Value, Value]);
    assert_eq!(client.set_register(Lid(4), &short).unwrap().value(), 20);

    let (mut client, seen) = device([Silence, Value, Value]);
    assert!(matches!(
        client.set_register(Lid(4), &short),
        Err(Error::Timeout { .. })
    ));
    assert_eq!(Vec::from_iter(seen.try_iter()), [(SMP, 1)]);
    assert_eq!(
        client
            .set_register_by(Lid(4), Carrier::Vendor, &short)
            .unwrap()
            .value(),
        20
    );
}

#[test]
fn of_two_refusals_of_one_kind_the_first_is_the_error() {
    let (mut client, _seen) = device([MadStatus(0x0c), MadStatus(0x1c), Silence]);
    match client.get_register(Lid(4), &ShortWire::default()) {
        Err(Error::Status(error)) => assert_eq!(error.status().0, 0x0c),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_carrier_that_does_not_suit_the_method_or_the_target_is_passed_over() {
    let path = Target::Path("0,1".parse().unwrap());
    for (target, unsuited, method) in [
        (Lid(4).into(), Carrier::ALL[BLOCKS], RegisterMethod::WRITE),
        (path, Carrier::Vendor, RegisterMethod::QUERY),
    ] {
        let (mut client, seen) = device([Value; 3]);
        let (carriers, mut register) = ([unsuited, Carrier::Smp], [0, 7, 0, 0]);
        client
            .raw_register(target, &carriers, method, Short::ID, &mut register)
            .unwrap();
        assert_eq!(register, [0, 7, 0, 10]);
        assert_eq!(Vec::from_iter(seen.try_iter()), [(SMP, 1)]);
    }
}
