//! Listing ports and choosing one.

use ib_mad_types::smp::PortState;
use ib_mad_types::{Gid, Lid, PKey, ServiceLevel};

use super::super::choice::choose;
use super::tree::{DOWN, Files, INIT, NO_SMPS, ROCE, SHARED_GUID, Tree};
use crate::port::{LinkLayer, LocalPort};

/// The chosen port with its plane, or the error.
fn chosen(tree: &Tree, adapter: Option<&str>, number: Option<u8>) -> String {
    match choose(&tree.host(), adapter, number) {
        Ok(choice) => match choice.plane {
            Some(plane) => format!("{} with {plane}", choice.general),
            None => choice.general.to_string(),
        },
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_port_has_the_values_of_its_files() {
    let tree = Tree::new(&[("mlx5_0", 1, &[])]);
    for index in 1..12 {
        let name = format!("sys/class/infiniband/mlx5_0/ports/1/pkeys/{index}");
        tree.write(&name, &format!("0x{:04x}", 0x8000 + index));
    }
    let expected = LocalPort {
        adapter: "mlx5_0".into(),
        number: 1,
        link_layer: LinkLayer::InfiniBand,
        state: PortState::ACTIVE,
        lid: Lid(26),
        lmc: 2,
        gid: Gid(0xfe80_0000_0000_0000_0002_c903_00a1_0000_u128.to_be_bytes()),
        p_keys: [0xffff]
            .into_iter()
            .chain(0x8001..0x800c)
            .map(PKey)
            .collect(),
        sm_lid: Lid(16),
        sm_sl: ServiceLevel(3),
        longest_message: Some(134_217_728),
    };
    assert_eq!(tree.host().list().unwrap(), [expected]);
}

#[test]
fn the_list_is_sorted_and_has_only_adapters_with_mads() {
    let tree = Tree::new(&[
        ("switch0", 0, &[("../../node_type", "2: switch")]),
        ("rxe0", 1, &[ROCE, DOWN, ("gids/0", "")]),
        ("mlx5_0", 10, &[]),
        ("mlx5_0", 2, &[]),
        ("siw0", 1, &[ROCE, ("../../node_type", "4: RNIC")]),
        ("usnic_0", 1, &[ROCE, ("../../node_type", "6: usNIC UDP")]),
        ("efa_0", 1, &[("../../node_type", "7: unspecified")]),
    ]);
    let ports = tree.host().list().unwrap();
    let names: Vec<_> = ports
        .iter()
        .map(|port| (&*port.adapter, port.number))
        .collect();
    assert_eq!(
        names,
        [("mlx5_0", 2), ("mlx5_0", 10), ("rxe0", 1), ("switch0", 0)]
    );
    assert_eq!(ports[2].link_layer, LinkLayer::Ethernet);
    assert_eq!(Tree::new(&[]).host().list().unwrap(), []);
}

#[test]
fn the_default_is_the_best_port() {
    let worst_first: [Files<'_>; 5] = [&[DOWN], &[ROCE], &[INIT], &[NO_SMPS], &[]];
    for pair in worst_first.windows(2) {
        let tree = Tree::new(&[("a", 1, pair[0]), ("b", 1, pair[1]), ("c", 1, pair[1])]);
        assert_eq!(chosen(&tree, None, None), "b port 1", "{pair:?}");
    }
}

#[test]
fn a_name_or_a_number_narrows_the_choice() {
    let tree = Tree::new(&[("a", 1, &[]), ("b", 1, &[DOWN]), ("b", 2, &[INIT])]);
    assert_eq!(chosen(&tree, Some("b"), None), "b port 2");
    assert_eq!(chosen(&tree, None, Some(2)), "b port 2");
    assert_eq!(chosen(&tree, Some("b"), Some(1)), "b port 1");
    assert_eq!(
        chosen(&tree, Some("../c\n"), None),
        r#"there is no adapter "../c\n": this host has a, b"#
    );
    assert_eq!(
        chosen(&tree, Some("b"), Some(3)),
        "there is no port 3: choose from b port 1, b port 2"
    );
}

#[test]
fn no_usable_port_is_an_error() {
    assert!(chosen(&Tree::new(&[]), None, None).contains("no InfiniBand or RoCE adapter"));
    let tree = Tree::new(&[("a", 1, &[DOWN])]);
    assert!(chosen(&tree, None, None).starts_with("a port 1 is down"));
    assert!(chosen(&tree, Some("a"), None).starts_with("a port 1 is down"));
}

#[test]
fn an_unreadable_adapter_is_named_and_leaves_the_others_usable() {
    let tree = Tree::new(&[("a", 1, &[("lid", "many")]), ("b", 1, &[])]);
    assert_eq!(chosen(&tree, None, None), "b port 1");
    assert!(chosen(&tree, Some("a"), None).contains(r#"a/ports/1/lid: cannot read "many""#));
}

#[test]
fn either_name_of_a_multi_plane_adapter_gives_both_halves() {
    let tree = Tree::multi_plane();
    for adapter in [None, Some("mlx5_0"), Some("smi0")] {
        assert_eq!(
            chosen(&tree, adapter, None),
            "mlx5_0 port 1 with smi0 port 2"
        );
    }
    assert_eq!(
        chosen(&tree, Some("mlx5_0"), Some(1)),
        "mlx5_0 port 1 with smi0 port 2"
    );
    assert_eq!(
        chosen(&tree, Some("smi0"), Some(4)),
        "mlx5_0 port 1 with smi0 port 4"
    );
}

#[test]
fn only_infiniband_ports_with_one_guid_are_paired() {
    let no_guid = ("gids/0", "fe80:0000:0000:0000:0000:0000:0000:0000");
    let strangers: [[Files<'_>; 2]; 4] = [
        [&[NO_SMPS], &[]],
        [&[NO_SMPS, no_guid], &[no_guid]],
        [&[NO_SMPS, SHARED_GUID, ROCE], &[SHARED_GUID]],
        [&[SHARED_GUID], &[SHARED_GUID]],
    ];
    for [a, b] in strangers {
        let tree = Tree::new(&[("a", 1, a), ("b", 1, b)]);
        assert_eq!(chosen(&tree, Some("a"), None), "a port 1");
    }
}
