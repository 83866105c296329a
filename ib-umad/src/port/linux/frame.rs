//! Messages as the device reads and writes them, behind their header.

use std::time::Duration;

use ib_layout::IbLayout;
use ib_mad_types::common::{Mad, MadHeader};
use ib_mad_types::rmpp::{RmppFlags, RmppHeader};
use ib_mad_types::{MadView, QKey, Qpn, ServiceLevel};
use rustix::io::Errno;

use super::LONGEST_MESSAGE;
use super::abi::{AgentId, Header, HeaderWire};
use crate::port::{Address, Arrival, GlobalRoute, PortError, Received};

/// How often the kernel sends segments again that got no Ack. It never repeats a finished transfer.
const SEGMENT_RETRIES: u32 = 3;

/// The kernel holds a timeout in an `int`.
const LONGEST_WAIT_MS: u32 = i32::MAX as u32;

/// A message that is ready to be written.
#[derive(Debug)]
pub(super) struct Frame {
    header: HeaderWire,
    /// Room for the header, and then at least all headers of the message's class.
    bytes: Vec<u8>,
    pub(super) is_segmented: bool,
}

impl Frame {
    pub(super) fn new(
        to: &Address,
        message: &[u8],
        reply_within: Option<Duration>,
    ) -> Result<Self, PortError> {
        let len = message.len();
        let class = MadHeader::view(message)
            .map_err(|_| PortError::TooShort { len })?
            .mgmt_class();
        let limit = match class.uses_rmpp() {
            true => LONGEST_MESSAGE,
            false => Mad::SIZE,
        };
        if len > limit {
            return Err(PortError::TooLong { len, limit });
        }

        let mut bytes = Vec::with_capacity(Header::SIZE + len.max(Mad::SIZE));
        bytes.resize(Header::SIZE, 0);
        bytes.extend_from_slice(message);
        let is_segmented = class.uses_rmpp()
            && RmppHeader::view_mut(&mut bytes[Header::SIZE..]).is_ok_and(|rmpp| {
                if len > Mad::SIZE {
                    rmpp.set_rmpp_flags(RmppFlags::ACTIVE);
                }
                rmpp.rmpp_flags().contains(RmppFlags::ACTIVE)
            });
        // The length of a transfer tells how many records it has, so only a lone MAD is filled up.
        let least = match is_segmented {
            true => class.data_offset(),
            false => Mad::SIZE,
        };
        bytes.resize(Header::SIZE + len.max(least), 0);

        let mut frame = Self {
            header: header_to(to),
            bytes,
            is_segmented,
        };
        if is_segmented {
            frame.header.set_retries(SEGMENT_RETRIES);
        }
        if let Some(wait) = reply_within.filter(|_| !frame.mad().is_response()) {
            // Zero would mean that no reply is wanted.
            let wait = wait.as_nanos().div_ceil(1_000_000);
            let wait = wait.clamp(1, LONGEST_WAIT_MS.into());
            frame.header.set_timeout_ms(wait as u32);
        }
        Ok(frame)
    }

    pub(super) fn mad(&self) -> MadView<'_> {
        MadView::parse(&self.bytes[Header::SIZE..]).expect("`new` filled up the headers")
    }

    pub(super) fn awaits_reply(&self) -> bool {
        self.header.timeout_ms() != 0
    }

    pub(super) fn bytes_for(&mut self, agent: AgentId) -> &[u8] {
        self.bytes[..Header::SIZE].copy_from_slice(&self.header.with_id(agent.0).0);
        &self.bytes
    }
}

fn header_to(to: &Address) -> HeaderWire {
    let header = HeaderWire::default()
        .with_qpn(to.qpn.0)
        .with_qkey(to.q_key)
        .with_lid(to.lid)
        .with_sl(to.sl.0)
        .with_path_bits(to.path_bits)
        .with_pkey_index(to.p_key_index);
    to.grh.map_or(header, |grh| {
        header
            .with_grh_present(1)
            .with_gid(grh.gid)
            .with_gid_index(grh.gid_index)
            .with_hop_limit(grh.hop_limit)
            .with_traffic_class(grh.traffic_class)
            .with_flow_label(grh.flow_label)
    })
}

fn address_in(header: &HeaderWire) -> Address {
    let qpn = Qpn(header.qpn());
    Address {
        lid: header.lid(),
        qpn,
        // The kernel does not tell a sender's key, so a reply takes the well-known one.
        q_key: match header.qkey() {
            QKey(0) if qpn != Qpn::SMI => QKey::GSI,
            q_key => q_key,
        },
        sl: ServiceLevel(header.sl()),
        p_key_index: header.pkey_index(),
        path_bits: header.path_bits(),
        grh: (header.grh_present() != 0).then(|| GlobalRoute {
            gid: header.gid(),
            gid_index: header.gid_index(),
            hop_limit: header.hop_limit(),
            traffic_class: header.traffic_class(),
            flow_label: header.flow_label(),
        }),
    }
}

/// Takes the next message from `read`, if one waits. Of one longer than `limit` it keeps the first MAD.
pub(super) fn read_message(
    message: &mut Vec<u8>,
    limit: usize,
    mut read: impl FnMut(&mut [u8]) -> Result<usize, Errno>,
) -> Result<Option<Received>, Errno> {
    let header_of = |bytes: &[u8]| Header::view(bytes).copied().map_err(|_| Errno::PROTO);
    message.clear();
    message.resize(Header::SIZE + Mad::SIZE, 0);
    let len = loop {
        match read(message) {
            Ok(len) => break Ok(len),
            Err(Errno::INTR) => {}
            // The message stays first in the queue until it is read whole, however long it is.
            Err(Errno::NOSPC) => {
                let needed = header_of(message)?.length() as usize;
                if needed <= message.len() {
                    break Err(Errno::PROTO);
                }
                if message.try_reserve_exact(needed - message.len()).is_err() {
                    break Err(Errno::NOMEM);
                }
                message.resize(needed, 0);
            }
            Err(errno) => break Err(errno),
        }
    };
    message.truncate(len.unwrap_or(0));
    match len {
        Err(Errno::AGAIN) => return Ok(None),
        len => len?,
    };
    let header = header_of(message)?;
    message.drain(..Header::SIZE);
    let kind = if header.status() != 0 {
        Arrival::Unanswered
    } else if message.len() > limit {
        message.truncate(Mad::SIZE);
        message.shrink_to_fit();
        Arrival::Cut
    } else {
        Arrival::Whole
    };
    Ok(Some(Received::new(address_in(&header), kind)))
}
