//! NVIDIA's traps and ExtendedPortInfo. The values are what its compiled OpenSM header reads from
//! the same bytes.

use ib_layout::IbLayout;
use ib_mad_types::class::{Class, MlnxVendor, Subn, SubnAdm};
use ib_mad_types::common::{NoticeWire, ProducerType};
use ib_mad_types::smp::NoticeSmpWire;
use ib_mad_types::vendor::{
    MlnxExtendedPortInfo, MlnxTrap1300Wire, MlnxTrap1317, MlnxTrap1318, MlnxTrapVsKeyWire,
};
use ib_mad_types::{AnyTrap, MadView, ManagementKey, Oui, Printer, Qpn, Registry};

fn pattern() -> [u8; 64] {
    std::array::from_fn(|index| (index * 37 + 91) as u8)
}

fn layout_name(mad: &MadView<'_>) -> Option<&'static str> {
    Some(
        Registry::BUILTIN
            .trap_details(&mad.notice().unwrap())?
            .name(),
    )
}

#[test]
fn fields_read_what_the_header_reads() {
    let bytes = pattern();
    let trap = MlnxTrap1318::view(&bytes).unwrap();
    assert_eq!((trap.reason(), trap.hop_count()), (8, 97));
    assert_eq!((trap.qp1(), trap.qp2()), (Qpn(15_865_660), Qpn(8_825_808)));

    let trap = MlnxTrap1317::view(&bytes).unwrap();
    let changed = Vec::from_iter((0..16).filter(|&block| trap.is_block_changed(block)));
    assert_eq!(changed, [2, 4, 5, 7, 8, 9, 10, 11, 15]);

    let port = MlnxExtendedPortInfo::view(&bytes).unwrap();
    assert_eq!(
        (port.bw_utilization(), port.min_bw_utilization()),
        (788, 77)
    );
    assert_eq!((port.nmx_admin_state().0, port.ooo_sl_mask()), (0, 10_574));
}

#[test]
fn the_number_in_the_details_picks_the_layout() {
    for number in 0..2000_u16 {
        let mut notice = NoticeSmpWire::default().with_producer_type(ProducerType(Oui::MELLANOX.0));
        notice.data_details_mut()[52..].copy_from_slice(&number.to_be_bytes());
        let expected = match number {
            1257 | 1258 => Some("MlnxTrap1257".into()),
            1303..=1305 => Some("MlnxTrap1303to1305".into()),
            1306 | 1307 => Some("MlnxTrap1306to1307".into()),
            1144 | 1146 | 1148 | 1300..=1322 | 1600 | 1601 | 1605 | 1606 | 1609 | 1610 => {
                Some(format!("MlnxTrap{number}"))
            }
            _ => None,
        };
        assert_eq!(
            layout_name(&Subn::trap(&notice).view()),
            expected.as_deref()
        );
        let other_vendors = notice.with_producer_type(ProducerType(0x12_3456));
        assert_eq!(layout_name(&Subn::trap(&other_vendors).view()), None);
    }
}

#[test]
fn a_trap_is_named_and_its_key_hidden() {
    let key = ManagementKey(0x5ec2_e75e_c2e7_5ec2);
    let sa = NoticeWire::from_details(&MlnxTrap1300Wire::default().with_sa_key(key));
    let vendor = NoticeWire::from_details(&MlnxTrapVsKeyWire::default().with_key(key));
    let (from_sa, trap) = (SubnAdm::trap(&sa), MlnxVendor::trap(&vendor));
    let details = from_sa.view().notice().unwrap().any_details();
    assert!(matches!(details, AnyTrap::MlnxTrap1300(trap) if trap.sa_key() == key));

    for (mad, name) in [
        (from_sa.view(), "Bad SA_Key"),
        (trap.view(), "Bad vendor or"),
    ] {
        let listing = Printer::new().listing(mad).to_string();
        assert!(
            listing.contains(name) && listing.contains("<hidden>"),
            "{listing}"
        );
        assert!(!listing.contains("5ec2"), "{listing}");
        let summary = Printer::new().summary(mad).to_string();
        assert!(summary.contains(name), "{summary}");
    }
}

#[test]
fn a_key_is_hidden_in_a_trap_that_is_cut_off_before_its_number() {
    let details = MlnxTrap1300Wire::default().with_sa_key(ManagementKey(0x5ec2_e75e_c2e7_5ec2));
    let trap = Subn::trap(&NoticeSmpWire::from_details(&details));
    let cut = MadView::parse(&trap.view().as_bytes()[..120]).unwrap();
    let listing = Printer::new().listing(cut).to_string();
    assert!(
        listing.contains("<hidden>") && !listing.contains("5ec2"),
        "{listing}"
    );
}
