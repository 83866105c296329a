//! Discovery and a sweep of counters beside infiniband-diags, on one ibsim.

pub(crate) mod client;
pub(crate) mod cost;
mod fat_tree;

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::process::Command;

use ib_layout_tests::simulator::Fabric;

use crate::{Result, report, succeed};
use cost::Cost;
use fat_tree::FatTree;

const SMALL: FatTree = FatTree { radix: 20 };
const LARGE: FatTree = FatTree { radix: 44 };
const ROUNDS: usize = 9;

struct Contender {
    name: &'static str,
    line: Vec<OsString>,
    /// The nodes and the linked ports that its output speaks of.
    found: fn(&str) -> [usize; 2],
}

impl Contender {
    fn library(job: &str) -> Result<Self> {
        let line = [
            env::current_exe()?.into(),
            client::CLIENT.into(),
            job.into(),
        ];
        Ok(Self::ours("**ib-umad** alone", line, checked))
    }

    /// `name` is its command line, in bold and backticks.
    fn madquery(name: &'static str, found: fn(&str) -> [usize; 2]) -> Result<Self> {
        let build = "build -q --release -p ib-umad --features cli --bin madquery";
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
        succeed(cargo.args(build.split(' ')))?;
        let program = env::current_exe()?.with_file_name("madquery");
        let arguments = name.trim_matches(['*', '`']).split(' ').skip(1);
        let line = [program.into()]
            .into_iter()
            .chain(arguments.map(Into::into));
        Ok(Self::ours(name, line, found))
    }

    fn ours(
        name: &'static str,
        words: impl IntoIterator<Item = OsString>,
        found: fn(&str) -> [usize; 2],
    ) -> Self {
        // The preload is the C tools' way to ibsim.
        let mut line = Vec::from(["env", "-u", "LD_PRELOAD"].map(OsString::from));
        line.extend(words);
        Self { name, line, found }
    }

    /// `name` is its command line, in backticks.
    fn theirs(name: &'static str, found: fn(&str) -> [usize; 2]) -> Self {
        let line = name
            .trim_matches('`')
            .split(' ')
            .map(OsString::from)
            .collect();
        Self { name, line, found }
    }
}

fn lines_of(text: &str, starts: &[&str]) -> usize {
    let is_one = |line: &&str| starts.iter().any(|start| line.starts_with(start));
    text.lines().filter(is_one).count()
}

/// Counts the lines that begin with `start`, and the different GUIDs after it.
fn ports_after(text: &str, start: &str) -> [usize; 2] {
    let rests = text.lines().filter_map(|line| line.strip_prefix(start));
    let guids = Vec::from_iter(rests.filter_map(|rest| rest.split(['"', ' ']).next()));
    [BTreeSet::from_iter(&guids).len(), guids.len()]
}

/// The figures in a summary like that of `ibqueryerrors`.
fn checked(text: &str) -> [usize; 2] {
    [" nodes checked", " ports checked"].map(|what| {
        let figure = text
            .split_once(what)
            .and_then(|(before, _)| before.rsplit(' ').next());
        figure.and_then(|figure| figure.parse().ok()).unwrap_or(0)
    })
}

pub(crate) fn discover() -> Result<()> {
    discover_in(SMALL, ROUNDS)
}

pub(crate) fn discover_large() -> Result<()> {
    discover_in(LARGE, 1)
}

fn discover_in(tree: FatTree, rounds: usize) -> Result<()> {
    let contenders = [
        Contender::theirs("`ibnetdiscover`", |text| {
            [
                lines_of(text, &["Switch\t", "Ca\t"]),
                lines_of(text, &["["]),
            ]
        }),
        Contender::library(client::DISCOVER)?,
        Contender::madquery("**`madquery discover --json`**", |text| {
            [
                lines_of(text, &[r#"{"kind":"node""#]),
                2 * lines_of(text, &[r#"{"kind":"link""#]),
            ]
        })?,
    ];
    let fabric = Fabric::start_with(&tree.topology(), tree.limits());
    compare("Discovering", &fabric, tree, rounds, &contenders)
}

pub(crate) fn sweep() -> Result<()> {
    let contenders = [
        Contender::theirs("`ibqueryerrors --skip-sl`", checked),
        Contender::theirs("`ibqueryerrors --skip-sl --counters`", checked),
        Contender::library(client::SWEEP)?,
        Contender::madquery("**`madquery counters --all`**", |text| {
            ports_after(text, "0x")
        })?,
        Contender::madquery("**`madquery counters --all --json`**", |text| {
            ports_after(text, r#"{"kind":"port","node_guid":""#)
        })?,
        Contender::madquery("**`madquery counters --prometheus`**", |text| {
            ports_after(text, "infiniband_port_info{node_guid=\"")
        })?,
    ];
    let mut fabric = Fabric::start_with(&SMALL.topology(), SMALL.limits());
    fabric.start_subnet_manager();
    compare(
        "Discovering and reading the counters of",
        &fabric,
        SMALL,
        ROUNDS,
        &contenders,
    )
}

/// Prints each contender's round of least CPU time. They take turns, to meet the same machine.
fn compare(
    job: &str,
    fabric: &Fabric,
    tree: FatTree,
    rounds: usize,
    contenders: &[Contender],
) -> Result<()> {
    let expected = [tree.nodes(), 2 * tree.links()];
    let mut least: Vec<Option<Cost>> = vec![None; contenders.len()];
    for _ in 0..rounds {
        for (Contender { name, line, found }, least) in contenders.iter().zip(&mut least) {
            let (cost, printed) = Cost::of(fabric, line)?;
            let found = found(&printed);
            if found != expected {
                return Err(format!(
                    "{name} found {found:?} nodes and linked ports, not {expected:?}"
                )
                .into());
            }
            if least.is_none_or(|least| cost.seconds() < least.seconds()) {
                *least = Some(cost);
            }
        }
    }

    let least = Vec::from_iter(least.into_iter().flatten());
    let cells = |cost: Cost| {
        let ratio = |figure: fn(Cost) -> f64| report::cell(figure(cost), figure(least[0]));
        vec![
            ratio(|cost| 1e3 * cost.seconds()),
            format!("{:.0}", 1e3 * cost.user_seconds),
            format!("{:.0}", 1e3 * cost.system_seconds),
            ratio(|cost| cost.peak_bytes / 1e6),
            ratio(|cost| cost.mads as f64),
            ratio(|cost| 1e6 * cost.seconds() / cost.mads as f64),
        ]
    };
    let rows = contenders.iter().zip(&least);
    report::table(
        &format!("{job} {} nodes and {} links", tree.nodes(), tree.links()),
        &[
            "CPU, ms",
            "user, ms",
            "system, ms",
            "peak memory, MB",
            "MADs sent",
            "CPU a MAD, µs",
        ]
        .map(String::from),
        &Vec::from_iter(rows.map(|(row, &cost)| (row.name, cells(cost)))),
    );
    Ok(())
}
