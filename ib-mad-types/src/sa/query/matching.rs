//! Testing a record against a query, as one function over schemas.

use ib_layout::IbValue;
use ib_layout::schema::{FieldKind, Leaf, Schema, ValueSchema};

use super::selector::rank_of;
use super::steering;
use crate::sa::JoinState;
use crate::smp::{PortCapabilities, PortCapabilities2};
use crate::{PKey, Selector};

pub(super) struct Wanted<'a> {
    pub(super) schema: &'a Schema,
    pub(super) template: &'a [u8],
    pub(super) mask: u64,
    pub(super) capability_subset: bool,
}

impl Wanted<'_> {
    pub(super) fn matches(&self, record: &[u8]) -> bool {
        let mask = self.mask & !steering::satisfied(self.schema, self.template, self.mask, record);
        let mut pending = None;
        let walk = self.schema.try_walk(|leaf| {
            let selector = pending.take();
            if leaf.component_mask() & mask == 0 {
                return Ok(());
            }
            let matched = match leaf.field().kind() {
                FieldKind::Value(kind) if kind == Selector::SCHEMA => {
                    pending = leaf.read(self.template);
                    true
                }
                FieldKind::Value(kind) => {
                    leaf.read(self.template).zip(leaf.read(record)).is_some_and(
                        |(wanted, found)| self.value_matches(kind, selector, wanted, found),
                    )
                }
                _ => significant(leaf, self.template) == significant(leaf, record),
            };
            if matched { Ok(()) } else { Err(()) }
        });
        walk.is_ok()
    }

    fn value_matches(
        &self,
        kind: &ValueSchema,
        selector: Option<u128>,
        wanted: u128,
        found: u128,
    ) -> bool {
        const GREATER_THAN: u128 = Selector::GreaterThan as u128;
        const LESS_THAN: u128 = Selector::LessThan as u128;
        const BEST: u128 = Selector::Best as u128;
        let ranks = || rank_of(kind, wanted).zip(rank_of(kind, found));
        let is_capabilities = kind == PortCapabilities::SCHEMA || kind == PortCapabilities2::SCHEMA;
        match selector {
            Some(GREATER_THAN) => ranks().is_some_and(|(wanted, found)| found > wanted),
            Some(LESS_THAN) => ranks().is_some_and(|(wanted, found)| found < wanted),
            Some(BEST) => true,
            _ if kind == PKey::SCHEMA => PKey(wanted as u16).base() == PKey(found as u16).base(),
            _ if kind == JoinState::SCHEMA || is_capabilities && self.capability_subset => {
                found & wanted == wanted
            }
            _ => found == wanted,
        }
    }
}

/// A byte array, less what follows the end of a string.
fn significant<'a>(leaf: &Leaf<'_>, record: &'a [u8]) -> Option<&'a [u8]> {
    let bytes = leaf.bytes(record)?;
    if leaf.field().is_text() {
        bytes.split(|&byte| byte == 0).next()
    } else {
        Some(bytes)
    }
}
