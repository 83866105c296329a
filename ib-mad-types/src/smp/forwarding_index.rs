//! Where a LID and a port are in the forwarding tables.

use ib_layout::Key;

use super::{LinearForwardingTable, MulticastForwardingTable};
use crate::Lid;

const fn length<L, T, const N: usize>(_: Key<L, [T; N]>) -> usize {
    N
}

/// The LID of an entry in a table that runs from `first` to `last`.
const fn lid_at(first: Lid, last: Lid, per_block: usize, block: u32, index: usize) -> Option<Lid> {
    if index >= per_block {
        return None;
    }
    let lid = first.0 as u64 + block as u64 * per_block as u64 + index as u64;
    if lid > last.0 as u64 {
        return None;
    }
    Some(Lid(lid as u16))
}

impl LinearForwardingTable {
    /// The number of LIDs in a block.
    pub const LIDS_PER_BLOCK: usize = length(Self::PORT_BLOCK);

    /// The block that has the route to `lid`, and its index in `port_block`. It is `None` above
    /// [`Lid::LAST_UNICAST`].
    ///
    /// ```
    /// use ib_mad_types::class::{Class, Subn};
    /// use ib_mad_types::{Lid, smp::LinearForwardingTable};
    ///
    /// let (block, index) = LinearForwardingTable::locate(Lid(130)).unwrap();
    /// assert_eq!((block, index), (2, 2));
    /// let request = Subn::get::<LinearForwardingTable>().with_modifier(block);
    /// ```
    #[doc(alias("block_of", "index_of"))]
    pub const fn locate(lid: Lid) -> Option<(u32, usize)> {
        if lid.0 > Lid::LAST_UNICAST.0 {
            return None;
        }
        let entry = lid.0 as usize;
        Some((
            (entry / Self::LIDS_PER_BLOCK) as u32,
            entry % Self::LIDS_PER_BLOCK,
        ))
    }

    /// The LID whose route is at `index` of `block`, if there is one. It undoes [`locate`](Self::locate).
    pub const fn lid_at(block: u32, index: usize) -> Option<Lid> {
        lid_at(
            Lid::UNASSIGNED,
            Lid::LAST_UNICAST,
            Self::LIDS_PER_BLOCK,
            block,
            index,
        )
    }
}

impl MulticastForwardingTable {
    /// The number of LIDs in a block.
    #[doc(alias = "IB_MCAST_BLOCK_SIZE")]
    pub const LIDS_PER_BLOCK: usize = length(Self::PORT_MASK_BLOCK);

    /// The number of ports in a mask.
    #[doc(alias = "IB_MCAST_MASK_SIZE")]
    pub const PORTS_PER_POSITION: u8 = Self::PORT_MASK_BLOCK.at(0).bits() as u8;

    /// The block that has the masks of `lid`, and their index in `port_mask_block`. It is `None`
    /// unless the LID is a multicast one.
    ///
    /// ```
    /// use ib_mad_types::modifier::MulticastForwardingModifierWire;
    /// use ib_mad_types::{Lid, smp::MulticastForwardingTable};
    ///
    /// let (block, index) = MulticastForwardingTable::locate(Lid(0xc021)).unwrap();
    /// let (position, bit) = MulticastForwardingTable::locate_port(18);
    /// assert_eq!((block, index, position, bit), (1, 1, 1, 0b100));
    /// let modifier = MulticastForwardingModifierWire::default().with_block(block).with_position(position);
    /// ```
    #[doc(alias("block_of", "index_of"))]
    pub const fn locate(lid: Lid) -> Option<(u16, usize)> {
        if !lid.is_multicast() {
            return None;
        }
        let entry = (lid.0 - Lid::FIRST_MULTICAST.0) as usize;
        Some((
            (entry / Self::LIDS_PER_BLOCK) as u16,
            entry % Self::LIDS_PER_BLOCK,
        ))
    }

    /// The LID whose mask is at `index` of `block`, if there is one. It undoes [`locate`](Self::locate).
    pub const fn lid_at(block: u16, index: usize) -> Option<Lid> {
        lid_at(
            Lid::FIRST_MULTICAST,
            Lid::LAST_MULTICAST,
            Self::LIDS_PER_BLOCK,
            block as u32,
            index,
        )
    }

    /// The position whose masks have `port`, and the mask with only that port's bit set.
    #[doc(alias = "position_of")]
    pub const fn locate_port(port: u8) -> (u8, u16) {
        (
            port / Self::PORTS_PER_POSITION,
            1 << (port % Self::PORTS_PER_POSITION),
        )
    }
}
