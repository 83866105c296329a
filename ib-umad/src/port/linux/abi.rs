//! The structures and the ioctl of `<rdma/ib_user_mad.h>`.

use std::os::fd::BorrowedFd;

use ib_layout::IbLayout;
use ib_mad_types::{Gid, Lid, QKey};
use rustix::ioctl::{Opcode, Updater, ioctl, opcode};

/// `ib_user_mad_hdr`, which comes before each message that is read or written. What goes on the wire is
/// big-endian, and the rest is in the host's order.
#[derive(IbLayout)]
#[ib(size = 64)]
pub(super) struct Header {
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    pub(super) id: u32,
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    pub(super) status: u32,
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    pub(super) timeout_ms: u32,
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    pub(super) retries: u32,
    /// Of a received message, with this header.
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    pub(super) length: u32,
    pub(super) qpn: u32,
    pub(super) qkey: QKey,
    pub(super) lid: Lid,
    pub(super) sl: u8,
    pub(super) path_bits: u8,
    pub(super) grh_present: u8,
    pub(super) gid_index: u8,
    pub(super) hop_limit: u8,
    pub(super) traffic_class: u8,
    pub(super) gid: Gid,
    pub(super) flow_label: u32,
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    #[ib(reserved_after = 48)]
    pub(super) pkey_index: u16,
}

/// `ib_user_mad_reg_req2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub(super) struct Registration {
    pub(super) id: u32,
    pub(super) qpn: u32,
    /// Zero for an agent that gets only the replies to its own requests, of any class.
    pub(super) mgmt_class: u8,
    pub(super) mgmt_class_version: u8,
    pub(super) res: u16,
    pub(super) flags: u32,
    pub(super) method_mask: [u64; 2],
    pub(super) oui: u32,
    pub(super) rmpp_version: u8,
    pub(super) reserved: [u8; 3],
}

/// `IB_USER_MAD_REGISTER_AGENT2`. Using it also selects the header that has a P_Key index.
pub(super) const REGISTER_AGENT2: Opcode = opcode::read_write::<Registration>(0x1b, 4);

/// `IB_USER_MAD_USER_RMPP`.
const USER_RMPP: u32 = 1;

impl Registration {
    /// The same agent, for which the kernel neither cuts up nor joins messages.
    pub(super) const fn with_user_rmpp(mut self) -> Self {
        match self.mgmt_class {
            // The kernel refuses the flag without a class, but treats an agent with no RMPP alike.
            0 => self.rmpp_version = 0,
            _ => self.flags |= USER_RMPP,
        }
        self
    }
}

/// The kernel's number for an agent, within one open file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AgentId(pub(super) u32);

/// Makes an agent, which lasts until `umad` is closed.
#[allow(unsafe_code)]
pub(super) fn register(
    umad: BorrowedFd<'_>,
    mut registration: Registration,
) -> rustix::io::Result<AgentId> {
    // SAFETY: The opcode is the header's and takes this structure, as a test checks with a C compiler. The
    // kernel writes only integers inside it, and does not keep the pointer.
    unsafe { ioctl(umad, Updater::<REGISTER_AGENT2, _>::new(&mut registration)) }?;
    Ok(AgentId(registration.id))
}
