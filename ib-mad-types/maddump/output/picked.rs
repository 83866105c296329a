//! The layout that was picked for a MAD whose attribute id has several.

use std::fmt;

use ib_mad_types::Entry;

/// Why a shape was picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The MAD tells, or has nothing that another shape would read differently.
    Content,
    FecMode,
    Chosen,
    Assumed,
}

/// The layout that a MAD is read as.
pub(crate) struct PickedLayout {
    pub(crate) entry: &'static Entry,
    pub(crate) basis: Basis,
    /// All that the MAD itself allows, the default first.
    pub(crate) candidates: Vec<&'static Entry>,
}

impl PickedLayout {
    pub(crate) fn alternatives(&self) -> impl Iterator<Item = &'static str> {
        let names = self.candidates.iter().map(|entry| entry.name());
        names.filter(|&name| name != self.entry.name())
    }

    /// Whether `-a name` selects the MAD. The default layout's name selects every shape.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let is_open = matches!(self.basis, Basis::Content | Basis::Assumed);
        name == self.entry.name()
            || name == self.candidates[0].name()
            || is_open && self.alternatives().any(|other| other == name)
    }
}

/// A sentence for the reader of a listing.
impl fmt::Display for PickedLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.entry.name();
        match self.basis {
            Basis::Content => write!(f, "read as {name}"),
            Basis::FecMode => write!(f, "read as {name}, by the port's last FEC mode"),
            Basis::Chosen => write!(f, "read as {name}, as --shape asks"),
            Basis::Assumed => write!(f, "{name} is assumed, since the input does not settle it"),
        }?;
        self.alternatives()
            .try_for_each(|other| write!(f, "; --shape {other} gives another reading"))
    }
}
