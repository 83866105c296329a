//! Longer revisions of attributes. Lookups try them first, but [`AnyAttribute`](super::AnyAttribute)
//! has one variant for all revisions, so that a `match` on it meets every device.

use super::Entry;
use crate::common::AttributeId;
use crate::vendor::{MlnxGeneralInfo, MlnxGeneralInfoExtended};
use crate::{Attribute, ModifierWire};

pub(super) const ENTRIES: &[Entry] = &[Entry::attribute::<MlnxGeneralInfoExtended>()];

impl Attribute for MlnxGeneralInfoExtended {
    type Class = <MlnxGeneralInfo as Attribute>::Class;
    type Modifier = <MlnxGeneralInfo as Attribute>::Modifier;
    const ID: AttributeId = MlnxGeneralInfo::ID;
    const OFFSET: Option<usize> = MlnxGeneralInfo::OFFSET;

    fn has_shape(_: &ModifierWire<Self>, info: &Self::Wire) -> bool {
        info.is_extended()
    }
}
