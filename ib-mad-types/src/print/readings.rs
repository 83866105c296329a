//! What the schemas of attributes cannot say: fields whose meaning depends on others.

use core::fmt::{self, Display};
use core::ops::Range;

use ib_layout::__listing::{Content, Form, Hooks, Placed, Shape, Value, Walk};
use ib_layout::IbLayout;

use super::keys::{Keys, has_secret};
use super::words;
use crate::cm::{IpEndpoints, Req, SidrReq};
use crate::common::{ClassPortInfo, InformInfo, MgmtClass, Notice, ProducerType, TrapNumber};
use crate::sa::PathRecord;
use crate::smp::{NoticeSmp, NoticeSmpWire};
use crate::trap::{Trap68, Trap256};
use crate::{Entry, MadView, Oui, Registry, bm, cc, cm, pma, sa};

/// The hooks for an attribute.
pub(super) struct Readings<'a> {
    registry: Registry<'a>,
    /// The MAD that carries it.
    mad: Option<MadView<'a>>,
    keys: Keys,
}

impl<'a> Readings<'a> {
    pub(super) fn in_mad(registry: Registry<'a>, mad: MadView<'a>) -> Self {
        Self {
            registry,
            mad: Some(mad),
            keys: Keys::in_class(mad.mgmt_class()),
        }
    }

    /// For bytes that are read as a layout of the caller's choice.
    pub(super) fn without_mad(registry: Registry<'a>, layout: &Placed<'_>) -> Self {
        Self {
            registry,
            mad: None,
            keys: Keys::in_layout(registry, layout),
        }
    }

    /// The layouts that a notice's details may have. Without a whole MAD, only the number tells.
    fn trap_layouts(&self, notice: &Placed<'_>) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let whole = self.mad.and_then(|mad| mad.notice().ok());
        let exact = whole.and_then(|notice| self.registry.trap_details(&notice));
        let mut head = [0; NoticeSmp::SIZE];
        let present = notice.part(0..head.len());
        head[..present.len()].copy_from_slice(present);
        let head = NoticeSmpWire(head);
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

    #[inline(never)]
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
    #[inline(never)]
    fn class_port_info(&self, walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
        let Some(class) = self.mad.map(|mad| mad.mgmt_class()) else {
            return words::report_with_units(walk, value);
        };
        let first = value
            .get()
            .filter(|_| layout.has_at(value, ClassPortInfo::CAPABILITY_MASK));
        let second = value
            .get()
            .filter(|_| layout.has_at(value, ClassPortInfo::CAPABILITY_MASK2));
        let mut report = |flags: &dyn Display| walk.sink.value(&value.named(flags));
        match (class, first, second) {
            (MgmtClass::SUBN_ADM, Some(bits), _) => report(&sa::Capabilities(bits)),
            (MgmtClass::SUBN_ADM, _, Some(bits)) => report(&sa::Capabilities2(bits)),
            (MgmtClass::PERF_MGT, Some(bits), _) => report(&pma::Capabilities(bits)),
            (MgmtClass::PERF_MGT, _, Some(bits)) => report(&pma::Capabilities2(bits)),
            (MgmtClass::BASEBOARD_MGT, Some(bits), _) => report(&bm::Capabilities(bits)),
            (MgmtClass::COM_MGT, Some(bits), _) => report(&cm::Capabilities(bits)),
            (MgmtClass::CONGESTION_MGT, Some(bits), _) => report(&cc::Capabilities(bits)),
            _ => words::report_with_units(walk, value),
        }
    }
}

impl Hooks for Readings<'_> {
    fn value(&self, walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
        match value.content {
            Content::Bytes(bytes) => self.byte_array(walk, layout, value, bytes),
            _ if layout.schema == ClassPortInfo::SCHEMA => {
                self.class_port_info(walk, layout, value)
            }
            _ if layout.schema == Trap68::SCHEMA => unpath(walk, layout, value),
            _ if layout.schema == InformInfo::SCHEMA || is_notice(layout) => {
                event(walk, layout, value)
            }
            _ => words::report_with_units(walk, value),
        }
    }

    fn nested(&self, walk: &mut Walk<'_>, name: &str, layout: &Placed<'_>) {
        walk.group(name.into(), Shape::Nested, layout, self);
    }

    fn hides(&self, layout: &Placed<'_>, bits: &Range<usize>) -> bool {
        let has_cut_details = is_notice(layout) && layout.bytes.len() < NoticeSmp::SIZE;
        self.keys.touch(layout, bits)
            || has_cut_details && self.trap_layouts(layout).any(has_secret)
    }
}

fn is_notice(layout: &Placed<'_>) -> bool {
    layout.schema == NoticeSmp::SCHEMA || layout.schema == Notice::SCHEMA
}

/// Reports a field of a notice or of a subscription to notices.
#[inline(never)]
fn event(walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
    let is_from_vendor = if is_notice(layout) {
        NoticeSmp::view(layout.bytes).is_ok_and(|notice| !notice.is_generic())
    } else {
        InformInfo::view(layout.bytes).is_ok_and(|info| info.is_generic() == 0)
    };
    let mut report = |text: fmt::Arguments<'_>| {
        let form = Form::Words(&text);
        walk.sink.value(&Value { form, ..*value });
    };
    // A vendor keeps its OUI and a device id in these two, and their names for values do not apply.
    match (value.get(), value.get()) {
        (Some(ProducerType(oui @ 1..)), _) if is_from_vendor => {
            report(format_args!("vendor {}", Oui(oui)))
        }
        (_, Some(TrapNumber(id))) if is_from_vendor => report(format_args!("device {id:#06x}")),
        _ => words::report_with_units(walk, value),
    }
}

/// Reports a field of the trap that says which paths are no longer valid.
#[inline(never)]
fn unpath(walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
    match value
        .get()
        .filter(|_| layout.has_at(value, Trap68::COMP_MASK))
    {
        Some(mask @ 1..) => walk
            .sink
            .value(&value.named(&words::components(PathRecord::SCHEMA, mask))),
        _ => walk.sink.value(value),
    }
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
