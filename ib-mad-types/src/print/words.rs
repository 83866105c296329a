//! Numbers in words.

use core::fmt::{self, Display};
use core::ops::Range;

use ib_layout::schema::{Field, FieldKind, Schema, ValueKind};

use super::engine::{EachMember, Form, FromFn, Scope, Spot, Value, Walk};
use crate::smp::DirectedPath;
use crate::{Lid, ServiceId, Timeout};

/// Reports a value as `words`, followed by its number if it is one.
pub(super) fn named(walk: &mut Walk<'_>, value: &Value<'_>, words: &dyn Display) {
    let form = match value.form {
        Form::Declared(number) => Form::Named(words, number),
        _ => Form::Words(words),
    };
    walk.report.value(&Value { form, ..*value });
}

pub(super) fn remarked(walk: &mut Walk<'_>, value: &Value<'_>, remark: &dyn Display) {
    walk.report
        .value(&value.reworded(|number| Form::Remarked(number, remark)));
}

/// Reports a value, with a remark if its number alone says little.
#[inline(always)]
pub(super) fn report_with_units(walk: &mut Walk<'_>, value: &Value<'_>) {
    if value.get::<Lid>().is_some()
        || value.get::<Timeout>().is_some()
        || value.get::<ServiceId>().is_some()
    {
        report_with_remark(walk, value);
    } else {
        walk.report.value(value);
    }
}

#[inline(never)]
fn report_with_remark(walk: &mut Walk<'_>, value: &Value<'_>) {
    let mut remark = |text: fmt::Arguments<'_>| remarked(walk, value, &text);
    if let Some(lid) = value.get::<Lid>() {
        if lid.is_permissive() {
            return remark(format_args!("permissive"));
        } else if lid.is_multicast() {
            return remark(format_args!("{:#x}", lid.0));
        }
    } else if let Some(timeout @ Timeout(1..)) = value.get() {
        // Zero is left alone, because in several fields it means no limit.
        return remark(format_args!("{:.2?}", timeout.to_duration()));
    } else if let Some((space, port)) = value.get().and_then(ServiceId::to_port) {
        return remark(format_args!("{space} port {port}"));
    }
    walk.report.value(value);
}

/// The ports of a path whose first entry is not used, if it has that many.
pub(super) fn path(entries: &[u8], hop_count: u8) -> Option<DirectedPath> {
    DirectedPath::from_hops(entries.get(1..=hop_count.into())?).ok()
}

/// Takes a field, and a run of its elements if not all are selected.
type Visit<'a> = dyn FnMut(Spot, Option<Range<usize>>) -> fmt::Result + 'a;

/// Visits what `mask` selects, and returns those of its bits that select nothing.
pub(super) fn for_each_component(
    scope: Scope<'_>,
    mask: u64,
    visit: &mut Visit<'_>,
) -> Result<u64, fmt::Error> {
    let mut unknown = mask;
    for spot in scope
        .fields()
        .filter(|spot| mask & spot.component_mask() != 0)
    {
        let own = spot.component_mask();
        unknown &= !own;
        match spot.inner() {
            Some(inner) if own.count_ones() > 1 => {
                unknown |= for_each_component(inner, mask & own, visit)?
            }
            None if spot.count().is_some() && mask & own != own => {
                let mut rest = (mask & own) >> own.trailing_zeros();
                while rest != 0 {
                    let first = rest.trailing_zeros();
                    let end = first + (rest >> first).trailing_ones();
                    visit(spot, Some(first as usize..end as usize))?;
                    rest = rest.checked_shr(end).map_or(0, |higher| higher << end);
                }
            }
            _ => visit(spot, None)?,
        }
    }
    Ok(unknown)
}

/// `[3]` or `[3-5]`.
pub(super) fn indexes(run: &Range<usize>) -> impl Display {
    FromFn(move |f| match run.len() {
        1 => write!(f, "[{}]", run.start),
        _ => write!(f, "[{}-{}]", run.start, run.end - 1),
    })
}

/// Reports a component mask as the names of the fields that it selects.
#[inline(never)]
pub(super) fn components(walk: &mut Walk<'_>, value: &Value<'_>, schema: &Schema, mask: u64) {
    let members = |each: &mut EachMember<'_>| {
        let visit: &mut Visit<'_> = &mut |spot, elements| match elements {
            Some(run) => each(spot.field.name(), Some(format_args!("{}", indexes(&run)))),
            None => each(spot.field.name(), None),
        };
        match for_each_component(Scope::new(schema, 0), mask, visit)? {
            0 => Ok(()),
            unknown => each("0x", Some(format_args!("{unknown:x}"))),
        }
    };
    walk.report
        .value(&value.reworded(|number| Form::Set(&members, number)));
}

/// Writes `=` and a value, in quotation marks if it is more than one word.
pub(super) fn write_assigned(f: &mut fmt::Formatter<'_>, value: &dyn Display) -> fmt::Result {
    struct OneWord;

    impl fmt::Write for OneWord {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            if text.contains(' ') {
                Err(fmt::Error)
            } else {
                Ok(())
            }
        }
    }

    match fmt::write(&mut OneWord, format_args!("{value}")) {
        Ok(()) => write!(f, "={value}"),
        Err(_) => write!(f, "=\"{value}\""),
    }
}

/// A small layout on one line: `name=value` for a value, and the name alone for a switch that is on.
pub(super) struct Settings<'a> {
    schema: &'static Schema,
    bytes: &'a [u8],
}

impl<'a> Settings<'a> {
    /// It is `None` if there is nothing to show.
    pub(super) fn new(schema: &'static Schema, bytes: &'a [u8]) -> Option<Self> {
        let settings = Self { schema, bytes };
        let has_value = |field: &Field| is_single(field) && !is_switch(field);
        let is_empty = !schema.fields().iter().any(has_value) && settings.shown().next().is_none();
        (!is_empty).then_some(settings)
    }

    fn shown(&self) -> impl Iterator<Item = (&'static Field, u128)> {
        self.schema
            .fields()
            .iter()
            .filter(|field| is_single(field))
            .filter_map(|field| {
                let raw = field.read(self.bytes, 0)?;
                (raw != 0 || !is_switch(field)).then_some((field, raw))
            })
    }
}

fn is_single(field: &Field) -> bool {
    field.count().is_none() && matches!(field.kind(), FieldKind::Value(_))
}

fn is_switch(field: &Field) -> bool {
    matches!(field.kind(), FieldKind::Value(value) if value.kind() == ValueKind::Bool)
}

impl Display for Settings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (field, raw)) in self.shown().enumerate() {
            if place != 0 {
                f.write_str(" ")?;
            }
            f.write_str(field.name())?;
            match (
                field.kind(),
                field.display(raw).filter(|_| !is_switch(field)),
            ) {
                (FieldKind::Value(schema), Some(number)) if schema.names().is_empty() => {
                    f.write_str("=")?;
                    number.fmt(f)?;
                }
                (_, Some(label)) => write_assigned(f, &label)?,
                (_, None) => {}
            }
        }
        Ok(())
    }
}
