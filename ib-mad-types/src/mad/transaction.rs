use super::{MadView, Part};
use crate::common::{MadHeaderWire, MgmtClass, TransactionId};

/// What a request and its reply have in common: the class and the low 32 bits of the transaction id.
///
/// Linux overwrites the high 32 bits with the number of the agent that sends. Each requester picks
/// its own ids, so pair the key with an address to follow several, and with the [high bits](TransactionId::high)
/// to tell the agents of one port apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TransactionKey {
    class: MgmtClass,
    low: u32,
}

impl TransactionKey {
    /// The key of every MAD with this class and id.
    #[inline]
    pub const fn new(class: MgmtClass, id: TransactionId) -> Self {
        Self {
            class,
            low: id.low(),
        }
    }

    /// The class.
    #[inline]
    pub const fn mgmt_class(self) -> MgmtClass {
        self.class
    }

    #[inline]
    pub(crate) const fn of(header: &MadHeaderWire) -> Self {
        Self::new(header.mgmt_class(), header.transaction_id())
    }
}

impl<'a> MadView<'a> {
    /// The key that this shares with its request or reply, and with the RMPP packets of both.
    #[inline]
    pub const fn transaction_key(&self) -> TransactionKey {
        TransactionKey::of(self.header())
    }

    /// Whether this is the reply to `request`, by the kernel's rule: a response with the same
    /// [`TransactionKey`]. RMPP's Ack, Stop and Abort are not replies.
    ///
    /// The method and attribute do not count: a MultiPathRecord is answered with PathRecords. If
    /// several peers may answer, compare their addresses too.
    pub fn answers(&self, request: &MadView<'_>) -> bool {
        self.is_response()
            && self.part() != Part::Control
            && !request.is_response()
            && self.transaction_key() == request.transaction_key()
    }
}
