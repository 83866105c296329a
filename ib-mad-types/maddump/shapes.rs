//! Picks the layout of a MAD whose attribute id has several.

use std::fmt;

use ib_layout::IbLayout;
use ib_mad_types::class::ClassId;
use ib_mad_types::common::{AttributeId, Method, MgmtClass};
use ib_mad_types::pma::PortExtendedSpeedsCountersRsFec;
use ib_mad_types::smp::SlToVlMappingTableMasked;
use ib_mad_types::vendor::MlnxGeneralInfoExtended;
use ib_mad_types::{Entry, MadView, Registry};

use crate::fec_modes::FecModes;
use crate::filter::Filter;
use crate::input::Origin;
use crate::output;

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
pub(crate) struct Shape {
    pub(crate) entry: &'static Entry,
    pub(crate) basis: Basis,
    /// All that the MAD itself allows, the default first.
    candidates: Vec<&'static Entry>,
}

impl Shape {
    pub(crate) fn alternatives(&self) -> impl Iterator<Item = &'static str> {
        let names = self.candidates.iter().map(|entry| entry.name());
        names.filter(|&name| name != self.entry.name())
    }

    /// Whether `-a name` selects the MAD. The default's name stands for the id in any shape.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let is_open = matches!(self.basis, Basis::Content | Basis::Assumed);
        name == self.entry.name()
            || name == self.candidates[0].name()
            || is_open && self.alternatives().any(|other| other == name)
    }
}

/// A sentence for the reader of a listing.
impl fmt::Display for Shape {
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

/// Picks shapes for the MADs of one file.
pub(crate) struct Shapes<'a> {
    shared_ids: &'a SharedIds,
    chosen: &'a [&'static Entry],
    filter: &'a Filter,
    fec_modes: FecModes,
}

impl<'a> Shapes<'a> {
    pub(crate) fn new(
        shared_ids: &'a SharedIds,
        chosen: &'a [&'static Entry],
        filter: &'a Filter,
    ) -> Self {
        Self {
            shared_ids,
            chosen,
            filter,
            fec_modes: FecModes::default(),
        }
    }

    /// Takes every MAD in order, printed or not. It gives `None` if the MAD allows only one layout.
    pub(crate) fn pick(&mut self, origin: &Origin<'_>, mad: &MadView<'_>) -> Option<Shape> {
        self.fec_modes.learn(origin, mad);
        let count = self.shared_ids.entries_for(mad)?;
        let candidates: Vec<_> = Registry::BUILTIN.shapes(mad).take(count).collect();
        let &[default, _, ..] = candidates.as_slice() else {
            return None;
        };
        let named = |name: &str| candidates.iter().copied().find(|it| it.name() == name);
        let chosen = self.chosen.iter().rev().find_map(|it| named(it.name()));
        let (entry, basis) = if let Some(entry) = chosen {
            (entry, Basis::Chosen)
        } else if default.schema() == Some(MlnxGeneralInfoExtended::SCHEMA) {
            (default, Basis::Content)
        } else if let Some(fec) = self.fec_modes.of_counters(origin, mad) {
            let rs_fec = named(PortExtendedSpeedsCountersRsFec::SCHEMA.name());
            let entry = rs_fec.filter(|_| fec.is_reed_solomon).unwrap_or(default);
            match fec.is_doubtful {
                true => (entry, Basis::Assumed),
                false => (entry, Basis::FecMode),
            }
        } else {
            match candidates.iter().find(|entry| self.filter.names(entry)) {
                Some(entry) if entry.name() != default.name() => (*entry, Basis::Assumed),
                _ if reads_alike(mad) => (default, Basis::Content),
                _ => (default, Basis::Assumed),
            }
        };
        Some(Shape {
            entry,
            basis,
            candidates,
        })
    }
}

/// Whether the default shape misses nothing: a Get has no values yet, and masks that leave out all
/// input or all output ports set nothing.
fn reads_alike(mad: &MadView<'_>) -> bool {
    let is_empty = |mask: &[u8]| mask.iter().all(|&byte| byte == 0);
    mad.method() == Method::GET
        || mad.attribute::<SlToVlMappingTableMasked>().is_ok_and(|it| {
            is_empty(&it.input_port_mask()[..]) || is_empty(&it.output_port_mask()[..])
        })
}

/// The ids that have several entries in one class, and how many. It spares other MADs a search, and
/// ends a search at the last of them.
pub(crate) struct SharedIds(Vec<((AttributeId, MgmtClass), usize)>);

impl SharedIds {
    pub(crate) fn new() -> Self {
        let mut ids: Vec<_> = Registry::BUILTIN.entries().filter_map(id_of).collect();
        ids.sort_unstable();
        let runs = ids.chunk_by(|a, b| a == b);
        Self(
            runs.filter_map(|run| Some((*run.get(1)?, run.len())))
                .collect(),
        )
    }

    fn entries_for(&self, mad: &MadView<'_>) -> Option<usize> {
        let class = match mad.mgmt_class() {
            MgmtClass::SUBN_DIRECTED_ROUTE => MgmtClass::SUBN_LID_ROUTED,
            class => class,
        };
        self.count((mad.attribute_id(), class))
    }

    fn count(&self, wanted: (AttributeId, MgmtClass)) -> Option<usize> {
        let found = self.0.iter().find(|(id, _)| *id == wanted);
        found.map(|&(_, count)| count)
    }
}

fn id_of(entry: &Entry) -> Option<(AttributeId, MgmtClass)> {
    let class = entry.class().map(ClassId::mgmt_class);
    entry.attribute_id().zip(class)
}

/// Reads a value of `--shape`.
pub(crate) fn parse(name: &str) -> Result<&'static Entry, String> {
    let entry = output::find_layout(name).map_err(|error| error.to_string())?;
    match id_of(entry) {
        Some(id) if SharedIds::new().count(id).is_some() => Ok(entry),
        _ => Err(format!(
            "{} shares its attribute id with no other layout",
            entry.name()
        )),
    }
}
