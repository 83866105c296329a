//! PPCNT and PDDR, on bytes placed at the offsets that mstflint's database gives.

use ib_layout::IbLayout;
use ib_mad_types::Printer;
use ib_mad_types::register::*;

/// A register with `head`, and each run of bytes at its offset in the group or page.
fn register(head: [u8; 8], runs: &[(usize, &[u8])]) -> [u8; 256] {
    let mut bytes = [0; 256];
    bytes[..8].copy_from_slice(&head);
    for (offset, run) in runs {
        bytes[8 + offset..][..run.len()].copy_from_slice(run);
    }
    bytes
}

fn group(number: u8, runs: &[(usize, &[u8])]) -> PpcntWire {
    PpcntWire(register([0, 0, 0, number, 0, 0, 0, 0], runs))
}

fn page(number: u8, runs: &[(usize, &[u8])]) -> PddrWire {
    PddrWire(register([0, 0, 0, 0, 0, 0, 0, number], runs))
}

#[test]
fn a_request_names_its_port_and_group() {
    let request = PpcntWire::default()
        .with_port(0x201)
        .with_pnat(PortNumbering::INFINIBAND)
        .with_grp(PpcntGroup::STATISTICS)
        .with_clr(true);
    assert_eq!(request.0, register([0, 1, 0x60, 0x16, 0x80, 0, 0, 0], &[]));
    assert!(request.phys_layer_cntrs().is_none());
    assert_eq!((Ppcnt::ID.0, Pddr::ID.0), (0x5008, 0x5031));
}

#[test]
fn counters_join_their_halves() {
    const HALVES: &[u8] = &[0, 0, 0, 2, 0, 0, 0, 5];
    let read = [
        group(0x08, &[(0x28, HALVES)])
            .link_level_retrans_cntr_grp_data()
            .map(|c| c.llr_tx_ret_events()),
        group(0x12, &[(0x80, HALVES)])
            .phys_layer_cntrs()
            .map(|c| c.rs_fec_uncorrectable_blocks()),
        group(0x16, &[(0x7c, HALVES)])
            .phys_layer_stat_cntrs()
            .map(|c| c.phy_effective_errors()),
        group(0x21, &[(0x80, HALVES)])
            .ib_long_portcntrs_attribute_grp_data()
            .map(|c| c.port_xmit_wait()),
        group(0x22, &[(0x20, HALVES)])
            .plr_counters()
            .map(|c| c.plr_xmit_retry_codes()),
        group(0x23, &[(0x78, HALVES)])
            .rs_fec_histograms_counters()
            .and_then(|c| c.hist().get(15)),
        group(0x25, &[(0x48, HALVES)])
            .infiniband_packets_counter()
            .map(|c| c.port_looping_errors()),
        group(0x26, &[(0x10, HALVES)])
            .infiniband_general_counter()
            .map(|c| c.rq_general_error()),
    ];
    assert_eq!(read, [Some(8_589_934_597); 8]);
}

#[test]
fn statistics_give_and_print_bit_error_rates() {
    let wire = group(0x16, &[(0x60, &[0, 0, 9, 12, 0, 0, 14, 3, 0, 0, 255, 15])]);
    let counters = wire.phys_layer_stat_cntrs().unwrap();
    let rates = [
        counters.raw_ber(),
        counters.effective_ber(),
        counters.symbol_ber(),
    ];
    assert_eq!(rates.map(f64::from), [1.2e-8, 3e-14, 15e-255]);
    let text = Printer::new().layout(Ppcnt::SCHEMA, &wire.0).to_string();
    for rate in ["1.2e-8", "3e-14", "15e-255"] {
        assert!(text.contains(rate), "{rate} in {text}");
    }
}

#[test]
fn every_bit_error_rate_prints_its_value_and_parses_back() {
    for rate in (0..1 << 12).map(BitErrorRate) {
        let text = rate.to_string();
        assert_eq!(text.parse(), Ok(rate.to_f64()));
        assert_eq!(text.parse(), Ok(rate));
    }
    assert_eq!(" 15E-255 ".parse(), Ok(BitErrorRate::NO_ERRORS));
    for bad in ["16e-3", "1.6e-3", "1e-256", "1e1", "e", "4096"] {
        assert!(bad.parse::<BitErrorRate>().is_err(), "{bad}");
    }
}

#[test]
fn a_module_gives_text_and_units() {
    let wire = page(
        3,
        &[
            (0x04, &[0x23]),
            (0x14, b"ACME Optics     PN-1            \0\0A3"),
            (0x3c, b"SN\x1b7            "),
            (0x4c, &[0xfa, 0x80, 0x80, 0xe8, 0x01, 0xf4, 0xff, 0xf6]),
            (0x70, &[0x0e, 0xa6]),
        ],
    );
    let module = wire.module_info().unwrap();
    assert_eq!(module.cable_type(), PddrCableType::OPTICAL_MODULE);
    assert_eq!(module.cable_vendor(), PddrCableVendor::NVIDIA);
    let texts = [
        module.vendor_name_text(),
        module.vendor_pn_text(),
        module.vendor_rev_text(),
        module.vendor_sn_text(),
    ];
    assert_eq!(
        texts.map(|text| text.to_string()),
        ["ACME Optics", "PN-1", "A3", r"SN\u{1b}7"]
    );
    assert_eq!(module.temperature().celsius(), -5.5);
    assert_eq!(module.voltage().volts(), 3.3);
    assert_eq!(module.tx_bias_lane0().milliamperes(), 7.5);

    let (half, tenth) = (module.rx_power_lane0(), module.rx_power_lane1());
    assert_eq!(half.milliwatts(PddrPowerUnit::MICROWATTS), Some(0.5));
    assert!((half.dbm(PddrPowerUnit::MICROWATTS).unwrap() + 3.0103).abs() < 1e-4);
    assert_eq!(tenth.dbm(wire.module_info_ext()), Some(-10.0));
    assert_eq!(tenth.milliwatts(PddrPowerUnit::DBM), Some(0.1));
    assert_eq!(tenth.dbm(PddrPowerUnit(2)), None);
}

#[test]
fn only_an_infiniband_link_has_infiniband_speeds() {
    let link = |protocol| {
        let wire = page(0, &[(1, &[protocol]), (0x14, &[0, 4, 0, 0x80])]);
        let active = wire.operation_info_page().unwrap().link_active_ib();
        active.map(|link| (link.link_width_active(), link.link_speed_active()))
    };
    assert_eq!(link(0x10), Some((PddrLinkWidth::X4, PddrLinkSpeed::NDR)));
    assert_eq!(link(0x40), None);
}

#[test]
fn a_link_says_why_it_is_down() {
    let wire = page(1, &[(6, &[4, 0]), (0x0c, b"No cable\0stale")]);
    let finding = wire.troubleshooting_page().unwrap();
    assert_eq!(finding.monitor_opcode().unwrap().monitor_opcode(), 1024);
    assert_eq!(finding.status_message_text().to_string(), "No cable");

    let wire = page(6, &[(3, &[2]), (7, &[0x17]), (0x10, &[5, 7])]);
    let down = wire.link_down_info_page().unwrap();
    assert_eq!(down.down_blame(), PddrBlame::REMOTE_PHY);
    assert_eq!(
        down.local_reason_opcode(),
        PddrLinkDownReason::CABLE_UNPLUGGED
    );
    assert_eq!(down.last_ber().to_f64(), 5e-7);
}
