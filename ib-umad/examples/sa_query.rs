//! Asks the subnet administrator for node and path records.
//!
//! ```text
//! $ cargo run --example sa_query -- nodes --lid 3
//! LID 3: port 0 (0xb8599f0300d51000) of Switch 0xb8599f0300d51000 "leaf1 HDR 40-port"
//! $ cargo run --example sa_query -- paths 5 --min-mtu 1024
//! LID 1 (fe80::2:c903:a1:b201) to LID 5 (fe80::8:f105:20:3000): P_Key 0xffff, SL 0, MTU 1024, 10 Gb/s
//! ```

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Parser;
use ib_mad_types::sa::{NodeRecord, NodeRecordWire, PathRecord, PathRecordWire, Query};
use ib_mad_types::smp::NodeInfo;
use ib_mad_types::{Gid, Guid, Lid, Mtu, Rate};
use ib_umad::Client;

/// Asks the subnet administrator (SA) for node and path records. IBSIM_SOCKNAME picks a simulator.
#[derive(Parser)]
#[command(name = "sa_query")]
enum Records {
    /// The end ports of all nodes, or of some
    Nodes {
        /// Only the port with this LID
        #[arg(long)]
        lid: Option<Lid>,
        /// Only the node with this GUID
        #[arg(long)]
        guid: Option<Guid>,
    },
    /// The paths to a port
    Paths {
        /// The LID or GID at which they end
        #[arg(value_parser = parse_address)]
        to: Address,
        /// The LID or GID at which they start [default: the local port]
        #[arg(long, value_parser = parse_address)]
        from: Option<Address>,
        /// Only paths with at least this MTU, such as 2048
        #[arg(long, value_name = "BYTES")]
        min_mtu: Option<Mtu>,
        /// Only paths with at least this rate, such as 40
        #[arg(long, value_name = "GBPS")]
        min_rate: Option<Rate>,
    },
}

#[derive(Clone, Copy)]
enum Address {
    Lid(Lid),
    Gid(Gid),
}

fn parse_address(text: &str) -> Result<Address, &'static str> {
    let address = text
        .parse()
        .map(Address::Lid)
        .or(text.parse().map(Address::Gid));
    address.or(Err(
        "expected a LID such as 5, or a GID such as fe80::2:c903:a1:b201",
    ))
}

fn main() -> Result<()> {
    let records = Records::parse();
    let mut client = Client::open_default()?;
    match records {
        Records::Nodes { lid, guid } => {
            let mut query = Query::<NodeRecord>::new();
            if let Some(lid) = lid {
                query = query.with(NodeRecord::LID, lid);
            }
            if let Some(guid) = guid {
                query = query.with(NodeRecord::NODE_INFO.then(NodeInfo::NODE_GUID), guid);
            }
            print(client.table(&query)?.iter().map(describe_node))
        }
        Records::Paths {
            to,
            from,
            min_mtu,
            min_rate,
        } => {
            let mut query = Query::<PathRecord>::new().with(PathRecord::NUMB_PATH, 127);
            query = match from.unwrap_or(Address::Gid(client.local()?.gid)) {
                Address::Lid(lid) => query.with(PathRecord::SLID, lid),
                Address::Gid(gid) => query.with(PathRecord::SGID, gid),
            };
            query = match to {
                Address::Lid(lid) => query.with(PathRecord::DLID, lid),
                Address::Gid(gid) => query.with(PathRecord::DGID, gid),
            };
            if let Some(mtu) = min_mtu {
                query = query.at_least(mtu);
            }
            if let Some(rate) = min_rate {
                query = query.at_least(rate);
            }
            print(client.table(&query)?.iter().map(describe_path))
        }
    }
}

fn print(mut lines: impl ExactSizeIterator<Item = String>) -> Result<()> {
    ensure!(lines.len() > 0, "no record matches");
    Ok(lines.try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

fn describe_node(record: &NodeRecordWire) -> String {
    let node = record.node_info();
    format!(
        "LID {}: port {} ({}) of {} {} {:?}",
        record.lid(),
        node.local_port_num(),
        node.port_guid(),
        node.node_type(),
        node.node_guid(),
        record.node_description().text(),
    )
}

fn describe_path(path: &PathRecordWire) -> String {
    format!(
        "LID {} ({}) to LID {} ({}): P_Key {}, SL {}, MTU {}, {}",
        path.slid(),
        path.sgid(),
        path.dlid(),
        path.dgid(),
        path.p_key(),
        path.sl(),
        path.mtu(),
        path.rate(),
    )
}
