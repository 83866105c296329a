use core::fmt;

use super::headers::Headers;
use super::{
    FULL_PAYLOAD, RmppAbortWire, RmppAckWire, RmppDataWire, RmppError, RmppFlags, RmppStatus,
    RmppType,
};
use crate::TransactionKey;

/// The sending end of one transfer: cuts a message into segments, and follows the receiver's Acks.
///
/// Send what [`next_segment`](Self::next_segment) gives until it gives `None`, pass the
/// receiver's packets to [`receive`](Self::receive), and repeat until
/// [`is_complete`](Self::is_complete). The [module](super) has an example.
#[derive(Clone)]
pub struct Segmenter<'a> {
    headers: Headers,
    data: &'a [u8],
    /// The payload length of all segments together.
    payload: u32,
    sent: u32,
    acknowledged: u32,
    window_last: u32,
}

impl<'a> Segmenter<'a> {
    /// Starts on `message`: a class's headers, then any amount of data.
    ///
    /// Each segment repeats the headers. Of the RMPP header only the response time is taken from
    /// the message.
    ///
    /// # Errors
    ///
    /// If the headers are cut short, the class does not use RMPP, or the message is near 4 GiB.
    pub fn new(message: &'a [u8]) -> Result<Self, RmppError> {
        let headers = Headers::parse(message)?;
        let data = &message[headers.len()..];
        let segments = data.len().div_ceil(headers.data_per_segment()).max(1) as u64;
        let payload = data.len() as u64 + segments * u64::from(headers.class_header_len());
        Ok(Self {
            headers,
            data,
            payload: u32::try_from(payload)
                .map_err(|_| RmppError::MessageTooLong { len: message.len() })?,
            sent: 0,
            acknowledged: 0,
            window_last: 1,
        })
    }

    /// How many segments the message takes. One with no data still takes one.
    pub const fn segment_count(&self) -> u32 {
        self.payload.div_ceil(FULL_PAYLOAD)
    }

    /// Every segment in order, whatever the window: for simulators and for writing captures.
    pub fn segments(&self) -> impl ExactSizeIterator<Item = RmppDataWire> + DoubleEndedIterator {
        (0..self.segment_count()).map(|index| self.segment(index + 1))
    }

    /// The segment to send now, or `None` until an Ack opens the window or
    /// [`rewind`](Self::rewind) is called. The window starts with room for one.
    pub fn next_segment(&mut self) -> Option<RmppDataWire> {
        (self.sent < self.limit()).then(|| {
            self.sent += 1;
            self.segment(self.sent)
        })
    }

    /// Takes a packet from the receiver, and says whether it acknowledged anything new. If so,
    /// start the count of retries afresh.
    ///
    /// Old Acks are ignored, and so is a reply to the message, which is a [`Reassembler`]'s to
    /// read.
    ///
    /// # Errors
    ///
    /// If the packet is a Stop or an Abort, breaks the protocol, or has another
    /// [`TransactionKey`].
    ///
    /// [`Reassembler`]: super::Reassembler
    pub fn receive(&mut self, packet: &[u8]) -> Result<bool, RmppError> {
        let headers = Headers::parse(packet)?;
        let (ours, theirs) = (self.headers.mad(), headers.mad());
        if TransactionKey::of(ours) != TransactionKey::of(theirs) {
            return Err(RmppError::OtherTransfer);
        }
        if !headers.rmpp.is_in_transfer() {
            return Ok(false);
        }
        headers.check()?;
        if headers.rmpp.rmpp_type() != RmppType::ACK
            || ours.method().is_response() == theirs.method().is_response()
        {
            return Ok(false);
        }
        self.follow_ack(headers.rmpp.data1(), headers.rmpp.data2())
    }

    /// Goes back to the first segment that has not been acknowledged. Call it when an Ack is
    /// overdue.
    pub const fn rewind(&mut self) {
        self.sent = self.acknowledged;
    }

    /// The receiver has every segment up to this one.
    pub const fn acknowledged(&self) -> u32 {
        self.acknowledged
    }

    /// Whether the receiver has acknowledged the whole message.
    pub const fn is_complete(&self) -> bool {
        self.acknowledged == self.segment_count()
    }

    /// The Ack of segment 0 that turns a two-way transfer round, as for the SA's GetMulti. Send it
    /// once a request [is complete](Self::is_complete), to let the reply's first segment come.
    pub fn turnaround_ack(&self) -> RmppAckWire {
        self.headers.ack(0, 1)
    }

    /// The packet that gives the transfer up, as a rule for [`RmppStatus::TOO_MANY_RETRIES`].
    pub fn abort(&self, status: RmppStatus) -> RmppAbortWire {
        self.headers.abort(status)
    }

    fn limit(&self) -> u32 {
        self.window_last.min(self.segment_count())
    }

    fn follow_ack(&mut self, segment: u32, window_last: u32) -> Result<bool, RmppError> {
        if window_last < segment {
            return Err(RmppError::WindowTooSmall {
                segment,
                window_last,
            });
        }
        let limit = self.limit();
        if segment > limit {
            return Err(RmppError::SegmentTooBig { segment, limit });
        }
        if segment < self.acknowledged || window_last < self.window_last {
            return Ok(false);
        }
        let is_news = segment > self.acknowledged;
        self.acknowledged = segment;
        self.sent = self.sent.max(segment);
        self.window_last = window_last;
        Ok(is_news)
    }

    fn segment(&self, number: u32) -> RmppDataWire {
        let (is_first, is_last) = (number == 1, number == self.segment_count());
        let mut flags = RmppFlags::ACTIVE;
        flags.set(RmppFlags::FIRST, is_first);
        flags.set(RmppFlags::LAST, is_last);
        let payload_length = if is_first || is_last {
            self.payload - (number - 1) * FULL_PAYLOAD
        } else {
            0
        };

        let mut packet = self.headers.packet(RmppType::DATA, RmppStatus::NORMAL);
        let room = &mut packet[self.headers.len()..];
        let rest = &self.data[(number - 1) as usize * room.len()..];
        let len = rest.len().min(room.len());
        room[..len].copy_from_slice(&rest[..len]);
        RmppDataWire(packet)
            .with_rmpp_flags(flags)
            .with_segment_number(number)
            .with_payload_length(payload_length)
    }
}

/// Leaves out the data, which is long and may hold keys.
impl fmt::Debug for Segmenter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Segmenter")
            .field("header", self.headers.mad())
            .field("segment_count", &self.segment_count())
            .field("sent", &self.sent)
            .field("acknowledged", &self.acknowledged)
            .field("window_last", &self.window_last)
            .finish_non_exhaustive()
    }
}
