//! The reply to a request.

use core::fmt;

use ib_mad_types::sa::{Record, SaStatus};
use ib_mad_types::{Attribute, MadView};

use super::message::cut_short;
use crate::Error;
use crate::port::Address;

/// The reply to a request, whatever its status.
#[derive(Clone, PartialEq, Eq)]
pub struct Response {
    bytes: Vec<u8>,
    source: Address,
}

impl Response {
    pub(super) fn new(reply: &MadView<'_>, source: Address) -> Self {
        let bytes = reply.as_bytes().to_vec();
        Self { bytes, source }
    }

    /// The reply, to read or print.
    pub fn view(&self) -> MadView<'_> {
        MadView::parse(&self.bytes).expect("the bytes are those of a view")
    }

    /// Where it came from.
    pub const fn source(&self) -> Address {
        self.source
    }

    /// Its bytes.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// The attribute of a reply that reports success.
    ///
    /// # Errors
    ///
    /// If it has another status or attribute.
    pub fn attribute<A: Attribute>(&self) -> Result<&A::Wire, Error> {
        let reply = self.view();
        reply.check_status()?;
        Ok(reply.attribute::<A>()?)
    }

    /// All the records of an SA's reply. The status "no records" gives none.
    ///
    /// # Errors
    ///
    /// If it has another status or attribute, or ends inside a record.
    pub fn table<R: Record>(&self) -> Result<Vec<R::Wire>, Error> {
        let reply = self.view();
        match reply.check_status() {
            Err(error) if error.sa_status() == Some(SaStatus::NO_RECORDS) => return Ok(Vec::new()),
            status => status?,
        }
        let table = reply.table::<R>()?;
        if !table.remainder().is_empty() {
            return Err(cut_short(&reply));
        }
        Ok(table.map(|record| *record).collect())
    }
}

impl AsRef<[u8]> for Response {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Leaves out the data, which may hold keys.
impl fmt::Debug for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Response")
            .field("view", &self.view())
            .field("source", &self.source)
            .finish()
    }
}
