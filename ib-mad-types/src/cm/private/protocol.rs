use core::fmt;

use crate::cm::PortSpace;
use crate::{Qpn, ServiceId};

/// The protocol that a connection is for.
///
/// A REP or REJ has no service id, so keep this from the REQ to read their [`UpperData`](super::UpperData).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UpperProtocol {
    /// NVMe over Fabrics, known by port 4420.
    Nvme,
    /// Lustre, known by its magic number or by port 987.
    Lustre,
    /// RPC-over-RDMA, known by its magic number or by NFS's port 20049.
    RpcRdma,
    /// IPoIB's connected mode, known by the service id 0x1000000000000000 plus a queue pair number.
    Ipoib,
    /// iSCSI over RDMA, known by port 3260.
    Iser,
    /// The SCSI RDMA Protocol. It has no fixed service id, so it is known by its opcode, together
    /// with buffer formats that SRP has and a length or reason that makes sense.
    Srp,
}

impl UpperProtocol {
    /// The protocol that usually listens on a service id.
    ///
    /// [`ReqWire::upper_protocol`](crate::cm::ReqWire::upper_protocol) looks at the data too.
    pub const fn from_service_id(id: ServiceId) -> Option<Self> {
        const IPOIB: u64 = 0x1000_0000_0000_0000;
        const ANY_QPN: u64 = Qpn::MULTICAST.0 as u64;
        match id.to_port() {
            Some((PortSpace::TCP, 4420)) => Some(Self::Nvme),
            Some((PortSpace::TCP, 987)) => Some(Self::Lustre),
            Some((PortSpace::TCP, 20049)) => Some(Self::RpcRdma),
            Some((PortSpace::TCP, 3260)) => Some(Self::Iser),
            None if id.0 & !ANY_QPN == IPOIB => Some(Self::Ipoib),
            _ => None,
        }
    }
}

/// The usual name, such as `NVMe-oF`.
impl fmt::Display for UpperProtocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Nvme => "NVMe-oF",
            Self::Lustre => "Lustre",
            Self::RpcRdma => "RPC-over-RDMA",
            Self::Ipoib => "IPoIB",
            Self::Iser => "iSER",
            Self::Srp => "SRP",
        })
    }
}
