use ib_layout::IbLayout;
use ib_layout_tests::recordings;
use ib_mad_types::smp::*;
use ib_mad_types::vendor::{MlnxExtendedPortInfoWire, MlnxLinkSpeed};

/// A port whose three speed fields say QDR, NDR and XDR.
const FAST: PortInfoWire = PortInfoWire([0; 64])
    .with_port_state(PortState::INITIALIZE)
    .with_link_width_active(LinkWidth::X4)
    .with_link_speed_active(LinkSpeed::QDR)
    .with_link_speed_ext_active(LinkSpeedExt::NDR)
    .with_link_speed_ext_active2(LinkSpeedExt2::XDR);

fn capabilities(mask: u32, mask2: u16) -> PortInfoWire {
    PortInfoWire::default()
        .with_capability_mask(PortCapabilities(mask))
        .with_capability_mask2(PortCapabilities2(mask2))
}

#[test]
fn recorded_ports_show_the_links_of_the_topology_file() {
    let port = |line| *PortInfo::view(&recordings::fabric_line(line)[64..]).unwrap();
    // The lines of a port's PortInfo and of the one with its capabilities, and `fabric.net`'s word.
    for (name, line, capabilities, expected) in [
        ("leaf1[39]", 28, 407, Some("4xEDR")),
        ("leaf1[2]", 175, 407, Some("2xHDR")),
        ("leaf1[12]", 34, 407, None),
        ("node1[1]", 30, 30, Some("2xHDR")),
        ("node2[2]", 385, 385, Some("4xQDR")),
        ("node3[1]", 438, 438, Some("4xDDR")),
        ("store1[1]", 158, 158, Some("1xSDR")),
    ] {
        let link = port(line).active_link(&port(capabilities), None);
        assert_eq!(
            link.map(|link| link.to_string()).as_deref(),
            expected,
            "{name}"
        );
    }
}

#[test]
fn only_the_speeds_that_the_capabilities_vouch_for_count() {
    for (mask, mask2, expected) in [
        (0, 0, LaneSpeed::Qdr),
        (1 << 15, 1 << 11, LaneSpeed::Qdr),
        (1 << 14, 1 << 11, LaneSpeed::Ndr),
        (3 << 14, 0, LaneSpeed::Ndr),
        (3 << 14, 1 << 11, LaneSpeed::Xdr),
    ] {
        // The port's own masks mean nothing on a switch.
        let port = FAST.with_capability_mask(PortCapabilities(!mask));
        let link = port.active_link(&capabilities(mask, mask2), None).unwrap();
        assert_eq!(link.speed(), expected, "{mask:#x} {mask2:#x}");
    }
}

#[test]
fn fdr10_replaces_only_qdr() {
    let mlnx = MlnxExtendedPortInfoWire::default().with_link_speed_supported(MlnxLinkSpeed::FDR10);
    let fdr10 = mlnx.with_link_speed_active(MlnxLinkSpeed::FDR10);
    let text = |port: PortInfoWire, mask, mlnx| {
        let link = port.active_link(&capabilities(mask, 0), Some(mlnx));
        format!("{:>8}", link.unwrap())
    };
    assert_eq!(text(FAST, 0, &fdr10), " 4xFDR10");
    assert_eq!(text(FAST, 0, &mlnx), "   4xQDR");
    assert_eq!(text(FAST, 1 << 14, &fdr10), "   4xNDR");
    assert_eq!(
        text(FAST.with_link_speed_active(LinkSpeed::DDR), 0, &fdr10),
        "   4xDDR"
    );
}

#[test]
fn a_port_that_is_down_or_not_understood_has_no_link() {
    let all = capabilities(3 << 14, 1 << 11);
    let without_xdr = FAST.with_link_speed_ext_active2(LinkSpeedExt2::NONE);
    for port in [
        FAST.with_port_state(PortState::DOWN),
        FAST.to_set(),
        FAST.with_link_width_active(LinkWidth(3)),
        // Falling back to the slower field would understate a speed that is newer than XDR.
        FAST.with_link_speed_ext_active2(LinkSpeedExt2(2)),
        without_xdr.with_link_speed_ext_active(LinkSpeedExt(3)),
        without_xdr
            .with_link_speed_ext_active(LinkSpeedExt::NONE)
            .with_link_speed_active(LinkSpeed::EXTENDED),
    ] {
        assert_eq!(port.active_link(&all, None), None, "{port:?}");
    }
}

#[test]
fn four_lanes_carry_the_published_data_rates() {
    let published = [
        (LaneSpeed::Sdr, "10 Gb/s", 8.0),
        (LaneSpeed::Ddr, "20 Gb/s", 16.0),
        (LaneSpeed::Qdr, "40 Gb/s", 32.0),
        (LaneSpeed::Fdr10, "40 Gb/s", 40.0),
        (LaneSpeed::Fdr, "56 Gb/s", 54.545),
        (LaneSpeed::Edr, "100 Gb/s", 100.0),
        (LaneSpeed::Hdr, "200 Gb/s", 200.0),
        (LaneSpeed::Ndr, "400 Gb/s", 400.0),
        (LaneSpeed::Xdr, "800 Gb/s", 800.0),
    ];
    assert!(published.is_sorted_by_key(|row| row.0));
    for (speed, rate, data_gbps) in published {
        let link = ActiveLink::new(LinkWidth::X4, speed).unwrap();
        assert_eq!(link.rate().unwrap().to_string(), rate);
        assert_eq!(link.data_gbps(), data_gbps);
        for (code, lanes) in [(1, 1), (2, 4), (4, 8), (8, 12), (16, 2)] {
            let link = ActiveLink::new(LinkWidth(code), speed).unwrap();
            assert_eq!((link.width(), link.lanes()), (LinkWidth(code), lanes));
            assert!((link.data_gbps() - data_gbps / 4.0 * f64::from(lanes)).abs() < 0.002);
            assert!(link.rate().is_some());
        }
    }
}

#[test]
fn enabled_codes_are_not_sets() {
    let supported = LinkSpeedExtSupported::FDR | LinkSpeedExtSupported::EDR;
    let resolve = |code| {
        LinkSpeedExtEnabled(code)
            .resolve(supported)
            .map(|set| set.0)
    };
    assert_eq!(
        [0, 2, 6, 30, 31].map(resolve),
        [None, Some(2), Some(2), Some(0), Some(3)]
    );
    let nothing = LinkSpeedExtEnabled::from(LinkSpeedExtSupported::empty());
    assert_eq!(nothing, LinkSpeedExtEnabled(30));
    let widths = LinkWidthSupported(3);
    assert_eq!(LinkWidthEnabled(255).resolve(widths), Some(widths));
    assert_eq!(LinkWidthEnabled::from(LinkWidth::X2), LinkWidthEnabled(16));
}
