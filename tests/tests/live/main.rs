//! The examples and the library against ibsim and OpenSM, judged by infiniband-diags.
#![cfg(target_os = "linux")]

mod counters;
mod discover;
mod examples;
mod matching;
mod sa;
mod set;
mod transport;
#[path = "../../../ib-mad-types/examples/umad/mod.rs"]
mod umad;

use std::collections::BTreeMap;

use ib_layout_tests::simulator::Fabric;

/// Two spines and two leaves. Clients sit on `head`, at port 1 of `leaf1`.
const FABRIC: &str = include_str!("../../data/fabric.net");

/// The directed path from `head` to `leaf1`.
const LEAF: &str = "0,1";

fn managed_fabric() -> Fabric {
    let mut fabric = Fabric::start(FABRIC);
    fabric.start_subnet_manager();
    fabric
}

/// The port of a test that runs in [`Fabric::attach`].
fn open_port() -> umad::Port {
    umad::Port::open(clap::Parser::parse_from(["test", "--timeout", "20000"])).unwrap()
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

fn leaf_lid(fabric: &Fabric) -> u16 {
    let lid = Dump::new(&fabric.run(&format!("smpquery -D portinfo {LEAF} 0"))).number("Lid");
    lid.try_into().unwrap()
}
