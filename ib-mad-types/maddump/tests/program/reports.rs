//! What `--conversations` and `--stats` print.

use ib_layout_tests::recordings;
use ib_mad_types::class::{Class, Subn};
use ib_mad_types::cm::{SidrRep, SidrRepWire, SidrReq, SidrStatus};
use ib_mad_types::common::{MadWire, Method, MgmtClass};
use ib_mad_types::smp::PortInfoWire;
use ib_mad_types::{Attribute, ManagementKey};
use serde_json::{Value, json};

use super::running::{json, run, run_on};

#[test]
fn the_statistics_are_those_of_the_exchanges() {
    for file in ["fabric.pcap", "fabric.hex", "kernel/cm-rej.pcap"] {
        let exchanges = json(&format!("--conversations {file}"));
        let stats = &json(&format!("--stats {file}"))[0];
        let rows = stats["attributes"].as_array().unwrap();
        check_row(&stats["total"], &Vec::from_iter(&exchanges));
        let mut in_rows = 0;
        for row in rows {
            let keys = ["class", "oui", "attribute_id", "attribute"];
            let is_own = |exchange: &&Value| keys.iter().all(|key| exchange[key] == row[key]);
            let own = Vec::from_iter(exchanges.iter().filter(is_own));
            check_row(row, &own);
            in_rows += own.len();
        }
        assert!(in_rows > 0 && in_rows == exchanges.len());
        for reason in stats["reasons"].as_array().unwrap() {
            let is_same = |it: &&Value| ["class", "reason"].iter().all(|k| it[k] == reason[k]);
            assert_eq!(reason["count"], exchanges.iter().filter(is_same).count());
        }
    }
}

fn check_row(row: &Value, exchanges: &[&Value]) {
    let count = |test: fn(&Value) -> bool| exchanges.iter().filter(|it| test(it)).count();
    let numbers = |key| exchanges.iter().filter_map(move |it| it[key].as_u64());
    let mut latencies = Vec::from_iter(numbers("latency_ns"));
    latencies.sort_unstable();
    let percentile = |percent| {
        let mut ranked = latencies.iter().zip(1..);
        Some(
            ranked
                .find(|(_, rank)| rank * 100 >= latencies.len() * percent)?
                .0,
        )
    };
    let expected = json!({
        "requests": count(|it| it["doubt"] != "no_request"),
        "refused": count(|it| it["outcome"] == "refused" || it["outcome"] == "rejected"),
        "unanswered": count(|it| it["outcome"] == "unanswered" && it["doubt"].is_null()),
        "doubtful": count(|it| it["doubt"].is_string()),
        "retries": numbers("retries").sum::<u64>(),
        "median_ns": percentile(50),
        "p99_ns": percentile(99),
        "worst_ns": latencies.last(),
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(row.get(key), Some(value), "{key} of {row}");
    }
}

#[test]
fn the_manual_shows_what_is_printed() {
    let manual = include_str!("../../../../docs/conversations.md");
    let examples = Vec::from_iter(manual.split("$ maddump ").skip(1));
    assert!(!examples.is_empty());
    for example in examples {
        let (command, rest) = example.split_once('\n').unwrap();
        let printed = run(command).out;
        let lines = rest.lines().take_while(|&line| line != "```");
        for line in lines.filter(|line| !line.contains(" |") && *line != "Latency from") {
            assert!(line == "..." || printed.contains(line), "{line}\n{printed}");
        }
        assert!(!printed.contains(" |"), "a pipe gets no histogram");
    }
}

#[test]
fn no_key_is_shown() {
    let key = ManagementKey(0xc0ffee);
    let request = Subn::set(&PortInfoWire::default().with_m_key(key)).with_key(key);
    let dump = hex::encode(request.as_bytes()) + "\n";
    assert!(run_on("--json", &dump).out.contains("c0ffee"));
    for flag in ["--conversations", "--stats"] {
        for options in ["", "--json", "--show-keys", "--json --show-keys"] {
            let out = run_on(&format!("{flag} {options}"), &dump).out;
            assert!(out.contains("PortInfo"), "{flag} {options}");
            assert!(!out.contains("c0ffee") && !out.contains(&key.0.to_string()));
        }
    }
}

#[test]
fn a_table_without_its_request_has_one_count_of_records() {
    let tables = std::fs::read_to_string(recordings::path("sa-tables.hex")).unwrap();
    let longest = tables.lines().max_by_key(|line| line.len()).unwrap();
    let dump = format!("{longest}\n");
    let listed = run_on("-1", &dump).out;
    let records = listed.split("records=").nth(1).unwrap().trim();
    let line = run_on("--conversations", &dump).out;
    let ending = format!("=> answered, {records} records (the request is not in the input)\n");
    assert!(
        line.ends_with(&ending) && !line.contains("records="),
        "{line}"
    );
}

#[test]
fn a_reject_is_explained_down_to_the_upper_protocol() {
    let rej = &json("faults/nvme-rej.pcap -a Rej")[0]["private_data"];
    let exchange = &json("--conversations faults/nvme-rej.pcap")[0];
    assert_eq!(exchange["protocol"], "NVMe-oF");
    assert_eq!(exchange["protocol_reason"], rej["reject_reason"]);
    for flag in ["--conversations", "--stats"] {
        let out = run(&format!("{flag} faults/nvme-rej.pcap")).out;
        assert!(
            out.ends_with(": Consumer reject (NVMe-oF: No resources)\n"),
            "{out}"
        );
    }
}

#[test]
fn a_refused_sidr_has_its_own_status() {
    let mut request = MadWire::default();
    request.mad_header_mut().set_base_version(1);
    request.mad_header_mut().set_class_version(2);
    request.mad_header_mut().set_mgmt_class(MgmtClass::COM_MGT);
    request.mad_header_mut().set_method(Method::SEND);
    request.mad_header_mut().set_attribute_id(SidrReq::ID);
    let mut reply = request;
    reply.mad_header_mut().set_attribute_id(SidrRep::ID);
    *reply.data_mut() = SidrRepWire::default().with_status(SidrStatus::NO_QP).0;
    let dump = format!("{}\n{}\n", hex::encode(request.0), hex::encode(reply.0));
    let out = run_on("--conversations", &dump).out;
    assert!(out.ends_with("=> refused: No QP available\n"), "{out}");
    assert!(
        run_on("--stats --json", &dump)
            .out
            .contains(r#""sidr_status":3"#)
    );
}
