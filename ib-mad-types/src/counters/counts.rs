use super::counter::PerCounter;
use super::{Amount, Counter, CounterSet};

/// What the counters of one port counted in some interval.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortCounts {
    pub(super) amounts: PerCounter<Amount>,
    pub(super) cleared: CounterSet,
}

impl PortCounts {
    /// What a counter counted, in its own unit, or `None` if it is absent.
    pub fn get(&self, counter: Counter) -> Option<Amount> {
        self.amounts.get(counter)
    }

    /// The counters that are present, in the order of [`Counter`].
    pub fn iter(&self) -> impl Iterator<Item = (Counter, Amount)> + Clone {
        self.amounts.iter()
    }

    /// The bytes sent: [`Counter::XmitData`], which counts 4-byte words at any link width.
    pub fn xmit_bytes(&self) -> Option<Amount> {
        self.get(Counter::XmitData).map(Amount::words_to_bytes)
    }

    /// The bytes received: [`Counter::RcvData`], which counts 4-byte words at any link width.
    pub fn rcv_bytes(&self) -> Option<Amount> {
        self.get(Counter::RcvData).map(Amount::words_to_bytes)
    }

    /// The counters that went down in the interval: someone else cleared them, or the device was
    /// reset. A clear given to [`PortTotals::record_clear`](super::PortTotals::record_clear) is not
    /// among them.
    pub const fn cleared(&self) -> CounterSet {
        self.cleared
    }
}
