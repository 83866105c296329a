//! Connection management: paths, the RDMA CM's addressing, and the messages that tshark lacks.

mod ip;
mod messages;
mod path;
mod private;

/// Bytes from hexadecimal, which may have spaces.
fn bytes(text: &str) -> Vec<u8> {
    hex::decode(text.replace(' ', "")).unwrap()
}
