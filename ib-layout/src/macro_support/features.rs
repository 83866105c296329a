//! The parts of an expansion that depend on a feature, each a macro with a form for on and for off.
//!
//! The derive cannot choose. Cargo builds it once, with the features of both the program's copy of
//! this crate and a build script's, and those may differ.

/// Emits a wire type with zerocopy's derives, which are the only way to implement its traits.
#[cfg(feature = "zerocopy")]
#[doc(hidden)]
#[macro_export]
macro_rules! __derive_zerocopy {
    ([$($import:tt)*] $path:tt $($wire_type:tt)*) => {
        $($import)*
        #[derive(
            $crate::__zerocopy::FromBytes,
            $crate::__zerocopy::IntoBytes,
            $crate::__zerocopy::KnownLayout,
            $crate::__zerocopy::Immutable,
            $crate::__zerocopy::Unaligned,
        )]
        #[zerocopy(crate = $path)]
        $($wire_type)*
    };
}

/// Emits a wire type as it is.
#[cfg(not(feature = "zerocopy"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __derive_zerocopy {
    ($import:tt $path:tt $($wire_type:tt)*) => {
        $($wire_type)*
    };
}

/// Implements one of serde's traits for a layout and its wire type.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_layout {
    (Serialize, $layout:ty, $wire:ty) => {
        $crate::__serde_impl!(Serialize, $layout, serialize_owned);
        $crate::__serde_impl!(Serialize, $wire, serialize_wire);
    };
    (Deserialize, $layout:ty, $wire:ty) => {
        $crate::__serde_impl!(Deserialize, $layout, deserialize_owned, $layout);
        $crate::__serde_impl!(Deserialize, $wire, deserialize_wire, $layout);
    };
}

/// Implements one of serde's traits for a value type.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_value {
    (Serialize, $value:ty) => {
        $crate::__serde_impl!(Serialize, $value, serialize_value);
    };
    (Deserialize, $value:ty) => {
        $crate::__serde_impl!(Deserialize, $value, deserialize_value);
    };
}

/// An impl that calls one function. One that reads a layout is told how many fields it has.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impl {
    (Serialize, $type:ty, $function:ident) => {
        #[automatically_derived]
        impl $crate::__serde::Serialize for $type {
            fn serialize<__S: $crate::__serde::Serializer>(
                &self,
                __serializer: __S,
            ) -> $crate::__private::Result<__S::Ok, __S::Error> {
                $crate::__serde::$function(self, __serializer)
            }
        }
    };
    (Deserialize, $type:ty, $function:ident $(, $layout:ty)?) => {
        #[automatically_derived]
        impl<'de> $crate::__serde::Deserialize<'de> for $type {
            fn deserialize<__D: $crate::__serde::Deserializer<'de>>(
                __deserializer: __D,
            ) -> $crate::__private::Result<Self, __D::Error> {
                $crate::__serde::$function::<
                    Self,
                    __D,
                    $({ <$layout as $crate::IbLayout>::SCHEMA.fields().len() })?
                >(__deserializer)
            }
        }
    };
}

/// Says that the feature is off.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_layout {
    ($trait:ident, $layout:ty, $wire:ty) => {
        $crate::__serde_value!($trait, $layout);
    };
}

/// Says that the feature is off.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_value {
    ($trait:ident, $value:ty) => {
        ::core::compile_error!(::core::concat!(
            "`impl(",
            ::core::stringify!($trait),
            ")` needs the `serde` feature: add `features = [\"serde\"]` to `ib-layout` in Cargo.toml"
        ));
    };
}
