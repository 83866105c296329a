//! Why text is not a value.

use core::error::Error;
use core::fmt;

use crate::IbValue;
use crate::schema::{ValueKind, ValueSchema};

/// Text is not a value of the type that it was read as.
#[derive(Clone, Copy, Eq)]
pub struct ParseValueError {
    pub(super) schema: &'static ValueSchema,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    Unreadable,
    /// Unreadable, but with `0x` it would be this number, which is left out if it is a secret. Bytes keep
    /// the error's alignment low.
    BareHex(Option<[u8; 16]>),
    TooWide,
    Ambiguous,
    Disagreement,
}

impl ParseValueError {
    /// The error for text that is not a `T`, for a `FromStr` that you write yourself.
    pub const fn new<T: IbValue>() -> Self {
        Self::unreadable(T::SCHEMA)
    }

    pub(crate) const fn unreadable(schema: &'static ValueSchema) -> Self {
        let cause = Cause::Unreadable;
        Self { schema, cause }
    }

    pub(crate) const fn disagreement(schema: &'static ValueSchema) -> Self {
        let cause = Cause::Disagreement;
        Self { schema, cause }
    }

    /// For a field that is a secret although its type is not.
    pub(crate) const fn secret_if(mut self, is_secret: bool) -> Self {
        if let (true, Cause::BareHex(_)) = (is_secret, self.cause) {
            self.cause = Cause::BareHex(None);
        }
        self
    }
}

/// The error for a name and a number that stand for different values of `T`.
pub const fn disagreement<T: IbValue>() -> ParseValueError {
    ParseValueError::disagreement(T::SCHEMA)
}

/// A hint does not count, so that all unreadable text gives [`ParseValueError::new`].
impl PartialEq for ParseValueError {
    fn eq(&self, other: &Self) -> bool {
        let without_hint = |error: &Self| match error.cause {
            Cause::BareHex(_) => Cause::Unreadable,
            cause => cause,
        };
        self.schema == other.schema && without_hint(self) == without_hint(other)
    }
}

impl fmt::Display for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// More labels than this would bury the message.
        const EXAMPLES: usize = 8;

        let ValueSchema {
            name, bits, names, ..
        } = self.schema;
        match self.cause {
            Cause::TooWide => {
                return write!(f, "the number does not fit the {bits} bits of `{name}`");
            }
            Cause::Ambiguous => {
                return write!(
                    f,
                    "that names several values of `{name}`; give the number, or the exact name"
                );
            }
            Cause::Disagreement => {
                return write!(f, "the name and the number are not the same `{name}`");
            }
            Cause::Unreadable | Cause::BareHex(_) => write!(f, "not a valid `{name}`")?,
        }
        if let Cause::BareHex(meant) = self.cause {
            f.write_str("; a hexadecimal number starts with 0x")?;
            if let Some(meant) = meant.filter(|_| !self.schema.secret) {
                write!(f, ", as in {:#x}", u128::from_be_bytes(meant))?;
            }
        }
        if self.schema.kind == ValueKind::Bool && names.is_empty() {
            f.write_str("; try \"true\", \"false\"")?;
        }
        for (index, named) in names.iter().take(EXAMPLES).enumerate() {
            write!(
                f,
                "{}\"{}\"",
                if index == 0 { "; try " } else { ", " },
                named.label
            )?;
        }
        if names.len() > EXAMPLES {
            write!(f, " or {} more", names.len() - EXAMPLES)?;
        }
        Ok(())
    }
}

impl fmt::Debug for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseValueError({self})")
    }
}

impl Error for ParseValueError {}
