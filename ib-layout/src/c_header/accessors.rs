//! The functions that read and write one field, overlay or join in one form.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::CHeaderError;
use super::layout::Layout;
use super::names::Names;
use super::syntax::{self, Passed, indexed, operand, refuse};
use super::window::{self, Form};
use crate::bits::ones;
use crate::schema::{Field, FieldKind, ValueKind};

pub(super) struct Accessors<'a> {
    pub(super) names: &'a mut Names,
    pub(super) layout: &'a Layout<'a>,
    pub(super) field: &'static Field,
    pub(super) form: Form,
}

impl Accessors<'_> {
    pub(super) fn generate(mut self) -> Result<String, CHeaderError> {
        let field = self.field;
        match field.kind() {
            FieldKind::Bytes => self.whole_bytes(None, field.total_bits() / 8),
            FieldKind::Layout(inner) => {
                let tag = self.layout.tag_of(inner, self.form, self.names)?;
                self.whole_bytes(Some(&tag), inner.size())
            }
            FieldKind::Value(ty) => match Passed::of(ty, field.bits()) {
                Passed::Bytes(size) if self.is_whole_bytes(size) => self.whole_bytes(None, size),
                Passed::Bytes(size) => self.shifted_bytes(size, ty.kind() == ValueKind::Signed),
                passed => self.number(passed),
            },
        }
    }

    fn number(&mut self, passed: Passed) -> Result<String, CHeaderError> {
        let bits = self.field.bits();
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        let value = match passed {
            Passed::Signed => "(uint64_t)value",
            _ => "value",
        };
        let mut below = bits;
        for part in self.parts() {
            for piece in window::pieces(self.form, self.layout.schema.size(), part) {
                below -= piece.bits;
                let read = piece.read(self.names);
                if below == 0 {
                    reads.push(read);
                    writes.push(piece.write(self.names, value));
                } else {
                    reads.push(format!("(uint64_t){} << {below}", operand(&read)));
                    writes.push(piece.write(self.names, &format!("{value} >> {below}")));
                }
            }
        }
        let mut read = match &reads[..] {
            [only] => only.clone(),
            _ => Vec::from_iter(reads.iter().map(|read| operand(read))).join(" | "),
        };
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
        Ok(self.function(&result, "get", "const ", None, &get)?
            + &self.setter(parameter, too_wide.filter(|_| bits < 64), writes)?)
    }

    /// Bytes that are copied as they are: into an array, or into the struct `tag`.
    fn whole_bytes(&mut self, tag: Option<&str>, size: usize) -> Result<String, CHeaderError> {
        let (prefix, order) = (&self.names.prefix, self.form.order(self.names));
        let (ty, parameter, value_order) = match tag {
            Some(tag) => (format!("struct {tag}"), "*value".into(), order.clone()),
            None => (
                "uint8_t".into(),
                format!("value[{size}]"),
                Form::Wire.order(self.names),
            ),
        };
        let byte = indexed(self.field.offset() / 8, self.count().map_or(0, |_| size));
        let (value, place) = (
            format!("value, {value_order}, 0"),
            format!("p, {order}, {byte}"),
        );
        let mut get = vec![format!("{prefix}copy_({value}, {place}, {size});")];
        if tag.is_some() && self.form.size(size) != size {
            get.insert(0, "__builtin_memset(value, 0, sizeof *value);".into());
        }
        let set = vec![format!("{prefix}copy_({place}, {value}, {size});")];
        let mut code = self.copying_getter(&format!("{ty} {parameter}"), get)?
            + &self.setter(&format!("const {ty} {parameter}"), None, set)?;
        if self.form == Form::Wire {
            for (verb, constness) in [("view", "const "), ("edit", "")] {
                let pointer = format!("{constness}{ty} *");
                let mut body = refuse(self.bad_index(), "NULL");
                let cast = tag.map_or(String::new(), |_| format!("({pointer})"));
                body.push(format!("return {cast}&p->bytes[{byte}];"));
                code += &self.function(&pointer, verb, constness, None, &body)?;
            }
        }
        Ok(code)
    }

    /// A value that is passed as `size` bytes, and does not lie in the layout as those bytes.
    fn shifted_bytes(&mut self, size: usize, is_signed: bool) -> Result<String, CHeaderError> {
        let prefix = &self.names.prefix;
        let (order, wire) = (self.form.order(self.names), Form::Wire.order(self.names));
        let spare = 8 * size - self.field.bits();
        let mut get = vec![format!("__builtin_memset(value, 0, {size});")];
        let mut set = Vec::new();
        let mut at = spare;
        for part in self.parts() {
            let (value, bits) = (format!("value, {wire}, {at}"), part.bits());
            let place = format!("p, {order}, {}", window::bit_offset(part, 0));
            get.push(format!("{prefix}copy_bits_({value}, {place}, {bits});"));
            set.push(format!("{prefix}copy_bits_({place}, {value}, {bits});"));
            at += bits;
        }
        get.extend(is_signed.then(|| format!("{prefix}extend_(value, {spare});")));
        let too_wide = (spare != 0).then(|| format!("!{prefix}fits_(value, {spare}, {is_signed})"));
        Ok(self.copying_getter(&format!("uint8_t value[{size}]"), get)?
            + &self.setter(&format!("const uint8_t value[{size}]"), too_wide, set)?)
    }

    fn copying_getter(&mut self, out: &str, copy: Vec<String>) -> Result<String, CHeaderError> {
        match self.bad_index() {
            None => self.function("void", "get", "const ", Some(out), &copy),
            bad_index => {
                let body = fallible(bad_index, copy);
                self.function("bool", "get", "const ", Some(out), &body)
            }
        }
    }

    fn setter(
        &mut self,
        parameter: &str,
        too_wide: Option<String>,
        writes: Vec<String>,
    ) -> Result<String, CHeaderError> {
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
    ) -> Result<String, CHeaderError> {
        let (layout, field) = (self.layout, self.field);
        let owner = format!("{}{}", layout.words, self.form.suffix());
        let name = format!("{owner}_{verb}_{}", field.name());
        let name = self.names.function(&name, &layout.item(field))?;
        let first = format!("{constness}struct {}{owner} *p", self.names.prefix);
        let parameters = [Some(&*first), self.count().map(|_| "size_t index"), last];
        let parameters = Vec::from_iter(parameters.into_iter().flatten()).join(", ");
        Ok(syntax::function(result, &name, &parameters, body))
    }

    /// The number of elements, if the accessors take an index. A byte array is taken whole.
    fn count(&self) -> Option<usize> {
        (self.field.count()).filter(|_| !matches!(self.field.kind(), FieldKind::Bytes))
    }

    fn bad_index(&self) -> Option<String> {
        self.count().map(|count| format!("index >= {count}"))
    }

    /// The parts of a join, or else the field itself.
    fn parts(&self) -> Vec<&'static Field> {
        let parts = Vec::from_iter(self.layout.schema.parts(self.field));
        if parts.is_empty() {
            vec![self.field]
        } else {
            parts
        }
    }

    fn is_whole_bytes(&self, size: usize) -> bool {
        let field = self.field;
        let is_one_run = self.parts().len() == 1 && window::gap(field).is_none();
        is_one_run && field.offset() % 8 == 0 && field.bits() == 8 * size
    }
}

fn fallible(refusals: impl IntoIterator<Item = String>, work: Vec<String>) -> Vec<String> {
    [refuse(refusals, "false"), work, vec!["return true;".into()]].concat()
}
