//! From a struct and its `#[ib(...)]` to the model.

use proc_macro2::{Ident, TokenStream};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Data, DeriveInput, Expr, Fields, Token, Type};

use super::grammar::{FIELD, GAP, JOIN, OVERLAY, STRUCT, TRAITS};
use super::model::{Components, Gap, Kind, Layout, Member, Options, Order, Preset, Role, Tag};
use crate::errors::Errors;
use crate::options::{Grammar, Opt};
use crate::syntax::{self, Constant, Number};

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
    let overlays: Vec<_> = named("overlay")
        .filter_map(|option| overlay(option, input, &members, errors))
        .collect();
    members.extend(overlays);
    members.extend(joins);

    let mut shared = Options::default();
    for option in named("little_endian")
        .chain(named("big_endian"))
        .chain(named("read_only"))
    {
        apply(option, &mut shared, errors);
    }
    for member in &mut members {
        member.options.read_only |= shared.read_only;
    }

    let wire = named("wire").find_map(|option| option.value(errors));
    let wire = wire_name(wire, &input.ident, errors);
    Some(Layout {
        name: &input.ident,
        visibility: &input.vis,
        wire: syntax::generated_name(&wire, input.ident.span()),
        crate_path: syntax::crate_path(named("crate").find_map(|option| option.value(errors))),
        size: named("size").find_map(|option| option.number(errors)),
        order: shared.order.map_or(Order::Big, |(order, _)| order),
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
        "little_endian" | "big_endian" if options.order.is_some() => {
            errors.at(
                option.span,
                "there is one byte order: remove `little_endian` or `big_endian`",
            );
        }
        "little_endian" => options.order = option.flag(errors).map(|span| (Order::Little, span)),
        "big_endian" => options.order = option.flag(errors).map(|span| (Order::Big, span)),
        "default" | "fixed" if options.preset.is_some() => {
            errors.at(
                option.span,
                "a `fixed` value is also the default: remove `default` or `fixed`",
            );
        }
        "default" | "fixed" => {
            let is_fixed = option.name == "fixed";
            let value = option.value(errors).as_ref().map(Constant::new);
            options.preset = value.map(|value| Preset { value, is_fixed });
            options.read_only |= is_fixed;
        }
        "read_only" => options.read_only |= option.flag(errors).is_some(),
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

fn overlay<'a>(
    option: &Opt,
    input: &'a DeriveInput,
    fields: &[Member<'_>],
    errors: &mut Errors,
) -> Option<Member<'a>> {
    let list = List::read(option, &OVERLAY, 3, errors)?;
    let tag = list
        .get("when")
        .map(|when| tag(when, &input.ident, fields, errors));
    let mut member = list.member("layout", Role::Overlay, input, errors)?;
    // Without its tag it would have other accessors, whose uses would be more errors.
    member.options.tag = tag.map(|tag| tag.unwrap_or_else(|| Tag::unknown(option.span)));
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

fn index_of(name: &Ident, fields: &[Member<'_>]) -> Option<usize> {
    fields
        .iter()
        .position(|field| field.name.unraw() == name.unraw())
}

/// Reads `when(field = value)`.
fn tag(when: &Opt, layout: &Ident, fields: &[Member<'_>], errors: &mut Errors) -> Option<Tag> {
    let condition = |input: ParseStream| {
        let (name, _): (Ident, Token![=]) = (input.parse()?, input.parse()?);
        Ok((name, input.parse::<Expr>()?))
    };
    let conditions = when.items(condition, errors)?;
    if let Some((second, _)) = conditions.get(1) {
        errors.on(
            second,
            "an overlay has one tag: for a second, put a tagged overlay inside its layout",
        );
    }
    let (name, value) = conditions.first()?;
    let field = index_of(name, fields);
    let fault = match field.map(|index| &fields[index]) {
        None => format!("`{layout}` has no field `{name}` to be a tag"),
        Some(tag) if tag.kind() != Kind::Value => {
            format!("`{name}` cannot be a tag: a tag is one value, not an array or a layout")
        }
        Some(tag)
            if tag
                .options
                .preset
                .as_ref()
                .is_some_and(|preset| preset.is_fixed) =>
        {
            format!(
                "`{name}` is `fixed`, so it cannot choose an overlay: make it `read_only` with a `default`"
            )
        }
        Some(_) => {
            let value = Constant::new(value);
            return Some(Tag { field, value });
        }
    };
    errors.on(name, fault);
    None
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
    let indexes = indexes.unwrap_or_default();
    let read_only = indexes.iter().any(|&part| fields[part].options.read_only);
    let mut member = list.member("ty", Role::Join(indexes), input, errors)?;
    member.options.read_only = read_only;
    Some(member)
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
        match index_of(&part, fields) {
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
