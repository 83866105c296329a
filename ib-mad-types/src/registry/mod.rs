//! Which layout goes with which class and attribute id.

mod attributes;
mod declare;
mod entry;
mod index;
mod layouts;
mod names;
#[cfg(feature = "nvidia")]
mod nvidia;
mod revisions;
#[cfg(feature = "serde")]
mod serde;
mod traps;

pub use attributes::AnyAttribute;
pub use entry::Entry;
pub use traps::AnyTrap;

use crate::common::AttributeId;
use crate::{MadView, NoticeView};
use index::Index;

/// Finds the layout of an attribute or trap at run time. The printer and the C header read it.
///
/// ```
/// use ib_mad_types::class::{Class, PerfMgt};
/// use ib_mad_types::pma::{PortExtendedSpeedsCounters, PortExtendedSpeedsCountersRsFec};
/// use ib_mad_types::{Entry, Registry};
///
/// let request = PerfMgt::get::<PortExtendedSpeedsCounters>();
/// let name = |registry: &Registry| registry.attribute(&request.view()).map(Entry::name);
/// assert_eq!(name(&Registry::BUILTIN), Some("PortExtendedSpeedsCounters"));
///
/// // Nothing in the MAD tells this id's two shapes apart, so the caller picks.
/// const RS_FEC: Registry = Registry::BUILTIN.with(&[Entry::attribute::<PortExtendedSpeedsCountersRsFec>()]);
/// assert_eq!(name(&RS_FEC), Some("PortExtendedSpeedsCountersRsFec"));
/// ```
///
/// To add an attribute of your own, see [`Attribute`](crate::Attribute).
///
/// # Ids with several shapes
///
/// | Default | Other shape | Picked by |
/// |---|---|---|
/// | `VlGroupsArbiterConfig` | `VlArbiterConfig` | Bit 30 of the modifier |
/// | `CongestionLogSwitch` | `CongestionLogCa` | `log_type` |
/// | `MlnxGeneralInfo` | `MlnxGeneralInfoExtended` | `device_id`, or the firmware version |
/// | `Notice` | `NoticeSmp` | The class |
/// | `PortExtendedSpeedsCounters` | `PortExtendedSpeedsCountersRsFec` | The caller, from `PortInfoExtended::fec_mode_active` |
/// | `SlToVlMappingTable` | `SlToVlMappingTableMasked` | The caller |
/// | NVIDIA's SMP attributes 0xff21, 0xff22 and 0xff40 | TrueScale's | The caller |
#[derive(Clone, Copy, Debug)]
pub struct Registry<'a> {
    entries: &'a [Entry],
    /// Without one, every entry is tried.
    index: Option<&'a Index>,
    base: Option<&'a Registry<'a>>,
}

impl Registry<'static> {
    /// Every layout of this crate, and the attributes that it knows only by name.
    pub const BUILTIN: Self = Self {
        entries: revisions::ENTRIES,
        index: None,
        base: Some(&ATTRIBUTES),
    };
}

macro_rules! indexed {
    ($entries:path, $base:expr) => {
        Registry {
            entries: $entries,
            index: Some(&Index::<[u16; $entries.len()]>::new($entries)),
            base: $base,
        }
    };
}

// In the order of lookups, the commonest first.
static ATTRIBUTES: Registry = indexed!(attributes::ENTRIES, Some(&TRAPS));
static TRAPS: Registry = indexed!(traps::ENTRIES, Some(&LAYOUTS));
#[cfg(not(feature = "nvidia"))]
static LAYOUTS: Registry = indexed!(layouts::ENTRIES, Some(&NAMES));
#[cfg(feature = "nvidia")]
static LAYOUTS: Registry = indexed!(layouts::ENTRIES, Some(&NVIDIA));
#[cfg(feature = "nvidia")]
static NVIDIA: Registry = indexed!(nvidia::ENTRIES, Some(&NAMES));
static NAMES: Registry = indexed!(names::ENTRIES, None);

impl<'a> Registry<'a> {
    /// This registry with more entries, which win over its own.
    ///
    /// It borrows both, so call it in a `const` or `static`, or give the entries a variable first.
    #[must_use]
    pub const fn with(&'a self, entries: &'a [Entry]) -> Self {
        Self {
            entries,
            index: None,
            base: Some(self),
        }
    }

    /// Every entry, in the order in which lookups try them.
    pub fn entries(&self) -> impl Iterator<Item = &'a Entry> + Clone + use<'a> {
        core::iter::successors(Some(*self), |registry| registry.base.copied())
            .flat_map(|registry| registry.entries)
    }

    /// The entry of this name. Letter case and underscores do not count, so the specification's
    /// `P_KeyTable` finds `PKeyTable`.
    pub fn by_name(&self, name: &str) -> Option<&'a Entry> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes()
                .filter(|&byte| byte != b'_')
                .map(|byte| byte.to_ascii_lowercase())
        }
        self.entries()
            .find(|entry| letters(entry.name()).eq(letters(name)))
    }

    /// The entry of a MAD's attribute.
    pub fn attribute(&self, mad: &MadView<'_>) -> Option<&'a Entry> {
        let id = mad.attribute_id();
        let found = self.find_by_id(id, |entry| entry.is_attribute_of(mad, id));
        // An attribute keeps its name if what tells its shape may have been cut off.
        let found = found.or_else(|| self.find_by_id(id, |entry| entry.is_cut_short_in(mad, id)));
        #[cfg(feature = "nvidia")]
        let found = found
            .or_else(|| Some(&nvidia::GENERAL_INFO).filter(|entry| entry.is_attribute_of(mad, id)));
        found
    }

    /// The first entry that passes `test`, which must refuse those of other ids.
    fn find_by_id(&self, id: AttributeId, test: impl Fn(&Entry) -> bool) -> Option<&'a Entry> {
        let mut table = self;
        loop {
            let mut place = table.index.map_or(0, |index| index.first(id));
            while let Some(entry) = table.entries.get(place) {
                if test(entry) {
                    return Some(entry);
                }
                place = table.index.map_or(place + 1, |index| index.after(place));
            }
            table = table.base?;
        }
    }

    /// Every entry that a MAD's class, id, modifier and data allow, in the order of lookups.
    pub fn shapes<'m>(&self, mad: &MadView<'m>) -> impl Iterator<Item = &'a Entry> + use<'a, 'm> {
        let mad = *mad;
        self.entries()
            .filter(move |entry| entry.is_attribute_of(&mad, mad.attribute_id()))
    }

    /// The entry of the register with this id.
    #[cfg(feature = "nvidia")]
    pub fn register(&self, id: crate::register::RegisterId) -> Option<&'a Entry> {
        self.entries().find(|entry| entry.register_id() == Some(id))
    }

    /// The entry of a notice's details.
    pub fn trap_details(&self, notice: &NoticeView<'_>) -> Option<&'a Entry> {
        self.entries().find(|entry| entry.is_details_of(notice))
    }
}

impl Default for Registry<'_> {
    fn default() -> Self {
        Registry::BUILTIN
    }
}
