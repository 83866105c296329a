//! The back end for ibsim, the fabric simulator.

#[cfg_attr(not(target_os = "linux"), path = "no_sockets.rs")]
mod sockets;
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
mod wire;

use std::io::{self, ErrorKind};
#[cfg(target_os = "linux")]
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use ib_layout::{IbLayout, IbWire};
use ib_mad_types::class::{Class, ClassId, Subn};
use ib_mad_types::common::{Mad, MadHeader, Method, MgmtClass, Status, TransactionId};
use ib_mad_types::smp::{DirectedPath, NodeInfo, NodeInfoWire, PKeyTableWire, PortInfoWire};
use ib_mad_types::{Gid, Lid, MadView};

use self::sockets::Sockets;
use self::wire::{Command, ControlWire, GreetingWire, PacketWire};
use super::{Address, Arrival, LinkLayer, LocalPort, Port, PortError, Received};

/// A port of a node in ibsim, reached by ibsim's own sockets with no preloaded library.
///
/// ```no_run
/// use ib_umad::port::{Port, Simulator};
///
/// let mut port = Simulator::connect_at("sim", "node2")?;
/// println!("{}", port.local()?.lid);
/// # Ok::<(), ib_umad::port::PortError>(())
/// ```
///
/// # How it differs from a device
///
/// - ibsim has ten places for clients, OpenSM included. Dropping the port frees its place, but a
///   program that is killed keeps it.
/// - There is no RMPP. A message of more than 256 bytes cannot be sent, and other programs cut theirs
///   without a trace. So a table that fills all 256 bytes is [`Arrival::Cut`], and a shorter one is whole.
/// - ibsim's preloaded library hands the C tools only the first 224 bytes of a message. This port gets all.
/// - A request that ibsim drops comes back at once as [`Arrival::Unanswered`]. One that reaches a
///   program which does not reply never comes back.
/// - Only one program on a node receives requests, whatever their class. Those that ibsim answers
///   itself, which are most SMPs and port counters, reach no program.
/// - Service levels, P_Keys and global routes are not carried, and no node has NVIDIA's registers.
///
/// # Limits
///
/// A wait notices within 0.1 s that ibsim has gone; an event loop, at its next send. A call fails if
/// ibsim does not respond for 10 s. While sending, the port keeps up to 65,536 packets for
/// [`receive`](Port::receive), and loses any more. ibsim stops for all its clients while one of them
/// leaves a few hundred packets unread and makes no call.
#[derive(Debug)]
pub struct Simulator {
    sockets: Sockets,
    node: Option<String>,
    /// Which of ibsim's places is ours.
    place: Option<u32>,
    node_info: NodeInfoWire,
    registered: Vec<(ClassId, u8, Method)>,
    takes_requests: bool,
    is_sm: bool,
}

impl Simulator {
    /// Connects to the ibsim that was started with `name` as its `IBSIM_SOCKNAME`. One started without
    /// that is named `sim`. The port is on the first node of its topology.
    ///
    /// # Errors
    ///
    /// If no simulator has the name, or its ten places are taken.
    pub fn connect(name: &str) -> Result<Self, PortError> {
        Self::connect_to(name, None)
    }

    /// Like [`connect`](Self::connect), on the node with this name or description, as `SIM_HOST` picks
    /// one for the C tools.
    ///
    /// # Errors
    ///
    /// Also if there is no such node.
    pub fn connect_at(name: &str, node: &str) -> Result<Self, PortError> {
        Self::connect_to(name, Some(node))
    }

    fn connect_to(name: &str, node: Option<&str>) -> Result<Self, PortError> {
        let mut port = Self {
            sockets: Sockets::open(name)?,
            node: node.map(str::to_owned),
            place: None,
            node_info: NodeInfoWire::default(),
            registered: Vec::new(),
            takes_requests: false,
            is_sm: false,
        };
        if !port.take_place(false)? {
            return Err(port.refusal());
        }
        // The copy that a control message gives may have another port's GUID, so it serves only if
        // the node is set to drop packets.
        port.node_info = match port.flush()? {
            Some(info) => info,
            None => port.read(Command::NodeInfo)?,
        };
        Ok(port)
    }

    /// Sets IsSM in the port's capabilities until it is dropped, and takes the node's requests. Other
    /// subnet managers then ask it for SMInfo. Traps and SA queries come once you have written its LID
    /// to each port's MasterSMLID.
    ///
    /// # Errors
    ///
    /// If another program on the node receives requests.
    pub fn claim_subnet_manager(&mut self) -> Result<(), PortError> {
        self.take_requests()?;
        self.ask(Command::SetIsSm, &1_u32.to_ne_bytes())?;
        self.is_sm = true;
        Ok(())
    }

    /// The data of the answer, or `None` for a refusal.
    fn ask(&mut self, command: Command, data: &[u8]) -> Result<Option<[u8; 64]>, PortError> {
        let mut message = ControlWire::default()
            .with_place(self.place.unwrap_or_default())
            .with_command(command as u32)
            .with_data_len(data.len() as u32);
        message.data_mut()[..data.len()].copy_from_slice(data);
        let answer = self.sockets.ask(&message)?;
        Ok((answer.command() == command as u32).then_some(*answer.data()))
    }

    fn read<W: IbWire + Copy>(&mut self, command: Command) -> Result<W, PortError>
    where
        W::Layout: IbLayout<Wire = W>,
    {
        let data = self
            .place
            .map(|_| self.ask(command, &[]))
            .transpose()?
            .flatten();
        let wire = data.and_then(|data| W::Layout::view(&data).ok().copied());
        wire.ok_or_else(|| {
            failure(
                ErrorKind::NotConnected,
                "ibsim does not describe this port: connect again".into(),
            )
        })
    }

    /// Whether ibsim gave us a place.
    fn take_place(&mut self, takes_requests: bool) -> Result<bool, PortError> {
        let mut greeting = GreetingWire::default()
            .with_id(self.sockets.id())
            .with_takes_requests(takes_requests.into());
        if let Some(node) = &self.node {
            let longest = greeting.node().len() - 1;
            if !(1..=longest).contains(&node.len()) || node.contains('\0') {
                let cause = format!(
                    "ibsim takes a node's name of 1 to {longest} bytes with no NUL, not {node:?}"
                );
                return Err(failure(ErrorKind::InvalidInput, cause));
            }
            greeting.node_mut()[..node.len()].copy_from_slice(node.as_bytes());
        }
        let Some(answer) = self.ask(Command::Connect, &greeting.0)? else {
            return Ok(false);
        };
        let len = greeting.0.len();
        greeting.0.copy_from_slice(&answer[..len]);
        self.place = Some(greeting.id());
        self.takes_requests = takes_requests;
        self.sockets.attach(greeting.id())?;
        Ok(true)
    }

    /// Why there was no place. ibsim does not say, but only a full one refuses its first node.
    fn refusal(mut self) -> PortError {
        let name = self.sockets.name().to_owned();
        match self.node.take().map(|node| (node, self.take_place(false))) {
            Some((_, Err(error))) => error,
            Some((node, Ok(true))) => PortError::NoSuchNode { name, node },
            _ => PortError::SimulatorFull { name },
        }
    }

    fn leave_place(&mut self) -> Result<(), PortError> {
        // ibsim reads control messages first, and discards what a client that has left had sent.
        let flushed = self.flush();
        if self.is_sm {
            self.ask(Command::SetIsSm, &0_u32.to_ne_bytes())?;
        }
        self.ask(Command::Disconnect, &[])?;
        self.place = None;
        flushed.and_then(|_| self.sockets.detach())
    }

    /// Waits until ibsim has handled all that was sent, by asking our own node for its NodeInfo.
    fn flush(&mut self) -> Result<Option<NodeInfoWire>, PortError> {
        // ibsim writes our place in the top 16 bits.
        const ID: u64 = 0xffff_ffff_ffff;
        let request = Subn::get::<NodeInfo>()
            .with_transaction_id(TransactionId(ID))
            .directed(&DirectedPath::LOCAL);
        let to = Address::new(Lid::PERMISSIVE, MgmtClass::SUBN_DIRECTED_ROUTE);
        self.send(&to, request.as_bytes(), None)?;
        let is_ours = |packet: &PacketWire| packet.mad().mad_header().transaction_id().0 & ID == ID;
        let packet = self.sockets.wait_for(is_ours)?;
        let reply = MadView::parse(&packet.mad().0)
            .ok()
            .filter(MadView::is_response);
        Ok(reply.and_then(|reply| reply.attribute::<NodeInfo>().ok().copied()))
    }

    /// Connects again as the node's receiver of requests. The other way to become that also sets
    /// IsSM, which would make a subnet manager take a mere subscriber for a rival.
    fn take_requests(&mut self) -> Result<(), PortError> {
        if self.takes_requests {
            return Ok(());
        }
        self.leave_place()?;
        if self.take_place(true)? {
            return Ok(());
        }
        // Another client may have taken the place that this one left.
        let name = self.sockets.name().to_owned();
        Err(match self.take_place(false)? {
            true => PortError::NodeTaken { name },
            false => PortError::SimulatorFull { name },
        })
    }

    /// Whether a message is for the program. Like Linux, this refuses a Get or Set that is not.
    fn admit(&mut self, message: &[u8], from: &Address) -> Result<bool, PortError> {
        let Ok(mad) = MadView::parse(message) else {
            return Ok(true);
        };
        let key = (mad.class_id(), mad.header().class_version(), mad.method());
        if mad.is_response() || self.registered.contains(&key) {
            return Ok(true);
        }
        if let (Method::GET | Method::SET, Ok(reply)) = (mad.method(), mad.reply()) {
            let refusal = reply.with_status(Status::UNSUPPORTED_ATTRIBUTE);
            self.send(from, refusal.as_bytes(), None)?;
        }
        Ok(false)
    }
}

impl Port for Simulator {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        let info: PortInfoWire = self.read(Command::PortInfo)?;
        let p_keys: PKeyTableWire = self.read(Command::PKeys)?;
        let mut p_keys = p_keys.p_key_table_block().iter().collect::<Vec<_>>();
        p_keys.truncate(self.node_info.partition_cap().into());
        Ok(LocalPort {
            adapter: "ibsim0".into(),
            number: self.node_info.local_port_num(),
            link_layer: LinkLayer::InfiniBand,
            state: info.port_state(),
            lid: info.lid(),
            lmc: info.lmc(),
            gid: Gid::new(info.gid_prefix(), self.node_info.port_guid()),
            p_keys,
            sm_lid: info.master_sm_lid(),
            sm_sl: info.master_sm_sl(),
            longest_message: Some(Mad::SIZE),
        })
    }

    /// The first call connects anew, which may lose the replies that other programs have yet to send.
    fn register(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError> {
        self.take_requests()?;
        self.registered
            .extend(methods.iter().map(|&method| (class, version, method)));
        Ok(())
    }

    fn send(&mut self, to: &Address, message: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        match message.len() {
            len if len < MadHeader::SIZE => Err(PortError::TooShort { len }),
            ..=Mad::SIZE => self.sockets.send(&PacketWire::carrying(to, message)),
            len => Err(PortError::too_long(len, Mad::SIZE)),
        }
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        while let Some(packet) = self.sockets.receive(deadline)? {
            let Some(received) = packet.open(message) else {
                continue;
            };
            if received.kind == Arrival::Unanswered || self.admit(message, &received.address)? {
                return Ok(Some(received));
            }
        }
        Ok(None)
    }

    #[cfg(target_os = "linux")]
    fn fd(&self) -> Option<BorrowedFd<'_>> {
        Some(self.sockets.readiness())
    }
}

impl Drop for Simulator {
    fn drop(&mut self) {
        if self.place.is_some() {
            // It fails only if ibsim has gone or is stopped.
            let _ = self.leave_place();
        }
    }
}

fn failure(kind: ErrorKind, cause: String) -> PortError {
    io::Error::new(kind, cause).into()
}
