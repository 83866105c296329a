//! Prints the rates and new errors of every linked port at intervals.
//!
//! ```text
//! $ cargo run --example counters
//! 0xb8599f0300d51000[2] sent 3999 B/s, received 0 B/s; SymbolErrorCounter at least 535
//! ```

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use ib_mad_types::counters::{Amount, CounterSet, PortCounts};
use ib_umad::Client;
use ib_umad::fabric::{Counters, Fabric};

/// Prints the rates and new errors of every linked port. IBSIM_SOCKNAME picks a simulator.
#[derive(Parser)]
#[command(name = "counters")]
struct Arguments {
    /// The time between sweeps
    #[arg(short, long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    interval: Duration,
    /// Stop after this many intervals [default: never]
    #[arg(short = 'n', long)]
    count: Option<u64>,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut client = Client::open_default()?;
    let fabric = Fabric::discover(&mut client)?;
    for problem in fabric.problems() {
        eprintln!("{problem}");
    }

    let mut counters = Counters::new(&fabric);
    counters.sweep(&mut client)?;
    for _ in 0..arguments.count.unwrap_or(u64::MAX) {
        thread::sleep(arguments.interval);
        counters.sweep(&mut client)?;
        for port in counters.ports() {
            let name = format!("{}[{}]", port.node_guid(), port.number());
            if let Some(why) = port.unread() {
                eprintln!("{name} was not read in full: {why}");
            }
            if let Some((counts, elapsed)) = port.interval() {
                writeln!(io::stdout(), "{name} {}", describe(counts, elapsed))?;
            }
        }
    }
    Ok(())
}

fn describe(counts: &PortCounts, elapsed: Duration) -> String {
    let [sent, received] = [counts.xmit_bytes(), counts.rcv_bytes()].map(|bytes| match bytes {
        None | Some(Amount::Unknown) => "unknown".to_owned(),
        Some(bytes) => format!("{:.0} B/s", bytes.per_second(elapsed)),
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
