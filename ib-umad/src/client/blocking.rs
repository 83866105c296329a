//! The state machine, driven over a port.

use core::fmt;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ib_mad_types::class::Class;
use ib_mad_types::ib_layout::IbWire;
use ib_mad_types::{Attribute, MadView};

use super::{Options, Outcome, Requester, Response, Select, Target, Ticket};
use crate::Error;
use crate::port::{self, Arrival, LocalPort, Port, PortError, Received};

/// How long the local port's state is trusted.
const LOCAL_LIFETIME: Duration = Duration::from_secs(1);

/// How many messages, beyond one for each request in flight, are read before an overdue timer fires.
/// Reading first finds the replies that came while the program was busy, and the limit keeps a flood
/// from holding the timer up.
const OVERDUE_READS: usize = 256;

/// Sends requests and waits for their replies, as the [module](super) describes.
///
/// Any call may be made while submitted requests are pending. It takes its turn behind them, and
/// their results are kept for [`next_result`](Self::next_result).
pub struct Client {
    port: Box<dyn Port>,
    requester: Requester,
    /// Results that came while a call waited for its own.
    held: VecDeque<Outcome>,
    incoming: VecDeque<(Received, Vec<u8>)>,
    dropped_requests: u64,
    buffer: Vec<u8>,
    local_read_at: Option<Instant>,
    /// How many more messages may be read before the timers that had run out at `overdue_at` fire.
    overdue_reads: usize,
    overdue_at: Option<Instant>,
}

impl Client {
    /// A client on the [default port](port::open_default).
    ///
    /// # Errors
    ///
    /// If there is none, or it cannot be opened.
    pub fn open_default() -> Result<Self, Error> {
        Ok(Self::new(port::open_default()?))
    }

    /// A client on `port`, with the default options.
    pub fn new(port: impl Port + 'static) -> Self {
        Self {
            port: Box::new(port),
            requester: Requester::new(LocalPort::default(), Options::default()),
            held: VecDeque::new(),
            incoming: VecDeque::new(),
            dropped_requests: 0,
            buffer: Vec::new(),
            local_read_at: None,
            overdue_reads: 0,
            overdue_at: None,
        }
    }

    /// The same, with other options.
    #[must_use]
    pub fn with_options(mut self, options: Options) -> Self {
        self.set_options(options);
        self
    }

    /// Its options.
    pub const fn options(&self) -> Options {
        self.requester.options()
    }

    /// Replaces the options. Requests already submitted keep their keys.
    pub fn set_options(&mut self, options: Options) {
        self.requester.set_options(options);
    }

    /// The local port as it is now. Submitting a request also reads it, at most once a second unless
    /// the port was down or the SA out of reach.
    ///
    /// # Errors
    ///
    /// If the port has gone.
    pub fn local(&mut self) -> Result<LocalPort, Error> {
        let local = self.port.local()?;
        self.requester.set_local(local.clone());
        self.local_read_at = Some(Instant::now());
        Ok(local)
    }

    /// The port, to send what nothing answers. Do not receive from it, or the client misses its replies:
    /// a [`Server`](crate::Server) made from the client takes requests from others.
    pub fn port_mut(&mut self) -> &mut dyn Port {
        &mut *self.port
    }

    /// Reads an attribute. `which` [selects](Select) the port or block, or is `()`.
    ///
    /// An attribute of several classes, such as ClassPortInfo, goes through [`call`](Self::call).
    ///
    /// # Errors
    ///
    /// As for [`call`](Self::call), and if the reply has a status other than success or another attribute.
    pub fn get<A: Attribute<Class: Class>>(
        &mut self,
        target: impl Into<Target>,
        which: impl Select<A>,
    ) -> Result<A::Wire, Error> {
        let response = self.call(target, which.apply(A::Class::get()))?;
        response.attribute::<A>().copied()
    }

    /// Writes an attribute, and gives what the peer has afterwards.
    ///
    /// # Errors
    ///
    /// As for [`get`](Self::get).
    pub fn set<W: IbWire<Layout: Attribute<Class: Class>>>(
        &mut self,
        target: impl Into<Target>,
        which: impl Select<W::Layout>,
        attribute: &W,
    ) -> Result<W, Error> {
        let response = self.call(target, which.apply(Class::set(attribute)))?;
        response.attribute::<W::Layout>().copied()
    }

    /// Sends any [`Request`](ib_mad_types::Request), or the bytes of one, and waits for its reply,
    /// whose status is not checked.
    ///
    /// # Errors
    ///
    /// As for [`submit`](Self::submit), and if the target cannot be reached or gives no whole reply.
    pub fn call(
        &mut self,
        target: impl Into<Target>,
        request: impl AsRef<[u8]>,
    ) -> Result<Response, Error> {
        let ticket = self.submit_for_call(target, request)?;
        self.result_from(ticket)?.1
    }

    /// Queues a request, which is sent when its window has room. It gets exactly one result from
    /// [`next_result`](Self::next_result).
    ///
    /// # Errors
    ///
    /// As for [`Requester::submit`], and if the port has gone.
    pub fn submit(
        &mut self,
        target: impl Into<Target>,
        request: impl AsRef<[u8]>,
    ) -> Result<Ticket, Error> {
        let room = self.options().max_pending.saturating_sub(self.held.len());
        self.enqueue(target.into(), request.as_ref(), room)
    }

    /// Waits for a submitted request to end, in any order. It gives `None` when none is pending.
    ///
    /// # Errors
    ///
    /// If the port cannot receive. The requests stay pending.
    pub fn next_result(&mut self) -> Result<Option<Outcome>, Error> {
        match self.held.pop_front() {
            Some(outcome) => Ok(Some(outcome)),
            None => Ok(self.wait_for_result()?),
        }
    }

    /// How many requests have been submitted whose results have not been taken.
    pub fn pending(&self) -> usize {
        self.requester.pending() + self.held.len()
    }

    /// As [`Port::receive`], for requests from others, such as Reports. Those that came during other
    /// calls are first, and the client's own requests go on while it waits.
    pub(crate) fn receive_request(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        if let Some((received, bytes)) = self.incoming.pop_front() {
            *message = bytes;
            return Ok(Some(received));
        }
        let until = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let mut late_reads = 0..self.requester.in_flight() + OVERDUE_READS;
        loop {
            self.transmit(Instant::now());
            let arrival = self.receive(until)?;
            if let Some(received) = arrival.filter(|&received| self.holds_request(received)) {
                std::mem::swap(message, &mut self.buffer);
                return Ok(Some(received));
            }
            let is_over = until.is_some_and(|until| until <= Instant::now());
            if is_over && (arrival.is_none() || late_reads.next().is_none()) {
                return Ok(None);
            }
        }
    }

    /// How many requests from others were dropped because [too many](Options::with_max_incoming)
    /// were waiting for [`receive_request`](Self::receive_request).
    pub(crate) const fn dropped_requests(&self) -> u64 {
        self.dropped_requests
    }

    /// Queues a request whose result the running call takes itself, by [`result_from`](Self::result_from).
    /// The program's pending requests cannot crowd it out.
    pub(crate) fn submit_for_call(
        &mut self,
        target: impl Into<Target>,
        request: impl AsRef<[u8]>,
    ) -> Result<Ticket, Error> {
        self.enqueue(target.into(), request.as_ref(), usize::MAX)
    }

    pub(crate) const fn next_ticket(&self) -> Ticket {
        self.requester.next_ticket()
    }

    fn enqueue(&mut self, target: Target, request: &[u8], room: usize) -> Result<Ticket, Error> {
        let now = Instant::now();
        if self
            .local_read_at
            .is_none_or(|then| now - then > LOCAL_LIFETIME)
        {
            self.local()?;
        }
        let ticket = self.requester.enqueue(target, request, room)?;
        self.transmit(now);
        Ok(ticket)
    }

    /// Waits for the result of `first` or a later request, one of which must be pending. If the port
    /// fails they are all dropped, since the program has no tickets for them.
    pub(crate) fn result_from(&mut self, first: Ticket) -> Result<Outcome, PortError> {
        loop {
            let outcome = self
                .wait_for_result()
                .inspect_err(|_| self.requester.abandon_from(first))?;
            match outcome.expect("a pending request has a timer or a result") {
                outcome if outcome.0 >= first => return Ok(outcome),
                outcome => self.held.push_back(outcome),
            }
        }
    }

    fn wait_for_result(&mut self) -> Result<Option<Outcome>, PortError> {
        loop {
            self.transmit(Instant::now());
            if let Some(outcome) = self.requester.poll_result() {
                if let Err(
                    Error::Port(PortError::Down { .. })
                    | Error::NoSubnetManager { .. }
                    | Error::Timeout {
                        target: Target::Sa, ..
                    },
                ) = outcome.1
                {
                    self.local_read_at = None;
                }
                return Ok(Some(outcome));
            }
            if self.requester.pending() == 0 {
                return Ok(None);
            }
            match self
                .receive(None)?
                .filter(|&received| self.holds_request(received))
            {
                Some(_) if self.incoming.len() >= self.options().max_incoming => {
                    self.dropped_requests += 1
                }
                Some(received) => self.incoming.push_back((received, self.buffer.clone())),
                None => {}
            }
        }
    }

    fn transmit(&mut self, now: Instant) {
        while let Some(transmit) = self.requester.poll_transmit(now) {
            let (message, within) = (transmit.message.as_bytes(), Some(transmit.reply_within));
            if let Err(error) = self.port.send(&transmit.address, message, within) {
                self.requester.handle_send_error(error);
            }
        }
    }

    /// Waits for one message, the next timer or `until`, and tells the state machine.
    fn receive(&mut self, until: Option<Instant>) -> Result<Option<Received>, PortError> {
        let timer = self.requester.poll_timeout();
        let wake = timer.into_iter().chain(until).min();
        let wait = wake.map(|wake| wake.saturating_duration_since(Instant::now()));
        let arrival = self.port.receive(&mut self.buffer, wait)?;
        let now = Instant::now();
        if let Some(received) = arrival {
            self.requester.handle_message(now, received, &self.buffer);
        }
        if let Some(timer) = timer.filter(|&timer| timer <= now) {
            if self.overdue_at.is_none_or(|then| then < timer) {
                self.overdue_at = Some(now);
                self.overdue_reads = self.requester.in_flight() + OVERDUE_READS;
            }
            if arrival.is_some() && self.overdue_reads > 0 {
                self.overdue_reads -= 1;
            } else {
                self.requester.handle_timeout(now);
            }
        }
        Ok(arrival)
    }

    /// Whether what was just received is a request from another.
    fn holds_request(&self, received: Received) -> bool {
        received.kind != Arrival::Unanswered
            && MadView::parse(&self.buffer).is_ok_and(|mad| !mad.is_response())
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client")
            .field("options", &self.options())
            .field("pending", &self.pending())
            .finish_non_exhaustive()
    }
}
