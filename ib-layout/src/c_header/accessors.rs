//! The functions that read and write one field, overlay or join in one form.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::byte_order::form::{Form, Storage};
use super::byte_order::window::{self, Known};
use super::layout::Layout;
use super::names::Names;
use super::syntax::{self, Passed, indexed, operand, refuse};
use crate::bits::ones;
use crate::schema::cursor::Spot;
use crate::schema::{ByteOrder, FieldKind, ValueKind};

pub(super) struct Accessors<'a> {
    pub(super) names: &'a mut Names,
    pub(super) layout: &'a Layout<'a>,
    pub(super) spot: Spot,
    pub(super) form: Form,
}

impl Accessors<'_> {
    pub(super) fn generate(mut self) -> String {
        let field = self.spot.field;
        match field.kind() {
            FieldKind::Bytes => self.whole_bytes(None, field.total_bits() / 8),
            FieldKind::Layout(inner) => {
                let nested = self.layout.nested(inner, self.names);
                self.whole_bytes(Some(&nested), inner.size())
            }
            FieldKind::Value(ty) => match Passed::of(ty, field.bits()) {
                Passed::Bytes(size) if self.is_whole_bytes(size) => self.whole_bytes(None, size),
                Passed::Bytes(size) => self.shifted_bytes(size, ty.kind() == ValueKind::Signed),
                passed => self.number(passed),
            },
        }
    }

    fn number(&mut self, passed: Passed) -> String {
        let bits = self.spot.field.bits();
        let (prefix, mut result) = (&self.names.prefix, passed.c_type(bits));
        let value = match passed {
            Passed::Signed => "(uint64_t)value".into(),
            Passed::Float => format!("{prefix}from_{result}_(value)"),
            _ => "value".into(),
        };
        let size = self.layout.schema.size();
        let (mut read, writes) =
            window::read_and_write(self.storage(), size, self.spot, &value, self.names);
        // Setters take the widest type, or C would cut a value short before they could see it.
        let (ty, too_wide) = match passed {
            Passed::Float => {
                read = format!("{prefix}to_{result}_({read})");
                (&*result, None)
            }
            Passed::Bool => {
                result = "bool".into();
                ("bool", None)
            }
            Passed::Signed => {
                read = format!("{prefix}signed_({read}, {bits})");
                let most = ones(bits) as i128 >> 1;
                let (least, most) = (syntax::signed(-most - 1, bits), syntax::signed(most, bits));
                (
                    "int64_t",
                    Some(format!("value < {least} || value > {most}")),
                )
            }
            _ => ("uint64_t", Some(format!("value > {:#x}", ones(bits)))),
        };
        let mut get = refuse(self.bad_index(), "0");
        get.push(format!("return ({result}){};", operand(&read)));
        self.function(&result, "get", "const ", None, &get)
            + &self.setter(
                &format!("{ty} value"),
                too_wide.filter(|_| bits < 64),
                writes,
            )
    }

    /// Bytes that are copied as they are: into an array, or into the struct of `nested`.
    fn whole_bytes(&mut self, nested: Option<&Layout<'_>>, size: usize) -> String {
        let prefix = &self.names.prefix;
        let (ty, parameter, value_storage) = match nested {
            Some(nested) => (
                nested.c_type(self.form, self.names),
                "*value".into(),
                nested.storage(self.form),
            ),
            None => ("uint8_t".into(), format!("value[{size}]"), Storage::BYTES),
        };
        let byte = indexed(
            self.spot.field.offset() / 8,
            self.count().map_or(0, |_| size),
        );
        let value = value_storage.address("value", 0, self.names);
        let place = self.storage().address("p", &byte, self.names);
        let mut get = vec![format!("{prefix}copy_({value}, {place}, {size});")];
        if value_storage.form.size(size) != size {
            get.insert(0, "__builtin_memset(value, 0, sizeof *value);".into());
        }
        let mut set = vec![format!("{prefix}copy_({place}, {value}, {size});")];
        set.extend(self.tag().into_iter().flat_map(|tag| tag.writes));
        let mut code = self.copying_getter(&format!("{ty} {parameter}"), get)
            + &self.setter(&format!("const {ty} {parameter}"), None, set);
        if self.form == Form::Wire {
            for (verb, constness) in [("view", "const "), ("edit", "")] {
                if verb == "edit" && self.spot.field.is_read_only() {
                    continue;
                }
                let pointer = format!("{constness}{ty} *");
                let mut body = refuse(self.absences(), "NULL");
                let cast = nested.map_or(String::new(), |_| format!("({pointer})"));
                body.push(format!("return {cast}&p->bytes[{byte}];"));
                code += &self.function(&pointer, verb, constness, None, &body);
            }
        }
        code
    }

    /// A value that is passed as `size` bytes, but is narrower, split, little-endian or not on a
    /// byte boundary.
    fn shifted_bytes(&mut self, size: usize, is_signed: bool) -> String {
        let prefix = &self.names.prefix;
        let spare = 8 * size - self.spot.field.bits();
        let mut get = vec![format!("__builtin_memset(value, 0, {size});")];
        let mut set = Vec::new();
        let mut at = spare;
        for part in self.spot.runs().map(|run| run.field) {
            let (value, bits) = (Storage::BYTES.address("value", at, self.names), part.bits());
            let place = self
                .storage()
                .address("p", window::bit_offset(part, 0), self.names);
            let (from, to) = match part.byte_order() {
                ByteOrder::Big => ("", ""),
                ByteOrder::Little => ("from_le_", "to_le_"),
            };
            get.push(format!(
                "{prefix}copy_bits_{from}({value}, {place}, {bits});"
            ));
            set.push(format!("{prefix}copy_bits_{to}({place}, {value}, {bits});"));
            at += bits;
        }
        get.extend(is_signed.then(|| format!("{prefix}extend_(value, {spare});")));
        let too_wide = (spare != 0).then(|| format!("!{prefix}fits_(value, {spare}, {is_signed})"));
        self.copying_getter(&format!("uint8_t value[{size}]"), get)
            + &self.setter(&format!("const uint8_t value[{size}]"), too_wide, set)
    }

    fn copying_getter(&mut self, out: &str, copy: Vec<String>) -> String {
        let absences = self.absences();
        if absences.is_empty() {
            self.function("void", "get", "const ", Some(out), &copy)
        } else {
            self.function(
                "bool",
                "get",
                "const ",
                Some(out),
                &fallible(absences, copy),
            )
        }
    }

    fn setter(&mut self, parameter: &str, too_wide: Option<String>, writes: Vec<String>) -> String {
        if self.spot.field.is_read_only() {
            return String::new();
        }
        let body = fallible(self.bad_index().into_iter().chain(too_wide), writes);
        self.function("bool", "set", "", Some(parameter), &body)
    }

    /// The verb comes before the field's name, so no two fields of a layout share a function's.
    fn function(
        &mut self,
        result: &str,
        verb: &str,
        constness: &str,
        last: Option<&str>,
        body: &[String],
    ) -> String {
        let (layout, field) = (self.layout, self.spot.field);
        let owner = format!("{}{}", layout.words, self.form.suffix());
        let name = format!("{owner}_{verb}_{}", field.name());
        let name = self.names.function(&name, &layout.item(field));
        let first = format!("{constness}{} *p", layout.c_type(self.form, self.names));
        let parameters = [Some(&*first), self.count().map(|_| "size_t index"), last];
        let parameters = Vec::from_iter(parameters.into_iter().flatten()).join(", ");
        syntax::function(result, &name, &parameters, body)
    }

    /// The number of elements, if the accessors take an index. A byte array is taken whole.
    fn count(&self) -> Option<usize> {
        self.spot.count().filter(|_| !self.spot.is_byte_array())
    }

    fn bad_index(&self) -> Option<String> {
        self.count().map(|count| format!("index >= {count}"))
    }

    /// The conditions under which there is nothing to read: a bad index, or another overlay's tag.
    fn absences(&self) -> Vec<String> {
        let other_tag = self.tag().into_iter().flat_map(|tag| tag.differences);
        self.bad_index().into_iter().chain(other_tag).collect()
    }

    fn tag(&self) -> Option<Known> {
        self.layout.tag(self.spot.field, self.form, self.names)
    }

    fn storage(&self) -> Storage {
        self.layout.storage(self.form)
    }

    fn is_whole_bytes(&self, size: usize) -> bool {
        let field = self.spot.field;
        let is_one_run = self.spot.runs().count() == 1 && field.gap.bits == 0;
        let is_in_order = (self.spot.runs()).all(|run| run.field.byte_order() == ByteOrder::Big);
        is_one_run && is_in_order && field.offset() % 8 == 0 && field.bits() == 8 * size
    }
}

fn fallible(refusals: impl IntoIterator<Item = String>, work: Vec<String>) -> Vec<String> {
    [refuse(refusals, "false"), work, vec!["return true;".into()]].concat()
}
