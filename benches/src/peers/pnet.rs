//! pnet's `#[packet]`, which gives views. It has no 128-bit fields and no `bool`.

use ib_layout_twins::load;
use ib_layout_twins::path_record::{self, PathRecord};

use crate::records::path_record::with_narrow_fields;
use crate::records::{Contender, sum};

#[allow(dead_code, unreachable_pub, clippy::all)]
mod declared {
    include!("../../declarations/pnet.rs");
}

use declared::{MutablePathRecordPacket, PathRecordPacket};

pub(super) struct Pnet;

impl Contender<64> for Pnet {
    type Owned = PathRecord;

    #[inline(always)]
    fn read_one(bytes: &[u8; 64]) -> u64 {
        PathRecordPacket::new(bytes)
            .unwrap()
            .get_flow_label()
            .into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 64]) -> u64 {
        let path = PathRecordPacket::new(bytes).unwrap();
        sum! {
            path.get_service_id(), path.get_dgid_high(), path.get_dgid_low(), path.get_sgid_high(),
            path.get_sgid_low(), path.get_dlid(), path.get_slid(), path.get_raw_traffic(),
            path.get_flow_label(), path.get_hop_limit(), path.get_t_class(), path.get_reversible(),
            path.get_numb_path(), path.get_p_key(), path.get_qos_class(), path.get_sl(),
            path.get_mtu_selector(), path.get_mtu(), path.get_rate_selector(), path.get_rate(),
            path.get_packet_life_time_selector(), path.get_packet_life_time(),
            path.get_preference(), path.get_reverse_path_p_key_member_bit(),
        }
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 64], value: u32) {
        MutablePathRecordPacket::new(bytes)
            .unwrap()
            .set_flow_label(value);
    }

    fn unpack(bytes: &[u8; 64]) -> PathRecord {
        path_record::unpack(bytes)
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 64], path: &PathRecord) {
        macro_rules! record {
            ($($field:ident)*) => {
                declared::PathRecord {
                    service_id: path.service_id,
                    dgid_high: load!(u64, path.dgid, 0),
                    dgid_low: load!(u64, path.dgid, 8),
                    sgid_high: load!(u64, path.sgid, 0),
                    sgid_low: load!(u64, path.sgid, 8),
                    $($field: path.$field.into(),)*
                    reserved1: 0,
                    reserved2: 0,
                    payload: Vec::new(),
                }
            };
        }
        #[allow(clippy::useless_conversion)]
        let record = with_narrow_fields!(record!());
        MutablePathRecordPacket::new(bytes)
            .unwrap()
            .populate(&record);
    }
}
