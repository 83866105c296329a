//! Walks a register's schema beside its nodes in the database.

use std::collections::{BTreeMap, BTreeSet};

use ib_layout::schema::{Field, FieldKind, NamedValue, Schema};

use super::database::{Database, Member, Node};
use crate::fields::{FieldSet, identity};

/// How the database names the halves of a value.
const HALVES: [[&str; 2]; 2] = [["_high", "_low"], ["_hi", "_lo"]];

#[derive(Default)]
pub(super) struct Outcome {
    /// Each is a path, a colon and what is wrong there.
    pub(super) differences: BTreeSet<String>,
    /// The fields whose offset and width agree, without those that only hold a layout.
    pub(super) fields: FieldSet,
    pub(super) tags: usize,
    /// The named values that agree, each by its field.
    pub(super) values: BTreeSet<(usize, u128)>,
}

pub(super) struct Comparison<'a> {
    database: &'a Database,
    pub(super) outcome: Outcome,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(database: &'a Database) -> Self {
        let outcome = Outcome::default();
        Self { database, outcome }
    }

    fn differs(&mut self, path: &str, how: impl std::fmt::Display) {
        self.outcome.differences.insert(format!("{path}: {how}"));
    }

    fn agrees(&mut self, path: &str, what: &str, ours: usize, theirs: usize) -> bool {
        if ours != theirs {
            self.differs(path, format_args!("{what} {ours}, not {theirs}"));
        }
        ours == theirs
    }

    /// Compares `schema` with the database's register called `name`.
    pub(super) fn register(&mut self, name: &str, id: u16, schema: &Schema) {
        let Some((their_id, layout)) = self.database.register(name) else {
            return self.differs(name, "only ours");
        };
        self.agrees(name, "id", id.into(), their_id as usize);
        self.agrees(name, "size", schema.size(), layout.bits / 8);
        self.layout(name, schema, self.database.inside(layout).unwrap());
    }

    fn layout(&mut self, path: &str, schema: &Schema, node: &Node) {
        let mut lacking: BTreeSet<_> = node.members.iter().map(|member| &member.name).collect();
        for field in schema.fields() {
            let members = counterpart(node, field.name());
            lacking.retain(|&name| members.iter().all(|member| member.name != *name));
            self.field(&format!("{path}.{}", field.name()), field, &members);
        }
        self.overlays(path, schema, node);
        for name in lacking {
            self.differs(&format!("{path}.{name}"), "only theirs");
        }
    }

    fn field(&mut self, path: &str, field: &'static Field, members: &[&Member]) {
        let [first, ..] = members else {
            return self.differs(path, "only ours");
        };
        let mut agrees = true;
        let mut bits = 0;
        for member in members {
            agrees &= self.agrees(path, "offset", field.offset() + bits, member.offset);
            bits += member.bits;
        }
        agrees &= self.agrees(path, "width", field.total_bits(), bits);
        // The database has text and other bytes as words.
        if !matches!(field.kind(), FieldKind::Bytes) {
            let [ours, theirs] = [field.count(), first.count].map(|count| count.unwrap_or(1));
            agrees &= self.agrees(path, "elements", ours, theirs);
        }
        match (field.kind(), self.database.inside(first)) {
            (FieldKind::Layout(schema), Some(node)) => return self.layout(path, schema, node),
            (FieldKind::Layout(_), None) => return self.differs(path, "only ours has parts"),
            (FieldKind::Value(_), Some(node)) if !node.is_union => {
                self.differs(path, "only theirs has parts")
            }
            (FieldKind::Value(value), None) => self.values(path, field, value.names(), first),
            _ => {}
        }
        if agrees {
            self.outcome.fields.insert(identity(field));
        }
    }

    fn overlays(&mut self, path: &str, schema: &Schema, node: &Node) {
        let mut arms = BTreeMap::new();
        for holder in &node.members {
            let Some(union) = self.database.inside(holder).filter(|node| node.is_union) else {
                continue;
            };
            arms.extend(
                union
                    .members
                    .iter()
                    .map(|arm| (short(&arm.name), (holder, arm))),
            );
        }
        for overlay in schema.overlays() {
            let path = &format!("{path}.{}", overlay.name());
            let (Some((holder, arm)), FieldKind::Layout(inner)) =
                (arms.remove(short(overlay.name())), overlay.kind())
            else {
                self.differs(path, "only ours");
                continue;
            };
            self.agrees(path, "offset", overlay.offset(), holder.offset + arm.offset);
            self.agrees(path, "size", inner.size(), arm.bits / 8);
            let ours = schema.tag(overlay).map(|(tag, value)| (tag.name(), value));
            match (ours, tag(node, holder, arm)) {
                (ours, theirs) if ours == theirs => {
                    self.outcome.tags += usize::from(ours.is_some())
                }
                (ours, theirs) => self.differs(path, format_args!("tag {ours:?}, not {theirs:?}")),
            }
            self.layout(path, inner, self.database.inside(arm).unwrap());
        }
        for name in arms.keys() {
            self.differs(&format!("{path}.{name}"), "only theirs");
        }
    }

    /// Our names are our own, so each must only be more like the database's for its value than like
    /// that of any other.
    fn values(&mut self, path: &str, field: &'static Field, ours: &[NamedValue], member: &Member) {
        if ours.is_empty() {
            if !member.values.is_empty() {
                self.differs(path, "only theirs names the values");
            }
            return;
        }
        let theirs = || member.values.iter().chain(&member.described);
        if theirs().next().is_none() {
            return self.differs(path, "only ours names the values");
        }
        for named in ours {
            let path = &format!("{path}.{}", named.name());
            let scored = theirs().map(|(value, name)| {
                let score = likeness(named.name(), name).max(likeness(named.label(), name));
                (score, *value == named.raw(), value)
            });
            match scored.max() {
                _ if theirs().all(|&(value, _)| value != named.raw()) => {
                    self.differs(path, "only ours")
                }
                Some((1.., true, _)) => {
                    self.outcome.values.insert((identity(field), named.raw()));
                }
                Some((1.., false, other)) => {
                    self.differs(path, format_args!("named like their {other}"))
                }
                _ => self.differs(path, "named like none of theirs"),
            }
        }
        for (value, _) in &member.values {
            if ours.iter().all(|named| named.raw() != *value) {
                self.differs(&format!("{path}.{value}"), "only theirs");
            }
        }
    }
}

/// The member of this name, or its two halves.
fn counterpart<'a>(node: &'a Node, name: &str) -> Vec<&'a Member> {
    let find = |suffix: &str| {
        let name = format!("{name}{suffix}");
        node.members.iter().find(|member| member.name == name)
    };
    let halves = || {
        HALVES
            .iter()
            .find_map(|[high, low]| Some(vec![find(high)?, find(low)?]))
    };
    find("")
        .map(|whole| vec![whole])
        .or_else(halves)
        .unwrap_or_default()
}

/// The field that picks an arm of a union, and its value.
fn tag<'a>(node: &'a Node, holder: &Member, arm: &Member) -> Option<(&'a str, u128)> {
    let selector = *counterpart(node, holder.selector.as_ref()?).first()?;
    Some((
        &selector.name,
        selector.value_of(arm.selected_by.as_ref()?)?,
    ))
}

/// An arm's name without what repeats its register or says nothing.
fn short(arm: &str) -> &str {
    let arm = arm.trim_start_matches("ppcnt_").trim_start_matches("pddr_");
    arm.trim_end_matches("_ext")
}

/// The percentage of their pairs of adjacent letters and digits that two names share.
fn likeness(a: &str, b: &str) -> usize {
    let [a, b] = [a, b].map(|name| {
        let letters = name.bytes().filter(u8::is_ascii_alphanumeric);
        let letters: Vec<_> = letters.map(|byte| byte.to_ascii_lowercase()).collect();
        let ends = [&b" "[..], &letters, b" "].concat();
        ends.windows(2).map(<[u8]>::to_vec).collect::<BTreeSet<_>>()
    });
    200 * a.intersection(&b).count() / (a.len() + b.len())
}
