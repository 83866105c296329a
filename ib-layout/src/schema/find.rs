//! From a path of names to a field.

use core::error::Error;
use core::fmt;

use super::cursor::{Scope, Spot};
use super::nearest::{Nearest, letters};
use super::route::Route;
use super::{FieldRef, Schema};
use crate::Text;

/// How much of a wrong name an error repeats.
const QUOTED_BYTES: usize = 40;

impl Schema {
    /// Finds a field, an overlay, a join or an element by its path, such as `ends[1].lid`.
    ///
    /// A name may be in any letter case and leave out underscores, as `PortState` does, unless two
    /// names would then match. [`FieldRef`] has an example.
    ///
    /// # Errors
    ///
    /// If there is no such thing. For a wrong name, the error gives the nearest real ones.
    pub fn find(&'static self, path: &str) -> Result<FieldRef, FindError> {
        let (mut route, mut spot) = (Route::new(self), None::<Spot>);
        for step in path.split('.').map(str::trim) {
            let refuse = |route, cause| FindError::new(route, step, cause);
            let scope = match spot {
                None => Scope::new(self, 0),
                Some(spot) => spot.inner().ok_or(refuse(route, Cause::NoFields))?,
            };
            let (name, index) = split_index(step).ok_or(refuse(route, Cause::Malformed))?;
            let (number, member) = member(scope, name)
                .ok_or_else(|| FindError::new(route, name, Cause::UnknownName))?;
            let too_deep = refuse(route, Cause::TooDeep);
            route = route.member(scope, number).ok_or(too_deep)?;
            spot = Some(member);
            if let Some(index) = index {
                let count = member.count().filter(|&count| index < count);
                let count = count.ok_or(refuse(route, Cause::NoElement))?;
                route = route.element(count, index).ok_or(too_deep)?;
                spot = Some(member.element(index));
            }
        }
        let malformed = FindError::new(route, path, Cause::Malformed);
        Ok(FieldRef::new(route, spot.ok_or(malformed)?))
    }
}

/// The name and the index of `name[index]` or `name`.
fn split_index(step: &str) -> Option<(&str, Option<usize>)> {
    let (name, index) = match step.strip_suffix(']') {
        Some(rest) => {
            let (name, index) = rest.split_once('[')?;
            (
                name.trim_end(),
                Some(crate::parse::<u32>(index).ok()? as usize),
            )
        }
        None => (step, None),
    };
    (!name.is_empty() && !name.contains(['[', ']'])).then_some((name, index))
}

fn member(scope: Scope<'_>, name: &str) -> Option<(usize, Spot)> {
    let members = || scope.members().enumerate();
    let exact = members().find(|(_, spot)| spot.field.name == name);
    let mut alike = members().filter(|(_, spot)| letters(spot.field.name).eq(letters(name)));
    exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

/// A path leads to no field. [`Schema::find`] gives it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FindError {
    /// As far as the path was right.
    reached: Route,
    /// The start of the step that was wrong, padded with NULs.
    step: [u8; QUOTED_BYTES],
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Malformed,
    UnknownName,
    NoFields,
    NoElement,
    TooDeep,
}

impl FindError {
    fn new(reached: Route, step: &str, cause: Cause) -> Self {
        let mut bytes = step.bytes();
        Self {
            reached,
            step: core::array::from_fn(|_| bytes.next().unwrap_or(0)),
            cause,
        }
    }

    /// For a wrong name, up to three fields that may have been meant, the likeliest first. They may
    /// be inside nested layouts.
    pub fn nearest(&self) -> impl Iterator<Item = FieldRef> + use<> {
        let name = Text::new(&self.step).to_str().unwrap_or_default();
        let mut nearest = Nearest::default();
        if let (Cause::UnknownName, Some(scope)) = (self.cause, self.reached.scope()) {
            nearest.search(name, self.reached, scope);
        }
        nearest
            .routes()
            .filter_map(|route| Some(FieldRef::new(route, route.spot()?)))
    }

    fn write_unknown_name(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// More names than this would bury the message.
        const EXAMPLES: usize = 8;

        let mut lead = "; did you mean ";
        for field in self.nearest() {
            write!(f, "{}`{field}`", core::mem::replace(&mut lead, " or "))?;
        }
        if self.nearest().next().is_some() {
            return f.write_str("?");
        }
        let members = self
            .reached
            .scope()
            .map_or(&[][..], |scope| scope.schema.members);
        lead = "; it has ";
        for field in members.iter().take(EXAMPLES) {
            write!(f, "{}`{}`", core::mem::replace(&mut lead, ", "), field.name)?;
        }
        match members.len().saturating_sub(EXAMPLES) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}

impl fmt::Display for FindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (owner, step) = (self.reached, Text::new(&self.step));
        let count = owner.spot().and_then(|spot| spot.count());
        match (self.cause, count) {
            (Cause::Malformed, _) if step.as_bytes().is_empty() => {
                write!(f, "the name of a field of `{owner:#}` is missing")
            }
            (Cause::Malformed, _) => {
                write!(
                    f,
                    "`{step}` is not a step of a path: write `name` or `name[index]`"
                )
            }
            (Cause::UnknownName, _) => {
                write!(f, "`{owner:#}` has no field `{step}`")?;
                self.write_unknown_name(f)
            }
            (Cause::NoFields, Some(_)) => {
                write!(
                    f,
                    "`{owner:#}` is an array: pick an element, as in `{owner}[0]`"
                )
            }
            (Cause::NoFields, None) => {
                write!(f, "`{owner:#}` is one value, with no `{step}` in it")
            }
            (Cause::NoElement, Some(count)) => {
                write!(
                    f,
                    "`{owner:#}` has {count} elements, so there is no `{step}`"
                )
            }
            (Cause::NoElement, None) => write!(f, "`{owner:#}` is not an array"),
            (Cause::TooDeep, _) => write!(f, "`{step}` is nested too deeply to be found by name"),
        }
    }
}

impl fmt::Debug for FindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FindError({self})")
    }
}

impl Error for FindError {}
