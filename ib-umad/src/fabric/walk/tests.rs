//! What would take too long through a port.

use ib_mad_types::Guid;

use super::*;

#[test]
fn nodes_beyond_the_number_of_lids_are_left_out_and_reported_once() {
    let switch = |guid| {
        NodeInfoWire::default()
            .with_node_type(NodeType::SWITCH)
            .with_node_guid(Guid(guid))
            .with_num_ports(3)
            .with_local_port_num(1)
    };
    let mut walk = Walk::new(Discovery::new());
    for guid in 0..49_150 {
        walk.add_node(switch(guid), None, DirectedPath::LOCAL);
    }
    for number in 1..=3 {
        let path = DirectedPath::from_hops(&[number]).unwrap();
        let new = switch(50_000 + u64::from(number));
        walk.on_probe(PortId { node: 0, number }, path, &new);
    }
    let fabric = walk.fabric;
    assert_eq!((fabric.nodes().len(), fabric.links().count()), (49_151, 1));
    assert!(matches!(fabric.problems(), [Problem::TooManyNodes { path }] if path.hops() == [2]));
}
