//! What `docs/madquery.md` says holds on the fabric that it tells a newcomer to start.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

use crate::{Run, run};

const PAGE: &str = include_str!("../../../../docs/madquery.md");

fn simulated(line: &str) -> Run {
    let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/simulate"));
    command.args([env!("CARGO_BIN_EXE_madquery"), "--timeout=60000"]);
    run(command.args(line.split(' '))).succeeded()
}

fn section(title: &str) -> &'static str {
    let (_, rest) = PAGE.split_once(&format!("\n## {title}\n")).unwrap();
    rest.split("\n## ").next().unwrap()
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn its_commands_succeed() {
    let rows = section("From infiniband-diags").lines().skip(3);
    let ours = rows.filter_map(|row| row.split_once(" | `")?.1.split('`').next());
    let first_steps = section("With no hardware").lines();
    let lines =
        Vec::from_iter(ours.chain(first_steps.filter_map(|it| it.strip_prefix("madquery "))));
    assert_eq!(lines.len(), 18);
    for line in lines {
        let consent = if line.starts_with("set") {
            " --yes"
        } else {
            ""
        };
        assert_ne!(simulated(&format!("{line}{consent}")).out, "", "{line}");
    }
}

/// Programs rely on these, so none may go.
#[test]
#[ignore = "needs ibsim and OpenSM"]
fn the_keys_of_the_sweeps_are_as_listed() {
    let mut objects = simulated("discover --json").objects();
    objects.extend(simulated("counters --all --interval 0.01 --json").objects());
    let first = |kind: &str| objects.iter().find(|it| it["kind"] == kind).unwrap();
    let end = "node_guid description port lid";
    let of_port = format!("kind {end} peer counters stuck interval_seconds rates at_least cleared");
    let of_node = "kind node_guid description node_type lid num_ports system_image_guid vendor_id device_id path";
    let expected: [(&Value, &str); 5] = [
        (first("node"), of_node),
        (first("link"), "kind ends active possible degraded"),
        (&first("link")["ends"][0], end),
        (&first("link")["active"], "lanes speed data_mbps"),
        (first("port"), &of_port),
    ];
    for (object, keys) in expected {
        let found = object.as_object().unwrap().keys().map(String::as_str);
        assert_eq!(BTreeSet::from_iter(found), keys.split(' ').collect());
        for key in keys.split(' ') {
            assert!(section("JSON").contains(&format!("`{key}`")), "{key}");
        }
    }
}
