//! The sockets to ibsim, used so that neither end can wait for the other for ever.
//!
//! ibsim has one thread, and spins while a client's queue is full. So whenever we wait for it to
//! take or answer something, we also move what it has sent into a backlog.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::process;
use std::time::{Duration, Instant};

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, epoll, eventfd, poll};
use rustix::io::Errno;
use rustix::net::{RecvFlags, SendFlags, connect_unspec, recv, send};

use super::wire::{ControlWire, PacketWire};
use crate::port::PortError;

/// How long ibsim may take to accept or answer a datagram.
const PATIENCE: Duration = Duration::from_secs(10);

/// How often a wait looks whether ibsim is still there, since its end wakes nobody.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// The most packets that wait to be received. Any more are lost, as on a fabric.
const BACKLOG: usize = 65_536;

/// The C clients take their process id as their number, and those end here.
const PID_LIMIT: u32 = 1 << 22;

#[derive(Debug)]
pub(super) struct Sockets {
    name: String,
    id: u32,
    control: UnixDatagram,
    data: UnixDatagram,
    backlog: Backlog,
    /// An epoll set that is readable when `data` is, or the backlog holds something.
    readiness: OwnedFd,
}

impl Sockets {
    pub(super) fn open(name: &str) -> Result<Self, PortError> {
        let mut id = PID_LIMIT + process::id();
        let bind = |role, id| UnixDatagram::bind_addr(&address(name, &format!("{role}{id}"))?);
        let (control, data) = loop {
            match bind("ctl", id).and_then(|control| Ok((control, bind("in", id)?))) {
                Err(error) if error.kind() == ErrorKind::AddrInUse => id += 1,
                sockets => break sockets?,
            }
        };
        data.set_read_timeout(Some(HEARTBEAT))?;
        let backlog = Backlog::new()?;
        let readiness = watch([data.as_fd(), backlog.signal.as_fd()])?;
        let name = name.to_owned();
        let sockets = Self {
            name,
            id,
            control,
            data,
            backlog,
            readiness,
        };
        sockets.aim(&sockets.control, "ctl")?;
        Ok(sockets)
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// The number by which ibsim finds these sockets.
    pub(super) const fn id(&self) -> u32 {
        self.id
    }

    pub(super) fn readiness(&self) -> BorrowedFd<'_> {
        self.readiness.as_fd()
    }

    /// Sends packets to one of ibsim's places from here on.
    pub(super) fn attach(&self, place: u32) -> Result<(), PortError> {
        self.aim(&self.data, &format!("out{place}"))
    }

    /// Lets another place connect to us. ibsim exits if it cannot.
    pub(super) fn detach(&self) -> Result<(), PortError> {
        connect_unspec(&self.data).map_err(|errno| self.error(errno))
    }

    fn aim(&self, socket: &UnixDatagram, role: &str) -> Result<(), PortError> {
        let connected = socket.connect_addr(&address(&self.name, role)?);
        connected.map_err(|error| {
            Errno::from_io_error(&error).map_or(error.into(), |errno| self.error(errno))
        })
    }

    /// Sends a control message, and gives its answer.
    pub(super) fn ask(&mut self, message: &ControlWire) -> Result<ControlWire, PortError> {
        let mut answer = ControlWire::default();
        let mut read = |socket: &UnixDatagram| recv(socket, &mut answer.0, RecvFlags::DONTWAIT);
        // An answer that came too late for its own question must not pass for this one's.
        while read(&self.control).is_ok() {}
        let write = |socket: &UnixDatagram| send(socket, &message.0, SendFlags::DONTWAIT);
        self.persist(|this| &this.control, PollFlags::OUT, write)?;
        self.persist(|this| &this.control, PollFlags::IN, read)?;
        Ok(answer)
    }

    pub(super) fn send(&mut self, packet: &PacketWire) -> Result<(), PortError> {
        let write = |socket: &UnixDatagram| send(socket, &packet.0, SendFlags::DONTWAIT);
        self.persist(|this| &this.data, PollFlags::OUT, write)
            .map(drop)
    }

    /// Waits for a packet that is `wanted`, and keeps the others for [`receive`](Self::receive).
    pub(super) fn wait_for(
        &mut self,
        wanted: impl Fn(&PacketWire) -> bool,
    ) -> Result<PacketWire, PortError> {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match self.read_until(Some(deadline))? {
                Some(packet) if wanted(&packet) => return Ok(packet),
                Some(packet) => self.backlog.push(packet)?,
                None => {}
            }
        }
        Err(self.stalled())
    }

    /// The next packet, if one comes before the deadline.
    pub(super) fn receive(
        &mut self,
        deadline: Option<Instant>,
    ) -> Result<Option<PacketWire>, PortError> {
        match self.backlog.pop()? {
            None => self.read_until(deadline),
            packet => Ok(packet),
        }
    }

    fn read_until(&self, deadline: Option<Instant>) -> Result<Option<PacketWire>, PortError> {
        loop {
            let left = deadline.map_or(HEARTBEAT, |end| {
                end.saturating_duration_since(Instant::now())
            });
            // The socket's own timeout is a heartbeat, so most waits take one system call.
            let flags = if left < HEARTBEAT {
                RecvFlags::DONTWAIT
            } else {
                RecvFlags::empty()
            };
            let packet = self.read(flags)?;
            if packet.is_some() || left.is_zero() {
                return Ok(packet);
            }
            if left >= HEARTBEAT || !wait(&mut [PollFd::new(&self.data, PollFlags::IN)], left)? {
                self.check_alive()?;
            }
        }
    }

    fn read(&self, flags: RecvFlags) -> Result<Option<PacketWire>, PortError> {
        let mut packet = PacketWire::default();
        match recv(&self.data, &mut packet.0, flags | RecvFlags::TRUNC) {
            Ok((_, len)) if len == packet.0.len() => Ok(Some(packet)),
            Ok((_, len)) => {
                let cause = format!(
                    "ibsim sent a packet of {len} bytes, where its protocol has {}",
                    packet.0.len()
                );
                Err(io::Error::new(ErrorKind::InvalidData, cause).into())
            }
            Err(Errno::AGAIN | Errno::INTR) => Ok(None),
            Err(errno) => Err(self.error(errno)),
        }
    }

    /// Repeats `attempt` on a socket until it need not wait for `event`.
    fn persist<T>(
        &mut self,
        socket: impl Fn(&Self) -> &UnixDatagram,
        event: PollFlags,
        mut attempt: impl FnMut(&UnixDatagram) -> rustix::io::Result<T>,
    ) -> Result<T, PortError> {
        let mut since = None;
        loop {
            match attempt(socket(self)) {
                Err(Errno::AGAIN | Errno::INTR) => {}
                result => return result.map_err(|errno| self.error(errno)),
            }
            if since.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
                return Err(self.stalled());
            }
            let mut events = [
                PollFd::new(socket(self), event),
                PollFd::new(&self.data, PollFlags::IN),
            ];
            if !wait(&mut events, HEARTBEAT)? {
                self.check_alive()?;
            }
            // The bound keeps a flood from outlasting the patience.
            for _ in 0..BACKLOG {
                let Some(packet) = self.read(RecvFlags::DONTWAIT)? else {
                    break;
                };
                self.backlog.push(packet)?;
            }
        }
    }

    /// ibsim ignores an empty control message, but the kernel refuses it once ibsim has gone.
    fn check_alive(&self) -> Result<(), PortError> {
        match send(&self.control, &[], SendFlags::DONTWAIT) {
            Ok(_) | Err(Errno::AGAIN | Errno::INTR) => Ok(()),
            Err(errno) => Err(self.error(errno)),
        }
    }

    fn error(&self, errno: Errno) -> PortError {
        let name = self.name.clone();
        match errno {
            Errno::CONNREFUSED | Errno::NOTCONN => PortError::NoSimulator { name },
            Errno::CONNRESET | Errno::PERM => {
                let cause = format!("the simulator {name:?} dropped this client: connect again");
                io::Error::new(ErrorKind::ConnectionReset, cause).into()
            }
            _ => io::Error::from(errno).into(),
        }
    }

    fn stalled(&self) -> PortError {
        let (name, waited) = (self.name.clone(), PATIENCE);
        PortError::SimulatorStalled { name, waited }
    }
}

/// Packets that were read early, with a descriptor that is readable while there are any.
struct Backlog {
    packets: VecDeque<PacketWire>,
    signal: OwnedFd,
}

impl Backlog {
    fn new() -> io::Result<Self> {
        let signal = eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?;
        Ok(Self {
            packets: VecDeque::new(),
            signal,
        })
    }

    fn push(&mut self, packet: PacketWire) -> io::Result<()> {
        if self.packets.is_empty() {
            rustix::io::write(&self.signal, &1_u64.to_ne_bytes())?;
        }
        if self.packets.len() < BACKLOG {
            self.packets.push_back(packet);
        }
        Ok(())
    }

    fn pop(&mut self) -> io::Result<Option<PacketWire>> {
        if self.packets.len() == 1 {
            rustix::io::read(&self.signal, &mut [0; size_of::<u64>()])?;
        }
        Ok(self.packets.pop_front())
    }
}

/// Leaves out the packets, which may hold keys.
impl std::fmt::Debug for Backlog {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} packets", self.packets.len())
    }
}

/// ibsim counts the final NUL as part of a name.
fn address(name: &str, role: &str) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("{name}:{role}\0"))
}

fn watch(descriptors: [BorrowedFd<'_>; 2]) -> io::Result<OwnedFd> {
    let set = epoll::create(epoll::CreateFlags::CLOEXEC)?;
    for descriptor in descriptors {
        epoll::add(
            &set,
            descriptor,
            epoll::EventData::new_u64(0),
            epoll::EventFlags::IN,
        )?;
    }
    Ok(set)
}

/// Whether the wait ended before its time.
fn wait(events: &mut [PollFd<'_>], time: Duration) -> io::Result<bool> {
    let time = Timespec::try_from(time).map_err(io::Error::other)?;
    match poll(events, Some(&time)) {
        Err(Errno::INTR) => Ok(true),
        ready => Ok(ready? > 0),
    }
}
