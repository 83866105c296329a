//! The other libraries, each used as its own documentation advises.
//!
//! Their declarations are in `declarations/`, where the measure of compile time finds them too.

mod bitfields;
mod c;
mod ingot;
mod pnet;
mod structs;

pub(crate) use c::{port_info, short_path, sum_mlx5dv_ts_to_ns};

use crate::records::Contest;

pub(crate) fn path_record(contest: Contest<64>) -> Contest<64> {
    let contest = contest
        .add::<bitfields::BitfieldStruct>("bitfield-struct")
        .add::<bitfields::ModularBitfield>("modular-bitfield")
        .add::<bitfields::Bitfields>("bitfields")
        .add::<bitfields::Bilge>("bilge")
        .add::<bitfields::Bitbybit>("bitbybit")
        .add::<ingot::Ingot>("ingot")
        .add::<structs::Bondrewd>("bondrewd")
        .add::<pnet::Pnet>("pnet")
        .add::<structs::PackedStruct>("packed_struct")
        .add::<structs::Deku>("deku");
    c::path_record(contest)
}
