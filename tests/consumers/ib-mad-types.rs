//! A program that depends on `ib-mad-types` alone: a vendor's attribute, and a small SA.

use std::error::Error;

use ib_mad_types::class::{Class, ClassId, GeneralClass};
use ib_mad_types::common::{AttributeId, Method, MgmtClass, Status};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::modifier::PortModifier;
use ib_mad_types::sa::{PathRecord, PathRecordWire, Query};
use ib_mad_types::{Attribute, Entry, Lid, MadError, MadView, Mtu, Oui, Printer, Registry};

enum Acme {}

impl Class for Acme {
    const ID: ClassId = ClassId::vendor(MgmtClass(0x30), Oui(0x12_3456));
    const VERSION: u8 = 1;
}

impl GeneralClass for Acme {}

#[derive(IbLayout)]
#[ib(crate = ::ib_mad_types::ib_layout)]
struct Fan {
    stalled: bool,
    #[ib(bits = 15)]
    rpm: u16,
}

impl Attribute for Fan {
    type Class = Acme;
    type Modifier = PortModifier;
    const ID: AttributeId = AttributeId(0x0010);
}

static REGISTRY: Registry = Registry::BUILTIN.with(&[Entry::attribute::<Fan>()]);

/// Answers a GetTable of paths, and refuses all else.
fn serve(request: &[u8], paths: &[PathRecordWire]) -> Result<Vec<u8>, MadError> {
    let request = MadView::parse(request)?;
    let reply = request.reply()?;
    if !(request.method() == Method::GET_TABLE && request.is::<PathRecord>()) {
        return Ok(reply
            .with_status(Status::UNSUPPORTED_ATTRIBUTE)
            .as_bytes()
            .to_vec());
    }
    let query = request.query::<PathRecord>()?;
    let mut buffer = [0; 4096];
    let mut table = reply.table::<PathRecord>(&mut buffer)?;
    for path in paths.iter().filter(|path| query.matches(path)) {
        table.push(path)?;
    }
    Ok(table.finish().to_vec())
}

fn main() -> Result<(), Box<dyn Error>> {
    let request = Acme::get::<Fan>().with_modifier(2);
    let reply = request
        .view()
        .reply()?
        .with_attribute(&FanWire::default().with_rpm(4200))?;
    let text = Printer::new()
        .with_registry(REGISTRY)
        .listing(reply.view())
        .to_string();
    assert!(text.contains("Fan") && text.contains("4200"), "{text}");
    println!("{text}");

    let path = |lid, mtu| PathRecordWire::default().with_dlid(Lid(lid)).with_mtu(mtu);
    let paths = [
        path(1, Mtu::MTU_1024),
        path(2, Mtu::MTU_2048),
        path(3, Mtu::MTU_4096),
    ];
    let query = Query::<PathRecord>::new().at_least(Mtu::MTU_2048);
    let answer = serve(query.get_table().as_bytes(), &paths)?;
    let lids: Vec<Lid> = MadView::parse(&answer)?
        .table::<PathRecord>()?
        .map(|path| path.dlid())
        .collect();
    assert_eq!(lids, [Lid(2), Lid(3)]);
    assert!(
        MadView::parse(&serve(query.delete().as_bytes(), &paths)?)?
            .check_status()
            .is_err()
    );
    Ok(())
}
