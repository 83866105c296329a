use core::fmt;

use ib_layout::IbLayout;

use super::arrivals::{Arrivals, REACH};
use super::headers::Headers;
use super::{
    FULL_PAYLOAD, RmppAbortWire, RmppAckWire, RmppData, RmppError, RmppFlags, RmppStatus, RmppType,
};
use crate::TransactionKey;

/// What a [`Reassembler`] made of one packet.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[must_use = "the sender may be waiting for `ack`"]
pub struct Receipt {
    /// What the packet added to the message.
    pub progress: Progress,
    /// The Ack to send now, if one is due.
    pub ack: Option<RmppAckWire>,
}

/// Leaves out the Ack's bytes, which repeat the sender's key.
impl fmt::Debug for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Receipt")
            .field("progress", &self.progress)
            .field("ack", &self.ack.map(|ack| ack.segment_number()))
            .finish()
    }
}

/// What one packet added to a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The segment is in the buffer, and others are still to come.
    Stored,
    /// The packet completed the message. This is said once in a transfer.
    Complete {
        /// The message is this many bytes at the start of the buffer.
        len: usize,
    },
    /// The segment had arrived before. The first copy stands.
    Duplicate,
    /// The packet is an Ack, or a segment more than [`Reassembler::MAX_WINDOW`] ahead.
    Ignored,
}

/// The receiving end of one transfer: joins segments, in any order, into the caller's buffer.
///
/// It holds only state. Pass the same buffer with each packet, or a longer one with the same
/// contents. The result is what Linux gives: the first segment's headers, then all of the data.
///
/// Keep one for each sender, class, method and transaction id. A program that only watches a
/// transfer can drop the Acks.
///
/// ```
/// use ib_mad_types::rmpp::{Progress, Reassembler, RmppError, Segmenter};
///
/// # let mut message = vec![0; 56 + 500];
/// # message[..4].copy_from_slice(&[1, 0x03, 2, 0x92]);
/// let segments: Vec<_> = Segmenter::new(&message)?.segments().collect();
///
/// let mut reassembler = Reassembler::new();
/// let mut buffer = Vec::new();
/// for segment in [segments[2], segments[0]] {
///     while let Err(error) = reassembler.receive(segment.as_ref(), &mut buffer) {
///         match error {
///             RmppError::BufferTooSmall { needed, .. } => buffer.resize(needed, 0),
///             _ => return Err(error),
///         }
///     }
/// }
/// assert!(reassembler.missing().eq([2]));
///
/// let receipt = reassembler.receive(segments[1].as_ref(), &mut buffer)?;
/// assert_eq!(receipt.progress, Progress::Complete { len: 556 });
/// # Ok::<(), RmppError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reassembler {
    window: u32,
    /// From the packet that came first, until segment 1 replaces them.
    headers: Option<Headers>,
    arrivals: Arrivals,
    extent: Extent,
    /// How much of the buffer is in use.
    filled: usize,
    acknowledged: u32,
    window_last: u32,
}

impl Reassembler {
    /// The widest window, and how far past a missing segment others are kept.
    pub const MAX_WINDOW: u32 = REACH;

    /// Awaits a transfer, with a window of 64 segments as Linux has by default.
    pub const fn new() -> Self {
        Self {
            window: 64,
            headers: None,
            arrivals: Arrivals::NONE,
            extent: Extent {
                payload: None,
                highest_not_last: 0,
            },
            filled: 0,
            acknowledged: 0,
            window_last: 1,
        }
    }

    /// Sets how many more segments each Ack asks for. It is brought into the range from 1 to
    /// [`MAX_WINDOW`](Self::MAX_WINDOW).
    #[must_use]
    pub fn with_window(mut self, segments: u32) -> Self {
        self.window = segments.clamp(1, Self::MAX_WINDOW);
        self
    }

    /// Takes a packet from the sender, and copies its data to its place in `buffer`.
    ///
    /// Three kinds of packet are a whole message already, and are copied as they are, with no Ack:
    /// one without the Active flag, one with RMPP version 0, and one longer than 256 bytes that
    /// the kernel has joined.
    ///
    /// # Errors
    ///
    /// If the buffer is too small, or the packet is a Stop or an Abort, is cut short, breaks the
    /// protocol or is of another transfer. Neither `self` nor `buffer` has changed then.
    pub fn receive(&mut self, packet: &[u8], buffer: &mut [u8]) -> Result<Receipt, RmppError> {
        let headers = Headers::parse(packet)?;
        if self
            .headers
            .is_some_and(|ours| !same_transfer(&ours, &headers))
        {
            return Err(RmppError::OtherTransfer);
        }
        if !headers.rmpp.is_in_transfer() {
            return self.take_whole(&headers, packet, buffer);
        }
        headers.check()?;
        if headers.rmpp.rmpp_type() != RmppType::DATA {
            return Ok(unanswered(Progress::Ignored));
        }
        let segment = headers.rmpp.data1();
        if segment == 0 || (segment == 1) != headers.rmpp.has(RmppFlags::FIRST) {
            return Err(RmppError::BadSegmentNumber(segment));
        }
        if segment == 1 && packet.len() > RmppData::SIZE {
            return self.take_joined(&headers, packet, buffer);
        }
        self.take_segment(&headers, packet, buffer)
    }

    /// Whether the whole message is in the buffer.
    pub fn is_complete(&self) -> bool {
        self.segment_count() == Some(self.arrivals.in_order())
    }

    /// How many segments the message has. The first segment may tell, and the last does.
    pub fn segment_count(&self) -> Option<u32> {
        self.extent.last_segment()
    }

    /// The length that the whole message will have, if it is known. It is the sender's word, so
    /// set a limit before you allocate it.
    pub fn expected_len(&self) -> Option<u64> {
        if self.is_complete() {
            return Some(self.filled as u64);
        }
        Some(self.headers?.message_len(self.extent.payload?))
    }

    /// The numbers of the segments still to come, in order.
    ///
    /// Where the [count](Self::segment_count) is unknown, they end with the one after the highest
    /// seen. Where it is known they may be millions, on the sender's word.
    pub fn missing(&self) -> impl Iterator<Item = u32> + Clone {
        let last = self
            .segment_count()
            .unwrap_or(self.extent.highest_not_last.saturating_add(1));
        (self.arrivals.in_order()..last)
            .map(|index| index + 1)
            .filter(|&segment| !self.arrivals.contains(segment))
    }

    /// The packet that gives the transfer up, as a rule for [`RmppStatus::TOTAL_TIME_TOO_LONG`].
    /// It is `None` until a segment has arrived.
    pub fn abort(&self, status: RmppStatus) -> Option<RmppAbortWire> {
        Some(self.peer()?.abort(status))
    }

    /// The headers of a packet to the sender.
    fn peer(&self) -> Option<Headers> {
        self.headers
            .filter(|headers| headers.rmpp.is_in_transfer())
            .map(Headers::reversed)
    }

    fn take_joined(
        &mut self,
        headers: &Headers,
        message: &[u8],
        buffer: &mut [u8],
    ) -> Result<Receipt, RmppError> {
        if let Some(payload) = stated_payload(headers)? {
            let (expected, found) = (headers.message_len(payload), message.len() as u64);
            if expected != found {
                return Err(RmppError::LengthMismatch { expected, found });
            }
        }
        self.take_whole(headers, message, buffer)
    }

    fn take_whole(
        &mut self,
        headers: &Headers,
        message: &[u8],
        buffer: &mut [u8],
    ) -> Result<Receipt, RmppError> {
        if self.is_complete() {
            return Ok(unanswered(Progress::Duplicate));
        }
        if self.headers.is_some() {
            return Err(RmppError::OtherTransfer);
        }
        let len = message.len();
        room(buffer, len)?.copy_from_slice(message);
        self.headers = Some(*headers);
        self.arrivals.insert(1);
        self.extent.payload = Some(FULL_PAYLOAD.into());
        self.filled = len;
        Ok(unanswered(Progress::Complete { len }))
    }

    fn take_segment(
        &mut self,
        headers: &Headers,
        packet: &[u8],
        buffer: &mut [u8],
    ) -> Result<Receipt, RmppError> {
        let segment = headers.rmpp.data1();
        if self.arrivals.contains(segment) {
            // The sender repeats what we have acknowledged only if it missed the Ack.
            let ack = (segment <= self.acknowledged).then(|| self.acknowledge());
            return Ok(Receipt {
                progress: Progress::Duplicate,
                ack: ack.flatten(),
            });
        }
        let extent = self.extent.with(headers)?;
        if !self.arrivals.in_reach(segment) {
            return Ok(unanswered(Progress::Ignored));
        }
        let data = segment_data(headers, packet)?;
        let start = (segment as usize - 1)
            .saturating_mul(headers.data_per_segment())
            .saturating_add(headers.len());
        let end = start.saturating_add(data.len());
        let message = room(buffer, end.max(self.filled))?;

        message[start..end].copy_from_slice(data);
        if segment == 1 {
            message[..start].copy_from_slice(&packet[..start]);
        }
        if segment == 1 || self.headers.is_none() {
            self.headers = Some(*headers);
        }
        self.filled = message.len();
        self.extent = extent;
        self.arrivals.insert(segment);
        Ok(self.advance())
    }

    fn advance(&mut self) -> Receipt {
        let in_order = self.arrivals.in_order();
        let progress = if self.is_complete() {
            self.window_last = self.window_last.max(in_order);
            Progress::Complete { len: self.filled }
        } else if in_order >= self.window_last {
            self.window_last = in_order.saturating_add(self.window);
            Progress::Stored
        } else {
            return unanswered(Progress::Stored);
        };
        let ack = self.acknowledge();
        Receipt { progress, ack }
    }

    fn acknowledge(&mut self) -> Option<RmppAckWire> {
        self.acknowledged = self.arrivals.in_order();
        Some(self.peer()?.ack(self.acknowledged, self.window_last))
    }
}

impl Default for Reassembler {
    fn default() -> Self {
        Self::new()
    }
}

/// What the segments so far say about where the message ends.
#[derive(Clone, Copy, Debug)]
struct Extent {
    /// The payload length of all segments together.
    payload: Option<u64>,
    highest_not_last: u32,
}

impl Extent {
    fn last_segment(&self) -> Option<u32> {
        Some(self.payload?.div_ceil(FULL_PAYLOAD.into()) as u32)
    }

    /// Adds what one more segment says, if it agrees.
    fn with(mut self, headers: &Headers) -> Result<Self, RmppError> {
        match (self.payload, stated_payload(headers)?) {
            (Some(known), Some(stated)) if known != stated => {
                return Err(RmppError::LengthMismatch {
                    expected: headers.message_len(known),
                    found: headers.message_len(stated),
                });
            }
            (known, stated) => self.payload = known.or(stated),
        }
        if !headers.rmpp.has(RmppFlags::LAST) {
            self.highest_not_last = self.highest_not_last.max(headers.rmpp.data1());
        }
        match self.last_segment() {
            Some(last) if self.highest_not_last >= last => Err(RmppError::MissingLastFlag {
                segment: self.highest_not_last,
                last,
            }),
            _ => Ok(self),
        }
    }
}

/// The payload length of the whole message, if this segment tells it.
fn stated_payload(headers: &Headers) -> Result<Option<u64>, RmppError> {
    let (segment, payload_length) = (headers.rmpp.data1(), headers.rmpp.data2());
    let in_last_segment = if headers.rmpp.has(RmppFlags::LAST) {
        payload_length
    } else if segment == 1 && payload_length != 0 {
        (payload_length - 1) % FULL_PAYLOAD + 1
    } else {
        return Ok(None);
    };
    if !(headers.class_header_len()..=FULL_PAYLOAD).contains(&in_last_segment) {
        return Err(RmppError::BadPayloadLength {
            segment,
            payload_length,
        });
    }
    let before = u64::from(segment - 1) * u64::from(FULL_PAYLOAD);
    Ok(Some(before + u64::from(payload_length)))
}

/// The data of a segment whose payload length has been checked.
fn segment_data<'p>(headers: &Headers, packet: &'p [u8]) -> Result<&'p [u8], RmppError> {
    let needed = headers.rmpp.last_segment_len().unwrap_or(RmppData::SIZE);
    let available = packet.len();
    packet
        .get(headers.len()..needed)
        .ok_or(RmppError::Truncated { needed, available })
}

/// Data must travel the way the transfer does. Either end may send the other types.
///
/// Two agents of one port may send at once with ids that differ only in their high bits.
fn same_transfer(ours: &Headers, theirs: &Headers) -> bool {
    let identity = |headers: &Headers| {
        let mad = headers.mad();
        let agent = mad.transaction_id().high();
        (
            TransactionKey::of(mad),
            agent,
            mad.class_version(),
            mad.method(),
        )
    };
    let either_way = theirs.rmpp.is_in_transfer() && theirs.rmpp.rmpp_type() != RmppType::DATA;
    identity(ours) == identity(theirs)
        || (either_way && identity(ours) == identity(&theirs.reversed()))
}

fn room(buffer: &mut [u8], needed: usize) -> Result<&mut [u8], RmppError> {
    let available = buffer.len();
    buffer
        .get_mut(..needed)
        .ok_or(RmppError::BufferTooSmall { needed, available })
}

const fn unanswered(progress: Progress) -> Receipt {
    Receipt {
        progress,
        ack: None,
    }
}
