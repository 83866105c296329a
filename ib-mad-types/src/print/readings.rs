//! What the schemas of attributes cannot say: fields whose meaning depends on others.

use core::ops::Range;

use ib_layout::__listing::{Content, Form, Hooks, Placed, Shape, Value, Walk, holds_secret};
use ib_layout::IbLayout;

use super::words;
use crate::cm::{IpEndpoints, Req, SidrReq};
use crate::common::{
    ClassPortInfo, InformInfo, Mad, MadHeader, MgmtClass, Notice, ProducerType, TrapNumber,
};
use crate::rmpp::RmppHeader;
use crate::sa::{PathRecord, SaHeader};
use crate::smp::{MadHeaderDirected, NoticeSmp};
use crate::trap::{Trap68, Trap256};
use crate::{Entry, MadView, ManagementKey, Registry, bm, cc, cm, pma, sa};

/// The hooks for an attribute.
pub(super) struct Readings<'a> {
    registry: Registry<'a>,
    /// The MAD that carries it.
    mad: Option<MadView<'a>>,
    /// The bits, from the start of the message, that hold a key though the layout does not say so.
    hidden: [Range<usize>; 2],
}

impl<'a> Readings<'a> {
    pub(super) fn in_mad(registry: Registry<'a>, mad: MadView<'a>) -> Self {
        Self {
            registry,
            mad: Some(mad),
            hidden: [key_bits(mad.mgmt_class(), 0), 0..0],
        }
    }

    /// For bytes that are read as a layout of the caller's choice.
    pub(super) fn without_mad(registry: Registry<'a>, layout: &Placed<'_>) -> Self {
        let hidden = match MadView::parse(layout.bytes) {
            Ok(mad) if is_whole_mad(layout) => {
                let secret =
                    registry.attribute(&mad).is_some_and(has_secret) || mad.notice().is_ok();
                let start = mad.mgmt_class().data_offset();
                let end = start + if secret { mad.data().len() } else { 0 };
                [key_bits(mad.mgmt_class(), 0), start * 8..end * 8]
            }
            _ => {
                let entry = registry.entries().find(|entry| {
                    entry.schema() == Some(layout.schema) && entry.attribute_id().is_some()
                });
                let key = entry.and_then(|entry| {
                    let class = entry.class()?.mgmt_class();
                    Some(key_bits(class, entry.data_offset(class)))
                });
                [key.unwrap_or(0..0), 0..0]
            }
        };
        Self {
            registry,
            mad: None,
            hidden,
        }
    }

    /// The layouts that a notice's details may have. There are several only if its class is not known.
    fn trap_layouts(&self, notice: &Placed<'_>) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let whole = self.mad.and_then(|mad| mad.notice().ok());
        let exact = whole.and_then(|notice| self.registry.trap_details(&notice));
        let mut head = [0; NoticeSmp::SIZE];
        let present = notice.part(0..head.len());
        head[..present.len()].copy_from_slice(present);
        let head = crate::smp::NoticeSmpWire(head);
        let number = (whole.is_none() && head.is_generic()).then_some(head.trap_number());
        let guesses = number.map(|number| {
            self.registry
                .entries()
                .filter(move |entry| entry.trap_numbers().contains(&number))
        });
        exact.into_iter().chain(guesses.into_iter().flatten())
    }

    fn trap_details(
        &self,
        walk: &mut Walk<'_>,
        notice: &Placed<'_>,
        value: &Value<'_>,
        bytes: &[u8],
    ) {
        let mut layouts = self.trap_layouts(notice);
        let only = layouts.next().filter(|_| layouts.next().is_none());
        let Some(schema) = only.and_then(Entry::schema) else {
            let secret = self.trap_layouts(notice).any(has_secret);
            let value = walk.byte_array(value.name.base, value.offset / 8, bytes, secret);
            return walk.sink.value(&value);
        };
        let details = Placed::new(schema, bytes, value.offset / 8);
        walk.open(value.name, Shape::Reading(schema.name()), Some(schema));
        walk.fields(&details, self);
        walk.end(&details, schema.size());
        walk.sink.close();
    }

    fn byte_array(
        &self,
        walk: &mut Walk<'_>,
        layout: &Placed<'_>,
        value: &Value<'_>,
        bytes: &[u8],
    ) {
        if is_notice(layout) {
            return self.trap_details(walk, layout, value, bytes);
        }
        if layout.has_at(value, Trap256::DR_NOTICE_RETURN_PATH) {
            let trap = Trap256::view(layout.bytes)
                .ok()
                .filter(|trap| trap.dr_notice());
            if let Some(path) = trap.and_then(|trap| words::path(bytes, trap.dr_hop_count())) {
                return walk.sink.value(&value.named(&path));
            }
        }
        walk.sink.value(value);
        if let Some(ends) = ip_endpoints(layout) {
            walk.sink.derived("ip_cm.source", &ends.source);
            walk.sink.derived("ip_cm.destination", &ends.destination);
        }
    }

    /// Reports a field of ClassPortInfo, whose capability bits each class names for itself.
    fn class_port_info(
        &self,
        walk: &mut Walk<'_>,
        layout: &Placed<'_>,
        value: &Value<'_>,
        class: MgmtClass,
    ) {
        let first = value
            .get()
            .filter(|_| layout.has_at(value, ClassPortInfo::CAPABILITY_MASK));
        let second = value
            .get()
            .filter(|_| layout.has_at(value, ClassPortInfo::CAPABILITY_MASK2));
        let mut report = |flags: &dyn core::fmt::Display| walk.sink.value(&value.named(flags));
        match (class, first, second) {
            (MgmtClass::SUBN_ADM, Some(bits), _) => report(&sa::Capabilities(bits)),
            (MgmtClass::SUBN_ADM, _, Some(bits)) => report(&sa::Capabilities2(bits)),
            (MgmtClass::PERF_MGMT, Some(bits), _) => report(&pma::Capabilities(bits)),
            (MgmtClass::PERF_MGMT, _, Some(bits)) => report(&pma::Capabilities2(bits)),
            (MgmtClass::BASEBOARD_MGMT, Some(bits), _) => report(&bm::Capabilities(bits)),
            (MgmtClass::COMM_MGMT, Some(bits), _) => report(&cm::Capabilities(bits)),
            (MgmtClass::CONGESTION_CONTROL, Some(bits), _) => report(&cc::Capabilities(bits)),
            _ => words::report_with_units(walk, value),
        }
    }
}

impl Hooks for Readings<'_> {
    fn value(&self, walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
        if let Content::Bytes(bytes) = value.content {
            return self.byte_array(walk, layout, value, bytes);
        }
        if let Some(mad) = self
            .mad
            .as_ref()
            .filter(|_| layout.schema == ClassPortInfo::SCHEMA)
        {
            return self.class_port_info(walk, layout, value, mad.mgmt_class());
        }
        if layout.has_at(value, Trap68::COMP_MASK) {
            if let Some(mask @ 1..) = value.get::<u64>() {
                return walk
                    .sink
                    .value(&value.named(&words::components(PathRecord::SCHEMA, mask)));
            }
        }
        if is_from_vendor(layout) {
            // These two then hold an OUI and a device id, to which their names for values do not apply.
            let mut report = |text| {
                walk.sink.value(&Value {
                    form: Form::Words(text),
                    ..*value
                })
            };
            match (value.get::<ProducerType>(), value.get::<TrapNumber>()) {
                (Some(oui), _) => {
                    return report(&ib_layout::__listing::FromFn(|f| {
                        write!(f, "vendor {}", crate::Oui(oui.0))
                    }));
                }
                (_, Some(id)) => {
                    return report(&ib_layout::__listing::FromFn(|f| {
                        write!(f, "device {:#06x}", id.0)
                    }));
                }
                _ => {}
            }
        }
        words::report_with_units(walk, value);
    }

    fn nested(&self, walk: &mut Walk<'_>, name: &str, layout: &Placed<'_>) {
        walk.group(name.into(), Shape::Nested, layout, self);
    }

    fn hides(&self, layout: &Placed<'_>, bits: &Range<usize>) -> bool {
        let (start, end) = (layout.offset * 8 + bits.start, layout.offset * 8 + bits.end);
        let has_cut_details = is_notice(layout) && layout.bytes.len() < NoticeSmp::SIZE;
        self.hidden
            .iter()
            .any(|key| key.start < end && start < key.end && !key.is_empty())
            || has_cut_details && self.trap_layouts(layout).any(has_secret)
    }
}

/// Whether an entry has a secret somewhere. For one whose fields are not known, its name must tell.
pub(super) fn has_secret(entry: &Entry) -> bool {
    match entry.schema() {
        Some(schema) => holds_secret(schema, &(0..schema.size() * 8)),
        None => entry.name().ends_with("KeyInfo") || entry.name().ends_with("Key"),
    }
}

/// The bits of a class's key, counted from byte `start` of its MAD.
fn key_bits(class: MgmtClass, start: usize) -> Range<usize> {
    let key = class.key_offset().and_then(|key| key.checked_sub(start));
    key.map_or(0..0, |key| key * 8..(key + size_of::<ManagementKey>()) * 8)
}

fn is_whole_mad(layout: &Placed<'_>) -> bool {
    let headers = [
        MadHeader::SCHEMA,
        MadHeaderDirected::SCHEMA,
        RmppHeader::SCHEMA,
        SaHeader::SCHEMA,
    ];
    let first = layout.schema.fields().first().map(|field| field.kind());
    layout.schema.size() == Mad::SIZE
        && matches!(first, Some(ib_layout::schema::FieldKind::Layout(header)) if headers.contains(&header))
}

fn is_notice(layout: &Placed<'_>) -> bool {
    layout.schema == NoticeSmp::SCHEMA || layout.schema == Notice::SCHEMA
}

/// Whether a layout is a vendor's notice, or a subscription to such notices.
fn is_from_vendor(layout: &Placed<'_>) -> bool {
    if layout.schema == InformInfo::SCHEMA {
        return InformInfo::view(layout.bytes)
            .is_ok_and(|info| info.is_generic() == 0 && info.subscribe() != 0);
    }
    is_notice(layout) && NoticeSmp::view(layout.bytes).is_ok_and(|notice| !notice.is_generic())
}

/// The two ends of a request that the RDMA CM sent.
pub(super) fn ip_endpoints(layout: &Placed<'_>) -> Option<IpEndpoints> {
    if layout.schema == Req::SCHEMA {
        Req::view(layout.bytes).ok()?.ip_endpoints().ok()
    } else if layout.schema == SidrReq::SCHEMA {
        SidrReq::view(layout.bytes).ok()?.ip_endpoints().ok()
    } else {
        None
    }
}
