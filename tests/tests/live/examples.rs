//! Running the examples of `ib-mad-types`.

use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use ib_layout_tests::simulator::{Fabric, stdout};
use serde_json::Value;

const NAMES: [&str; 3] = ["counters", "discover", "sa_query"];

/// `cargo test --tests` builds no examples, so this does. At the workspace's root cargo picks the
/// same features as it did for the tests, and reuses their dependencies.
static BUILT: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let messages = stdout(
        Command::new(env!("CARGO"))
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
            .args(["build", "--message-format=json-render-diagnostics"])
            .args(NAMES.map(|name| format!("--example={name}"))),
    );
    let messages = messages.lines().map(|line| line.parse::<Value>().unwrap());
    messages
        .filter_map(|message| Some(message["executable"].as_str()?.into()))
        .collect()
});

/// A command line such as `counters 3 2`, on `fabric` if there is one.
pub(crate) fn command(fabric: Option<&Fabric>, line: &str) -> Command {
    let mut words = line.split(' ');
    let name = words.next().unwrap();
    let program = BUILT.iter().find(|path| path.ends_with(name)).unwrap();
    let mut command =
        fabric.map_or_else(|| Command::new(program), |fabric| fabric.command(program));
    command.args(words).env_remove("RUST_BACKTRACE");
    command
}

/// What a command line prints. It must succeed, however busy this machine is.
pub(crate) fn run(fabric: &Fabric, line: &str) -> String {
    stdout(command(Some(fabric), line).arg("--timeout=20000"))
}

/// What a command prints before it ends in an error that holds `cause`.
#[track_caller]
pub(crate) fn fails(command: &mut Command, cause: &str) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    // 2 is for bad arguments. A panic would be 101.
    assert!(
        matches!(status.code(), Some(1 | 2)) && stderr.contains(cause),
        "{command:?}: {status}\n{stderr}"
    );
    String::from_utf8(stdout).unwrap()
}
