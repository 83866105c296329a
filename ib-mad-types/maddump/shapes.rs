//! Picks the layout of a MAD whose attribute id has several.

use ib_layout::IbLayout;
use ib_mad_types::__programs::find_layout;
use ib_mad_types::class::ClassId;
use ib_mad_types::common::{AttributeId, Method, MgmtClass};
use ib_mad_types::pma::PortExtendedSpeedsCountersRsFec;
use ib_mad_types::smp::SlToVlMappingTableMasked;
use ib_mad_types::vendor::MlnxGeneralInfoExtended;
use ib_mad_types::{Entry, MadView, Registry};

use crate::fec_modes::FecModes;
use crate::filter::Filter;
use crate::input::Origin;
use crate::output::{Basis, PickedLayout};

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
    pub(crate) fn pick(&mut self, origin: &Origin<'_>, mad: &MadView<'_>) -> Option<PickedLayout> {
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
        Some(PickedLayout {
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

/// The ids that have several entries in one class, and how many. With it, the registry is searched
/// only for those ids, and only until all their entries are found.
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
    let entry = find_layout(name).map_err(|error| error.to_string())?;
    match id_of(entry) {
        Some(id) if SharedIds::new().count(id).is_some() => Ok(entry),
        _ => Err(format!(
            "{} shares its attribute id with no other layout",
            entry.name()
        )),
    }
}
