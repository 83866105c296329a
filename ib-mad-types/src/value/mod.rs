//! Values that several management classes share.

mod gid;
mod hex;
mod id;
mod key;
pub(crate) mod lane_speed;
mod lid;
mod mtu;
mod qos;
mod queue_pair;
mod rate;
mod selector;
mod spelling;
mod timeout;

pub use gid::*;
pub(crate) use hex::hex_formats;
pub(crate) use ib_layout::__private::{cut_and_pad, pad};
pub use id::*;
pub use key::*;
pub use lid::*;
pub use mtu::*;
pub use qos::*;
pub use queue_pair::*;
pub use rate::*;
pub use selector::*;
#[cfg(feature = "nvidia")]
pub(crate) use spelling::strip_unit;
pub(crate) use spelling::{parse_spelled, spellings};
pub use timeout::*;
