//! A layout's part of the header.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::accessors::Accessors;
use super::byte_order::form::Form;
use super::layout::Layout;
use super::names::Names;
use super::syntax::{comment, dimension, doc_comment, function, heading};
use super::values::Constant;
use super::{bit_map, defaults, host};
use crate::schema::cursor::{Scope, Spot};
use crate::schema::{ByteOrder, FieldKind};

impl Layout<'_> {
    /// Its macros, structs and functions. `constants` are the header's, each with its owner's name.
    pub(super) fn section(
        &self,
        constants: &[(String, Constant)],
        has_masks: bool,
        names: &mut Names,
    ) -> String {
        let (words, size) = (&self.words, self.schema.size());
        let item = format!("layout `{}`", self.name);
        let definitions = match size {
            0 => format!(
                "struct {}; /* C has no empty struct. */\n",
                names.tag(words, &item)
            ),
            _ => {
                self.structs(names, &item)
                    + &self.conversions(names, &item)
                    + &defaults::functions(self, &item, names)
                    + &self.accessors(names)
            }
        };
        let mut code = match self.schema.byte_order() {
            ByteOrder::Big => heading(self.name),
            ByteOrder::Little => heading(&format!("{}, little-endian", self.name)),
        };
        code += &names.define(&format!("{words}_size"), &item, &format!("{size}"));
        for (owner, constant) in constants.iter().filter(|(owner, _)| owner == self.name) {
            code += &constant.define(owner, names);
        }
        for field in self.schema.fields() {
            if let Some(count) = field.count() {
                let name = format!("{words}_count_{}", field.name());
                code += &names.define(&name, &self.item(field), &format!("{count}"));
            }
        }
        if has_masks {
            for spot in self.scope().members() {
                code += &self.component_masks(spot.field.name(), spot, names);
            }
        }
        code + &names.guard(words, &definitions)
    }

    /// The macros for the mask of `spot`, and of each element or nested field that has its own.
    fn component_masks(&self, path: &str, spot: Spot, names: &mut Names) -> String {
        let mask = spot.component_mask();
        if mask == 0 {
            return String::new();
        }
        let name = format!("{}_comp_{}", self.words, path.replace('.', "_"));
        let item = format!("field `{}.{path}`", self.name);
        let mut code = names.define(&name, &item, &format!("UINT64_C({mask:#x})"));
        if spot.divides_components() {
            for (index, element) in spot.elements().enumerate() {
                code += &self.component_masks(&format!("{path}.{index}"), element, names);
            }
            for inner in spot.inner().into_iter().flat_map(Scope::members) {
                let path = format!("{path}.{}", inner.field.name());
                code += &self.component_masks(&path, inner, names);
            }
        }
        code
    }

    fn structs(&self, names: &mut Names, item: &str) -> String {
        let (size, upper) = (self.schema.size(), names.macro_prefix.clone());
        let bytes = format!("    uint8_t bytes[{size}];\n");
        let (host, bits) = (host::members(self, names), bit_map::members(self, names));
        let (host_size, host_suffix) = (Form::Host.size(size), Form::Host.suffix());
        let forms = [
            (Form::Wire.suffix(), "IBL_WIRE_STRUCT_ ", bytes, size),
            (host_suffix, "IBL_HOST_STRUCT_ ", host, host_size),
            ("_bits", "", bits, 8 * size),
        ];
        let mut code = String::new();
        for (suffix, attributes, members, size) in forms {
            let attributes = attributes.replace("IBL_", &upper);
            let tag = names.tag(&format!("{}{suffix}", self.words), item);
            code += &format!(
                "struct {attributes}{tag} {{\n{members}}};\n\
                 {upper}ASSERT_(sizeof(struct {tag}) == {size}, \"wrong size\");\n\n"
            );
        }
        code
    }

    /// The ways from a buffer to each form, and from each form to the other.
    fn conversions(&self, names: &mut Names, item: &str) -> String {
        let (words, size) = (&self.words, self.schema.size());
        let mut code = String::new();
        let aligned = " && (uintptr_t)buffer % 4 == 0";
        for (form, other, conversion, aligned) in [
            (Form::Wire, Form::Host, "to_host", ""),
            (Form::Host, Form::Wire, "to_wire", aligned),
        ] {
            let (ty, result) = (self.c_type(form, names), self.c_type(other, names));
            for (verb, constness) in [("view", "const "), ("edit", "")] {
                let name = names.function(&format!("{words}{}_{verb}", form.suffix()), item);
                let pointer = format!("{constness}{ty} *");
                let needed = form.size(size);
                let body = format!("return size >= {needed}{aligned} ? ({pointer})buffer : NULL;");
                let parameters = format!("{constness}void *buffer, size_t size");
                code += &function(&pointer, &name, &parameters, &[body]);
            }
            let name = names.function(&format!("{words}_{conversion}"), item);
            let to = self.storage(other).address("&copy", 0, names);
            let from = self.storage(form).address("p", 0, names);
            let mut body = Vec::from([format!("{result} copy;")]);
            if other.size(size) != size {
                body.push("__builtin_memset(&copy, 0, sizeof copy);".into());
            }
            body.push(format!("{}copy_({to}, {from}, {size});", names.prefix));
            body.push("return copy;".into());
            code += &function(&result, &name, &format!("const {ty} *p"), &body);
        }
        code
    }

    fn accessors(&self, names: &mut Names) -> String {
        let mut code = String::new();
        for spot in self.scope().members().filter(|spot| spot.bits() != 0) {
            code += &format!("\n{}\n", comment(&self.describe(spot)));
            let lines = self.renames.members.comment_lines(self.schema, spot.field);
            code.extend(lines.map(doc_comment));
            for form in [Form::Wire, Form::Host] {
                let layout = self;
                code += &Accessors {
                    names,
                    layout,
                    spot,
                    form,
                }
                .generate();
            }
        }
        code
    }

    fn describe(&self, spot: Spot) -> String {
        let field = spot.field;
        let ty = match field.kind() {
            FieldKind::Value(ty) => self.renames.value_type(ty),
            FieldKind::Bytes => "u8",
            FieldKind::Layout(inner) => self.renames.layout(inner),
        };
        let count = dimension(field.count());
        let parts = Vec::from_iter(spot.parts().map(|part| part.field.name()));
        let place = match (&parts[..], spot.offset(), spot.bits()) {
            ([], offset, 1) => format!("bit {offset}"),
            ([], offset, bits) => format!("bits {offset} to {}", offset + bits - 1),
            _ => format!("joined from {}", parts.join(" and ")),
        };
        let mut text = format!("{}: {ty}{count}, {place}", field.name());
        let is_run = parts.is_empty() && matches!(field.kind(), FieldKind::Value(_));
        if is_run && field.byte_order() != self.schema.byte_order() {
            text += match field.byte_order() {
                ByteOrder::Big => ", big-endian",
                ByteOrder::Little => ", little-endian",
            };
        }
        if let Some((tag, raw)) = self.schema.tag(field) {
            let value = tag.display(raw).map(|value| format!(" is {value}"));
            text += &format!(", when {}{}", tag.name(), value.unwrap_or_default());
        }
        if field.is_fixed() {
            text += ", fixed";
        } else if field.is_read_only() {
            text += ", read-only";
        }
        text
    }
}
