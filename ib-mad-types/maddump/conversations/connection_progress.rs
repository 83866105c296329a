//! Takes one connection through its messages.

use std::net::Ipv6Addr;
use std::time::Duration;

use ib_mad_types::cm::{CommId, ReqWire};
use ib_mad_types::common::TransactionId;
use ib_mad_types::{Gid, Lid};

use super::connection::{Connection, ConnectionOutcome, Side};
use super::connection_message::{Body, End, Message};
use super::exchange::{Doubt, Exchange, Kind};
use super::limits;
use crate::input::{Address, Origin, Position, Route};

/// Stands in for the timeouts of a REQ that was not seen. Linux's RDMA CM gives up after 69 s.
const DEFAULT_PATIENCE: Duration = Duration::from_secs(120);

/// Timers fire late, and an end that gives up may still send a REJ.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Requested,
    Replied,
    Established,
    Closing,
    Ended,
}

/// A connection that is being followed. Each array has the active end, then the passive one.
pub(super) struct Progress {
    connection: Connection,
    place: Position,
    time: Option<Duration>,
    pub(super) addresses: Option<Route>,
    /// The addresses of the alternate path, over which messages go after a migration.
    pub(super) alternate: Option<Route>,
    pub(super) ids: [Option<CommId>; 2],
    /// That of its first message.
    pub(super) transaction_id: TransactionId,
    /// When no answer can come any more.
    pub(super) deadline: Option<Duration>,
    /// Its REQ is one that was rejected before, sent again.
    pub(super) repeats_rejected: bool,
    frames: Vec<u64>,
    unlisted_frames: u64,
    retries: u32,
    latency: Option<Duration>,
    stage: Stage,
    /// How often the message that began this stage was sent again.
    repeats: u32,
    /// What an MRA asked for in this stage.
    service_time: Duration,
    has_sent: [bool; 2],
    awaits_drep: [bool; 2],
    has_rtu: bool,
}

impl Progress {
    /// The message has yet to be given to [`Self::advance`].
    pub(super) fn new(origin: &Origin<'_>, message: &Message<'_>, sender: Side) -> Self {
        Self {
            connection: Connection {
                outcome: ConnectionOutcome::Unanswered,
                req: None,
                queue_pairs: [None; 2],
                rej: None,
                rejected_by: None,
                attributes: Vec::new(),
            },
            place: origin.place,
            time: origin.time,
            addresses: message.addresses(sender),
            alternate: None,
            ids: [None; 2],
            transaction_id: message.transaction_id,
            deadline: None,
            repeats_rejected: false,
            frames: Vec::new(),
            unlisted_frames: 0,
            retries: 0,
            latency: None,
            stage: Stage::Requested,
            repeats: 0,
            service_time: Duration::ZERO,
            has_sent: [false; 2],
            awaits_drep: [false; 2],
            has_rtu: false,
        }
    }

    pub(super) fn ends(&self) -> impl Iterator<Item = End> + use<> {
        End::both(self.addresses, self.ids)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.stage == Stage::Ended
    }

    pub(super) fn is_rejected(&self) -> bool {
        self.connection.outcome == ConnectionOutcome::Rejected
    }

    /// Whether it only repeats a rejection that has been reported.
    pub(super) fn is_echo(&self) -> bool {
        self.repeats_rejected && self.connection.queue_pairs[Side::Passive as usize].is_none()
    }

    /// Whether a message that names one of its ends belongs to it, and not to a later connection
    /// with the same id.
    pub(super) fn owns(&self, message: &Message<'_>, sender: Side) -> bool {
        match message.body {
            Body::Req(req) => {
                self.stage < Stage::Closing && self.connection.req.as_deref() == Some(req)
            }
            _ => ids_agree(self.ids, message.ids(sender)),
        }
    }

    pub(super) fn advance(&mut self, origin: &Origin<'_>, message: &Message<'_>, sender: Side) {
        self.record(origin.place, message, sender);
        let (own, other) = (sender as usize, sender.other() as usize);
        match message.body {
            Body::Req(_) if self.connection.req.is_some() => {
                self.retries = self.retries.saturating_add(1);
                self.reach(Stage::Requested);
            }
            Body::Req(req) => self.request(req),
            Body::Mra(_, timeout) => self.service_time = timeout.to_duration(),
            Body::Rep(queue_pair) => {
                self.connection.queue_pairs[own] = Some(queue_pair);
                self.reach(Stage::Replied);
            }
            Body::Rtu => {
                self.has_rtu = true;
                self.stop_clock(origin);
                self.reach(Stage::Established);
            }
            Body::Lap(lap) => {
                let lids = [
                    lap.alternate_local_port_lid(),
                    lap.alternate_remote_port_lid(),
                ];
                let gids = [
                    lap.alternate_local_port_gid(),
                    lap.alternate_remote_port_gid(),
                ];
                self.load_alternate([lids[own], lids[other]], [gids[own], gids[other]]);
                self.reach(Stage::Established);
            }
            Body::Apr => self.reach(Stage::Established),
            Body::Rej(rej) => {
                self.connection.rej = Some(Box::new(*rej));
                self.connection.rejected_by = Some(sender);
                if self.stage < Stage::Closing {
                    self.connection.outcome = ConnectionOutcome::Rejected;
                    self.stop_clock(origin);
                }
                self.stage = Stage::Ended;
            }
            Body::Dreq(queue_pair) => {
                self.connection.queue_pairs[other].get_or_insert(queue_pair);
                self.awaits_drep[own] = true;
                self.reach(Stage::Closing);
            }
            Body::Drep => {
                self.reach(Stage::Closing);
                // Without addresses, equal ids do not tell who sent it.
                let answered = if self.awaits_drep[other] { other } else { own };
                if answered == other || (self.addresses.is_none() && self.ids[0] == self.ids[1]) {
                    self.awaits_drep[answered] = false;
                }
                if self.awaits_drep == [false; 2] {
                    self.stage = Stage::Ended;
                }
            }
        }
        let time = origin.time.filter(|_| self.stage != Stage::Established);
        self.deadline = time.map(|time| time.saturating_add(self.patience()));
    }

    fn record(&mut self, place: Position, message: &Message<'_>, sender: Side) {
        if self.frames.len() < limits::CONNECTION_FRAMES {
            self.frames.push(place.number());
        } else {
            self.unlisted_frames += 1;
        }
        if !self.connection.attributes.contains(&message.attribute) {
            self.connection.attributes.push(message.attribute);
        }
        self.has_sent[sender as usize] = true;
        for (known, id) in self.ids.iter_mut().zip(message.ids(sender)) {
            *known = known.or(id);
        }
    }

    fn request(&mut self, req: &ReqWire) {
        self.connection.req = Some(Box::new(*req));
        self.connection.queue_pairs[Side::Active as usize] = Some(req.local_qpn());
        self.load_alternate(
            [
                req.alternate_local_port_lid(),
                req.alternate_remote_port_lid(),
            ],
            [
                req.alternate_local_port_gid(),
                req.alternate_remote_port_gid(),
            ],
        );
    }

    fn load_alternate(&mut self, lids: [Lid; 2], gids: [Gid; 2]) {
        let path = self.addresses.and_then(|(address, _)| match address {
            Address::Lid(_) => (lids != [Lid(0); 2]).then(|| lids.map(Address::Lid)),
            _ if gids == [Gid::default(); 2] => None,
            Address::Gid(_) => Some(gids.map(Address::Gid)),
            Address::Ip(_) => Some(gids.map(|gid| Address::Ip(Ipv6Addr::from(gid).to_canonical()))),
        });
        self.alternate = path.map(Route::from);
    }

    /// A late copy of an earlier message takes nothing back.
    fn reach(&mut self, stage: Stage) {
        if stage == self.stage {
            self.repeats = self.repeats.saturating_add(1);
        } else if stage > self.stage {
            (self.stage, self.repeats, self.service_time) = (stage, 0, Duration::ZERO);
            self.connection.outcome = match stage {
                Stage::Requested | Stage::Replied => ConnectionOutcome::Unanswered,
                Stage::Established => ConnectionOutcome::Established,
                Stage::Closing | Stage::Ended => ConnectionOutcome::Closed,
            };
        }
    }

    fn stop_clock(&mut self, origin: &Origin<'_>) {
        if self.latency.is_none() && self.connection.req.is_some() {
            let times = origin.time.zip(self.time);
            self.latency = times.and_then(|(now, start)| now.checked_sub(start));
        }
    }

    /// How long the end that waits may go on trying.
    fn patience(&self) -> Duration {
        let Some(req) = &self.connection.req else {
            return DEFAULT_PATIENCE.saturating_add(self.service_time);
        };
        let (active, passive) = (
            req.local_cm_response_timeout(),
            req.remote_cm_response_timeout(),
        );
        let response = match self.stage {
            Stage::Requested => passive.to_duration(),
            Stage::Replied => active.to_duration(),
            _ => active.to_duration().max(passive.to_duration()),
        };
        // The ACK timeout covers the way there and back.
        let one_try =
            response.max(self.service_time) + req.primary_local_ack_timeout().to_duration();
        let tries = u32::from(req.max_cm_retries()).saturating_sub(self.repeats) + 1;
        one_try * tries + GRACE
    }

    /// `cut` says why it is given up early.
    pub(super) fn into_exchange(self, cut: Option<Doubt>, shows_way_back: bool) -> Exchange {
        Exchange {
            doubt: self.doubt(cut, shows_way_back),
            place: self.place,
            time: self.time,
            ends: self.addresses,
            frames: self.frames,
            unlisted_frames: self.unlisted_frames,
            retries: self.retries,
            latency: self.latency,
            kind: Kind::Connection(self.connection),
        }
    }

    fn doubt(&self, cut: Option<Doubt>, shows_way_back: bool) -> Option<Doubt> {
        let is_one_way =
            !self.has_sent[Side::Passive as usize] && (self.has_rtu || !shows_way_back);
        let lacks_rtu = match self.stage {
            Stage::Requested => false,
            // An end that misses the RTU sends its REP again.
            Stage::Replied => self.repeats == 0,
            _ => !self.has_rtu && !self.is_rejected(),
        };
        match cut {
            Some(Doubt::Dropped | Doubt::IdReused) => cut,
            _ if self.connection.req.is_none() => Some(Doubt::NoRequest),
            _ if is_one_way => Some(Doubt::OneDirection),
            Some(_) if self.stage != Stage::Established => cut,
            _ => lacks_rtu.then_some(Doubt::NoRtu),
        }
    }
}

/// Whether no end has two different ids.
pub(super) fn ids_agree(known: [Option<CommId>; 2], named: [Option<CommId>; 2]) -> bool {
    let mut pairs = known.into_iter().zip(named);
    pairs.all(|(known, named)| known.zip(named).is_none_or(|(a, b)| a == b))
}
