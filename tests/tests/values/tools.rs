//! Values as Linux's `sysfs.c`, and rdma-core's `ibstat.c`, `devinfo.c` and `enum_strs.c` write them.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use ib_layout::ParseValueError;
use ib_mad_types::smp::*;
use ib_mad_types::{Gid, Guid, Lid, ManagementKey, Mtu, PKey, Rate};

/// Each of the texts between `;` is `value`, also with a line end or in another letter case.
#[track_caller]
fn reads<T: FromStr + Debug + PartialEq>(value: T, texts: &str) {
    for text in texts.split(';') {
        for typed in [
            format!("{text}\n"),
            text.to_lowercase(),
            text.to_uppercase(),
        ] {
            assert_eq!(typed.parse().ok().as_ref(), Some(&value), "{typed:?}");
        }
    }
}

#[track_caller]
fn error<T: FromStr<Err: Display> + Debug>(text: &str) -> String {
    match text.parse::<T>() {
        Ok(value) => panic!("{text:?} was read as {value:?}"),
        Err(error) => error.to_string(),
    }
}

#[test]
fn states_and_node_types() {
    reads(
        PortState(0),
        "0: NOP;no state change (NOP);invalid state (0)",
    );
    reads(PortState(1), "1: DOWN;Down;PORT_DOWN (1)");
    reads(PortState(2), "2: INIT;INIT;Initializing;PORT_INIT (2)");
    reads(PortState(3), "3: ARMED;Armed;PORT_ARMED (3)");
    reads(PortState(4), "4: ACTIVE;Active;PORT_ACTIVE (4);PORT_ACTIVE");
    reads(
        PortState(5),
        "5: ACTIVE_DEFER;active defer;invalid state (5)",
    );
    reads(PortState(6), "6: UNKNOWN");
    reads(
        PortPhysicalState(0),
        "0: <unknown>;No state change;invalid physical state (0)",
    );
    reads(PortPhysicalState(2), "2: Polling;POLLING (2)");
    reads(
        PortPhysicalState(4),
        "4: PortConfigurationTraining;PORT_CONFIGURATION TRAINNING (4)",
    );
    reads(PortPhysicalState(5), "5: LinkUp;LinkUp;LINK_UP (5)");
    reads(
        PortPhysicalState(6),
        "6: LinkErrorRecovery;LINK_ERROR_RECOVERY (6)",
    );
    reads(PortPhysicalState(7), "7: Phy Test;PhyTest;PHY TEST (7)");
    reads(NodeType(1), "1: CA;CA;InfiniBand channel adapter");
    reads(NodeType(2), "2: switch;InfiniBand switch");
    reads(NodeType(3), "3: router;InfiniBand router");
    reads(NodeType(4), "4: RNIC;iWARP RNIC");
    reads(NodeType(6), "6: usNIC UDP");
}

#[test]
fn sizes_and_addresses() {
    reads(Mtu(5), "4096 (5)");
    reads(Mtu(0), "invalid MTU (0)");
    reads(LinkWidth::X4, "4X (2);2");
    reads(LinkWidth::X2, "2X (16)");
    reads(LinkWidth(0), "invalid widthX (0)");
    reads(DataVls::VL0_7, "8 (4);4");
    reads(DataVls::VL0_3, "4 (3)");
    reads(DataVls::VL0_14, "15 (5)");
    reads(Lid(26), "0x1a;26");
    reads(PortCapabilities(0x2651_e848), "0x2651e848");
    reads(Guid(0x0002_c903_00a1_b201), "0002:c903:00a1:b201");
    let gid: Gid = "::ffff:192.0.2.1".parse().unwrap();
    reads(
        gid,
        "::ffff:192.0.2.1, RoCE v2;0000:0000:0000:0000:0000:ffff:c000:0201, RoCE v1",
    );
}

#[test]
fn speeds_have_the_codes_of_verbs() {
    reads(LinkSpeed(1), "2.5 Gbps (1)");
    reads(LinkSpeed(4), "10.0 Gbps (4);10.0 Gbps (8)");
    reads(LinkSpeedExt(1), "14.0 Gbps (16)");
    reads(
        LinkSpeedExt(2),
        "25.0 Gbps (32);25.0 Gbps;25.78125 Gbps (2)",
    );
    reads(LinkSpeedExt(4), "50.0 Gbps (64)");
    reads(LinkSpeedExt(8), "100.0 Gbps (128)");
    reads(LinkSpeedExt2(1), "200.0 Gbps (256)");
    reads(LaneSpeed::Qdr, "QDR;10.0 Gbps (4)");
    reads(LaneSpeed::Fdr10, "FDR10;10.0 Gbps (8)");
    assert_eq!(
        "10.0 Gbps".parse::<LaneSpeed>(),
        Err(ParseLinkError::Ambiguous)
    );
    assert_eq!("25".parse::<LaneSpeed>(), Err(ParseLinkError::NotASpeed));
    // A lane's speed is not a path's rate, and EDR has no code in `LinkSpeed`.
    assert!(error::<Rate>("25.0 Gbps (32)").starts_with("not a valid"));
    assert!(error::<LinkSpeed>("25.0 Gbps (32)").starts_with("not a valid"));
}

#[test]
fn every_rate_that_sysfs_can_write() {
    let speeds = [
        ("SDR", 2.5),
        ("DDR", 5.),
        ("QDR", 10.),
        ("FDR10", 10.),
        ("FDR", 14.),
        ("EDR", 25.),
        ("HDR", 50.),
        ("NDR", 100.),
        ("XDR", 200.),
    ];
    for (speed, lane_gbps) in speeds {
        for lanes in [1, 2, 4, 8, 12] {
            let gbps = lane_gbps * f64::from(lanes);
            let text = format!("{gbps} Gb/sec ({lanes}X {speed})\n");
            assert_eq!(text.parse::<Rate>().unwrap().gbps(), Some(gbps));
            let link: ActiveLink = text.parse().unwrap();
            assert_eq!(link.to_string(), format!("{lanes}x{speed}"));
            reads(link, &link.to_string());
        }
    }
    reads(Rate::GBPS_10, "10 Gb/sec (4X)");
    reads(Rate::GBPS_40, "40 (FDR10)");
    assert_eq!("3xEDR".parse::<ActiveLink>(), Err(ParseLinkError::NotALink));
}

#[test]
fn a_name_and_a_number_must_agree() {
    for message in [
        error::<PortState>("1: ACTIVE"),
        error::<PortState>("PORT_ACTIVE (20)"),
        error::<PortPhysicalState>("4: LinkUp"),
        error::<NodeType>("2: CA"),
        error::<Mtu>("4096 (4)"),
        error::<LinkWidth>("4X (4)"),
        error::<DataVls>("4 (4)"),
        error::<LinkSpeedExt>("25.0 Gbps (2)"),
        error::<LaneSpeed>("25.0 Gbps (64)"),
        error::<Rate>("400 Gb/sec (4X XDR)"),
        error::<Rate>("30 (FDR10)"),
        error::<ActiveLink>("40 Gb/sec (4X)"),
    ] {
        assert!(
            message.starts_with("the name and the number are not the same"),
            "{message}"
        );
    }
    for text in [
        "4: sideways",
        "4:",
        ": ACTIVE",
        "ACTIVE ()",
        "ACTIVE (4",
        "4: 4",
        "UNKNOWN",
    ] {
        assert!(
            error::<PortState>(text).starts_with("not a valid"),
            "{text}"
        );
    }
}

#[test]
fn hexadecimal_needs_its_prefix_and_takes_no_sign() {
    let hint = "a hexadecimal number starts with 0x";
    assert_eq!(
        error::<PKey>("800a"),
        format!("not a valid `PKey`; {hint}, as in 0x800a")
    );
    assert_eq!("800a".parse::<PKey>(), Err(ParseValueError::new::<PKey>()));
    assert_eq!(
        error::<ManagementKey>("c0ffee"),
        format!("not a valid `ManagementKey`; {hint}")
    );
    assert_eq!(error::<PKey>("800aa"), "not a valid `PKey`");
    assert_eq!(error::<PKey>("0x+4"), "not a valid `PKey`");
    assert_eq!("8001".parse(), Ok(PKey(8001)));
    assert!("0,0x+4".parse::<DirectedPath>().is_err());
    assert!("fe80::+4".parse::<Gid>().is_err());
    assert!("+002:c903:00a1:b201".parse::<Guid>().is_err());
}
