//! The speed of a lane, which both a [`Rate`](crate::Rate) and a port's link are made of.

use core::error::Error;
use core::fmt;
use core::str::FromStr;

use ib_layout::__private::split_numbered;

use super::spelling::gbps;

/// How many lanes a link can have.
const LANES: [u8; 5] = [1, 2, 4, 8, 12];

/// The speed of one lane, whichever field reports it. Speeds compare by the data that they carry,
/// and print as `FDR`.
///
/// It parses from that, and from what `ibv_devinfo` writes: `14.0 Gbps (16)`. That number is the
/// code of verbs, which is not the code in a PortInfo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LaneSpeed {
    /// Single data rate: 2 Gb/s of data.
    Sdr,
    /// Double data rate: 4 Gb/s of data.
    Ddr,
    /// Quad data rate: 8 Gb/s of data.
    Qdr,
    /// Mellanox's QDR with the line code of FDR: 10 Gb/s of data.
    Fdr10,
    /// Fourteen data rate: 13.6 Gb/s of data.
    Fdr,
    /// Enhanced data rate: 25 Gb/s of data.
    Edr,
    /// High data rate: 50 Gb/s of data.
    Hdr,
    /// Next data rate: 100 Gb/s of data.
    Ndr,
    /// Extreme data rate: 200 Gb/s of data.
    Xdr,
}

impl LaneSpeed {
    /// In the order of the variants, which is that of their bits in the `active_speed` of verbs.
    const ALL: [Self; 9] = [
        Self::Sdr,
        Self::Ddr,
        Self::Qdr,
        Self::Fdr10,
        Self::Fdr,
        Self::Edr,
        Self::Hdr,
        Self::Ndr,
        Self::Xdr,
    ];

    pub(crate) const fn nominal_mbps(self) -> u32 {
        self.name_and_mbps().1
    }

    fn nominal_gbps(self) -> f64 {
        f64::from(self.nominal_mbps()) / 1000.0
    }

    fn named(text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|speed| speed.name_and_mbps().0.eq_ignore_ascii_case(text))
    }

    /// A figure needs its unit, since digits alone might be a code.
    fn is_called(self, text: &str) -> bool {
        let has_unit = text.ends_with(char::is_alphabetic);
        Self::named(text) == Some(self) || has_unit && gbps(text) == Some(self.nominal_gbps())
    }

    /// The name, and the Mb/s that one lane adds to the name of a [`Rate`](crate::Rate).
    const fn name_and_mbps(self) -> (&'static str, u32) {
        match self {
            Self::Sdr => ("SDR", 2_500),
            Self::Ddr => ("DDR", 5_000),
            Self::Qdr => ("QDR", 10_000),
            Self::Fdr10 => ("FDR10", 10_000),
            Self::Fdr => ("FDR", 14_000),
            Self::Edr => ("EDR", 25_000),
            Self::Hdr => ("HDR", 50_000),
            Self::Ndr => ("NDR", 100_000),
            Self::Xdr => ("XDR", 200_000),
        }
    }
}

impl fmt::Display for LaneSpeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name_and_mbps().0)
    }
}

impl FromStr for LaneSpeed {
    type Err = ParseLinkError;

    fn from_str(text: &str) -> Result<Self, ParseLinkError> {
        let text = text.trim();
        let Some((name, code)) = split_numbered(text) else {
            let mut speeds = Self::ALL.into_iter().filter(|speed| speed.is_called(text));
            return match (speeds.next(), speeds.next()) {
                (Some(speed), None) => Ok(speed),
                (Some(_), Some(_)) => Err(ParseLinkError::Ambiguous),
                (None, _) => Err(ParseLinkError::NotASpeed),
            };
        };
        let code: u32 = ib_layout::parse(code).map_err(|_| ParseLinkError::NotASpeed)?;
        match Self::ALL
            .into_iter()
            .find(|&speed| 1 << speed as u32 == code)
        {
            Some(speed) if speed.is_called(name) => Ok(speed),
            _ if Self::ALL.iter().any(|speed| speed.is_called(name)) => {
                Err(ParseLinkError::Disagreement)
            }
            _ => Err(ParseLinkError::NotASpeed),
        }
    }
}

/// Reads `4xFDR` or `4X FDR`.
pub(crate) fn width_and_speed(text: &str) -> Result<(u8, LaneSpeed), ParseLinkError> {
    let read = |(lanes, speed): (&str, &str)| {
        Some((
            lanes.parse().ok().filter(|lanes| LANES.contains(lanes))?,
            LaneSpeed::named(speed.trim())?,
        ))
    };
    text.split_once(['x', 'X'])
        .and_then(read)
        .ok_or(ParseLinkError::NotALink)
}

/// Reads the lanes and their speed from a rate that is followed by them: sysfs's
/// `56 Gb/sec (4X FDR)`, or `ibstat`'s `40 (FDR10)`.
pub(crate) fn rate_with_link(text: &str) -> Result<(u8, LaneSpeed), ParseLinkError> {
    let (rate, link) = split_numbered(text).ok_or(ParseLinkError::NotALink)?;
    let rate = gbps(rate).ok_or(ParseLinkError::NotALink)?;
    let (stated_lanes, speed) = match (
        link.strip_suffix(['x', 'X']).map(str::parse),
        LaneSpeed::named(link),
    ) {
        // Older kernels do not name SDR.
        (Some(Ok(lanes)), _) => (Some(lanes), LaneSpeed::Sdr),
        (_, Some(speed)) => (None, speed),
        _ => width_and_speed(link).map(|(lanes, speed)| (Some(lanes), speed))?,
    };
    LANES
        .into_iter()
        .find(|&lanes| f64::from(lanes) * speed.nominal_gbps() == rate)
        .filter(|&lanes| stated_lanes.is_none_or(|stated| stated == lanes))
        .map(|lanes| (lanes, speed))
        .ok_or(ParseLinkError::Disagreement)
}

/// Why text is not a [`LaneSpeed`] or an [`ActiveLink`](crate::smp::ActiveLink).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseLinkError {
    /// It is not the speed of a lane.
    NotASpeed,
    /// It is not a width and a speed.
    NotALink,
    /// It is 10 Gb/s, which both QDR and FDR10 are.
    Ambiguous,
    /// It has a name and a number that disagree.
    Disagreement,
}

impl fmt::Display for ParseLinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotASpeed => r#"not the speed of a lane; try "EDR" or "25.0 Gbps""#,
            Self::NotALink => r#"not a width and a speed; try "4xEDR" or "100 Gb/sec (4X EDR)""#,
            Self::Ambiguous => "both QDR and FDR10 have that speed; give the name",
            Self::Disagreement => "the name and the number are not the same speed",
        })
    }
}

impl Error for ParseLinkError {}
