use core::error::Error;
use core::fmt;

use ib_layout::schema::ValueSchema;
use ib_layout::{IbLayout, IbValue};

use super::MadView;
use crate::common::{ClassPortInfo, ClassPortInfoWire, InvalidField, MgmtClass, Status};
use crate::dm::DmStatus;
use crate::sa::SaStatus;
use crate::value::pad;

impl MadView<'_> {
    /// Checks that the peer reports success. The data stays readable either way.
    ///
    /// # Errors
    ///
    /// If any bit of the [status](Self::status) is set.
    #[inline]
    pub fn check_status(&self) -> Result<(), StatusError> {
        let status = self.status();
        if status.is_success() {
            return Ok(());
        }
        let class = self.mgmt_class();
        let redirect = ClassPortInfo::view(self.data())
            .ok()
            .filter(|_| status.is_redirect());
        Err(StatusError {
            class,
            status,
            redirect: redirect.copied(),
        })
    }
}

impl Status {
    /// What `class` means by this status, in the words of a [`StatusError`].
    ///
    /// ```
    /// use ib_mad_types::common::{MgmtClass, Status};
    ///
    /// let words = |class| Status(0x0201).describe(class).to_string();
    /// assert_eq!(words(MgmtClass::PERF_MGT), "Busy; class-specific code 0x02");
    /// assert_eq!(words(MgmtClass::SUBN_ADM), "Busy; Request Invalid");
    /// ```
    pub fn describe(self, class: MgmtClass) -> impl fmt::Display {
        Conditions(StatusError {
            class,
            status: self,
            redirect: None,
        })
    }
}

/// A reply's status is not success. It prints as what the class means by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatusError {
    class: MgmtClass,
    status: Status,
    redirect: Option<ClassPortInfoWire>,
}

impl StatusError {
    /// The class of the reply.
    pub const fn mgmt_class(&self) -> MgmtClass {
        self.class
    }

    /// The status.
    pub const fn status(&self) -> Status {
        self.status
    }

    /// The SA's own code, if the reply is the SA's and has one.
    pub fn sa_status(&self) -> Option<SaStatus> {
        let code = self.status.class_specific();
        (self.class == MgmtClass::SUBN_ADM && code != 0).then_some(SaStatus(code))
    }

    /// Where to send the request instead, if the peer redirects it.
    pub const fn redirect(&self) -> Option<&ClassPortInfoWire> {
        self.redirect.as_ref()
    }

    /// The conditions in words, without the class and the number.
    pub(crate) fn conditions(&self) -> impl fmt::Display + use<> {
        Conditions(*self)
    }

    /// Writes each condition in words, with `separator` before the first.
    pub(crate) fn write_conditions(
        &self,
        f: &mut fmt::Formatter<'_>,
        mut separator: &str,
    ) -> fmt::Result {
        let mut condition = |text: fmt::Arguments<'_>| {
            write!(f, "{}{text}", core::mem::replace(&mut separator, "; "))
        };
        let status = self.status;
        if status.is_busy() {
            condition(format_args!("{}", Status::BUSY))?;
        }
        match &self.redirect {
            Some(to) => condition(format_args!(
                "{} to LID {}, QP {}",
                Status::REDIRECT,
                to.redirect_lid(),
                to.redirect_qp()
            ))?,
            None if status.is_redirect() => condition(format_args!("{}", Status::REDIRECT))?,
            None => {}
        }
        match status.invalid_field() {
            InvalidField::NONE => {}
            field if is_named(field.0, InvalidField::SCHEMA) => {
                condition(format_args!("{field}"))?;
            }
            field => condition(format_args!("invalid field code {field}"))?,
        }
        match (self.class, status.class_specific()) {
            (_, 0) => Ok(()),
            (MgmtClass::SUBN_ADM, code) if is_named(code, SaStatus::SCHEMA) => {
                condition(format_args!("{}", SaStatus(code)))
            }
            (MgmtClass::DEV_MGT, code) => condition(format_args!("{}", DmStatus(code))),
            (_, code) => condition(format_args!("class-specific code {code:#04x}")),
        }
    }
}

struct Conditions(StatusError);

impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = self.0.status;
        let has_condition = status.is_busy()
            || status.is_redirect()
            || status.invalid_field() != InvalidField::NONE
            || status.class_specific() != 0;
        pad(f, |f| match status {
            _ if has_condition => self.0.write_conditions(f, ""),
            Status::SUCCESS => write!(f, "{status}"),
            Status(bits) => write!(f, "reserved bits {bits:#06x}"),
        })
    }
}

fn is_named(code: u8, schema: &ValueSchema) -> bool {
    schema
        .names()
        .iter()
        .any(|named| named.raw() == code.into())
}

impl fmt::Display for StatusError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} status {:#06x}", self.class, self.status.0)?;
        self.write_conditions(f, ": ")
    }
}

impl Error for StatusError {}
