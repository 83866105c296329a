//! Compile time and code size, measured in scratch packages with cargo's default profiles.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::{Result, report, succeed};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const STRUCTS: usize = 200;
const ROUNDS: usize = 4;
/// The first libraries are close to each other. One round is enough to place the rest.
const CLOSE_LIBRARIES: usize = 4;

/// The row's name, the file in `declarations/`, and the dependencies. The versions are those of the
/// workspace's lock file.
const LIBRARIES: &[(&str, &str, &str)] = &[
    (
        "bondrewd",
        "bondrewd",
        "bondrewd = { version = '*', features = ['derive'] }",
    ),
    (
        "**ib-layout**",
        "ib_layout",
        "ib-layout.path = 'ROOT/ib-layout'",
    ),
    (
        "**ib-layout** without `zerocopy`",
        "ib_layout",
        "ib-layout = { path = 'ROOT/ib-layout', default-features = false }",
    ),
    ("deku", "deku", "deku = '*'"),
    (
        "bitfield-struct",
        "bitfield_struct",
        "bitfield-struct = '*'",
    ),
    (
        "modular-bitfield",
        "modular_bitfield",
        "modular-bitfield = '*'",
    ),
    ("packed_struct", "packed_struct", "packed_struct = '*'"),
    (
        "pnet",
        "pnet",
        "pnet_macros = '*'\npnet_macros_support = '*'",
    ),
];

/// `cargo check` of many PathRecords, with the dependencies already built.
pub(crate) fn check() -> Result<()> {
    let libraries = match cfg!(feature = "peers") {
        true => LIBRARIES,
        false => &LIBRARIES[1..3],
    };
    let target = TempDir::new()?;
    let mut packages = Vec::new();
    for (_, file, dependencies) in libraries {
        let package = Package::new(dependencies, target.path())?;
        package.write("lib.rs", "")?;
        package.cargo(&["check"])?;
        let declaration = fs::read_to_string(format!("{ROOT}/benches/declarations/{file}.rs"))?;
        let modules = (0..STRUCTS).map(|index| format!("pub mod m{index} {{\n{declaration}}}\n"));
        packages.push((
            package,
            format!("#![allow(warnings)]\n{}", String::from_iter(modules)),
        ));
    }

    let mut least = vec![f64::INFINITY; packages.len()];
    for round in 0..ROUNDS {
        let count = if round == 0 {
            packages.len()
        } else {
            CLOSE_LIBRARIES
        };
        for ((package, source), least) in packages.iter().zip(&mut least).take(count) {
            package.write("lib.rs", source)?;
            fs::remove_dir_all(target.path().join("debug/incremental"))?;
            *least = least.min(package.cargo(&["check"])?.cpu);
        }
    }
    let rows = libraries.iter().zip(&least);
    report::table(
        &format!("`cargo check` of {STRUCTS} PathRecords"),
        &["CPU seconds".into()],
        &Vec::from_iter(rows.map(|(row, &cpu)| (row.0, vec![report::cell(cpu, least[0])]))),
    );
    Ok(())
}

const EMPTY_PROGRAM: &str = r#"fn main() {
    let bytes = std::fs::read(std::env::args().nth(1).unwrap()).unwrap();
    println!("{}", bytes.len());
}"#;

const PROGRAM: &str = r#"use ib_mad_types::{ib_layout::IbLayout, sa::PathRecord};
fn main() {
    let bytes = std::fs::read(std::env::args().nth(1).unwrap()).unwrap();
    let mut path = *PathRecord::view(&bytes).unwrap();
    path.set_flow_label(bytes.len() as u32);
    println!("{} {:?}", path.dlid().0, path.0);
}"#;

/// Clean builds of a program that reads and writes one layout of the catalogue.
pub(crate) fn build() -> Result<()> {
    let target = TempDir::new()?;
    let package = Package::new("ib-mad-types.path = 'ROOT/ib-mad-types'", target.path())?;
    let stripped_size = || -> Result<u64> {
        let program = target.path().join("release/scratch");
        succeed(Command::new("strip").arg(&program))?;
        Ok(program.metadata()?.len())
    };

    package.write("main.rs", PROGRAM)?;
    package.cargo(&["fetch"])?;
    let debug = package.cargo(&["build"])?;
    package.cargo(&["clean", "-p", "ib-mad-types"])?;
    let catalogue = package.cargo(&["build", "-p", "ib-mad-types"])?;
    let release = package.cargo(&["build", "--release"])?;
    let size = stripped_size()?;
    package.write("main.rs", EMPTY_PROGRAM)?;
    package.cargo(&["build", "--release"])?;
    let added = size.saturating_sub(stripped_size()?);

    let cells = |time: Time, size| {
        vec![
            format!("{:.1}", time.wall),
            format!("{:.1}", time.cpu),
            size,
        ]
    };
    report::table(
        "Clean builds of a program that reads and writes one PathRecord",
        &["seconds", "CPU seconds", "bytes added, stripped"].map(String::from),
        &[
            ("debug, with all dependencies", cells(debug, String::new())),
            (
                "debug, `ib-mad-types` alone",
                cells(catalogue, String::new()),
            ),
            (
                "release, with all dependencies",
                cells(release, added.to_string()),
            ),
        ],
    );
    Ok(())
}

struct Package<'a> {
    folder: TempDir,
    target: &'a Path,
}

/// In seconds.
struct Time {
    wall: f64,
    cpu: f64,
}

impl<'a> Package<'a> {
    fn new(dependencies: &str, target: &'a Path) -> Result<Self> {
        let folder = TempDir::new()?;
        let manifest = format!(
            "[package]\nname = 'scratch'\nedition = '2024'\n[workspace]\n[dependencies]\n{}\n",
            dependencies.replace("ROOT", ROOT)
        );
        fs::write(folder.path().join("Cargo.toml"), manifest)?;
        fs::copy(
            format!("{ROOT}/Cargo.lock"),
            folder.path().join("Cargo.lock"),
        )?;
        fs::create_dir(folder.path().join("src"))?;
        Ok(Self { folder, target })
    }

    fn write(&self, file: &str, source: &str) -> Result<()> {
        Ok(fs::write(
            self.folder.path().join("src").join(file),
            source,
        )?)
    }

    fn cargo(&self, arguments: &[&str]) -> Result<Time> {
        let (start, cpu) = (Instant::now(), children_cpu()?);
        succeed(
            Command::new(env!("CARGO"))
                .arg("-q")
                .args(arguments)
                .env("CARGO_TARGET_DIR", self.target)
                .current_dir(&self.folder),
        )?;
        Ok(Time {
            wall: start.elapsed().as_secs_f64(),
            cpu: children_cpu()? - cpu,
        })
    }
}

/// The user and system seconds of the child processes that have ended: `cutime` and `cstime`.
fn children_cpu() -> Result<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = fs::read_to_string("/proc/self/stat")?;
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let mut ticks = 0.0;
    for field in after_name.split_whitespace().skip(13).take(2) {
        ticks += field.parse::<f64>()?;
    }
    Ok(ticks / TICKS_PER_SECOND)
}
