//! A MAD for each attribute, trap, page of a register and kind of private data.

use ib_layout::schema::{FieldKind, Schema};
use ib_layout_fuzz::seeds::{read_data, recordings};
use ib_mad_types::__programs::request;
use ib_mad_types::class::{Class, ClassId, ComMgt, Subn};
use ib_mad_types::cm::{PortSpace, RejWire, RejectReason, RepWire, ReqWire};
use ib_mad_types::common::{MadWire, Method, Notice, ProducerType};
use ib_mad_types::register::{Access, Carrier, RegisterMethod};
use ib_mad_types::smp::{NoticeSmp, NoticeSmpWire};
use ib_mad_types::{Entry, MadView, Oui, Registry, ServiceId};

use crate::{PROTOCOLS, print};

pub fn all() -> Vec<Vec<u8>> {
    let mut mads: Vec<_> = recordings()
        .into_iter()
        .flatten()
        .step_by(4)
        .map(|mad| mad.bytes)
        .collect();
    mads.extend(
        read_data("sa-tables.hex")
            .split(|&byte| byte == b'\n')
            .flat_map(hex::decode),
    );
    for entry in Registry::BUILTIN.entries() {
        let class = entry.class().unwrap_or(Subn::ID);
        mads.extend(request(entry, class, Method::GET_RESP).map(|mad| mad.0.into()));
        mads.extend(traps(entry, class));
        mads.extend(registers(entry));
    }
    // The forms take turns.
    let options = [0x47, 0x4f, 0x47, 0x57, 0x27, 0x1f, 0x80]
        .into_iter()
        .cycle();
    let seeds = options
        .zip(mads)
        .map(|(options, mad)| [vec![options], mad].concat());
    seeds.chain(private_data()).collect()
}

fn shows(options: u8, mad: &[u8], name: &str) -> bool {
    print(options, MadView::parse(mad).unwrap()).contains(name)
}

fn traps(entry: &Entry, class: ClassId) -> Option<Vec<u8>> {
    let notice = NoticeSmpWire::default().with_trap_number(*entry.trap_numbers().first()?);
    let vendors = notice.with_producer_type(ProducerType(Oui::MELLANOX.0));
    let kinds = [
        Entry::attribute::<Notice>(),
        Entry::attribute::<NoticeSmp>(),
    ];
    let trap = kinds
        .iter()
        .find_map(|kind| request(kind, class, Method::TRAP))?;
    let mads = [notice.with_is_generic(true), vendors].map(|notice| {
        let mut mad = trap.0.to_vec();
        mad[class.mgmt_class().data_offset()..][..notice.0.len()].copy_from_slice(&notice.0);
        mad
    });
    mads.into_iter()
        .max_by_key(|mad| shows(0, mad, entry.name()))
}

/// The bytes of a layout with its defaults, and with each tagged overlay in turn.
fn pages(schema: &'static Schema) -> Vec<Vec<u8>> {
    let mut defaults = vec![0; schema.size()];
    for field in schema
        .fields()
        .iter()
        .filter(|field| field.count().is_none())
    {
        if let Some(raw) = field
            .default_value(0)
            .filter(|_| matches!(field.kind(), FieldKind::Value(_)))
        {
            schema
                .find(field.name())
                .unwrap()
                .write(&mut defaults, raw)
                .unwrap();
        }
    }
    let mut all = vec![defaults.clone()];
    for overlay in schema.overlays() {
        let FieldKind::Layout(inner) = overlay.kind() else {
            continue;
        };
        for page in pages(inner) {
            let mut bytes = defaults.clone();
            schema
                .find(overlay.name())
                .unwrap()
                .bytes_mut(&mut bytes)
                .unwrap()
                .copy_from_slice(&page);
            all.push(bytes);
        }
    }
    all
}

fn registers(entry: &Entry) -> Vec<Vec<u8>> {
    let Some((id, schema)) = entry.register_id().zip(entry.schema()) else {
        return Vec::new();
    };
    let mut mads = Vec::new();
    for page in pages(schema) {
        for &carrier in Carrier::ALL {
            let start = &page[..page.len().min(carrier.max_size())];
            for request in Access::raw(carrier, RegisterMethod::QUERY, id, start)
                .unwrap()
                .requests()
            {
                let reply = MadView::parse(&request.0).unwrap().reply().unwrap();
                assert!(shows(0, reply.as_bytes(), entry.name()));
                mads.push(reply.as_bytes().to_vec());
            }
        }
    }
    mads
}

/// Tries each layout in each message, and keeps the first that the printer recognizes.
fn private_data() -> Vec<Vec<u8>> {
    const FAMILIES: [&str; 6] = ["Nvme", "Lustre", "RpcRdma", "Ipoib", "Iser", "Srp"];
    const PLAUSIBLE: [(&str, u128); 5] = [
        ("message_type", 0xc0),
        ("buffer_formats", 6),
        ("max_initiator_length", 260),
        ("receive_mtu", 4096),
        ("reason", 1),
    ];
    let schemas = Registry::BUILTIN.entries().filter_map(Entry::schema);
    let schemas = schemas.filter(|schema| FAMILIES.iter().any(|it| schema.name().starts_with(it)));
    let seed = |schema: &'static Schema| {
        let mut data = pages(schema).swap_remove(0);
        for (name, raw) in PLAUSIBLE {
            if let Ok(field) = schema.find(name) {
                field.write(&mut data, raw).unwrap();
            }
        }
        let mads = messages_with(&data).into_iter();
        let mut seeds =
            mads.flat_map(|mad| (0..PROTOCOLS.len() as u8).map(move |protocol| (protocol, mad)));
        let found = seeds.find(|(protocol, mad)| shows(*protocol, &mad.0, schema.name()));
        let (protocol, mad) = found.unwrap_or_else(|| panic!("no seed reaches {}", schema.name()));
        [0, 0x08, 0x10].map(|form| [&[form | protocol][..], &mad.0].concat())
    };
    schemas.flat_map(seed).collect()
}

fn messages_with(data: &[u8]) -> Vec<MadWire> {
    let put = |room: &mut [u8]| room.iter_mut().zip(data).for_each(|(to, from)| *to = *from);
    let (mut req, mut rep) = (ReqWire::default(), RepWire::default());
    let mut rej = RejWire::default().with_reason(RejectReason::CONSUMER_DEFINED);
    put(req.private_data_mut());
    put(rep.private_data_mut());
    put(rej.private_data_mut());
    let mut mads = vec![
        ComMgt::send(&req).into(),
        ComMgt::send(&rep).into(),
        ComMgt::send(&rej).into(),
    ];
    // NVMe's port, and one that says nothing.
    for port in [4420, 1] {
        let mut req =
            ReqWire::default().with_service_id(ServiceId::from_port(PortSpace::TCP, port));
        let address = std::net::Ipv4Addr::new(192, 0, 2, 1).into();
        req.ip_cm_mut()
            .set_addresses((address, 1).into(), address)
            .unwrap();
        put(req.ip_cm_mut().consumer_private_data_mut());
        mads.push(ComMgt::send(&req).into());
    }
    mads
}
