//! What can be tested without the kernel. These are inside the crate because users cannot choose the root of sysfs.

mod abi;
mod agents;
mod device;
mod frames;
mod repeats;
mod sysfs;
mod tree;

use ib_layout::IbLayout;
use ib_layout_tests::recordings;
use ib_mad_types::common::{MadHeader, MadHeaderWire, Method, MgmtClass, TransactionId};

/// What Linux 6.1 on a little-endian host gave to `read`, with the header's numbers in this host's order.
fn recording(name: &str) -> Vec<u8> {
    let mut bytes = std::fs::read(recordings::path(&format!("kernel/read-{name}.bin"))).unwrap();
    if cfg!(target_endian = "big") {
        bytes[..20].chunks_mut(4).for_each(<[u8]>::reverse);
    }
    bytes
}

/// A message of `len` bytes, with nothing after its common header.
fn message(class: MgmtClass, method: Method, len: usize) -> Vec<u8> {
    let header = MadHeaderWire::default()
        .with_mgmt_class(class)
        .with_class_version(1)
        .with_method(method)
        .with_transaction_id(TransactionId(7));
    let mut message = header.0.to_vec();
    assert!(len >= MadHeader::SIZE);
    message.resize(len, 0);
    message
}
