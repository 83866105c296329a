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
