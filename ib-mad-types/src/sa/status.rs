use ib_layout::IbValue;

use crate::common::Status;

/// The SA's own outcome of a request: the class-specific byte of a [`Status`].
///
/// ```
/// use ib_mad_types::{common::Status, sa::SaStatus};
///
/// assert_eq!(SaStatus(Status(0x0300).class_specific()), SaStatus::NO_RECORDS);
/// assert_eq!(Status::from(SaStatus::NO_RECORDS), Status(0x0300));
/// ```
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// The SA has no complaint.
    SUCCESS = 0 => "Success",
    /// The SA lacks the memory or table space for the request.
    NO_RESOURCES = 1 => "No Resources",
    /// The request contradicts itself or the subnet.
    REQUEST_INVALID = 2 => "Request Invalid",
    /// Nothing matches a Get. A GetTable gives an empty table instead.
    NO_RECORDS = 3 => "No Records",
    /// More than one record matches a Get.
    TOO_MANY_RECORDS = 4 => "Too Many Records",
    /// A GID in the request is malformed or unknown.
    INVALID_GID = 5 => "Invalid GID",
    /// The component mask lacks a field that the operation needs.
    INSUFFICIENT_COMPONENTS = 6 => "Insufficient Components",
    /// The requester is not allowed to do this.
    REQUEST_DENIED = 7 => "Request Denied",
    /// The SA suggests another priority than the one asked for.
    PRIORITY_SUGGESTED = 8 => "Priority Suggested",
))]
pub struct SaStatus(pub u8);

impl From<SaStatus> for Status {
    fn from(status: SaStatus) -> Self {
        Self::from_class_specific(status.0)
    }
}
