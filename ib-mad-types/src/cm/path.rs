//! Fills the paths of connection messages from path records, by the rules of Linux's `cm.c`.

use core::error::Error;
use core::fmt;

use super::{LapWire, Req, ReqWire};
use crate::sa::PathRecordWire;
use crate::{Lid, Mtu, PKey, Timeout};

/// Why a path record cannot go into a [`Req`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PathError {
    /// The record's MTU code needs more than the four bits that a request has for it.
    MtuTooWide(Mtu),
    /// The alternate path is in another partition than the primary one.
    PKeyDiffers {
        /// The request's P_Key.
        primary: PKey,
        /// The record's P_Key.
        alternate: PKey,
    },
    /// The alternate path has another MTU than the primary one.
    MtuDiffers {
        /// The request's MTU.
        primary: Mtu,
        /// The record's MTU.
        alternate: Mtu,
    },
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MtuTooWide(mtu) => write!(
                f,
                "the path's MTU code {} does not fit the {} bits of a connection request",
                mtu.0,
                Req::PATH_PACKET_PAYLOAD_MTU.bits()
            ),
            Self::PKeyDiffers { primary, alternate } => write!(
                f,
                "the alternate path has P_Key {alternate}, but the primary path has {primary}"
            ),
            Self::MtuDiffers { primary, alternate } => write!(
                f,
                "the alternate path has MTU {alternate}, but the primary path has {primary}"
            ),
        }
    }
}

impl Error for PathError {}

/// Copies a record into the alternate path, whose fields have the same names in a REQ and a LAP.
macro_rules! fill_alternate_path {
    ($message:ident, $path:ident, $ack_delay:ident) => {
        let (local_lid, remote_lid) = lids($path);
        $message.set_alternate_local_port_lid(local_lid);
        $message.set_alternate_remote_port_lid(remote_lid);
        $message.set_alternate_local_port_gid($path.sgid());
        $message.set_alternate_remote_port_gid($path.dgid());
        $message.set_alternate_flow_label($path.flow_label());
        $message.set_alternate_packet_rate($path.rate());
        $message.set_alternate_traffic_class($path.t_class());
        $message.set_alternate_hop_limit($path.hop_limit());
        $message.set_alternate_sl($path.sl());
        $message.set_alternate_subnet_local(is_subnet_local($path));
        $message.set_alternate_local_ack_timeout(ack_timeout($path, $ack_delay));
    };
}

impl ReqWire {
    /// Fills the primary path, the P_Key and the MTU from a record whose source is the sender.
    ///
    /// `ack_delay` is the longest that the sender's adapter takes to acknowledge a packet, which
    /// verbs calls `local_ca_ack_delay`. The path's ACK timeout is that plus twice the record's
    /// packet lifetime, rounded as Linux does. A hop limit above 1 makes the path a routed one,
    /// whose LIDs are permissive.
    ///
    /// ```
    /// use ib_mad_types::cm::ReqWire;
    /// use ib_mad_types::sa::PathRecordWire;
    /// use ib_mad_types::{Lid, Mtu, Timeout};
    ///
    /// let path = PathRecordWire::default()
    ///     .with_slid(Lid(4))
    ///     .with_dlid(Lid(9))
    ///     .with_mtu(Mtu::MTU_2048)
    ///     .with_packet_life_time(Timeout(18));
    /// let mut req = ReqWire::default();
    /// req.set_primary_path(&path, Timeout(15))?;
    /// assert_eq!(req.primary_remote_port_lid(), Lid(9));
    /// assert_eq!(req.primary_local_ack_timeout(), Timeout(19));
    /// # Ok::<(), ib_mad_types::cm::PathError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`PathError::MtuTooWide`], and the request is unchanged.
    pub fn set_primary_path(
        &mut self,
        path: &PathRecordWire,
        ack_delay: Timeout,
    ) -> Result<(), PathError> {
        self.try_set_path_packet_payload_mtu(path.mtu())
            .map_err(|_| PathError::MtuTooWide(path.mtu()))?;
        self.set_partition_key(path.p_key());

        let (local_lid, remote_lid) = lids(path);
        self.set_primary_local_port_lid(local_lid);
        self.set_primary_remote_port_lid(remote_lid);
        self.set_primary_local_port_gid(path.sgid());
        self.set_primary_remote_port_gid(path.dgid());
        self.set_primary_flow_label(path.flow_label());
        self.set_primary_packet_rate(path.rate());
        self.set_primary_traffic_class(path.t_class());
        self.set_primary_hop_limit(path.hop_limit());
        self.set_primary_sl(path.sl());
        self.set_primary_subnet_local(is_subnet_local(path));
        self.set_primary_local_ack_timeout(ack_timeout(path, ack_delay));
        Ok(())
    }

    /// Fills the alternate path as [`set_primary_path`](Self::set_primary_path) does the primary
    /// one. Call that first.
    ///
    /// # Errors
    ///
    /// A request has one P_Key and one MTU for both paths. If the record has another, the request
    /// is unchanged.
    pub fn set_alternate_path(
        &mut self,
        path: &PathRecordWire,
        ack_delay: Timeout,
    ) -> Result<(), PathError> {
        let (primary, alternate) = (self.partition_key(), path.p_key());
        if primary != alternate {
            return Err(PathError::PKeyDiffers { primary, alternate });
        }
        let (primary, alternate) = (self.path_packet_payload_mtu(), path.mtu());
        if primary != alternate {
            return Err(PathError::MtuDiffers { primary, alternate });
        }
        fill_alternate_path!(self, path, ack_delay);
        Ok(())
    }
}

impl LapWire {
    /// Fills the path as [`ReqWire::set_primary_path`] does.
    ///
    /// The message has no P_Key or MTU, so the record's must be those of the connection. Linux only
    /// ever sent paths within a subnet; a routed one is filled in as it is in a request.
    pub fn set_alternate_path(&mut self, path: &PathRecordWire, ack_delay: Timeout) {
        fill_alternate_path!(self, path, ack_delay);
    }
}

fn is_subnet_local(path: &PathRecordWire) -> bool {
    path.hop_limit() <= 1
}

/// The sender's and the receiver's LID. Beyond a router, the record's would mean nothing.
fn lids(path: &PathRecordWire) -> (Lid, Lid) {
    if is_subnet_local(path) {
        (path.slid(), path.dlid())
    } else {
        (Lid::PERMISSIVE, Lid::PERMISSIVE)
    }
}

/// The round trip plus the adapter's delay. Both are powers of two, so the sum is rounded: up if
/// the smaller is at least half the larger, and down otherwise.
fn ack_timeout(path: &PathRecordWire, ack_delay: Timeout) -> Timeout {
    const LONGEST: u8 = (1 << Req::PRIMARY_LOCAL_ACK_TIMEOUT.bits()) - 1;
    let round_trip = path.packet_life_time().0 + 1;
    let carry = u8::from(round_trip.abs_diff(ack_delay.0) <= 1);
    Timeout((round_trip.max(ack_delay.0) + carry).min(LONGEST))
}
