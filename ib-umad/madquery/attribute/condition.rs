//! `FIELD=VALUE` and its comparisons, as values to write.

use anyhow::{Context, Result, bail, ensure};
use ib_layout::schema::{AccessError, FieldKind, FieldRef};
use ib_layout::{IbLayout, IbValue};
use ib_mad_types::sa::{Comparable, PathRecord, Query, Selects};
use ib_mad_types::{Mtu, Rate, Selector, Timeout};

use super::subject::{Place, Subject};

/// A value for a field.
#[derive(Clone)]
pub(super) struct Setting {
    pub(super) place: Place,
    value: Value,
}

#[derive(Clone)]
enum Value {
    Text(String),
    Raw(u128),
}

#[derive(Clone, Copy, PartialEq)]
enum Comparison {
    Strict(Selector),
    AtLeast,
    AtMost,
}

const EQUAL: Comparison = Comparison::Strict(Selector::Exactly);

/// The longer signs come first.
const SIGNS: [(&str, Comparison); 6] = [
    (">=", Comparison::AtLeast),
    ("<=", Comparison::AtMost),
    ("==", EQUAL),
    ("=", EQUAL),
    (">", Comparison::Strict(Selector::GreaterThan)),
    ("<", Comparison::Strict(Selector::LessThan)),
];

impl Setting {
    pub(super) fn text(place: Place, text: &str) -> Self {
        let value = Value::Text(text.into());
        Self { place, value }
    }

    pub(super) fn raw(place: Place, raw: impl Into<u128>) -> Self {
        let value = Value::Raw(raw.into());
        Self { place, value }
    }

    /// Writes it to the bytes of the modifier or of the data, whichever it is in.
    pub(super) fn write(&self, bytes: &mut [u8]) -> Result<(), AccessError> {
        match &self.value {
            Value::Text(text) => self.place.field.set_text(bytes, text),
            Value::Raw(raw) => self.place.field.write(bytes, *raw),
        }
    }
}

/// What the arguments ask for, with the selectors that a record's fields need.
pub(super) fn settings(subject: &Subject, arguments: &[String]) -> Result<Vec<Setting>> {
    let conditions = (1..)
        .zip(arguments)
        .map(|(position, argument)| condition(subject, position, argument));
    let conditions = conditions.collect::<Result<Vec<_>>>()?;
    let is_named = |place: Place| conditions.iter().any(|(other, _)| other.place == place);
    let mut settings = Vec::new();
    for (setting, comparison) in conditions.iter().cloned() {
        let place = setting.place;
        let selector = subject.data(&format!("{place}_selector"));
        match (selector.filter(|_| subject.is_record()), comparison) {
            (None, EQUAL) => settings.push(setting),
            (None, _) => bail!(
                "`{place}` takes only `=`: the SA compares just an MTU, a rate and a packet's lifetime"
            ),
            (Some(selector), EQUAL) if is_named(selector) => settings.push(setting),
            (Some(selector), Comparison::Strict(how)) => {
                settings.extend([setting, Setting::raw(selector, how as u8)]);
            }
            (Some(selector), inclusive) => settings.extend(bound(&setting, selector, inclusive)?),
        }
        // The SA ignores a selector that comes without its value, even `best`.
        let selected = place.to_string();
        let selected = selected
            .strip_suffix("_selector")
            .and_then(|name| subject.data(name));
        let unnamed = selected.filter(|&it| subject.is_record() && !is_named(it));
        settings.extend(unnamed.map(|place| Setting::raw(place, 0_u8)));
    }
    Ok(settings)
}

fn condition(subject: &Subject, position: usize, argument: &str) -> Result<(Setting, Comparison)> {
    let (name, rest) = argument.split_at(argument.find(['=', '<', '>']).unwrap_or(argument.len()));
    let sign = SIGNS
        .iter()
        .find_map(|&(sign, how)| Some((rest.strip_prefix(sign)?, how)));
    let Some((value, comparison)) = sign else {
        // It is not quoted, since a slip may have parted a key from its name.
        bail!(
            "word {position} after the name is not FIELD=VALUE: give a target as --lid, --guid, --gid \
             or --path, and put a comparison in quotes"
        );
    };
    ensure!(!name.ends_with('!'), "no field takes `!=`");
    Ok((
        Setting::text(subject.place(name.trim())?, value),
        comparison,
    ))
}

/// The strict comparison that says the same as an inclusive one, or nothing if that allows every value.
fn bound(setting: &Setting, selector: Place, comparison: Comparison) -> Result<Vec<Setting>> {
    fn query<T: Comparable>(comparison: Comparison, value: T) -> Query<PathRecord>
    where
        PathRecord: Selects<T>,
    {
        match comparison {
            Comparison::AtLeast => Query::new().at_least(value),
            _ => Query::new().at_most(value),
        }
    }

    let field = setting.place.field;
    let mut record = vec![0; field.schema().size()];
    setting.write(&mut record)?;
    let code = u8::try_from(field.read(&record)?)?;
    let is = |schema| matches!(field.field().kind(), FieldKind::Value(own) if own == schema);
    let query = (is(Mtu::SCHEMA).then(|| query(comparison, Mtu(code))))
        .or_else(|| is(Rate::SCHEMA).then(|| query(comparison, Rate(code))))
        .or_else(|| is(Timeout::SCHEMA).then(|| query(comparison, Timeout(code))))
        .with_context(|| format!("`{field}` takes only `=`, `<` and `>`"))?;
    if query.mask().is_empty() {
        return Ok(Vec::new());
    }
    // Every record with a selector names it as a path does.
    let copy = |place: Place| {
        let in_path: FieldRef = PathRecord::SCHEMA.find(place.field.field().name())?;
        Ok(Setting::raw(place, in_path.read(&query.record().0)?))
    };
    [setting.place, selector].into_iter().map(copy).collect()
}
