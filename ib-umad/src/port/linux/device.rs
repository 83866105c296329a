//! A port of a real adapter.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use ib_layout::IbLayout;
use ib_mad_types::class::ClassId;
use ib_mad_types::common::{Mad, Method, MgmtClass};
use rustix::event::{PollFd, PollFlags, Timespec, epoll, poll};
use rustix::io::Errno;

use super::choice::choose;
use super::frame::Frame;
use super::sysfs::{Host, PortName};
use super::umad::{Umad, open_device};
use crate::port::{Address, LinkLayer, LocalPort, Port, PortError, Received};

/// A port of an InfiniBand or RoCE adapter, through Linux's `/dev/infiniband/umad*`. No C library is linked.
///
/// ```no_run
/// use ib_umad::port::{Device, Port};
///
/// let mut port = Device::open(Some("mlx5_0"), Some(1))?;
/// println!("LID {}", port.local()?.lid);
/// # Ok::<(), ib_umad::port::PortError>(())
/// ```
///
/// **It has not met hardware.** It is tested against the kernel with Soft-RoCE, which has no LIDs, no SMPs and
/// no multi-plane adapters.
///
/// # Long messages
///
/// In a class that [uses RMPP](MgmtClass::uses_rmpp), the kernel cuts up and joins messages of up to 128 MiB:
/// the class's headers once, and then all the data. A message goes by RMPP if it is longer than a MAD or has
/// the flag Active, which a short table needs. Of one that arrives above that limit, only the first MAD is kept, as
/// [`Cut`](crate::port::Arrival::Cut), though all of it passes through memory once.
///
/// The Acks of a reply come as requests, those of a GetResp as Get. So a server that answers a Set by RMPP
/// must also have Get. Sending such a reply registers the method if need be, and its requests then arrive too.
///
/// # Transactions
///
/// The kernel rewrites the top 32 bits of a request's id, and passes on one reply within the time given. If none
/// comes, the request's header comes back as [`Unanswered`](crate::port::Arrival::Unanswered). A request with the
/// class and id of one that still waits is a repeat: it goes out when that one's time is up, unless the reply comes
/// first, and only the last copy comes back.
///
/// # RoCE
///
/// Every address needs a [global route](Address::with_grh). Use IPv6 GIDs: with IPv4 ones, Linux 6.1 delivers
/// requests but no replies.
///
/// # Multi-plane adapters
///
/// These show as two adapters whose ports share a GUID: one has a port for each plane and carries SMPs, and the other
/// carries the other classes. Either name opens both, behind one [file descriptor](Port::fd), and
/// [`local`](Port::local) describes the second. SMPs take the plane that was named, or else the first active one.
#[derive(Debug)]
pub struct Device {
    general: Umad,
    plane: Option<Plane>,
    link_layer: LinkLayer,
    /// Asking sysfs costs more than a send, so it is asked only until the link has been seen up.
    was_down: bool,
    issm: Option<OwnedFd>,
}

/// The half of a multi-plane port that carries SMPs.
#[derive(Debug)]
struct Plane {
    port: PortName,
    /// Opened at the first SMP, so that a program that has none needs no access to it.
    umad: Option<Umad>,
    /// An epoll instance that watches both halves.
    either: OwnedFd,
    /// The halves take turns, so that neither starves the other.
    is_read_first: bool,
}

impl Device {
    /// Opens the best port of the host, as [`open`](Self::open) with no name and no number does.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn open_default() -> Result<Self, PortError> {
        Self::open(None, None)
    }

    /// Opens the best port that has this adapter and number, where they are given.
    ///
    /// Among the ports with a link, InfiniBand comes before RoCE, then an active port before one that waits for a
    /// subnet manager, then one with SMPs before one without, and then the order of [`list`](crate::port::list).
    /// A port with no link opens only if both are given, and takes only directed-route SMPs until it has one.
    ///
    /// # Errors
    ///
    /// If there is no such port, it is down, `ib_umad` is not loaded, or the user may not open the device.
    pub fn open(adapter: Option<&str>, number: Option<u8>) -> Result<Self, PortError> {
        Self::open_on(Host::this(), adapter, number)
    }

    /// Like [`open`](Self::open), but leaves RMPP to you: each segment and Ack is sent and received as a MAD of its
    /// own, and nothing longer is carried. It is for a [`Segmenter`](ib_mad_types::rmpp::Segmenter) and a
    /// [`Reassembler`](ib_mad_types::rmpp::Reassembler), as when you test another end's RMPP, and not for a client
    /// or a server.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    #[doc(alias = "IB_USER_MAD_USER_RMPP")]
    pub fn open_with_user_rmpp(
        adapter: Option<&str>,
        number: Option<u8>,
    ) -> Result<Self, PortError> {
        let mut device = Self::open(adapter, number)?;
        device.general.has_user_rmpp = true;
        Ok(device)
    }

    pub(super) fn open_on(
        host: Host,
        adapter: Option<&str>,
        number: Option<u8>,
    ) -> Result<Self, PortError> {
        let choice = choose(&host, adapter, number)?;
        let general = Umad::open(host, choice.general)?;
        let plane = choice.plane.map(|port| Plane::new(port, &general));
        Ok(Self {
            general,
            plane: plane.transpose()?,
            link_layer: choice.link_layer,
            was_down: choice.is_down,
            issm: None,
        })
    }

    /// Sets IsSM in the port's capabilities until this is dropped, by holding `/dev/infiniband/issm*` open. A subnet
    /// manager must, so that others find it and the adapter passes SMInfo on.
    ///
    /// # Errors
    ///
    /// If another subnet manager has the port, the port has no SMPs, or the user may not open the device.
    #[doc(alias = "issm")]
    pub fn claim_subnet_manager(&mut self) -> Result<(), PortError> {
        if self.issm.is_none() {
            let umad = self.umad_for(MgmtClass::SUBN_LID_ROUTED)?;
            let (_, issm) = open_device(&umad.host, "issm", &umad.port)?;
            self.issm = Some(issm);
        }
        Ok(())
    }

    /// The length of the longest message, if the kernel does not cut them up.
    fn limit_without_rmpp(&self) -> Option<usize> {
        self.general.has_user_rmpp.then_some(Mad::SIZE)
    }

    fn umad_for(&mut self, class: MgmtClass) -> Result<&mut Umad, PortError> {
        if class.is_smp() && self.link_layer == LinkLayer::Ethernet {
            let port = self.general.port.to_string();
            return Err(PortError::NoSmps { port });
        }
        match &mut self.plane {
            Some(plane) if class.is_smp() => plane.open(&self.general.host),
            _ => Ok(&mut self.general),
        }
    }

    fn receive_now(&mut self, message: &mut Vec<u8>) -> Result<Option<Received>, PortError> {
        let (mut first, mut second) = (Some(&mut self.general), None);
        if let Some(plane) = &mut self.plane {
            second = plane.umad.as_mut();
            plane.is_read_first ^= true;
            if plane.is_read_first {
                (first, second) = (second, first);
            }
        }
        let halves = first.into_iter().chain(second);
        let mut arrivals = halves.filter_map(|umad| umad.receive(message).transpose());
        arrivals.next().transpose()
    }
}

impl Plane {
    fn new(port: PortName, general: &Umad) -> io::Result<Self> {
        let plane = Self {
            port,
            umad: None,
            either: epoll::create(epoll::CreateFlags::CLOEXEC)?,
            is_read_first: false,
        };
        plane.watch(general)?;
        Ok(plane)
    }

    fn open(&mut self, host: &Host) -> Result<&mut Umad, PortError> {
        let umad = match self.umad.take() {
            Some(umad) => umad,
            None => {
                let umad = Umad::open(host.clone(), self.port.clone())?;
                self.watch(&umad)?;
                umad
            }
        };
        Ok(self.umad.insert(umad))
    }

    fn watch(&self, umad: &Umad) -> io::Result<()> {
        let unused = epoll::EventData::new_u64(0);
        Ok(epoll::add(
            &self.either,
            umad,
            unused,
            epoll::EventFlags::IN,
        )?)
    }
}

impl Port for Device {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        let Umad { host, port, .. } = &self.general;
        match host.local(port) {
            Err(_) if !host.has(port) => Err(PortError::Gone {
                port: port.to_string(),
            }),
            local => local.map(|local| LocalPort {
                longest_message: self.limit_without_rmpp().or(local.longest_message),
                ..local
            }),
        }
    }

    fn register(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError> {
        self.umad_for(class.mgmt_class())?
            .serve(class, version, methods)
    }

    fn send(
        &mut self,
        to: &Address,
        message: &[u8],
        reply_within: Option<Duration>,
    ) -> Result<(), PortError> {
        let len = message.len();
        if let Some(limit) = self.limit_without_rmpp().filter(|&limit| len > limit) {
            return Err(PortError::TooLong { len, limit });
        }
        let frame = Frame::new(to, message, reply_within)?;
        let class = frame.mad().mgmt_class();
        if self.link_layer == LinkLayer::Ethernet && !class.is_smp() && to.grh.is_none() {
            let port = self.general.port.to_string();
            return Err(PortError::NeedsGlobalRoute { port });
        }
        if self.was_down && class != MgmtClass::SUBN_DIRECTED_ROUTE {
            self.general.check_link()?;
            self.was_down = false;
        }
        self.umad_for(class)?.send(to, frame)
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        loop {
            if let Some(received) = self.receive_now(message)? {
                return Ok(Some(received));
            }
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if left == Some(Duration::ZERO) {
                return Ok(None);
            }
            let left = left.and_then(|left| Timespec::try_from(left).ok());
            match poll(&mut [PollFd::new(self, PollFlags::IN)], left.as_ref()) {
                Ok(_) | Err(Errno::INTR) => {}
                Err(errno) => return Err(PortError::Io(errno.into())),
            }
        }
    }

    fn fd(&self) -> Option<BorrowedFd<'_>> {
        Some(self.as_fd())
    }
}

/// The descriptor of [`Port::fd`], which stays the same while the port is open.
impl AsFd for Device {
    fn as_fd(&self) -> BorrowedFd<'_> {
        match &self.plane {
            Some(plane) => plane.either.as_fd(),
            None => self.general.as_fd(),
        }
    }
}
