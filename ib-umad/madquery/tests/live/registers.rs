//! Registers, which ibsim lacks, from a device of ours on one of its nodes.

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::class::{MlnxVendor, Subn};
use ib_mad_types::common::{Method, Status};
use ib_umad::Server;
use ib_umad::port::Simulator;

use super::{TOPOLOGY, managed, on};
use crate::field;

const NODE1: &str = "--guid 0x98039b0300e61101";

/// Answers in class 0x0a with plain bytes, and passes on each MTMP that it gets, after its method.
fn device(fabric: &Fabric) -> Receiver<(u8, Vec<u8>)> {
    let mut server = Server::new(Simulator::connect_at(fabric.socket_name(), "node1").unwrap());
    server.register::<Subn>(&[Method::SET]).unwrap();
    server
        .register::<MlnxVendor>(&[Method::GET, Method::SET])
        .unwrap();
    let (log, requests) = channel();
    thread::spawn(move || {
        while let Ok(Some(request)) = server.receive(None) {
            let mut mad = request.view().as_bytes().to_vec();
            mad[3] = Method::GET_RESP.0;
            match (mad[1], mad[17]) {
                (0x0a, 0x52) => {
                    let (method, sensor) = (mad[38] & 0x7f, mad[55]);
                    let _ = log.send((method, mad[52..84].to_vec()));
                    mad[34] = if sensor == 9 { 7 } else { 0 };
                    if method == 1 {
                        // 40 degrees, a threshold of 64, and an `mtr` that must not go back.
                        (mad[58], mad[59], mad[60], mad[66]) = (1, 64, 0x40, 2);
                    }
                }
                // The last byte of each block's first word of counters.
                (0x0a, 0x51) if mad[22..24] == [0x50, 0x08] => mad[51] = 10 + mad[33],
                _ => mad[4..6].copy_from_slice(&Status::UNSUPPORTED_ATTRIBUTE.0.to_be_bytes()),
            }
            server.reply(&request, mad).unwrap();
        }
    });
    requests
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_register_is_read_by_the_carrier_that_works() {
    let fabric = managed(TOPOLOGY);
    let _device = device(&fabric);
    let get = |rest| on(&fabric, &format!("get {rest} {NODE1} --json"));
    let reply = get("Mtmp sensor_index=2").succeeded().object();
    assert_eq!(reply["register"], "Mtmp");
    assert_eq!(field(&reply, "data.register.temperature"), 320);

    let refused = get("Mtmp sensor_index=9");
    refused.assert_fails(1, "register");
    assert_eq!(field(&refused.objects()[1], "data.operation.status"), 7);

    let joined = get("Ppcnt --port 1 grp=physical_layer")
        .succeeded()
        .object();
    assert_eq!(
        (&joined["attribute"], &joined["length"]),
        (&"Ppcnt".into(), &256.into())
    );
    assert_eq!(
        crate::number(
            &joined["fields"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["offset"] == 64)
                .unwrap()["value"]
        ),
        10
    );
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_field_that_clears_is_only_in_a_write_that_names_it() {
    let fabric = managed(TOPOLOGY);
    let requests = device(&fabric);
    // The method, sensor, byte of `mte` and `mtr`, and high byte of the threshold.
    let sent = |fields| {
        on(
            &fabric,
            &format!("set Mtmp {NODE1} sensor_index=2 {fields} --yes"),
        )
        .succeeded();
        Vec::from_iter(
            requests
                .try_iter()
                .map(|(method, mtmp)| [method, mtmp[3], mtmp[8], mtmp[14]]),
        )
    };
    assert_eq!(sent("mtr=1"), [[1, 2, 0, 0], [2, 2, 0x40, 2]]);
    assert_eq!(sent("mte=1"), [[1, 2, 0x80, 0], [2, 2, 0x80, 2]]);
}
