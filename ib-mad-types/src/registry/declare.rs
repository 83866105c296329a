//! The macros that turn one line for each attribute or trap into its trait impl, its registry entry
//! and its enum variant.

/// Each line is `module::Layout = id`, then optionally `by Modifier`, and more items of
/// [`Attribute`](crate::Attribute) in braces. Of two lines with one id, the first is the default.
/// A line without an id is for a layout that implements the trait in an earlier layer.
macro_rules! attributes {
    (@modifier) => { crate::modifier::RawModifier };
    (@modifier $modifier:ident) => { crate::modifier::$modifier };
    ($(#[$doc:meta])* pub enum $any:ident; $(
        $class:ident {$(
            $module:ident :: $name:ident $(= $id:literal $(by $modifier:ident)? $({ $($item:tt)* })?)?,
        )*}
    )*) => {
        $($($(impl crate::Attribute for crate::$module::$name {
            type Class = crate::class::$class;
            type Modifier = attributes!(@modifier $($modifier)?);
            const ID: crate::common::AttributeId = crate::common::AttributeId($id);
            $($($item)*)?
        })?)*)*

        pub(super) const ENTRIES: &[crate::Entry] = &[$($(crate::Entry::attribute::<crate::$module::$name>(),)*)*];

        super::declare::any_enum!($(#[$doc])* $any: $($($module::$name)*)*);

        /// The first variant that `mad` is. Being `inline`, it is compiled only for programs that use it.
        #[inline]
        fn dispatch<'a>(mad: &crate::MadView<'a>) -> Result<$any<'a>, crate::MadError> {
            let id = mad.attribute_id();
            $($(if id.0 == <crate::$module::$name as crate::Attribute>::ID.0 {
                if let Some(wire) = mad.attribute_if::<crate::$module::$name>() {
                    return wire.map($any::$name);
                }
            })*)*
            Ok($any::__Other)
        }
    };
}

/// Each line is `module::Layout = [trap numbers]`, then optionally `is NOTICE_TYPE`,
/// `from PRODUCER_TYPE`, and more items of [`TrapDetails`](crate::TrapDetails) in braces.
macro_rules! traps {
    ($(#[$doc:meta])* pub enum $any:ident; $(
        $class:ident {$(
            $module:ident :: $name:ident = [$($number:ident),*]
            $(is $type:ident $(from $producer:ident)?)? $({ $($item:tt)* })?,
        )*}
    )*) => {
        $($(impl crate::TrapDetails for crate::$module::$name {
            type Class = crate::class::$class;
            const NUMBERS: &'static [crate::common::TrapNumber] = &[$(crate::common::TrapNumber::$number),*];
            $(
                const NOTICE_TYPE: Option<crate::common::NoticeType> = Some(crate::common::NoticeType::$type);
                $(const PRODUCER_TYPE: Option<crate::common::ProducerType> = Some(crate::common::ProducerType::$producer);)?
            )?
            $($($item)*)?
        })*)*

        pub(super) const ENTRIES: &[crate::Entry] = &[$($(crate::Entry::trap_details::<crate::$module::$name>(),)*)*];

        super::declare::any_enum!($(#[$doc])* $any: $($($module::$name)*)*);

        /// The first variant that `notice` has.
        #[inline]
        fn dispatch<'a>(notice: &crate::NoticeView<'a>) -> $any<'a> {
            $($(if let Ok(wire) = notice.details::<crate::$module::$name>() {
                return $any::$name(wire);
            })*)*
            $any::__Other
        }
    };
}

macro_rules! any_enum {
    ($(#[$doc:meta])* $any:ident: $($module:ident :: $name:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $any<'a> {
            $(
                #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($module), "::", stringify!($name), ").")]
                $name(&'a <crate::$module::$name as ib_layout::IbLayout>::Wire),
            )*
            /// Not for matching, which `non_exhaustive` prevents outside this crate.
            #[doc(hidden)]
            #[non_exhaustive]
            __Other,
        }
    };
}

pub(super) use {any_enum, attributes, traps};
