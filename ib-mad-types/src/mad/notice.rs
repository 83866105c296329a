use core::fmt;

use ib_layout::{IbLayout, IbWire};

use super::{MadError, MadView, layout_at};
use crate::class::{Class, ClassId, ClassSet, Subn, SubnAdm};
use crate::common::{Notice, NoticeWire, ProducerType};
use crate::smp::{NoticeSmp, NoticeSmpWire};
use crate::{Gid, Oui, TrapDetails};

/// The notice in a Trap or Report of any class.
///
/// ```
/// use ib_mad_types::class::{Class, Subn};
/// use ib_mad_types::common::Method;
/// use ib_mad_types::trap::{Trap128, Trap128Wire};
/// use ib_mad_types::{Lid, smp::NoticeSmpWire};
///
/// let notice = NoticeSmpWire::from_details(&Trap128Wire::default().with_lid_addr(Lid(3)))
///     .with_issuer_lid(Lid(3));
/// let trap = Subn::trap(&notice);
///
/// let received = trap.view();
/// assert_eq!(received.notice()?.details::<Trap128>()?.lid_addr(), Lid(3));
/// assert_eq!(received.reply()?.view().method(), Method::TRAP_REPRESS);
/// # Ok::<(), ib_mad_types::MadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NoticeView<'a> {
    class: ClassId,
    fields: &'a NoticeSmpWire,
    issuer_gid: Option<Gid>,
}

impl<'a> MadView<'a> {
    /// The notice, in either of its lengths.
    ///
    /// # Errors
    ///
    /// If the MAD has another attribute, or ends inside this one.
    pub fn notice(&self) -> Result<NoticeView<'a>, MadError> {
        let class = self.class_id();
        if self.is::<NoticeSmp>() {
            let fields = self.attribute::<NoticeSmp>()?;
            return Ok(NoticeView {
                class,
                fields,
                issuer_gid: None,
            });
        }
        let notice = self.attribute::<Notice>()?;
        Ok(NoticeView {
            class,
            fields: layout_at::<NoticeSmp>(&notice.0, 0)?,
            issuer_gid: Some(notice.issuer_gid()),
        })
    }
}

impl<'a> NoticeView<'a> {
    /// The class of the MAD that carries it.
    pub const fn class_id(&self) -> ClassId {
        self.class
    }

    /// The fields that every notice has.
    pub const fn fields(&self) -> &'a NoticeSmpWire {
        self.fields
    }

    /// The GID of the port that raised the event. An SMP has no room for it.
    pub const fn issuer_gid(&self) -> Option<Gid> {
        self.issuer_gid
    }

    /// Whether the class and trap are those of `T`.
    pub fn is<T: TrapDetails>(&self) -> bool {
        let (classes, notice) = (<T::Class as ClassSet>::MEMBERS, self.fields);
        let is_reported = self.class == SubnAdm::ID && classes.contains(Subn::ID);
        let vendor = (!notice.is_generic()).then(|| Oui(notice.producer_type().0));
        (classes.contains(self.class) || is_reported)
            && vendor == T::VENDOR
            && (T::NUMBERS.contains(&notice.trap_number())
                || T::NUMBERS.is_empty() && vendor.is_some())
            && T::view(notice.data_details()).is_ok_and(T::has_shape)
    }

    /// The trap's details.
    ///
    /// # Errors
    ///
    /// If the notice is about another trap.
    pub fn details<T: TrapDetails>(&self) -> Result<&'a T::Wire, MadError> {
        if !self.is::<T>() {
            return Err(MadError::WrongTrap {
                expected: T::SCHEMA.name(),
            });
        }
        layout_at::<T>(self.fields.data_details(), 0)
    }
}

/// Leaves out the details, which may hold a key.
impl fmt::Debug for NoticeView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NoticeView")
            .field("class", &self.class)
            .field("trap_number", &self.fields.trap_number())
            .field("issuer_lid", &self.fields.issuer_lid())
            .finish_non_exhaustive()
    }
}

impl NoticeSmpWire {
    /// A notice with these details, their vendor if they have one, and the first of their trap numbers.
    ///
    /// Its type and producer are these:
    ///
    /// | Traps | Type | Producer | Source |
    /// |---|---|---|---|
    /// | 64 to 67 | SubnetManagement | Class Manager | OpenSM |
    /// | 68, 69 | SubnetManagement | Class Manager | Inferred from 64 |
    /// | 128 | Urgent | Switch | ibsim |
    /// | 129 to 131 | Urgent | Channel Adapter | `ibsendtrap`, for 129 |
    /// | 144, 145 | Informational | Channel Adapter | OpenSM, `ibsendtrap`, Linux's qib |
    /// | 256 to 258 | Security | Channel Adapter | `ibsendtrap`, Linux's qib |
    /// | 259 | Security | Switch | Inferred from 257 |
    /// | Other wrong keys | Security | Channel Adapter, or the vendor | Inferred from 256 |
    ///
    /// Any node can raise those of a channel adapter, so a switch or router sets its own
    /// `producer_type`. Where [`TrapDetails`] gives no type or producer the field is zero, and a type
    /// of zero is Fatal: set it yourself. Set `issuer_lid` in any case.
    ///
    /// NVIDIA's traps keep their number in the details, so set it there.
    pub fn from_details<W: IbWire<Layout: TrapDetails>>(details: &W) -> Self {
        const {
            assert!(
                W::Layout::SIZE <= NoticeSmp::SIZE - NoticeSmp::DATA_DETAILS.byte_offset(),
                "the details do not fit in a notice"
            )
        };
        let mut notice = Self::default();
        notice.data_details_mut()[..W::Layout::SIZE].copy_from_slice(details.as_ref());
        notice.set_trap_number(W::Layout::NUMBERS.first().copied().unwrap_or_default());
        notice.set_type(W::Layout::NOTICE_TYPE.unwrap_or_default());
        match W::Layout::VENDOR {
            Some(vendor) => notice.with_producer_type(ProducerType(vendor.0)),
            None => notice
                .with_is_generic(true)
                .with_producer_type(W::Layout::PRODUCER_TYPE.unwrap_or_default()),
        }
    }

    /// The longer form that other classes carry, as the SA makes it to report a trap.
    pub fn to_notice(&self, issuer_gid: Gid) -> NoticeWire {
        let mut notice = NoticeWire::default();
        notice.0[..NoticeSmp::SIZE].copy_from_slice(&self.0);
        notice.with_issuer_gid(issuer_gid)
    }
}

impl NoticeWire {
    /// A notice as [`NoticeSmpWire::from_details`] makes it, with an `issuer_gid` of zero.
    pub fn from_details<W: IbWire<Layout: TrapDetails>>(details: &W) -> Self {
        NoticeSmpWire::from_details(details).to_notice(Gid::default())
    }
}
