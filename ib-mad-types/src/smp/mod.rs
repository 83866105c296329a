//! Subnet management packets (SMPs), by which a subnet manager discovers and configures nodes.
//!
//! An SMP is addressed by LID ([`SmpLidRouted`]) or by a list of ports ([`SmpDirectedRoute`]).
//! Either can carry any attribute here, in 64 bytes.

mod active_link;
mod capabilities;
mod directed_path;
mod enhanced_qos;
mod forwarding;
mod forwarding_index;
mod guid_info;
mod hierarchy_info;
mod link_set;
mod link_speed;
mod link_speed_width_pairs;
mod link_width;
mod node;
mod notice;
mod p_key_table;
mod packet;
mod port_info;
mod port_info_extended;
mod port_settings;
mod port_state;
mod qos;
mod sm_info;
mod switch_info;

pub use active_link::*;
pub use capabilities::*;
pub use directed_path::*;
pub use enhanced_qos::*;
pub use forwarding::*;
pub use guid_info::*;
pub use hierarchy_info::*;
pub use link_speed::*;
pub use link_speed_width_pairs::*;
pub use link_width::*;
pub use node::*;
pub use notice::*;
pub use p_key_table::*;
pub use packet::*;
pub use port_info::*;
pub use port_info_extended::*;
pub use port_settings::*;
pub use port_state::*;
pub use qos::*;
pub use sm_info::*;
pub use switch_info::*;
