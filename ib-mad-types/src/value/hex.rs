use super::{GidPrefix, Guid, Lid, Oui, PKey, Psn, QKey, Qpn, ServiceId};

/// Makes `{:x}` and `{:X}` write the number inside a newtype. Never give it a secret.
macro_rules! hex_formats {
    ($($type:ident),*) => {
        $($crate::value::hex_formats!($type as LowerHex, UpperHex);)*
    };
    ($type:ident as $($format:ident),*) => {$(
        impl core::fmt::$format for $type {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::$format::fmt(&self.0, f)
            }
        }
    )*};
}

pub(crate) use hex_formats;

hex_formats!(Lid, Guid, GidPrefix, Oui, ServiceId, PKey, QKey, Qpn, Psn);
