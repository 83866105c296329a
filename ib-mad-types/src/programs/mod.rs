//! What `maddump` and `madquery` share, so that both read names and write text alike. Any release
//! may change it.

mod escape;
mod names;
mod request;
mod terminal;

pub use escape::{Printable, prints};
pub use names::{UnknownLayout, find_layout, parse_class};
pub use request::request;
pub use terminal::{parse_command_line, wants_color};
