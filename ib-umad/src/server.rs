//! Answering requests: an SA, an agent, a subscriber or a subnet manager.
//!
//! ```no_run
//! use ib_umad::Server;
//! use ib_umad::ib_mad_types::class::SubnAdm;
//! use ib_umad::ib_mad_types::common::{Method, Status};
//! use ib_umad::ib_mad_types::sa::{NodeRecord, NodeRecordWire};
//!
//! # let nodes: Vec<NodeRecordWire> = Vec::new();
//! let mut server = Server::open_default()?;
//! server.register::<SubnAdm>(&[Method::GET, Method::GET_TABLE])?;
//! while let Some(request) = server.receive(None)? {
//!     let sent = match request.view().query::<NodeRecord>() {
//!         Ok(query) => {
//!             let found = nodes.iter().filter(|node| query.matches(node));
//!             server.reply_table::<NodeRecord>(&request, found)
//!         }
//!         Err(_) => server.refuse(&request, Status::UNSUPPORTED_ATTRIBUTE),
//!     };
//!     // A requester can cause this, as by asking for too long a table, so it must not end the loop.
//!     if let Err(error) = sent {
//!         eprintln!("cannot answer {}: {error}", request.source());
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Others send their queries to the LID of their subnet manager, so an SA runs on that port. It can take its
//! records from a [`Fabric`](crate::fabric::Fabric) that it discovers through [`Server::client`].
//!
//! # Asking and answering on one port
//!
//! A subscriber sends a Set and then gets Reports, and a subnet manager does both all the time.
//! [`Server::client`] asks over the server's port. Requests that come during its calls are kept, and its
//! submitted requests go on while the server waits. Register before you subscribe, so that no Report
//! comes too early.
//!
//! ```no_run
//! use ib_umad::ib_mad_types::class::{Class, SubnAdm};
//! use ib_umad::ib_mad_types::common::{InformInfoWire, Method, TrapNumber};
//! use ib_umad::{Server, Target};
//!
//! let mut server = Server::open_default()?;
//! server.register::<SubnAdm>(&[Method::REPORT])?;
//! let subscribe = SubnAdm::set(&InformInfoWire::subscription(TrapNumber::ALL));
//! server.client().call(Target::Sa, subscribe)?.view().check_status()?;
//! while let Some(report) = server.receive(None)? {
//!     server.acknowledge(&report)?;
//!     println!("{}", report.view());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A subnet manager also calls `claim_subnet_manager` on its [`Device`](port::Device) or
//! [`Simulator`](port::Simulator) first, which sets IsSM.
//!
//! # In an event loop
//!
//! Watch [`Server::fd`]. When it is readable, and after any call of the client, call
//! [`Server::receive`] with a timeout of zero until that gives `None`.
//!
//! # Limits
//!
//! During a call of the client, [1,024 requests](crate::client::Options::with_max_incoming) can wait.
//! Any more are [dropped](Server::dropped_requests), as are those that are cut or malformed. Nothing tells
//! whether a reply arrived: a requester that missed one asks again, and the server hands that on like any
//! request. See [`Simulator`](port::Simulator) for what reaches a server under ibsim.

use std::borrow::Borrow;
use std::fmt;
#[cfg(unix)]
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use ib_mad_types::class::{Class, ClassId};
use ib_mad_types::common::{Method, Status};
use ib_mad_types::sa::{Record, SaStatus, TableWriter};
use ib_mad_types::{MadError, MadView, Part};

use crate::Client;
use crate::port::{self, Address, Arrival, Port, PortError};

/// How many bad requests a call skips after its time is up, so that a flood cannot hold it.
const LATE_DROPS: usize = 4096;

/// Receives requests and sends their replies. See the [module](self).
#[derive(Debug)]
pub struct Server {
    client: Client,
    bad_requests: u64,
}

/// A request and its source. It can be kept, and answered later.
#[derive(Clone)]
pub struct Incoming {
    /// At least the class's headers.
    bytes: Vec<u8>,
    source: Address,
}

/// Why a reply was not sent.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplyError {
    /// The port failed, or cannot carry the reply.
    #[error(transparent)]
    Port(#[from] PortError),
    /// The reply is malformed, or the request has no such reply.
    #[error(transparent)]
    Mad(#[from] MadError),
    /// The message does not answer the request.
    #[error(
        "the message does not answer this request: start it with the request's `view().reply()`"
    )]
    Unrelated,
    /// Only a Report or a Trap is acknowledged.
    #[error("a {method} needs a reply: only a Report or a Trap is acknowledged")]
    #[non_exhaustive]
    NotANotice {
        /// The request's method.
        method: Method,
    },
}

impl Incoming {
    /// The request. Its headers are whole, but its versions and data are not checked.
    pub fn view(&self) -> MadView<'_> {
        MadView::parse(&self.bytes).expect("it was parsed when it came")
    }

    /// Where it came from, and so where its reply goes.
    pub const fn source(&self) -> Address {
        self.source
    }
}

impl Server {
    /// A server on this port. It receives nothing until you [register](Self::register).
    pub fn new(port: impl Port + 'static) -> Self {
        Client::new(port).into()
    }

    /// A server on the [default port](port::open_default).
    ///
    /// # Errors
    ///
    /// If that cannot be opened.
    pub fn open_default() -> Result<Self, PortError> {
        port::open_default().map(Self::new)
    }

    /// The client on the same port, to send requests of your own and to read the [local port](Client::local).
    pub const fn client(&mut self) -> &mut Client {
        &mut self.client
    }

    /// Asks for the requests of class `C` that have these methods.
    ///
    /// # Errors
    ///
    /// If another program has one of them, or the port cannot carry the class.
    pub fn register<C: Class>(&mut self, methods: &[Method]) -> Result<(), PortError> {
        self.register_class(C::ID, C::VERSION, methods)
    }

    /// Like [`register`](Self::register), for any class and version.
    ///
    /// # Errors
    ///
    /// As for that.
    pub fn register_class(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError> {
        self.client.port_mut().register(class, version, methods)
    }

    /// The next request, or `None` if none comes within `timeout`, where zero does not wait and `None`
    /// waits for ever.
    ///
    /// # Errors
    ///
    /// If the port has gone.
    pub fn receive(&mut self, timeout: Option<Duration>) -> Result<Option<Incoming>, PortError> {
        let start = Instant::now();
        let mut bytes = Vec::new();
        let mut late_drops = 0..LATE_DROPS;
        loop {
            let left = timeout.map(|timeout| timeout.saturating_sub(start.elapsed()));
            let Some(received) = self.client.receive_request(&mut bytes, left)? else {
                return Ok(None);
            };
            let is_whole = MadView::parse(&bytes).is_ok_and(|mad| mad.part() == Part::Whole);
            if is_whole && received.kind == Arrival::Whole {
                let source = received.address;
                return Ok(Some(Incoming { bytes, source }));
            }
            self.bad_requests += 1;
            if left == Some(Duration::ZERO) && late_drops.next().is_none() {
                return Ok(None);
            }
        }
    }

    /// Sends a [`Reply`](ib_mad_types::Reply), or the bytes of a longer one, to the request's source.
    ///
    /// # Errors
    ///
    /// If it does not answer the request, or the port has gone or cannot carry it. Nothing is sent then.
    pub fn reply(&mut self, request: &Incoming, reply: impl AsRef<[u8]>) -> Result<(), ReplyError> {
        let (asked, reply) = (request.view(), MadView::parse(reply.as_ref())?);
        // Requesters count alike, so only the whole id tells theirs apart.
        if !reply.answers(&asked) || reply.transaction_id() != asked.transaction_id() {
            return Err(ReplyError::Unrelated);
        }
        let port = self.client.port_mut();
        Ok(port.send(&request.source, reply.as_bytes(), None)?)
    }

    /// Answers an SA query with these records, by RMPP if they need it.
    ///
    /// A Get, Set or Delete takes exactly one. With none or several, it is refused with
    /// [`SaStatus::NO_RECORDS`] or [`SaStatus::TOO_MANY_RECORDS`], which is no error here.
    ///
    /// # Errors
    ///
    /// If the request is not the SA's, or the port has gone. If the port cannot carry the table, as ibsim
    /// cannot beyond 256 bytes, this refuses the request with [`SaStatus::NO_RESOURCES`] and gives
    /// [`PortError::TooLong`].
    pub fn reply_table<R: Record>(
        &mut self,
        request: &Incoming,
        records: impl IntoIterator<Item: Borrow<R::Wire>>,
    ) -> Result<(), ReplyError> {
        let records: Vec<_> = records.into_iter().collect();
        let mut buffer = vec![0; TableWriter::<R>::len_for(records.len())];
        let mut table = request.view().reply()?.table::<R>(&mut buffer)?;
        match records
            .iter()
            .try_for_each(|record| table.push(record.borrow()))
        {
            Err(MadError::TooManyRecords) => {
                return self.refuse(request, SaStatus::TOO_MANY_RECORDS);
            }
            pushed => pushed?,
        }
        let sent = self.reply(request, table.finish());
        if let Err(ReplyError::Port(PortError::TooLong { .. })) = sent {
            self.refuse(request, SaStatus::NO_RESOURCES)?;
        }
        sent
    }

    /// Answers with a status alone: a [`Status`], or a class's own such as an [`SaStatus`].
    ///
    /// # Errors
    ///
    /// If the request takes no reply, as a Send does not, or the port has gone.
    pub fn refuse(
        &mut self,
        request: &Incoming,
        status: impl Into<Status>,
    ) -> Result<(), ReplyError> {
        self.reply(request, request.view().reply()?.with_status(status))
    }

    /// Answers a Report with its ReportResp, or a Trap with its TrapRepress, so that it is not sent again.
    ///
    /// To repress the trap of a port that has an M_Key, [`reply`](Self::reply) instead, with
    /// [`with_key`](ib_mad_types::Reply::with_key).
    ///
    /// # Errors
    ///
    /// If the request is neither, or the port has gone.
    pub fn acknowledge(&mut self, notice: &Incoming) -> Result<(), ReplyError> {
        match notice.view().method() {
            Method::REPORT | Method::TRAP => self.reply(notice, notice.view().reply()?),
            method => Err(ReplyError::NotANotice { method }),
        }
    }

    /// How many requests were dropped because they were cut, were loose RMPP packets, or found the queue
    /// full. Bytes that end inside their headers are no request, and are not counted.
    pub const fn dropped_requests(&self) -> u64 {
        self.bad_requests + self.client.dropped_requests()
    }

    /// What an event loop can watch, if the port has a descriptor.
    #[cfg(unix)]
    pub fn fd(&mut self) -> Option<BorrowedFd<'_>> {
        self.client.port_mut().fd()
    }
}

/// Serves on the client's port. The client keeps its options and pending requests.
impl From<Client> for Server {
    fn from(client: Client) -> Self {
        Self {
            client,
            bad_requests: 0,
        }
    }
}

/// Shows only the common header, since the bytes may hold keys.
impl fmt::Debug for Incoming {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Incoming")
            .field("request", &self.view())
            .field("source", &self.source)
            .finish()
    }
}
