//! The libraries that describe one integer at a time.

use ib_layout_twins::path_record::{self, PathRecord};
use ib_layout_twins::{load, store};

use crate::records::{Contender, sum};

/// The two have the same methods, and differ in their declarations.
macro_rules! contender {
    ($name:ident, $module:ident, $file:literal) => {
        #[allow(dead_code, unreachable_pub, unused_parens)]
        mod $module {
            include!($file);
        }

        pub(super) struct $name;

        impl Contender<64> for $name {
            type Owned = PathRecord;

            #[inline(always)]
            fn read_one(bytes: &[u8; 64]) -> u64 {
                $module::Route::from(load!(u64, bytes, 40))
                    .flow_label()
                    .into()
            }

            #[inline(always)]
            fn read_all(bytes: &[u8; 64]) -> u64 {
                let route = $module::Route::from(load!(u64, bytes, 40));
                let service = $module::Service::from(load!(u64, bytes, 48));
                let rest = $module::Rest::from(load!(u64, bytes, 56));
                sum!(
                    load!(u64, bytes, 0),
                    load!(u128, bytes, 8),
                    load!(u128, bytes, 24),
                    route.dlid(),
                    route.slid(),
                    route.raw_traffic(),
                    route.flow_label(),
                    route.hop_limit(),
                    service.t_class(),
                    service.reversible(),
                    service.numb_path(),
                    service.p_key(),
                    service.qos_class(),
                    service.sl(),
                    service.mtu_selector(),
                    service.mtu(),
                    service.rate_selector(),
                    service.rate(),
                    rest.packet_life_time_selector(),
                    rest.packet_life_time(),
                    rest.preference(),
                    rest.reverse_path_p_key_member_bit(),
                )
            }

            #[inline(always)]
            fn write_one(bytes: &mut [u8; 64], value: u32) {
                let route = $module::Route::from(load!(u64, bytes, 40)).with_flow_label(value);
                store!(u64, bytes, 40, route.into());
            }

            fn unpack(bytes: &[u8; 64]) -> PathRecord {
                path_record::unpack(bytes)
            }

            #[inline(always)]
            fn build(bytes: &mut [u8; 64], path: &PathRecord) {
                let route = $module::Route::new()
                    .with_dlid(path.dlid)
                    .with_slid(path.slid)
                    .with_raw_traffic(path.raw_traffic)
                    .with_flow_label(path.flow_label)
                    .with_hop_limit(path.hop_limit);
                let service = $module::Service::new()
                    .with_t_class(path.t_class)
                    .with_reversible(path.reversible)
                    .with_numb_path(path.numb_path)
                    .with_p_key(path.p_key)
                    .with_qos_class(path.qos_class)
                    .with_sl(path.sl)
                    .with_mtu_selector(path.mtu_selector)
                    .with_mtu(path.mtu)
                    .with_rate_selector(path.rate_selector)
                    .with_rate(path.rate);
                let rest = $module::Rest::new()
                    .with_packet_life_time_selector(path.packet_life_time_selector)
                    .with_packet_life_time(path.packet_life_time)
                    .with_preference(path.preference)
                    .with_reverse_path_p_key_member_bit(path.reverse_path_p_key_member_bit);
                store!(u64, bytes, 0, path.service_id);
                bytes[8..24].copy_from_slice(&path.dgid);
                bytes[24..40].copy_from_slice(&path.sgid);
                store!(u64, bytes, 40, route.into());
                store!(u64, bytes, 48, service.into());
                store!(u64, bytes, 56, rest.into());
            }
        }
    };
}

contender!(
    BitfieldStruct,
    with_bitfield_struct,
    "../../declarations/bitfield_struct.rs"
);
contender!(
    ModularBitfield,
    with_modular_bitfield,
    "../../declarations/modular_bitfield.rs"
);
