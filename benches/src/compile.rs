//! Compile time and code size, measured in scratch packages with cargo's default profiles.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::{Result, report, succeed};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const STRUCTS: usize = 20;
const ROUNDS: usize = 3;
const OURS: &str = "ib-layout.path = 'ROOT/ib-layout'";

/// A row of the table of `cargo check`.
struct Library {
    name: &'static str,
    declaration: String,
    /// The versions are those of the workspace's lock file.
    dependencies: &'static str,
}

macro_rules! library {
    ($name:literal, $file:literal, $dependencies:expr) => {
        Library {
            name: $name,
            declaration: include_str!(concat!("../declarations/", $file, ".rs")).into(),
            dependencies: $dependencies,
        }
    };
}

/// The rows that are close to each other, and those that one round is enough to place.
fn libraries() -> (Vec<Library>, Vec<Library>) {
    let mut read_only = library!("**ib-layout**, `read_only`", "ib_layout", OURS);
    read_only.declaration = read_only
        .declaration
        .replace("#[ib(size", "#[ib(read_only, size");
    let mut close = vec![
        library!("**ib-layout**", "ib_layout", OURS),
        library!(
            "**ib-layout** without `zerocopy`",
            "ib_layout",
            "ib-layout = { path = 'ROOT/ib-layout', default-features = false }"
        ),
        read_only,
    ];
    if !cfg!(feature = "peers") {
        return (close, Vec::new());
    }
    close.insert(
        0,
        library!(
            "bondrewd",
            "bondrewd",
            "bondrewd = { version = '*', features = ['derive'] }"
        ),
    );
    close.push(library!("deku", "deku", "deku = '*'"));
    let others = vec![
        library!(
            "bitfield-struct",
            "bitfield_struct",
            "bitfield-struct = '*'"
        ),
        library!(
            "modular-bitfield",
            "modular_bitfield",
            "modular-bitfield = '*'"
        ),
        library!("bitfields", "bitfields", "bitfields = '*'"),
        library!("bilge", "bilge", "bilge = '*'"),
        library!(
            "bitbybit",
            "bitbybit",
            "bitbybit = '*'\narbitrary-int = '*'"
        ),
        library!(
            "ingot",
            "ingot",
            "ingot = '*'\nzerocopy = { version = '*', features = ['derive'] }"
        ),
        library!("packed_struct", "packed_struct", "packed_struct = '*'"),
        library!(
            "pnet",
            "pnet",
            "pnet_macros = '*'\npnet_macros_support = '*'"
        ),
    ];
    (close, others)
}

/// Where the dependencies stay built from one run to the next.
fn kept_target() -> PathBuf {
    Path::new(ROOT).join("target/compile-time")
}

/// `cargo check` of many PathRecords, with the dependencies already built.
pub(crate) fn check() -> Result<()> {
    let (close, others) = libraries();
    let libraries = Vec::from_iter(close.iter().chain(&others));
    let target = kept_target();
    let mut packages = Vec::new();
    for library in &libraries {
        let package = Package::new(library.dependencies, &target)?;
        package.write("lib.rs", "")?;
        package.cargo(&["check"])?;
        let declaration = &library.declaration;
        let modules = (0..STRUCTS).map(|index| format!("pub mod m{index} {{\n{declaration}}}\n"));
        packages.push((
            package,
            format!(
                "#![allow(warnings)]\nextern crate alloc;\n{}",
                String::from_iter(modules)
            ),
        ));
    }

    let mut least = vec![f64::INFINITY; packages.len()];
    for round in 0..ROUNDS {
        let count = if round == 0 {
            packages.len()
        } else {
            close.len()
        };
        for ((package, source), least) in packages.iter().zip(&mut least).take(count) {
            *least = least.min(package.compile_afresh("check", source)?);
        }
    }
    let rows = libraries.iter().zip(&least);
    report::table(
        &format!("`cargo check` of {STRUCTS} PathRecords"),
        &["CPU seconds".into()],
        &Vec::from_iter(rows.map(|(row, &cpu)| (row.name, vec![report::cell(cpu, least[0])]))),
    );
    Ok(())
}

/// A debug build of one wide layout with its `unpack` and `pack`, which should cost the same for
/// each field however many there are.
pub(crate) fn growth() -> Result<()> {
    const FIELDS: [(&str, usize); 3] = [
        ("200 fields", 200),
        ("600 fields", 600),
        ("2,000 fields", 2000),
    ];
    let target = kept_target();
    let package = Package::new(OURS, &target)?;
    package.write("lib.rs", "")?;
    package.cargo(&["build"])?;
    let (mut rows, mut baseline) = (Vec::new(), None);
    for (name, count) in FIELDS {
        let field = |index| format!("#[ib(bits = {})] pub f{index}: u16,\n", [12, 4][index % 2]);
        let source = format!(
            "use ib_layout::IbLayout;\n#[derive(IbLayout)]\npub struct Wide {{\n{}}}\n\
             pub fn repack(wire: &WideWire) -> WideWire {{ Wide::unpack(wire).pack().unwrap() }}\n",
            String::from_iter((0..count).map(field)),
        );
        let cpu = package.compile_afresh("build", &source)?;
        let each = 1000.0 * cpu / count as f64;
        let cell = report::cell(each, *baseline.get_or_insert(each));
        rows.push((name, vec![format!("{cpu:.2}"), cell]));
    }
    report::table(
        "A debug build of one layout, with `unpack` and `pack`",
        &["CPU seconds", "milliseconds a field"].map(String::from),
        &rows,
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

    /// The CPU seconds that `command` takes for `source`, with an empty incremental cache.
    fn compile_afresh(&self, command: &str, source: &str) -> Result<f64> {
        self.write("lib.rs", source)?;
        fs::remove_dir_all(self.target.join("debug/incremental"))?;
        Ok(self.cargo(&[command])?.cpu)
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
