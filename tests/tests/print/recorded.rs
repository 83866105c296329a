//! The recordings print as `smpquery`, `saquery` and the fabric's description have them.

use ib_layout_tests::recordings::{fabric, fabric_line, sa_tables};
use ib_mad_types::Printer;

use crate::{assert_shows, view};

#[test]
fn a_listing_is_laid_out_in_columns() {
    let expected = "\
SubnAdm GetTableResp(LinkRecord)
  Header
    base_version        1
    mgmt_class          SubnAdm (0x03)
    class_version       2
    method              GetTableResp (0x92)
    status              Success (0x0000)
    class_specific      0x0000
    transaction_id      0x000100007a33b1ab
    attribute_id        LinkRecord (0x0020)
    additional_status   0x0000
    attribute_modifier  0x00000000
    rmpp_version        0
    rmpp_type           None (0)
    r_resp_time         0
    rmpp_flags          Active (0x1)
    rmpp_status         Normal (0)
    data1               0
    data2               0
    sm_key              0x0000000000000000
    attribute_offset    1 (8 bytes a record)
    component_mask      from_lid (0x0000000000000001)
  LinkRecord[0]
    from_lid            8
    from_port           1
    to_port             2
    to_lid              5
  LinkRecord[1-24]      all zero";
    assert_eq!(view(&fabric_line(271)).to_string(), expected);
}

#[test]
fn values_have_their_names() {
    assert_shows(
        view(&fabric_line(18)),
        &[
            "SubnDirected GetResp(PortInfo)",
            "d true (returning)",
            "status Success (0x0000)",
            "dr_slid 65535 (permissive)",
            "gid_prefix 0xfe80000000000000",
            "link_width_active 4X (2)",
            "port_state Active (4)",
            "port_physical_state LinkUp (5)",
            "initial_path 0,1,40",
            "return_path 0,1,1",
        ],
    );
    assert_shows(
        view(&fabric_line(231)),
        &[
            "rmpp_header all zero",
            "component_mask dlid | slid | numb_path (0x0000000000001030)",
            "dgid fe80::f452:1403:88:4401",
            "p_key 0x0a10",
            "mtu 2048 (4)",
            "rate 2.5 Gb/s (0x02)",
            "packet_life_time 18 (1.07s)",
        ],
    );
}

#[test]
fn arrays_fold_and_small_elements_take_a_line() {
    assert_shows(
        view(&fabric_line(181)),
        &[
            "port_block[0-15] 255 1 39 0 40 39 2 33 40 39 40 39 18 255 255 255",
            "port_block[16-63] all 255",
        ],
    );
    assert_shows(
        view(&fabric_line(22)),
        &[
            "vl_weight_pairs[1] vl=1 weight=128",
            "vl_weight_pairs[8-31] all zero",
        ],
    );
    assert_shows(view(&fabric_line(3)), &["NodeDescription all zero"]);
}

#[test]
fn summaries_tell_mads_apart() {
    let expected = [
        (
            1,
            "SubnDirected Get(PKeyTable) tid=0x12e8 path=0,1,40 port=1 block=0",
        ),
        (55, "Perf Get(PortCounters) tid=0x31bf06dc port_select=1"),
        (
            227,
            "SubnDirected GetResp(GuidInfo) tid=0x1648 path=0,1,33 block=0 status=\"Method not supported\"",
        ),
        (
            230,
            "SubnAdm Get(PathRecord) tid=0x7014 dlid=9 slid=7 numb_path=1",
        ),
        (
            271,
            "SubnAdm GetTableResp(LinkRecord) tid=0x100007a33b1ab records=1",
        ),
        (
            386,
            "Subn Trap(NoticeSmp) tid=0x0 trap=\"Link state changed\" issuer_lid=5",
        ),
        (
            408,
            "Subn Set(PortInfo) tid=0x8f89f19 extended_speeds port=6",
        ),
        (474, "Vendor/0x32/0x001405 Get(OpenIbPing) tid=0x649c59a7"),
    ];
    for (line, summary) in expected {
        assert_eq!(view(&fabric_line(line)).summary().to_string(), summary);
    }
}

#[test]
fn every_recording_is_known_and_fits_a_terminal() {
    for bytes in fabric().into_iter().chain(sa_tables()) {
        let text = view(&bytes).to_string();
        assert!(!text.contains("Unknown attribute"), "{text}");
        assert!(
            text.lines()
                .all(|line| line.len() <= 132 && !line.ends_with(' ')),
            "{text}"
        );
    }
}

#[test]
fn colour_changes_nothing_else() {
    for bytes in fabric() {
        let coloured = Printer::new()
            .with_color(true)
            .listing(view(&bytes))
            .to_string();
        let pieces = coloured.split('\x1b').skip(1);
        let plain: String = pieces
            .map(|piece| piece.split_once('m').unwrap().1)
            .collect();
        assert_eq!(plain, view(&bytes).to_string());
    }
}
