//! What the two derives generate, used as a program would use it.

mod accessors;
mod by_name;
mod byte_orders;
mod host_overlay;
mod keys;
mod layouts;
mod properties;
mod schema;
mod secrets;
mod values;
