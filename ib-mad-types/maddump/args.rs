//! The command line.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use ib_layout::schema::Schema;
use ib_mad_types::__programs::{find_layout, parse_class, wants_color};
use ib_mad_types::Entry;

use crate::filter::{self, Filter};
use crate::input;
use crate::output::{self, Format};
use crate::shapes;

const EXAMPLES: &str = "\
Examples:
  maddump ibdump.pcap                       Every field of every MAD
  maddump -1 -c sa -a PathRecord *.pcap     A line for each path query and reply
  tcpdump -U -w - udp port 4791 | maddump   RoCE connections as they are made
  smpquery -ddd nodeinfo 3 2>&1 | maddump   The hex dumps in a log
  smpdump 3 0x15 1 | maddump --as PortInfo  Bytes that have no MAD header
  maddump --json dump.txt | jq .attribute   JSON, a line for each MAD
  maddump --conversations ibdump.pcap       Who asked whom for what, and how it ended
  maddump layouts PortInfo                  The table of one layout

Exit status: 0 if all was read, 1 if some input was damaged or held no MAD, 2 for any other error.";

pub(crate) fn command() -> Command {
    let json = flag("json", "Print one JSON object a line");
    let layouts = Command::new("layouts")
        .about("List the layouts, or print the table of one")
        .arg(Arg::new("layout").value_name("NAME"))
        .arg(json.clone());
    Command::new("maddump")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Prints every field of the InfiniBand MADs in captures and hex dumps")
        .after_help(EXAMPLES)
        .args_conflicts_with_subcommands(true)
        .args_override_self(true)
        .arg(
            Arg::new("files")
                .value_name("FILE")
                .num_args(0..)
                .action(ArgAction::Append)
                .value_parser(value_parser!(PathBuf))
                .help(
                    "pcap, pcapng, hex text, raw MADs or umad buffers, gzipped or not [default: standard input]",
                ),
        )
        .arg(json)
        .arg(
            flag("oneline", "Print one line a MAD")
                .short('1')
                .conflicts_with("json"),
        )
        .arg(
            flag(
                "conversations",
                "Print a line for each request with its reply, and for each connection",
            )
            .conflicts_with_all(["stats", "as", "segments"]),
        )
        .arg(
            flag(
                "stats",
                "Print counts of requests and failures, and latencies",
            )
            .conflicts_with_all(["as", "segments"]),
        )
        .arg(
            Arg::new("as")
                .long("as")
                .value_name("NAME")
                .value_parser(schema)
                .conflicts_with_all(["class", "attribute", "segments"])
                .help("Read hex that has no MAD header as this layout"),
        )
        .arg(
            Arg::new("input")
                .long("input")
                .value_name("FORMAT")
                .value_parser(input::Choice::ALL.map(|(_, name, _)| name))
                .ignore_case(true)
                .conflicts_with("as")
                .help("The kind of file, or the header at which hex starts [default: its content tells]"),
        )
        .arg(
            list("class", 'c', "CLASS")
                .value_parser(parse_class)
                .help("Print only these classes: smp, sa, pma, cm, another name, or a number"),
        )
        .arg(
            list("attribute", 'a', "NAME")
                .value_parser(filter::parse_attribute)
                .help("Print only these attributes, by name or number"),
        )
        .arg(
            Arg::new("shape")
                .long("shape")
                .value_name("NAME")
                .action(ArgAction::Append)
                .value_delimiter(',')
                .value_parser(shapes::parse)
                .conflicts_with("as")
                .help("Read an attribute id that has several layouts as this one"),
        )
        .arg(flag(
            "show-keys",
            "Print M_Key and other secrets; JSON has them unless --hide-keys",
        ))
        .arg(
            flag("hide-keys", "Leave M_Key and other secrets out of JSON too")
                .conflicts_with("show-keys"),
        )
        .arg(flag(
            "segments",
            "Print RMPP segments one by one, without joining them",
        ))
        .arg(flag(
            "damaged",
            "Also print MADs that are cut short or too long",
        ))
        .arg(
            Arg::new("color")
                .long("color")
                .value_name("WHEN")
                .value_parser(["auto", "always", "never"])
                .default_value("auto")
                .help("auto is on a terminal, unless NO_COLOR is set"),
        )
        .subcommand(layouts)
        .subcommand(crate::c_header::command())
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
}

fn list(name: &'static str, short: char, value_name: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .short(short)
        .value_name(value_name)
        .action(ArgAction::Append)
        .value_delimiter(',')
}

fn schema(name: &str) -> Result<&'static Schema, String> {
    let entry = find_layout(name).map_err(|error| error.to_string())?;
    let name = entry.name();
    match entry.schema() {
        None => Err(format!("only the name of {name} is known, not its fields")),
        Some(schema) if schema.size() == 0 => Err(format!("{name} has no bytes to read")),
        Some(schema) => Ok(schema),
    }
}

/// What is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Report {
    Mads,
    Conversations,
    Stats,
}

/// What to do with the files.
pub(crate) struct Settings {
    /// `-` is standard input.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) report: Report,
    pub(crate) input: input::Options,
    pub(crate) filter: Filter,
    /// The layouts that `--shape` names.
    pub(crate) shapes: Vec<&'static Entry>,
    pub(crate) output: output::Options,
}

impl Settings {
    pub(crate) fn new(matches: &ArgMatches) -> Self {
        let mut files = values(matches, "files");
        if files.is_empty() {
            files.push("-".into());
        }
        let color = wants_color(matches.get_one::<String>("color").map(String::as_str));
        let report = if matches.get_flag("conversations") {
            Report::Conversations
        } else if matches.get_flag("stats") {
            Report::Stats
        } else {
            Report::Mads
        };
        Self {
            files,
            report,
            input: input::Options {
                layout: matches.get_one("as").copied(),
                // Pairing needs the frame and time of each segment, and none of their data.
                keep_segments: matches.get_flag("segments") || report != Report::Mads,
                keep_damaged: matches.get_flag("damaged"),
                choice: matches
                    .get_one::<String>("input")
                    .and_then(|name| input::Choice::named(name)),
            },
            filter: Filter {
                classes: values::<Vec<_>>(matches, "class").concat(),
                attributes: values(matches, "attribute"),
            },
            shapes: values(matches, "shape"),
            output: output::Options {
                format: if matches.get_flag("oneline") {
                    Format::Summary
                } else {
                    format(matches)
                },
                show_keys: matches.get_flag("show-keys"),
                hide_keys: matches.get_flag("hide-keys"),
                color,
            },
        }
    }
}

/// After an option, clap takes the name of a command for that of a file.
pub(crate) fn refuse_late_command(files: &[PathBuf]) -> Result<(), String> {
    let first = files.first().filter(|file| !file.exists());
    match first.and_then(|file| file.to_str()) {
        Some(name) if command().find_subcommand(name).is_some() => Err(format!(
            "options go after the command, as in `maddump {name} [OPTIONS]`"
        )),
        _ => Ok(()),
    }
}

pub(crate) fn format(matches: &ArgMatches) -> Format {
    if matches.get_flag("json") {
        Format::Json
    } else {
        Format::Fields
    }
}

fn values<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Vec<T> {
    matches
        .get_many(name)
        .into_iter()
        .flatten()
        .cloned()
        .collect()
}
