//! Builds each published library and program, and gathers their facts.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::facts::Facts;
use crate::{c_header, command_line, json, rust};

/// The recordings whose JSON is pinned, from the guard's folder. A key that none gives is not pinned.
const RECORDINGS: [&str; 12] = [
    "../data/fabric.pcap",
    "../data/fabric.hex",
    "../data/sa-tables.hex",
    "../data/faults/nvme-rej.pcap",
    "../data/faults/rs-fec.hex",
    "../data/kernel/cm-rej.pcap",
    "../data/kernel/cm-rping.pcap",
    "../data/kernel/cm-sidr.pcap",
    "../data/kernel/sa-10.pcap",
    "../data/kernel/user-rx-stop.pcap",
    "../data/kernel/vendor.pcap",
    // The first frame of `cm-rej.pcap` behind a made-up GRH, since no recording has GIDs.
    "roce-v1.pcap",
];

pub fn list(guard_folder: &Path) -> Result<Facts> {
    let metadata = output(cargo("metadata").args(["--no-deps", "--format-version=1"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let target_folder = Path::new(text(&metadata["target_directory"])?);
    let mut facts = Facts::default();
    for package in elements(&metadata["packages"]) {
        if package["publish"].as_array().is_some_and(Vec::is_empty) {
            continue;
        }
        for target in elements(&package["targets"]) {
            match text(&target["kind"][0])? {
                "lib" => library(package, target, target_folder, &mut facts)?,
                "bin" => program(package, target, target_folder, &mut facts)?,
                _ => {}
            }
        }
    }
    maddump_output(
        &target_folder.join("debug/maddump"),
        guard_folder,
        &mut facts,
    )?;
    Ok(facts)
}

/// Lists the library with no features, and then what each feature adds by itself.
fn library(package: &Value, target: &Value, folder: &Path, facts: &mut Facts) -> Result<()> {
    let name = text(&package["name"])?;
    let file = folder.join(format!("doc/{}.json", text(&target["name"])?));
    let list = |feature: &str| {
        // Every set of features writes to this file, so cargo must not take it for fresh.
        if file.exists() {
            fs::remove_file(&file)?;
        }
        output(
            cargo("doc")
                .args(["--no-deps", "--lib", "--no-default-features"])
                .args(["--package", name, "--features", feature])
                .env("RUSTC_BOOTSTRAP", "1")
                .env("RUSTDOCFLAGS", "-Zunstable-options --output-format json"),
        )?;
        rust::list(&file).with_context(|| file.display().to_string())
    };

    let bare = list("")?;
    for (subject, claim) in &bare {
        facts.add(name, subject, claim);
    }
    let features = package["features"].as_object().context("no features")?;
    let is_public = |feature: &str| !feature.starts_with("__");
    for (feature, enabled) in features.iter().filter(|(name, _)| is_public(name)) {
        let subject = format!("{name}/{feature}");
        facts.add("features", &subject, "feature");
        for other in elements(enabled).filter_map(Value::as_str) {
            if features.contains_key(other) && is_public(other) {
                facts.add("features", &subject, &format!("enables {other}"));
            }
        }
        if feature != "default" {
            for (subject, claim) in list(feature)?.difference(&bare) {
                facts.add(&format!("{name}+{feature}"), subject, claim);
            }
        }
    }
    Ok(())
}

fn program(package: &Value, target: &Value, folder: &Path, facts: &mut Facts) -> Result<()> {
    let (package, name) = (text(&package["name"])?, text(&target["name"])?);
    let features = elements(&target["required-features"]).filter_map(Value::as_str);
    let features = Vec::from_iter(features).join(",");
    output(cargo("build").args(["--package", package, "--bin", name, "--features", &features]))?;
    facts.add("commands", name, &format!("in {package} with [{features}]"));

    let mut commands = vec![vec![name.to_owned()]];
    while let Some(words) = commands.pop() {
        let help = output(
            Command::new(folder.join("debug").join(name))
                .args(&words[1..])
                .arg("-h"),
        )?;
        for subcommand in command_line::list(&words.join(" "), &help, facts) {
            commands.push([&words[..], &[subcommand]].concat());
        }
    }
    Ok(())
}

fn maddump_output(maddump: &Path, guard_folder: &Path, facts: &mut Facts) -> Result<()> {
    let run = |arguments: &[&OsStr]| output(Command::new(maddump).args(arguments));
    c_header::list(&run(&["c-header".as_ref()])?, facts)?;
    json::list_layouts(&run(&["layouts".as_ref(), "--json".as_ref()])?, facts)?;
    for recording in RECORDINGS.map(|name| guard_folder.join(name)) {
        json::list_mads(&run(&["--json".as_ref(), recording.as_ref()])?, facts)?;
        for (flag, subject) in [("--conversations", "exchange"), ("--stats", "stats")] {
            let lines = run(&["--json".as_ref(), flag.as_ref(), recording.as_ref()])?;
            json::list_objects(subject, &lines, facts)?;
        }
    }
    Ok(())
}

fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new("cargo");
    command.args([subcommand, "--quiet", "--locked"]);
    command
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn text(value: &Value) -> Result<&str> {
    value.as_str().context("cargo's metadata lacks a string")
}

fn elements(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
