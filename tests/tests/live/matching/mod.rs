//! `Query::matches` against OpenSM, over generated queries, on a subnet with LMC 2.
//!
//! For each type of record, a comparison names the differences that the doc of `matches` gives.
//! Every answer of OpenSM must follow from `matches` and those, and each of them must show.

mod comparison;
mod generate;
mod nodes;
mod paths;
mod registered;
mod subnet;

use ib_layout_tests::simulator::Fabric;

use subnet::Subnet;

fn on_subnet(body: impl FnOnce(&Subnet)) {
    let mut fabric = Fabric::start(include_str!("fabric.net"));
    body(&Subnet::start(&mut fabric));
}
