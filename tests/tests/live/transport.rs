//! What the examples do when the library, the port or a reply is missing.

use std::fs;
use std::process::Command;

use ib_layout_tests::recordings::sa_tables;
use ib_layout_tests::simulator::{Fabric, stdout};

use crate::FABRIC;
use crate::examples::{self, fails};

const LINES: [&str; 3] = ["discover", "sa_query nodes", "counters 3 2"];

#[test]
#[ignore = "needs cargo, to build the examples"]
fn without_the_library_there_is_help_and_a_clear_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("libibumad.so.3"), "").unwrap();
    for line in LINES {
        let mut command = examples::command(None, line);
        command
            .arg("--ca=none")
            .env("LD_LIBRARY_PATH", folder.path());
        fails(&mut command, "cannot load libibumad.so.3: install");
        assert!(stdout(command.arg("--help")).contains("--retries"));
    }
}

#[test]
#[ignore = "needs ibsim"]
fn a_missing_adapter_port_or_subnet_manager_is_named() {
    let fabric = Fabric::start(FABRIC);
    for (line, cause) in [
        (
            "discover --ca mlx5_9",
            "no InfiniBand adapter \"mlx5_9\" found",
        ),
        ("discover --ca ibsim0 --ca-port 9", "no port 9 found"),
        ("discover --ca-port 9", "no InfiniBand adapter has a port 9"),
        ("sa_query nodes", "no subnet manager"),
        ("counters 3 2", "no subnet manager"),
    ] {
        assert_eq!(
            fails(&mut examples::command(Some(&fabric), line), cause),
            ""
        );
    }
}

#[test]
#[ignore = "needs ibsim"]
fn retries_get_through_a_lossy_link() {
    let mut fabric = Fabric::start(FABRIC);
    let expected = examples::run(&fabric, "discover");
    fabric.console("Error \"leaf1\"[1] 30");
    fails(
        &mut examples::command(Some(&fabric), "discover --retries 0"),
        "no reply",
    );
    assert_eq!(examples::run(&fabric, "discover --retries 60"), expected);
}

#[test]
#[ignore = "needs a C compiler and libibumad-dev"]
fn a_long_table_arrives_after_silence_and_a_stray_reply() {
    const NODE_RECORD: [u8; 2] = [0x00, 0x11];
    let folder = tempfile::tempdir().unwrap();
    let table = sa_tables()
        .into_iter()
        .find(|table| table[16..18] == NODE_RECORD && table.len() > 256);
    fs::write(folder.path().join("reply"), table.unwrap()).unwrap();
    fs::write(folder.path().join("replay.c"), include_str!("replay.c")).unwrap();
    stdout(Command::new("cc").current_dir(&folder).args([
        "-shared",
        "-fPIC",
        "replay.c",
        "-o",
        "libibumad.so.3",
    ]));

    let mut command = examples::command(None, "sa_query nodes --retries 2 --timeout 20000");
    command
        .env("LD_LIBRARY_PATH", folder.path())
        .env("REPLY", folder.path().join("reply"));
    let nodes = stdout(command.env("IGNORE", "2"));
    assert_eq!(nodes.lines().count(), 12);
    assert_eq!(nodes.matches(" of Switch ").count(), 4);
    fails(
        command.env("IGNORE", "3"),
        "no reply within 20000 ms, with 2 retries",
    );
}
