//! madquery as its users run it. Only the dry runs need no simulator.

mod keys;
mod live;
mod mistakes;
mod requests;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// How a run ended, and what it printed.
#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

/// The program with the words of `line`, and no settings from the environment.
fn madquery(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_madquery"));
    // Whatever a test gets wrong, it reaches no real adapter.
    command
        .env_clear()
        .env("IBSIM_SOCKNAME", "madquery-tests-have-none");
    command.args(line.split_whitespace());
    command
}

fn run(command: &mut Command) -> Run {
    run_with_input(command, "")
}

fn run_with_input(command: &mut Command, input: &str) -> Run {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    // It may have ended without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    #[track_caller]
    fn succeeded(self) -> Self {
        assert_eq!(self.status, 0, "{self:?}");
        self
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, message: &str) {
        assert!(
            self.status == status && self.err.contains(message),
            "{message}: {self:?}"
        );
    }

    fn objects(&self) -> Vec<Value> {
        let object = |line| serde_json::from_str(line).expect(line);
        self.out.lines().map(object).collect()
    }

    #[track_caller]
    fn object(&self) -> Value {
        let [object] = self.objects().try_into().expect(&self.err);
        object
    }
}

/// The `value` of a MAD's field.
#[track_caller]
fn field<'a>(mad: &'a Value, name: &str) -> &'a Value {
    let mut fields = mad["fields"].as_array().unwrap().iter();
    &fields.find(|field| field["name"] == name).expect(name)["value"]
}

/// A `value` as a number, which a wide one is in hexadecimal.
fn number(value: &Value) -> u128 {
    match value.as_str() {
        Some(digits) => u128::from_str_radix(&digits[2..], 16).unwrap(),
        None => value.as_u64().unwrap().into(),
    }
}

fn dry_run(line: &str) -> Value {
    run(madquery(line).args(["--dry-run", "--json"]))
        .succeeded()
        .object()
}
