//! Who a request is for.

use core::fmt;

use ib_mad_types::smp::DirectedPath;
use ib_mad_types::{Gid, Guid, Lid};

use crate::port::Address;

/// Who a request is for. Each kind converts from what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The port with this LID, on service level 0 and in the default partition.
    Lid(Lid),
    /// The port of this subnet with this port GUID, by a path from the SA.
    Guid(Guid),
    /// The port with this GID, by a path from the SA. On RoCE the GID is the address.
    Gid(Gid),
    /// The node at the end of this path. Only SMPs can take one, and they need no subnet manager.
    Path(DirectedPath),
    /// Exactly this address.
    Address(Address),
    /// The subnet administrator.
    Sa,
}

macro_rules! targets {
    ($($variant:ident($from:ty)),*) => {$(
        impl From<$from> for Target {
            fn from(value: $from) -> Self {
                Self::$variant(value)
            }
        }

        impl From<&$from> for Target {
            fn from(value: &$from) -> Self {
                Self::$variant(*value)
            }
        }
    )*};
}

targets!(
    Lid(Lid),
    Guid(Guid),
    Gid(Gid),
    Path(DirectedPath),
    Address(Address)
);

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Lid(lid) => format!("LID {lid}"),
            Self::Guid(guid) => format!("GUID {guid}"),
            Self::Gid(gid) => format!("GID {gid}"),
            Self::Path(path) if path.first_lid().is_permissive() => format!("path {path}"),
            Self::Path(path) => format!("path {path} from LID {}", path.first_lid()),
            Self::Address(address) => address.to_string(),
            Self::Sa => "the SA".to_owned(),
        })
    }
}
