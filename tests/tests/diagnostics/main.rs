//! One small program for each mistake in a declaration, and the error that it gets.
//!
//! After changing a message, run `TRYBUILD=overwrite cargo test --test diagnostics` on the compiler
//! that CI uses, and read the difference. Where tests run under an emulator, pass
//! `--skip wrong_declarations`: that test starts cargo.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

mod advice;

/// The compiler whose wording the `.stderr` files have.
const RECORDED_WITH: &str = "rustc 1.95.";

/// The programs that get other than one error.
const ERROR_COUNTS: [(&str, usize); 2] = [
    ("two_mistakes", 2),
    // The impls and the wire type each need the path, and the impls then miss the wire type.
    ("crate_unknown", 4),
];

fn programs() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/diagnostics");
    let mut programs: Vec<_> = ["layout", "value", "usage"]
        .iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect();
    programs.sort();
    programs
}

fn compiler_is_the_recorded_one() -> bool {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let version = Command::new(rustc).arg("--version").output().unwrap();
    version.stdout.starts_with(RECORDED_WITH.as_bytes())
}

/// trybuild always compares messages, unless a variable tells it to record them. So this runs the
/// test again with that set, on copies whose recordings are thrown away.
fn check_only_failure() {
    const COPIES: &str = "IB_LAYOUT_DIAGNOSTIC_COPIES";
    if let Some(copies) = env::var_os(COPIES) {
        return trybuild::TestCases::new().compile_fail(Path::new(&copies).join("*.rs"));
    }
    let copies = tempfile::tempdir().unwrap();
    for (index, program) in programs().iter().enumerate() {
        let name = format!("{index}_{}", program.file_name().unwrap().to_str().unwrap());
        fs::copy(program, copies.path().join(name)).unwrap();
    }
    let run = Command::new(env::current_exe().unwrap())
        .args(["--exact", "wrong_declarations_do_not_compile"])
        .env("TRYBUILD", "overwrite")
        .env(COPIES, copies.path())
        .output()
        .unwrap();
    let log = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.success(), "{log}");
    // A recording beside each copy shows that each was tried.
    let files = fs::read_dir(copies.path()).unwrap().count();
    assert_eq!(files, 2 * programs().len(), "{log}");
}

#[test]
fn wrong_declarations_do_not_compile() {
    if compiler_is_the_recorded_one() {
        trybuild::TestCases::new().compile_fail("tests/diagnostics/*/*.rs");
    } else {
        println!("not {RECORDED_WITH}x: checking that each program fails, but not its message");
        check_only_failure();
    }
}

#[test]
fn each_recording_has_one_error_for_each_mistake() {
    for program in programs() {
        let name = program.file_stem().unwrap().to_str().unwrap();
        let recording = fs::read_to_string(program.with_extension("stderr")).unwrap();
        let errors = recording.lines().filter(|line| line.starts_with("error"));
        let expected = ERROR_COUNTS.iter().find(|(known, _)| *known == name);
        assert_eq!(errors.count(), expected.map_or(1, |row| row.1), "{name}");
        // An excerpt of the standard library is shown only where its source is installed.
        assert!(!recording.contains("$RUST"), "{name}");
    }
}
