//! A MAD on one line.

use core::fmt::{self, Display};
use core::ops::Range;

use ib_layout::schema::Schema;
use ib_layout::{IbLayout, Text};

use super::engine::{LayoutView, Spot};
use super::{Message, readings, words};
use crate::Part;
use crate::cm::{Rej, Req, SidrRep, SidrReq, SidrStatus};
use crate::rmpp::RmppType;

/// Counters and connections say whose they are in fields of these names, not in the modifier.
const IDENTIFIERS: [&str; 3] = [
    crate::pma::PortCounters::PORT_SELECT.name(),
    Rej::LOCAL_COMM_ID.name(),
    Rej::REMOTE_COMM_ID.name(),
];

impl Message<'_> {
    /// Writes the first line of a listing.
    pub(super) fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_title(f)?;
        self.mad
            .check_status()
            .or_else(|error| error.write_conditions(f, ": "))
    }

    /// Writes the class, method and attribute.
    fn write_title(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let class = self.mad.mgmt_class();
        if class.is_vendor_range1() || class.is_vendor_range2() {
            f.write_str("Vendor/")?;
        }
        class.fmt(f)?;
        if let Some(oui) = self.mad.class_id().oui() {
            write!(f, "/{oui}")?;
        }
        f.write_str(" ")?;
        self.mad.method().fmt(f)?;
        f.write_str("(")?;
        match self.entry {
            Some(entry) => f.write_str(entry.name())?,
            None => self.mad.attribute_id().fmt(f)?,
        }
        f.write_str(")")
    }

    pub(super) fn write_summary(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_title(f)?;
        write!(f, " tid={:#x}", self.mad.transaction_id().0)?;
        if let Ok(path) = self.mad.directed_path() {
            write!(f, " path={path}")?;
        }
        match (self.modifier(), self.mad.header().attribute_modifier()) {
            (Some(modifier), _) => write!(f, " {modifier}")?,
            (None, 0) => {}
            (None, modifier) => write!(f, " modifier={modifier:#x}")?,
        }
        if let Err(error) = self.mad.check_status() {
            write_pair(f, "status", &error.conditions())?;
        }
        self.write_rmpp(f)?;
        match (self.mad.part(), self.schema()) {
            _ if self.printer.omits_record_count && self.is_table() => Ok(()),
            (_, schema) if self.is_table() => {
                let records = self.records().iter();
                write!(f, " records={}", records.len())?;
                write_if_cut(f, schema.zip(records.last()))
            }
            (Part::Whole | Part::First, Some(schema)) => {
                self.write_gist(f, &LayoutView::new(schema, self.data().0, 0))
            }
            _ => Ok(()),
        }
    }

    /// Says what an RMPP packet is, unless it is a whole message.
    fn write_rmpp(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(header) = self
            .mad
            .transfer_header()
            .filter(|_| self.mad.part() != Part::Whole)
        else {
            return Ok(());
        };
        write_pair(f, "rmpp", &header.rmpp_type())?;
        match header.rmpp_type() {
            RmppType::DATA | RmppType::ACK => write!(f, " segment={}", header.data1()),
            _ => write_pair(f, "rmpp_status", &header.rmpp_status()),
        }
    }

    /// Writes what an attribute asks for or announces.
    fn write_gist(&self, f: &mut fmt::Formatter<'_>, layout: &LayoutView<'_>) -> fmt::Result {
        for field in layout.schema.fields() {
            if IDENTIFIERS.contains(&field.name()) {
                self.write_field(f, layout, layout.scope.spot(field), None)?;
            }
        }
        #[cfg(feature = "nvidia")]
        self.write_adaptive_routing(f)?;
        if let Some(notice) = super::keys::notice_in(&self.mad) {
            let has_layout = || self.printer.registry.trap_details(&notice).is_some();
            let mlnx_number = readings::mlnx_trap_number(notice.fields()).filter(|_| has_layout());
            let notice = notice.fields();
            if notice.is_generic() {
                write_pair(f, "trap", &notice.trap_number())?;
            } else if let Some(number) = mlnx_number {
                write_pair(f, "trap", &number)?;
            }
            write!(f, " issuer_lid={}", notice.issuer_lid())?;
        } else if let Some(ends) = readings::ip_endpoints(layout) {
            write!(
                f,
                " source={} destination={}",
                ends.source, ends.destination
            )?;
        } else if let Some(name) = telling_field(layout) {
            let field = layout.schema.fields().iter().find(|it| it.name() == name);
            let spot = field.map(|field| layout.scope.spot(field));
            if let Some(spot) = spot.filter(|spot| spot.read(layout.bytes).is_some()) {
                self.write_field(f, layout, spot, None)?;
            }
        } else if let Some((_, mask)) = self
            .components()
            .filter(|(schema, _)| *schema == layout.schema)
        {
            words::for_each_component(layout.scope, mask, &mut |spot, elements| {
                self.write_field(f, layout, spot, elements)
            })?;
        }
        if let Some(private) = self.private() {
            private.write_gist(f)?;
        }
        #[cfg(feature = "nvidia")]
        self.write_register(f)?;
        write_if_cut(f, Some((layout.schema, layout.bytes)))
    }

    /// Says whether adaptive routing is on. The data of a Get or of a refusal does not tell.
    #[cfg(feature = "nvidia")]
    fn write_adaptive_routing(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ok(info) = self.mad.attribute::<crate::vendor::MlnxArInfo>() else {
            return Ok(());
        };
        if self.mad.method() == crate::common::Method::GET || self.mad.check_status().is_err() {
            return Ok(());
        }
        let state = if info.enabled() { "on" } else { "off" };
        write!(f, " adaptive_routing={state}")
    }

    /// Writes the name of a field or of some elements, and the value if that is short and no secret.
    pub(super) fn write_field(
        &self,
        f: &mut fmt::Formatter<'_>,
        layout: &LayoutView<'_>,
        spot: Spot,
        elements: Option<Range<usize>>,
    ) -> fmt::Result {
        f.write_str(" ")?;
        f.write_str(spot.field.name())?;
        if let Some(elements) = &elements {
            words::indexes(elements).fmt(f)?;
        }
        if !self.printer.show_secrets && layout.scope.holds_secret_at(&spot) {
            return Ok(());
        }
        if let Some(text) = spot.bytes(layout.bytes).filter(|_| spot.field.is_text()) {
            return write!(f, "={:?}", Text::new(text));
        }
        let single = match elements.or(spot.count().map(|count| 0..count)) {
            Some(elements) if elements.len() == 1 => spot.element(elements.start),
            _ => spot,
        };
        let value = single.read(layout.bytes).and_then(|raw| single.text(raw));
        value.map_or(Ok(()), |value| {
            words::write_assigned(f, &value.show_secret())
        })
    }
}

/// The field of a CM message that says what it asks for, or why it refuses. It is found by name,
/// since a message that is cut short has no view.
fn telling_field(layout: &LayoutView<'_>) -> Option<&'static str> {
    let schema = layout.schema;
    if schema == Req::SCHEMA || schema == SidrReq::SCHEMA {
        Some(Req::SERVICE_ID.name())
    } else if schema == Rej::SCHEMA {
        Some(Rej::REASON.name())
    } else if schema == SidrRep::SCHEMA {
        let status = SidrStatus(*layout.bytes.get(SidrRep::STATUS.byte_offset())?);
        (status != SidrStatus::SUCCESS).then_some(SidrRep::STATUS.name())
    } else {
        None
    }
}

pub(super) fn write_pair(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    value: &dyn Display,
) -> fmt::Result {
    write!(f, " {name}")?;
    words::write_assigned(f, value)
}

fn write_if_cut(f: &mut fmt::Formatter<'_>, last: Option<(&Schema, &[u8])>) -> fmt::Result {
    match last {
        Some((schema, bytes)) if bytes.len() < schema.size() => f.write_str(" cut_short"),
        _ => Ok(()),
    }
}
