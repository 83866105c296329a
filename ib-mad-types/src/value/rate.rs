use core::cmp::Ordering;
use core::str::FromStr;

use ib_layout::__private::disagreement;
use ib_layout::{IbValue, ParseValueError};

use super::lane_speed::{ParseLinkError, rate_with_link};
use super::spelling::gbps;

/// The code for the speed of a path, all lanes together.
///
/// Codes were handed out as speeds appeared, so their order means nothing. Rates compare by the
/// speed in their name, and a code with no known speed is neither above nor below another.
///
/// It parses from a speed in Gb/s, with or without a unit (`G`, `Gb/s`, `Gb/sec` or `Gbps`). A code
/// takes `0x`, and one with no known speed prints that way. So OpenSM's `rate=7` is `0x7` here.
/// It also takes sysfs's `100 Gb/sec (4X EDR)` and `ibstat`'s `40 (FDR10)`, if their parts agree.
///
/// ```
/// use ib_mad_types::Rate;
///
/// assert_eq!(Rate(16).to_string(), "100 Gb/s");
/// assert_eq!("100".parse(), Ok(Rate(16)));
/// assert_eq!(Rate(2).gbps(), Some(2.5));
/// assert!(Rate(5) < Rate(3)); // 5 Gb/s and 10 Gb/s
/// ```
#[doc(alias = "ibv_rate")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 6, hex, impl(Debug, Display), values(
    /// 1X SDR.
    GBPS_2_5 = 2 => "2.5 Gb/s",
    /// 4X SDR, 2X DDR or 1X QDR.
    GBPS_10 = 3 => "10 Gb/s",
    /// 12X SDR.
    GBPS_30 = 4 => "30 Gb/s",
    /// 2X SDR or 1X DDR.
    GBPS_5 = 5 => "5 Gb/s",
    /// 8X SDR, 4X DDR or 2X QDR.
    GBPS_20 = 6 => "20 Gb/s",
    /// 8X DDR or 4X QDR.
    GBPS_40 = 7 => "40 Gb/s",
    /// 12X DDR.
    GBPS_60 = 8 => "60 Gb/s",
    /// 8X QDR.
    GBPS_80 = 9 => "80 Gb/s",
    /// 12X QDR.
    GBPS_120 = 10 => "120 Gb/s",
    /// 1X FDR.
    GBPS_14 = 11 => "14 Gb/s",
    /// 4X FDR.
    GBPS_56 = 12 => "56 Gb/s",
    /// 8X FDR.
    GBPS_112 = 13 => "112 Gb/s",
    /// 12X FDR.
    GBPS_168 = 14 => "168 Gb/s",
    /// 1X EDR.
    GBPS_25 = 15 => "25 Gb/s",
    /// 4X EDR, 2X HDR or 1X NDR.
    GBPS_100 = 16 => "100 Gb/s",
    /// 8X EDR, 4X HDR, 2X NDR or 1X XDR.
    GBPS_200 = 17 => "200 Gb/s",
    /// 12X EDR.
    GBPS_300 = 18 => "300 Gb/s",
    /// 2X FDR.
    GBPS_28 = 19 => "28 Gb/s",
    /// 2X EDR or 1X HDR.
    GBPS_50 = 20 => "50 Gb/s",
    /// 8X HDR, 4X NDR or 2X XDR.
    GBPS_400 = 21 => "400 Gb/s",
    /// 12X HDR.
    GBPS_600 = 22 => "600 Gb/s",
    /// 8X NDR or 4X XDR.
    GBPS_800 = 23 => "800 Gb/s",
    /// 12X NDR.
    GBPS_1200 = 24 => "1200 Gb/s",
    /// 8X XDR. Only NVIDIA's OpenSM header has this code.
    GBPS_1600 = 25 => "1600 Gb/s",
    /// 12X XDR. Only NVIDIA's OpenSM header has this code.
    GBPS_2400 = 26 => "2400 Gb/s",
))]
pub struct Rate(pub u8);

/// The speed in each rate's name in Mb/s, in the order of the codes from [`Rate::GBPS_2_5`].
const NOMINAL_MBPS: [u32; 25] = [
    2_500, 10_000, 30_000, 5_000, 20_000, 40_000, 60_000, 80_000, 120_000, 14_000, 56_000, 112_000,
    168_000, 25_000, 100_000, 200_000, 300_000, 28_000, 50_000, 400_000, 600_000, 800_000,
    1_200_000, 1_600_000, 2_400_000,
];

impl Rate {
    /// The speed in the rate's name, in Mb/s, or `None` for an unknown code.
    pub const fn mbps(self) -> Option<u32> {
        let index = self.0.wrapping_sub(Self::GBPS_2_5.0) as usize;
        if index < NOMINAL_MBPS.len() {
            Some(NOMINAL_MBPS[index])
        } else {
            None
        }
    }

    /// The speed in the rate's name, in Gb/s, or `None` for an unknown code.
    pub const fn gbps(self) -> Option<f64> {
        match self.mbps() {
            Some(mbps) => Some(mbps as f64 / 1000.0),
            None => None,
        }
    }

    /// The rate whose name is exactly this many Mb/s, if there is one.
    pub const fn from_mbps(mbps: u32) -> Option<Self> {
        let mut index = 0;
        while index < NOMINAL_MBPS.len() {
            if NOMINAL_MBPS[index] == mbps {
                return Some(Self(Self::GBPS_2_5.0 + index as u8));
            }
            index += 1;
        }
        None
    }

    /// What is left for packets after line coding, in whole Mb/s, or `None` for an unknown code.
    ///
    /// The names up to FDR count the coding, and later ones do not. So 120 Gb/s carries less than
    /// 100 Gb/s does. OpenSM ranks rates by this figure when it applies a [`Selector`].
    ///
    /// [`Selector`]: crate::Selector
    pub const fn data_mbps(self) -> Option<u32> {
        let Some(nominal) = self.mbps() else {
            return None;
        };
        Some(match self {
            _ if self.0 <= Self::GBPS_120.0 => nominal / 10 * 8,
            Self::GBPS_14 | Self::GBPS_28 | Self::GBPS_56 | Self::GBPS_112 | Self::GBPS_168 => {
                fdr_data_mbps(nominal / 14_000)
            }
            _ => nominal,
        })
    }
}

/// An FDR lane signals at 14,062.5 Mb/s, and 64 of every 66 bits are data.
pub(crate) const fn fdr_data_mbps(lanes: u32) -> u32 {
    lanes * 140_625 * 64 / 660
}

impl FromStr for Rate {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let rate = match (gbps(text), rate_with_link(text)) {
            (Some(gbps), _) => (0..=u8::MAX)
                .map(Self)
                .find(|rate| rate.gbps() == Some(gbps)),
            (_, Ok((lanes, speed))) => Self::from_mbps(u32::from(lanes) * speed.nominal_mbps()),
            (_, Err(ParseLinkError::Disagreement)) => return Err(disagreement::<Self>()),
            _ => ib_layout::parse(text).ok(),
        };
        rate.ok_or(ParseValueError::new::<Self>())
    }
}

impl PartialOrd for Rate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if self == other {
            return Some(Ordering::Equal);
        }
        Some(self.mbps()?.cmp(&other.mbps()?))
    }
}
