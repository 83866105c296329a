//! The names and the text in the header of a user's layouts.

use ib_layout::c_header::{CHeader, CHeaderError};
use ib_layout::{IbLayout, IbValue};

use crate::toolchain::{COMPILERS, Project, STRICT};
use crate::{mixed_layouts, odd_layouts};

mod before {
    use super::{IbLayout, IbValue};

    #[derive(IbValue, Clone, Copy)]
    #[ib(values(SPEED_SLOW = 1))]
    pub(super) struct Speed(u8);

    #[derive(IbLayout)]
    pub(super) struct Port {
        speed: Speed,
        #[ib(reserved_before = 16)]
        class: u8,
    }
}

/// The same, once more bits and values have names.
mod after {
    use super::{IbLayout, IbValue};

    #[derive(IbValue, Clone, Copy)]
    #[ib(values(SPEED_SLOW = 1, FAST = 2))]
    pub(super) struct Speed(u8);

    #[derive(IbLayout)]
    pub(super) struct Port {
        speed: Speed,
        #[ib(bits = 3)]
        size: u8,
        #[ib(bits = 5, components = 0)]
        host: u8,
        #[ib(components = 0)]
        get_class: u8,
        class: u8,
    }
}

const HOSTILE: &str = "*/ /*/ \"\\ ???/ ??) %s \u{7}1\n\r\u{202e}é\\";

#[derive(IbValue, Clone, Copy)]
#[ib(values(
    HOSTILE = 1 => "*/ /*/ \"\\ ???/ ??) %s \u{7}1\n\r\u{202e}é\\",
    ALIAS = 1,
    PLAIN = 2,
))]
struct Labelled(u8);

#[derive(IbValue, Clone, Copy)]
#[ib(values(LEAST = i64::MIN, MINUS_ONE = -1, MOST = i64::MAX))]
struct Offset(i64);

#[derive(IbValue, Clone, Copy)]
#[ib(flags(LOW = 1, HIGH = 1 << 39), bits = 40)]
struct Options(u64);

#[derive(IbValue, Clone, Copy)]
#[ib(values(TOP = 1 << 71), bits = 72)]
struct Wide(u128);

#[derive(IbValue, Clone, Copy)]
enum Choice {
    NotAtAll = 0,
    ByAllMeans = 1,
}

fn error(header: &mut CHeader) -> String {
    header.generate().unwrap_err().to_string()
}

#[test]
fn naming_more_fields_and_values_renames_nothing() {
    let public_names = |schema| {
        let text = CHeader::new("net")
            .layout_with_component_masks(schema)
            .generate()
            .unwrap();
        text.split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| word.to_lowercase().starts_with("net_") && !word.ends_with('_'))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let (before, after) = (
        public_names(before::Port::SCHEMA),
        public_names(after::Port::SCHEMA),
    );
    for name in [
        "NET_SPEED_SLOW",
        "NET_PORT_COMP_CLASS",
        "net_port_host_set_class",
    ] {
        assert!(before.contains(&name.into()), "{name}");
    }
    for name in before {
        assert!(after.contains(&name), "{name}");
    }
}

#[test]
fn a_collision_names_both_sides() {
    #[derive(IbLayout)]
    struct Keyword {
        class: u8,
        class_: u8,
    }
    #[derive(IbLayout)]
    struct Filler {
        #[ib(reserved_after = 8)]
        reserved_at_8: u8,
    }
    #[derive(IbLayout)]
    struct PortHost {
        id: u8,
    }
    let port = || CHeader::new("net").layout(before::Port::SCHEMA).clone();
    let cases = [
        (
            error(port().layout(Keyword::SCHEMA)),
            "field `Keyword.class` and field `Keyword.class_` would both be `class_`",
        ),
        (
            error(port().layout(Filler::SCHEMA)),
            "field `Filler.reserved_at_8` and reserved bits of `Filler` would both be `reserved_at_8`",
        ),
        (
            error(port().layout(PortHost::SCHEMA)),
            "layout `Port` and layout `PortHost` would both be `net_port_host`",
        ),
        (
            error(port().constant("Port", "size", 1_u8)),
            "layout `Port` and constant `Port::size` would both be `NET_PORT_SIZE`",
        ),
        (
            error(port().constant("Speed", "Slow", 1_u8)),
            "constant `Speed::SPEED_SLOW` and constant `Speed::Slow` would both be `NET_SPEED_SLOW`",
        ),
        (
            error(
                port()
                    .layout(after::Port::SCHEMA)
                    .rename_value_type(after::Speed::SCHEMA, "Speed2"),
            ),
            "layout `Port` and another layout `Port` would both be `net_port`",
        ),
    ];
    for (message, expected) in cases {
        assert_eq!(message, format!("{expected} in C: rename one"));
    }
}

#[test]
fn renaming_keeps_namesakes_apart() {
    let text = CHeader::new("net")
        .layout(before::Port::SCHEMA)
        .layout(after::Port::SCHEMA)
        .rename_layout(after::Port::SCHEMA, "NewPort")
        .rename_value_type(after::Speed::SCHEMA, "NewSpeed")
        .generate()
        .unwrap();
    for name in [
        "net_port_get_speed(",
        "net_new_port_get_speed(",
        "NET_NEW_SPEED_FAST 2",
    ] {
        assert!(text.contains(name), "{name}");
    }
}

#[test]
fn a_prefix_must_start_a_name() {
    for prefix in ["", "_", "_x", "9p", "a-b", "a b", "é", "x*/"] {
        let result = CHeader::new(prefix).generate();
        assert!(
            matches!(result, Err(CHeaderError::Prefix { .. })),
            "{prefix:?}"
        );
    }
    let with = |prefix| {
        CHeader::new(prefix)
            .layout(before::Port::SCHEMA)
            .generate()
            .unwrap()
    };
    assert_eq!(with("net"), with("net_"));
    assert!(!with("net").to_lowercase().contains("ibl_"));
}

#[test]
fn a_constant_needs_a_name() {
    assert_eq!(
        error(CHeader::new("net").constant("Port", "?!", 1_u8)),
        "constant `Port::?!` needs a name with a letter or a digit in it"
    );
}

#[test]
#[ignore = "needs gcc, g++ and clang"]
fn values_and_labels_arrive_unchanged() {
    let header = CHeader::new("My_IBL")
        .comment(HOSTILE)
        .value_type(Labelled::SCHEMA)
        .value_type(Offset::SCHEMA)
        .value_type(Options::SCHEMA)
        .value_type(Wide::SCHEMA)
        .value_type(Choice::SCHEMA)
        .name_value("BOTH", Options::LOW | Options::HIGH)
        .name_value("UNUSED", before::Speed::SPEED_SLOW)
        .constant("limit", "*/ least\n", i32::MIN)
        .generate()
        .unwrap();
    assert!(header.is_ascii() && !header.contains("UNUSED"));
    let project = Project::new(&header);
    project.write("main.c", include_str!("values.c"));
    for compiler in COMPILERS {
        project.run(&format!("{compiler} {STRICT} -o main main.c"));
        assert_eq!(project.run("./main"), HOSTILE, "{compiler}");
    }
}

#[test]
#[ignore = "needs gcc, g++ and clang"]
fn odd_layouts_compile_strictly() {
    let project = Project::new(&(odd_layouts::header() + &mixed_layouts::header()));
    project.write(
        "main.c",
        "#include <errno.h>\n#include \"header.h\"\n#include \"header.h\"\n",
    );
    for compiler in COMPILERS
        .into_iter()
        .chain(["gcc -std=gnu2x", "g++ -std=gnu++20 -x c++"])
    {
        project.run(&format!("{compiler} {STRICT} -fsyntax-only main.c"));
    }
}

#[test]
#[ignore = "needs gcc"]
fn headers_can_share_a_layout_unless_they_disagree() {
    let compile = |other: &mut CHeader| {
        let first = CHeader::new("net")
            .layout(before::Port::SCHEMA)
            .generate()
            .unwrap();
        Project::new(&first)
            .write("other.h", other.generate().unwrap())
            .write("main.c", "#include \"header.h\"\n#include \"other.h\"\n")
            .try_run(&format!("gcc {STRICT} -fsyntax-only main.c"), &[])
    };
    compile(
        CHeader::new("net")
            .value_type(Offset::SCHEMA)
            .layout(before::Port::SCHEMA),
    )
    .unwrap();
    compile(CHeader::new("other").layout(after::Port::SCHEMA)).unwrap();
    let errors = compile(CHeader::new("net").layout(after::Port::SCHEMA)).unwrap_err();
    assert!(errors.contains("redefinition"), "{errors}");
}
