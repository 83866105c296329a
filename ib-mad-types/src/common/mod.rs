//! What every management class shares: the MAD header, its codes, and the attributes
//! [`ClassPortInfo`], [`Notice`] and [`InformInfo`].

mod class;
mod class_port_info;
mod header;
mod method;
mod notice;
mod status;
mod subscription;
mod trap_number;

pub use class::*;
pub use class_port_info::*;
pub use header::*;
pub use method::*;
pub use notice::*;
pub use status::*;
pub use trap_number::*;
