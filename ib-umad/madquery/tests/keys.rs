//! Where keys come from, and where they show.

use std::fs;
use std::process::Command;

use crate::{Run, dry_run, field, madquery, number, run};

const KEY: u128 = 0xc0ffee;
const GET: &str = "get NodeInfo --dry-run --json";

fn m_key(run: Run) -> u128 {
    number(field(&run.succeeded().object(), "header.m_key"))
}

fn with_file(command: &mut Command, contents: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    run(command.env("MADQUERY_KEY_FILE", file.path()))
}

#[test]
fn a_flag_wins_over_the_environment_and_that_over_the_file() {
    let mut command = madquery(GET);
    assert_eq!(m_key(with_file(&mut command, "m_key=1")), 1);
    assert_eq!(
        m_key(with_file(command.env("MADQUERY_M_KEY", "2"), "m_key=1")),
        2
    );
    assert_eq!(m_key(with_file(command.args(["-y", "3"]), "m_key=1")), 3);
}

#[test]
fn each_class_gets_only_its_own_key() {
    let keys = "--m-key 1 --sm-key 2 --cc-key 3 --b-key 4 --vendor-key 5 --node-to-node-key 6";
    for (name, key, expected) in [
        ("NodeInfo", "header.m_key", 1),
        ("NodeRecord", "header.sm_key", 2),
        ("CongestionInfo", "header.cc_key", 3),
        ("BKeyInfo", "header.b_key", 4),
        ("MlnxGeneralInfo", "data.vs_key", 5),
        ("MlnxN2nKeyInfo", "header.n2n_key", 6),
    ] {
        let mad = dry_run(&format!("get {name} --lid 1 {keys}"));
        assert_eq!(number(field(&mad, key)), expected, "{name}");
    }
}

#[test]
fn a_file_is_read_as_people_save_it() {
    let utf16 = "\u{feff}m_key=0xc0ffee\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert_eq!(
        m_key(with_file(&mut madquery(GET), Vec::from_iter(utf16))),
        KEY
    );
    for text in [
        "\u{feff}m_key=0xc0ffee",
        "Keys of the lab\r\n\r\nName;Value\r\n\"M_Key\";\"0XC0FFEE\";\r\n;;\r\n",
        "sm_key 1\rM-KEY:\t12648430 # in decimal\r",
        "CA=mlx5_0\nPort=1\n#m_key=0x1\nm_key=0xc0ffee\nsa_key=0x1\n",
        "export MADQUERY_M_KEY='0xc0ffee'\nm_key=0xc0ffee",
    ] {
        assert_eq!(m_key(with_file(&mut madquery(GET), text)), KEY, "{text:?}");
    }
}

#[test]
fn a_doubtful_file_is_refused_without_quoting_a_key() {
    for (text, message) in [
        ("", "it has no key"),
        ("0xc0ffee", "line 1: start it with the name of its key"),
        ("sm_key=1\nmkye=0xc0ffee", "line 2: start it with"),
        ("sm_key=1\nm_kye=12648430", "line 2: start it with"),
        (
            "m_key=0xc0ffee\nm_key=2",
            "line 2: an earlier line gives another m_key",
        ),
        ("m_key=c0ffee", "starts with 0x"),
        ("m_key=0xc0ffee 0x1", "give one number"),
    ] {
        let run = with_file(&mut madquery(GET), text);
        run.assert_fails(2, message);
        assert!(!run.err.contains("c0ffee"), "{run:?}");
    }
    run(madquery(GET).args(["--key-file", "absent"])).assert_fails(2, "madquery: absent: ");
}

#[test]
fn a_key_shows_only_on_request_or_in_json() {
    for (line, shows) in [
        ("get NodeInfo --dry-run", false),
        ("get NodeInfo --dry-run --show-keys", true),
        ("get NodeInfo --dry-run --json", true),
        ("get NodeInfo --dry-run --json --hide-keys", false),
        ("get --help", false),
        ("get NodeInfo --m-key c0ffee", false),
        ("set PortInfo --lid 1 --port 1 m_key=c0ffee", false),
        ("set PortInfo --lid 1 --port 1 m_key= 0xc0ffee", false),
        ("set PortInfo --lid 1 --port 1 m_key:0xc0ffee", false),
    ] {
        let run = run(madquery(line).env("MADQUERY_M_KEY", "0xc0ffee"));
        assert_eq!(
            format!("{run:?}").contains("c0ffee"),
            shows,
            "{line}: {run:?}"
        );
    }
}
