//! A vendor's attribute, through a registry that has it.

use ib_layout::IbLayout;
use ib_mad_types::class::{Class, ClassId, GeneralClass};
use ib_mad_types::common::{AttributeId, MgmtClass};
use ib_mad_types::modifier::PortModifier;
use ib_mad_types::{Attribute, Entry, ManagementKey, Oui, Printer, Registry, Timeout};

use crate::{assert_shows, mad, view};

enum Acme {}

impl Class for Acme {
    const ID: ClassId = ClassId::vendor(MgmtClass(0x30), Oui(0x12_3456));
    const VERSION: u8 = 1;
}

impl GeneralClass for Acme {}

#[derive(IbLayout)]
struct Fan {
    rpm: u16,
    #[ib(reserved_before = 2)]
    spin_up: Timeout,
    key: ManagementKey,
}

impl Attribute for Fan {
    type Class = Acme;
    type Modifier = PortModifier;
    const ID: AttributeId = AttributeId(0x10);
}

static REGISTRY: Registry = Registry::BUILTIN.with(&[Entry::attribute::<Fan>()]);

fn reply(oui: &str) -> Vec<u8> {
    mad(
        0x30,
        0x81,
        0x10,
        &[(23, "02"), (37, oui), (40, "1068 12 01")],
    )
}

#[test]
fn it_prints_as_a_built_in_one_does() {
    let (printer, reply) = (Printer::new().with_registry(REGISTRY), reply("123456"));
    let expected = [
        "attribute_id Fan (0x0010)",
        "attribute_modifier port=2 (0x00000002)",
        "oui 0x123456",
        "Fan",
        "rpm 4200",
        "spin_up 18 (1.07s)",
        "key <hidden>",
    ];
    assert_shows(printer.listing(view(&reply)), &expected);
    assert_eq!(
        printer.summary(view(&reply)).to_string(),
        "Vendor/0x30/0x123456 GetResp(Fan) tid=0x0 port=2"
    );
}

#[test]
fn it_is_bytes_without_the_registry_or_from_another_vendor() {
    let bytes = [
        "Unknown attribute",
        "data[0-15] 10681201 00000000 00000000 00000000",
    ];
    assert_shows(view(&reply("123456")), &bytes);
    assert_shows(
        Printer::new()
            .with_registry(REGISTRY)
            .listing(view(&reply("654321"))),
        &bytes,
    );
}

#[derive(IbLayout)]
struct Late {
    key: ManagementKey,
}

impl Attribute for Late {
    type Class = Acme;
    type Modifier = PortModifier;
    const ID: AttributeId = AttributeId(0x11);
    const OFFSET: Option<usize> = Some(48);
}

#[test]
fn one_that_starts_late_is_shown_once() {
    const LATE: Registry = Registry::BUILTIN.with(&[Entry::attribute::<Late>()]);
    let reply = mad(
        0x30,
        0x81,
        0x11,
        &[(37, "123456"), (40, "01"), (48, "c7c7")],
    );
    let text = Printer::new()
        .with_registry(LATE)
        .listing(view(&reply))
        .to_string();
    assert_shows(&text, &["reserved@40 <hidden>", "Late", "key <hidden>"]);
    assert!(!text.contains("c7c7"), "{text}");
}
