use ib_layout::IbLayout;

/// Which speeds and widths a group of ports can combine.
///
/// Only Wireshark gives the fields, and they are doubtful: it reads one bit of each speed's byte,
/// where a set of widths would need several.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 36)]
#[non_exhaustive]
pub struct LinkSpeedWidthPairsTable {
    /// How many such tables the node has.
    pub num_tables: u8,
    /// One bit for each port that this table covers.
    #[ib(at = 8)]
    pub port_mask: [u8; 32],
    /// The top bit of the entry for 2.5 Gb/s lanes.
    #[doc(alias = "Speed2_5")]
    #[ib(at = 264)]
    pub speed2_5: bool,
    /// The top bit of the entry for 5 Gb/s lanes.
    #[ib(reserved_before = 7, at = 272)]
    pub speed5: bool,
    /// The top bit of the entry for 10 Gb/s lanes.
    #[ib(reserved_before = 7, at = 280, reserved_after = 7)]
    pub speed10: bool,
}
