//! The catalogue against ibsim and OpenSM, judged by infiniband-diags.
#![cfg(target_os = "linux")]

mod counters;
mod matching;
mod sa;
mod set;
mod transport;

use std::collections::BTreeMap;
use std::time::Duration;

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::class::SubnAdm;
use ib_mad_types::common::MgmtClass;
use ib_mad_types::sa::Record;
use ib_mad_types::{Lid, MadView, Request};
use ib_umad::Client;
use ib_umad::client::Options;
use ib_umad::port::{Address, Port, Simulator};

/// Long enough for a reply, however busy this machine is.
const PATIENCE: Duration = Duration::from_secs(20);

/// Two spines and two leaves. Clients sit on `head`, at port 1 of `leaf1`.
const FABRIC: &str = include_str!("../../data/fabric.net");

/// The directed path from `head` to `leaf1`.
const LEAF: &str = "0,1";

fn managed_fabric() -> Fabric {
    let mut fabric = Fabric::start(FABRIC);
    fabric.start_subnet_manager();
    fabric
}

fn open_port(fabric: &Fabric) -> Simulator {
    Simulator::connect(fabric.socket_name()).unwrap()
}

fn connect(fabric: &Fabric) -> Client {
    Client::new(open_port(fabric)).with_options(Options::default().with_timeout(PATIENCE))
}

/// As much of the SA's reply as ibsim carries. A `Client` gives nothing of a table that was cut.
fn start_of_reply<R: Record>(port: &mut Simulator, request: Request<SubnAdm, R>) -> Vec<u8> {
    let sa = Address::new(port.local().unwrap().sm_lid, MgmtClass::SUBN_ADM);
    port.send(&sa, request.as_bytes(), Some(PATIENCE)).unwrap();
    let mut reply = Vec::new();
    port.receive(&mut reply, Some(PATIENCE)).unwrap().unwrap();
    assert!(MadView::parse(&reply).unwrap().answers(&request.view()));
    reply
}

/// The `name.....value` lines that the tools print.
struct Dump(BTreeMap<String, String>);

impl Dump {
    fn new(text: &str) -> Self {
        let fields = text.lines().filter_map(|line| line.trim().split_once('.'));
        Self(
            fields
                .map(|(name, value)| (name.replace(':', ""), value.trim_start_matches('.').into()))
                .collect(),
        )
    }

    fn text(&self, name: &str) -> &str {
        self.0
            .get(name)
            .unwrap_or_else(|| panic!("no {name} in {:?}", self.0))
    }

    fn number(&self, name: &str) -> u64 {
        let text = self.text(name);
        text.strip_prefix("0x")
            .map_or(text.parse(), |hex| u64::from_str_radix(hex, 16))
            .unwrap()
    }
}

fn leaf_lid(fabric: &Fabric) -> Lid {
    let lid = Dump::new(&fabric.run(&format!("smpquery -D portinfo {LEAF} 0"))).number("Lid");
    Lid(lid.try_into().unwrap())
}
