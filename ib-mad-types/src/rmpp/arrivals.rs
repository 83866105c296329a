/// How far past the first missing segment an arrival can be remembered. It is the widest window
/// that Linux opens: an eighth of its longest receive queue.
pub(super) const REACH: u32 = 1024;

/// The set of segments that have arrived, in constant space.
#[derive(Clone, Debug)]
pub(super) struct Arrivals {
    in_order: u32,
    /// A ring with one bit for each of the `REACH` segments that follow `in_order`.
    ahead: [u64; (REACH / u64::BITS) as usize],
}

impl Arrivals {
    pub(super) const NONE: Self = Self {
        in_order: 0,
        ahead: [0; (REACH / u64::BITS) as usize],
    };

    /// Every segment up to this one has arrived.
    pub(super) const fn in_order(&self) -> u32 {
        self.in_order
    }

    pub(super) const fn in_reach(&self, segment: u32) -> bool {
        segment.saturating_sub(self.in_order) <= REACH
    }

    pub(super) const fn contains(&self, segment: u32) -> bool {
        let (word, bit) = slot(segment);
        segment <= self.in_order || (self.in_reach(segment) && self.ahead[word] & bit != 0)
    }

    /// Adds a segment that is new and in reach.
    pub(super) fn insert(&mut self, segment: u32) {
        let (word, bit) = slot(segment);
        self.ahead[word] |= bit;
        while self.in_order < u32::MAX && self.contains(self.in_order + 1) {
            self.in_order += 1;
            let (word, bit) = slot(self.in_order);
            self.ahead[word] &= !bit;
        }
    }
}

const fn slot(segment: u32) -> (usize, u64) {
    let index = segment % REACH;
    ((index / u64::BITS) as usize, 1 << (index % u64::BITS))
}
