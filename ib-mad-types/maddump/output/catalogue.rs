//! The `layouts` command as text.

use std::io::{self, Write};

use ib_layout::IbLayout;
use ib_layout::schema::{Field, FieldKind, Schema, ValueSchema};
use ib_mad_types::common::MgmtClass;
use ib_mad_types::modifier::RawModifier;
use ib_mad_types::smp::{MadHeaderDirected, SmpDirectedRoute};
use ib_mad_types::{Entry, Registry};

use super::table::Table;

const INDENT: &str = "  ";

/// The entries by class, and in each class the attributes by id before the other layouts.
pub(super) fn sorted(registry: Registry<'_>) -> Vec<&Entry> {
    let mut entries: Vec<_> = registry.entries().collect();
    entries.sort_by_key(|entry| {
        (
            class(entry),
            entry.attribute_id().is_none(),
            entry.attribute_id(),
        )
    });
    entries
}

/// The class's number. The registry has one class for both kinds of SMP, which have different headers.
pub(super) fn class(entry: &Entry) -> Option<MgmtClass> {
    match entry.schema() {
        Some(schema) if [SmpDirectedRoute::SCHEMA, MadHeaderDirected::SCHEMA].contains(&schema) => {
            Some(MgmtClass::SUBN_DIRECTED_ROUTE)
        }
        _ => entry.class().map(|class| class.mgmt_class()),
    }
}

/// The layout of the attribute modifier, if it is more than a number.
pub(super) fn modifier(entry: &Entry) -> Option<&'static Schema> {
    entry
        .modifier_schema()
        .filter(|&schema| schema != RawModifier::SCHEMA)
}

/// Whether an SA query can select the fields of `schema`.
pub(super) fn has_components(entry: &Entry, schema: &Schema) -> bool {
    entry.schema() == Some(schema)
        && entry.attribute_id().is_some()
        && class(entry) == Some(MgmtClass::SUBN_ADM)
}

/// The type of a field, or of each of its elements.
pub(super) fn type_name(field: &Field) -> &'static str {
    match field.kind() {
        FieldKind::Value(value) => value.name(),
        FieldKind::Layout(layout) => layout.name(),
        _ if field.is_text() => "text",
        _ => "bytes",
    }
}

pub(super) fn list(out: &mut impl Write, entries: &[&Entry]) -> io::Result<()> {
    let mut table = Table::new(["Layout", "Class", "Attribute", "Bytes", "Note"]);
    for entry in entries {
        let note = match traps(entry) {
            Some(traps) => traps,
            None if entry.schema().is_none() => "fields not known".into(),
            None => String::new(),
        };
        let (id, size) = (entry.attribute_id(), entry.size());
        table.push([
            entry.name().into(),
            cell(class_name(entry)),
            cell(id),
            cell(size),
            note,
        ]);
    }
    table.write(out, &[3])
}

pub(super) fn describe(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    let facts = [
        entry.size().map(|size| format!("{size} bytes")),
        class_name(entry).map(|class| format!("class {class}")),
        entry.attribute_id().map(|id| format!("attribute {id}")),
        entry.register_id().map(|id| format!("register {id}")),
        traps(entry),
        entry.schema().is_none().then(|| "fields not known".into()),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    writeln!(out, "{}: {}", entry.name(), facts.join(", "))?;

    let mut types = Vec::new();
    for (title, schema) in [
        ("", entry.schema()),
        ("Attribute modifier\n", modifier(entry)),
    ] {
        let Some(schema) = schema.filter(|schema| !schema.fields().is_empty()) else {
            continue;
        };
        let has_components = has_components(entry, schema);
        let components = if has_components { "Component" } else { "" };
        let mut rows = Rows {
            table: Table::new(["Bit", "Width", "Field", "Type", components]),
            types: &mut types,
        };
        rows.add(schema, 0, has_components.then_some(0), "");
        write!(out, "\n{title}")?;
        rows.table.write(out, &[0, 1])?;
    }
    types
        .into_iter()
        .try_for_each(|value| write_names(out, value))
}

/// The table of a layout's fields.
struct Rows<'a> {
    table: Table<5>,
    /// Those of the fields' types that have names for their values.
    types: &'a mut Vec<&'static ValueSchema>,
}

impl Rows<'_> {
    /// Adds a layout that starts at bit `start`, and has component bits from `first_component` on.
    fn add(&mut self, schema: &Schema, start: usize, first_component: Option<u32>, indent: &str) {
        let mut reserved = schema.reserved().peekable();
        let mut add_reserved = |table: &mut Table<5>, before| {
            while let Some(bits) = reserved.next_if(|bits| bits.start < before) {
                let (bit, width) = ((start + bits.start).to_string(), bits.len().to_string());
                table.push([
                    bit,
                    width,
                    format!("{indent}reserved"),
                    String::new(),
                    String::new(),
                ]);
            }
        };
        for field in schema.fields() {
            add_reserved(&mut self.table, field.offset());
            let mask = first_component.map_or(0, |first| field.component_mask() << first);
            let (width, kind) = match (field.kind(), field.count()) {
                (FieldKind::Bytes, _) | (_, None) => {
                    (field.total_bits().to_string(), type_name(field).into())
                }
                (_, Some(count)) => (
                    format!("{count} x {}", field.bits()),
                    format!("[{}; {count}]", type_name(field)),
                ),
            };
            let name = format!("{indent}{}", field.name());
            self.table.push([
                (start + field.offset()).to_string(),
                width,
                name,
                kind,
                bit_range(mask),
            ]);
            match field.kind() {
                FieldKind::Layout(inner) => {
                    let first =
                        (mask != 0 && field.count().is_none()).then(|| mask.trailing_zeros());
                    self.add(
                        inner,
                        start + field.offset(),
                        first,
                        &format!("{indent}{INDENT}"),
                    );
                }
                FieldKind::Value(value)
                    if !value.names().is_empty() && !self.types.contains(&value) =>
                {
                    self.types.push(value);
                }
                _ => {}
            }
        }
        add_reserved(&mut self.table, usize::MAX);
    }
}

fn write_names(out: &mut impl Write, value: &ValueSchema) -> io::Result<()> {
    writeln!(out, "\n{}", value.name())?;
    let number = |raw: u128| {
        if value.is_flags() {
            format!("{raw:#x}")
        } else {
            raw.to_string()
        }
    };
    let width = value
        .names()
        .iter()
        .map(|named| number(named.raw()).len())
        .max()
        .unwrap_or(0);
    value.names().iter().try_for_each(|named| {
        writeln!(
            out,
            "{INDENT}{:>width$}  {}",
            number(named.raw()),
            named.label()
        )
    })
}

fn class_name(entry: &Entry) -> Option<String> {
    let class = class(entry)?;
    let (number, name) = (format!("{:#04x}", class.0), class.to_string());
    Some(match entry.class().and_then(|class| class.oui()) {
        Some(oui) => format!("{number} OUI {oui}"),
        None if name == number => number,
        None => format!("{number} {name}"),
    })
}

fn traps(entry: &Entry) -> Option<String> {
    let numbers: Vec<_> = entry
        .trap_numbers()
        .iter()
        .map(|number| number.0.to_string())
        .collect();
    (!numbers.is_empty()).then(|| format!("details of trap {}", numbers.join(", ")))
}

/// The numbers of a run of set bits.
fn bit_range(mask: u64) -> String {
    match (mask.trailing_zeros(), mask.checked_ilog2()) {
        (first, Some(last)) if first < last => format!("{first}-{last}"),
        (_, last) => cell(last),
    }
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
