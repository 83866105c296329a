//! Instructions and time for each item, in the order of a group's works and their runs.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::work::{Group, Kernel};
use crate::{Result, succeed};

/// Set in the copy of this program that runs under valgrind.
const COUNTED: &str = "IB_LAYOUT_BENCHES_COUNTED";

const ROUNDS: usize = 30;
const SHORTEST_SAMPLE: Duration = Duration::from_millis(1);

pub(crate) fn is_counted() -> bool {
    env::var_os(COUNTED).is_some()
}

/// Callgrind counts inside this function alone, and writes a total each time that it returns.
#[unsafe(no_mangle)]
#[inline(never)]
fn counted_kernel(kernel: &Kernel, output: &mut [u8]) {
    kernel(output);
    // Not a tail call, so that the return is this function's.
    std::hint::black_box(());
}

pub(crate) fn run_counted(group: &Group) {
    for work in &group.works {
        for run in &work.runs {
            counted_kernel(&run.kernel, &mut work.output.clone());
        }
    }
}

/// Runs `section`, which is `group`, again under callgrind.
pub(crate) fn instructions(section: &str, group: &Group) -> Result<Vec<Vec<f64>>> {
    let file = tempfile::NamedTempFile::new()?;
    succeed(
        Command::new("valgrind")
            .args(["-q", "--tool=callgrind", "--combine-dumps=yes"])
            .args([
                "--toggle-collect=counted_kernel",
                "--dump-after=counted_kernel",
            ])
            .arg(format!("--callgrind-out-file={}", file.path().display()))
            .arg(env::current_exe()?)
            .arg(section)
            .env(COUNTED, "1"),
    )?;
    let dumps = fs::read_to_string(file.path())?;
    let mut totals = dumps
        .lines()
        .filter_map(|line| line.strip_prefix("totals: ")?.parse::<f64>().ok())
        .filter(|&total| total > 0.0);
    let counts = group.works.iter().map(|work| {
        let per_item = |_| Some(totals.next()? / work.items as f64);
        work.runs.iter().map(per_item).collect::<Option<Vec<_>>>()
    });
    let counts: Option<_> = counts.collect();
    Ok(counts.ok_or("callgrind gave too few totals")?)
}

/// The least time of several rounds. Contenders take turns, so that they meet the same machine.
pub(crate) fn nanoseconds(group: &Group) -> Vec<Vec<f64>> {
    let times = group.works.iter().map(|work| {
        let mut output = work.output.clone();
        let mut least = vec![f64::INFINITY; work.runs.len()];
        for _ in 0..ROUNDS {
            for (run, least) in work.runs.iter().zip(&mut least) {
                *least = least.min(sample(&run.kernel, &mut output) / work.items as f64);
            }
        }
        least
    });
    times.collect()
}

/// The nanoseconds of one call, out of enough calls that reading the clock does not count.
fn sample(kernel: &Kernel, output: &mut [u8]) -> f64 {
    let mut calls = 1;
    loop {
        let start = Instant::now();
        for _ in 0..calls {
            kernel(output);
        }
        let elapsed = start.elapsed();
        if elapsed >= SHORTEST_SAMPLE {
            return elapsed.as_nanos() as f64 / f64::from(calls);
        }
        calls *= 4;
    }
}
