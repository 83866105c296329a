//! What the examples share: a local port that sends a request and waits for its reply.
//!
//! `ib-mad-types` does no I/O. This goes through libibumad, so it reaches real hardware, or ibsim
//! when the program runs under `ibsim-run`.
#![allow(dead_code, reason = "each example uses a part")]

mod device;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ib_mad_types::common::{MgmtClass, TransactionId};
use ib_mad_types::{Attribute, Lid, MadView, Request, ServiceLevel};

use device::{Address, Agent, Device, Local, Received};

/// The kernel reports a timeout by itself. Our own, for simulators, must come after that.
const GRACE: Duration = Duration::from_millis(100);

#[derive(clap::Parser)]
#[command(next_help_heading = "Local port")]
pub(crate) struct Options {
    /// The adapter to send from, such as mlx5_0 [default: the first that is up]
    #[arg(short = 'C', long, global = true)]
    ca: Option<String>,
    /// The adapter's port [default: the first that is up]
    #[arg(short = 'P', long, global = true, value_name = "PORT")]
    ca_port: Option<u8>,
    /// How long to wait for a reply
    #[arg(
        short,
        long,
        global = true,
        value_name = "MILLISECONDS",
        default_value_t = 1000
    )]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
    /// How often to ask again when none comes
    #[arg(long, global = true, default_value_t = 3)]
    retries: u8,
}

pub(crate) struct Port {
    device: Device,
    options: Options,
    agents: HashMap<MgmtClass, Agent>,
    transactions: u64,
}

impl Port {
    pub(crate) fn open(options: Options) -> Result<Self> {
        Ok(Self {
            device: Device::open(options.ca.as_deref(), options.ca_port.unwrap_or(0))?,
            options,
            agents: HashMap::new(),
            transactions: 0,
        })
    }

    pub(crate) fn local(&self) -> &Local {
        &self.device.local
    }

    /// Where the subnet manager is, and with it the SA.
    pub(crate) fn sm_lid(&self) -> Result<Lid> {
        let lid = Some(self.local().sm_lid).filter(|lid| lid.is_unicast());
        lid.context("no subnet manager has configured the local port, so only directed routes work")
    }

    /// Sends `request`, and returns the attribute of its reply.
    pub(crate) fn ask<C, A: Attribute>(
        &mut self,
        to: Lid,
        request: Request<C, A>,
    ) -> Result<A::Wire> {
        let reply = self.exchange(to, request)?;
        Ok(*MadView::parse(&reply)?.attribute::<A>()?)
    }

    /// Sends `request`, and returns the whole reply. A status other than success is an error.
    pub(crate) fn exchange<C, A>(&mut self, to: Lid, request: Request<C, A>) -> Result<Vec<u8>> {
        // Every attempt has the same id, so that a late reply to an earlier one still counts.
        self.transactions += 1;
        let request = request.with_transaction_id(TransactionId(self.transactions));
        let request = request.view();
        let (agent, address) = (self.agent(&request)?, self.address(to, &request));

        let Options {
            timeout, retries, ..
        } = self.options;
        for _ in 0..=retries {
            self.device
                .send(agent, &address, request.as_bytes(), timeout)
                .context("cannot send")?;
            if let Some(reply) = self.wait_for_reply(&request)? {
                MadView::parse(&reply)?.check_status()?;
                return Ok(reply);
            }
        }
        bail!("no reply within {timeout} ms, with {retries} retries")
    }

    fn wait_for_reply(&self, request: &MadView) -> Result<Option<Vec<u8>>> {
        let deadline = Instant::now() + Duration::from_millis(self.options.timeout.into()) + GRACE;
        while let left @ 1.. = deadline
            .saturating_duration_since(Instant::now())
            .as_millis()
        {
            match self
                .device
                .receive(left.try_into()?)
                .context("cannot receive")?
            {
                Received::Mad(mad)
                    if MadView::parse(&mad).is_ok_and(|mad| mad.answers(request)) =>
                {
                    return Ok(Some(mad));
                }
                Received::Unanswered(id) if id == request.transaction_id().low() => break,
                Received::Nothing => break,
                // It is left over from an earlier request.
                Received::Mad(_) | Received::Unanswered(_) => {}
            }
        }
        Ok(None)
    }

    fn agent(&mut self, request: &MadView) -> Result<Agent> {
        let class = request.mgmt_class();
        Ok(match self.agents.entry(class) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => *unknown.insert(
                self.device
                    .register(request)
                    .with_context(|| format!("the local port does not take {class} MADs"))?,
            ),
        })
    }

    fn address(&self, lid: Lid, request: &MadView) -> Address {
        let class = request.mgmt_class();
        let sl = match class {
            MgmtClass::SUBN_ADM => self.local().sm_sl,
            _ => ServiceLevel(0),
        };
        Address {
            lid,
            qpn: class.qpn(),
            sl,
            q_key: class.q_key(),
        }
    }
}
