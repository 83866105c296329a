//! Named values and other constants.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::names::Names;
use super::syntax::{Passed, comment, escape, function, heading, literal};
use crate::IbValue;
use crate::schema::ValueSchema;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Constant {
    name: String,
    ty: &'static ValueSchema,
    raw: u128,
    /// What the comment after it says.
    label: Option<&'static str>,
}

impl Constant {
    pub(super) fn new<T: IbValue>(name: &str, value: T) -> Self {
        Self {
            name: name.into(),
            ty: T::SCHEMA,
            raw: value.__encode(),
            label: None,
        }
    }

    /// The line that defines it. A name that starts with its owner's does not repeat that.
    pub(super) fn define(&self, owner: &str, names: &mut Names) -> String {
        let item = format!(
            "constant `{}::{}`",
            owner.escape_debug(),
            self.name.escape_debug()
        );
        let owner = names.words(owner, &item) + "_";
        let name = names.words(&self.name, &item);
        let name = format!("{owner}{}", name.strip_prefix(&owner).unwrap_or(&name));
        let mut value = literal(self.ty, self.raw);
        if let Some(label) = self.label {
            value += &format!(" {}", comment(label));
        }
        names.define(&name, &item, &value)
    }
}

/// A value type's part of the header, which is empty if none of its values has a name.
pub(super) fn generate(
    name: &str,
    ty: &'static ValueSchema,
    named_values: &[Constant],
    names: &mut Names,
) -> String {
    let declared = ty.names().iter().map(|named| Constant {
        name: named.name().into(),
        ty,
        raw: named.raw(),
        label: Some(named.label()).filter(|&label| label != named.name()),
    });
    let added = named_values.iter().filter(|value| value.ty == ty);
    let mut code = String::new();
    for constant in declared.chain(added.cloned()) {
        code += &constant.define(name, names);
    }
    if code.is_empty() {
        return code;
    }
    let kind = if ty.is_flags() { "flags" } else { "values" };
    heading(&format!("{name} {kind}")) + &code + &label_function(name, ty, names)
}

fn label_function(name: &str, ty: &ValueSchema, names: &mut Names) -> String {
    let passed = Passed::of(ty, ty.bits());
    if ty.names().is_empty() || matches!(passed, Passed::Bytes(_) | Passed::Float) {
        return String::new();
    }
    let mut seen = BTreeSet::new();
    let mut body = Vec::from(["switch (value) {".into()]);
    for named in ty.names().iter().filter(|named| seen.insert(named.raw())) {
        let (value, label) = (literal(ty, named.raw()), escape(named.label()));
        body.push(format!("case {value}: return \"{label}\";"));
    }
    body.extend(["default: return NULL;".into(), "}".into()]);
    let item = format!("value type `{name}`");
    let words = names.words(name, &item);
    let name = names.function(&format!("{words}_label"), &item);
    let parameter = format!("{} value", passed.c_type(64));
    names.guard(&words, &function("const char *", &name, &parameter, &body))
}
