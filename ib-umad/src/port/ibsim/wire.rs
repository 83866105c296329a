//! The datagrams of ibsim's protocol, which are the C structures of its `ibsim.h` on a 64-bit host.

use ib_layout::IbLayout;
use ib_mad_types::common::{Mad, MadWire, Method};
use ib_mad_types::rmpp::{RmppFlags, RmppHeader, is_segment};
use ib_mad_types::{Lid, MadView, Part, Qpn};

use crate::port::{Address, Arrival, Received};

/// What a control message asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Connect = 1,
    Disconnect = 2,
    NodeInfo = 7,
    PortInfo = 8,
    SetIsSm = 9,
    PKeys = 10,
}

/// `struct sim_ctl`. Its answer repeats the command, or has zero for a refusal.
#[derive(IbLayout)]
#[ib(size = 80)]
#[cfg_attr(target_endian = "little", ib(little_endian))]
pub(super) struct Control {
    #[ib(default = 0xdead_beef)]
    pub(super) magic: u32,
    pub(super) place: u32,
    pub(super) command: u32,
    pub(super) data_len: u32,
    pub(super) data: [u8; 64],
}

/// `struct sim_client_info`, the data of [`Command::Connect`].
#[derive(IbLayout)]
#[ib(size = 44)]
#[cfg_attr(target_endian = "little", ib(little_endian))]
pub(super) struct Greeting {
    /// The number in the name of our socket, and in the answer our place.
    pub(super) id: u32,
    pub(super) qpn: u32,
    /// Whether the node's requests come to us.
    pub(super) takes_requests: u32,
    pub(super) node: [u8; 32],
}

/// `struct sim_request`.
#[derive(IbLayout)]
#[ib(size = 288)]
pub(super) struct Packet {
    /// As C stores `htons(lid)` in a `uint32_t`.
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    dlid: u32,
    #[cfg_attr(target_endian = "little", ib(little_endian))]
    slid: u32,
    dqp: u32,
    sqp: u32,
    /// Not zero if ibsim dropped the packet.
    status: u32,
    /// Padding, which ibsim gives back as it was. It tells a request whose reply was dropped on the
    /// way back from a reply of our own.
    #[ib(reserved_after = 24)]
    sent_method: Method,
    length: u64,
    #[ib(nested)]
    pub(super) mad: Mad,
}

impl PacketWire {
    /// A packet that carries `message`, which is at most one MAD.
    pub(super) fn carrying(to: &Address, message: &[u8]) -> Self {
        let mut mad = MadWire::default();
        mad.0[..message.len()].copy_from_slice(message);
        let header = mad.mad_header();
        // Only RMPP has messages shorter than a MAD.
        let len = if is_rmpp(&mad.0) {
            message.len()
        } else {
            Mad::SIZE
        };
        // ibsim puts the port's own LID in place of zero.
        let source = if to.lid.is_permissive() {
            to.lid
        } else {
            Lid(0)
        };
        let mut packet = Self::default();
        packet.set_dlid(to.lid.0.to_be().into());
        packet.set_slid(source.0.to_be().into());
        packet.set_dqp(to.qpn.0);
        packet.set_sqp(header.mgmt_class().qpn().0);
        packet.set_sent_method(header.method());
        packet.set_length(len as u64);
        *packet.mad_mut() = mad;
        packet
    }

    /// Replaces `message` with what the packet holds. A dropped reply of ours gives `None`, since
    /// nothing waits for it.
    pub(super) fn open(&self, message: &mut Vec<u8>) -> Option<Received> {
        let mut mad = *self.mad();
        let class = mad.mad_header().mgmt_class();
        let address = |lid: u32, qpn| Address {
            qpn: Qpn(qpn),
            ..Address::new(Lid(u16::from_be(lid as u16)), class)
        };
        let source = address(self.slid(), self.sqp());
        let len = self.length().min(Mad::SIZE as u64) as usize;
        let received = if self.status() == 0 {
            let is_cut = may_be_cut(&mad.0[..len]);
            Received::new(source, if is_cut { Arrival::Cut } else { Arrival::Whole })
        } else if self.sent_method().is_response() {
            return None;
        } else if self.sent_method() == mad.mad_header().method() {
            Received::new(address(self.dlid(), self.dqp()), Arrival::Unanswered)
        } else {
            mad.mad_header_mut().set_method(self.sent_method());
            Received::new(source, Arrival::Unanswered)
        };
        message.clear();
        message.extend_from_slice(&mad.0[..len]);
        Some(received)
    }
}

fn is_rmpp(message: &[u8]) -> bool {
    RmppHeader::view(message).is_ok_and(|header| {
        header.mad_header().mgmt_class().uses_rmpp()
            && header.rmpp_flags().contains(RmppFlags::ACTIVE)
    })
}

/// ibsim's clients cut a long message at one MAD and keep no trace of its length, so one that fills
/// the MAD is whole only if it cannot be longer or its RMPP header says that it ends here.
fn may_be_cut(message: &[u8]) -> bool {
    let (Ok(mad), Ok(header)) = (MadView::parse(message), RmppHeader::view(message)) else {
        return false;
    };
    // A refusal echoes the request, and has no data to lose.
    if message.len() < Mad::SIZE || !mad.mgmt_class().uses_rmpp() || !mad.status().is_success() {
        return false;
    }
    if is_segment(message) {
        return mad.part() != Part::Whole;
    }
    let is_table = matches!(
        mad.method(),
        Method::GET_TABLE_RESP | Method::GET_MULTI_RESP
    );
    mad.part() == Part::Whole && (is_table || header.rmpp_flags().contains(RmppFlags::ACTIVE))
}
