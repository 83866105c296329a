//! Prints the tables of docs/performance.md. It needs Linux and valgrind, and for a fabric
//! ibsim, OpenSM and infiniband-diags.
//!
//! `cargo run --release -p ib-layout-benches --features peers [-- SECTION...]`

// pnet's macro tests a feature called `clippy`.
#![cfg_attr(feature = "peers", allow(unexpected_cfgs))]

// ingot's macro looks for it here.
#[cfg(feature = "peers")]
extern crate alloc;

mod compile;
mod fabric;
mod measure;
#[cfg(feature = "peers")]
mod peers;
mod records;
mod report;
mod work;
mod works;

use std::env;
use std::error::Error;
use std::process::{Command, ExitCode};

use work::Group;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

enum Section {
    Run(fn() -> Group),
    /// Measured in a debug build of this program.
    Unoptimised(fn() -> Group),
    /// Measured in whole processes.
    Fabric(fn() -> Result<()>),
    Other(fn() -> Result<()>),
}

const SECTIONS: &[(&str, Section)] = &[
    ("machine", Section::Other(report::machine)),
    ("path-record", Section::Run(records::path_record::group)),
    ("short-path", Section::Run(records::short_path::group)),
    ("port-info", Section::Run(records::port_info::group)),
    ("req", Section::Run(records::req::group)),
    ("little-endian", Section::Run(records::little_endian::group)),
    ("arrays", Section::Run(works::arrays::group)),
    ("parse", Section::Run(works::mads::parse)),
    ("table", Section::Run(works::mads::table)),
    ("swap", Section::Run(works::swap::group)),
    ("clock", Section::Run(works::clock::group)),
    ("unoptimised", Section::Unoptimised(works::unpack::group)),
    ("discover", Section::Fabric(fabric::discover)),
    ("discover-large", Section::Fabric(fabric::discover_large)),
    ("sweep", Section::Fabric(fabric::sweep)),
    ("check", Section::Other(compile::check)),
    ("growth", Section::Other(compile::growth)),
    ("build", Section::Other(compile::build)),
];

fn main() -> ExitCode {
    let result = match &Vec::from_iter(env::args().skip(1))[..] {
        [] => SECTIONS.iter().try_for_each(|(name, _)| section(name)),
        [flag, job] if flag == fabric::client::CLIENT => fabric::client::run(job),
        [flag, program, arguments @ ..] if flag == fabric::cost::ACCOUNT => {
            fabric::cost::account_for(program, arguments)
        }
        names => names.iter().try_for_each(|name| section(name)),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn section(name: &str) -> Result<()> {
    let Some((_, section)) = SECTIONS.iter().find(|(known, _)| *known == name) else {
        let known: Vec<_> = SECTIONS.iter().map(|(name, _)| *name).collect();
        return Err(format!("no section is called {name}: try {}", known.join(", ")).into());
    };
    match (section, cfg!(debug_assertions)) {
        (Section::Run(_) | Section::Fabric(_), true) => {
            Err("build with --release to measure speed".into())
        }
        (Section::Run(group), false) | (Section::Unoptimised(group), true) => run(name, &group()),
        (Section::Unoptimised(_), false) => succeed(
            Command::new(env!("CARGO"))
                .args(["run", "-q", "-p", env!("CARGO_PKG_NAME"), "--", name])
                .current_dir(env!("CARGO_MANIFEST_DIR")),
        ),
        (Section::Fabric(print), false) | (Section::Other(print), _) => print(),
    }
}

fn run(name: &str, group: &Group) -> Result<()> {
    if measure::is_counted() {
        measure::run_counted(group);
        return Ok(());
    }
    group.check_answers()?;
    let instructions = measure::instructions(name, group)?;
    report::group(group, &instructions, &measure::nanoseconds(group));
    Ok(())
}

fn succeed(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{program} ended with {status}").into()),
        Err(error) => Err(format!("cannot run {program}: {error}").into()),
    }
}
