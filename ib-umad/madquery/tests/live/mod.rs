//! Against ibsim and OpenSM, beside infiniband-diags.

mod counters;
mod discover;
mod get;
mod manual;
mod registers;
mod set;

use std::collections::BTreeMap;
use std::process::Command;

use ib_layout_tests::simulator::Fabric;

use crate::{Run, madquery, run};

const TOPOLOGY: &str = include_str!("../../../../tests/data/fabric.net");

fn managed(topology: &str) -> Fabric {
    let mut fabric = Fabric::start(topology);
    fabric.start_subnet_manager();
    fabric
}

fn command(fabric: &Fabric, line: &str) -> Command {
    let mut command = madquery("--timeout 60000 --ibsim");
    command
        .arg(fabric.socket_name())
        .args(line.split_whitespace());
    command
}

fn on(fabric: &Fabric, line: &str) -> Run {
    run(&mut command(fabric, line))
}

/// The names and values in what a C tool prints, as `Name:....value`.
fn said(fabric: &Fabric, line: &str) -> BTreeMap<String, String> {
    let pair = |line: &str| {
        let (name, value) = line.trim().split_once('.')?;
        let is_name = !name.contains([' ', '#']);
        is_name.then(|| {
            (
                name.trim_end_matches(':').into(),
                value.trim_start_matches('.').into(),
            )
        })
    };
    fabric.run(line).lines().filter_map(pair).collect()
}
