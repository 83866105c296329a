//! What the device's registers give a user, from bytes placed as the database says.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use ib_layout::IbLayout;
use ib_mad_types::Printer;
use ib_mad_types::register::*;

fn bytes<const N: usize>(parts: &[(usize, &[u8])]) -> [u8; N] {
    let mut bytes = [0; N];
    for &(offset, part) in parts {
        bytes[offset..][..part.len()].copy_from_slice(part);
    }
    bytes
}

#[test]
fn a_sensor_prints_in_degrees() {
    let bytes = bytes(&[(3, &[65]), (6, &[0xff, 0xe6]), (24, b"asic")]);
    let mtmp = MtmpWire(bytes);
    assert_eq!(mtmp.temperature().celsius(), -3.25);
    assert_eq!(mtmp.sensor_index().module(), Some(1));
    assert_eq!(mtmp.sensor_name_text().to_str(), Ok("asic"));
    let text = Printer::new().layout(Mtmp::SCHEMA, &bytes).to_string();
    assert!(text.contains("-3.25 °C") && text.contains("asic"), "{text}");
}

#[test]
fn measurements_read_back_what_they_print() {
    fn check<T: Display + Debug + PartialEq + FromStr>(new: fn(u16) -> T, raw: u16, text: &str) {
        assert_eq!(new(raw).to_string(), text);
        for value in (0..=u16::MAX).step_by(5).map(new) {
            assert_eq!(value.to_string().parse().ok(), Some(value));
        }
    }
    check(|raw| Temperature(raw as i16), 0xffff, "-0.125 °C");
    check(|raw| ModuleTemperature(raw as i16), 0x2d80, "45.5 °C");
    check(Voltage, 32_901, "3.2901 V");
    check(BiasCurrent, 3751, "7.502 mA");

    for wrong in ["-1 V", "7 V", "NaN V", "inf V", "3 mA", "V", "3.3"] {
        assert!(wrong.parse::<Voltage>().is_err(), "{wrong}");
    }
}

#[test]
fn optical_power_converts_as_the_standard_library_does() {
    let dbm_of = |microwatts: u16| {
        PddrPower(microwatts as i16)
            .dbm(PddrPowerUnit::MICROWATTS)
            .unwrap()
    };
    assert_eq!(dbm_of(0), f64::NEG_INFINITY);
    for microwatts in 1..=u16::MAX {
        let expected = 10.0 * (f64::from(microwatts) / 1000.0).log10();
        assert!((dbm_of(microwatts) - expected).abs() < 1e-12);
    }
    for dbm in -100..=100 {
        let expected = 10f64.powf(f64::from(dbm) / 10.0);
        let milliwatts = PddrPower(dbm).milliwatts(PddrPowerUnit::DBM).unwrap();
        assert!((milliwatts / expected - 1.0).abs() < 1e-12);
    }
}

#[test]
fn the_firmware_version_is_the_extended_one_if_there_is_one() {
    let short = (0x21, &[9, 4, 200][..]);
    let extended = (0x44, &[0, 0, 0, 31, 0, 0, 0x07, 0xda, 0, 0, 0x10, 0x06][..]);
    let version = |parts: &[(usize, &[u8])]| MgirWire(bytes(parts)).firmware_version().to_string();
    assert_eq!(version(&[short]), "9.4.0200");
    assert_eq!(version(&[short, extended]), "31.2010.4102");
}

#[test]
fn the_firmware_date_is_binary_coded_decimal() {
    let date = |fields: [u8; 8]| {
        let date = MgirWire(bytes(&[(0x28, &fields)])).firmware_date();
        date.map(|date| date.to_string())
    };
    assert_eq!(
        date([0x12, 0x31, 0x20, 0x22, 0, 0, 0x17, 0x43]).unwrap(),
        "2022-12-31 17:43"
    );
    assert_eq!(
        date([0x05, 0x03, 0, 0x04, 0, 0, 0, 0]).unwrap(),
        "2004-05-03 00:00"
    );
    assert_eq!(date([0; 8]), None);
    assert_eq!(date([0x0c, 0x01, 0x20, 0x22, 0, 0, 0, 0]), None);
}

#[test]
fn the_hardware_has_an_address_and_an_uptime() {
    let mgir = MgirWire(bytes(&[(0x12, &[0, 2, 0xc9, 1, 2, 3]), (0x1e, &[1, 0])]));
    assert_eq!(mgir.hw_info().manufacturing_base_mac(), 0x0002_c901_0203);
    assert_eq!(mgir.uptime(), Duration::from_secs(256));
}

#[test]
fn a_module_gives_only_the_bytes_that_were_read() {
    let mcia = MciaWire(bytes(&[(11, &[3]), (12, &[0x7e; 4]), (16, b"abcdef")]));
    assert_eq!(mcia.data(), Ok(&b"abc"[..]));
    assert_eq!(mcia.with_size(128).data().unwrap().len(), 128);
    assert!(matches!(
        mcia.with_size(129).data(),
        Err(MciaError::TooLong { size: 129, .. })
    ));
    let error = mcia.with_status(MciaStatus(9)).data().unwrap_err();
    assert_eq!(error.to_string(), "module 0 was not read: I2C error");
    assert!(format!("{mcia:?}").contains("password: <hidden>"));
}
