//! Takes a test into the guest, and what tests need there.

use std::env;
use std::io::{self, Write};
use std::net::Ipv6Addr;
use std::panic::Location;
use std::process::Command;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ib_mad_types::common::MgmtClass;
use ib_mad_types::sa::PathRecordWire;
use ib_mad_types::{Gid, Lid};
use ib_umad::client::Options;
use ib_umad::port::{Address, Device, GlobalRoute};
use ib_umad::server::Incoming;
use ib_umad::{Client, Response, Server};

/// Programs that the guest has on its PATH.
const PROGRAMS: &[&str] = &[env!("CARGO_BIN_EXE_madquery")];

/// How long to wait for what must come. Only a failing test waits it out.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// The output of all of these tests, from one boot.
static TRANSCRIPT: LazyLock<String> = LazyLock::new(|| {
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/guest/run"))
        .args(PROGRAMS.iter().flat_map(|program| ["--with", program]))
        .arg(env::current_exe().expect("the path of the tests"))
        // They share the adapters, and one unloads a module.
        .args(["--ignored", "--test-threads=1"])
        .output()
        .expect("the script that boots the guest");
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
});

/// In the guest, runs `test`. Outside it, fails unless the guest reports that this test passed.
#[track_caller]
pub(crate) fn run(test: impl FnOnce() -> Result<()>) {
    let passed = format!("[{} passed] ", Location::caller());
    if env::var_os("IB_LAYOUT_GUEST").is_some() {
        test().unwrap();
        // The harness would swallow `print!`.
        io::stdout().write_all(passed.as_bytes()).unwrap();
    } else {
        let transcript = &*TRANSCRIPT;
        assert!(
            transcript.contains(&passed),
            "the guest says:\n{transcript}"
        );
    }
}

/// One of the guest's two adapters, which share a cable.
#[derive(Clone, Copy)]
pub(crate) struct Adapter {
    pub(crate) name: &'static str,
    pub(crate) interface: &'static str,
    pub(crate) gid: Gid,
}

pub(crate) const NEAR: Adapter = Adapter::new("rxe0", "v0", 1);
pub(crate) const FAR: Adapter = Adapter::new("rxe1", "v1", 2);

impl Adapter {
    const fn new(name: &'static str, interface: &'static str, host: u16) -> Self {
        let gid = Gid(Ipv6Addr::new(0xfe80, 0, 0, 0, 0, 0xff, 0xfe00, host).octets());
        Self {
            name,
            interface,
            gid,
        }
    }

    pub(crate) fn open(self) -> Result<Device> {
        Ok(Device::open(Some(self.name), Some(1))?)
    }

    /// Where the other adapter reaches this one's agent of `class`.
    pub(crate) fn address(self, class: MgmtClass) -> Address {
        Address::new(Lid(0), class).with_grh(GlobalRoute::new(self.gid))
    }
}

/// Runs lines of shell, each of which must succeed, and gives their output.
pub(crate) fn shell(script: &str) -> Result<String> {
    // BusyBox's shell prefers its own `ip` and `tc` to those on the PATH.
    let script = format!("alias ip=/usr/bin/ip tc=/usr/bin/tc\n{script}");
    let output = Command::new("sh").args(["-ec", &script]).output()?;
    ensure!(output.status.success(), "{script}: {output:?}");
    Ok(String::from_utf8(output.stdout)?)
}

/// A change to the guest, which is undone on drop so that a failing test fails no other.
#[must_use]
pub(crate) struct Change {
    undo: String,
}

impl Change {
    pub(crate) fn new(change: &str, undo: &str) -> Result<Self> {
        shell(change)?;
        Ok(Self { undo: undo.into() })
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        let undone = shell(&self.undo);
        assert!(undone.is_ok() || thread::panicking(), "{undone:?}");
    }
}

/// Waits for a state of which the kernel gives no notice.
pub(crate) fn wait_until(what: &str, mut holds: impl FnMut() -> Result<bool>) -> Result<()> {
    let deadline = Instant::now() + PATIENCE;
    while !holds()? {
        ensure!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}

/// A client on `here` whose SA is on `there`. It asks once, and waits long.
pub(crate) fn client(here: Adapter, there: Adapter) -> Result<Client> {
    let options = Options::default()
        .with_sa(there.address(MgmtClass::SUBN_ADM))
        .with_timeout(PATIENCE)
        .with_retries(0);
    Ok(Client::new(here.open()?).with_options(options))
}

/// The server's next request, which must come.
pub(crate) fn next_request(server: &mut Server) -> Result<Incoming> {
    server.receive(Some(PATIENCE))?.context("no request came")
}

/// The result of a submitted request.
pub(crate) fn next_response(client: &mut Client) -> Result<Response> {
    Ok(client.next_result()?.context("nothing is pending")?.1?)
}

/// Paths that all differ, from their first bytes to their last.
pub(crate) fn paths(count: u16) -> Vec<PathRecordWire> {
    let mut random = fastrand::Rng::with_seed(count.into());
    let path = |_| PathRecordWire(std::array::from_fn(|_| random.u8(..)));
    (0..count).map(path).collect()
}
