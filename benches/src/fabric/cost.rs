//! What one run of a client costs.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::Command;

use ib_layout_tests::simulator::Fabric;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::{Result, succeed};

/// The first argument of the copy of this program that runs [`account_for`].
pub(crate) const ACCOUNT: &str = "--account-for";

#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) user_seconds: f64,
    pub(super) system_seconds: f64,
    pub(super) peak_bytes: f64,
    pub(super) mads: u64,
}

impl Cost {
    /// Runs a command line against `fabric`, and returns its cost and what it printed.
    pub(super) fn of(fabric: &Fabric, line: &[OsString]) -> Result<(Self, String)> {
        let printed = tempfile::NamedTempFile::new()?;
        let mut command = fabric.command(env::current_exe()?);
        command
            .arg(ACCOUNT)
            .args(line)
            .stdout(File::create(&printed)?);
        let reads = fabric.reads();
        let output = command.output()?;
        let mads = fabric.reads() - reads;

        let errors = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            return Err(format!("{line:?} ended with {}:\n{errors}", output.status).into());
        }
        let figures = errors.lines().last().unwrap_or_default().split(' ');
        let [user, system, kibibytes] = Vec::from_iter(figures.flat_map(str::parse::<f64>))[..]
        else {
            return Err(format!("no figures for {line:?} in:\n{errors}").into());
        };
        let cost = Self {
            user_seconds: user / 1e6,
            system_seconds: system / 1e6,
            peak_bytes: kibibytes * 1024.0,
            mads,
        };
        Ok((cost, fs::read_to_string(&printed)?))
    }

    pub(super) fn seconds(self) -> f64 {
        self.user_seconds + self.system_seconds
    }
}

/// Runs a command line, and prints its microseconds and peak memory last on stderr. This is a
/// process of its own because Linux starts a child's peak at the size of its parent.
pub(crate) fn account_for(program: &str, arguments: &[String]) -> Result<()> {
    succeed(Command::new(program).args(arguments))?;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let [user, system] =
        [usage.user_time(), usage.system_time()].map(|time| time.num_microseconds());
    eprintln!("{user} {system} {}", usage.max_rss());
    Ok(())
}
