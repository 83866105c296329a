use ib_layout::IbValue;

/// A local identifier: the address of a port or multicast group inside one subnet.
///
/// It prints in decimal, and parses from decimal or `0x` hexadecimal. `{:x}` and `{:X}` write it as
/// they do a number, as they do GUIDs, P_Keys and the other identifiers.
///
/// ```
/// use ib_mad_types::Lid;
///
/// assert!(Lid(3).is_unicast());
/// assert_eq!(format!("{:#06X}", Lid(0x2a)), "0x002A");
/// assert!("0xc001".parse::<Lid>()?.is_multicast());
/// # Ok::<(), ib_layout::ParseValueError>(())
/// ```
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(impl(Display, FromStr))]
pub struct Lid(pub u16);

impl Lid {
    /// What a port holds until a subnet manager gives it an address. It reaches nothing.
    pub const UNASSIGNED: Self = Self(0);
    /// The lowest address of a port.
    pub const FIRST_UNICAST: Self = Self(1);
    /// The highest address of a port.
    pub const LAST_UNICAST: Self = Self(0xbfff);
    /// The lowest address of a multicast group.
    pub const FIRST_MULTICAST: Self = Self(0xc000);
    /// The highest address of a multicast group.
    pub const LAST_MULTICAST: Self = Self(0xfffe);
    /// Accepted by whichever port receives it. Directed routes use it.
    pub const PERMISSIVE: Self = Self(0xffff);

    /// Whether this can be the address of a port.
    pub const fn is_unicast(self) -> bool {
        Self::FIRST_UNICAST.0 <= self.0 && self.0 <= Self::LAST_UNICAST.0
    }

    /// Whether this can be the address of a multicast group. The permissive LID cannot.
    pub const fn is_multicast(self) -> bool {
        Self::FIRST_MULTICAST.0 <= self.0 && self.0 <= Self::LAST_MULTICAST.0
    }

    /// Whether this is [`Lid::PERMISSIVE`].
    pub const fn is_permissive(self) -> bool {
        self.0 == Self::PERMISSIVE.0
    }
}
