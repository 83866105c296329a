//! The functions that write a layout's `default` values and check its `fixed` ones.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::byte_order::form::Form;
use super::byte_order::window::{self, Known};
use super::layout::Layout;
use super::names::Names;
use super::syntax::{function, indexed, refuse};
use crate::preset::{Sought, has};
use crate::schema::cursor::Spot;
use crate::schema::{Field, FieldKind, Schema};

/// `_init` and `_validate` in both forms, for a layout that has something for them to do.
pub(super) fn functions(layout: &Layout<'_>, item: &str, names: &mut Names) -> String {
    let stem = format!("{}{}", names.prefix, layout.words);
    let [wire, host] = [Form::Wire, Form::Host].map(|form| layout.c_type(form, names));
    let mut functions = Vec::new();
    if has_init(layout.schema) {
        let in_host = vec![
            format!("{wire} wire;"),
            format!("{stem}_init(&wire);"),
            format!("*p = {stem}_to_host(&wire);"),
        ];
        functions.push(("void", "init", wire.clone(), init(layout, names)));
        functions.push(("void", "host_init", host.clone(), in_host));
    }
    if has_validate(layout.schema) {
        let in_host = vec![
            format!("{wire} wire = {stem}_to_wire(p);"),
            format!("return {stem}_validate(&wire);"),
        ];
        let on_wire = validate(layout, names);
        functions.push(("bool", "validate", format!("const {wire}"), on_wire));
        functions.push(("bool", "host_validate", format!("const {host}"), in_host));
    }
    let mut code = String::new();
    for (result, verb, ty, body) in functions {
        let name = names.function(&format!("{}_{verb}", layout.words), item);
        code += &function(result, &name, &format!("{ty} *p"), &body);
    }
    code
}

fn init(layout: &Layout<'_>, names: &mut Names) -> Vec<String> {
    let mut body = vec!["__builtin_memset(p, 0, sizeof *p);".into()];
    for spot in layout.scope().fields() {
        body.extend(defaults(layout, spot, names).flat_map(|known| known.writes));
        if let Some(inner) = nested_with(spot.field, has_init) {
            let call = call_nested(&layout.nested(inner, names), spot, "init", "", names);
            body.extend(for_each(spot, vec![call + ";"]));
        }
    }
    body
}

fn validate(layout: &Layout<'_>, names: &mut Names) -> Vec<String> {
    let mut body = Vec::new();
    for spot in layout.scope().fields() {
        if let Some(inner) = nested_with(spot.field, has_validate) {
            let inner = layout.nested(inner, names);
            let call = call_nested(&inner, spot, "validate", "const ", names);
            body.extend(for_each(spot, refuse([format!("!{call}")], "false")));
        } else if spot.field.is_fixed() {
            let known = defaults(layout, spot, names);
            body.extend(known.flat_map(|known| refuse(known.differences, "false")));
        }
    }
    for spot in layout.scope().members() {
        let tag = layout.tag(spot.field, Form::Wire, names);
        if let Some((tag, inner)) = tag.zip(nested_with(spot.field, has_validate)) {
            let inner = layout.nested(inner, names);
            let call = call_nested(&inner, spot, "validate", "const ", names);
            let is_another = tag.differences.join(" || ");
            body.extend(refuse([format!("!({is_another}) && !{call}")], "false"));
        }
    }
    body.push("return true;".into());
    body
}

/// The default of a field, or of each of its elements.
fn defaults(layout: &Layout<'_>, spot: Spot, names: &Names) -> impl Iterator<Item = Known> {
    let (storage, size) = (layout.storage(Form::Wire), layout.schema.size());
    (0..spot.field.elements()).filter_map(move |index| {
        let raw = spot.field.default_value(index)?;
        Some(window::known(
            storage,
            size,
            spot.element(index),
            raw,
            names,
        ))
    })
}

fn has_init(schema: &Schema) -> bool {
    has(schema, Sought::Default)
}

fn has_validate(schema: &Schema) -> bool {
    has(schema, Sought::Fixed) || has(schema, Sought::FixedInOverlay)
}

fn nested_with(field: &Field, has_function: fn(&Schema) -> bool) -> Option<&'static Schema> {
    match field.kind() {
        FieldKind::Layout(inner) if field.total_bits() != 0 && has_function(inner) => Some(inner),
        _ => None,
    }
}

/// Calls a function of `inner` on the field, or on its element `index`.
fn call_nested(
    inner: &Layout<'_>,
    spot: Spot,
    verb: &str,
    constness: &str,
    names: &Names,
) -> String {
    let stride = spot.count().map_or(0, |_| inner.schema.size());
    let (byte, ty) = (
        indexed(spot.offset() / 8, stride),
        inner.c_type(Form::Wire, names),
    );
    let (prefix, words) = (&names.prefix, &inner.words);
    format!("{prefix}{words}_{verb}(({constness}{ty} *)&p->bytes[{byte}])")
}

/// Repeats `statements` for each `index`, if the field is an array.
fn for_each(spot: Spot, statements: Vec<String>) -> Vec<String> {
    let Some(count) = spot.count() else {
        return statements;
    };
    let body = statements.join(" ");
    vec![format!(
        "for (size_t index = 0; index < {count}; index++) {{ {body} }}"
    )]
}
