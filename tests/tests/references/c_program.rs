//! Builds and runs C programs with the system's compiler.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub(crate) struct CProgram(TempDir);

impl CProgram {
    /// Builds a file of the `c` folder.
    pub(crate) fn from_file(name: &str, flags: &[&str]) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/references/c");
        let program = Self(TempDir::new().unwrap());
        program.compile(&folder.join(name), flags);
        program
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.0.path().join("program")
    }

    pub(crate) fn run(&self, arguments: &[&str], input: &[u8]) -> String {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).unwrap();
        stdin.rewind().unwrap();
        output(Command::new(self.path()).args(arguments).stdin(stdin))
    }

    fn compile(&self, source: &Path, flags: &[&str]) {
        output(cc().arg(source).arg("-o").arg(self.path()).args(flags));
    }
}

/// The value of each C expression, in a program that includes `headers`.
pub(crate) fn evaluate<'a>(
    headers: &[&str],
    expressions: impl IntoIterator<Item = &'a str>,
) -> Vec<u64> {
    let mut source = String::from("#include <stdio.h>\n");
    for header in headers {
        source += &format!("#include <{header}>\n");
    }
    source += "int main(void) {\n";
    for expression in expressions {
        source += &format!("printf(\"%llu\\n\", (unsigned long long)({expression}));\n");
    }
    source += "}\n";

    let program = CProgram(TempDir::new().unwrap());
    let path = program.0.path().join("values.c");
    fs::write(&path, source).unwrap();
    program.compile(&path, &[]);
    let values = program.run(&[], &[]);
    values.lines().map(|line| line.parse().unwrap()).collect()
}

/// The names of the macros that a header defines.
pub(crate) fn macros(header: &str) -> Vec<String> {
    let definitions = output(cc().args(["-E", "-dM", "-include", header, "-xc", "/dev/null"]));
    let names = definitions
        .lines()
        .filter_map(|line| line.split(' ').nth(1));
    names.map(String::from).collect()
}

/// What a command prints. It must succeed.
pub(crate) fn output(command: &mut Command) -> String {
    let result = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let errors = String::from_utf8_lossy(&result.stderr);
    assert!(result.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8(result.stdout).unwrap()
}

fn cc() -> Command {
    let mut command = Command::new("cc");
    // OpenSM's headers include each other relative to this folder.
    command.arg("-I/usr/include/infiniband");
    command
}
