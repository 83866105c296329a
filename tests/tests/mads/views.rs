use ib_layout_tests::recordings::{fabric, fabric_line};
use ib_mad_types::class::{BaseboardMgt, Class, CongestionMgt, Subn};
use ib_mad_types::common::{ClassPortInfo, Method, MgmtClass, ProducerType, Status};
use ib_mad_types::sa::{NodeRecord, PathRecord, SaStatus};
use ib_mad_types::smp::{NodeInfo, NoticeSmpWire, PortInfo};
use ib_mad_types::trap::{BmTrap259Wire, Trap128, Trap144, Trap259};
use ib_mad_types::vendor::{MlnxTrap1146Wire, MlnxTrapNumber, OpenIbPing};
use ib_mad_types::{AnyAttribute, AnyTrap, Gid, Lid, MadError, MadView, Oui, Registry, cc, smp};

use crate::recorded::view;

#[test]
fn the_enum_and_the_registry_name_every_recorded_attribute_alike() {
    for mad in fabric() {
        let mad = view(&mad);
        let name = Registry::BUILTIN.attribute(&mad).unwrap().name();
        let variant = format!("{:?}", mad.any_attribute().unwrap());
        assert_eq!(variant.split('(').next(), Some(name));
    }
}

#[test]
fn an_attribute_is_read_in_place() {
    let mad = fabric_line(231);
    let path = view(&mad).attribute::<PathRecord>().unwrap();
    assert_eq!(path.0.as_ptr(), mad[56..].as_ptr());
    assert_eq!((path.dlid(), path.slid()), (Lid(9), Lid(7)));
}

#[test]
fn an_id_counts_only_in_its_class() {
    // NodeInfo and NodeRecord are both 0x0011.
    let record = fabric_line(232);
    assert!(view(&record).attribute::<NodeRecord>().is_ok());
    let error = view(&record).attribute::<NodeInfo>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "the MAD has attribute 0x0011 of class SubnAdm, which is not NodeInfo"
    );

    let mut ping = fabric_line(474);
    assert!(view(&ping).is::<OpenIbPing>());
    ping[39] ^= 1;
    assert_eq!(view(&ping).class_id().oui(), Some(Oui(0x1404)));
    assert!(!view(&ping).is::<OpenIbPing>());

    let mut smp = fabric_line(113);
    smp[17] = 0x01;
    assert!(!view(&smp).is::<ClassPortInfo>());
}

#[test]
fn an_unknown_class_or_attribute_is_a_value() {
    for (place, byte, data_len) in [(1, 0x77, 232), (17, 0xee, 64)] {
        let mut mad = fabric_line(113);
        mad[place] = byte;
        let mad = view(&mad);
        assert!(!matches!(
            mad.any_attribute().unwrap(),
            AnyAttribute::NodeInfo(_)
        ));
        assert!(Registry::BUILTIN.attribute(&mad).is_none());
        assert_eq!(mad.data().len(), data_len);
    }
}

#[test]
fn a_short_sa_reply_is_whole() {
    let mad = fabric_line(231);
    assert_eq!(
        view(&mad[..120]).attribute::<PathRecord>(),
        view(&mad).attribute::<PathRecord>()
    );
}

#[test]
fn truncation_names_the_part_and_both_lengths() {
    let mad = fabric_line(231);
    let message = |len| {
        MadView::parse(&mad[..len])
            .and_then(|mad| mad.any_attribute())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message(0),
        "the MAD is truncated: it has 0 bytes, and needs 24 for its MadHeader"
    );
    assert_eq!(
        message(55),
        "the MAD is truncated: it has 55 bytes, and needs 56 for its class's headers"
    );
    assert_eq!(
        message(119),
        "the MAD is truncated: it has 119 bytes, and needs 120 for its PathRecord"
    );
}

#[test]
fn a_status_is_put_in_the_class_s_words() {
    let message = |line| {
        view(&fabric_line(line))
            .check_status()
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        message(112),
        "Perf status 0x001c: Invalid attribute or modifier value"
    );
    assert_eq!(
        message(227),
        "SubnDirected status 0x0008: Method not supported"
    );
    assert_eq!(message(235), "SubnAdm status 0x0300: No Records");

    let with_status = |class, status: u16| {
        let mut mad = fabric_line(112);
        mad[1] = class;
        mad[4..6].copy_from_slice(&status.to_be_bytes());
        view(&mad).check_status().unwrap_err()
    };
    assert_eq!(
        with_status(0x06, 0x0101).to_string(),
        "DevMgt status 0x0101: Busy; I/O controller not responding"
    );
    assert_eq!(
        with_status(0x04, 0x0310).to_string(),
        "Perf status 0x0310: invalid field code 4; class-specific code 0x03"
    );
    assert_eq!(
        with_status(0x03, 0x0300).sa_status(),
        Some(SaStatus::NO_RECORDS)
    );
    assert_eq!(with_status(0x04, 0x0300).sa_status(), None);
    // Only a directed SMP has a direction there.
    assert_eq!(with_status(0x01, 0x8000).status(), Status(0x8000));
}

#[test]
fn only_the_twelve_recorded_failures_fail() {
    let mads = fabric();
    assert_eq!(
        mads.iter()
            .filter(|mad| view(mad).check_status().is_err())
            .count(),
        12
    );
    assert!(
        mads.iter()
            .any(|mad| mad[4] == 0x80 && view(mad).check_status().is_ok())
    );
    assert!(view(&fabric_line(162)).attribute::<PortInfo>().is_ok());
}

#[test]
fn notices_give_their_details_in_traps_and_reports() {
    let (trap, report) = (fabric_line(399), fabric_line(400));
    let (trap, report) = (view(&trap), view(&report));
    assert_eq!(
        (trap.method(), report.mgmt_class()),
        (Method::TRAP, MgmtClass::SUBN_ADM)
    );
    for notice in [trap.notice().unwrap(), report.notice().unwrap()] {
        assert_eq!(notice.details::<Trap128>().unwrap().lid_addr(), Lid(3));
        assert_eq!(
            notice.details::<Trap144>().unwrap_err().to_string(),
            "the notice's details are not Trap144"
        );
    }
    assert_eq!(trap.notice().unwrap().issuer_gid(), None);

    let created = fabric_line(303);
    let notice = view(&created).notice().unwrap();
    assert_eq!(notice.issuer_gid(), "fe80::2:c903:a1:b201".parse().ok());
    let AnyTrap::Trap64(details) = notice.any_details() else {
        panic!("{notice:?}")
    };
    assert_eq!(details.gid_addr().0, created[72..88]);
    assert_eq!(
        Registry::BUILTIN.trap_details(&notice).unwrap().name(),
        "Trap64"
    );
}

#[test]
fn the_class_and_the_vendor_pick_a_trap_s_details() {
    let bad_key = NoticeSmpWire::from_details(&BmTrap259Wire::default());
    assert!(
        Subn::trap(&bad_key)
            .view()
            .notice()
            .unwrap()
            .is::<Trap259>()
    );
    let baseboard = BaseboardMgt::trap(&bad_key.to_notice(Gid([1; 16])));
    assert!(matches!(
        baseboard.view().notice().unwrap().any_details(),
        AnyTrap::BmTrap259(_)
    ));
    assert!(
        !Subn::trap(&bad_key.with_is_generic(false))
            .view()
            .notice()
            .unwrap()
            .is::<Trap259>()
    );

    let details =
        MlnxTrap1146Wire::default().with_vendor_trap_number(MlnxTrapNumber::VPORT_STATE_CHANGE);
    let is_known = |vendor| {
        let trap = Subn::trap(
            &NoticeSmpWire::from_details(&details).with_producer_type(ProducerType(vendor)),
        );
        matches!(
            trap.view().notice().unwrap().any_details(),
            AnyTrap::MlnxTrap1146(_)
        )
    };
    assert!(is_known(0x02c9) && !is_known(0x1175));
    assert_eq!(
        NoticeSmpWire::from_details(&details).0[..4],
        [0, 0x00, 0x02, 0xc9]
    );
}

#[test]
fn the_modifier_or_content_picks_a_shape() {
    let per_vl = Subn::get::<smp::VlArbiterConfig>();
    assert!(matches!(
        per_vl.view().any_attribute(),
        Ok(AnyAttribute::VlArbiterConfig(_))
    ));
    assert!(matches!(
        per_vl.view().attribute::<smp::VlGroupsArbiterConfig>(),
        Err(MadError::WrongShape { .. })
    ));

    let mut log = *CongestionMgt::get::<cc::CongestionLogSwitch>().as_bytes();
    for (log_type, name) in [
        (0, "CongestionLogSwitch"),
        (1, "CongestionLogSwitch"),
        (2, "CongestionLogCa"),
    ] {
        log[32] = log_type;
        assert_eq!(
            Registry::BUILTIN.attribute(&view(&log)).unwrap().name(),
            name
        );
        assert!(format!("{:?}", view(&log).any_attribute().unwrap()).starts_with(name));
    }
}
