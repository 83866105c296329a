use std::collections::BTreeSet;

use ib_layout::IbLayout;
use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::class::{Class, ClassSet, DevMgt, Includes, Members, PerfMgt, Subn};
use ib_mad_types::common::AttributeId;
use ib_mad_types::modifier::RawModifier;
use ib_mad_types::{Attribute, Entry, Registry};

use crate::recorded::view;

#[test]
fn names_are_unique_in_any_spelling() {
    let mut names = BTreeSet::new();
    for entry in Registry::BUILTIN.entries() {
        assert!(
            names.insert(entry.name().replace('_', "").to_lowercase()),
            "{entry:?}"
        );
    }
    let found = Registry::BUILTIN.by_name("P_KEYTABLE").unwrap();
    assert_eq!(
        (found.name(), found.class(), found.attribute_id()),
        ("PKeyTable", Some(Subn::ID), Some(AttributeId(0x16)))
    );
    assert!(Registry::BUILTIN.by_name("PKey").is_none());
}

#[test]
fn every_attribute_fits_a_mad_of_its_class() {
    let mut checked = 0;
    for entry in Registry::BUILTIN
        .entries()
        .filter(|entry| entry.attribute_id().is_some())
    {
        let (Some(class), Some(schema)) = (entry.class(), entry.schema()) else {
            continue;
        };
        let end = if class == Subn::ID { 128 } else { 256 };
        assert!(
            entry.data_offset(class.mgmt_class()) + schema.size() <= end,
            "{entry:?}"
        );
        checked += 1;
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn an_attribute_without_fields_has_its_name() {
    let mut mad = fabric_line(113);
    mad[17] = 0x32;
    let entry = Registry::BUILTIN.attribute(&view(&mad)).unwrap();
    assert_eq!((entry.name(), entry.schema()), ("CableInfo", None));
}

enum PerfOrDevice {}

impl ClassSet for PerfOrDevice {
    const MEMBERS: Members = Members::of(&[PerfMgt::ID, DevMgt::ID]);
}
impl Includes<PerfMgt> for PerfOrDevice {}
impl Includes<DevMgt> for PerfOrDevice {}

#[derive(IbLayout)]
struct Temperature {
    celsius: i16,
}

impl Attribute for Temperature {
    type Class = PerfOrDevice;
    type Modifier = RawModifier;
    const ID: AttributeId = AttributeId(0x0012);
}

#[test]
fn a_user_s_entry_wins_in_each_of_its_classes_and_no_other() {
    static REGISTRY: Registry = Registry::BUILTIN.with(&[Entry::attribute::<Temperature>()]);
    let name = |mad: &[u8]| REGISTRY.attribute(&view(mad)).unwrap().name();
    let cold = TemperatureWire::default().with_celsius(-5);

    assert_eq!(name(PerfMgt::set(&cold).as_bytes()), "Temperature");
    assert_eq!(name(DevMgt::set(&cold).as_bytes()), "Temperature");
    assert_eq!(name(&fabric_line(117)), "SwitchInfo");
    assert_eq!(
        DevMgt::set(&cold)
            .view()
            .attribute::<Temperature>()
            .unwrap()
            .celsius(),
        -5
    );
}

#[test]
fn entries_say_whether_they_hold_a_secret() {
    let has_secret = |name| Registry::BUILTIN.by_name(name).unwrap().has_secret();
    assert!(has_secret("PortInfo") && !has_secret("PKeyTable"));
    assert!(has_secret("MlnxVendKeyInfo") && has_secret("MlnxN2nNeighborsInfo"));
    let named = (Registry::BUILTIN.entries())
        .filter(|entry| entry.schema().is_none() && entry.has_secret());
    assert_eq!(Vec::from_iter(named.map(Entry::name)), ["MlnxAmKeyInfo"]);

    let own = |name| Entry::named_attribute(name, Subn::ID, AttributeId(0xffe0));
    assert!(own("AcmeKeyInfo").has_secret() && !own("AcmeToken").has_secret());
    assert!(own("AcmeToken").with_secret(true).has_secret());
    assert!(!own("AcmePKey").with_secret(false).has_secret());
}
