//! Why a request was turned down, or its transfer broken off.

use std::fmt;

use ib_mad_types::cm::{RejectReason, SidrRep, SidrStatus, UpperProtocol, UpperRejectReason};
use ib_mad_types::common::{MgmtClass, Status};
use ib_mad_types::rmpp::{RmppStatus, RmppType};

use crate::conversations::{Exchange, Kind, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reason {
    /// A reply's, which each class reads in its own way.
    Status(MgmtClass, Status),
    Sidr(SidrStatus),
    /// An RMPP Stop's or Abort's.
    Rmpp(MgmtClass, RmppType, RmppStatus),
    /// A REJ's, with that of the protocol above if it gives one.
    Reject(RejectReason, Option<(UpperProtocol, UpperRejectReason)>),
}

impl Reason {
    pub(crate) fn of(exchange: &Exchange) -> Option<Self> {
        match &exchange.kind {
            Kind::Transaction(transaction) if transaction.outcome == Outcome::Refused => {
                if let Some(status) = transaction.status.filter(|status| !status.is_success()) {
                    return Some(Self::Status(transaction.first.view().mgmt_class(), status));
                }
                let reply = transaction.reply.as_ref()?.view();
                Some(Self::Sidr(reply.attribute::<SidrRep>().ok()?.status()))
            }
            Kind::Transaction(transaction) => {
                let (kind, status) = transaction.broken_off?;
                Some(Self::Rmpp(
                    transaction.first.view().mgmt_class(),
                    kind,
                    status,
                ))
            }
            Kind::Connection(connection) => {
                let rej = connection.rej.as_ref()?;
                let data = rej.upper_data(connection.upper_protocol());
                let upper = data.and_then(|data| Some((data.protocol(), data.reject_reason()?)));
                Some(Self::Reject(rej.reason(), upper))
            }
        }
    }

    pub(crate) fn class(self) -> MgmtClass {
        match self {
            Self::Status(class, _) | Self::Rmpp(class, ..) => class,
            Self::Sidr(_) | Self::Reject(..) => MgmtClass::COM_MGT,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Status(class, status) => write!(f, "{}", status.describe(class)),
            Self::Sidr(status) => write!(f, "{status}"),
            Self::Rmpp(_, kind, status) => write!(f, "RMPP {kind} ({status})"),
            Self::Reject(reason, None) => write!(f, "{reason}"),
            Self::Reject(reason, Some((protocol, upper))) => {
                write!(f, "{reason} ({protocol}: {upper})")
            }
        }
    }
}
