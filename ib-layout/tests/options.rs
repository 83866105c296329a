//! Defaults, fixed fields, tagged overlays and lists, through the generated accessors.

use ib_layout::{IbLayout, IbValue, IbWire};

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = 4, values(READ = 1, WRITE = 2))]
struct Opcode(u8);

#[derive(IbLayout, Debug, PartialEq)]
#[ib(size = 8, join(name = both, ty = u8, parts(version, trim)))]
struct Header {
    #[ib(fixed = b"RI")]
    magic: [u8; 2],
    #[ib(bits = 4, fixed = 4)]
    version: u8,
    #[ib(bits = 4, default = -2)]
    trim: i8,
    #[ib(bits = 4, default = [1, 2, 3, 4])]
    lanes: [u8; 4],
    #[ib(default = Opcode::WRITE, reserved_after = 4)]
    opcode: Opcode,
    #[ib(little_endian, default = 0x1234, read_only)]
    port: u16,
}

const HEADER: [u8; 8] = [b'R', b'I', 0x4e, 0x12, 0x34, 0x20, 0x34, 0x12];

#[derive(IbLayout, Debug)]
struct Outer {
    first: u8,
    #[ib(nested)]
    headers: [Header; 2],
}

#[test]
fn defaults_are_in_default_and_its_constant_but_not_in_zeroed() {
    const CHANGED: HeaderWire = HeaderWire::DEFAULT.with_trim(1);
    assert_eq!(HeaderWire::default().0, HEADER);
    assert_eq!(
        (CHANGED.version(), CHANGED.trim(), CHANGED.both()),
        (4, 1, 0x41)
    );
    assert_eq!((Header::zeroed().version, Header::zeroed().port), (0, 0));
    assert_eq!(
        OuterWire::default().0[..],
        [&[0][..], &HEADER, &HEADER].concat()
    );
}

#[test]
fn validate_names_the_first_fixed_field_that_differs() {
    let check = |change: fn(&mut [u8; 17])| {
        let mut wire = OuterWire::default();
        change(&mut wire.0);
        Outer::validate(&wire).map_err(|error| error.to_string())
    };
    assert_eq!(check(|_| {}), Ok(()));
    assert_eq!(
        check(|bytes| bytes[3..9].copy_from_slice(&[0x40, 9, 9, 9, 9, 9])),
        Ok(())
    );
    assert_eq!(
        check(|bytes| bytes[11] = 0x6e),
        Err("`Header.version` must be 4, not 6".into())
    );
    assert_eq!(
        check(|bytes| (bytes[2], bytes[3]) = (b'X', 0)),
        Err("`Header.magic`, element 1, must be 0x49, not 0x58".into())
    );
}

#[test]
fn pack_refuses_another_value_of_a_fixed_field() {
    let mut owned = Outer::unpack(&OuterWire::default());
    owned.headers[0].port = 7;
    let mut wire = owned.pack().unwrap();
    assert_eq!(wire.headers()[0].port(), 7);

    let before = wire;
    (owned.first, owned.headers[1].version) = (1, 5);
    assert_eq!(owned.pack().unwrap_err().field(), "version");
    assert_eq!(owned.pack_into(&mut wire).unwrap_err().field(), "version");
    assert_eq!(wire, before);
}

#[test]
fn debug_shows_a_fixed_field_that_differs() {
    #[derive(IbLayout)]
    #[ib(impl(Debug))]
    struct Hello {
        #[ib(fixed = 4)]
        version: u8,
        hops: u8,
    }

    let owned = Hello::unpack(&HelloWire([6, 9]));
    assert_eq!(format!("{owned:?}"), "Hello { version: 6, hops: 9 }");
}

#[test]
fn keys_write_what_has_no_setter() {
    let mut wire = HeaderWire::default();
    Header::PORT.set(&mut wire, 0xabcd);
    Header::VERSION.set(&mut wire, 6);
    assert_eq!(wire.0[2..], [0x6e, 0x12, 0x34, 0x20, 0xcd, 0xab]);
    let read_only = |name| Header::SCHEMA.field(name).unwrap().is_read_only();
    assert_eq!(
        ["magic", "port", "both", "trim"].map(read_only),
        [true, true, true, false]
    );
}

#[derive(IbLayout)]
struct Read {
    length: u16,
}

#[derive(IbLayout)]
#[ib(little_endian)]
struct Write {
    #[ib(fixed = 9)]
    kind: u8,
    value: u16,
}

#[derive(IbLayout)]
struct Whole {
    all: u32,
}

#[derive(IbLayout)]
#[ib(overlay(name = read, layout = Read, at = 8, when(opcode = Opcode::READ)))]
#[ib(overlay(name = write, layout = Write, at = 8, when(opcode = Opcode::WRITE)))]
#[ib(overlay(name = whole, layout = Whole, at = 0, when(sign = -1)))]
struct Command {
    #[ib(read_only)]
    opcode: Opcode,
    #[ib(bits = 4)]
    sign: i8,
    body: [u8; 3],
}

#[test]
fn a_tagged_overlay_is_there_only_under_its_tag() {
    const READ: CommandWire = CommandWire::DEFAULT.with_read(ReadWire::DEFAULT.with_length(0x0102));
    let mut wire = READ;
    assert_eq!(wire.0, [0x10, 1, 2, 0]);
    assert_eq!(wire.read().map(ReadWire::length), Some(0x0102));
    assert!(wire.write().is_none() && wire.write_mut().is_none() && wire.whole().is_none());

    wire.set_write(WriteWire::default());
    wire.write_mut().unwrap().set_value(0x0304);
    assert_eq!((wire.0, wire.read()), ([0x20, 9, 4, 3], None));

    // This overlay covers its own tag.
    wire.set_whole(WholeWire::default().with_all(0x1122_3344));
    assert_eq!(wire.whole().map(WholeWire::all), Some(0x1f22_3344));
}

#[test]
fn validate_checks_the_overlay_that_applies() {
    assert_eq!(Command::validate(&CommandWire([0x10, 8, 0, 0])), Ok(()));
    assert_eq!(Command::validate(&CommandWire([0x20, 9, 0, 0])), Ok(()));
    let error = Command::validate(&CommandWire([0x20, 8, 0, 0])).unwrap_err();
    assert_eq!((error.layout(), error.field()), ("Write", "kind"));
}

#[test]
fn a_list_is_viewed_whole_or_not_at_all() {
    let mut bytes = [0, 1, 0, 2, 7];
    let (list, rest) = Read::view_slice(&bytes, 2).unwrap();
    assert_eq!((list.len(), list[1].length(), rest), (2, 2, &[7][..]));
    assert_eq!(Read::view_slice(&bytes, 0).unwrap(), (&[][..], &bytes[..]));
    assert_eq!(Read::view_slice(&bytes, 3).unwrap_err().needed(), 6);
    assert!(Read::view_slice(&bytes, usize::MAX / 2 + 2).is_err());
    Read::view_slice_mut(&mut bytes, 2).unwrap().0[0].set_length(0x0809);
    assert_eq!(bytes, [8, 9, 0, 2, 7]);
}
