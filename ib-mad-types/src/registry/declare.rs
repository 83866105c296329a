//! The macros that turn one line for each attribute or trap into its trait impl, its registry entry
//! and its enum variant.

/// Each line is `module::Layout = id`, then optionally `by Modifier`, and more items of
/// [`Attribute`](crate::Attribute) in braces. Of two lines with one id, the first is the default.
/// A line without an id is for a layout that implements the trait in an earlier layer.
///
/// After the `;` come the layouts of the feature `nvidia`, as `Layout = id size BYTES`, with `: secret` if
/// it holds a key. Without the feature, such a line gives an entry that has only the name, id and size.
macro_rules! attributes {
    (@entry $layout:ty, $id:literal) => { crate::Entry::attribute_of_one_shape::<$layout>() };
    (@entry $layout:ty $(, $id:literal $items:tt)?) => { crate::Entry::attribute::<$layout>() };
    (@modifier) => { crate::modifier::RawModifier };
    (@modifier $modifier:ident) => { crate::modifier::$modifier };
    ($(#[$doc:meta])* pub enum $any:ident; $(
        $class:ident {$(
            $module:ident :: $name:ident $(= $id:literal $(by $modifier:ident)? $({ $($item:tt)* })?)?,
        )*}
    )* ; $(
        $nv_class:ident {$(
            $nv_name:ident = $nv_id:literal $(size $nv_size:literal)? $(: $nv_secret:ident)?
            $(by $nv_modifier:ident)? $({ $($nv_item:tt)* })?,
        )*}
    )*) => {
        $($(
            #[cfg(feature = "nvidia")]
            impl crate::Attribute for crate::vendor::$nv_name {
                type Class = crate::class::$nv_class;
                type Modifier = attributes!(@modifier $($nv_modifier)?);
                const ID: crate::common::AttributeId = crate::common::AttributeId($nv_id);
                $($($nv_item)*)?
            }
            $(super::declare::same_size!($nv_name, $nv_size);)?
        )*)*

        $($($(impl crate::Attribute for crate::$module::$name {
            type Class = crate::class::$class;
            type Modifier = attributes!(@modifier $($modifier)?);
            const ID: crate::common::AttributeId = crate::common::AttributeId($id);
            $($($item)*)?
        })?)*)*

        pub(super) const ENTRIES: &[crate::Entry] = &[
            $($(attributes!(@entry crate::$module::$name $(, $id $({ $($item)* })?)?),)*)*
            $($(
                #[cfg(feature = "nvidia")]
                attributes!(@entry crate::vendor::$nv_name, $nv_id $({ $($nv_item)* })?),
                #[cfg(not(feature = "nvidia"))]
                crate::Entry::named_attribute(
                    stringify!($nv_name),
                    <crate::class::$nv_class as crate::class::Class>::ID,
                    crate::common::AttributeId($nv_id),
                )$(.with_size($nv_size))?.with_secret(super::declare::is_secret!($($nv_secret)?)),
            )*)*
        ];

        super::declare::any_enum!($(#[$doc])* $any: $($($module::$name)*)*; $($($nv_name)*)*);

        /// The first variant that `mad` is. Being `inline`, it is compiled only for programs that use it.
        #[inline]
        fn dispatch<'a>(mad: &crate::MadView<'a>) -> Result<$any<'a>, crate::MadError> {
            let id = mad.attribute_id();
            $($(if id.0 == <crate::$module::$name as crate::Attribute>::ID.0 {
                if let Some(wire) = mad.attribute_if::<crate::$module::$name>() {
                    return wire.map($any::$name);
                }
            })*)*
            $($(
                #[cfg(feature = "nvidia")]
                if id.0 == $nv_id {
                    if let Some(wire) = mad.attribute_if::<crate::vendor::$nv_name>() {
                        return wire.map($any::$nv_name);
                    }
                }
            )*)*
            Ok($any::__Other)
        }
    };
}

/// Each line is `module::Layout = [trap numbers]`, then optionally `is NOTICE_TYPE`,
/// `from PRODUCER_TYPE`, and more items of [`TrapDetails`](crate::TrapDetails) in braces.
///
/// After the `;` come the layouts of the feature `nvidia`, as for attributes. They have no trap numbers,
/// since NVIDIA keeps those in the details.
macro_rules! traps {
    ($(#[$doc:meta])* pub enum $any:ident; $(
        $class:ident {$(
            $module:ident :: $name:ident = [$($number:ident),*]
            $(is $type:ident $(from $producer:ident)?)? $({ $($item:tt)* })?,
        )*}
    )* ; $(
        $nv_class:ident {$(
            $nv_name:ident size $nv_size:literal $(: $nv_secret:ident)? $(is $nv_type:ident)? { $($nv_item:tt)* },
        )*}
    )*) => {
        $($(
            #[cfg(feature = "nvidia")]
            impl crate::TrapDetails for crate::vendor::$nv_name {
                type Class = crate::class::$nv_class;
                const NUMBERS: &'static [crate::common::TrapNumber] = &[];
                $(const NOTICE_TYPE: Option<crate::common::NoticeType> = Some(crate::common::NoticeType::$nv_type);)?
                $($nv_item)*
            }
            super::declare::same_size!($nv_name, $nv_size);
        )*)*

        $($(impl crate::TrapDetails for crate::$module::$name {
            type Class = crate::class::$class;
            const NUMBERS: &'static [crate::common::TrapNumber] = &[$(crate::common::TrapNumber::$number),*];
            $(
                const NOTICE_TYPE: Option<crate::common::NoticeType> = Some(crate::common::NoticeType::$type);
                $(const PRODUCER_TYPE: Option<crate::common::ProducerType> = Some(crate::common::ProducerType::$producer);)?
            )?
            $($($item)*)?
        })*)*

        pub(super) const ENTRIES: &[crate::Entry] = &[
            $($(crate::Entry::trap_details::<crate::$module::$name>(),)*)*
            $($(
                #[cfg(feature = "nvidia")]
                crate::Entry::trap_details::<crate::vendor::$nv_name>(),
                #[cfg(not(feature = "nvidia"))]
                crate::Entry::name_only(stringify!($nv_name))
                    .with_size($nv_size)
                    .with_secret(super::declare::is_secret!($($nv_secret)?)),
            )*)*
        ];

        super::declare::any_enum!($(#[$doc])* $any: $($($module::$name)*)*; $($($nv_name)*)*);

        /// The first variant that `notice` has.
        #[inline]
        fn dispatch<'a>(notice: &crate::NoticeView<'a>) -> $any<'a> {
            $($(if let Ok(wire) = notice.details::<crate::$module::$name>() {
                return $any::$name(wire);
            })*)*
            $($(
                #[cfg(feature = "nvidia")]
                if let Ok(wire) = notice.details::<crate::vendor::$nv_name>() {
                    return $any::$nv_name(wire);
                }
            )*)*
            $any::__Other
        }
    };
}

macro_rules! any_enum {
    ($(#[$doc:meta])* $any:ident: $($module:ident :: $name:ident)*; $($nv_name:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $any<'a> {
            $(
                #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($module), "::", stringify!($name), ").")]
                $name(&'a <crate::$module::$name as ib_layout::IbLayout>::Wire),
            )*
            $(
                #[cfg(feature = "nvidia")]
                #[doc = concat!("[`", stringify!($nv_name), "`](crate::vendor::", stringify!($nv_name), ").")]
                $nv_name(&'a <crate::vendor::$nv_name as ib_layout::IbLayout>::Wire),
            )*
            /// Not for matching, which `non_exhaustive` prevents outside this crate.
            #[doc(hidden)]
            #[non_exhaustive]
            __Other,
        }
    };
}

/// An entry has one size, with the feature `nvidia` or without.
macro_rules! same_size {
    ($name:ident, $size:literal) => {
        #[cfg(feature = "nvidia")]
        const _: () = assert!(<crate::vendor::$name as ib_layout::IbLayout>::SIZE == $size);
    };
}

macro_rules! is_secret {
    () => {
        false
    };
    (secret) => {
        true
    };
}

pub(super) use {any_enum, attributes, is_secret, same_size, traps};
