use ib_layout::IbLayout;

use crate::Gid;
use crate::common::InformInfo;

/// A subscription to events that the SA holds.
///
/// The size is opa-ff's. OpenSM pads the record to 64 bytes, and python-rdma to 80.
#[doc(alias("ib_inform_info_record_t", "IIR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 60)]
#[non_exhaustive]
pub struct InformInfoRecord {
    /// The port that subscribed.
    pub subscriber_gid: Gid,
    /// Tells that port's subscriptions apart.
    #[ib(at = 128)]
    #[doc(alias = "subscriber_enum")]
    pub r#enum: u16,
    /// What it subscribed to.
    #[ib(reserved_before = 48, at = 192, nested)]
    pub inform_info: InformInfo,
}
