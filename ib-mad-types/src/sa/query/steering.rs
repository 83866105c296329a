//! The fields that tell the SA how to search, so that a record need not equal them.
//!
//! The rules are those of OpenSM's `osm_sa_*.c` that a query and a record are enough to decide.

use ib_layout::IbLayout;
use ib_layout::schema::Schema;

use crate::sa::{
    ComponentMask, GuidInfoRecord, GuidInfoRecordWire, McMemberRecord, McMemberRecordWire,
    PathRecord, PathRecordWire, PortInfoExtendedRecord, PortInfoRecord, PortInfoRecordWire,
    ServiceRecord,
};
use crate::{Gid, Lid};

/// The components that `record` satisfies even if it differs from `template` in them.
pub(super) fn satisfied(schema: &Schema, template: &[u8], mask: u64, record: &[u8]) -> u64 {
    let search = Search {
        schema,
        template,
        record,
    };
    search.by(|wanted, found| path(wanted, ComponentMask::from_bits(mask), found))
        | search.by(port)
        | search.by(member)
        | search.by(|wanted, _| guids(wanted))
        | search.by(|_, _| ComponentMask::of(ServiceRecord::SERVICE_LEASE))
        | search.by(|_, _| ComponentMask::of(PortInfoExtendedRecord::OPTIONS))
}

struct Search<'a> {
    schema: &'a Schema,
    template: &'a [u8],
    record: &'a [u8],
}

impl Search<'_> {
    /// The bits that `rule` gives, or none if it is for another type of record.
    fn by<R: IbLayout>(&self, rule: impl FnOnce(&R::Wire, &R::Wire) -> ComponentMask<R>) -> u64 {
        match (R::view(self.template), R::view(self.record)) {
            (Ok(wanted), Ok(found)) if self.schema == R::SCHEMA => rule(wanted, found).bits(),
            _ => 0,
        }
    }
}

fn path(
    wanted: &PathRecordWire,
    mask: ComponentMask<PathRecord>,
    found: &PathRecordWire,
) -> ComponentMask<PathRecord> {
    let mut satisfied = ComponentMask::of(PathRecord::SERVICE_ID)
        .with(PathRecord::RAW_TRAFFIC)
        .with(PathRecord::NUMB_PATH)
        .with(PathRecord::QOS_CLASS)
        .with(PathRecord::PREFERENCE);
    let to_group = found.dgid().is_multicast();
    if to_group || !wanted.reversible() {
        satisfied = satisfied.with(PathRecord::REVERSIBLE);
    }
    if is_local_name_of(wanted.sgid(), found.sgid()) {
        satisfied = satisfied.with(PathRecord::SGID);
    }
    if to_group {
        return satisfied;
    }
    if is_local_name_of(wanted.dgid(), found.dgid()) {
        satisfied = satisfied.with(PathRecord::DGID);
    }
    // Raw packets have no P_Key.
    if mask.contains(PathRecord::RAW_TRAFFIC) && wanted.raw_traffic() {
        satisfied = satisfied.with(PathRecord::P_KEY);
    }
    // A group fixes these. Between ports they are the sender's choice.
    satisfied
        .with(PathRecord::FLOW_LABEL)
        .with(PathRecord::HOP_LIMIT)
        .with(PathRecord::T_CLASS)
}

/// A port answers to its link-local GID, whatever the subnet's prefix is.
fn is_local_name_of(wanted: Gid, port: Gid) -> bool {
    wanted.is_link_local() && wanted.guid() == port.guid()
}

fn port(wanted: &PortInfoRecordWire, found: &PortInfoRecordWire) -> ComponentMask<PortInfoRecord> {
    let satisfied = ComponentMask::of(PortInfoRecord::OPTIONS);
    match wanted.endport_lid().0.checked_sub(found.endport_lid().0) {
        Some(above_base) if above_base >> found.port_info().lmc() == 0 => {
            satisfied.with(PortInfoRecord::ENDPORT_LID)
        }
        _ => satisfied,
    }
}

fn member(
    wanted: &McMemberRecordWire,
    found: &McMemberRecordWire,
) -> ComponentMask<McMemberRecord> {
    if wanted.port_gid().guid() == found.port_gid().guid() {
        ComponentMask::of(McMemberRecord::PORT_GID)
    } else {
        ComponentMask::EMPTY
    }
}

fn guids(wanted: &GuidInfoRecordWire) -> ComponentMask<GuidInfoRecord> {
    const EVERY_BLOCK: u8 = u8::MAX;
    let mut satisfied = ComponentMask::EMPTY;
    if wanted.lid() == Lid::UNASSIGNED {
        satisfied = satisfied.with(GuidInfoRecord::LID);
    }
    if wanted.block_num() == EVERY_BLOCK {
        satisfied = satisfied.with(GuidInfoRecord::BLOCK_NUM);
    }
    satisfied
}
