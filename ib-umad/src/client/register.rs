//! The registers of NVIDIA's devices.

use ib_mad_types::ib_layout::IbWire;
use ib_mad_types::register::{
    Access, Carrier, Register, RegisterError, RegisterId, RegisterMethod,
};

use super::{Client, Target};
use crate::Error;

impl Client {
    /// Reads a [register](ib_mad_types::register). The fields of `which` say which port, page or sensor.
    ///
    /// Like mstflint, it tries each [carrier](Carrier::ALL) that fits until one works, so a target that never answers takes up to
    /// three times as long to fail. An SMP gets the [options](super::Options)' M_Key, and the others their vendor key.
    ///
    /// ```no_run
    /// use ib_umad::ib_mad_types::Lid;
    /// use ib_umad::ib_mad_types::register::{PortNumbering, PpcntGroup, PpcntWire};
    ///
    /// let which = PpcntWire::default()
    ///     .with_pnat(PortNumbering::INFINIBAND) // the numbers of PortInfo and of discovery
    ///     .with_port(3)
    ///     .with_grp(PpcntGroup::STATISTICS);
    /// let counters = ib_umad::Client::open_default()?.get_register(Lid(4), &which)?;
    /// if let Some(statistics) = counters.phys_layer_stat_cntrs() {
    ///     println!("{}", statistics.raw_ber());
    /// }
    /// # Ok::<(), ib_umad::Error>(())
    /// ```
    ///
    /// A directed path reaches only registers that fit an SMP. To read many at once, [`submit`](Self::submit) the requests
    /// of an [`Access`] for each. ibsim has no registers, and answers none.
    ///
    /// # Errors
    ///
    /// As for [`get`](Self::get), and [`Error::Register`]. If several carriers fail, the error is the one that says most: the
    /// register's own status, then a MAD's, then a timeout.
    pub fn get_register<W: IbWire<Layout: Register>>(
        &mut self,
        target: impl Into<Target>,
        which: &W,
    ) -> Result<W, Error> {
        self.typed_register(target.into(), Carrier::ALL, RegisterMethod::QUERY, which)
    }

    /// Reads a register by this carrier alone.
    ///
    /// # Errors
    ///
    /// As for [`get_register`](Self::get_register).
    pub fn get_register_by<W: IbWire<Layout: Register>>(
        &mut self,
        target: impl Into<Target>,
        carrier: Carrier,
        which: &W,
    ) -> Result<W, Error> {
        self.typed_register(target.into(), &[carrier], RegisterMethod::QUERY, which)
    }

    /// Writes a register, and gives what the reply has. Another carrier is tried after a refusal, but not after silence, since
    /// the write may have been carried out.
    ///
    /// # Errors
    ///
    /// As for [`get_register`](Self::get_register). A write must fit one MAD.
    pub fn set_register<W: IbWire<Layout: Register>>(
        &mut self,
        target: impl Into<Target>,
        register: &W,
    ) -> Result<W, Error> {
        self.typed_register(
            target.into(),
            &[Carrier::Smp, Carrier::Vendor],
            RegisterMethod::WRITE,
            register,
        )
    }

    /// Writes a register by this carrier alone.
    ///
    /// # Errors
    ///
    /// As for [`set_register`](Self::set_register).
    pub fn set_register_by<W: IbWire<Layout: Register>>(
        &mut self,
        target: impl Into<Target>,
        carrier: Carrier,
        register: &W,
    ) -> Result<W, Error> {
        self.typed_register(target.into(), &[carrier], RegisterMethod::WRITE, register)
    }

    /// Reads or writes a register that is known only at run time, by the first of `carriers` that works. The result replaces
    /// the bytes of `register`, and an error leaves them.
    ///
    /// # Errors
    ///
    /// As for [`get_register`](Self::get_register), and if there is no carrier.
    pub fn raw_register(
        &mut self,
        target: impl Into<Target>,
        carriers: &[Carrier],
        method: RegisterMethod,
        id: RegisterId,
        register: &mut [u8],
    ) -> Result<(), Error> {
        let (target, sent) = (target.into(), register.to_vec());
        let mut worst: Option<(Failure, Error)> = None;
        for &carrier in carriers {
            let access = Access::raw(carrier, method, id, &sent).map_err(Error::from);
            let Err(error) = access.and_then(|access| self.exchange(target, &access, register))
            else {
                return Ok(());
            };
            let Some(failure) = Failure::of(&error, method) else {
                return Err(error);
            };
            // Of the carriers that are too small, the last is the one to name.
            if worst.as_ref().is_none_or(|(worst, _)| {
                failure > *worst || *worst == Failure::TooLong && failure == *worst
            }) {
                worst = Some((failure, error));
            }
        }
        let reason = "no carrier was given for the register";
        Err(worst.map_or(Error::WrongTarget { target, reason }, |(_, error)| error))
    }

    fn typed_register<W: IbWire<Layout: Register>>(
        &mut self,
        target: Target,
        carriers: &[Carrier],
        method: RegisterMethod,
        register: &W,
    ) -> Result<W, Error> {
        let mut register = *register;
        self.raw_register(
            target,
            carriers,
            method,
            W::Layout::ID,
            register.as_bytes_mut(),
        )?;
        Ok(register)
    }

    /// Asks for one block after the other, as mstflint does.
    fn exchange(
        &mut self,
        target: Target,
        access: &Access<'_>,
        register: &mut [u8],
    ) -> Result<(), Error> {
        let mut replies = Vec::new();
        for request in access.requests() {
            let reply = self.call(target, request)?;
            access.check(reply.as_ref())?;
            replies.push(reply);
        }
        Ok(access.join_into(&replies, register)?)
    }
}

/// A failure that another carrier may not have. The later ones tell the user more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    NotAQuery,
    TooLong,
    NoRoute,
    Silence,
    MadRefused,
    RegisterRefused,
}

impl Failure {
    fn of(error: &Error, method: RegisterMethod) -> Option<Self> {
        Some(match error {
            Error::Register(RegisterError::NotAQuery { .. }) => Self::NotAQuery,
            Error::Register(RegisterError::TooLong { .. }) => Self::TooLong,
            Error::WrongTarget { .. } => Self::NoRoute,
            Error::Timeout { target, .. }
                if method == RegisterMethod::QUERY && *target != Target::Sa =>
            {
                Self::Silence
            }
            Error::Status(_) => Self::MadRefused,
            Error::Register(RegisterError::Refused { .. }) => Self::RegisterRefused,
            _ => return None,
        })
    }
}

/// A MAD's status and faults are the same errors as for any attribute.
impl From<RegisterError> for Error {
    fn from(error: RegisterError) -> Self {
        match error {
            RegisterError::Status(error) => Self::Status(error),
            RegisterError::Mad(error) => Self::Mad(error),
            error => Self::Register(error),
        }
    }
}
