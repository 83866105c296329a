//! The mistakes that show without knowing any type's width. Each is reported and then undone, so
//! that the rest can be expanded.

use std::collections::HashMap;

use quote::ToTokens;

use super::model::{Components, Kind, Layout, Member};
use crate::errors::Errors;
use crate::syntax;

pub(super) fn layout(layout: &mut Layout<'_>, errors: &mut Errors) {
    for member in &mut layout.members {
        nesting(member, errors);
        width(member, errors);
        array_options(member, errors);
        byte_order(member, errors);
        other_options(member, errors);
    }
    distinct_names(&mut layout.members, errors);
}

fn nesting(member: &mut Member<'_>, errors: &mut Errors) {
    let Some(span) = member.options.nested else {
        return;
    };
    if member.primitive().is_some() {
        errors.at(
            span,
            format!(
                "`{}` is not a layout: remove `nested`",
                member.ty.to_token_stream()
            ),
        );
        member.options.nested = None;
        return;
    }
    let options = &mut member.options;
    if let Some(bits) = options.bits.take() {
        errors.at(bits.span, "a nested layout has its own size: remove `bits`");
    }
    if let Some(gap) = options.gap.take() {
        errors.at(
            gap.span,
            "an array of layouts is borrowed whole, so it cannot have a gap: split it in two",
        );
    }
    if let Some((_, span)) = options.order.take() {
        errors.at(
            span,
            "a nested layout keeps its own byte order: set it on that struct",
        );
    }
    if let Some(preset) = options.preset.take() {
        errors.at(
            preset.value.span,
            "a nested layout brings its own defaults: set them on its fields",
        );
    }
    if let Some(span) = options.hex.take() {
        errors.at(
            span,
            "`hex` is for values: put it on the fields of the nested layout",
        );
    }
}

fn width(member: &mut Member<'_>, errors: &mut Errors) {
    let (Some(primitive), Some(bits)) = (member.primitive(), &member.options.bits) else {
        return;
    };
    if let Some(width) = bits
        .literal
        .filter(|width| !(1..=primitive.bits()).contains(width))
    {
        let (name, ty, most) = (
            member.label(),
            member.ty.to_token_stream(),
            bits.radix.write(primitive.bits()),
        );
        let width = bits.radix.write(width);
        errors.at(
            bits.span,
            format!("`{name}` cannot be {width} bits wide: `{ty}` allows 1 to {most}"),
        );
    }
}

fn array_options(member: &mut Member<'_>, errors: &mut Errors) {
    if member.count.is_some() {
        return;
    }
    let not_an_array = format!("`{}` is not spelled as an array, `[T; N]`", member.label());
    if let Some(gap) = member.options.gap.take() {
        errors.at(
            gap.span,
            format!("{not_an_array}, so it cannot have a gap: use `reserved_before`"),
        );
    }
    if let Some(Components::Each(span)) = member.options.components {
        errors.at(
            span,
            format!("{not_an_array}, so `each` has no elements to count: give a number"),
        );
    }
}

fn byte_order(member: &mut Member<'_>, errors: &mut Errors) {
    if let (Kind::Bytes, Some((_, span))) = (member.kind(), member.options.order) {
        errors.at(
            span,
            "a byte array is never reversed: remove this, or use an integer",
        );
        member.options.order = None;
    }
}

fn other_options(member: &Member<'_>, errors: &mut Errors) {
    let options = &member.options;
    if let Some(span) = options.text {
        if member.kind() != Kind::Bytes {
            errors.at(span, "`text` is for a byte array: `[u8; N]` with no `bits`");
        } else if options.hex.is_some() {
            errors.at(span, "a field is printed as `text` or as `hex`: remove one");
        }
    }
    if let (Some(count), None) = (&options.reserved_components, &options.reserved_before) {
        errors.at(
            count.span,
            "`reserved_components` counts the range in `reserved_before`, which is missing",
        );
    }
}

fn distinct_names(members: &mut [Member<'_>], errors: &mut Errors) {
    let mut owners: HashMap<String, String> = HashMap::new();
    for (index, member) in members.iter_mut().enumerate() {
        let name = member.label();
        let mut items = member.accessor_names();
        // The space keeps keys apart from accessors, which are on another type.
        items.push(format!(" {}", member.key));
        match items
            .iter()
            .find_map(|item| Some((item.trim(), owners.get(item)?)))
        {
            Some((item, owner)) => {
                errors.on(
                    &member.name,
                    format!("`{name}` and `{owner}` would both generate `{item}`: rename one"),
                );
                member.has_accessors = false;
                member.key = syntax::generated_name(&format!("__KEY_{index}"), member.name.span());
            }
            None => owners.extend(items.into_iter().map(|item| (item, name.clone()))),
        }
    }
}
