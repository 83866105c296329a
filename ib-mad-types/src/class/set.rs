use super::{Class, ClassId};

/// The classes that an [`Attribute`](crate::Attribute) belongs to.
///
/// Every [`Class`] is a set of one, and [`AnyGeneral`] is all but the SMPs. For another set, declare
/// a type:
///
/// ```
/// use ib_mad_types::class::{Class, ClassId, ClassSet, DevMgt, Includes, PerfMgt};
///
/// enum PerfOrDevice {}
///
/// impl ClassSet for PerfOrDevice {
///     const MEMBERS: Option<&'static [ClassId]> = Some(&[PerfMgt::ID, DevMgt::ID]);
/// }
/// impl Includes<PerfMgt> for PerfOrDevice {}
/// impl Includes<DevMgt> for PerfOrDevice {}
/// ```
pub trait ClassSet {
    /// The classes, or `None` for every general service.
    const MEMBERS: Option<&'static [ClassId]>;
}

/// Tells the compiler that a [`ClassSet`] has the class `C`, so that its builders take the
/// attribute.
#[diagnostic::on_unimplemented(
    message = "this attribute does not belong to the class `{C}`",
    label = "an attribute of `{Self}`"
)]
pub trait Includes<C: Class>: ClassSet {}

/// A class of general services: any but subnet management. It has the attributes of [`AnyGeneral`].
pub trait GeneralClass: Class {}

/// The set of every [`GeneralClass`], which ClassPortInfo, Notice and InformInfo belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AnyGeneral {}

impl<C: Class> ClassSet for C {
    const MEMBERS: Option<&'static [ClassId]> = Some(&[C::ID]);
}

impl<C: Class> Includes<C> for C {}

impl ClassSet for AnyGeneral {
    const MEMBERS: Option<&'static [ClassId]> = None;
}

impl<C: GeneralClass> Includes<C> for AnyGeneral {}

/// Whether a set's `members` have `class`.
#[inline(always)]
pub(crate) fn contains(members: Option<&[ClassId]>, class: ClassId) -> bool {
    match members {
        Some([only]) => *only == class,
        Some(members) => members.contains(&class),
        None => class.mgmt_class().is_general(),
    }
}
