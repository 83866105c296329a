//! Named values, flags and their text forms.

use std::fmt;
use std::net::Ipv4Addr;

use ib_layout::{IbLayout, IbValue};

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = 4, impl(Display, FromStr), values(
    /// Documented.
    DOWN = 1 => "Down",
    ACTIVE = 2 + 2 => "Up, and active",
))]
struct State(u8);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = 12, impl(Display, FromStr), flags(READ = 1 << 0 => "Read", WRITE = 1 << 1, EXECUTE = 1 << 2))]
struct Access(u16);

#[derive(IbValue, Clone, Copy, PartialEq)]
#[ib(hex, secret, impl(Debug, Display, FromStr))]
struct Password(u32);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = 6, hex, impl(Display, FromStr))]
struct Trim(i8);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(impl(Display, FromStr))]
struct Gateway(Ipv4Addr);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(impl(Display, FromStr), values(BROADCAST = [0xff; 3]))]
struct Station([u8; 3]);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(impl(Display, FromStr))]
enum Direction {
    #[ib(label = "back")]
    Returning = 1,
    Outbound = 0,
}

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(display)]
struct Volts(u8);

impl fmt::Display for Volts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} V", ib_layout::display(*self))
    }
}

#[track_caller]
fn check_text<T>(value: T, text: &str)
where
    T: fmt::Display + fmt::Debug + PartialEq + std::str::FromStr<Err: fmt::Debug>,
{
    assert_eq!(value.to_string(), text);
    assert_eq!(format!("{value:>30}"), format!("{text:>30}"));
    assert_eq!(text.parse::<T>().unwrap(), value);
}

#[test]
fn what_is_printed_parses_back() {
    check_text(State::ACTIVE, "Up, and active");
    check_text(State(9), "9");
    check_text(Access::empty(), "none");
    check_text(Access(0x803), "Read | WRITE | 0x800");
    check_text(Access(0x800), "0x800");
    check_text(Password(0), "0x00000000");
    check_text(Trim(-1), "0x3f");
    check_text(Gateway(Ipv4Addr::new(192, 0, 2, 1)), "192.0.2.1");
    check_text(Station([0, 1, 0xab]), "0x0001ab");
    check_text(Station::BROADCAST, "BROADCAST");
    check_text(Direction::Returning, "back");
    check_text(Direction::Outbound, "Outbound");
}

#[test]
fn parsing_takes_what_people_type() {
    assert_eq!(" active\r\n".parse(), Ok(State(4)));
    assert_eq!("0XF".parse(), Ok(State(15)));
    assert_eq!("read,execute | 8".parse(), Ok(Access(13)));
    assert_eq!("1|2|4".parse(), Ok(Access(7)));
    assert_eq!("-32".parse(), Ok(Trim(-32)));
    for text in ["4: active", "0x4: active", "active (4)"] {
        assert_eq!(text.parse(), Ok(State(4)), "{text}");
    }
    assert_eq!(
        ["True", "false", "1", "0", "yes"].map(|text| ib_layout::parse(text).ok()),
        [Some(true), Some(false), Some(true), Some(false), None]
    );
}

#[test]
fn parse_errors_name_the_cause() {
    let error = |text: &str| text.parse::<State>().unwrap_err().to_string();
    assert_eq!(error("16"), "the number does not fit the 4 bits of `State`");
    assert_eq!(error("0x10"), error("16"));
    assert_eq!(
        error("sideways"),
        r#"not a valid `State`; try "Down", "Up, and active""#
    );
    assert_eq!(
        ["", "-1", "1|2", "0x", "0x+1"].map(error),
        [(); 5].map(|()| error("sideways"))
    );
    assert!("-33".parse::<Trim>().is_err() && "2".parse::<Direction>().is_err());
}

#[test]
fn flags_are_sets_that_keep_unknown_bits() {
    let mut access = Access::READ | Access(0x100);
    assert!(
        access.contains(Access::READ)
            && !access.contains(Access(3))
            && access.intersects(Access(3))
    );
    access.insert(Access::WRITE);
    access.set(Access::READ, false);
    assert_eq!(access, Access(0x102));
    assert_eq!(
        [access & Access(6), access ^ Access(6), access - Access(6)],
        [Access(2), Access(0x104), Access(0x100)]
    );
    access -= access;
    assert!(access.is_empty());
}

#[test]
fn a_secret_stays_hidden_in_both_forms_of_a_layout() {
    #[derive(IbLayout, Debug)]
    struct Supply {
        password: Password,
        level: Volts,
    }

    let wire = SupplyWire::default()
        .with_password(Password(7))
        .with_level(Volts(12));
    assert_eq!(
        format!("{wire:?}"),
        "SupplyWire { password: <hidden>, level: 12 V }"
    );
    assert_eq!(
        format!("{:?}", Supply::unpack(&wire)),
        "Supply { password: Password(<hidden>), level: Volts(12) }"
    );
    let field = &Supply::SCHEMA.fields()[0];
    assert_eq!(
        field.display(7).unwrap().show_secret().to_string(),
        "0x00000007"
    );
}

#[test]
fn debug_hides_the_parts_of_a_secret_join() {
    #[derive(IbLayout)]
    #[ib(join(name = key, ty = u16, parts(high, low), secret))]
    struct Split {
        high: u8,
        open: u8,
        low: u8,
    }
    assert_eq!(
        format!("{:?}", SplitWire([17, 5, 34])),
        "SplitWire { high: <hidden>, open: 5, low: <hidden> }"
    );
}

/// Declares each type, and a test that all their values parse back.
macro_rules! confusable {
    ($($name:ident($inner:ty): ($($options:tt)*);)*) => {
        $(
            #[derive(IbValue, Clone, Copy, Debug, PartialEq)]
            #[ib(impl(Display, FromStr), $($options)*)]
            struct $name($inner);
        )*

        #[test]
        fn confusable_labels_parse_back() {
            $(for value in (<$inner>::MIN..=<$inner>::MAX).map($name) {
                assert_eq!(value.to_string().parse(), Ok(value), "{value}");
            })*
        }
    };
}

confusable! {
    Lanes(u8): (values(X1 = 1 => "1", X4 = 2 => "4", X8 = 4 => "8"));
    Unit(u8): (values(Mb = 1, MB = 2));
    Offset(i8): (values(LOW = 1 => "-1", HIGH = 2 => " 3 "));
    Register(u8): (hex, values(FIRST = 1 => "0x10"));
    Swapped(u8): (values(A = 1 => "B", B = 2 => "A"));
    Repeated(u8): (values(R1 = 1 => "Reserved", R2 = 2 => "Reserved"));
    Punctuated(u8): (flags(BOTH = 1 => "send, receive", EITHER = 2 => "a|b", SEND = 4 => "send once", NONE = 8));
    Nothing(u8): (flags(NO_CHECK = 1 => "none", Rx = 2, RX = 4, EIGHT = 16 => "8"));
}

#[test]
fn confusable_labels_are_told_apart() {
    assert_eq!(
        [4, 8, 9].map(|raw| Lanes(raw).to_string()),
        ["8", "0x08", "9"]
    );
    assert_eq!(Repeated::R2.to_string(), "Reserved (R2)");
    assert_eq!("MB".parse(), Ok(Unit(2)));
    assert_eq!(
        "mb".parse::<Unit>().unwrap_err().to_string(),
        "that names several values of `Unit`; give the number, or the exact name"
    );
    assert_eq!("Rx | RX (0x6)".parse(), Ok(Nothing(6)));
}
