use ib_layout::IbValue;

/// How a query's MTU, rate or packet lifetime is compared with a record's.
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Display, FromStr))]
pub enum Selector {
    /// The record's value must be above the one given. An equal one does not match.
    #[default]
    #[ib(label = "greater than")]
    GreaterThan = 0,
    /// The record's value must be below the one given. An equal one does not match.
    #[ib(label = "less than")]
    LessThan = 1,
    /// The values must be equal. Replies use this.
    #[ib(label = "exactly")]
    Exactly = 2,
    /// The largest MTU or rate, or the shortest lifetime, on offer. The value given is ignored.
    #[ib(label = "best")]
    Best = 3,
}
