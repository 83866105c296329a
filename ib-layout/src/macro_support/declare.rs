//! Building a layout's schema at compile time.
//!
//! Nothing here panics, whatever was declared. Mistakes are for `check` to report, once.

use crate::schema::{
    ByteOrder, Components, Field, FieldKind, Gap, Schema, Tag, ValueSchema, secrecy,
};

/// A field, overlay or join as it was declared, before it has an offset.
#[derive(Clone, Copy, Debug)]
pub struct Declared {
    field: Field,
    reserved_before: usize,
    reserved_after: usize,
    reserved_components: usize,
    /// How many component bits it takes, and whether they are divided among what it holds.
    components: (usize, bool),
}

const BLANK: Declared = Declared {
    field: Field {
        name: "",
        layout: "",
        kind: FieldKind::Bytes,
        offset: 0,
        bits: 8,
        count: None,
        gap: Gap::NONE,
        parts: &[],
        components: Components::NONE,
        signed: false,
        hex: false,
        text: false,
        secret: false,
        shares_secret: false,
        order: ByteOrder::Big,
        preset: &[],
        fixed: false,
        read_only: false,
        tag: None,
    },
    reserved_before: 0,
    reserved_after: 0,
    reserved_components: 1,
    components: (1, false),
};

pub const fn value(name: &'static str, schema: &'static ValueSchema) -> Declared {
    let mut declared = BLANK;
    declared.field.name = name;
    declared.field.kind = FieldKind::Value(schema);
    declared.field.bits = schema.bits;
    declared.field.signed = schema.is_signed();
    declared
}

pub const fn bytes(name: &'static str) -> Declared {
    let mut declared = BLANK;
    declared.field.name = name;
    declared
}

pub const fn nested(name: &'static str, schema: &'static Schema) -> Declared {
    let mut declared = BLANK;
    declared.field.name = name;
    declared.field.kind = FieldKind::Layout(schema);
    declared.field.bits = schema.size.saturating_mul(8);
    declared.field.order = schema.order;
    declared.components = (schema.component_count, true);
    declared
}

pub const fn tag(field: usize, raw: u128) -> Tag {
    Tag { field, raw }
}

/// Whether it is a byte array, an address or a newtype over bytes.
pub(super) const fn keeps_its_bytes(field: &Field) -> bool {
    match field.kind {
        FieldKind::Value(value) => value.keeps_its_bytes(),
        kind => matches!(kind, FieldKind::Bytes),
    }
}

macro_rules! options {
    ($($name:ident($this:ident $(, $argument:ident: $ty:ty)*) $body:block)*) => {
        impl Declared {
            $(pub const fn $name(mut $this $(, $argument: $ty)*) -> Self {
                $body
                $this
            })*
        }
    };
}

options! {
    bits(self, bits: usize) { self.field.bits = bits; }
    array(self, count: usize) { self.field.count = Some(count); self.components = (1, false); }
    gap(self, after: usize, bits: usize) { self.field.gap = Gap { after, bits }; }
    reserved_before(self, bits: usize) { self.reserved_before = bits; }
    reserved_after(self, bits: usize) { self.reserved_after = bits; }
    components(self, count: usize) { self.components = (count, false); }
    component_each(self) { self.components = (self.field.elements(), true); }
    reserved_components(self, count: usize) { self.reserved_components = count; }
    hex(self) { self.field.hex = true; }
    text(self) { self.field.text = true; }
    secret(self) { self.field.secret = true; }
    overlay_at(self, offset: usize) { self.field.offset = offset; }
    little_endian(self) {
        if !keeps_its_bytes(&self.field) && !matches!(self.field.kind, FieldKind::Layout(_)) {
            self.field.order = ByteOrder::Little;
        }
    }
    preset(self, raws: &'static [u128]) { self.field.preset = raws; }
    fixed(self) { self.field.fixed = true; }
    read_only(self) { self.field.read_only = true; }
    when(self, tag: &'static Tag) { self.field.tag = Some(tag); }
    parts(self, parts: &'static [usize]) { self.field.parts = parts; }
}

/// The members of a layout, each at its offset.
#[derive(Debug)]
pub struct Placed<const N: usize> {
    name: &'static str,
    members: [Field; N],
    field_count: usize,
    bits: usize,
    component_count: usize,
}

macro_rules! saturate {
    ($sum:ident) => {
        if $sum > usize::MAX as u128 {
            usize::MAX
        } else {
            $sum as usize
        }
    };
}

/// Lays the first `field_count` members end to end. The rest are overlays, then joins.
pub const fn place<const N: usize>(
    name: &'static str,
    field_count: usize,
    declared: [Declared; N],
) -> Placed<N> {
    let mut members = [BLANK.field; N];
    // The compiler interprets this loop, and a call costs it far more than an operator. No sum of
    // a layout's `usize`s overflows a `u128`.
    let (mut offset, mut component): (u128, u128) = (0, 0);
    let mut after_reserved = false;
    let mut index = 0;
    while index < N {
        let member = &declared[index];
        let field = &mut members[index];
        *field = member.field;
        field.layout = name;
        if index < field_count {
            if member.reserved_before != 0 {
                offset += member.reserved_before as u128;
                // It is one range with a `reserved_after` that it follows.
                component = component - after_reserved as u128 + member.reserved_components as u128;
            }
            field.offset = saturate!(offset);
            field.components = Components::range(
                saturate!(component),
                member.components.0,
                member.components.1,
            );
            after_reserved = member.reserved_after != 0;
            let bits = match field.count {
                Some(_) => field.total_bits(),
                None => field.bits,
            };
            offset += bits as u128 + member.reserved_after as u128;
            component += member.components.0 as u128 + after_reserved as u128;
        } else if !field.parts.is_empty() {
            members[index] = join(*field, &members);
        }
        index += 1;
    }
    if N > field_count {
        secrecy::spread(&mut members, field_count);
    }
    Placed {
        name,
        members,
        field_count,
        bits: saturate!(offset),
        component_count: saturate!(component),
    }
}

const fn join(mut join: Field, fields: &[Field]) -> Field {
    join.offset = fields[join.parts[0]].offset;
    join.bits = 0;
    let mut index = 0;
    while index < join.parts.len() {
        let part = &fields[join.parts[index]];
        join.bits = join.bits.saturating_add(part.bits);
        join.components.mask |= part.components.mask;
        index += 1;
    }
    join
}

pub const fn schema<const N: usize>(
    placed: &'static Placed<N>,
    overlay_count: usize,
    size: Option<usize>,
) -> Schema {
    Schema {
        name: placed.name,
        size: match size {
            Some(size) => size,
            // An impossible size would fail the wire type as well as the check.
            None if placed.bits > super::check::MOST_BITS => 0,
            None => placed.bits.div_ceil(8),
        },
        members: &placed.members,
        field_count: placed.field_count,
        overlay_count,
        declared_bits: placed.bits,
        component_count: placed.component_count,
        secret_payload: false,
        order: ByteOrder::Big,
    }
}

impl Schema {
    #[doc(hidden)]
    pub const fn __little_endian(mut self) -> Self {
        self.order = ByteOrder::Little;
        self
    }

    #[doc(hidden)]
    pub const fn __secret_payload(mut self) -> Self {
        self.secret_payload = true;
        self
    }
}
