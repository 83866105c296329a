//! A layout's part of the header.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::accessors::Accessors;
use super::names::{self, Names};
use super::syntax::{comment, function, heading};
use super::window::Form;
use super::{CHeader, CHeaderError, bit_map, host};
use crate::schema::{Components, Field, FieldKind, Schema};

/// The fields, overlays and joins of a layout.
pub(super) fn members(schema: &Schema) -> impl Iterator<Item = &'static Field> + use<> {
    [schema.fields(), schema.overlays(), schema.joins()]
        .into_iter()
        .flatten()
}

pub(super) struct Layout<'a> {
    header: &'a CHeader,
    pub(super) schema: &'static Schema,
    name: &'a str,
    /// Its name as C names have it.
    pub(super) words: String,
}

impl<'a> Layout<'a> {
    pub(super) fn new(header: &'a CHeader, schema: &'static Schema) -> Result<Self, CHeaderError> {
        let name = header.layout_name(schema);
        Ok(Self {
            header,
            schema,
            name,
            words: names::words(name, &format!("layout `{}`", schema.name()))?,
        })
    }

    /// The fields that have any bits. C has no empty members.
    pub(super) fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        (self.schema.fields().iter()).filter(|field| field.total_bits() != 0)
    }

    /// How an error speaks of a field.
    pub(super) fn item(&self, field: &Field) -> String {
        format!("field `{}.{}`", self.name, field.name())
    }

    pub(super) fn reserved_item(&self) -> String {
        format!("reserved bits of `{}`", self.name)
    }

    pub(super) fn words_of(&self, inner: &'static Schema) -> Result<String, CHeaderError> {
        Ok(Self::new(self.header, inner)?.words)
    }

    pub(super) fn tag_of(
        &self,
        inner: &'static Schema,
        form: Form,
        names: &Names,
    ) -> Result<String, CHeaderError> {
        Ok(format!(
            "{}{}{}",
            names.prefix,
            self.words_of(inner)?,
            form.suffix()
        ))
    }

    pub(super) fn generate(&self, names: &mut Names) -> Result<String, CHeaderError> {
        let (words, size) = (&self.words, self.schema.size());
        let item = format!("layout `{}`", self.name);
        let definitions = match size {
            0 => format!(
                "struct {}; /* C has no empty struct. */\n",
                names.tag(words, &item)?
            ),
            _ => {
                self.structs(names, &item)?
                    + &self.conversions(names, &item)?
                    + &self.accessors(names)?
            }
        };
        let mut code = heading(self.name);
        code += &names.define(&format!("{words}_size"), &item, &format!("{size}"))?;
        code += &self.header.constants_of(self.name, names)?;
        for field in self.schema.fields() {
            if let Some(count) = field.count() {
                let name = format!("{words}_count_{}", field.name());
                code += &names.define(&name, &self.item(field), &format!("{count}"))?;
            }
        }
        if self.header.with_component_masks.contains(&self.schema) {
            for (path, mask) in component_masks(self.schema) {
                let name = format!("{words}_comp_{}", path.replace('.', "_"));
                let item = format!("field `{}.{path}`", self.name);
                code += &names.define(&name, &item, &format!("UINT64_C({mask:#x})"))?;
            }
        }
        Ok(code + &names.guard(words, &definitions))
    }

    fn structs(&self, names: &mut Names, item: &str) -> Result<String, CHeaderError> {
        let (size, upper) = (self.schema.size(), names.macro_prefix.clone());
        let (wire, host) = (
            format!("{upper}WIRE_STRUCT_ "),
            format!("{upper}HOST_STRUCT_ "),
        );
        let forms = [
            (
                Form::Wire.suffix(),
                wire,
                format!("    uint8_t bytes[{size}];\n"),
                size,
            ),
            (
                Form::Host.suffix(),
                host,
                host::members(self, names)?,
                Form::Host.size(size),
            ),
            (
                "_bits",
                String::new(),
                bit_map::members(self, names)?,
                8 * size,
            ),
        ];
        let mut code = String::new();
        for (suffix, attributes, members, size) in forms {
            let tag = names.tag(&format!("{}{suffix}", self.words), item)?;
            code += &format!(
                "struct {attributes}{tag} {{\n{members}}};\n\
                 {upper}ASSERT_(sizeof(struct {tag}) == {size}, \"wrong size\");\n\n"
            );
        }
        Ok(code)
    }

    /// The ways from a buffer to each form, and from each form to the other.
    fn conversions(&self, names: &mut Names, item: &str) -> Result<String, CHeaderError> {
        let (words, size) = (&self.words, self.schema.size());
        let mut code = String::new();
        for (form, other, conversion, aligned) in [
            (Form::Wire, Form::Host, "to_host", ""),
            (
                Form::Host,
                Form::Wire,
                "to_wire",
                " && (uintptr_t)buffer % 4 == 0",
            ),
        ] {
            let tag = self.tag_of(self.schema, form, names)?;
            for (verb, constness) in [("view", "const "), ("edit", "")] {
                let name = names.function(&format!("{words}{}_{verb}", form.suffix()), item)?;
                let pointer = format!("{constness}struct {tag} *");
                let needed = form.size(size);
                let body = format!("return size >= {needed}{aligned} ? ({pointer})buffer : NULL;");
                let parameters = format!("{constness}void *buffer, size_t size");
                code += &function(&pointer, &name, &parameters, &[body]);
            }
            let name = names.function(&format!("{words}_{conversion}"), item)?;
            let result = format!("struct {}", self.tag_of(self.schema, other, names)?);
            let (prefix, to, from) = (&names.prefix, other.order(names), form.order(names));
            let mut body = Vec::from([format!("{result} copy;")]);
            if other.size(size) != size {
                body.push("__builtin_memset(&copy, 0, sizeof copy);".into());
            }
            body.push(format!(
                "{prefix}copy_(&copy, {to}, 0, p, {from}, 0, {size});"
            ));
            body.push("return copy;".into());
            code += &function(&result, &name, &format!("const struct {tag} *p"), &body);
        }
        Ok(code)
    }

    fn accessors(&self, names: &mut Names) -> Result<String, CHeaderError> {
        let mut code = String::new();
        for field in members(self.schema).filter(|field| field.total_bits() != 0) {
            code += &format!("\n{}\n", comment(&self.describe(field)));
            for form in [Form::Wire, Form::Host] {
                let layout = self;
                code += &Accessors {
                    names,
                    layout,
                    field,
                    form,
                }
                .generate()?;
            }
        }
        Ok(code)
    }

    fn describe(&self, field: &Field) -> String {
        let ty = match field.kind() {
            FieldKind::Value(ty) => self.header.value_type_name(ty),
            FieldKind::Bytes => "u8",
            FieldKind::Layout(inner) => self.header.layout_name(inner),
        };
        let count = (field.count()).map_or(String::new(), |count| format!("[{count}]"));
        let parts = Vec::from_iter(self.schema.parts(field).map(Field::name));
        let place = match (&parts[..], field.offset(), field.total_bits()) {
            ([], offset, 1) => format!("bit {offset}"),
            ([], offset, bits) => format!("bits {offset} to {}", offset + bits - 1),
            _ => format!("joined from {}", parts.join(" and ")),
        };
        format!("{}: {ty}{count}, {place}", field.name())
    }
}

/// The dotted path and the mask of each field and join that has component bits, and of each nested
/// field and element that has its own.
fn component_masks(schema: &Schema) -> Vec<(String, u64)> {
    let mut masks = Vec::new();
    for field in members(schema) {
        collect_masks(field.name().into(), field, field.components, &mut masks);
    }
    masks
}

fn collect_masks(path: String, field: &Field, bits: Components, masks: &mut Vec<(String, u64)>) {
    if bits.mask == 0 {
        return;
    }
    masks.push((path.clone(), bits.mask));
    match (field.count(), field.kind()) {
        _ if !bits.divided => {}
        (Some(count), _) => {
            for index in 0..count {
                collect_masks(format!("{path}.{index}"), field, bits.element(index), masks);
            }
        }
        (None, FieldKind::Layout(inner)) => {
            for field in members(inner) {
                let path = format!("{path}.{}", field.name());
                collect_masks(path, field, bits.then(field.components), masks);
            }
        }
        (None, _) => {}
    }
}
