//! `maddump c-header`.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::LazyLock;

use heck::ToShoutySnakeCase;
use ib_layout::IbLayout;
use ib_layout::schema::Schema;
use ib_mad_types::Registry;
use ib_mad_types::modifier::RawModifier;

use crate::toolchain::{COMPILERS, Project, STRICT};

pub(crate) static HEADER: LazyLock<String> = LazyLock::new(|| header(&[]));

/// Every layout that the whole header must have.
pub(crate) fn schemas() -> Vec<&'static Schema> {
    let mut seen = BTreeSet::from([RawModifier::SCHEMA.name()]);
    (Registry::BUILTIN.entries())
        .flat_map(|entry| [entry.schema(), entry.modifier_schema()])
        .flatten()
        .filter(|schema| seen.insert(schema.name()))
        .collect()
}

fn maddump(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maddump"));
    command.arg("c-header").args(arguments).output().unwrap()
}

fn header(arguments: &[&str]) -> String {
    let output = maddump(arguments);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn macros(header: &str) -> HashMap<&str, &str> {
    let definitions = header
        .lines()
        .filter_map(|line| line.strip_prefix("#define "));
    (definitions.filter_map(|line| line.split(" /*").next()?.split_once(' '))).collect()
}

#[test]
fn the_same_arguments_give_the_same_text() {
    assert!(header(&[]) == *HEADER);
    assert_eq!(
        header(&["path_record", "MTU"]),
        header(&["PathRecord", "Mtu"])
    );
}

#[test]
fn names_select_layouts_and_what_they_need() {
    let text = header(&[
        "--prefix",
        "sm",
        "NodeRecord",
        "PortInfo",
        "SaStatus",
        "CableInfo",
    ]);
    let structs = text
        .lines()
        .filter_map(|line| line.strip_prefix("struct SM_WIRE_STRUCT_ sm_"));
    assert_eq!(
        Vec::from_iter(structs.map(|line| line.trim_end_matches(" {"))),
        [
            "node_info",
            "node_description",
            "node_record",
            "port_info",
            "port_info_modifier"
        ]
    );
    let macros = macros(&text);
    for (name, value) in [
        ("SM_NODE_RECORD_ATTRIBUTE_ID", Some("0x0011")),
        ("SM_CABLE_INFO_ATTRIBUTE_ID", Some("0x0032")),
        ("SM_NODE_TYPE_SWITCH", Some("2")),
        ("SM_LID_PERMISSIVE", Some("65535")),
        ("SM_SA_STATUS_NO_RECORDS", Some("3")),
        ("SM_RATE_GBPS_100", None),
        ("SM_PORT_INFO_COMP_LID", None),
    ] {
        assert_eq!(macros.get(name).copied(), value, "{name}");
    }
}

#[test]
fn a_mistake_prints_its_cause_and_no_header() {
    for (arguments, cause) in [
        (
            ["PortInfo", "PathRecrod"],
            "\"PathRecrod\"; did you mean PathRecord",
        ),
        (["--prefix", "my-lib"], "the prefix \"my-lib\""),
    ] {
        let output = maddump(&arguments);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.contains(cause), "{errors}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
}

#[test]
fn every_attribute_has_its_id() {
    let macros = macros(&HEADER);
    for entry in Registry::BUILTIN.entries() {
        let name = format!("IBL_{}_ATTRIBUTE_ID", entry.name().to_shouty_snake_case());
        let id = entry.attribute_id().map(|id| format!("{:#06x}", id.0));
        assert_eq!(macros.get(&*name).copied(), id.as_deref(), "{name}");
    }
}

fn library_sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    (paths.filter(|path| !path.ends_with("bin")))
        .flat_map(|path| match path.is_dir() {
            true => library_sources(&path),
            false => vec![fs::read_to_string(path).unwrap()],
        })
        .collect()
}

/// The identifier after `start`.
fn name_after<'a>(line: &'a str, start: &str) -> Option<&'a str> {
    line.strip_prefix(start)?
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
}

/// The type and the name of each value in a `values` or `flags` list, and of each constant written by
/// hand on a value type or a layout. It relies on rustfmt's indentation.
fn named_in(source: &str) -> Vec<(&str, &str)> {
    let (mut found, mut listed, mut derived) = (Vec::new(), Vec::new(), Vec::new());
    let (mut derive, mut owner) = ("", "");
    for line in source.lines() {
        let name = name_after(line, "    ").unwrap_or_default();
        if line.starts_with("#[derive(") {
            derive = line;
        } else if let Some(ty) = name_after(line, "pub struct ").or(name_after(line, "pub enum ")) {
            found.extend(listed.drain(..).map(|name| (ty, name)));
            derived.extend(std::mem::take(&mut derive).contains("Ib").then_some(ty));
        } else if derive.contains("IbValue") && line.starts_with(&format!("    {name} = ")) {
            listed.extend((name == name.to_uppercase()).then_some(name));
        } else if line.starts_with("impl") {
            owner = name_after(line, "impl ").unwrap_or_default();
        } else if let Some(name) = name_after(line, "    pub const ").filter(|&name| name != "fn") {
            found.extend(derived.contains(&owner).then_some((owner, name)));
        }
    }
    found
}

#[test]
fn every_named_value_is_there() {
    let macros = macros(&HEADER);
    let sources = library_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let named = Vec::from_iter(sources.iter().flat_map(|source| named_in(source)));
    assert!(named.contains(&("SaStatus", "NO_RECORDS")) && named.contains(&("Lid", "PERMISSIVE")));
    let missing = named.iter().filter(|(ty, name)| {
        // Each class has its own `Capabilities`, so in C those start with the class.
        let ty = ty.to_shouty_snake_case() + "_";
        let end = format!("_{ty}{}", name.strip_prefix(&ty).unwrap_or(name));
        !macros.keys().any(|name| name.ends_with(&end))
    });
    let missing = Vec::from_iter(missing);
    assert!(
        missing.is_empty(),
        "add these to maddump/c_header/catalogue.rs: {missing:?}"
    );
}

#[test]
#[ignore = "needs gcc, g++, clang and rdma-core's headers"]
fn it_compiles_strictly_twice_and_beside_rdma_core() {
    let project = Project::new(&HEADER);
    let theirs = [
        "mad", "umad", "sa", "umad_sa", "umad_sm", "umad_cm", "verbs",
    ]
    .map(|name| format!("#include <infiniband/{name}.h>\n"))
    .concat();
    let ours = "#include \"header.h\"\n";
    project.write("before.c", [ours, &theirs, ours].concat());
    project.write("after.c", [&theirs, ours].concat());
    for compiler in COMPILERS {
        // rdma-core's headers need more of the C library than the standard has.
        project.run(&format!(
            "{compiler} {STRICT} -D_DEFAULT_SOURCE -fsyntax-only before.c after.c"
        ));
    }
    project.run(&format!("clang -std=c11 {STRICT} -ffreestanding --target=armv7-none-eabi -fsyntax-only -x c header.h"));
}

#[test]
#[ignore = "needs gcc and the headers of OpenSM and rdma-core"]
fn constants_equal_those_of_opensm_and_rdma_core() {
    let project = Project::new(&HEADER);
    project.write("main.c", include_str!("constants.c"));
    project.run("gcc -I/usr/include/infiniband -o main main.c");
    project.run("./main");
}

#[test]
#[ignore = "needs gcc"]
fn the_example_decodes_a_recorded_path_record() {
    let project = Project::new("");
    project.write("ib_layouts.h", header(&["SaMad", "PathRecord"]));
    project.write("main.c", include_str!("../../../examples/path_record.c"));
    project.run(&format!("gcc -std=c11 {STRICT} -O2 -o main main.c"));
    let recording = include_str!("../../../../tests/data/fabric.hex");
    let reply = hex::decode(recording.lines().nth(274).unwrap()).unwrap();
    assert_eq!(
        String::from_utf8(project.run_with_input("./main", &reply)).unwrap(),
        "to fe80::f452:1403:88:4401, MTU 2048, rate 2.5 Gb/s\nLID 7 to 9, SL 2, P_Key 0x8a10\n"
    );
    let errors = project.try_run("./main", &reply[..100]).unwrap_err();
    assert!(errors.contains("no PathRecord"), "{errors}");
}

#[test]
#[ignore = "needs gcc and clang"]
fn overlays_survive_strict_aliasing_and_the_optimizer() {
    let project = Project::new(&header(&["PathRecord", "NodeRecord"]));
    project.write(
        "more.h",
        header(&["NodeInfo", "GuidInfo", "CongestionInfo"]),
    );
    project.write("main.c", include_str!("optimized.c"));
    for compiler in ["gcc -O3", "clang -O2"] {
        project.run(&format!("{compiler} -std=c11 {STRICT} -o main main.c"));
        project.run("./main");
    }
}
