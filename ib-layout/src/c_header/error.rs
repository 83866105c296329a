//! Why there can be no header.

use alloc::string::String;
use core::fmt;

/// Why [`CHeader::generate`](super::CHeader::generate) failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CHeaderError {
    /// The prefix cannot start a C name.
    #[non_exhaustive]
    Prefix {
        /// The prefix as it was given.
        prefix: String,
    },
    /// A name has no letter or digit to make a C name from.
    #[non_exhaustive]
    EmptyName {
        /// What has that name.
        item: String,
    },
    /// Two things would have the same name in C.
    #[non_exhaustive]
    Collision {
        /// The name in C.
        name: String,
        /// What took the name, such as ``field `Route.class` ``.
        first: String,
        /// What needs it too.
        second: String,
    },
    /// A field that was renamed or given a comment is not in its layout. Overlays and joins have no
    /// members, so they cannot be renamed.
    #[non_exhaustive]
    UnknownField {
        /// The name of the layout.
        layout: String,
        /// The field as it was given.
        field: String,
    },
    /// A member's new name is not a C name.
    #[non_exhaustive]
    MemberName {
        /// What was to have that name.
        item: String,
        /// The name as it was given.
        name: String,
    },
}

impl fmt::Display for CHeaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prefix { prefix } => write!(
                f,
                "the prefix {prefix:?} cannot start a C name: \
                 give an ASCII letter, then any letters, digits and underscores"
            ),
            Self::UnknownField { layout, field } => {
                write!(
                    f,
                    "layout `{layout}` has no field `{}`",
                    field.escape_debug()
                )
            }
            Self::MemberName { item, name } => write!(
                f,
                "{item} cannot be called {name:?} in C: \
                 give an ASCII letter, then any letters, digits and underscores"
            ),
            Self::EmptyName { item } => {
                write!(f, "{item} needs a name with a letter or a digit in it")
            }
            Self::Collision {
                name,
                first,
                second,
            } => {
                let another = if first == second { "another " } else { "" };
                write!(
                    f,
                    "{first} and {another}{second} would both be `{name}` in C: rename one"
                )
            }
        }
    }
}

impl core::error::Error for CHeaderError {}
