//! Generated code leans on no name in the user's scope.

/// With the usual prelude.
pub mod usual {
    crate::declare_everything!();
}

/// With no prelude.
#[no_implicit_prelude]
pub mod none {
    crate::declare_everything!();
}

/// With everything that generated code might mention standing for something else.
pub mod shadowed {
    macro_rules! shadow {
        ($($name:ident)*) => {$(
            #[doc(hidden)]
            #[derive(::core::fmt::Debug)]
            #[allow(non_camel_case_types)]
            pub struct $name;
        )*};
    }

    shadow!(Option Some None Result Ok Err Default AsRef Into From Sized Send Sync Drop);
    shadow!(Clone Copy Debug Display FromStr PartialEq Eq Hash Formatter Iterator);
    shadow!(IbLayout IbValue IbWire Key Schema Array FieldError Pod Zeroable Sink);
    shadow!(usize str core std fmt ops ib_layout bytemuck zerocopy);

    crate::declare_everything!();
}
