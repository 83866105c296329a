//! The frames of Linux's umad device and of ibsim. Their modules are private, so they are included,
//! and the checks sit where they can see into them.

use ib_layout_fuzz::seeds::read_data;

pub use port::ibsim::ibsim;
pub use port::linux::{UMAD_HEADER, repeats, umad};

/// For `umad`, `repeats` and `ibsim`.
pub fn seeds() -> [Vec<Vec<u8>>; 3] {
    let names = ["getresp", "table-0", "table-1", "table-10", "timeout"];
    let frames = names.map(|name| read_data(&format!("kernel/read-{name}.bin")));
    let packets = frames
        .iter()
        .map(|frame| port::ibsim::seed(&frame[UMAD_HEADER..]))
        .collect();
    [frames.into(), vec![(0..16).collect()], packets]
}

#[allow(dead_code, reason = "only ib-umad uses the rest")]
#[path = "."]
pub mod port {
    #[path = "../../../../ib-umad/src/port/address.rs"]
    mod address;
    #[path = "../../../../ib-umad/src/port/error.rs"]
    mod error;
    pub mod ibsim;
    #[path = "../../../../ib-umad/src/port/interface.rs"]
    mod interface;
    pub mod linux;

    pub use address::{Address, GlobalRoute};
    pub use error::PortError;
    pub use interface::{Arrival, Received};
}
