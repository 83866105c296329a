//! The writes that requests and replies share.

use ib_layout::IbLayout;

use crate::attribute::offset_in;
use crate::common::{Mad, MadHeader, MadWire};
use crate::{Attribute, ManagementKey, ModifierWire};

pub(crate) const KEY_SIZE: usize = size_of::<ManagementKey>();

/// The start of a MAD, as the header or whole-MAD layout `L`.
#[inline]
pub(crate) fn front_mut<L: IbLayout>(mad: &mut MadWire) -> &mut L::Wire {
    const { assert!(L::SIZE <= Mad::SIZE) };
    L::view_mut(&mut mad.0).expect("the layout is no longer than a MAD")
}

/// Replaces the data with `wire`. The caller has checked that it fits.
#[inline]
pub(super) fn attribute<A: Attribute>(mad: &mut MadWire, wire: &A::Wire) {
    let class = mad.mad_header().mgmt_class();
    let start = offset_in(A::OFFSET, class);
    let (data, rest) = mad.0[start..class.data_end()].split_at_mut(A::SIZE);
    data.copy_from_slice(wire.as_ref());
    rest.fill(0);
    mad.mad_header_mut().set_attribute_id(A::ID);
}

/// Sets the modifier, with any bit that picks the shape `A`.
#[inline]
pub(super) fn modifier<A: Attribute>(mad: &mut MadWire, mut modifier: ModifierWire<A>) {
    const START: usize = MadHeader::ATTRIBUTE_MODIFIER.byte_offset();
    const END: usize = START + MadHeader::ATTRIBUTE_MODIFIER.bits() / 8;

    A::pick_shape(&mut modifier);
    mad.0[START..END].copy_from_slice(modifier.as_ref());
}

/// Sets the class's key, and says whether it has one.
#[inline]
pub(super) fn key(mad: &mut MadWire, key: ManagementKey) -> bool {
    let offset = mad.mad_header().mgmt_class().key_offset();
    if let Some(offset) = offset {
        mad.0[offset..offset + KEY_SIZE].copy_from_slice(&key.0.to_be_bytes());
    }
    offset.is_some()
}
