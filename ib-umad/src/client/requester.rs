//! The state machine: windows, transaction ids and timers.

use core::cmp::Reverse;
use core::fmt;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use ib_mad_types::common::{MadHeader, TransactionId};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::{MadView, Part};

use super::flight::{Context, Flight, Job, Phase, Step};
use super::message::{Message, expects_reply};
use super::routes::Routes;
use super::{Options, Response, Target};
use crate::Error;
use crate::port::{Address, Arrival, LocalPort, PortError, Received};

/// A flight has this many transaction ids, which its attempts take in turn.
const IDS_PER_FLIGHT: u32 = 16;

/// Names a request until its result is taken. Tickets count up from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticket(u64);

impl Ticket {
    /// How many requests were submitted before this one.
    pub const fn number(self) -> u64 {
        self.0
    }
}

/// A request's ticket, and its reply or why it has none.
pub type Outcome = (Ticket, Result<Response, Error>);

/// The arguments for one [`Port::send`](crate::port::Port::send).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Transmit<'a> {
    /// Where it goes.
    pub address: Address,
    /// The request.
    pub message: MadView<'a>,
    /// How long its reply is waited for.
    pub reply_within: Duration,
}

/// The first of a flight's transaction ids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct FlightId(u32);

impl FlightId {
    fn of(id: TransactionId) -> Self {
        Self(id.low() - id.low() % IDS_PER_FLIGHT)
    }

    fn attempt(self, number: u32) -> TransactionId {
        TransactionId((self.0 + number % IDS_PER_FLIGHT).into())
    }
}

#[derive(Default)]
struct Window {
    waiting: VecDeque<Job>,
    in_flight: usize,
}

/// All that a [`Client`](super::Client) does with a request, as a state machine that does no I/O and
/// is given the time. `examples/tokio.rs` runs one.
///
/// After [`submit`](Self::submit) or any `handle_` call:
///
/// 1. Send what [`poll_transmit`](Self::poll_transmit) gives, until it gives `None`.
/// 2. Take the results from [`poll_result`](Self::poll_result).
/// 3. Wait for a message or for [`poll_timeout`](Self::poll_timeout), and call
///    [`handle_message`](Self::handle_message) or [`handle_timeout`](Self::handle_timeout).
///
/// No step searches the queued or pending requests. Once its queues have grown, a request of one MAD
/// to a known address allocates only its [`Response`].
pub struct Requester {
    context: Context,
    /// For general services, then for SMPs.
    windows: [Window; 2],
    flights: HashMap<FlightId, Flight>,
    /// Flights with something to send. Here and in `timers`, an entry may have outlived its cause.
    ready: VecDeque<FlightId>,
    timers: BinaryHeap<Reverse<(Instant, FlightId)>>,
    results: VecDeque<Outcome>,
    last_sent: Option<FlightId>,
    last_id: FlightId,
    next_ticket: Ticket,
}

impl Requester {
    /// One for requests from the port `local`.
    pub fn new(local: LocalPort, options: Options) -> Self {
        Self {
            context: Context {
                options,
                routes: Routes::new(local),
            },
            windows: Default::default(),
            flights: HashMap::new(),
            ready: VecDeque::new(),
            timers: BinaryHeap::new(),
            results: VecDeque::new(),
            last_sent: None,
            // Random, so that a late reply to the port's previous user matches nothing.
            last_id: FlightId::of(TransactionId(RandomState::new().hash_one(()))),
            next_ticket: Ticket(0),
        }
    }

    /// Its options.
    pub const fn options(&self) -> Options {
        self.context.options
    }

    /// Replaces the options. Requests already submitted keep their keys.
    pub fn set_options(&mut self, options: Options) {
        self.context.options = options;
    }

    /// Tells it what the port has become, such as under a new subnet manager. A change makes it
    /// forget paths and redirections.
    pub fn set_local(&mut self, local: LocalPort) {
        self.context.routes.set_local(local);
    }

    /// How many requests have been submitted whose results have not been taken.
    pub fn pending(&self) -> usize {
        let waiting: usize = self.windows.iter().map(|window| window.waiting.len()).sum();
        waiting + self.flights.len() + self.results.len()
    }

    /// Queues a [`Request`](ib_mad_types::Request), or the bytes of one. It gets exactly one result.
    ///
    /// # Errors
    ///
    /// If it is not a request, a directed path is given for what is not an SMP, or too many are pending.
    pub fn submit(
        &mut self,
        target: impl Into<Target>,
        request: impl AsRef<[u8]>,
    ) -> Result<Ticket, Error> {
        self.enqueue(target.into(), request.as_ref(), self.options().max_pending)
    }

    pub(super) fn enqueue(
        &mut self,
        target: Target,
        request: &[u8],
        room: usize,
    ) -> Result<Ticket, Error> {
        let request = MadView::parse(request)?;
        if !expects_reply(&request) {
            return Err(Error::NotARequest);
        }
        if self.pending() >= room {
            let limit = self.options().max_pending;
            return Err(Error::QueueFull { limit });
        }
        let is_smp = request.mgmt_class().is_smp();
        let mut message = Message::new(&request, &self.context.options);
        if let Target::Path(path) = &target {
            if !is_smp {
                let reason = "only SMPs take directed paths, so give a LID, GUID or GID";
                return Err(Error::WrongTarget { target, reason });
            }
            message.direct(path);
        }
        let ticket = self.next_ticket;
        self.next_ticket.0 += 1;
        let job = Job {
            ticket,
            target,
            message,
        };
        self.windows[usize::from(is_smp)].waiting.push_back(job);
        Ok(ticket)
    }

    /// The next message to send, whose timeout runs from `now`.
    pub fn poll_transmit(&mut self, now: Instant) -> Option<Transmit<'_>> {
        self.fill_windows(now);
        self.last_sent = None;
        let id = loop {
            let id = self.ready.pop_front()?;
            if self.flights.contains_key(&id) {
                break id;
            }
        };
        let reply_within = self.context.options.timeout;
        self.add_timer(now + reply_within, id);
        self.last_sent = Some(id);
        let flight = self.flights.get_mut(&id)?;
        flight.phase = Phase::AwaitingReply(now + reply_within);
        flight.sent = flight.sent.wrapping_add(1);
        let attempt = id.attempt(flight.sent);
        flight
            .message_mut()
            .header_mut()
            .set_transaction_id(attempt);
        Some(Transmit {
            address: flight.address,
            message: flight.message(),
            reply_within,
        })
    }

    /// Makes `error` the result of the request that [`poll_transmit`](Self::poll_transmit) last gave.
    pub fn handle_send_error(&mut self, error: PortError) {
        if let Some(id) = self.last_sent.take() {
            self.end(id, Err(error.into()));
        }
    }

    /// Takes what a port received, and says whether it belongs to a request in flight. If not, it is a
    /// request from another, or a late, repeated or stray reply.
    pub fn handle_message(&mut self, now: Instant, received: Received, message: &[u8]) -> bool {
        let Ok(header) = MadHeader::view(message) else {
            return false;
        };
        let id = FlightId::of(header.transaction_id());
        let Some(flight) = self.flights.get_mut(&id) else {
            return false;
        };
        let request = flight.message();
        let attempt = header.transaction_id().low() - id.0;
        let was_sent = flight.sent >= IDS_PER_FLIGHT || (1..=flight.sent).contains(&attempt);
        if !was_sent || header.mgmt_class() != request.mgmt_class() {
            return false;
        }
        let awaited = attempt == flight.sent % IDS_PER_FLIGHT
            && matches!(flight.phase, Phase::AwaitingReply(_));
        let step = match (received.kind, MadView::parse(message)) {
            (Arrival::Unanswered, _) if header.method() != request.method() => return false,
            (Arrival::Unanswered, _) if awaited => flight.on_silence(&mut self.context),
            (Arrival::Unanswered, _) => Step::Nothing,
            (_, Ok(reply))
                if reply.is_response()
                    && matches!(reply.part(), Part::Whole | Part::First)
                    && self
                        .context
                        .routes
                        .comes_from((&request, &flight.address), (&reply, &received.address)) =>
            {
                flight.on_reply(now, (&reply, received), awaited, &mut self.context)
            }
            _ => return false,
        };
        self.advance(now, id, step);
        true
    }

    /// When to call [`handle_timeout`](Self::handle_timeout), if anything is in flight.
    pub fn poll_timeout(&mut self) -> Option<Instant> {
        loop {
            let &Reverse(timer) = self.timers.peek()?;
            if is_running(&self.flights, timer) {
                return Some(timer.0);
            }
            self.timers.pop();
        }
    }

    /// Acts on every timer that has run out by `now`. Calling it early does no harm.
    pub fn handle_timeout(&mut self, now: Instant) {
        while self.poll_timeout().is_some_and(|deadline| deadline <= now) {
            let Some(Reverse((_, id))) = self.timers.pop() else {
                return;
            };
            let step = match self.flights.get_mut(&id) {
                Some(Flight {
                    phase: Phase::Pausing(_),
                    ..
                }) => Step::SendAgain,
                Some(flight) => flight.on_silence(&mut self.context),
                None => Step::Nothing,
            };
            self.advance(now, id, step);
        }
    }

    /// The next request that has ended, in the order of their ending.
    pub fn poll_result(&mut self) -> Option<Outcome> {
        self.results.pop_front()
    }

    pub(super) fn in_flight(&self) -> usize {
        self.flights.len()
    }

    pub(super) const fn next_ticket(&self) -> Ticket {
        self.next_ticket
    }

    /// Drops the request with the ticket `first`, and all later ones. No result may be waiting.
    pub(super) fn abandon_from(&mut self, first: Ticket) {
        for window in &mut self.windows {
            window.waiting.retain(|job| job.ticket < first);
        }
        self.flights.retain(|_, flight| {
            let keep = flight.job.ticket < first;
            window_of(&mut self.windows, flight).in_flight -= usize::from(!keep);
            keep
        });
    }

    fn fill_windows(&mut self, now: Instant) {
        let Options {
            window, smp_window, ..
        } = self.context.options;
        for (index, size) in [window, smp_window].into_iter().enumerate() {
            while self.windows[index].in_flight < size {
                let Some(job) = self.windows[index].waiting.pop_front() else {
                    break;
                };
                let ticket = job.ticket;
                match Flight::start(job, now, &self.context) {
                    Ok(flight) => {
                        self.windows[index].in_flight += 1;
                        self.launch(flight);
                    }
                    Err(error) => self.results.push_back((ticket, Err(error))),
                }
            }
        }
    }

    /// Gives a flight ids of its own, and a turn to send.
    fn launch(&mut self, mut flight: Flight) {
        loop {
            self.last_id.0 = self.last_id.0.wrapping_add(IDS_PER_FLIGHT);
            if !self.flights.contains_key(&self.last_id) {
                break;
            }
        }
        flight.phase = Phase::Ready;
        self.flights.insert(self.last_id, flight);
        self.ready.push_back(self.last_id);
    }

    fn advance(&mut self, now: Instant, id: FlightId, step: Step) {
        let phase = match step {
            Step::Nothing => return,
            Step::End(result) => return self.end(id, result),
            Step::Moved => {
                if let Some(flight) = self.flights.remove(&id) {
                    self.launch(flight);
                }
                return;
            }
            Step::SendAgain => {
                self.ready.push_back(id);
                Phase::Ready
            }
            Step::Pause(pause) => {
                self.add_timer(now + pause, id);
                Phase::Pausing(now + pause)
            }
        };
        self.flights
            .entry(id)
            .and_modify(|flight| flight.phase = phase);
    }

    fn end(&mut self, id: FlightId, result: Result<Response, Error>) {
        if let Some(flight) = self.flights.remove(&id) {
            window_of(&mut self.windows, &flight).in_flight -= 1;
            self.results.push_back((flight.job.ticket, result));
        }
    }

    fn add_timer(&mut self, deadline: Instant, id: FlightId) {
        // The timers of answered requests would pile up behind that of a silent one.
        if self.timers.len() > 4 * self.flights.len() {
            self.timers
                .retain(|&Reverse(timer)| is_running(&self.flights, timer));
        }
        self.timers.push(Reverse((deadline, id)));
    }
}

fn window_of<'a>(windows: &'a mut [Window; 2], flight: &Flight) -> &'a mut Window {
    &mut windows[usize::from(flight.job.message.view().mgmt_class().is_smp())]
}

fn is_running(flights: &HashMap<FlightId, Flight>, (deadline, id): (Instant, FlightId)) -> bool {
    flights.get(&id).is_some_and(|flight| {
        matches!(flight.phase, Phase::AwaitingReply(until) | Phase::Pausing(until) if until == deadline)
    })
}

impl fmt::Debug for Requester {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Requester")
            .field("options", &self.context.options)
            .field("pending", &self.pending())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use ib_mad_types::Lid;
    use ib_mad_types::class::{Class, Subn};
    use ib_mad_types::smp::{NodeInfo, PortState};

    use super::*;

    #[test]
    fn timers_do_not_pile_up_behind_a_silent_request() {
        let local = LocalPort {
            state: PortState::ACTIVE,
            lid: Lid(8),
            ..LocalPort::default()
        };
        let mut requester = Requester::new(local, Options::default().with_smp_window(64));
        let now = Instant::now();
        let send = |requester: &mut Requester| {
            requester.submit(Lid(4), Subn::get::<NodeInfo>()).unwrap();
            let sent = requester.poll_transmit(now).unwrap();
            let reply = sent.message.reply().unwrap();
            (Received::new(sent.address, Arrival::Whole), reply)
        };
        let _silent = send(&mut requester);
        for burst in [50].into_iter().chain([1; 100]) {
            for (from, reply) in Vec::from_iter((0..burst).map(|_| send(&mut requester))) {
                assert!(requester.handle_message(now, from, reply.as_bytes()));
            }
        }
        assert!(requester.timers.len() < 10, "{}", requester.timers.len());
    }
}
