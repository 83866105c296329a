//! Asks the subnet administrator for the node at a LID, and for the paths to it.
//!
//! ```text
//! $ cargo run --example sa_query -- 3
//! LID 3: port 0 of Switch 0xb8599f0300d51000 "leaf1 HDR 40-port"
//! path from LID 1: P_Key 0xffff, SL 0, MTU 1024, 10 Gb/s
//! ```

use std::io::{self, Write};

use anyhow::Result;
use clap::Parser;
use ib_mad_types::sa::{NodeRecord, PathRecord, Query};
use ib_mad_types::{Lid, Mtu};
use ib_umad::Client;

/// Asks the subnet administrator for a node and the paths to it. IBSIM_SOCKNAME picks a simulator.
#[derive(Parser)]
#[command(name = "sa_query")]
struct Arguments {
    /// The LID of one of its ports
    lid: Lid,
    /// Only paths with at least this MTU
    #[arg(long, value_name = "BYTES", default_value = "256")]
    min_mtu: Mtu,
}

fn main() -> Result<()> {
    let Arguments { lid, min_mtu } = Arguments::parse();
    let mut client = Client::open_default()?;

    let node = client.record(Query::new().with(NodeRecord::LID, lid).get())?;
    let (info, name) = (node.node_info(), node.node_description().text());
    let (port, kind, guid) = (info.local_port_num(), info.node_type(), info.node_guid());
    writeln!(
        io::stdout(),
        "LID {lid}: port {port} of {kind} {guid} {name:?}"
    )?;

    let paths = Query::new()
        .with(PathRecord::SGID, client.local()?.gid)
        .with(PathRecord::DLID, lid)
        .with(PathRecord::NUMB_PATH, 127)
        .at_least(min_mtu);
    for path in client.table(&paths)? {
        let (from, p_key, sl) = (path.slid(), path.p_key(), path.sl());
        let (mtu, rate) = (path.mtu(), path.rate());
        writeln!(
            io::stdout(),
            "path from LID {from}: P_Key {p_key}, SL {sl}, MTU {mtu}, {rate}"
        )?;
    }
    Ok(())
}
