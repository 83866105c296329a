//! The subnet that the comparisons ask, and what a single record does not say about it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ib_layout::IbLayout;
use ib_layout_tests::simulator::Fabric;
use ib_mad_types::class::SubnAdm;
use ib_mad_types::common::Mad;
use ib_mad_types::sa::{NodeRecord, NodeRecordWire, Query, Record, SaHeader, SaStatus};
use ib_mad_types::smp::NodeType;
use ib_mad_types::{Gid, GidPrefix, Lid, MadView, ManagementKey, Request};
use ib_umad::port::{Port, Simulator};

use crate::{open_port, start_of_reply};

pub(super) const LMC: u8 = 2;

/// Not the link-local prefix, so that each port has two GIDs.
const PREFIX: GidPrefix = GidPrefix(0xfec0_0000_0000_0001);

/// OpenSM's default `sa_key`. With it, replies hide nothing.
const TRUSTED: ManagementKey = ManagementKey(1);

/// ibsim has no RMPP, and loses the last 32 bytes of a MAD even when the length counts them.
const INTACT_DATA: usize = Mad::SIZE - SaHeader::SIZE - 32;

/// The most records that an answer shows. Of a service, it shows all but the last field.
pub(super) fn room<R: Record>() -> usize {
    (INTACT_DATA / R::SIZE.next_multiple_of(8)).max(1)
}

pub(super) struct Subnet {
    port: RefCell<Simulator>,
    owners: BTreeMap<Lid, NodeRecordWire>,
}

impl Subnet {
    pub(super) fn start(fabric: &mut Fabric) -> Self {
        fabric.start_subnet_manager_with(&format!("lmc {LMC}\nsubnet_prefix {:#x}\n", PREFIX.0));
        let mut subnet = Self {
            port: RefCell::new(open_port(fabric)),
            owners: BTreeMap::new(),
        };
        for lid in (1..64).map(Lid) {
            let owner = subnet.table(&Query::new().with(NodeRecord::LID, lid)).pop();
            subnet.owners.extend(owner.map(|owner| (lid, owner)));
        }
        // Four adapter ports, and two switches with one LID each.
        assert_eq!(subnet.owners.len(), (4 << LMC) + 2);
        subnet
    }

    pub(super) fn lids(&self) -> impl Iterator<Item = Lid> {
        self.owners.keys().copied()
    }

    /// The end port that has `lid`.
    pub(super) fn owner(&self, lid: Lid) -> Option<&NodeRecordWire> {
        self.owners.get(&lid)
    }

    pub(super) fn is_switch(&self, lid: Lid) -> bool {
        self.owners[&lid].node_info().node_type() == NodeType::SWITCH
    }

    pub(super) fn local_gid(&self) -> Gid {
        Gid::new(PREFIX, self.port.borrow_mut().local().unwrap().gid.guid())
    }

    /// The first records of the reply, as many as there is [`room`] for.
    pub(super) fn ask<R: Record>(
        &self,
        request: Request<SubnAdm, R>,
    ) -> Result<Vec<R::Wire>, SaStatus> {
        let reply = start_of_reply(&mut self.port.borrow_mut(), request.with_key(TRUSTED));
        let reply = MadView::parse(&reply).unwrap();
        reply
            .check_status()
            .map_err(|error| error.sa_status().unwrap())?;
        let table = reply.table::<R>().unwrap();
        Ok(table.take(room::<R>()).map(|record| *record).collect())
    }

    /// The answer to a GetTable. An invalid query finds nothing.
    pub(super) fn table<R: Record>(&self, query: &Query<R>) -> Vec<R::Wire> {
        self.ask(query.get_table()).unwrap_or_else(|status| {
            assert_eq!(status, SaStatus::REQUEST_INVALID, "{query:?}");
            Vec::new()
        })
    }
}
