//! Finding, reading and writing fields by their paths.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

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
fn a_name_may_have_its_bit_pattern_after_it() {
    assert_eq!(set("ports[0].port_state", "Link armed 0x3").0[1], 0x03);
}

#[test]
fn a_byte_array_is_zeroed_by_each_way_to_print_zeros() {
    for text in ["0", "All zero", "[0; 3]"] {
        let mut wire = NodeWire::default().with_data([1, 2, 3]);
        field("data").set_text(&mut wire.0, text).unwrap();
        assert_eq!(wire.0, [0; Node::SIZE], "{text}");
    }
}

#[test]
fn text_takes_every_escape() {
    assert_eq!(set("name", r#"\r\t\\\"\'"#).name(), &[13, 9, 92, 34, 39, 0]);
    assert_eq!(
        set("name", r"\u{1b}\u{20ac}!").name(),
        b"\x1b\xe2\x82\xac!\0"
    );
}

#[test]
fn the_word_for_a_secret_is_a_string_like_any_other_in_open_text() {
    #[derive(IbLayout)]
    struct Account {
        #[ib(text)]
        user: [u8; 8],
        #[ib(text, secret)]
        password: [u8; 8],
    }

    let mut bytes = [0; Account::SIZE];
    let mut set = |path| {
        Account::SCHEMA
            .find(path)
            .unwrap()
            .set_text(&mut bytes, "<hidden>")
    };
    assert!(set("user").is_ok() && set("password").is_err());
    assert_eq!(&bytes, b"<hidden>\0\0\0\0\0\0\0\0");
}

#[test]
fn digits_mean_what_a_type_s_own_parser_says_unless_they_are_as_printed() {
    /// It prints as its exponent, and reads a count of bytes.
    #[derive(IbValue, Clone, Copy)]
    struct Size(u8);

    impl FromStr for Size {
        type Err = ParseIntError;

        fn from_str(text: &str) -> Result<Self, Self::Err> {
            Ok(Self(text.parse::<u32>()?.trailing_zeros() as u8))
        }
    }

    /// It prints in ticks, and reads seconds of four ticks.
    #[derive(IbValue, Clone, Copy)]
    #[ib(display)]
    struct Wait(u8);

    impl fmt::Display for Wait {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{} ticks", self.0)
        }
    }

    impl FromStr for Wait {
        type Err = ParseIntError;

        fn from_str(text: &str) -> Result<Self, Self::Err> {
            Ok(Self(text.parse::<u8>()?.saturating_mul(4)))
        }
    }

    #[derive(IbLayout)]
    struct Limits {
        size: Size,
        wait: Wait,
    }

    for (path, text, expected) in [
        ("size", "8", [8, 0]),
        ("size", "08", [3, 0]),
        ("size", "1024", [10, 0]),
        ("wait", "3", [0, 12]),
        ("wait", "0x3", [0, 3]),
    ] {
        let (field, mut bytes) = (Limits::SCHEMA.find(path).unwrap(), [0; 2]);
        field.set_text(&mut bytes, text).unwrap();
        assert_eq!(bytes, expected, "{path} = {text}");
    }
}

#[test]
fn debug_gives_the_path_the_text_or_the_message() {
    let (low, error) = (field("low"), Node::SCHEMA.find("low[0]").unwrap_err());
    assert_eq!(
        format!("{low:?} {:?} {error:?}", low.text(&[7]).unwrap()),
        "FieldRef(Node.low) 7 FindError(`Node.low` is not an array)"
    );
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
        ("data", "[0; 2]", "hexadecimal"),
        ("ports[0].trim", "0x1e", "cannot hold 30"),
        ("key", "<hidden>", "was hidden"),
        ("low", "<hidden>", "was hidden"),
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
    assert!(field("ports[0].port_state").bytes(&bytes).is_err());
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

#[test]
fn only_the_byte_arrays_of_a_secret_payload_are_hidden() {
    #[derive(IbLayout)]
    #[ib(secret_payload)]
    struct Parcel {
        kind: u8,
        data: [u8; 2],
    }

    let text = |field: FieldRef| field.text(&[7; Node::SIZE]).unwrap().to_string();
    assert_eq!(text(Parcel::SCHEMA.find("kind").unwrap()), "7");
    assert_eq!(text(Parcel::SCHEMA.find("data").unwrap()), "<hidden>");
    assert_eq!(text(field("data")), "0x070707");
}
