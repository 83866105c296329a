//! The libraries that describe one integer at a time.

use arbitrary_int::u20;
use ib_layout_twins::path_record::PathRecord;
use ib_layout_twins::{load, store};

use crate::records::path_record::exact::PathRecord as ExactPathRecord;
use crate::records::{Contender, sum};

/// They all have the same getters. `$word` makes one of their types from a `u64`, `$write` sets the
/// flow label in the first word, and `$build` gives all three words.
macro_rules! contender {
    (
        $name:ident, $module:ident, $file:literal, $word:ident,
        |$route:ident, $value:ident| $write:expr,
        |$path:ident: $owned:ty| $build:expr $(,)?
    ) => {
        #[allow(dead_code, unreachable_pub, unused_parens, unused_imports, clippy::all)]
        mod $module {
            include!($file);
        }

        pub(super) struct $name;

        impl Contender<64> for $name {
            type Owned = $owned;

            #[inline(always)]
            fn read_one(bytes: &[u8; 64]) -> u64 {
                sum!($module::Route::$word(load!(u64, bytes, 40)).flow_label())
            }

            #[inline(always)]
            fn read_all(bytes: &[u8; 64]) -> u64 {
                let route = $module::Route::$word(load!(u64, bytes, 40));
                let service = $module::Service::$word(load!(u64, bytes, 48));
                let rest = $module::Rest::$word(load!(u64, bytes, 56));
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
            fn write_one(bytes: &mut [u8; 64], $value: u32) {
                #[allow(unused_mut)]
                let mut $route = $module::Route::$word(load!(u64, bytes, 40));
                store!(u64, bytes, 40, $write);
            }

            fn unpack(bytes: &[u8; 64]) -> $owned {
                ib_layout::IbLayout::unpack(bytemuck::cast_ref(bytes))
            }

            #[inline(always)]
            fn build(bytes: &mut [u8; 64], $path: &$owned) {
                use $module::*;
                let [route, service, rest]: [u64; 3] = $build;
                store!(u64, bytes, 0, $path.service_id);
                bytes[8..24].copy_from_slice(&$path.dgid);
                bytes[24..40].copy_from_slice(&$path.sgid);
                store!(u64, bytes, 40, route);
                store!(u64, bytes, 48, service);
                store!(u64, bytes, 56, rest);
            }
        }
    };
}

/// The three words of `$path`, each made by `with_` methods between a start and `$finish`.
macro_rules! chained {
    ($path:ident, $route:expr, $service:expr, $rest:expr, $($finish:tt)*) => {
        [
            $route
                .with_dlid($path.dlid)
                .with_slid($path.slid)
                .with_raw_traffic($path.raw_traffic)
                .with_flow_label($path.flow_label)
                .with_hop_limit($path.hop_limit)
                $($finish)*,
            $service
                .with_t_class($path.t_class)
                .with_reversible($path.reversible)
                .with_numb_path($path.numb_path)
                .with_p_key($path.p_key)
                .with_qos_class($path.qos_class)
                .with_sl($path.sl)
                .with_mtu_selector($path.mtu_selector)
                .with_mtu($path.mtu)
                .with_rate_selector($path.rate_selector)
                .with_rate($path.rate)
                $($finish)*,
            $rest
                .with_packet_life_time_selector($path.packet_life_time_selector)
                .with_packet_life_time($path.packet_life_time)
                .with_preference($path.preference)
                .with_reverse_path_p_key_member_bit($path.reverse_path_p_key_member_bit)
                $($finish)*,
        ]
    };
}

contender!(
    BitfieldStruct,
    with_bitfield_struct,
    "../../declarations/bitfield_struct.rs",
    from,
    |route, value| route.with_flow_label(value).into(),
    |path: PathRecord| chained!(path, Route::new(), Service::new(), Rest::new(), .into()),
);

contender!(
    ModularBitfield,
    with_modular_bitfield,
    "../../declarations/modular_bitfield.rs",
    from,
    |route, value| route.with_flow_label(value).into(),
    |path: PathRecord| chained!(path, Route::new(), Service::new(), Rest::new(), .into()),
);

contender!(
    Bitfields,
    with_bitfields,
    "../../declarations/bitfields.rs",
    from_bits,
    |route, value| {
        route.set_flow_label(value);
        route.into_bits()
    },
    |path: PathRecord| chained!(
        path, RouteBuilder::new(), ServiceBuilder::new(), RestBuilder::new(), .build().into_bits()
    ),
);

contender!(
    Bitbybit,
    with_bitbybit,
    "../../declarations/bitbybit.rs",
    new_with_raw_value,
    |route, value| route.with_flow_label(u20::new(value)).raw_value(),
    |path: ExactPathRecord| chained!(path, Route::ZERO, Service::ZERO, Rest::ZERO, .raw_value()),
);

contender!(
    Bilge,
    with_bilge,
    "../../declarations/bilge.rs",
    from,
    |route, value| {
        route.set_flow_label(u20::new(value));
        route.into()
    },
    |path: ExactPathRecord| [
        Route::new(
            path.hop_limit,
            path.flow_label,
            path.raw_traffic,
            path.slid,
            path.dlid,
        )
        .into(),
        Service::new(
            path.rate,
            path.rate_selector,
            path.mtu,
            path.mtu_selector,
            path.sl,
            path.qos_class,
            path.p_key,
            path.numb_path,
            path.reversible,
            path.t_class,
        )
        .into(),
        Rest::new(
            path.reverse_path_p_key_member_bit,
            path.preference,
            path.packet_life_time,
            path.packet_life_time_selector,
        )
        .into(),
    ],
);
