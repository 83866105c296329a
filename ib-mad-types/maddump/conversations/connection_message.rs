//! What a CM message says about the connection that it belongs to.

use ib_mad_types::cm::{
    AnsweredMessage, Apr, CommId, Drep, Dreq, Lap, LapWire, Mra, Rej, RejWire, Rep, Req, ReqWire,
    Rtu,
};
use ib_mad_types::common::{AttributeId, Method, MgmtClass, TransactionId};
use ib_mad_types::{MadView, Qpn, Timeout};

use super::connection::Side;
use crate::input::{Origin, Route};

/// One end of one connection. Each node picks its own ids, so an id alone does not tell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct End {
    /// The active end's address, then the passive one's.
    pub(super) ends: Option<Route>,
    pub(super) side: Side,
    pub(super) id: CommId,
}

#[derive(Clone, Copy)]
pub(super) struct Message<'a> {
    pub(super) body: Body<'a>,
    pub(super) attribute: AttributeId,
    pub(super) transaction_id: TransactionId,
    pub(super) route: Option<Route>,
    /// The sender's id and the receiver's, as far as the sender knows them.
    ids: [Option<CommId>; 2],
}

#[derive(Clone, Copy)]
pub(super) enum Body<'a> {
    Req(&'a ReqWire),
    Mra(AnsweredMessage, Timeout),
    Rej(&'a RejWire),
    /// With the sender's queue pair.
    Rep(Qpn),
    Rtu,
    Lap(&'a LapWire),
    Apr,
    /// With the receiver's queue pair.
    Dreq(Qpn),
    Drep,
}

impl<'a> Message<'a> {
    /// `None` if the MAD is no part of a connection, or is cut short.
    pub(super) fn read(origin: &Origin<'_>, mad: &MadView<'a>) -> Option<Self> {
        if mad.mgmt_class() != MgmtClass::COM_MGT || mad.method() != Method::SEND {
            return None;
        }
        macro_rules! read {
            ($layout:ty, $body:expr) => {
                mad.attribute::<$layout>().ok().map(|it| {
                    let ids = [it.local_comm_id(), it.remote_comm_id()];
                    (Some(it).map($body), ids.map(Some))
                })
            };
        }
        let req = mad.attribute::<Req>().ok();
        let (body, mut ids) = req
            .map(|it| (Some(Body::Req(it)), [Some(it.local_comm_id()), None]))
            .or_else(|| read!(Rep, |it| Body::Rep(it.local_qpn())))
            .or_else(|| read!(Rtu, |_| Body::Rtu))
            .or_else(|| read!(Dreq, |it| Body::Dreq(it.remote_qpn())))
            .or_else(|| read!(Drep, |_| Body::Drep))
            .or_else(|| read!(Rej, Body::Rej))
            .or_else(|| {
                read!(Mra, |it| Body::Mra(
                    it.message_mraed(),
                    it.service_timeout()
                ))
            })
            .or_else(|| read!(Lap, Body::Lap))
            .or_else(|| read!(Apr, |_| Body::Apr))?;
        if let Some(Body::Rej(_)) = body {
            // A REJ has 0 for an id that was never picked, or never learned.
            ids = ids.map(|id| id.filter(|id| id.0 != 0));
        }
        Some(Self {
            body: body?,
            attribute: mad.attribute_id(),
            transaction_id: mad.transaction_id(),
            route: origin.route,
            ids,
        })
    }

    /// Which side can have sent it, the likelier first.
    pub(super) fn senders(&self) -> &'static [Side] {
        use Side::{Active, Passive};
        match self.body {
            Body::Req(_) | Body::Rtu | Body::Mra(AnsweredMessage::REP, _) => &[Active],
            Body::Rep(_) | Body::Mra(AnsweredMessage::REQ, _) => &[Passive],
            Body::Rej(_) if self.ids[1].is_none() => &[Active, Passive],
            Body::Rej(rej) if rej.message_rejected() == AnsweredMessage::REP => &[Active, Passive],
            Body::Lap(_) | Body::Dreq(_) => &[Active, Passive],
            Body::Rej(_) | Body::Mra(..) | Body::Apr | Body::Drep => &[Passive, Active],
        }
    }

    /// The active end's id and the passive one's, if `sender` sent it.
    pub(super) fn ids(&self, sender: Side) -> [Option<CommId>; 2] {
        [self.ids[sender as usize], self.ids[sender.other() as usize]]
    }

    /// The active end's address and the passive one's, if `sender` sent it.
    pub(super) fn addresses(&self, sender: Side) -> Option<Route> {
        self.route.map(|(source, destination)| match sender {
            Side::Active => (source, destination),
            Side::Passive => (destination, source),
        })
    }

    /// The ends that it names, if `sender` sent it.
    pub(super) fn ends(&self, sender: Side) -> impl Iterator<Item = End> + use<> {
        End::both(self.addresses(sender), self.ids(sender))
    }

    /// The end that a REP or REJ answers, if the capture gives it the addresses of its REQ, as one
    /// made from a hex dump does. Only an equal transaction id shows that this is so.
    pub(super) fn unturned_requester(&self) -> Option<End> {
        let is_answer = matches!(self.body, Body::Rep(_) | Body::Rej(_));
        Some(End {
            ends: self.route,
            side: Side::Active,
            id: self.ids[1].filter(|_| is_answer)?,
        })
    }
}

impl End {
    pub(super) fn both(
        ends: Option<Route>,
        ids: [Option<CommId>; 2],
    ) -> impl Iterator<Item = Self> {
        let sides = [Side::Active, Side::Passive].into_iter().zip(ids);
        sides.filter_map(move |(side, id)| id.map(|id| Self { ends, side, id }))
    }
}
