use core::fmt;

use ib_layout::{IbLayout, IbWire};

use super::view::BASEBOARD_RESPONSE;
use super::{MadError, MadView, front_mut, write};
use crate::attribute::offset_in;
use crate::common::{
    ClassPortInfoWire, Mad, MadHeader, MadHeaderWire, MadWire, Method, MgmtClass, Status,
};
use crate::rmpp::RmppHeader;
use crate::sa::{self, SaHeader};
use crate::smp::MadHeaderDirected;
use crate::{Attribute, ManagementKey};

/// The answer to a request, for agents, managers and simulators.
///
/// It starts as a successful echo of the request, which is all that a TrapRepress or ReportResp is.
/// For an SA table, go on with [`table`](Self::table).
///
/// ```
/// use ib_mad_types::common::Status;
/// use ib_mad_types::smp::NodeInfoWire;
/// use ib_mad_types::{AnyAttribute, MadError, MadView, Reply};
///
/// fn answer(request: MadView<'_>, node: &NodeInfoWire) -> Result<Reply, MadError> {
///     match request.any_attribute()? {
///         AnyAttribute::NodeInfo(_) => request.reply()?.with_attribute(node),
///         _ => Ok(request.reply()?.with_status(Status::UNSUPPORTED_ATTRIBUTE)),
///     }
/// }
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use = "a reply does nothing until you send its bytes"]
pub struct Reply {
    mad: MadWire,
}

impl MadView<'_> {
    /// Starts the reply to this request. To a Trap it is the TrapRepress.
    ///
    /// A directed-route SMP turns round. Its hop pointer stays, since the layer that sends it moves
    /// that.
    ///
    /// # Errors
    ///
    /// If this is a reply itself, a Send outside baseboard management, or an RMPP packet that does not
    /// start a message.
    pub fn reply(&self) -> Result<Reply, MadError> {
        self.first_segment()?;
        let (class, method) = (self.mgmt_class(), self.method());
        let mut mad = MadWire::default();
        let len = self.as_bytes().len().min(Mad::SIZE);
        mad.0[..len].copy_from_slice(&self.as_bytes()[..len]);

        let header = mad.mad_header_mut();
        match method.response() {
            Some(response) => header.set_method(response),
            None if class == MgmtClass::BASEBOARD_MGT
                && method == Method::SEND
                && !self.is_response() =>
            {
                header.set_attribute_modifier(header.attribute_modifier() | BASEBOARD_RESPONSE);
            }
            None => return Err(MadError::NoReply(method)),
        }
        if class.uses_rmpp() {
            mad.0[MadHeader::SIZE..RmppHeader::SIZE].fill(0);
        }
        if class == MgmtClass::SUBN_ADM {
            // The SA never gives its key back.
            write::key(&mut mad, ManagementKey(0));
        }
        Ok(Reply { mad }.with_status(Status::SUCCESS))
    }
}

impl Reply {
    /// Replaces the data with an attribute, and the attribute id with its own.
    ///
    /// # Errors
    ///
    /// If the attribute does not belong to the request's class, is too long for one MAD, or is not the
    /// shape that the request's modifier picks, or if the request asks for a table.
    pub fn with_attribute<W: IbWire<Layout: Attribute>>(
        self,
        attribute: &W,
    ) -> Result<Self, MadError> {
        let reply = self.with_data(attribute)?;
        if reply.view().has_table_method() {
            return Err(MadError::NeedsTable);
        }
        reply.view().attribute::<W::Layout>()?;
        Ok(reply)
    }

    fn with_data<W: IbWire<Layout: Attribute>>(mut self, attribute: &W) -> Result<Self, MadError> {
        let class = self.view().mgmt_class();
        if !self.view().is_in::<<W::Layout as Attribute>::Class>() {
            return Err(MadError::WrongClass {
                wanted: W::Layout::SCHEMA.name(),
                class,
            });
        }
        let needed = offset_in(W::Layout::OFFSET, class).saturating_add(W::Layout::SIZE);
        if needed > class.data_end() {
            return Err(MadError::BufferTooSmall {
                needed,
                available: class.data_end(),
            });
        }
        write::attribute::<W::Layout>(&mut self.mad, attribute);
        if class == MgmtClass::SUBN_ADM {
            front_mut::<SaHeader>(&mut self.mad)
                .set_attribute_offset(sa::attribute_offset::<W::Layout>());
        }
        Ok(self)
    }

    /// Sets the status: a [`Status`], or a class's own code such as an [`SaStatus`](sa::SaStatus).
    ///
    /// A directed-route SMP has the direction in place of the status's top bit.
    pub fn with_status(mut self, status: impl Into<Status>) -> Self {
        self.header_mut().set_status(status.into());
        if self.view().mgmt_class() == MgmtClass::SUBN_DIRECTED_ROUTE {
            front_mut::<MadHeaderDirected>(&mut self.mad).set_d(true);
        }
        self
    }

    /// Tells the requester to ask at the address in `info` instead.
    ///
    /// # Errors
    ///
    /// If the class has no ClassPortInfo, as subnet management has not.
    pub fn redirect(self, info: &ClassPortInfoWire) -> Result<Self, MadError> {
        Ok(self.with_data(info)?.with_status(Status::REDIRECT))
    }

    /// Sets the key in the class's header. A TrapRepress needs the port's.
    ///
    /// # Errors
    ///
    /// If the class has no key.
    pub fn with_key(mut self, key: ManagementKey) -> Result<Self, MadError> {
        let class = self.view().mgmt_class();
        write::key(&mut self.mad, key)
            .then_some(self)
            .ok_or(MadError::WrongClass {
                wanted: "key",
                class,
            })
    }

    /// The common header, for what the other methods do not set.
    pub fn header_mut(&mut self) -> &mut MadHeaderWire {
        self.mad.mad_header_mut()
    }

    /// The bytes to send.
    pub const fn as_bytes(&self) -> &[u8; Mad::SIZE] {
        &self.mad.0
    }

    /// The reply as its receiver sees it.
    pub fn view(&self) -> MadView<'_> {
        MadView::of(&self.mad)
    }
}

impl AsRef<[u8]> for Reply {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl From<Reply> for MadWire {
    fn from(reply: Reply) -> Self {
        reply.mad
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reply").field(&self.view()).finish()
    }
}
