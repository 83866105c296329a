//! The records that describe nodes, ports and their tables.

use ib_layout::Key;
use ib_mad_types::Lid;
use ib_mad_types::modifier::PortInfoRecordModifierWire;
use ib_mad_types::sa::*;
use ib_mad_types::smp::{PortInfo, SmInfo};

use super::comparison::{Comparison, remove};
use super::subnet::LMC;
use super::{Subnet, on_subnet};

fn each_lid<R: Record>(subnet: &Subnet, lid: Key<R, Lid>) -> Vec<Query<R>> {
    subnet
        .lids()
        .map(|value| Query::new().with(lid, value))
        .collect()
}

/// Each of `queries` with each number from 0 to 3.
fn each_of_four<R: Record>(queries: Vec<Query<R>>, field: Key<R, u8>) -> Vec<Query<R>> {
    queries
        .into_iter()
        .flat_map(|query| (0..4).map(move |number| query.with(field, number)))
        .collect()
}

/// For a record of which an end port has one.
fn by_lid<R: Record>(subnet: &Subnet, lid: Key<R, Lid>) -> Comparison<'_, R> {
    Comparison::new(subnet, ComponentMask::of(lid), each_lid(subnet, lid))
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn nodes_switches_and_managers() {
    on_subnet(|subnet| {
        by_lid(subnet, NodeRecord::LID)
            .finds_by_any_lid(NodeRecord::LID)
            .run();
        by_lid(subnet, SwitchInfoRecord::LID)
            .ignores(SwitchInfoRecord::SWITCH_INFO)
            .run();
        by_lid(subnet, LinearForwardingTableRecord::LID)
            .ignores(LinearForwardingTableRecord::LINEAR_FORWARDING_TABLE)
            .run();
        by_lid(subnet, SmInfoRecord::LID)
            .finds_by_any_lid(SmInfoRecord::LID)
            .ignores(SmInfoRecord::SM_INFO.then(SmInfo::SM_KEY))
            .ignores(SmInfoRecord::SM_INFO.then(SmInfo::ACT_COUNT))
            .run();
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn ports() {
    use PortInfoRecord as R;
    on_subnet(|subnet| {
        // Without this option a reply does not have the speeds that were compared.
        let true_speeds =
            |query: Query<R>| query.with(R::OPTIONS, PortInfoRecordOptions::EXTENDED_SPEEDS);
        let census = each_of_four(each_lid(subnet, R::ENDPORT_LID), R::PORT_NUM);
        let identity = ComponentMask::of(R::ENDPORT_LID).with(R::PORT_NUM);
        let node = |lid| subnet.owner(lid).map(|owner| owner.node_info().node_guid());
        Comparison::new(subnet, identity, census.into_iter().map(true_speeds))
            .differs("the node of endport_lid", |query, port| {
                !query.mask().contains(R::PORT_INFO.then(PortInfo::LID))
                    || node(query.record().endport_lid()) == node(port.endport_lid())
            })
            .ignores(R::PORT_INFO.then(PortInfo::INIT_TYPE_REPLY))
            .ignores(R::PORT_INFO.then(PortInfo::CLIENT_REREGISTER))
            .ignores(R::PORT_INFO.then(PortInfo::MULTICAST_P_KEY_TRAP_SUPPRESSION_ENABLED))
            .ignores(R::PORT_INFO.then(PortInfo::MAX_CREDIT_HINT))
            .ignores(R::PORT_INFO.then(PortInfo::LINK_ROUND_TRIP_LATENCY))
            .run_with(|query, rng| {
                let modifier =
                    PortInfoRecordModifierWire::default().with_capability_subset(rng.bool());
                true_speeds(query).with_modifier(modifier)
            });
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn links() {
    use LinkRecord as R;
    on_subnet(|subnet| {
        let identity = ComponentMask::of(R::FROM_LID).with(R::FROM_PORT);
        Comparison::new(subnet, identity, [Query::new()])
            .differs("LMC bits are cleared", |query, _| {
                let ends = [R::FROM_LID, R::TO_LID].into_iter();
                let mut owners = ends.filter_map(|end| subnet.owner(query.value(end)?));
                owners.all(|owner| owner.lid().0 % (1 << LMC) == 0)
            })
            .finds_by_any_lid(R::FROM_LID)
            .finds_by_any_lid(R::TO_LID)
            .run();
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn sl_to_vl_tables() {
    use SlToVlMappingTableRecord as R;
    on_subnet(|subnet| {
        let identity = ComponentMask::of(R::LID)
            .with(R::INPUT_PORT_NUM)
            .with(R::OUTPUT_PORT_NUM);
        Comparison::new(
            subnet,
            identity,
            each_of_four(each_lid(subnet, R::LID), R::INPUT_PORT_NUM),
        )
        .finds_by_any_lid(R::LID)
        .ignores_on_adapters(R::LID, R::INPUT_PORT_NUM)
        .ignores_on_adapters(R::LID, R::OUTPUT_PORT_NUM)
        .ignores(R::SL_TO_VL_MAPPING_TABLE)
        .run();
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn vl_arbitration_tables() {
    use VlArbitrationTableRecord as R;
    on_subnet(|subnet| {
        let identity = ComponentMask::of(R::LID)
            .with(R::OUTPUT_PORT_NUM)
            .with(R::BLOCK_NUM);
        let ports = each_of_four(each_lid(subnet, R::LID), R::OUTPUT_PORT_NUM);
        let census =
            (1..=4).flat_map(|block| ports.iter().map(move |port| port.with(R::BLOCK_NUM, block)));
        Comparison::new(subnet, identity, census)
            .finds_by_any_lid(R::LID)
            .ignores_on_adapters(R::LID, R::OUTPUT_PORT_NUM)
            .ignores(R::VL_ARBITRATION_TABLE)
            .run();
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn p_key_tables() {
    use PKeyTableRecord as R;
    on_subnet(|subnet| {
        let first_block = |query: Query<R>| query.with(R::BLOCK_NUM, 0);
        let census = each_of_four(each_lid(subnet, R::LID), R::PORT_NUM);
        let absent = subnet.table(&census[0].with(R::BLOCK_NUM, 0x0102));
        assert_eq!(
            absent[0].block_num().to_be_bytes(),
            0x0102_u16.to_ne_bytes()
        );

        let identity = ComponentMask::of(R::LID).with(R::PORT_NUM);
        Comparison::new(subnet, identity, census.into_iter().map(first_block))
            .finds_by_any_lid(R::LID)
            .ignores_on_adapters(R::LID, R::PORT_NUM)
            .ignores(R::P_KEY_TABLE)
            .run_with(|query, _| first_block(query));
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn guid_tables() {
    use GuidInfoRecord as R;
    on_subnet(|subnet| {
        let census = each_of_four(each_lid(subnet, R::LID), R::BLOCK_NUM);
        let blocks = census.iter().flat_map(|query| subnet.table(query));
        for block in blocks.filter(|block| block.block_num() == 0) {
            let found = subnet.table(&Query::new().with(R::GUID_INFO, R::GUID_INFO.get(&block)));
            let is_mine = subnet.owner(block.lid()).unwrap().node_info().port_guid()
                == subnet.local_gid().guid();
            assert_eq!(!found.is_empty(), is_mine);
        }

        Comparison::new(subnet, ComponentMask::of(R::LID).with(R::BLOCK_NUM), census)
            .finds_by_any_lid(R::LID)
            .run_with(|mut query, rng| {
                remove(&mut query, R::GUID_INFO);
                match rng.u8(..8) {
                    0 => query.with(R::LID, Lid::UNASSIGNED),
                    1 => query.with(R::BLOCK_NUM, u8::MAX),
                    2 => query.with(R::BLOCK_NUM, 100),
                    _ => query,
                }
            });
    });
}
