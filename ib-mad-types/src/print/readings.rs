//! What the schemas of attributes cannot say: fields whose meaning depends on others.

use core::fmt;
use core::ops::Range;

use ib_layout::IbLayout;

use super::engine::{Content, Form, Group, Hooks, LayoutView, Value, Walk};
use super::keys::Keys;
use super::words;
use crate::cm::{IpEndpoints, Req, SidrReq};
use crate::common::{ClassPortInfo, InformInfo, MgmtClass, Notice, ProducerType, TrapNumber};
use crate::sa::PathRecord;
use crate::smp::{NoticeSmp, NoticeSmpWire};
use crate::trap::{Trap68, Trap256};
use crate::vendor::{MlnxTrap1146, MlnxTrapNumber};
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
    pub(super) fn without_mad(registry: Registry<'a>, layout: &LayoutView<'_>) -> Self {
        Self {
            registry,
            mad: None,
            keys: Keys::in_layout(registry, layout),
        }
    }

    /// The layouts that a notice's details may have. Without a whole MAD, only the number tells.
    fn trap_layouts(&self, notice: &LayoutView<'_>) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let whole = self.mad.and_then(|mad| super::keys::notice_in(&mad));
        let exact = whole.and_then(|notice| self.registry.trap_details(&notice));
        let head = padded_notice(notice);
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
        notice: &LayoutView<'_>,
        value: &Value<'_>,
        bytes: &[u8],
    ) {
        let mut layouts = self.trap_layouts(notice);
        let only = layouts.next().filter(|_| layouts.next().is_none());
        let Some(schema) = only.and_then(Entry::schema) else {
            let secret =
                self.trap_layouts(notice).any(Entry::has_secret) || may_hold_mlnx_key(notice);
            let form = walk.hex(bytes, secret);
            return walk.report.value(&Value { form, ..*value });
        };
        let details = LayoutView::new(schema, bytes, value.offset / 8);
        walk.whole(value.name, Group::Reading(schema), &details, self);
    }

    #[inline(never)]
    fn byte_array(
        &self,
        walk: &mut Walk<'_>,
        layout: &LayoutView<'_>,
        value: &Value<'_>,
        bytes: &[u8],
    ) {
        if is_notice(layout) {
            return self.trap_details(walk, layout, value, bytes);
        }
        if value.is(layout, Trap256::DR_NOTICE_RETURN_PATH) {
            let trap = Trap256::view(layout.bytes)
                .ok()
                .filter(|trap| trap.dr_notice());
            if let Some(path) = trap.and_then(|trap| words::path(bytes, trap.dr_hop_count())) {
                return words::named(walk, value, &path);
            }
        }
        walk.report.value(value);
        if let Some(ends) = ip_endpoints(layout) {
            walk.report
                .derived("ip_cm.source", &Form::Words(&ends.source));
            walk.report
                .derived("ip_cm.destination", &Form::Words(&ends.destination));
        }
    }

    /// Reports a field of ClassPortInfo, whose capability bits each class names for itself.
    #[inline(never)]
    fn class_port_info(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
        let first = value.is(layout, ClassPortInfo::CAPABILITY_MASK);
        let second = value.is(layout, ClassPortInfo::CAPABILITY_MASK2);
        walk.report
            .value(&match self.mad.map(|mad| mad.mgmt_class()) {
                Some(MgmtClass::SUBN_ADM) if first => value.retyped::<sa::Capabilities>(),
                Some(MgmtClass::SUBN_ADM) if second => value.retyped::<sa::Capabilities2>(),
                Some(MgmtClass::PERF_MGT) if first => value.retyped::<pma::Capabilities>(),
                Some(MgmtClass::PERF_MGT) if second => value.retyped::<pma::Capabilities2>(),
                Some(MgmtClass::BASEBOARD_MGT) if first => value.retyped::<bm::Capabilities>(),
                Some(MgmtClass::COM_MGT) if first => value.retyped::<cm::Capabilities>(),
                Some(MgmtClass::CONGESTION_MGT) if first => value.retyped::<cc::Capabilities>(),
                _ => return words::report_with_units(walk, value),
            });
    }
}

impl Hooks for Readings<'_> {
    // This runs for every field, so its rare cases are kept out of line.
    fn value(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
        match value.content {
            Content::Bytes(bytes) => self.byte_array(walk, layout, value, bytes),
            _ if layout.schema == ClassPortInfo::SCHEMA => {
                self.class_port_info(walk, layout, value)
            }
            Content::Raw(mask @ 1.., _) if value.is(layout, Trap68::COMP_MASK) => {
                words::components(walk, value, PathRecord::SCHEMA, mask as u64)
            }
            _ if layout.schema == Trap68::SCHEMA => walk.report.value(value),
            _ if layout.schema == InformInfo::SCHEMA || is_notice(layout) => {
                event(walk, layout, value)
            }
            _ => words::report_with_units(walk, value),
        }
    }

    fn hides(&self, layout: &LayoutView<'_>, bits: &Range<usize>) -> bool {
        let has_cut_details = is_notice(layout) && layout.bytes.len() < NoticeSmp::SIZE;
        self.keys.touch(layout, bits)
            || has_cut_details
                && (self.trap_layouts(layout).any(Entry::has_secret) || may_hold_mlnx_key(layout))
    }
}

/// Whether this may be one of NVIDIA's traps that hold a key. They have no layout without the feature
/// `nvidia`, outside a MAD, or when they are cut off before their number.
fn may_hold_mlnx_key(notice: &LayoutView<'_>) -> bool {
    const WITH_KEY: [MlnxTrapNumber; 5] = [
        MlnxTrapNumber::BAD_CLASS_KEY,
        MlnxTrapNumber::SA_KEY_VIOLATION,
        MlnxTrapNumber::RESPONSE_BAD_M_KEY,
        MlnxTrapNumber::RESPONSE_BAD_SM_KEY,
        MlnxTrapNumber::KEY_VIOLATION_REPORT,
    ];
    let is_whole = notice.bytes.len() >= NoticeSmp::SIZE;
    mlnx_trap_number(&padded_notice(notice))
        .is_some_and(|number| !is_whole || WITH_KEY.contains(&number))
}

/// Where a notice is NVIDIA's, the number that ends its details.
pub(super) fn mlnx_trap_number(notice: &NoticeSmpWire) -> Option<MlnxTrapNumber> {
    let details = MlnxTrap1146::view(notice.data_details()).ok()?;
    let is_nvidias = !notice.is_generic() && notice.producer_type().0 == Oui::MELLANOX.0;
    is_nvidias.then(|| details.vendor_trap_number())
}

/// A notice that is cut short, as if zeros followed.
fn padded_notice(notice: &LayoutView<'_>) -> NoticeSmpWire {
    let mut head = [0; NoticeSmp::SIZE];
    let present = notice.part(0..head.len());
    head[..present.len()].copy_from_slice(present);
    NoticeSmpWire(head)
}

fn is_notice(layout: &LayoutView<'_>) -> bool {
    layout.schema == NoticeSmp::SCHEMA || layout.schema == Notice::SCHEMA
}

/// Reports a field of a notice or of a subscription to notices.
#[inline(never)]
fn event(walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
    let is_from_vendor = if is_notice(layout) {
        NoticeSmp::view(layout.bytes).is_ok_and(|notice| !notice.is_generic())
    } else {
        InformInfo::view(layout.bytes).is_ok_and(|info| info.is_generic() == 0)
    };
    let mut report = |text: fmt::Arguments<'_>| {
        let form = Form::Words(&text);
        walk.report.value(&Value { form, ..*value });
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

/// The two ends of a request that the RDMA CM sent.
pub(super) fn ip_endpoints(layout: &LayoutView<'_>) -> Option<IpEndpoints> {
    if layout.schema == Req::SCHEMA {
        Req::view(layout.bytes).ok()?.ip_endpoints().ok()
    } else if layout.schema == SidrReq::SCHEMA {
        SidrReq::view(layout.bytes).ok()?.ip_endpoints().ok()
    } else {
        None
    }
}
