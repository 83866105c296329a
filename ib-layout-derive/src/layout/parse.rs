//! From a struct and its `#[ib(...)]` to the model.

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Data, DeriveInput, Fields, Type};

use super::model::{Components, Gap, Kind, Layout, Member, Options, Role};
use crate::errors::Errors;
use crate::options::{Grammar, Opt};
use crate::syntax::{self, Number};

const STRUCT: Grammar = Grammar {
    place: "a layout",
    options: &[
        ("size", "size = 16"),
        ("overlay", "overlay(name = header, layout = Header, at = 0)"),
        ("join", "join(name = id, ty = u64, parts(id_high, id_low))"),
        ("secret_payload", "secret_payload"),
        ("impl", "impl(Debug)"),
        ("wire", "wire = RawRoute"),
        ("crate", "crate = ::ib_layout"),
    ],
    repeatable: &["overlay", "join"],
};

const TRAITS: Grammar = Grammar {
    place: "a layout's `impl`",
    options: &[("Debug", "Debug")],
    repeatable: &[],
};

const FIELD: Grammar = Grammar {
    place: "a field",
    options: &[
        ("bits", "bits = 4"),
        ("at", "at = 32"),
        ("reserved_before", "reserved_before = 3"),
        ("reserved_after", "reserved_after = 3"),
        ("nested", "nested"),
        ("gap", "gap(after = 10, bits = 1)"),
        ("hex", "hex"),
        ("text", "text"),
        ("secret", "secret"),
        ("components", "components = 2"),
        ("reserved_components", "reserved_components = 2"),
    ],
    repeatable: &[],
};

const GAP: Grammar = Grammar {
    place: "a gap",
    options: &[("after", "after = 10"), ("bits", "bits = 1")],
    repeatable: &[],
};

const OVERLAY: Grammar = Grammar {
    place: "an overlay",
    options: &[
        ("name", "name = header"),
        ("layout", "layout = Header"),
        ("at", "at = 0"),
    ],
    repeatable: &[],
};

const JOIN: Grammar = Grammar {
    place: "a join",
    options: &[
        ("name", "name = id"),
        ("ty", "ty = u64"),
        ("parts", "parts(id_high, id_low)"),
        ("hex", "hex"),
        ("secret", "secret"),
    ],
    repeatable: &[],
};

pub(super) fn layout<'a>(input: &'a DeriveInput, errors: &mut Errors) -> Option<Layout<'a>> {
    let fields = named_fields(input, errors)?;
    if fields
        .iter()
        .any(|field| syntax::is_or_repeats(&field.ty, &input.ident))
    {
        // The struct has no size, and all that we could generate would say so again.
        errors.leave_to_compiler();
        return None;
    }
    let options = STRUCT.read_attributes(&input.attrs, errors);
    let named = |name| options.iter().filter(move |option| option.name == name);

    let mut members: Vec<Member<'_>> = Vec::new();
    for field in fields {
        let field = self::field(field, errors)?;
        if members
            .iter()
            .any(|earlier| earlier.label() == field.label())
        {
            errors.leave_to_compiler();
        } else {
            members.push(field);
        }
    }
    let joins: Vec<_> = named("join")
        .filter_map(|option| join(option, input, &members, errors))
        .collect();
    members.extend(named("overlay").filter_map(|option| overlay(option, input, errors)));
    members.extend(joins);

    let wire = named("wire").find_map(|option| option.value(errors));
    let wire = wire_name(wire, &input.ident, errors);
    Some(Layout {
        name: &input.ident,
        visibility: &input.vis,
        wire: syntax::generated_name(&wire, input.ident.span()),
        crate_path: syntax::crate_path(named("crate").find_map(|option| option.value(errors))),
        size: named("size").find_map(|option| option.number(errors)),
        secret_payload: named("secret_payload").any(|option| option.flag(errors).is_some()),
        traits: named("impl")
            .next()
            .map_or(Vec::new(), |option| option.words(&TRAITS, errors)),
        members,
    })
}

fn wire_name(given: Option<Ident>, layout: &Ident, errors: &mut Errors) -> String {
    match given {
        Some(wire) if wire.unraw() != layout.unraw() => return wire.to_string(),
        Some(wire) => errors.on(
            wire,
            "`wire` names the layout itself: give the wire type another name",
        ),
        None => {}
    }
    format!("{}Wire", layout.unraw())
}

fn named_fields<'a>(input: &'a DeriveInput, errors: &mut Errors) -> Option<&'a Fields> {
    match &input.data {
        Data::Struct(data) if !matches!(data.fields, Fields::Unnamed(_)) => return Some(&data.fields),
        Data::Struct(data) => {
            errors.on(&data.fields, "a layout's fields need names: name them, or derive `IbValue` for a newtype");
        }
        Data::Enum(data) => errors.on(data.enum_token, "an enum cannot be a layout: derive `IbValue` to use it as a field"),
        Data::Union(data) => errors.on(
            data.union_token,
            "a union cannot be a layout: use a struct with `#[ib(overlay(...))]` for each other reading",
        ),
    }
    None
}

/// `None` if nothing can be generated for a struct with this field.
fn field<'a>(field: &'a syn::Field, errors: &mut Errors) -> Option<Member<'a>> {
    let (ty, count) = match syntax::bare_type(&field.ty) {
        Type::Array(array) => (&*array.elem, Some(Number::length(&array.len, errors))),
        Type::Slice(slice) => {
            errors.on(
                slice,
                "a field has a fixed size: use `[T; N]`, or remove it and read what follows with `view_with_rest`",
            );
            return None;
        }
        _ => (&field.ty, None),
    };
    let mut options = Options::default();
    for option in FIELD.read_attributes(&field.attrs, errors) {
        apply(&option, &mut options, errors);
    }
    let member = Member::new(field.ident.clone()?, &field.vis, ty.clone(), Role::Field);
    Some(Member {
        attributes: field.attrs.clone(),
        count,
        options,
        ..member
    })
}

fn apply(option: &Opt, options: &mut Options, errors: &mut Errors) {
    match option.name {
        "bits" => options.bits = option.number(errors),
        "at" => options.at = option.number(errors),
        "reserved_before" => options.reserved_before = option.number(errors),
        "reserved_after" => options.reserved_after = option.number(errors),
        "nested" => options.nested = option.flag(errors),
        "gap" => options.gap = gap(option, errors),
        "hex" => options.hex = option.flag(errors),
        "text" => options.text = option.flag(errors),
        "secret" => options.secret = option.flag(errors),
        "components" if option.is_word("each") => {
            options.components = Some(Components::Each(option.span))
        }
        "components" => options.components = option.number(errors).map(Components::Count),
        "reserved_components" => options.reserved_components = option.number(errors),
        _ => {}
    }
}

/// The options inside `gap(...)`, `overlay(...)` or `join(...)`, after any doc comment.
struct List {
    attributes: Vec<Attribute>,
    options: Vec<Opt>,
}

impl List {
    /// Reads the list, of which the first `required` options of `grammar` must be part.
    fn read(outer: &Opt, grammar: &Grammar, required: usize, errors: &mut Errors) -> Option<Self> {
        let split = |input: ParseStream| {
            Ok((
                input.call(Attribute::parse_outer)?,
                TokenStream::parse(input)?,
            ))
        };
        let Ok((attributes, rest)) = split.parse2(outer.list(errors)?) else {
            return outer.malformed(outer.span, errors);
        };
        let errors_before = errors.count();
        let list = Self {
            attributes,
            options: grammar.read_list(rest, errors),
        };
        let missing = grammar.options[..required]
            .iter()
            .find(|(name, _)| list.get(name).is_none());
        // An option that was not understood may be the missing one.
        if let Some((name, example)) = missing.filter(|_| errors.count() == errors_before) {
            let message = format!("{} needs `{name}`, as in `{example}`", grammar.place);
            errors.at(outer.span, message);
        }
        Some(list)
    }

    fn get(&self, name: &str) -> Option<&Opt> {
        self.options.iter().find(|option| option.name == name)
    }

    /// The overlay or join that the list declares, whose type is the option `type_option`.
    fn member<'a>(
        self,
        type_option: &str,
        role: Role,
        input: &'a DeriveInput,
        errors: &mut Errors,
    ) -> Option<Member<'a>> {
        let (name, ty) = (
            self.get("name")?.value(errors),
            self.get(type_option)?.value(errors),
        );
        let mut options = Options::default();
        for option in &self.options {
            apply(option, &mut options, errors);
        }
        Some(Member {
            attributes: self.attributes,
            options,
            ..Member::new(name?, &input.vis, ty?, role)
        })
    }
}

fn gap(option: &Opt, errors: &mut Errors) -> Option<Gap> {
    let list = List::read(option, &GAP, 2, errors)?;
    let (after, bits) = (
        list.get("after")?.number(errors),
        list.get("bits")?.number(errors),
    );
    Some(Gap {
        span: option.span,
        after: after?,
        bits: bits?,
    })
}

fn overlay<'a>(option: &Opt, input: &'a DeriveInput, errors: &mut Errors) -> Option<Member<'a>> {
    let mut member =
        List::read(option, &OVERLAY, 3, errors)?.member("layout", Role::Overlay, input, errors)?;
    if member.primitive().is_some() || syntax::is_or_repeats(&member.ty, &input.ident) {
        errors.on(
            &member.ty,
            "an overlay is another layout: declare a struct with the fields of the second reading",
        );
        return None;
    }
    member.options.nested = Some(option.span);
    Some(member)
}

fn join<'a>(
    option: &Opt,
    input: &'a DeriveInput,
    fields: &[Member<'_>],
    errors: &mut Errors,
) -> Option<Member<'a>> {
    let list = List::read(option, &JOIN, 3, errors)?;
    let indexes = list
        .get("parts")
        .map(|parts| join_parts(parts, &input.ident, fields, errors));
    list.member("ty", Role::Join(indexes.unwrap_or_default()), input, errors)
}

/// The index of each part among `fields`.
fn join_parts(
    parts: &Opt,
    layout: &Ident,
    fields: &[Member<'_>],
    errors: &mut Errors,
) -> Vec<usize> {
    let errors_before = errors.count();
    let mut indexes = Vec::new();
    for part in parts.items(Ident::parse, errors).unwrap_or_default() {
        match fields
            .iter()
            .position(|field| field.name.unraw() == part.unraw())
        {
            None => errors.on(
                &part,
                format!("`{layout}` has no field `{part}` to be part of a join"),
            ),
            Some(index) if fields[index].kind() != Kind::Value => {
                errors.on(&part, format!("`{part}` cannot be part of a join: a part is one value, not an array or a layout"));
            }
            Some(index) if indexes.contains(&index) => {
                errors.on(&part, format!("`{part}` is already a part: remove one"))
            }
            Some(index) => indexes.push(index),
        }
    }
    if indexes.len() < 2 && errors.count() == errors_before {
        errors.at(
            parts.span,
            "a join needs two parts or more: with one, use the field itself",
        );
    }
    indexes
}
