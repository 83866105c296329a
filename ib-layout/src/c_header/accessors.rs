//! The functions that read and write one field, overlay or join in one form.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::byte_order::form::Form;
use super::byte_order::window;
use super::layout::Layout;
use super::names::Names;
use super::syntax::{self, Passed, indexed, operand, refuse};
use crate::bits::ones;
use crate::schema::cursor::Spot;
use crate::schema::{FieldKind, ValueKind};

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
                let ty = self
                    .layout
                    .nested(inner, self.names)
                    .c_type(self.form, self.names);
                self.whole_bytes(Some(&ty), inner.size())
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
        let value = match passed {
            Passed::Signed => "(uint64_t)value",
            _ => "value",
        };
        let size = self.layout.schema.size();
        let (mut read, writes) =
            window::read_and_write(self.form, size, self.spot, value, self.names);
        let mut result = passed.integer(bits);
        // Setters take the widest type, or C would cut a value short before they could see it.
        let (parameter, too_wide) = match passed {
            Passed::Bool => {
                result = "bool".into();
                ("bool value", None)
            }
            Passed::Signed => {
                read = format!("{}signed_({read}, {bits})", self.names.prefix);
                let most = ones(bits) as i128 >> 1;
                let (least, most) = (syntax::signed(-most - 1, bits), syntax::signed(most, bits));
                (
                    "int64_t value",
                    Some(format!("value < {least} || value > {most}")),
                )
            }
            _ => ("uint64_t value", Some(format!("value > {:#x}", ones(bits)))),
        };
        let mut get = refuse(self.bad_index(), "0");
        get.push(format!("return ({result}){};", operand(&read)));
        self.function(&result, "get", "const ", None, &get)
            + &self.setter(parameter, too_wide.filter(|_| bits < 64), writes)
    }

    /// Bytes that are copied as they are: into an array, or into a struct of the type `nested`.
    fn whole_bytes(&mut self, nested: Option<&str>, size: usize) -> String {
        let prefix = &self.names.prefix;
        let (ty, parameter, value_form) = match nested {
            Some(ty) => (ty, "*value".into(), self.form),
            None => ("uint8_t", format!("value[{size}]"), Form::Wire),
        };
        let byte = indexed(
            self.spot.field.offset() / 8,
            self.count().map_or(0, |_| size),
        );
        let value = value_form.address("value", 0, self.names);
        let place = self.form.address("p", &byte, self.names);
        let mut get = vec![format!("{prefix}copy_({value}, {place}, {size});")];
        if value_form.size(size) != size {
            get.insert(0, "__builtin_memset(value, 0, sizeof *value);".into());
        }
        let set = vec![format!("{prefix}copy_({place}, {value}, {size});")];
        let mut code = self.copying_getter(&format!("{ty} {parameter}"), get)
            + &self.setter(&format!("const {ty} {parameter}"), None, set);
        if self.form == Form::Wire {
            for (verb, constness) in [("view", "const "), ("edit", "")] {
                let pointer = format!("{constness}{ty} *");
                let mut body = refuse(self.bad_index(), "NULL");
                let cast = nested.map_or(String::new(), |_| format!("({pointer})"));
                body.push(format!("return {cast}&p->bytes[{byte}];"));
                code += &self.function(&pointer, verb, constness, None, &body);
            }
        }
        code
    }

    /// A value that is passed as `size` bytes, but is narrower, split or not on a byte boundary.
    fn shifted_bytes(&mut self, size: usize, is_signed: bool) -> String {
        let prefix = &self.names.prefix;
        let spare = 8 * size - self.spot.field.bits();
        let mut get = vec![format!("__builtin_memset(value, 0, {size});")];
        let mut set = Vec::new();
        let mut at = spare;
        for part in self.spot.runs().map(|run| run.field) {
            let (value, bits) = (Form::Wire.address("value", at, self.names), part.bits());
            let place = self
                .form
                .address("p", window::bit_offset(part, 0), self.names);
            get.push(format!("{prefix}copy_bits_({value}, {place}, {bits});"));
            set.push(format!("{prefix}copy_bits_({place}, {value}, {bits});"));
            at += bits;
        }
        get.extend(is_signed.then(|| format!("{prefix}extend_(value, {spare});")));
        let too_wide = (spare != 0).then(|| format!("!{prefix}fits_(value, {spare}, {is_signed})"));
        self.copying_getter(&format!("uint8_t value[{size}]"), get)
            + &self.setter(&format!("const uint8_t value[{size}]"), too_wide, set)
    }

    fn copying_getter(&mut self, out: &str, copy: Vec<String>) -> String {
        match self.bad_index() {
            None => self.function("void", "get", "const ", Some(out), &copy),
            bad_index => {
                let body = fallible(bad_index, copy);
                self.function("bool", "get", "const ", Some(out), &body)
            }
        }
    }

    fn setter(&mut self, parameter: &str, too_wide: Option<String>, writes: Vec<String>) -> String {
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

    fn is_whole_bytes(&self, size: usize) -> bool {
        let field = self.spot.field;
        let is_one_run = self.spot.runs().count() == 1 && field.gap.bits == 0;
        is_one_run && field.offset() % 8 == 0 && field.bits() == 8 * size
    }
}

fn fallible(refusals: impl IntoIterator<Item = String>, work: Vec<String>) -> Vec<String> {
    [refuse(refusals, "false"), work, vec!["return true;".into()]].concat()
}
