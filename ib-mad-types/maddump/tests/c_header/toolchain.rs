//! Compiling and running C.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// Every warning that the header promises to be free of.
pub(crate) const STRICT: &str = "-Wall -Wextra -Werror -pedantic-errors -Wconversion \
    -Wsign-conversion -Wshadow -Wcast-qual -Wcast-align -Wundef";

/// The compilers and languages that the header is for.
pub(crate) const COMPILERS: [&str; 4] = [
    "gcc -std=c11",
    "clang -std=c11",
    "g++ -std=c++17 -x c++",
    "clang++ -std=c++17 -x c++",
];

/// The compiler for a big-endian host, whose programs `qemu-s390x` runs.
pub(crate) const S390X: &str = "s390x-linux-gnu-gcc -static";

/// A temporary folder with a `header.h` in it.
pub(crate) struct Project(TempDir);

impl Project {
    pub(crate) fn new(header: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("header.h", header);
        project
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Runs a command that must succeed, and gives what it printed.
    #[track_caller]
    pub(crate) fn run(&self, line: &str) -> String {
        String::from_utf8(self.run_with_input(line, &[])).unwrap()
    }

    #[track_caller]
    pub(crate) fn run_with_input(&self, line: &str, input: &[u8]) -> Vec<u8> {
        match self.try_run(line, input) {
            Ok(output) => output,
            Err(errors) => panic!("`{line}` failed:\n{errors:.4000}"),
        }
    }

    /// Gives what the command printed, or its errors if it failed.
    pub(crate) fn try_run(&self, line: &str, input: &[u8]) -> Result<Vec<u8>, String> {
        self.write("input", input);
        let mut words = line.split_whitespace();
        let program = words.next().unwrap();
        let program = (program.strip_prefix("./")).map_or(program.into(), |name| self.path(name));
        let output = Command::new(&program)
            .args(words)
            .current_dir(&self.0)
            .stdin(File::open(self.path("input")).unwrap())
            .output()
            .unwrap_or_else(|error| panic!("cannot run {}: {error}", program.display()));
        if output.status.success() {
            return Ok(output.stdout);
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        Err(format!("{}\n{errors}", output.status))
    }

    fn path(&self, name: &str) -> PathBuf {
        Path::join(self.0.path(), name)
    }
}
