//! The way to the fabric, and what a dry run does instead.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ib_mad_types::Lid;
use ib_umad::client::{Options, Requester};
use ib_umad::port::{self, Device, LocalPort, Port, Simulator};
use ib_umad::{Client, Target};

use crate::args::{ConnectionArgs, KeyArgs};
use crate::keys;

pub(crate) struct Connection {
    args: ConnectionArgs,
    options: Options,
}

impl Connection {
    /// Checks the arguments, and opens nothing yet.
    pub(crate) fn new(args: ConnectionArgs, keys: &KeyArgs) -> Result<Self> {
        let mut options = keys::add_to(Options::default(), keys)?;
        if let Some(milliseconds) = args.timeout {
            options = options.with_timeout(Duration::from_millis(milliseconds));
        }
        if let Some(retries) = args.retries {
            options = options.with_retries(retries);
        }
        if args.ibsim.is_some() && (args.adapter.is_some() || args.local_port.is_some()) {
            bail!("give either --ibsim, or -C and -P");
        }
        Ok(Self { args, options })
    }

    pub(crate) fn is_dry_run(&self) -> bool {
        self.args.dry_run
    }

    pub(crate) fn port(&self) -> Result<Box<dyn Port>> {
        let args = &self.args;
        Ok(match (&args.ibsim, &args.adapter, args.local_port) {
            (Some(name), ..) => Box::new(Simulator::connect(name)?),
            (None, None, None) => port::open_default()?,
            (None, adapter, number) => Box::new(Device::open(adapter.as_deref(), number)?),
        })
    }

    pub(crate) fn client(&self, port: impl Port + 'static) -> Client {
        Client::new(port).with_options(self.options)
    }

    /// The bytes that a client would send, with their key and path. It needs no port.
    pub(crate) fn as_sent(&self, target: Option<Target>, request: &[u8]) -> Result<Vec<u8>> {
        // Only a path shows in the bytes, and any other target may need a lookup.
        let path = target.filter(|target| matches!(target, Target::Path(_)));
        let mut requester = Requester::new(LocalPort::default(), self.options);
        requester.submit(path.unwrap_or(Target::Lid(Lid::PERMISSIVE)), request)?;
        let sent = requester.poll_transmit(Instant::now());
        Ok(sent.context("it cannot be sent")?.message.as_bytes().into())
    }
}
