//! Values that several management classes share.

mod gid;
mod id;
mod key;
mod lid;
mod mtu;
mod pad;
mod qos;
mod queue_pair;
mod rate;
mod selector;
mod timeout;

pub use gid::*;
pub use id::*;
pub use key::*;
pub use lid::*;
pub use mtu::*;
pub(crate) use pad::pad;
pub use qos::*;
pub use queue_pair::*;
pub use rate::*;
pub use selector::*;
pub use timeout::*;
