//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use ib_mad_types::__programs::parse_class;
use ib_mad_types::common::MgmtClass;
use ib_mad_types::smp::DirectedPath;
use ib_mad_types::{Gid, Guid, Lid};
use ib_umad::Target;

const EXAMPLES: &str = "\
Examples:
  madquery get PortInfo --lid 4 --port 3
  madquery get Mtmp --guid 0x0002c90300a1b200 sensor_index=0 --json
  madquery table PathRecord slid=7 dlid=9 'mtu>=2048'
  madquery set PortInfo --path 0,1 --port 3 port_physical_state=disabled
  madquery discover --dot | dot -Tsvg >fabric.svg
  madquery counters --prometheus

`maddump layouts` lists the names, and `maddump layouts NAME` the fields of one.

Exit status: 0 if all was answered, 1 if something was refused or missed, 2 for any other error.";

/// Reads and writes any attribute of an InfiniBand fabric by name, as text or JSON
#[derive(Parser)]
#[command(name = "madquery", version, after_help = EXAMPLES, args_override_self = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten, next_help_heading = "Output")]
    pub(crate) output: OutputArgs,
    #[command(flatten, next_help_heading = "Connection")]
    pub(crate) connection: ConnectionArgs,
    #[command(flatten, next_help_heading = "Keys")]
    pub(crate) keys: KeyArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Read an attribute or a register
    Get(AttributeArgs),
    /// Ask the SA for the records that match
    Table(AttributeArgs),
    /// Read an attribute or a register, change some fields, and write it
    Set(SetArgs),
    /// List the nodes and links
    Discover(DiscoverArgs),
    /// Read the counters of every linked port
    Counters(CountersArgs),
}

#[derive(Args)]
pub(crate) struct AttributeArgs {
    /// The attribute, record or register, such as PortInfo
    pub(crate) name: String,
    /// Fields of it or of its modifier. A record's MTU, rate and lifetime also take <, <=, > and >=
    #[arg(value_name = "FIELD=VALUE")]
    pub(crate) fields: Vec<String>,
    #[command(flatten)]
    pub(crate) target: TargetArgs,
    /// The port of that node, wherever the attribute keeps it
    #[arg(long, value_name = "NUMBER")]
    pub(crate) port: Option<String>,
    /// The class, for an attribute that several have: sa, pma, cc, another name, or a number
    #[arg(long, value_parser = one_class)]
    pub(crate) class: Option<MgmtClass>,
}

#[derive(Args)]
#[group(multiple = false)]
pub(crate) struct TargetArgs {
    /// Send to the port with this LID [default: this port, or for a record the SA]
    #[arg(long)]
    lid: Option<Lid>,
    /// Send to the port with this GUID, or to the one linked port of the node with it
    #[arg(long)]
    guid: Option<Guid>,
    /// Send to the port with this GID
    #[arg(long)]
    gid: Option<Gid>,
    /// Send along this directed path, such as 0,1,3
    #[arg(long)]
    path: Option<DirectedPath>,
}

impl TargetArgs {
    pub(crate) fn given(&self) -> Option<Target> {
        (self.lid.map(Target::from))
            .or(self.guid.map(Target::from))
            .or(self.gid.map(Target::from))
            .or(self.path.map(Target::from))
    }
}

#[derive(Args)]
pub(crate) struct SetArgs {
    #[command(flatten)]
    pub(crate) attribute: AttributeArgs,
    /// Write without asking
    #[arg(long)]
    pub(crate) yes: bool,
}

#[derive(Args)]
pub(crate) struct DiscoverArgs {
    /// Print a picture for Graphviz
    #[arg(long)]
    pub(crate) dot: bool,
}

#[derive(Args)]
pub(crate) struct CountersArgs {
    /// Print every counter of every port, not only the errors
    #[arg(long)]
    pub(crate) all: bool,
    /// Read again after this long, and print rates
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) interval: Option<Duration>,
    /// Print this many intervals, or with 0 go on until stopped
    #[arg(
        long,
        value_name = "NUMBER",
        default_value = "1",
        requires = "interval"
    )]
    pub(crate) count: u64,
    /// Print every counter in Prometheus's text format
    #[arg(long, conflicts_with = "interval")]
    pub(crate) prometheus: bool,
}

#[derive(Args)]
pub(crate) struct OutputArgs {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Print M_Key and other secrets; JSON has them unless --hide-keys
    #[arg(long, global = true)]
    pub(crate) show_keys: bool,
    /// Leave M_Key and other secrets out of JSON too
    #[arg(long, global = true)]
    pub(crate) hide_keys: bool,
    /// auto is on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    #[arg(value_parser = ["auto", "always", "never"])]
    pub(crate) color: String,
}

#[derive(Args)]
pub(crate) struct ConnectionArgs {
    /// The local adapter, such as mlx5_0 [default: the best]
    #[arg(short = 'C', long, global = true, value_name = "NAME", alias = "Ca")]
    pub(crate) adapter: Option<String>,
    /// The local adapter's port [default: the best]
    #[arg(
        short = 'P',
        long,
        global = true,
        value_name = "NUMBER",
        alias = "Port"
    )]
    pub(crate) local_port: Option<u8>,
    /// Use the simulator with this socket name [default: IBSIM_SOCKNAME, without -C and -P]
    #[arg(long, global = true, value_name = "NAME")]
    pub(crate) ibsim: Option<String>,
    /// How many milliseconds each attempt waits for its reply [default: 1000]
    #[arg(short, long, global = true, value_name = "MS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) timeout: Option<u64>,
    /// How often a read with no reply is sent again [default: 2]
    #[arg(long, global = true, value_name = "NUMBER")]
    pub(crate) retries: Option<u32>,
    /// Print the MAD instead of sending it; set still reads first
    #[arg(long, global = true)]
    pub(crate) dry_run: bool,
}

// Keys stay strings here, since clap would quote one that it could not read.
#[derive(Args)]
pub(crate) struct KeyArgs {
    /// A file with lines such as m_key=0x1234, which flags and the environment override
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        env = "MADQUERY_KEY_FILE",
        hide_env_values = true
    )]
    pub(crate) key_file: Option<PathBuf>,
    /// The key for SMPs
    #[arg(short = 'y', long, global = true, value_name = "KEY")]
    #[arg(aliases = ["m_key", "mkey"], env = "MADQUERY_M_KEY", hide_env_values = true)]
    pub(crate) m_key: Option<String>,
    /// The key that makes the SA trust a request
    #[arg(long, global = true, value_name = "KEY", alias = "smkey")]
    #[arg(env = "MADQUERY_SM_KEY", hide_env_values = true)]
    pub(crate) sm_key: Option<String>,
    /// The key for congestion control
    #[arg(long, global = true, value_name = "KEY", alias = "cckey")]
    #[arg(env = "MADQUERY_CC_KEY", hide_env_values = true)]
    pub(crate) cc_key: Option<String>,
    /// The key for baseboard management
    #[arg(long, global = true, value_name = "KEY")]
    #[arg(env = "MADQUERY_B_KEY", hide_env_values = true)]
    pub(crate) b_key: Option<String>,
    /// The key for NVIDIA's class 0x0a
    #[arg(long, global = true, value_name = "KEY")]
    #[arg(env = "MADQUERY_VENDOR_KEY", hide_env_values = true)]
    pub(crate) vendor_key: Option<String>,
    /// The key for NVIDIA's class 0x0c
    #[arg(long, global = true, value_name = "KEY")]
    #[arg(env = "MADQUERY_NODE_TO_NODE_KEY", hide_env_values = true)]
    pub(crate) node_to_node_key: Option<String>,
}

/// Both kinds of SMP have the same attributes, so the first stands for them.
fn one_class(text: &str) -> Result<MgmtClass, String> {
    parse_class(text).map(|classes| classes[0])
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|interval| !interval.is_zero())
        .ok_or("give a number of seconds above zero, such as 10 or 0.5")
}
