//! The ways in which C can reach a field, as `docs/c-header.md` promises them, and the C for each.

use heck::ToSnakeCase;
use ib_layout::schema::{ByteOrder, Field, FieldKind, Schema, ValueKind};

/// The fields under test whose members take a trailing underscore.
const KEYWORDS: [&str; 10] = [
    "register", "and", "class", "enum", "errno", "linux", "long", "struct", "true", "uint8_t",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    Accessors,
    Pointers,
    HostAccessors,
    HostMember,
    BitMap,
}

impl Way {
    pub(super) fn is_host(self) -> bool {
        matches!(self, Self::HostAccessors | Self::HostMember)
    }

    /// Whether it refuses a bad index or value.
    pub(super) fn checks(self) -> bool {
        !matches!(self, Self::HostMember | Self::BitMap)
    }
}

/// A field, overlay or join.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    pub(super) schema: &'static Schema,
    pub(super) field: &'static Field,
}

pub(super) fn c_name(schema: &Schema) -> String {
    format!("ibl_{}", schema.name().to_snake_case())
}

impl Subject {
    /// The number of elements, if C takes an index.
    pub(super) fn count(self) -> Option<usize> {
        (self.field.count()).filter(|_| !matches!(self.field.kind(), FieldKind::Bytes))
    }

    /// The width of what C reads at once.
    pub(super) fn bits(self) -> usize {
        match self.count() {
            Some(_) => self.field.bits(),
            None => self.field.total_bits(),
        }
    }

    pub(super) fn kind(self) -> Option<ValueKind> {
        match self.field.kind() {
            FieldKind::Value(ty) => Some(ty.kind()),
            _ => None,
        }
    }

    /// Whether it is a little-endian number. A nested layout is moved as plain bytes.
    pub(super) fn is_little_endian(self) -> bool {
        self.kind().is_some() && self.field.byte_order() == ByteOrder::Little
    }

    pub(super) fn tag(self) -> Option<(Self, u128)> {
        let (field, raw) = self.schema.tag(self.field)?;
        Some((Self { field, ..self }, raw))
    }

    pub(super) fn writes(self, way: Way) -> bool {
        !way.checks() || !self.field.is_read_only()
    }

    pub(super) fn is_number(self) -> bool {
        let is_bytes = matches!(self.kind(), None | Some(ValueKind::Bytes | ValueKind::Ipv6));
        !is_bytes && self.bits() <= 64
    }

    /// The number of bytes that hold its value, a host overlay's padding aside.
    pub(super) fn value_size(self) -> usize {
        match self.field.kind() {
            _ if self.is_number() => 8,
            FieldKind::Value(ty) => ty.bits().div_ceil(8),
            _ => self.bits() / 8,
        }
    }

    pub(super) fn ways(self) -> impl Iterator<Item = Way> {
        let (field, bits) = (self.field, self.bits());
        let is_field = self
            .schema
            .fields()
            .iter()
            .any(|it| it.name() == field.name());
        let is_one_run = self.schema.parts(field).count() == 0 && self.gap().is_none();
        let is_aligned = |to| is_one_run && field.offset() % to == 0 && bits % to == 0;
        let is_member = match field.kind() {
            _ if field.byte_order() != self.schema.byte_order() && bits > 8 => false,
            FieldKind::Layout(_) => is_aligned(32),
            _ if self.count().is_some() => self.is_number() && bits == 32 && is_aligned(32),
            _ => self.is_number() && field.offset() % 32 + bits <= 32,
        };
        let is_bytes = !self.is_number()
            && !self.is_little_endian()
            && is_aligned(8)
            && bits == 8 * self.value_size();
        [
            (Way::Accessors, true),
            (Way::Pointers, is_bytes),
            (Way::HostAccessors, true),
            (Way::HostMember, is_field && is_member),
            (Way::BitMap, is_field),
        ]
        .into_iter()
        .filter_map(|(way, exists)| exists.then_some(way))
    }

    /// The statements that read the field and then write it.
    pub(super) fn code(self, way: Way) -> String {
        let name = self.field.name();
        let owner = c_name(self.schema) + if way.is_host() { "_host" } else { "" };
        let (index, subscript) = self
            .count()
            .map_or(("", ""), |_| (", t->index", "[t->index]"));
        let call = |verb: &str, last: &str| match verb {
            "set" | "edit" if !self.writes(way) => "0".into(),
            _ => format!("{owner}_{verb}_{name}(t->p{index}{last})"),
        };
        let float = match (self.kind(), self.bits()) {
            (Some(ValueKind::Float), 32) => Some(("float", "uint32_t")),
            (Some(ValueKind::Float), _) => Some(("double", "uint64_t")),
            _ => None,
        };
        let number =
            |read: &str| float.map_or(read.into(), |(ty, raw)| format!("PUN({ty}, {raw}, {read})"));
        let new = float.map_or("t->new_number".into(), |(ty, raw)| {
            format!("PUN({raw}, {ty}, t->new_number)")
        });
        let is_little = self.is_little_endian();
        let underscore = if KEYWORDS.contains(&name) { "_" } else { "" };
        let member = format!("{name}{underscore}{subscript}");
        match way {
            Way::Accessors | Way::HostAccessors if self.is_number() => format!(
                "t->old_number = {}; t->was_written = {}; number_read(t);",
                number(&call("get", "")),
                call("set", &format!(", {new}"))
            ),
            Way::Accessors | Way::HostAccessors => format!(
                "{}{}; t->was_written = {};",
                if self.count().is_some() || self.tag().is_some() {
                    "t->was_read = "
                } else {
                    ""
                },
                call("get", ", t->old"),
                call("set", ", t->new")
            ),
            Way::Pointers => {
                format!(
                    "through_pointers(t, {}, {});",
                    call("view", ""),
                    call("edit", "")
                )
            }
            Way::HostMember => {
                let place = format!("((struct {owner} *)t->p)->{member}");
                if self.is_number() {
                    format!(
                        "t->old_number = {}; {place} = {new}; number_read(t);",
                        number(&place)
                    )
                } else {
                    format!("through_pointers(t, &{place}, &{place});")
                }
            }
            Way::BitMap => match self.gap() {
                None => format!("BIT_MAP({owner}, {member}, {is_little});"),
                Some(after) => format!(
                    "if (t->index < {after}) BIT_MAP({owner}, {member}, {is_little}); \
                     else BIT_MAP({owner}, {name}_after_gap[t->index - {after}], {is_little});"
                ),
            },
        }
    }

    /// The index of the first element after a gap.
    fn gap(self) -> Option<usize> {
        let field = self.field;
        (0..field.count()?)
            .find(|&i| field.element_offset(i) != Some(field.offset() + i * field.bits()))
    }
}
