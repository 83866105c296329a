//! Compares text and rates with libibmad, which prints for infiniband-diags, and with OpenSM.

use std::fmt::{Debug, Display};
use std::process::Command;
use std::str::FromStr;
use std::sync::LazyLock;

use ib_mad_types::smp::*;
use ib_mad_types::{GidPrefix, Guid, Lid, Mtu, Oui, PKey, QKey, Qpn, Rate, ServiceLevel, Timeout};

static OUTPUT: LazyLock<String> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("diags");
    let compiled = Command::new("cc")
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/values/diags.c"))
        .args(["-I/usr/include/infiniband", "-libmad", "-lopensm", "-o"])
        .arg(&program)
        .status();
    assert!(compiled.unwrap().success());
    let output = Command::new(program).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
});

fn rows(topic: &str) -> Vec<(u64, &'static str)> {
    let rows: Vec<_> = OUTPUT
        .lines()
        .filter_map(|line| {
            line.strip_prefix(topic)?
                .strip_prefix('\t')?
                .split_once('\t')
        })
        .map(|(code, text)| (code.parse().unwrap(), text.trim()))
        .collect();
    assert!(!rows.is_empty(), "no rows for {topic}");
    rows
}

fn numbers<const N: usize>(text: &str) -> [i8; N] {
    let numbers: Vec<_> = text.split(' ').map(|n| n.parse().unwrap()).collect();
    numbers.try_into().unwrap()
}

/// Every text that libibmad has for the field must parse, and print the same but for `except`.
fn assert_same_text<T, N>(field: &str, wrap: fn(N) -> T, except: &[u64])
where
    T: Display + Debug + PartialEq + FromStr<Err: Debug>,
    N: TryFrom<u64, Error: Debug>,
{
    let mut compared = 0;
    for (code, text) in rows(field) {
        if text.contains("undefined") || text.starts_with('?') {
            continue;
        }
        let value = wrap(code.try_into().unwrap());
        assert_eq!(text.parse::<T>().unwrap(), value, "{field}");
        let same = value.to_string() == text.trim_end_matches(" (IBA extension)");
        assert_eq!(same, !except.contains(&code), "{field}: {value} or {text}");
        compared += 1;
    }
    assert!(compared > 0, "{field}");
}

#[test]
#[ignore = "needs libibmad-dev and libopensm-dev"]
fn values_print_and_parse_as_libibmad_prints_them() {
    assert_same_text("PORT_LINK_WIDTH_ACTIVE", LinkWidth, &[]);
    assert_same_text("PORT_LINK_WIDTH_SUPPORTED", LinkWidthSupported, &[]);
    assert_same_text("PORT_LINK_WIDTH_ENABLED", LinkWidthEnabled, &[]);
    assert_same_text("PORT_LINK_SPEED_ACTIVE", LinkSpeed, &[]);
    assert_same_text("PORT_LINK_SPEED_SUPPORTED", LinkSpeedSupported, &[]);
    assert_same_text("PORT_LINK_SPEED_ENABLED", LinkSpeedEnabled, &[]);
    assert_same_text("PORT_LINK_SPEED_EXT_ACTIVE", LinkSpeedExt, &[]);
    assert_same_text("PORT_LINK_SPEED_EXT_SUPPORTED", LinkSpeedExtSupported, &[]);
    // libibmad prints "0" where the other enabled fields have "NoChange" here.
    assert_same_text("PORT_LINK_SPEED_EXT_ENABLED", LinkSpeedExtEnabled, &[0]);
    assert_same_text("PORT_STATE", PortState, &[]);
    assert_same_text("PORT_PHYS_STATE", PortPhysicalState, &[]);
    assert_same_text("PORT_LINK_DOWN_DEF", PortPhysicalState, &[]);
    assert_same_text("PORT_MTU_CAP", Mtu, &[]);
    assert_same_text("PORT_VL_CAP", DataVls, &[]);
    assert_same_text("PORT_OPER_VLS", DataVls, &[]);
    assert_same_text("PORT_SMSL", ServiceLevel, &[]);
    assert_same_text("PORT_HOQ_LIFE", QueueLifetime, &[]);
    assert_same_text("PORT_SUBN_TIMEOUT", Timeout, &[]);
    assert_same_text("NODE_TYPE", NodeType, &[]);
    assert_same_text("PORT_LID", Lid, &[]);
    assert_same_text("CPI_REDIRECT_PKEY", PKey, &[]);
    assert_same_text("CPI_REDIRECT_QKEY", QKey, &[]);
    assert_same_text("CPI_REDIRECT_QP", Qpn, &[]);
    assert_same_text("NODE_VENDORID", Oui, &[]);
    assert_same_text("NODE_GUID", Guid, &[]);
    assert_same_text("PORT_GID_PREFIX", GidPrefix, &[]);
}

#[test]
#[ignore = "needs libibmad-dev and libopensm-dev"]
fn capabilities_have_libibmad_s_names() {
    // libibmad prints the mask, and then the name of each bit that it knows.
    let named = |field| {
        let rows = rows(field).into_iter();
        rows.filter_map(|(bit, text)| Some((bit, text.split_whitespace().nth(1)?)))
    };
    assert_eq!(named("PORT_CAPMASK").count(), 30);
    for (bit, name) in named("PORT_CAPMASK") {
        assert_eq!(PortCapabilities(bit as u32).to_string(), name);
    }
    assert!(named("PORT_CAPMASK2").count() >= 6);
    for (bit, name) in named("PORT_CAPMASK2") {
        assert_eq!(PortCapabilities2(bit as u16).to_string(), name);
    }
}

#[test]
#[ignore = "needs libibmad-dev and libopensm-dev"]
fn a_link_has_the_rate_that_opensm_computes() {
    for (rate, inputs) in rows("rate") {
        let [width, speed, extended] = numbers(inputs).map(|code| code as u8);
        let port = PortInfoWire::default()
            .with_capability_mask(PortCapabilities::EXTENDED_SPEEDS)
            .with_port_state(PortState::ACTIVE)
            .with_link_width_active(LinkWidth(width))
            .with_link_speed_active(LinkSpeed(speed))
            .with_link_speed_ext_active(LinkSpeedExt(extended));
        let link = port.active_link(&port, None).unwrap();
        assert_eq!(link.rate(), Some(Rate(rate as u8)), "{link}");
    }
}

#[test]
#[ignore = "needs libibmad-dev and libopensm-dev"]
fn data_rates_rank_as_opensm_ranks_rates() {
    for (first, text) in rows("order") {
        let [second, order] = numbers(text);
        let (first, second) = (Rate(first as u8), Rate(second as u8));
        let ours = first.data_mbps().cmp(&second.data_mbps());
        assert_eq!(ours, order.cmp(&0), "{first} and {second}");
    }
}
