//! madquery's reading of `FIELD=VALUE` and of key files, in dry runs, which open no port.
#![no_main]
#![allow(dead_code, unused_imports, reason = "the other commands need a port")]

#[path = "../../../ib-umad/madquery/args.rs"]
mod args;
#[path = "../../../ib-umad/madquery/attribute/mod.rs"]
mod attribute;
#[path = "../../../ib-umad/madquery/connection.rs"]
mod connection;
#[path = "../../../ib-umad/madquery/keys.rs"]
mod keys;
#[path = "../../../ib-umad/madquery/output.rs"]
mod output;

use std::fs::File;
use std::io::Write;
use std::os::fd::AsRawFd;

use clap::Parser;
use ib_layout_fuzz::seeds;
use ib_mad_types::Registry;
use rustix::fs::{MemfdFlags, memfd_create};

use args::{Arguments, Command};
use connection::Connection;
use output::Output;

const SECRET: &str = "5ec2e75ec2e7";

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| {
    match bytes {
        [0, file @ ..] => read_keys(file),
        [how, words @ ..] => ask(*how, &String::from_utf8_lossy(words)),
        [] => {}
    }
});

fn read_keys(content: &[u8]) {
    let mut file = File::from(memfd_create("keys", MemfdFlags::empty()).unwrap());
    file.write_all(content).unwrap();
    let path = format!("/proc/self/fd/{}", file.as_raw_fd());
    let arguments = Arguments::parse_from(["madquery", "discover", "--key-file", &path]);
    if let Err(error) = Connection::new(arguments.connection, &arguments.keys) {
        assert!(!format!("{error:#}").contains(SECRET), "{error:#}");
    }
}

/// The lines of `words` come after `--`, so none of them is a flag.
fn ask(how: u8, words: &str) {
    let command = if how & 1 == 0 { "table" } else { "get" };
    let flags = ["--port=1", "--lid=4", "--json", "--class=pma"];
    let flags = (1..).zip(flags).filter(|(bit, _)| how >> bit & 1 != 0);
    let line = ["madquery", command, "--dry-run"].into_iter();
    let line = line.chain(flags.map(|(_, flag)| flag)).chain(["--"]);
    let Ok(arguments) = Arguments::try_parse_from(line.chain(words.lines())) else {
        return;
    };
    let connection = Connection::new(arguments.connection, &arguments.keys).unwrap();
    let mut out = Output::new(&arguments.output);
    let outcome = match arguments.command {
        Command::Get(args) => attribute::get(&args, &connection, &mut out),
        Command::Table(args) => attribute::table(&args, &connection, &mut out),
        _ => unreachable!(),
    };
    if let Err(error) = outcome {
        assert!(!format!("{error:#}").is_empty());
    }
}

fn write_seeds() {
    let files = [
        format!("m_key=0x{SECRET}\r\nsa_key: 1 # the SA's\n"),
        format!("# Keys\nexport MADQUERY_CC_KEY=\"0x{SECRET}\"\nCA=mlx5_0\n"),
    ];
    let schemas = Registry::BUILTIN.entries().filter_map(|it| it.schema());
    let mut questions = Vec::from_iter(schemas.map(|schema| {
        let fields = schema.fields().iter().take(3);
        let fields = String::from_iter(fields.map(|it| format!("\n{}=1", it.name())));
        format!("{}{fields}", schema.name())
    }));
    questions.extend([
        "PR\ndata[0].dlid=9\nmtu>=2048\nrate<=10Gb/s\npkt_life>3".into(),
        "PIR\nLinkState=4: ACTIVE\nmodifier=1".into(),
    ]);
    let parts = [files.into(), questions]
        .map(|texts: Vec<String>| Vec::from_iter(texts.into_iter().map(Vec::from)));
    seeds::write(seeds::of_parts(parts));
}
