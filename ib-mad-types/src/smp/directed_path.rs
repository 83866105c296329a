use core::error::Error;
use core::fmt;
use core::str::FromStr;

use super::{SmpDirectedRoute, SmpDirectedRouteWire};
use crate::Lid;
use crate::value::pad;

/// Entry 0 is not used.
const ENTRIES: usize =
    SmpDirectedRoute::RETURN_PATH.byte_offset() - SmpDirectedRoute::INITIAL_PATH.byte_offset();

/// The ports by which a directed-route SMP leaves each node.
///
/// It reads and prints as infiniband-diags writes it: `0` for the node where the path starts, then a
/// port for each hop.
///
/// ```
/// use ib_mad_types::smp::DirectedPath;
///
/// let path = DirectedPath::LOCAL.extended(1)?.extended(3)?;
/// assert_eq!(path.to_string(), "0,1,3");
/// assert_eq!("0,1,3".parse(), Ok(path));
/// assert_eq!(path.hops(), [1, 3]);
/// # Ok::<(), ib_mad_types::smp::DirectedPathError>(())
/// ```
#[doc(alias("ib_dr_path_t", "DR path"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DirectedPath {
    /// Zero past the last hop.
    entries: [u8; ENTRIES],
    hop_count: u8,
    first_lid: Lid,
    requester: Lid,
}

impl DirectedPath {
    /// The most hops that a path can have: 63.
    pub const MAX_HOPS: usize = ENTRIES - 1;

    /// The path of no hops, which reaches the sender's own node.
    pub const LOCAL: Self = Self {
        entries: [0; ENTRIES],
        hop_count: 0,
        first_lid: Lid::PERMISSIVE,
        requester: Lid::PERMISSIVE,
    };

    /// The path that leaves by these ports in turn.
    ///
    /// # Errors
    ///
    /// If there are more than 63.
    pub fn from_hops(ports: &[u8]) -> Result<Self, DirectedPathError> {
        ports
            .iter()
            .try_fold(Self::LOCAL, |path, &port| path.extended(port))
    }

    /// This path and one more hop, out of `port` of the node that it reaches.
    ///
    /// # Errors
    ///
    /// If it has 63 hops already.
    pub const fn extended(mut self, port: u8) -> Result<Self, DirectedPathError> {
        if self.hop_count as usize == Self::MAX_HOPS {
            return Err(DirectedPathError::TooLong);
        }
        self.hop_count += 1;
        self.entries[self.hop_count as usize] = port;
        Ok(self)
    }

    /// The same hops, taken from the switch at `first_lid` instead of from the sender.
    ///
    /// The SMP is routed by LID as far as that switch. The reply is routed from there to `requester`,
    /// which is the sender's own LID.
    #[doc(alias = "combined route")]
    #[must_use]
    pub const fn starting_at(self, first_lid: Lid, requester: Lid) -> Self {
        Self {
            first_lid,
            requester,
            ..self
        }
    }

    /// The port to leave by at each hop.
    pub fn hops(&self) -> &[u8] {
        &self.entries[1..=usize::from(self.hop_count)]
    }

    /// The LID to send the SMP to: [`Lid::PERMISSIVE`] unless the path
    /// [starts at another](Self::starting_at).
    pub const fn first_lid(&self) -> Lid {
        self.first_lid
    }

    /// The LID that the reply is routed to: [`Lid::PERMISSIVE`] on a route that is directed throughout.
    pub const fn requester(&self) -> Lid {
        self.requester
    }

    /// The path of an SMP, unless its hop count is impossible.
    pub(crate) fn read(smp: &SmpDirectedRouteWire) -> Option<Self> {
        let hops = smp
            .initial_path()
            .get(1..=usize::from(smp.mad_header().hop_count()))?;
        Some(Self {
            requester: smp.dr_slid(),
            ..Self::from_hops(hops).ok()?
        })
    }

    /// Sets the hop count, the initial path and both LIDs of a request that is to take this path.
    pub fn write_to(&self, smp: &mut SmpDirectedRouteWire) {
        smp.mad_header_mut().set_hop_count(self.hop_count);
        smp.set_dr_slid(self.requester);
        smp.set_dr_dlid(Lid::PERMISSIVE);
        smp.set_initial_path(self.entries);
    }
}

impl Default for DirectedPath {
    fn default() -> Self {
        Self::LOCAL
    }
}

/// Writes the hops, and not the LID at which they start.
impl fmt::Display for DirectedPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            f.write_str("0")?;
            self.hops().iter().try_for_each(|port| write!(f, ",{port}"))
        })
    }
}

impl fmt::Debug for DirectedPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DirectedPath({self}")?;
        if !self.first_lid.is_permissive() {
            write!(f, " from LID {}", self.first_lid)?;
        }
        if !self.requester.is_permissive() {
            write!(f, " for LID {}", self.requester)?;
        }
        f.write_str(")")
    }
}

/// Takes ports in decimal or `0x` hexadecimal, separated by commas or spaces.
impl FromStr for DirectedPath {
    type Err = DirectedPathError;

    fn from_str(text: &str) -> Result<Self, DirectedPathError> {
        let text = text.trim();
        let words = text
            .strip_suffix(',')
            .unwrap_or(text)
            .split(',')
            .flat_map(|entry| {
                // An entry left empty between commas is a mistake, which must not shorten the path.
                entry
                    .split_whitespace()
                    .chain(entry.trim().is_empty().then_some(""))
            });
        let mut ports = words.enumerate().map(|(index, word)| {
            ib_layout::parse::<u8>(word)
                .map_err(|_| DirectedPathError::BadPort { entry: index + 1 })
        });
        if ports.next() != Some(Ok(0)) {
            return Err(DirectedPathError::NoLeadingZero);
        }
        ports.try_fold(Self::LOCAL, |path, port| path.extended(port?))
    }
}

/// Why a [`DirectedPath`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DirectedPathError {
    /// It would have more than 63 hops.
    TooLong,
    /// The text does not start with the `0` that stands for the first node.
    NoLeadingZero,
    /// Something in the text is not a port number.
    #[non_exhaustive]
    BadPort {
        /// Which entry, counting the leading `0` as the first.
        entry: usize,
    },
}

impl fmt::Display for DirectedPathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(
                f,
                "a directed path has at most {} hops",
                DirectedPath::MAX_HOPS
            ),
            Self::NoLeadingZero => f.write_str("a directed path starts with 0, as in 0,1,3"),
            Self::BadPort { entry } => {
                write!(
                    f,
                    "entry {entry} of the directed path is not a port number from 0 to 255"
                )
            }
        }
    }
}

impl Error for DirectedPathError {}
