//! ingot's derive, which gives views and an owned struct.

use ib_layout_twins::path_record;
use ingot::types::{Emit, HeaderParse};

use crate::records::path_record::with_narrow_fields;
use crate::records::{Contender, sum};

#[allow(dead_code, unreachable_pub, clippy::all)]
mod declared {
    include!("../../declarations/ingot.rs");
}

use declared::{PathRecord, PathRecordMut, PathRecordRef, ValidPathRecord};

pub(super) struct Ingot;

impl Contender<64> for Ingot {
    type Owned = PathRecord;

    #[inline(always)]
    fn read_one(bytes: &[u8; 64]) -> u64 {
        let (path, ..) = ValidPathRecord::parse(&bytes[..]).unwrap();
        path.flow_label().into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 64]) -> u64 {
        let (path, ..) = ValidPathRecord::parse(&bytes[..]).unwrap();
        let gid = u128::from_be_bytes;
        macro_rules! sum_getters {
            ($($field:ident)*) => {
                sum!(path.service_id(), gid(path.dgid()), gid(path.sgid()), $(path.$field()),*)
            };
        }
        with_narrow_fields!(sum_getters!())
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 64], value: u32) {
        let (mut path, ..) = ValidPathRecord::parse(&mut bytes[..]).unwrap();
        path.set_flow_label(value);
    }

    #[allow(clippy::useless_conversion)]
    fn unpack(bytes: &[u8; 64]) -> PathRecord {
        let path = path_record::unpack(bytes);
        macro_rules! record {
            ($($field:ident)*) => {
                PathRecord { $($field: path.$field.into(),)* reserved1: 0, reserved2: 0 }
            };
        }
        with_narrow_fields!(record!(service_id dgid sgid))
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 64], path: &PathRecord) {
        path.emit(&mut bytes[..]).unwrap();
    }
}
