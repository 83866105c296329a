//! Prints a port's counters, then its rates and new errors at every interval.
//!
//! ```text
//! $ cargo run --example counters -- 3 2
//! SymbolErrorCounter            65000
//! ...
//! sent 4000 B (3999 B/s), received 0 B (0 B/s); SymbolErrorCounter at least 535
//! sent 0 B (0 B/s), received 0 B (0 B/s); SymbolErrorCounter unknown
//! ```

mod umad;

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ib_mad_types::Lid;
use ib_mad_types::class::{Class, PerfMgt};
use ib_mad_types::common::{ClassPortInfo, Method};
use ib_mad_types::counters::{
    Amount, ClearRequest, Counter, CounterSet, PortCounts, PortReading, PortTotals, Support,
};
use ib_mad_types::pma::{PortCountersExtendedWire, PortCountersWire};

/// Prints a port's counters, then its rates and new errors at every interval.
#[derive(Parser)]
#[command(name = "counters")]
struct Arguments {
    /// The LID of the switch, or of the adapter's port
    lid: Lid,
    /// The number of the port
    port: u8,
    /// The time between readings
    #[arg(short, long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    interval: Duration,
    /// Stop after this many intervals [default: never]
    #[arg(short = 'n', long)]
    count: Option<u64>,
    /// First clear these counters, such as SymbolErrorCounter,PortXmitWait
    #[arg(long, value_name = "COUNTERS", value_delimiter = ',')]
    clear: Vec<Counter>,
    /// Clear each counter before it can stick at its maximum
    #[arg(long)]
    auto_clear: bool,
    #[command(flatten)]
    local: umad::Options,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut agent = Agent::new(
        umad::Port::open(arguments.local)?,
        arguments.lid,
        arguments.port,
    )?;
    agent.clear(CounterSet::of(&arguments.clear))?;

    let (first, mut then) = (agent.read()?, Instant::now());
    for (counter, amount) in first.since_clear().iter() {
        writeln!(io::stdout(), "{counter:29} {amount}")?;
    }

    let mut totals = PortTotals::new(first);
    for _ in 0..arguments.count.unwrap_or(u64::MAX) {
        if arguments.auto_clear {
            agent.clear(totals.needs_clear())?;
            totals.record_clear(totals.needs_clear());
        }
        thread::sleep(arguments.interval);
        let (reading, now) = (agent.read()?, Instant::now());
        writeln!(
            io::stdout(),
            "{}",
            describe(&totals.update(reading)?, now - then)
        )?;
        then = now;
    }
    Ok(())
}

fn describe(counts: &PortCounts, elapsed: Duration) -> String {
    let [sent, received] = [counts.xmit_bytes(), counts.rcv_bytes()].map(|bytes| match bytes {
        None | Some(Amount::Unknown) => "unknown".to_owned(),
        Some(bytes) => format!("{bytes} B ({:.0} B/s)", bytes.per_second(elapsed)),
    });
    let mut parts = vec![format!("sent {sent}, received {received}")];
    for (counter, amount) in counts.iter() {
        if counts.cleared().contains(counter) {
            parts.push(format!("{counter} {amount} (someone cleared it)"));
        } else if amount != Amount::Exact(0) && !CounterSet::TRAFFIC.contains(counter) {
            parts.push(format!("{counter} {amount}"));
        }
    }
    parts.join("; ")
}

/// The performance agent of one port.
struct Agent {
    local: umad::Port,
    lid: Lid,
    port: u8,
    support: Support,
}

impl Agent {
    fn new(mut local: umad::Port, lid: Lid, port: u8) -> Result<Self> {
        // Without a subnet manager no LID is routed, and this says so.
        local.sm_lid()?;
        let info = local
            .ask(lid, PerfMgt::get::<ClassPortInfo>())
            .with_context(|| format!("cannot reach LID {lid}"))?;
        let support = Support::from_class_port_info(&info);
        Ok(Self {
            local,
            lid,
            port,
            support,
        })
    }

    fn read(&mut self) -> Result<PortReading> {
        let (mut basic, mut extended) = (None, None);
        let context = || format!("cannot read port {} of LID {}", self.port, self.lid);
        if self.support.needs_port_counters() {
            let select = PortCountersWire::default().with_port_select(self.port);
            basic = Some(
                self.local
                    .ask(self.lid, PerfMgt::request(Method::GET, &select))
                    .with_context(context)?,
            );
        }
        if self.support.needs_port_counters_extended() {
            let select = PortCountersExtendedWire::default().with_port_select(self.port);
            extended = Some(
                self.local
                    .ask(self.lid, PerfMgt::request(Method::GET, &select))
                    .with_context(context)?,
            );
        }
        Ok(PortReading::new(
            self.support,
            basic.as_ref(),
            extended.as_ref(),
        )?)
    }

    fn clear(&mut self, counters: CounterSet) -> Result<()> {
        let request = ClearRequest::new(self.support, self.port, counters);
        let missing: Vec<_> = (counters - request.counters())
            .iter()
            .map(Counter::name)
            .collect();
        ensure!(
            missing.is_empty(),
            "LID {} has no {}",
            self.lid,
            missing.join(" or ")
        );

        let context = || format!("cannot clear port {} of LID {}", self.port, self.lid);
        if let Some(select) = request.port_counters() {
            self.local
                .ask(self.lid, PerfMgt::set(&select))
                .with_context(context)?;
        }
        if let Some(select) = request.port_counters_extended() {
            self.local
                .ask(self.lid, PerfMgt::set(&select))
                .with_context(context)?;
        }
        Ok(())
    }
}
