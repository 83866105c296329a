use super::{Class, ClassId};

/// The classes that an [`Attribute`](crate::Attribute) belongs to.
///
/// Every [`Class`] is a set of one, and [`AnyGeneral`] is all but the SMPs. For another set, declare
/// a type:
///
/// ```
/// use ib_mad_types::class::{Class, ClassSet, DevMgt, Includes, Members, PerfMgt};
///
/// enum PerfOrDevice {}
///
/// impl ClassSet for PerfOrDevice {
///     const MEMBERS: Members = Members::of(&[PerfMgt::ID, DevMgt::ID]);
/// }
/// impl Includes<PerfMgt> for PerfOrDevice {}
/// impl Includes<DevMgt> for PerfOrDevice {}
/// ```
pub trait ClassSet {
    /// The classes.
    const MEMBERS: Members;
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
    const MEMBERS: Members = Members::of(&[C::ID]);
}

impl<C: Class> Includes<C> for C {}

impl ClassSet for AnyGeneral {
    const MEMBERS: Members = Members::GENERAL;
}

impl<C: GeneralClass> Includes<C> for AnyGeneral {}

/// The classes of a [`ClassSet`], as a value.
#[derive(Clone, Copy, Debug)]
pub struct Members {
    listed: &'static [ClassId],
    all_general: bool,
}

impl Members {
    const GENERAL: Self = Self {
        listed: &[],
        all_general: true,
    };

    /// These classes.
    pub const fn of(classes: &'static [ClassId]) -> Self {
        Self {
            listed: classes,
            all_general: false,
        }
    }

    /// Whether `class` is one of them.
    #[inline(always)]
    pub const fn contains(self, class: ClassId) -> bool {
        let mut rest = self.listed;
        while let [first, others @ ..] = rest {
            if first.is(class) {
                return true;
            }
            rest = others;
        }
        self.all_general && class.mgmt_class().is_general()
    }

    /// Those that are named one by one.
    pub(crate) const fn listed(self) -> &'static [ClassId] {
        self.listed
    }

    /// The member, if there is just one.
    #[inline(always)]
    pub(crate) const fn only(self) -> Option<ClassId> {
        match (self.listed, self.all_general) {
            (&[only], false) => Some(only),
            _ => None,
        }
    }
}
