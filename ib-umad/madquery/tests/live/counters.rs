//! `counters` in its three formats, and a description's way through every format.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use ib_layout_tests::simulator::Fabric;
use serde_json::{Value, json};

use super::discover::laid_out;
use super::{TOPOLOGY, command, managed, on, said};
use crate::run_with_input;

const LEAF: &str = "node_guid=\"0xb8599f0300d51000\"";

/// Port 2 of the first leaf has errors, and one of its counters is stuck.
fn with_errors() -> Fabric {
    let mut fabric = managed(TOPOLOGY);
    for counter in ["SymbolErrorCounter=65535", "PortRcvErrors=7"] {
        fabric.console(&format!(
            "PerformanceSet \"leaf1\"[2] PortCounters.{counter}"
        ));
    }
    fabric
        .console("PerformanceSet \"leaf1\"[33] PortCountersExtended.PortXmitData=0x1000000000000");
    fabric
}

fn assert_promtool_accepts(metrics: &str) {
    run_with_input(Command::new("promtool").args(["check", "metrics"]), metrics).succeeded();
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn ports_with_errors_are_shown_as_perfquery_reads_them() {
    let fabric = with_errors();
    let text = on(&fabric, "counters").succeeded().out;
    let words = Vec::from_iter(text.lines().skip(1).flat_map(str::split_whitespace)).join(" ");
    assert_eq!(
        words,
        "symbol_error_counter 65535 stuck port_rcv_errors 7 24 ports, 1 with errors"
    );

    let port = on(&fabric, "counters --json").succeeded().object();
    assert_eq!(
        (&port["port"], &port["peer"]["description"]),
        (&json!(2), &json!("node1 mlx5_0"))
    );
    assert_eq!(port["stuck"], json!(["symbol_error_counter"]));
    let (theirs, ours) = (
        said(&fabric, "perfquery 3 2"),
        port["counters"].as_object().unwrap(),
    );
    let is_steady = |name: &&String| !name.ends_with("_data") && !name.ends_with("_pkts");
    for name in ours.keys().filter(is_steady) {
        let is_it = |(theirs, _): &(&String, _)| theirs.to_lowercase() == name.replace('_', "");
        assert_eq!(
            theirs.iter().find(is_it).expect(name).1,
            &ours[name].to_string()
        );
    }
    // ibsim does not claim this counter, though perfquery prints 0 for it.
    assert_eq!((ours.len(), ours.get("qp1_dropped")), (21, None));
    assert_eq!(on(&fabric, "counters --all --json").objects().len(), 24);
    assert!(!on(&fabric, "counters --all").out.contains("qp1_dropped"));
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn an_interval_gives_rates() {
    let fabric = with_errors();
    let objects = on(&fabric, "counters --all --json --interval 0.1 --count 2")
        .succeeded()
        .objects();
    assert_eq!(objects.len(), 48);
    // The local port carries the sweep's own MADs.
    let (first, second) = (&objects[0], &objects[24]);
    let number = |value: &Value| value.as_f64().unwrap();
    let words = number(&second["counters"]["port_xmit_data"])
        - number(&first["counters"]["port_xmit_data"]);
    let bytes = number(&second["rates"]["port_xmit_data"]) * number(&second["interval_seconds"]);
    assert!(
        words > 0.0 && (bytes - 4.0 * words).abs() < 0.01,
        "{second}"
    );

    let port = on(&fabric, "counters --json --interval 0.1").object();
    assert_eq!(
        port["rates"].get("symbol_error_counter"),
        Some(&Value::Null)
    );
    assert_eq!(port["rates"]["port_rcv_errors"], 0.0);
    let text = on(&fabric, "counters --interval 0.1").out;
    assert!(
        text.contains("65535  rate unknown  stuck") && text.contains(" B/s"),
        "{text}"
    );
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_port_whose_errors_someone_clears_is_shown_once_more() {
    let fabric = with_errors();
    let mut command = command(&fabric, "counters --json --interval 0.05 --count 200");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ports = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    assert_eq!(ports.next().unwrap()["cleared"], json!([]));
    fabric.run("perfquery -R 3 2");
    let cleared = ports.find(|port| port["counters"]["port_rcv_errors"] == 0);
    child.kill().unwrap();
    child.wait().unwrap();
    let names = cleared.unwrap()["cleared"].to_string();
    assert!(names.contains("port_rcv_errors"), "{names}");
}

#[test]
#[ignore = "needs ibsim, OpenSM, infiniband-diags and promtool"]
fn the_metrics_pass_promtool() {
    let fabric = with_errors();
    let metrics = on(&fabric, "counters --prometheus").succeeded().out;
    assert_promtool_accepts(&metrics);
    let value = |series: String| {
        let mut lines = metrics.lines();
        lines
            .find_map(|line| line.strip_prefix(&series)?.trim().parse::<u64>().ok())
            .expect(&series)
    };
    assert_eq!(
        value(format!(
            "infiniband_port_rcv_errors_total{{{LEAF},port=\"2\"}}"
        )),
        7
    );
    let stuck = "metric=\"infiniband_port_symbol_error_total\"";
    assert_eq!(
        value(format!(
            "infiniband_port_stuck{{{LEAF},port=\"2\",{stuck}}}"
        )),
        1
    );
    let bytes = value(format!(
        "infiniband_port_xmit_data_bytes_total{{{LEAF},port=\"33\"}}"
    ));
    let words: u64 = said(&fabric, "perfquery -x 3 33")["PortXmitData"]
        .parse()
        .unwrap();
    assert!(
        bytes >= 4 << 48 && (4 * words).abs_diff(bytes) < 10_000,
        "{bytes} {words}"
    );
    assert!(!metrics.contains("qp1_dropped_total{"));
}

#[test]
#[ignore = "needs ibsim and promtool"]
fn a_port_that_was_not_read_has_no_counters() {
    let fabric = Fabric::start(TOPOLOGY);
    let run = on(&fabric, "counters --json");
    run.assert_fails(
        1,
        "6 ports of 0xb8599f0300d51000 \"leaf1 HDR 40-port\": it has no LID",
    );
    let is_unread = |port: &&Value| port["counters"] == json!({}) && port["unread"].is_string();
    assert_eq!(run.objects().iter().filter(is_unread).count(), 24);

    let run = on(&fabric, "counters --prometheus");
    assert_promtool_accepts(&run.out);
    assert!(run.status == 1 && !run.out.contains("_total{"), "{run:?}");
    assert!(
        run.out
            .contains(&format!("read_success{{{LEAF},port=\"2\"}} 0"))
    );
}

#[test]
#[ignore = "needs ibsim, OpenSM, Graphviz and promtool"]
fn a_description_stays_text_in_every_format() {
    // ibsim's files can hold no quotation mark or line end, which the program's own tests have.
    let hostile = "a\\N&amp;\x1b[2J\u{202e}}\\";
    let fabric = managed(&TOPOLOGY.replace("head mlx5_0", hostile));
    let runs = [
        "discover",
        "discover --json",
        "discover --dot",
        "counters --all",
        "counters --prometheus",
    ];
    let [text, json, dot, counters, metrics] = runs.map(|line| on(&fabric, line).succeeded());
    for run in [&text, &json, &dot, &counters, &metrics] {
        assert!(!run.out.contains(['\x1b', '\u{202e}']), "{run:?}");
    }
    assert!(
        text.out.contains(r"a\\N&amp;\u{1b}[2J\u{202e}}\\"),
        "{text:?}"
    );
    assert_eq!(json.objects()[0]["description"], hostile);

    let shown = r"a\N&amp;\u{1b}[2J\u{202e}}\";
    let picture = laid_out(&dot.out);
    let drawn = picture["objects"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|it| it["_ldraw_"].as_array());
    assert_eq!(
        drawn.flatten().filter(|step| step["text"] == shown).count(),
        1,
        "{picture}"
    );
    assert_promtool_accepts(&metrics.out);
    assert!(
        metrics.out.contains(&format!(",description={shown:?},")),
        "{metrics:?}"
    );
}
