//! From the variants of an enum to the model.

use proc_macro2::{Ident, Span};
use syn::punctuated::Punctuated;
use syn::{Attribute, DataEnum, DeriveInput, Fields, Meta, Token, Type, Variant};

use super::model::{Form, Named, OpenEnum};
use crate::errors::Errors;
use crate::options::Grammar;
use crate::syntax::{self, Primitive};

const VARIANT: Grammar = Grammar {
    place: "a variant",
    options: &[("label", "label = \"Active\""), ("other", "other")],
    repeatable: &[],
};

pub(super) fn read<'a>(
    input: &DeriveInput,
    data: &'a DataEnum,
    errors: &mut Errors,
) -> (Form<'a>, Vec<Named>) {
    let mut refused = data.variants.is_empty();
    if refused {
        errors.on(
            &input.ident,
            "an enum with no variants cannot be a value: name all its values, or use a newtype",
        );
    }
    let (mut names, mut other) = (Vec::new(), None);
    for variant in &data.variants {
        let options = VARIANT.read_attributes(&variant.attrs, errors);
        let option = |name| options.iter().find(|option| option.name == name);
        let Some(mark) = option("other").and_then(|mark| mark.flag(errors)) else {
            if !matches!(variant.fields, Fields::Unit) {
                errors.on(&variant.fields, "a variant can hold data only to take every unnamed value, as in `#[ib(other)] Other(u8)`");
                refused = true;
            }
            names.push(Named {
                attributes: Vec::new(),
                name: variant.ident.clone(),
                value: None,
                label: option("label").and_then(|label| label.value(errors)),
            });
            continue;
        };
        if let Some(label) = option("label") {
            errors.at(
                label.span,
                "the `other` variant prints as its number: remove `label`",
            );
        }
        if let Some((first, _)) = other {
            errors.at(
                mark,
                format!("`{first}` already takes every unnamed value: keep one `other` variant"),
            );
            refused = true;
        } else if let Some(number) = number_type(variant, errors) {
            other = Some((&variant.ident, number));
        } else {
            refused = true;
        }
    }
    match other {
        _ if refused => (Form::Refused, Vec::new()),
        None => (Form::Enum, names),
        Some((other, number)) => {
            let open = OpenEnum {
                other,
                number,
                repr: repr(&input.attrs),
                variants: data.variants.iter().collect(),
            };
            (Form::OpenEnum(open), names)
        }
    }
}

/// What the `other` variant holds.
fn number_type<'a>(variant: &'a Variant, errors: &mut Errors) -> Option<&'a Type> {
    let name = &variant.ident;
    let advice = format!("the `other` variant holds one unsigned number, as in `{name}(u8)`");
    match &variant.fields {
        Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
            let ty = &fields.unnamed[0].ty;
            let may_be_unsigned = matches!(syntax::bare_type(ty), Type::Path(_) | Type::Macro(_))
                && matches!(Primitive::of(ty), None | Some(Primitive::Unsigned(_)));
            if may_be_unsigned {
                return Some(ty);
            }
            errors.on(ty, advice);
        }
        Fields::Unit => errors.on(name, advice),
        fields => errors.on(fields, advice),
    }
    None
}

/// The type of the discriminants.
fn repr(attributes: &[Attribute]) -> Ident {
    let hints = attributes
        .iter()
        .filter(|attribute| attribute.path().is_ident("repr"))
        .flat_map(|repr| repr.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated));
    let name = hints
        .flatten()
        .filter_map(|hint| Some(hint.path().get_ident()?.to_string()))
        .find(|name| name.starts_with(['u', 'i']));
    Ident::new(name.as_deref().unwrap_or("isize"), Span::call_site())
}
