use ib_mad_types::smp::*;
use ib_mad_types::{Gid, Guid, ManagementKey, Mtu, Rate, Selector, sa};

#[test]
fn guids_parse_as_the_tools_and_sysfs_write_them() {
    for text in [
        "0x0002c90300a1b201",
        "0X2C90300A1B201",
        "783964686103041",
        "0002c90300a1b201",
        "0002:c903:00a1:b201\n",
        "00:02:C9:03:00:A1:B2:01",
    ] {
        assert_eq!(text.parse(), Ok(Guid(0x0002_c903_00a1_b201)), "{text}");
    }
    assert_eq!("0000000000200001".parse(), Ok(Guid(0x20_0001)));
    assert_eq!("1070000000200001".parse(), Ok(Guid(1_070_000_000_200_001)));
    assert_eq!(
        "1070:0000:0020:0001".parse(),
        Ok(Guid(0x1070_0000_0020_0001))
    );
    for text in [
        "",
        "2c90300a1b201",
        "2:c903:a1:b201",
        "0002:c903:00a1",
        "0002c90300a1b2é",
        "fe80::1",
    ] {
        assert!(text.parse::<Guid>().is_err(), "{text}");
    }
}

#[test]
fn rates_and_mtus_parse_from_a_size_or_a_code() {
    for text in [
        "100 Gb/s",
        "100 Gb/sec",
        "100gbps ",
        "100.0 Gbps",
        "100G",
        "100",
        "gbps_100",
        "0x10",
    ] {
        assert_eq!(text.parse(), Ok(Rate::GBPS_100), "{text}");
    }
    assert_eq!("2.5Gb/s".parse(), Ok(Rate::GBPS_2_5));
    for text in [
        "16", "0", "0x40", "é", "99 Gb/s", "100 Mb/s", "Gb/s", "NaN Gbps",
    ] {
        assert!(text.parse::<Rate>().is_err(), "{text}");
    }
    assert_eq!(["2048", "4"].map(str::parse), [Ok(Mtu::MTU_2048); 2]);
    assert_eq!(
        "1500".parse::<Mtu>().unwrap_err().to_string(),
        r#"not a valid `Mtu`; try "256", "512", "1024", "2048", "4096""#
    );
    assert_eq!("10".parse(), Ok(Rate(3)));
    assert_eq!(Rate(40).to_string(), "0x28");
    assert_eq!("0x28".parse(), Ok(Rate(40)));
    assert_eq!("Exactly".parse(), Ok(Selector::Exactly));
}

#[test]
fn link_sets_parse_from_lists() {
    assert_eq!("1x,4x".parse(), Ok(LinkWidthEnabled(3)));
    assert_eq!("SDR | qdr".parse(), Ok(LinkSpeedEnabled(5)));
    assert_eq!("EDR or 53.125 Gbps".parse(), Ok(LinkSpeedExtSupported(6)));
    for text in ["", "1X or", "3X", "1X or AllSupported"] {
        assert!(text.parse::<LinkWidthEnabled>().is_err(), "{text}");
    }
}

#[test]
fn gids_are_ipv6_addresses() {
    let gid: Gid = " FF12:401B:FFFF::FFFF:FFFF\n".parse().unwrap();
    assert_eq!(gid.to_string(), "ff12:401b:ffff::ffff:ffff");
    assert_eq!("ff12:401b:ffff:0000:0000:0000:ffff:ffff".parse(), Ok(gid));
    let error = "0x0002c90300a1b201".parse::<Gid>().unwrap_err();
    assert_eq!(error.to_string(), "not a valid `Gid`");
}

#[test]
fn keys_stay_hidden() {
    let key = ManagementKey(0xc0ff_ee01);
    let port = PortInfoWire::default().with_m_key(key);
    let owned = <PortInfo as ib_layout::IbLayout>::unpack(&port);
    let service_key = sa::ServiceKey([0xc0; 16]);
    let text = format!("{key} {key:?} {port:?} {owned:?} {service_key} {service_key:?}");
    assert_eq!(text.matches("<hidden>").count(), 6);
    assert_eq!(ManagementKey(0).to_string(), "0x0000000000000000");
}
