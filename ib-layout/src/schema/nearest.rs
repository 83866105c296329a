//! The real names that are most like a wrong one.

use super::cursor::Scope;
use super::route::Route;

/// Longer names are compared by this many letters.
const LONGEST: usize = 48;

/// A name in lower case, without what separates its words.
pub(super) fn letters(name: &str) -> impl Iterator<Item = u8> + Clone {
    let letters = name.bytes().filter(|byte| !b"_- ".contains(byte));
    letters.map(|byte| byte.to_ascii_lowercase())
}

/// The best so far with their distances, the nearest first.
#[derive(Default)]
pub(super) struct Nearest([Option<(usize, Route)>; 3]);

impl Nearest {
    /// Tries the members of `scope`, to which `route` leads, and then those nested in them.
    pub(super) fn search(&mut self, wrong: &str, route: Route, scope: Scope<'_>) {
        let members = || {
            let numbered = scope.members().enumerate();
            numbered.filter_map(|(index, spot)| Some((route.member(scope, index)?, spot)))
        };
        for (route, spot) in members() {
            if let Some(distance) = distance(wrong, spot.field.name) {
                self.offer(distance, route);
            }
        }
        for (route, spot) in members() {
            if let Some(inner) = spot.inner() {
                self.search(wrong, route, inner);
            }
        }
    }

    fn offer(&mut self, distance: usize, route: Route) {
        let is_worse = |held: &Option<(usize, Route)>| held.is_none_or(|(its, _)| its > distance);
        if let Some(rank) = self.0.iter().position(is_worse) {
            self.0[rank..].rotate_right(1);
            self.0[rank] = Some((distance, route));
        }
    }

    pub(super) fn routes(self) -> impl Iterator<Item = Route> {
        self.0.into_iter().flatten().map(|(_, route)| route)
    }
}

/// How many letters must change, if `wrong` could be a misspelling or a part of `real`.
fn distance(wrong: &str, real: &str) -> Option<usize> {
    let (wrong, real) = (letters(wrong).take(LONGEST), letters(real).take(LONGEST));
    let mut row: [usize; LONGEST + 1] = core::array::from_fn(|column| column);
    for (line, letter) in wrong.clone().enumerate() {
        let mut diagonal = core::mem::replace(&mut row[0], line + 1);
        for (column, other) in real.clone().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    let (len, real_len) = (wrong.clone().count(), real.clone().count());
    let is_part =
        len >= 3 && (0..real_len).any(|start| real.clone().skip(start).take(len).eq(wrong.clone()));
    (is_part || row[real_len] <= len.div_ceil(4)).then_some(row[real_len])
}
