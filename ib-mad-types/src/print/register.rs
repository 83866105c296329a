//! The register inside a carrier.

use core::fmt;

use ib_layout::IbLayout;
use ib_layout::schema::{FieldKind, Schema};

use super::body::DATA;
use super::engine::{Group, Hooks, LayoutView, Value, Walk, is_zero};
use super::summary::write_pair;
use super::{Message, words};
use crate::Entry;
use crate::register::{Carrier, RegisterId, RegisterStatus, TLV_WORD};
use crate::vendor::{
    MlnxOperationTlv, MlnxOperationTlvWire, MlnxRegisterTlv, MlnxVsAccessRegisterGmp,
};

const REGISTER: &str = MlnxVsAccessRegisterGmp::REGISTER.name();

/// What a MAD has of a register.
pub(super) struct Carried<'a> {
    carrier: Carrier,
    pub(super) id: RegisterId,
    pub(super) entry: Option<&'a Entry>,
    operation: Option<&'a MlnxOperationTlvWire>,
    block: Option<usize>,
    /// The byte of the register at which `bytes` start.
    start: usize,
    bytes: &'a [u8],
}

impl Carried<'_> {
    /// The register's layout, if the bytes are its start. A later block lacks the tags that say what it holds.
    fn schema(&self) -> Option<&'static Schema> {
        self.entry?.schema().filter(|_| self.start == 0)
    }
}

impl<'a> Message<'a> {
    /// The register, if this is a carrier that is not cut short before it.
    pub(super) fn carried(&self) -> Option<Carried<'a>> {
        // A user's registry may give a carrier's id another layout.
        let carrier = Carrier::of(&self.mad).filter(|it| self.schema() == Some(it.schema()))?;
        let data = self.mad.data();
        let room = data.get(carrier.register_offset()..)?;
        let mut len = carrier.block_size();
        let (id, operation, block) = if carrier == Carrier::VendorBlocks {
            let modifier = self.mad.modifier::<MlnxVsAccessRegisterGmp>().ok()?;
            let mut head = <MlnxVsAccessRegisterGmp as IbLayout>::Wire::default();
            head.0[..carrier.register_offset()].copy_from_slice(&data[..carrier.register_offset()]);
            (
                modifier.register_id(),
                None,
                Some(usize::from(head.block())),
            )
        } else {
            let (operation, rest) = MlnxOperationTlv::view_with_rest(data).ok()?;
            let words = usize::from(MlnxRegisterTlv::view(rest).ok()?.length());
            len = len.min((words * TLV_WORD).saturating_sub(MlnxRegisterTlv::SIZE));
            (operation.register_id(), Some(operation), None)
        };
        // A query for any block holds the register's start.
        let later = block.filter(|_| self.mad.is_response());
        Some(Carried {
            carrier,
            id,
            entry: self.printer.registry.register(id),
            operation,
            block,
            start: later.unwrap_or(0) * carrier.block_size(),
            bytes: &room[..len.min(room.len())],
        })
    }

    /// Reports a carrier and its register, and says whether the attribute was one whose register is known.
    pub(super) fn walk_register(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>) -> bool {
        let Some((entry, carried)) = self
            .carried()
            .and_then(|carried| Some((carried.entry?, carried)))
        else {
            return false;
        };
        let (head, name) = (carried.carrier.register_offset(), entry.name());
        let (offset, bytes) = (layout.offset + head, carried.bytes);
        walk.report.open(
            DATA.into(),
            Group::Section(layout.schema.name(), Some(layout.schema)),
        );
        walk.fields_in(layout, 0..head * 8, &NamedId(name));
        let size = entry.size().unwrap_or(0);
        let is_split = carried.block.is_some() && size > carried.carrier.block_size();
        let mut shown = bytes.len();
        if let Some(schema) = carried.schema() {
            shown = shown.min(size);
            let register = LayoutView::new(schema, &bytes[..shown], offset);
            walk.report.open(REGISTER.into(), Group::Reading(schema));
            walk.fields(&register, &self.readings());
            if !is_split {
                walk.end(&register, size, || false);
            }
            walk.report.close();
        } else if !bytes.is_empty() {
            let form = walk.hex(bytes, entry.has_secret());
            walk.report
                .value(&Value::bytes(REGISTER.into(), offset, bytes, form));
        }
        let unused = layout.part(head + shown..layout.schema.size());
        walk.unnamed("unused", offset + shown, unused, || entry.has_secret());
        walk.end(layout, layout.schema.size(), || entry.has_secret());
        if is_split || carried.start > 0 {
            let start = carried.start;
            walk.report.note(&format_args!(
                "this is only the block at byte {start} of {name}, which has {size} bytes"
            ));
        }
        walk.report.close();
        true
    }

    /// Writes the register's name, what is done with it, and those of its own fields that are not zero.
    pub(super) fn write_register(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(carried) = self.carried() else {
            return Ok(());
        };
        match carried.entry {
            Some(entry) => write_pair(f, REGISTER, &entry.name())?,
            None => write_pair(f, REGISTER, &carried.id)?,
        }
        if let Some(operation) = carried.operation {
            write_pair(f, "operation", &operation.method())?;
        }
        if let Some(block) = carried.block {
            write_pair(f, "block", &block)?;
        }
        let own_status = carried.operation.map(MlnxOperationTlvWire::status);
        let status = own_status.or(carried.carrier.register_status(self.mad.status()));
        if let Some(status) = status.filter(|&status| status != RegisterStatus::SUCCESS) {
            write_pair(f, "register_status", &status)?;
        }
        let Some(schema) = carried.schema() else {
            return Ok(());
        };
        let register = LayoutView::new(schema, carried.bytes, 0);
        for field in schema.fields() {
            let spot = register.scope.spot(field);
            let is_set = match field.kind() {
                FieldKind::Value(_) if spot.count().is_none() => {
                    spot.read(carried.bytes).is_some_and(|raw| raw != 0)
                }
                _ => {
                    field.is_text() && spot.bytes(carried.bytes).is_some_and(|text| !is_zero(text))
                }
            };
            if is_set {
                self.write_field(f, &register, spot, None)?;
            }
        }
        Ok(())
    }
}

/// Adds the register's name to its id.
struct NamedId(&'static str);

impl Hooks for NamedId {
    fn value(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
        if value.is(layout, MlnxOperationTlv::REGISTER_ID) {
            words::named(walk, value, &self.0);
        } else {
            walk.report.value(value);
        }
    }
}
