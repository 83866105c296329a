//! NVIDIA's attributes of nodes, keys and congestion control. The values are what the accessors of its
//! OpenSM header gave for random bytes.

use ib_layout::IbLayout;
use ib_mad_types::class::{Class, MlnxNodeToNode, MlnxVendor, Subn};
use ib_mad_types::vendor::*;
use ib_mad_types::{ManagementKey, Registry};

#[test]
fn fields_read_as_the_header_s_accessors_do() {
    let switch = "d09078abbf7505a6d7aca13f715a437f";
    let ber = "18b62c7ece2531fcb4df944eb3740175700c6b79982aec66ab0ae9c0e9ba7399";
    let filters = "19f05b4a1449b27cfb24158642db43cfe2995041bb9c2a12";
    let marking = "144246565834350c7d0c5c5722105f337a96009204ddadcbe6f69ab5";
    for (schema, path, bytes, expected) in [
        (MlnxExtendedSwitchInfo::SCHEMA, "issu_state", switch, 2),
        (MlnxBerConfig::SCHEMA, "error_threshold.mantissa", ber, 1),
        (
            MlnxEndPortPlaneFilterConfig::SCHEMA,
            "plane_filters[3].lid",
            filters,
            797_202,
        ),
        (
            MlnxCcPortProfileSettings::SCHEMA,
            "profiles[0].min",
            marking,
            1_479_816_460,
        ),
        (
            MlnxSlBandwidth::SCHEMA,
            "bandwidth_allocation",
            "445f970e",
            1093,
        ),
        (
            MlnxContainAndDrainInfo::SCHEMA,
            "port_pairs[1].odd_egress",
            "df54",
            1,
        ),
        (
            MlnxContainAndDrainInfo::SCHEMA,
            "port_pairs[1].even_ingress",
            "cfb2",
            3,
        ),
        (MlnxProfilesConfig::SCHEMA, "port_profiles[1]", "55", 5),
    ] {
        let mut bytes = hex::decode(bytes).unwrap();
        bytes.resize(schema.size(), 0);
        let found = schema.find(path).unwrap().read(&bytes).unwrap();
        assert_eq!(found, expected, "{}.{path}", schema.name());
    }
}

#[test]
fn a_field_is_written_as_the_header_s_setter_does() {
    let mut bytes = hex::decode("5afb35e8cb7b03d6cb96e19725438948").unwrap();
    let info = MlnxExtendedSwitchInfo::view_mut(&mut bytes).unwrap();
    info.set_trigger_reset_threshold(923);
    assert_eq!(hex::encode(bytes), "5afb35e8cb7b03d6cb96e39b25438948");
}

#[test]
fn a_new_key_follows_the_one_that_authorizes_it() {
    let (old, new) = (ManagementKey(0x11), ManagementKey(0x22));
    let vendor = MlnxVendor::set(&MlnxVendKeyInfoWire::default().with_vs_key(new));
    let n2n = MlnxNodeToNode::set(&MlnxN2nKeyInfoWire::default().with_n2n_key(new));
    for bytes in [
        vendor.with_key(old).as_bytes(),
        n2n.with_key(old).as_bytes(),
    ] {
        assert_eq!(
            hex::encode(&bytes[24..40]),
            "00000000000000110000000000000022"
        );
    }
}

#[test]
fn general_info_is_the_capabilities_only_with_the_modifier_4() {
    let mut request = Subn::get::<MlnxVsGeneralInfo>();
    assert_eq!(request.view().header().attribute_modifier(), 4);
    let entry = Registry::BUILTIN.attribute(&request.view()).unwrap();
    assert_eq!(entry.name(), "MlnxVsGeneralInfo");

    request.header_mut().set_attribute_modifier(1);
    assert!(request.view().attribute::<MlnxVsGeneralInfo>().is_err());
    let entry = Registry::BUILTIN.attribute(&request.view()).unwrap();
    assert_eq!((entry.name(), entry.schema()), ("MlnxVsGeneralInfo", None));
}
