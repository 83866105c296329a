//! One open `/dev/infiniband/umad*`.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use ib_mad_types::class::ClassId;
use ib_mad_types::common::Method;
use rustix::fs::{Mode, OFlags};
use rustix::io::{Errno, retry_on_intr};

use super::abi::{AgentId, Registration};
use super::agents::Agents;
use super::choice::is_down;
use super::frame::{Frame, read_message};
use super::repeats::{Repeats, Verdict};
use super::sysfs::{Host, PortName, file_error};
use super::{LONGEST_MESSAGE, abi};
use crate::port::{Address, PortError, Received};

/// The kernel passes a reply on just before it forgets the request, and until then refuses that id.
const PAUSES_FOR_AN_ID: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(10)];

#[derive(Debug)]
pub(super) struct Umad {
    pub(super) host: Host,
    pub(super) port: PortName,
    /// Set before the first agent is made.
    pub(super) has_user_rmpp: bool,
    path: PathBuf,
    file: OwnedFd,
    agents: Agents,
    repeats: Repeats,
}

/// Opens the port's device of a `kind`, which is `umad` or `issm`.
pub(super) fn open_device(
    host: &Host,
    kind: &str,
    port: &PortName,
) -> Result<(PathBuf, OwnedFd), PortError> {
    let path = host.device(kind, port)?;
    let flags = OFlags::RDWR | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let port = port.to_string();
    match retry_on_intr(|| rustix::fs::open(&path, flags, Mode::empty())) {
        Ok(file) => Ok((path, file)),
        Err(Errno::NOENT) => Err(PortError::NoDeviceFile { path }),
        Err(Errno::ACCESS | Errno::PERM) => Err(PortError::NoPermission { path }),
        Err(Errno::AGAIN) => Err(PortError::SubnetManagerRunning { port }),
        Err(errno) => Err(file_error(&path, errno)),
    }
}

/// What makes the agents of `file`.
fn registrar(
    file: BorrowedFd<'_>,
    has_user_rmpp: bool,
) -> impl Fn(Registration) -> Result<AgentId, Errno> {
    move |wanted| match has_user_rmpp {
        true => abi::register(file, wanted.with_user_rmpp()),
        false => abi::register(file, wanted),
    }
}

impl Umad {
    pub(super) fn open(host: Host, port: PortName) -> Result<Self, PortError> {
        let (path, file) = open_device(&host, "umad", &port)?;
        Ok(Self {
            host,
            port,
            has_user_rmpp: false,
            path,
            file,
            agents: Agents::default(),
            repeats: Repeats::default(),
        })
    }

    pub(super) fn serve(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError> {
        let register = registrar(self.file.as_fd(), self.has_user_rmpp);
        let served = self.agents.serve(class, version, methods, register);
        served.map_err(|errno| self.explain_registration(errno, class, version))
    }

    pub(super) fn send(&mut self, to: &Address, mut frame: Frame) -> Result<(), PortError> {
        let mad = frame.mad();
        let register = registrar(self.file.as_fd(), self.has_user_rmpp);
        let agent = self.agents.sender(mad, frame.is_segmented, register);
        let agent = agent.map_err(|errno| {
            self.explain_registration(errno, mad.class_id(), mad.header().class_version())
        })?;
        let mut pauses = PAUSES_FOR_AN_ID.into_iter();
        loop {
            match retry_on_intr(|| rustix::io::write(&self.file, frame.bytes_for(agent))) {
                Ok(_) => {
                    self.repeats.sent(to, &frame);
                    return Ok(());
                }
                Err(Errno::INVAL) => match self.repeats.refused(to, frame) {
                    None => return Ok(()),
                    Some(refused) => frame = refused,
                },
                Err(errno) => return Err(self.explain_send(errno, to)),
            }
            match pauses.next() {
                Some(pause) => thread::sleep(pause),
                None => return Err(self.explain_send(Errno::INVAL, to)),
            }
        }
    }

    /// Does not wait.
    pub(super) fn receive(&mut self, message: &mut Vec<u8>) -> Result<Option<Received>, PortError> {
        loop {
            let read = |buffer: &mut [u8]| rustix::io::read(&self.file, buffer);
            let received = read_message(message, LONGEST_MESSAGE, read);
            let Some(received) = received.map_err(|errno| self.explain(errno))? else {
                return Ok(None);
            };
            match self.repeats.read(message, received.kind) {
                Verdict::Deliver => return Ok(Some(received)),
                Verdict::Skip => {}
                Verdict::Send(to, frame) => self.send(&to, frame)?,
            }
        }
    }

    pub(super) fn check_link(&self) -> Result<(), PortError> {
        match self.host.state(&self.port).is_ok_and(is_down) {
            true => Err(PortError::Down {
                port: self.port.to_string(),
            }),
            false => Ok(()),
        }
    }

    fn explain(&self, errno: Errno) -> PortError {
        let port = self.port.to_string();
        match errno {
            Errno::PROTONOSUPPORT => PortError::NoSmps { port },
            Errno::IO | Errno::PIPE => PortError::Gone { port },
            _ if !self.host.has(&self.port) => PortError::Gone { port },
            _ => file_error(&self.path, errno),
        }
    }

    fn explain_registration(&self, errno: Errno, class: ClassId, version: u8) -> PortError {
        match errno {
            Errno::INVAL => PortError::Registration { class, version },
            _ => self.explain(errno),
        }
    }

    fn explain_send(&self, errno: Errno, to: &Address) -> PortError {
        match (self.check_link(), self.explain(errno)) {
            (Err(down), _) => down,
            (_, PortError::File { cause, .. }) => PortError::CannotSend {
                port: self.port.to_string(),
                to: *to,
                cause,
            },
            (_, error) => error,
        }
    }
}

impl AsFd for Umad {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}
