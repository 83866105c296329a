//! A simulated fabric for one test: ibsim, and OpenSM if asked, in a temporary folder and on a
//! socket name of their own. Every process ends with the test, even if the test is killed.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

/// How long anything may take. Only a hang comes near it.
const PATIENCE: Duration = Duration::from_secs(120);

/// The sizes of ibsim's tables. The default is ibsim's own.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Adapters and switches together.
    pub nodes: usize,
    /// Switches.
    pub switches: usize,
    /// The ports of all nodes, each switch's port 0 among them.
    pub ports: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            nodes: 2048,
            switches: 256,
            ports: 13312,
        }
    }
}

/// A running fabric. Clients sit on the first node of its topology.
pub struct Fabric {
    // Dropped in this order.
    subnet_manager: Option<Daemon>,
    simulator: Daemon,
    commands: usize,
    folder: TempDir,
}

impl Fabric {
    /// Starts ibsim on a topology in the format of `ibnetdiscover`. Only directed routes work
    /// until [`start_subnet_manager`](Self::start_subnet_manager).
    pub fn start(topology: &str) -> Self {
        Self::start_with(topology, Limits::default())
    }

    /// Like [`start`](Self::start), for a topology that is too large for ibsim's default tables.
    pub fn start_with(topology: &str, limits: Limits) -> Self {
        let folder = TempDir::with_prefix("ibsim-").unwrap();
        fs::write(folder.path().join("fabric.net"), topology).unwrap();
        let Limits {
            nodes,
            switches,
            ports,
        } = limits;
        let line = format!("ibsim -N {nodes} -S {switches} -P {ports} -s fabric.net");
        let mut fabric = Self {
            subnet_manager: None,
            simulator: Daemon::start(folder.path(), "ibsim.log", &line),
            commands: 0,
            folder,
        };
        // The console answers once the sockets are open.
        fabric.console("");
        fabric
    }

    /// The name that a client connects to, which the C tools take from `IBSIM_SOCKNAME`.
    pub fn socket_name(&self) -> &str {
        self.folder
            .path()
            .file_name()
            .and_then(OsStr::to_str)
            .unwrap()
    }

    /// Grows by one for each MAD that a client sends, since ibsim takes each with one `read`. A
    /// console command adds to it too.
    pub fn reads(&self) -> u64 {
        let io = fs::read_to_string(format!("/proc/{}/io", self.simulator.child.id())).unwrap();
        let count = io.lines().find_map(|line| line.strip_prefix("syscr: "));
        count.unwrap().parse().unwrap()
    }

    /// Starts OpenSM and waits until the subnet is up. It does not sweep again by itself.
    pub fn start_subnet_manager(&mut self) {
        self.start_subnet_manager_with("");
    }

    /// Like [`start_subnet_manager`](Self::start_subnet_manager), with these lines of `opensm.conf`.
    pub fn start_subnet_manager_with(&mut self, config: &str) {
        fs::write(self.folder.path().join("opensm.conf"), config).unwrap();
        // Without -d2 the log is buffered.
        let line = "ibsim-run opensm -d2 --config opensm.conf --sweep 0 --log_file stdout";
        let opensm = Daemon::start(self.folder.path(), "opensm.log", line);
        self.subnet_manager.insert(opensm).wait_for("SUBNET UP");
    }

    /// Runs a command of ibsim's console to its end, and returns what it printed.
    pub fn console(&mut self, command: &str) -> String {
        let start = self.simulator.log().len();
        self.commands += 1;
        // The console echoes comments.
        let marker = format!("# end of command {}.", self.commands);
        let console = self.simulator.child.stdin.as_mut().unwrap();
        // If ibsim is gone, waiting says why.
        let _ = writeln!(console, "{command}\n{marker}");
        self.simulator.wait_for(&marker).split_off(start)
    }

    /// A command that runs `program` against the fabric, and ends it if it hangs.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        // `timeout` passes TERM on to the program, which KILL would leave running.
        let mut command = tethered(self.folder.path(), "TERM");
        let seconds = PATIENCE.as_secs().to_string();
        command
            .args(["timeout", "--kill-after=1", &seconds, "ibsim-run"])
            .arg(program);
        command
    }

    /// What a command line such as `perfquery 3 2` prints. It must succeed.
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        stdout(self.command(words.next().unwrap()).args(words))
    }
}

/// What a command prints. It must succeed.
pub fn stdout(command: &mut Command) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().expect("the command starts");
    let [stdout, stderr] = [&stdout, &stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(status.success(), "{command:?}: {status}\n{stdout}{stderr}");
    stdout.into_owned()
}

struct Daemon {
    child: Child,
    log: PathBuf,
}

impl Daemon {
    fn start(folder: &Path, log: &str, line: &str) -> Self {
        let log = folder.join(log);
        let file = File::create(&log).unwrap();
        let child = tethered(folder, "KILL")
            .args(line.split(' '))
            // At the end of its input, ibsim would spin.
            .stdin(Stdio::piped())
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .expect("setpriv, of util-linux, starts");
        Self { child, log }
    }

    fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap()).into_owned()
    }

    /// The log, once it holds `text`.
    fn wait_for(&mut self, text: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let running = self.child.try_wait().unwrap().is_none();
            let log = self.log();
            if log.contains(text) {
                return log;
            }
            assert!(
                running && Instant::now() < deadline,
                "no {text:?} in {}:\n{log}",
                self.log.display()
            );
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The start of a command that sees only the fabric in `folder`, and gets `signal` when the thread
/// that started it ends.
fn tethered(folder: &Path, signal: &str) -> Command {
    let mut command = Command::new("setpriv");
    command
        .args(["--pdeathsig", signal])
        .current_dir(folder)
        .env_clear()
        .env("PATH", env::var("PATH").unwrap() + ":/usr/sbin")
        .env("IBSIM_SOCKNAME", folder.file_name().unwrap())
        .env("OSM_TMP_DIR", folder)
        .env("OSM_CACHE_DIR", folder);
    command
}
