//! The tunnel headers that etherparse lacks, with the fields that lead to the packet inside.

use ib_mad_types::ib_layout::{self, IbLayout};

#[derive(IbLayout)]
#[ib(size = 4, crate = ib_layout)]
pub(super) struct Gre {
    pub(super) has_checksum: bool,
    pub(super) has_routing: bool,
    pub(super) has_key: bool,
    #[ib(reserved_after = 9)]
    pub(super) has_sequence: bool,
    #[ib(bits = 3)]
    pub(super) version: u8,
    pub(super) protocol: u16,
}

/// What types II and III of ERSPAN both open with.
#[derive(IbLayout)]
#[ib(size = 4, crate = ib_layout)]
pub(super) struct Erspan {
    #[ib(bits = 4, reserved_after = 17)]
    pub(super) version: u8,
    #[ib(reserved_after = 10)]
    pub(super) truncated: bool,
}

/// The rest of type III's header.
#[derive(IbLayout)]
#[ib(size = 8, crate = ib_layout)]
pub(super) struct Erspan3 {
    #[ib(reserved_after = 17)]
    timestamp: u32,
    #[ib(bits = 5, reserved_after = 9)]
    pub(super) frame_type: u8,
    pub(super) has_subheader: bool,
}

#[derive(IbLayout)]
#[ib(size = 8, crate = ib_layout)]
pub(super) struct Geneve {
    #[ib(bits = 2)]
    pub(super) version: u8,
    #[ib(bits = 6)]
    pub(super) option_words: u8,
    #[ib(reserved_after = 7)]
    pub(super) is_control: bool,
    #[ib(reserved_after = 32)]
    pub(super) protocol: u16,
}
