//! The bits that a field has in a component mask.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Components {
    pub(crate) mask: u64,
    /// Whether elements or nested fields have bits of their own, or share all of `mask`.
    pub(crate) divided: bool,
}

impl Components {
    pub(crate) const NONE: Self = Self {
        mask: 0,
        divided: false,
    };

    /// Those of an outermost layout, whose fields keep their own bits.
    pub(crate) const ALL: Self = Self {
        mask: u64::MAX,
        divided: true,
    };

    /// `count` bits from bit `first`, less those past the 64th.
    pub(crate) const fn range(first: usize, count: usize, divided: bool) -> Self {
        let mask = if first >= 64 {
            0
        } else if count >= 64 {
            u64::MAX << first
        } else {
            ((1 << count) - 1) << first
        };
        Self { mask, divided }
    }

    /// The bits of `inner`, a field of the layout that has these.
    #[inline(always)]
    pub(crate) const fn then(self, inner: Self) -> Self {
        if !self.divided || self.mask == 0 {
            return self;
        }
        Self {
            mask: inner.mask << self.mask.trailing_zeros(),
            divided: inner.divided,
        }
    }

    /// The bits of one element of the array that has these.
    #[inline(always)]
    pub(crate) const fn element(self, index: usize) -> Self {
        self.then(Self::range(index, 1, false))
    }
}
