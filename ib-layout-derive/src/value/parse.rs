//! From a newtype or an enum and its `#[ib(...)]` to the model.

use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Data, DeriveInput, Fields, Token, Type};

use super::model::{Form, Named, Trait, Value};
use super::variants;
use crate::errors::Errors;
use crate::options::{Grammar, Opt};
use crate::syntax::{self, Number, Primitive};

const VALUE: Grammar = Grammar {
    place: "a value",
    options: &[
        ("bits", "bits = 4"),
        ("values", "values(DOWN = 1, ACTIVE = 4 => \"Active\")"),
        ("flags", "flags(READ = 1 << 0, WRITE = 1 << 1 => \"Write\")"),
        ("hex", "hex"),
        ("secret", "secret"),
        ("display", "display"),
        ("impl", "impl(Debug, Display, FromStr)"),
        ("crate", "crate = ::ib_layout"),
    ],
    repeatable: &[],
};

const TRAITS: Grammar = Grammar {
    place: "`impl`",
    options: &[
        ("Debug", "Debug"),
        ("Display", "Display"),
        ("FromStr", "FromStr"),
        ("Serialize", "Serialize"),
        ("Deserialize", "Deserialize"),
    ],
    repeatable: &[],
};

pub(super) fn value<'a>(input: &'a DeriveInput, errors: &mut Errors) -> Value<'a> {
    let (form, names) = match &input.data {
        Data::Struct(data) => (newtype(&input.ident, &data.fields, errors), Vec::new()),
        Data::Enum(data) => variants::read(input, data, errors),
        Data::Union(data) => {
            errors.on(
                data.union_token,
                "a union cannot be a value: use a newtype or an enum",
            );
            (Form::Refused, Vec::new())
        }
    };
    let mut value = Value {
        name: &input.ident,
        visibility: &input.vis,
        crate_path: syntax::crate_path(None),
        form,
        bits: None,
        names,
        flags: false,
        hex: false,
        secret: false,
        display: false,
        traits: Vec::new(),
    };
    let options = VALUE.read_attributes(&input.attrs, errors);
    for option in &options {
        apply(option, &mut value, errors);
    }
    if let Some(display) = options.iter().find(|option| option.name == "display") {
        if value.traits.contains(&Trait::Display) {
            errors.at(
                display.span,
                "`display` is for a `Display` that you write: remove it or `impl(Display)`",
            );
        }
    }
    value
}

fn apply(option: &Opt, value: &mut Value<'_>, errors: &mut Errors) {
    match (option.name, &value.form) {
        ("bits", Form::Bytes(_)) => errors.at(
            option.span,
            "a newtype over bytes has their width: remove `bits`",
        ),
        ("bits", _) => value.bits = option.number(errors),
        ("values" | "flags", Form::Enum | Form::OpenEnum(_)) => {
            errors.at(
                option.span,
                format!(
                    "an enum's variants are its names: `{}` is for a newtype",
                    option.name
                ),
            );
        }
        ("values" | "flags", Form::Refused) => {}
        ("values" | "flags", _) => {
            if !value.names.is_empty() {
                errors.at(
                    option.span,
                    "a type has `values` or `flags`, not both: make two types",
                );
            }
            value.flags |= option.name == "flags";
            for named in option.items(named, errors).unwrap_or_default() {
                if named.value.is_none() {
                    let name = &named.name;
                    errors.on(name, format!("`{name}` needs a value, as in `{name} = 1`"));
                }
                if value
                    .names
                    .iter()
                    .any(|earlier| earlier.name.unraw() == named.name.unraw())
                {
                    errors.on(
                        &named.name,
                        format!("`{}` is named twice: rename one", named.name),
                    );
                } else {
                    value.names.push(named);
                }
            }
        }
        ("hex", _) => value.hex = option.flag(errors).is_some(),
        ("secret", _) => value.secret = option.flag(errors).is_some(),
        ("display", _) => value.display = option.flag(errors).is_some(),
        ("impl", _) => value.traits = traits(option, errors),
        _ => value.crate_path = syntax::crate_path(option.value(errors)),
    }
}

fn newtype<'a>(name: &Ident, fields: &'a Fields, errors: &mut Errors) -> Form<'a> {
    let field = match fields {
        Fields::Unnamed(fields) if fields.unnamed.len() == 1 => &fields.unnamed[0],
        _ => {
            errors.on(name, format!("a value wraps one unnamed field, as in `struct {name}(u16);`: for named fields, derive `IbLayout`"));
            return Form::Refused;
        }
    };
    if let Some(attribute) = field
        .attrs
        .iter()
        .find(|attribute| attribute.path().is_ident("ib"))
    {
        errors.on(
            attribute,
            "a value's options go on the struct, not on its field",
        );
    }
    match syntax::bare_type(&field.ty) {
        Type::Array(array) if Primitive::of(&array.elem) == Some(Primitive::Unsigned(8)) => {
            Form::Bytes(Number::length(&array.len, errors))
        }
        Type::Array(array) => {
            errors.on(
                &array.elem,
                "a value can wrap only an array of `u8`: other arrays are fields of a layout",
            );
            Form::Refused
        }
        _ => Form::Newtype(&field.ty),
    }
}

/// `NAME = value` or `NAME = value => "Label"`, after any doc comment.
fn named(input: ParseStream) -> syn::Result<Named> {
    let attributes = input.call(Attribute::parse_outer)?;
    let name = input.parse()?;
    let mut value = None;
    if !input.is_empty() && !input.peek(Token![=>]) {
        input.parse::<Token![=]>()?;
        value = Some(syntax::expression_tokens(&input.parse()?));
    }
    let label = input
        .parse::<Option<Token![=>]>>()?
        .map(|_| input.parse())
        .transpose()?;
    Ok(Named {
        attributes,
        name,
        value,
        label,
    })
}

fn traits(option: &Opt, errors: &mut Errors) -> Vec<Trait> {
    let read = |name| match name {
        "Debug" => Trait::Debug,
        "Display" => Trait::Display,
        "Serialize" => Trait::Serialize,
        "Deserialize" => Trait::Deserialize,
        _ => Trait::FromStr,
    };
    option
        .words(&TRAITS, errors)
        .into_iter()
        .map(read)
        .collect()
}
