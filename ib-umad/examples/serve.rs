//! The smallest subnet administrator: it has the NodeRecord of its own node, and `saquery NR` reads it.
//!
//! It runs on the default port, or in ibsim if `IBSIM_SOCKNAME` is set. Queries come from the ports
//! that have its LID as their MasterSMLID.

use ib_umad::Server;
use ib_umad::ib_mad_types::class::SubnAdm;
use ib_umad::ib_mad_types::common::{Method, Status};
use ib_umad::ib_mad_types::sa::{NodeRecord, NodeRecordWire};
use ib_umad::ib_mad_types::smp::{DirectedPath, NodeDescription, NodeInfo};

fn main() -> anyhow::Result<()> {
    let mut server = Server::open_default()?;
    server.register::<SubnAdm>(&[Method::GET, Method::GET_TABLE])?;

    let here = DirectedPath::LOCAL;
    let client = server.client();
    let lid = client.local()?.lid;
    let mut record = NodeRecordWire::default().with_lid(lid);
    *record.node_info_mut() = client.get::<NodeInfo>(here, ())?;
    *record.node_description_mut() = client.get::<NodeDescription>(here, ())?;
    let records = [record];
    println!("serving at LID {lid}");

    while let Some(request) = server.receive(None)? {
        let sent = match request.view().query::<NodeRecord>() {
            Ok(query) => {
                let found = records.iter().filter(|record| query.matches(record));
                server.reply_table::<NodeRecord>(&request, found)
            }
            Err(_) => server.refuse(&request, Status::UNSUPPORTED_ATTRIBUTE),
        };
        // One reply that fails is no reason to stop serving the others.
        match sent {
            Ok(()) => println!("answered {}", request.source()),
            Err(error) => eprintln!("cannot answer {}: {error}", request.source()),
        }
    }
    Ok(())
}
