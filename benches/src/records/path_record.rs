//! A PathRecord. The one field is the flow label.

use std::convert::identity;

use arbitrary_int::u20;
use bytemuck::{cast_mut, cast_ref};
use ib_layout::IbLayout;
use ib_layout_twins::path_record as by_hand;
use ib_mad_types::sa::{PathRecord, PathRecordWire};

use super::{ByHand, CHECKED, Contender, Contest, Derived, UNCHECKED};
use crate::work::{Group, OURS};

/// Calls `$callback!` with its arguments and then the names of the 19 fields after the GIDs.
macro_rules! with_narrow_fields {
    ($callback:ident!($($argument:tt)*)) => {
        $callback!($($argument)*
            dlid slid raw_traffic flow_label hop_limit t_class reversible numb_path p_key qos_class
            sl mtu_selector mtu rate_selector rate packet_life_time_selector packet_life_time
            preference reverse_path_p_key_member_bit
        )
    };
}

/// The sum of the fields of a struct that has all 22 as plain values. `$gid` makes a GID one.
macro_rules! sum_fields {
    ($path:ident, $gid:expr) => {
        with_narrow_fields!(sum_fields!($path, $gid;))
    };
    ($path:ident, $gid:expr; $($field:ident)*) => {
        sum!($path.service_id, $gid($path.dgid), $gid($path.sgid), $($path.$field),*)
    };
}
#[cfg(feature = "peers")]
pub(crate) use {sum_fields, with_narrow_fields};

/// A PathRecord whose fields have types of exactly their width.
#[allow(dead_code, unreachable_pub)]
pub(crate) mod exact {
    include!("../../declarations/ib_layout_arbitrary_int.rs");
}

pub(crate) fn group() -> Group {
    // A peer that can write only a whole record loses its reserved bits.
    let clear = |wire: &mut PathRecordWire| *wire = PathRecord::unpack(wire).pack().unwrap();
    let contest = Contest::new::<PathRecord>(PathRecord::FLOW_LABEL.bits(), clear)
        .add::<ByHand<PathRecord, false>>(UNCHECKED)
        .add::<ByHand<PathRecord, true>>(CHECKED)
        .add::<Derived<by_hand::PathRecord>>(OURS)
        .add::<Derived<exact::PathRecord>>("**ib-layout** with `arbitrary-int`")
        .add::<Derived<PathRecord>>("**ib-mad-types**, with eight checks");
    #[cfg(feature = "peers")]
    let contest = crate::peers::path_record(contest);
    contest.group("PathRecord")
}

impl<const CHECKED: bool> Contender<64> for ByHand<PathRecord, CHECKED> {
    type Owned = by_hand::PathRecord;

    #[inline(always)]
    fn read_one(bytes: &[u8; 64]) -> u64 {
        by_hand::flow_label(bytes).into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 64]) -> u64 {
        let path = by_hand::unpack(bytes);
        sum_fields!(path, u128::from_be_bytes)
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 64], value: u32) {
        match CHECKED {
            true => by_hand::checked_set_flow_label(bytes, value),
            false => by_hand::set_flow_label(bytes, value),
        }
    }

    fn unpack(bytes: &[u8; 64]) -> Self::Owned {
        by_hand::unpack(bytes)
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 64], path: &Self::Owned) {
        *bytes = match CHECKED {
            true => by_hand::checked_pack(path),
            false => by_hand::pack(path),
        };
    }
}

/// `$gid` makes a GID a plain value, and `$label` makes a flow label of a `u32`.
macro_rules! derived {
    ($path:ty, $gid:expr, $label:expr) => {
        impl Contender<64> for Derived<$path> {
            type Owned = $path;

            #[inline(always)]
            fn read_one(bytes: &[u8; 64]) -> u64 {
                sum!(cast_ref::<_, <$path as IbLayout>::Wire>(bytes).flow_label())
            }

            #[inline(always)]
            fn read_all(bytes: &[u8; 64]) -> u64 {
                let path = <$path>::unpack(cast_ref(bytes));
                sum_fields!(path, $gid)
            }

            #[inline(always)]
            fn write_one(bytes: &mut [u8; 64], value: u32) {
                cast_mut::<_, <$path as IbLayout>::Wire>(bytes).set_flow_label($label(value));
            }

            fn unpack(bytes: &[u8; 64]) -> $path {
                <$path>::unpack(cast_ref(bytes))
            }

            #[inline(always)]
            fn build(bytes: &mut [u8; 64], path: &$path) {
                *bytes = path.pack().unwrap().0;
            }
        }
    };
}

derived!(by_hand::PathRecord, u128::from_be_bytes, identity);
derived!(exact::PathRecord, u128::from_be_bytes, u20::new);
derived!(PathRecord, identity, identity);
