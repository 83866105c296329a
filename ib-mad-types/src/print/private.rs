//! What the private data of a CM message holds for the protocol above.

use core::fmt;

use ib_layout::IbLayout;
use ib_layout::schema::Schema;

use super::engine::{Group, Hooks, LayoutView, Report, Value, Walk};
use super::{Message, Printer, words};
use crate::cm::{LustreNid, Rej, Rep, Req, RpcRdmaSize, UpperData};

/// Private data that fits a protocol.
#[derive(Clone, Copy)]
pub(super) struct Private<'a> {
    pub(super) data: UpperData<'a>,
    /// In bytes, from the start of what is printed.
    offset: usize,
}

impl<'a> Message<'a> {
    pub(super) fn private(&self) -> Option<Private<'a>> {
        let bytes = self.mad.as_bytes().get(self.data_offset()..)?;
        let private = Private::find(self.printer, self.schema()?, bytes)?;
        let offset = self.data_offset() + private.offset;
        Some(Private { offset, ..private })
    }
}

impl<'a> Private<'a> {
    /// Looks in the bytes of a layout.
    pub(super) fn find(printer: Printer<'_>, schema: &Schema, bytes: &'a [u8]) -> Option<Self> {
        let data = if schema == Req::SCHEMA {
            Req::view(bytes).ok()?.upper_data()?
        } else if schema == Rep::SCHEMA {
            Rep::view(bytes).ok()?.upper_data(printer.upper_protocol)?
        } else if schema == Rej::SCHEMA {
            Rej::view(bytes).ok()?.upper_data(printer.upper_protocol)?
        } else {
            return None;
        };
        let offset = data.as_bytes().as_ptr().addr() - bytes.as_ptr().addr();
        Some(Self { data, offset })
    }

    /// Reports the fields as a section of their own.
    pub(super) fn walk(self, report: &mut dyn Report) {
        let schema = self.data.schema();
        let layout = LayoutView::new(schema, self.data.as_bytes(), self.offset);
        let section = Group::Section(schema.name(), Some(schema));
        let mut walk = Walk {
            report,
            show_secrets: false,
        };
        walk.whole("".into(), section, &layout, &Units);
    }

    pub(super) fn write_gist(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, " protocol={}", self.data.protocol())?;
        self.data.reject_reason().map_or(Ok(()), |reason| {
            f.write_str(" protocol_reason")?;
            words::write_assigned(f, &reason)
        })
    }
}

/// Adds a remark to the values whose number alone says little.
struct Units;

impl Hooks for Units {
    fn value(&self, walk: &mut Walk<'_>, _: &LayoutView<'_>, value: &Value<'_>) {
        let mut remark = |text: fmt::Arguments<'_>| words::remarked(walk, value, &text);
        match (value.get().and_then(LustreNid::to_o2ib), value.get()) {
            (Some((address, 0)), _) => remark(format_args!("{address}@o2ib")),
            (Some((address, network)), _) => remark(format_args!("{address}@o2ib{network}")),
            (_, Some(size)) => remark(format_args!("{} bytes", RpcRdmaSize::bytes(size))),
            _ => walk.report.value(value),
        }
    }
}
