use ib_layout::IbValue;

/// A partition key: a 15-bit partition number under a bit that is set for a full member.
///
/// `==` compares all 16 bits. To ask whether two ports may talk, use [`PKey::matches`].
///
/// ```
/// use ib_mad_types::PKey;
///
/// let (server, client) = (PKey(0x8a10), PKey(0x0a10));
/// assert!(client.matches(server));
/// assert!(!client.matches(client));
/// ```
#[doc(alias = "P_Key")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct PKey(pub u16);

impl PKey {
    /// Full membership of the default partition.
    pub const DEFAULT: Self = Self(0xffff);
    /// Limited membership of the default partition.
    pub const DEFAULT_LIMITED: Self = Self::DEFAULT.to_limited();

    const FULL_MEMBER: u16 = 1 << 15;

    /// The partition's number, without the membership bit.
    pub const fn base(self) -> u16 {
        self.0 & !Self::FULL_MEMBER
    }

    /// Whether the key names a partition. Number 0 marks an empty table entry.
    pub const fn is_valid(self) -> bool {
        self.base() != 0
    }

    /// Whether the membership bit is set.
    pub const fn is_full_member(self) -> bool {
        self.0 & Self::FULL_MEMBER != 0
    }

    /// The key of a full member of the same partition.
    #[must_use]
    pub const fn to_full(self) -> Self {
        Self(self.0 | Self::FULL_MEMBER)
    }

    /// The key of a limited member of the same partition.
    #[must_use]
    pub const fn to_limited(self) -> Self {
        Self(self.base())
    }

    /// Whether both keys name one valid partition, whatever their membership.
    pub const fn same_partition(self, other: Self) -> bool {
        self.is_valid() && self.base() == other.base()
    }

    /// Whether holders of the two keys may talk: they share a partition, and at least one is a
    /// full member.
    pub const fn matches(self, other: Self) -> bool {
        self.same_partition(other) && (self.is_full_member() || other.is_full_member())
    }
}

/// The key that a datagram must carry for a queue pair to accept it.
#[doc(alias = "Q_Key")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct QKey(pub u32);

impl QKey {
    /// The key of queue pair 1, which receives every MAD that is not an SMP.
    #[doc(alias("UMAD_QKEY", "IB_QP1_WELL_KNOWN_Q_KEY"))]
    pub const GSI: Self = Self(0x8001_0000);

    /// Whether the top bit is set, which keeps the key for privileged software.
    pub const fn is_controlled(self) -> bool {
        self.0 >> 31 != 0
    }
}

/// The password of a management class, such as an M_Key or SM_Key. Zero means that none is set.
///
/// `Debug` and `Display` hide any key but zero. The field holds the value. It has no `{:x}`:
///
/// ```compile_fail,E0277
/// format!("{:x}", ib_mad_types::ManagementKey(1));
/// ```
#[doc(alias("M_Key", "SM_Key", "B_Key", "CC_Key"))]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, secret, impl(Debug, Display, FromStr))]
pub struct ManagementKey(pub u64);
