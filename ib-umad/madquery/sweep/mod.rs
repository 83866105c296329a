//! The commands that walk the whole fabric.

mod counters;
mod dot;
mod json;
mod prometheus;
mod text;

use std::io::{self, Write};
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use ib_mad_types::class::{Class, Subn};
use ib_mad_types::smp::{DirectedPath, NodeInfo};
use ib_umad::Client;
use ib_umad::fabric::{Counters, Discovery, Fabric};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::{CountersArgs, DiscoverArgs};
use crate::connection::Connection;
use crate::output::{Output, Status, say};
use counters::Report;

pub(crate) fn discover(
    args: &DiscoverArgs,
    connection: &Connection,
    out: &mut Output,
) -> Result<Status> {
    ensure!(!(args.dot && out.is_json), "give either --dot or --json");
    if connection.is_dry_run() {
        return print_first_request(connection, out);
    }
    let fabric = walk(&mut connection.client(connection.port()?))?;
    match (args.dot, out.is_json) {
        (true, _) => dot::write(&fabric, &mut out.out)?,
        (_, true) => json::fabric(&fabric, out)?,
        _ => text::fabric(&fabric, out)?,
    }
    Ok(report_problems(&fabric, out)?)
}

pub(crate) fn counters(
    args: &CountersArgs,
    connection: &Connection,
    out: &mut Output,
) -> Result<Status> {
    ensure!(
        !(args.prometheus && out.is_json),
        "give either --prometheus or --json"
    );
    if connection.is_dry_run() {
        return print_first_request(connection, out);
    }
    let mut client = connection.client(connection.port()?);
    let fabric = walk(&mut client)?;
    let mut status = report_problems(&fabric, out)?;
    let mut counters = Counters::new(&fabric);
    let mut started = sweep(&mut counters, &mut client)?;
    for _ in (0..).take_while(|&done| args.count == 0 || done < args.count) {
        if let Some(interval) = args.interval {
            thread::sleep(interval.saturating_sub(started.elapsed()));
            started = sweep(&mut counters, &mut client)?;
        }
        let report = Report::new(&fabric, &counters, args);
        match (args.prometheus, out.is_json) {
            (true, _) => prometheus::write(&report, &mut out.out)?,
            (_, true) => json::counters(&report, out)?,
            _ => text::counters(&report, out)?,
        }
        out.flush()?;
        for gap in report.gaps() {
            say(gap);
            status = Status::Incomplete;
        }
    }
    Ok(status)
}

fn print_first_request(connection: &Connection, out: &mut Output) -> Result<Status> {
    let (target, request) = (DirectedPath::LOCAL.into(), Subn::get::<NodeInfo>());
    out.mad(&connection.as_sent(Some(target), request.as_ref())?, None)?;
    out.flush()?;
    say("note: this is the first MAD; the others follow from the replies, and all are Gets");
    Ok(Status::Complete)
}

fn walk(client: &mut Client) -> Result<Fabric> {
    let bar = progress("Discovering: {human_pos} nodes")?;
    let discovery =
        Discovery::new().on_progress(|progress| bar.set_position(progress.nodes as u64));
    Ok(discovery.run(client)?)
}

/// Reads every port, and says when it began.
fn sweep(counters: &mut Counters, client: &mut Client) -> Result<Instant> {
    let started = Instant::now();
    let bar = progress("Reading counters: {human_pos} of {human_len} ports")?;
    bar.set_length(counters.ports().len() as u64);
    counters.sweep_with_progress(client, |done| bar.set_position(done as u64))?;
    Ok(started)
}

/// A line on standard error if that is a terminal, which goes when this is dropped.
fn progress(template: &str) -> Result<ProgressBar> {
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template(template)?);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}

fn report_problems(fabric: &Fabric, out: &mut Output) -> io::Result<Status> {
    if out.is_json {
        json::problems(fabric, out)?;
    }
    out.out.flush()?;
    fabric.problems().iter().for_each(say);
    Ok(match fabric.problems() {
        [] => Status::Complete,
        _ => Status::Incomplete,
    })
}
