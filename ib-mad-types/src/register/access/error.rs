use core::error::Error;
use core::fmt;

use super::carrier::Carrier;
use crate::register::{RegisterId, RegisterMethod, RegisterStatus};
use crate::{MadError, StatusError};

/// A register cannot be asked for, or the replies do not give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegisterError {
    /// The register does not fit the carrier.
    #[non_exhaustive]
    TooLong {
        /// The register.
        id: RegisterId,
        /// Its length in bytes.
        size: usize,
        /// The carrier.
        carrier: Carrier,
    },
    /// Only a query can go in blocks.
    #[non_exhaustive]
    NotAQuery {
        /// What was asked instead.
        method: RegisterMethod,
    },
    /// Only an SMP can take a directed path.
    #[non_exhaustive]
    NotAnSmp {
        /// The carrier.
        carrier: Carrier,
    },
    /// The device understood the MAD, and refused the register.
    #[non_exhaustive]
    Refused {
        /// The register.
        id: RegisterId,
        /// Why.
        status: RegisterStatus,
    },
    /// The device refused the MAD.
    Status(StatusError),
    /// A reply is cut short, or is not of this carrier.
    Mad(MadError),
    /// What was given as a reply is a request.
    NotAReply,
    /// A reply has another register.
    #[non_exhaustive]
    WrongRegister {
        /// The register that was asked for.
        expected: RegisterId,
        /// The reply's.
        found: RegisterId,
    },
    /// A reply's transaction id is not that of the request for its block.
    WrongTransaction,
    /// A reply has a block that the register lacks, or that another reply has too.
    #[non_exhaustive]
    UnexpectedBlock {
        /// Its number.
        block: usize,
    },
    /// No reply has one of the blocks.
    #[non_exhaustive]
    MissingBlock {
        /// The first such block's number.
        block: usize,
    },
    /// The buffer for the result is not as long as the register.
    #[non_exhaustive]
    WrongBuffer {
        /// The register's length in bytes.
        size: usize,
        /// The buffer's.
        available: usize,
    },
}

impl From<StatusError> for RegisterError {
    fn from(error: StatusError) -> Self {
        Self::Status(error)
    }
}

impl From<MadError> for RegisterError {
    fn from(error: MadError) -> Self {
        Self::Mad(error)
    }
}

impl fmt::Display for RegisterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong { id, size, carrier } => {
                let most = carrier.max_size();
                write!(
                    f,
                    "register {id} has {size} bytes, but only {most} fit in {carrier}"
                )
            }
            Self::NotAQuery { method } => write!(
                f,
                "only a query can go in blocks, and the method is {method}"
            ),
            Self::NotAnSmp { carrier } => {
                write!(f, "only an SMP can take a directed path, not {carrier}")
            }
            Self::Refused { id, status } => write!(
                f,
                "register {id} was refused with status {:#04x}: {status}",
                status.0
            ),
            Self::Status(error) => error.fmt(f),
            Self::Mad(error) => error.fmt(f),
            Self::NotAReply => f.write_str("a request was given in place of a reply"),
            Self::WrongRegister { expected, found } => {
                write!(f, "the reply has register {found}, not {expected}")
            }
            Self::WrongTransaction => f.write_str("the reply has another request's transaction id"),
            Self::UnexpectedBlock { block } => {
                write!(f, "block {block} came twice, or is past the register's end")
            }
            Self::MissingBlock { block } => write!(f, "no reply has block {block} of the register"),
            Self::WrongBuffer { size, available } => write!(
                f,
                "the register has {size} bytes, but its buffer has {available}"
            ),
        }
    }
}

impl Error for RegisterError {}
