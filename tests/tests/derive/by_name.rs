//! Finding, reading and writing fields by their paths.

use ib_layout::schema::FieldRef;
use ib_layout::{IbLayout, IbValue};

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 4, values(DOWN = 1 => "Down", ARMED = 3 => "Link armed"))]
struct State(u8);

#[derive(IbLayout)]
struct Port {
    #[ib(bits = 4, hex)]
    trim: i8,
    port_state: State,
    #[ib(bits = 4)]
    list: [u8; 4],
}

#[derive(IbLayout)]
struct Peek {
    first: u8,
    second: u8,
}

#[derive(IbLayout)]
#[ib(size = 18, overlay(name = peek, layout = Peek, at = 128))]
#[ib(join(name = offset, ty = i16, parts(high, low)))]
struct Node {
    low: u8,
    #[ib(nested)]
    ports: [Port; 2],
    #[ib(bits = 4, reserved_before = 4)]
    high: u8,
    #[ib(text)]
    name: [u8; 6],
    data: [u8; 3],
    #[ib(secret)]
    key: u8,
}

fn field(path: &str) -> FieldRef {
    Node::SCHEMA.find(path).unwrap()
}

fn set(path: &str, text: &str) -> NodeWire {
    let mut wire = NodeWire::default();
    field(path).set_text(&mut wire.0, text).unwrap();
    wire
}

/// The error of a write, which must have changed nothing.
fn refusal(path: &str, text: &str) -> String {
    let mut bytes = [0x5a; Node::SIZE];
    let error = field(path).set_text(&mut bytes, text).unwrap_err();
    assert_eq!(bytes, [0x5a; Node::SIZE], "{path} = {text}");
    error.to_string()
}

#[test]
fn writes_by_name_are_what_the_accessors_read() {
    assert_eq!(
        set("ports[1].port_state", "link ARMED").ports()[1]
            .port_state()
            .0,
        3
    );
    assert_eq!(
        set("Ports[1].PortState", "Down (1)").ports()[1]
            .port_state()
            .0,
        1
    );
    assert_eq!(set("ports[0].trim", "0xe").ports()[0].trim(), -2);
    assert_eq!(set("ports[0].trim", "-8").ports()[0].trim(), -8);
    assert_eq!(
        set("ports[1].list[2]", "9").ports()[1].list().to_array(),
        [0, 0, 9, 0]
    );
    for text in [
        "1 2 3 4",
        "[1, 2, 3, 4]",
        " 1,2 ,3,4",
        "1  2\t3 4",
        "[\n 1,\n 2,\n 3,\n 4,\n]",
    ] {
        assert_eq!(
            set("ports[0].list", text).ports()[0].list().to_array(),
            [1, 2, 3, 4]
        );
    }
    for text in ["all 7", "All\t7"] {
        assert_eq!(
            set("ports[0].list", text).ports()[0].list().to_array(),
            [7; 4]
        );
    }
    let joined = set("offset", "-2");
    assert_eq!(
        (joined.offset(), joined.high(), joined.low()),
        (-2, 0xf, 0xfe)
    );
    assert_eq!(set("peek.second", "5").key(), 5);
    assert_eq!(set("name", r#""é\xff\n""#).name(), b"\xc3\xa9\xff\n\0\0");
    assert_eq!(set("name", "leaf 1").name(), b"leaf 1");
    for text in ["0xC0FF00", "c0 ff 00", "c0:ff:00", "192,255"] {
        assert_eq!(set("data", text).data(), &[0xc0, 0xff, 0]);
    }
    assert_eq!(set("data[1]", "0x12").data(), &[0, 0x12, 0]);
}

#[test]
fn reads_by_name_are_what_the_accessors_wrote() {
    let mut wire = NodeWire::default().with_offset(-300).with_data([1, 2, 3]);
    wire.ports_mut()[1].list_mut().set(3, 9);
    assert_eq!(field("offset").read(&wire.0), Ok(-300_i128 as u128));
    assert_eq!(field("ports[1].list[3]").read(&wire.0), Ok(9));
    assert_eq!(field("peek.first").read(&wire.0), Ok(3));
    assert_eq!(field("data").bytes(&wire.0), Ok(&[1, 2, 3][..]));
    assert_eq!(field("ports[1]").bytes(&wire.0), Ok(&wire.ports()[1].0[..]));
    assert_eq!(
        field("ports[1].list").text(&wire.0).unwrap().to_string(),
        "[0, 0, 0, 9]"
    );

    let key = Node::PORTS.at(1).then(Port::LIST).at(3);
    let found = field(" PORTS[0x1] . list[3]");
    assert_eq!(
        (found.offset(), found.component_mask()),
        (key.offset(), key.component_mask())
    );
    assert_eq!(found.to_string(), "ports[1].list[3]");
    assert_eq!(found, field("ports[1].list[3]"));
    assert_ne!(found, field("ports[0].list[3]"));
}

#[test]
fn a_wrong_value_is_named_and_writes_nothing() {
    for (path, text, expected) in [
        (
            "high",
            "16",
            "`Node.high` is 4 bits wide and cannot hold 16",
        ),
        (
            "offset",
            "2048",
            "`Node.offset` is 12 bits wide and cannot hold 2048",
        ),
        (
            "ports[0].list",
            "1 2 3 16",
            "`Node.ports[0].list` is 4 bits wide and cannot hold 16",
        ),
        ("ports[0].list", "1 2 3", "has 4 elements, but 3 were given"),
        (
            "ports[0].port_state",
            "up",
            "`Node.ports[0].port_state`: not a valid `State`; try \"Down\"",
        ),
        (
            "ports[0].port_state",
            "Down (3)",
            "the name and the number are not the same",
        ),
        ("ports[0]", "1", "has fields of its own"),
        ("name", "seventy", "has room for 6 bytes, but 7 were given"),
        ("name", r"ab\q", "escapes such as"),
        ("name", r"a\x00b", "no NUL"),
        ("data", "c0ff", "has 3 elements, but 2 were given"),
        ("data", "c0ffeg", "hexadecimal"),
        ("data", "1,2,3,4", "has room for 3 bytes"),
        ("data", "1,,3", "not a valid `u8`"),
        ("data", ",1", "not a valid `u8`"),
        ("key", "<hidden>", "was hidden"),
    ] {
        let error = refusal(path, text);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_short_buffer_is_named_and_writes_nothing() {
    let mut bytes = [0; 7];
    let error = field("offset").write(&mut bytes, 1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "`Node.offset` needs 8 bytes, but the buffer has 7"
    );
    assert!(field("offset").set_text(&mut bytes, "1").is_err());
    assert!(field("name").text(&bytes).is_err());
    assert_eq!(bytes, [0; 7]);
    assert_eq!(field("low").write(&mut bytes, 1), Ok(()));
    assert!(field("ports[0].list").read(&bytes).is_err());
    assert!(field("ports[0].trim").bytes(&bytes).is_err());
}

#[test]
fn a_wrong_path_is_explained() {
    for (path, expected) in [
        (
            "ports[0].prot_state",
            "`Node.ports[0]` has no field `prot_state`; did you mean `ports[0].port_state`?",
        ),
        (
            "ports[1].state",
            "`Node.ports[1]` has no field `state`; did you mean `ports[1].port_state`?",
        ),
        (
            "second",
            "`Node` has no field `second`; did you mean `peek.second`?",
        ),
        (
            "peek.\x1bzzz",
            r"`Node.peek` has no field `\u{1b}zzz`; it has `first`, `second`",
        ),
        (
            "ports[2].trim",
            "`Node.ports` has 2 elements, so there is no `ports[2]`",
        ),
        (
            "ports.trim",
            "`Node.ports` is an array: pick an element, as in `ports[0]`",
        ),
        ("low[0]", "`Node.low` is not an array"),
        ("low.x", "`Node.low` is one value, with no `x` in it"),
        (
            "ports[x]",
            "`ports[x]` is not a step of a path: write `name` or `name[index]`",
        ),
        ("", "the name of a field of `Node` is missing"),
        ("peek.", "the name of a field of `Node.peek` is missing"),
    ] {
        assert_eq!(Node::SCHEMA.find(path).unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_secret_is_one_under_any_name() {
    let wire = NodeWire::default().with_key(199);
    for (path, is_secret) in [
        ("key", true),
        ("peek.second", true),
        ("peek", true),
        ("peek.first", false),
    ] {
        let text = field(path).text(&wire.0).unwrap();
        assert_eq!(field(path).is_secret(), is_secret);
        assert_eq!(text.to_string() == "<hidden>", is_secret);
        assert_eq!(
            text.with_secrets(true).to_string().contains("199"),
            is_secret
        );
    }
    let error = field("peek.second")
        .write(&mut [0; Node::SIZE], 1990)
        .unwrap_err();
    assert!(!error.to_string().contains("199"));
}
