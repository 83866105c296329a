//! The libraries that convert between bytes and a struct.

use bondrewd::Bitfields;
use deku::{DekuContainerRead, DekuContainerWrite};
use packed_struct::PackedStruct as _;

use crate::records::path_record::{sum_fields, with_narrow_fields};
use crate::records::{Contender, sum};

#[allow(dead_code, unreachable_pub, clippy::all)]
mod declared {
    pub(super) mod with_bondrewd {
        include!("../../declarations/bondrewd.rs");
    }
    pub(super) mod with_deku {
        include!("../../declarations/deku.rs");
    }
    pub(super) mod with_packed_struct {
        include!("../../declarations/packed_struct.rs");
    }
}

/// It can also read and write one field in place.
pub(super) struct Bondrewd;

impl Contender<64> for Bondrewd {
    type Owned = declared::with_bondrewd::PathRecord;

    #[inline(always)]
    fn read_one(bytes: &[u8; 64]) -> u64 {
        Self::Owned::read_flow_label(bytes).into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 64]) -> u64 {
        let path = Self::unpack(bytes);
        sum_fields!(path, u128::from_be_bytes)
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 64], value: u32) {
        Self::Owned::write_flow_label(bytes, value);
    }

    #[inline(always)]
    fn unpack(bytes: &[u8; 64]) -> Self::Owned {
        Self::Owned::from_bytes(*bytes)
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 64], path: &Self::Owned) {
        *bytes = Self::Owned { ..*path }.into_bytes();
    }
}

pub(super) struct Deku;

impl Contender<64> for Deku {
    type Owned = declared::with_deku::PathRecord;

    #[inline(always)]
    fn read_one(bytes: &[u8; 64]) -> u64 {
        Self::unpack(bytes).flow_label.into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 64]) -> u64 {
        let path = Self::unpack(bytes);
        sum_fields!(path, u128::from_be_bytes)
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 64], flow_label: u32) {
        let path = Self::unpack(bytes);
        Self::build(bytes, &Self::Owned { flow_label, ..path });
    }

    #[inline(always)]
    fn unpack(bytes: &[u8; 64]) -> Self::Owned {
        Self::Owned::from_bytes((bytes, 0)).unwrap().1
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 64], path: &Self::Owned) {
        path.to_slice(bytes).unwrap();
    }
}

pub(super) struct PackedStruct;

impl Contender<64> for PackedStruct {
    type Owned = declared::with_packed_struct::PathRecord;

    #[inline(always)]
    fn read_one(bytes: &[u8; 64]) -> u64 {
        (*Self::unpack(bytes).flow_label).into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 64]) -> u64 {
        let path = Self::unpack(bytes);
        sum! {
            path.service_id, u128::from_be_bytes(path.dgid), u128::from_be_bytes(path.sgid),
            path.dlid, path.slid, path.raw_traffic, *path.flow_label, path.hop_limit, path.t_class,
            path.reversible, *path.numb_path, path.p_key, *path.qos_class, *path.sl,
            *path.mtu_selector, *path.mtu, *path.rate_selector, *path.rate,
            *path.packet_life_time_selector, *path.packet_life_time, path.preference,
            *path.reverse_path_p_key_member_bit,
        }
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 64], value: u32) {
        let mut path = Self::unpack(bytes);
        path.flow_label = value.into();
        Self::build(bytes, &path);
    }

    #[inline(always)]
    fn unpack(bytes: &[u8; 64]) -> Self::Owned {
        Self::Owned::unpack(bytes).unwrap()
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 64], path: &Self::Owned) {
        *bytes = path.pack().unwrap();
    }
}
