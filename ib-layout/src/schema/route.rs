//! A path of names that can be stored without an allocator.

use core::fmt;

use super::Schema;
use super::cursor::{Scope, Spot};

/// The steps from a layout to something in it, as the digits of one number.
///
/// A step among N members or elements is a digit from 1 to N in base N + 1. The first step is the
/// lowest digit, so the number runs out where the path ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Route {
    pub(super) root: &'static Schema,
    digits: u64,
    /// What the next digit is worth.
    weight: u64,
}

impl Route {
    pub(super) const fn new(root: &'static Schema) -> Self {
        Self {
            root,
            digits: 0,
            weight: 1,
        }
    }

    /// Goes on to a member of `scope`, where the route ends. It is `None` if the number overflows.
    pub(super) fn member(self, scope: Scope<'_>, index: usize) -> Option<Self> {
        self.element(scope.schema.members.len(), index)
    }

    /// Goes on to an element of the array where the route ends.
    pub(super) fn element(self, count: usize, index: usize) -> Option<Self> {
        let weight = self.weight.checked_mul(count as u64 + 1)?;
        Some(Self {
            digits: self.digits + self.weight * (index as u64 + 1),
            weight,
            ..self
        })
    }

    /// Where each step leads.
    pub(super) fn steps(self) -> impl Iterator<Item = Spot> {
        let (mut digits, mut at) = (self.digits, None::<Spot>);
        let mut take_digit = move |count: usize| {
            let digit = digits % (count as u64 + 1);
            digits /= count as u64 + 1;
            (digit as usize).checked_sub(1)
        };
        core::iter::from_fn(move || {
            at = Some(match (at, at.and_then(|spot| spot.count())) {
                (Some(array), Some(count)) => array.element(take_digit(count)?),
                _ => {
                    let scope = at.map_or(Some(Scope::new(self.root, 0)), |spot| spot.inner())?;
                    let members = scope.schema.members;
                    scope.spot(&members[take_digit(members.len())?])
                }
            });
            at
        })
    }

    /// The tag of each tagged overlay on the way, the outermost first, and the raw value that it needs.
    pub(super) fn tags(self) -> impl Iterator<Item = (Spot, u128)> {
        self.steps().filter_map(|step| step.tag())
    }

    /// Where it ends, unless it has no steps.
    pub(super) fn spot(self) -> Option<Spot> {
        self.steps().last()
    }

    /// The layout in which it ends, if that is what it leads to.
    pub(super) fn scope(self) -> Option<Scope<'static>> {
        let root = Scope::new(self.root, 0);
        self.spot().map_or(Some(root), |spot| spot.inner())
    }
}

/// Writes `ends[1].lid`, or with `#`, `Link.ends[1].lid`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut dot = "";
        if f.alternate() {
            f.write_str(self.root.name)?;
            dot = ".";
        }
        self.steps().try_for_each(|spot| match spot.index {
            Some(index) => write!(f, "[{index}]"),
            None => write!(
                f,
                "{}{}",
                core::mem::replace(&mut dot, "."),
                spot.field.name
            ),
        })
    }
}
