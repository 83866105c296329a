//! `f32` and `f64` as values. The raw value of each is its IEEE 754 bit pattern.

use core::fmt;

use super::{Builtin, IbValue};
use crate::schema::{FloatText, Overflow, ValueKind, ValueSchema};

macro_rules! float_value {
    ($ty:ident, $pattern:ident, quiet_nan = $quiet_nan:literal) => {
        builtin_value!(
            $ty,
            schema = ValueSchema {
                float: Some(&FloatText {
                    write: |raw, f| {
                        let number = $ty::from_bits(raw as $pattern);
                        // Unlike `Display`, this never writes hundreds of zeros.
                        fmt::Debug::fmt(&number, f)
                    },
                    read: |text| {
                        let number: $ty = text.parse().ok()?;
                        Some(if number.is_nan() {
                            // Rust does not say which NaN it makes.
                            Ok($quiet_nan)
                        } else if number.is_infinite() && text.contains(char::is_numeric) {
                            Err(Overflow)
                        } else {
                            Ok(number.to_bits().into())
                        })
                    },
                    is_exact: |raw| raw == $quiet_nan || !$ty::from_bits(raw as $pattern).is_nan(),
                }),
                ..ValueSchema::new(stringify!($ty), $pattern::BITS as usize, ValueKind::Float)
            },
            |raw| $ty::from_bits(raw as $pattern),
            |value| value.to_bits() as u128
        );
    };
}

float_value!(f32, u32, quiet_nan = 0x7fc0_0000);
float_value!(f64, u64, quiet_nan = 0x7ff8_0000_0000_0000);
