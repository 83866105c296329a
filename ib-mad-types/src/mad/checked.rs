use core::error::Error;
use core::fmt;

use super::{MadError, MadView, StatusError};
use crate::Attribute;

impl<'a> MadView<'a> {
    /// The attribute of a reply that reports success: [`check_status`](Self::check_status), then
    /// [`attribute`](Self::attribute).
    ///
    /// ```
    /// use ib_mad_types::class::{Class, Subn};
    /// use ib_mad_types::smp::{NodeInfo, NodeInfoWire};
    ///
    /// let request = Subn::get::<NodeInfo>();
    /// let reply = request.view().reply()?.with_attribute(&NodeInfoWire::default().with_num_ports(36))?;
    /// assert_eq!(reply.view().checked_attribute::<NodeInfo>()?.num_ports(), 36);
    /// # Ok::<(), ib_mad_types::ResponseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for those two. A bad status comes first, since such a reply may have no attribute.
    #[inline]
    pub fn checked_attribute<A: Attribute>(&self) -> Result<&'a A::Wire, ResponseError> {
        self.check_status()?;
        Ok(self.attribute::<A>()?)
    }
}

/// Why [`MadView::checked_attribute`] has no attribute to give. It prints as the error inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ResponseError {
    /// The peer does not report success.
    Status(StatusError),
    /// The MAD does not hold the attribute.
    Mad(MadError),
}

impl From<StatusError> for ResponseError {
    fn from(error: StatusError) -> Self {
        Self::Status(error)
    }
}

impl From<MadError> for ResponseError {
    fn from(error: MadError) -> Self {
        Self::Mad(error)
    }
}

impl fmt::Display for ResponseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(error) => error.fmt(f),
            Self::Mad(error) => error.fmt(f),
        }
    }
}

impl Error for ResponseError {}
