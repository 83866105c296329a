//! The traits that give a layout its place in a MAD.

use ib_layout::IbLayout;

use crate::Oui;
use crate::class::{AnyGeneral, ClassSet, Subn};
use crate::common::{
    AttributeId, Mad, MadHeader, MgmtClass, Notice, NoticeType, ProducerType, TrapNumber,
};
use crate::modifier::RawModifier;
use crate::smp::NoticeSmp;

/// A layout that MADs carry under an attribute id.
///
/// Your own attributes go through the builders, views and printer as the built-in ones do:
///
/// ```
/// use ib_mad_types::class::{Class, ClassId, GeneralClass};
/// use ib_mad_types::common::{AttributeId, MgmtClass};
/// use ib_mad_types::ib_layout::IbLayout;
/// use ib_mad_types::{Attribute, Entry, Oui, Registry, modifier::PortModifier};
///
/// enum Acme {}
///
/// impl Class for Acme {
///     const ID: ClassId = ClassId::vendor(MgmtClass(0x30), Oui(0x12_3456));
///     const VERSION: u8 = 1;
/// }
/// impl GeneralClass for Acme {}
///
/// #[derive(IbLayout)]
/// #[ib(crate = ::ib_mad_types::ib_layout)] // unless you also depend on `ib-layout`
/// struct FanSpeed {
///     rpm: u16,
/// }
///
/// impl Attribute for FanSpeed {
///     type Class = Acme;
///     type Modifier = PortModifier;
///     const ID: AttributeId = AttributeId(0x0010);
/// }
///
/// static REGISTRY: Registry = Registry::BUILTIN.with(&[Entry::attribute::<FanSpeed>()]);
///
/// let request = Acme::set(&FanSpeedWire::default().with_rpm(4200)).with_modifier(1);
/// assert_eq!(request.view().attribute::<FanSpeed>()?.rpm(), 4200);
/// assert_eq!(REGISTRY.attribute(&request.view()).unwrap().name(), "FanSpeed");
/// # Ok::<(), ib_mad_types::MadError>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an attribute",
    note = "name the layout, such as `PortInfo`, not its wire type"
)]
pub trait Attribute: IbLayout {
    /// The [class](crate::class), or set of classes, that it belongs to.
    type Class: ClassSet;

    /// What the attribute modifier means: a layout of 4 bytes, such as those in
    /// [`modifier`](crate::modifier).
    type Modifier: IbLayout;

    /// The attribute's number in its class.
    const ID: AttributeId;

    /// The byte of the MAD at which it starts, if that is not the class's
    /// [data offset](MgmtClass::data_offset). One that would overwrite a header does not build.
    const OFFSET: Option<usize> = None;

    /// For an id with several layouts: whether a MAD with this modifier and data has this one.
    #[inline]
    fn has_shape(modifier: &ModifierWire<Self>, data: &Self::Wire) -> bool {
        let _ = (modifier, data);
        true
    }

    /// For an id whose modifier picks the layout: makes a request's modifier pick this one.
    #[inline]
    fn pick_shape(modifier: &mut ModifierWire<Self>) {
        let _ = modifier;
    }
}

/// The bytes of an attribute's modifier, with its accessors.
pub type ModifierWire<A> = <<A as Attribute>::Modifier as IbLayout>::Wire;

/// A layout of the details in a notice.
///
/// ```
/// use ib_layout::IbLayout;
/// use ib_mad_types::class::{Class, Subn};
/// use ib_mad_types::{Oui, TrapDetails, common::TrapNumber, smp::NoticeSmpWire};
///
/// #[derive(IbLayout)]
/// struct FanStalled {
///     fan: u8,
/// }
///
/// impl TrapDetails for FanStalled {
///     type Class = Subn;
///     const NUMBERS: &[TrapNumber] = &[TrapNumber(7)];
///     const VENDOR: Option<Oui> = Some(Oui(0x12_3456));
/// }
///
/// let trap = Subn::trap(&NoticeSmpWire::from_details(&FanStalledWire::default().with_fan(2)));
/// assert_eq!(trap.view().notice()?.details::<FanStalled>()?.fan(), 2);
/// # Ok::<(), ib_mad_types::MadError>(())
/// ```
///
/// For the printer, add [`Entry::trap_details`](crate::Entry::trap_details) to a registry.
pub trait TrapDetails: IbLayout {
    /// The class that raises the trap. The SA reports those of subnet management too.
    type Class: ClassSet;

    /// The traps that have these details. In a vendor's notice they are device ids, and none means
    /// any.
    const NUMBERS: &'static [TrapNumber];

    /// The vendor whose notice this is, or `None` for a generic one.
    const VENDOR: Option<Oui> = None;

    /// The type that [`from_details`](crate::smp::NoticeSmpWire::from_details) gives the notice, if
    /// it is known. Reading a notice does not check it.
    const NOTICE_TYPE: Option<NoticeType> = None;

    /// Likewise, what usually raises a generic notice. A vendor's has [`VENDOR`](Self::VENDOR) there.
    const PRODUCER_TYPE: Option<ProducerType> = None;

    /// For traps that only their details tell apart: whether these are this layout's.
    #[inline]
    fn has_shape(details: &Self::Wire) -> bool {
        let _ = details;
        true
    }
}

/// Fails the build of code that uses an attribute whose constants cannot be right.
pub(crate) const fn check<A: Attribute>() {
    const {
        assert!(
            A::Modifier::SIZE * 8 == MadHeader::ATTRIBUTE_MODIFIER.bits(),
            "a modifier has 4 bytes"
        );
        if let Some(offset) = A::OFFSET {
            assert!(
                offset <= Mad::SIZE,
                "the attribute's OFFSET is past the end of a MAD"
            );
            let mut classes = <A::Class as ClassSet>::MEMBERS.listed();
            assert!(
                !classes.is_empty(),
                "an attribute of every class cannot have an OFFSET"
            );
            while let [class, rest @ ..] = classes {
                assert!(
                    offset >= class.mgmt_class().earliest_data(),
                    "the attribute's OFFSET is inside its class's headers"
                );
                classes = rest;
            }
        }
    }
}

/// The byte at which an attribute with this [`Attribute::OFFSET`] starts in a MAD of `class`.
#[inline]
pub(crate) const fn offset_in(offset: Option<usize>, class: MgmtClass) -> usize {
    match offset {
        Some(offset) => offset,
        None => class.data_offset(),
    }
}

// The registry gives every other attribute its id. Views and builders of traps need these two.
impl Attribute for Notice {
    type Class = AnyGeneral;
    type Modifier = RawModifier;
    const ID: AttributeId = AttributeId(0x0002);
}

impl Attribute for NoticeSmp {
    type Class = Subn;
    type Modifier = RawModifier;
    const ID: AttributeId = Notice::ID;
}
