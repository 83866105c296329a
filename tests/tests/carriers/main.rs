//! Registers in their carriers: requests, joining and printing. The expected bytes follow mstflint's source.

use ib_layout::IbLayout;
use ib_mad_types::common::TransactionId;
use ib_mad_types::register::{
    Access, Carrier, Register, RegisterError, RegisterId, RegisterMethod,
};
use ib_mad_types::{Entry, MadView, ManagementKey, Printer, Registry};
use serde_json::{Value, json};

#[derive(IbLayout)]
struct Short {
    index: u16,
    value: u16,
}

impl Register for Short {
    const ID: RegisterId = RegisterId(0x7001);
}

#[derive(IbLayout)]
struct Page {
    errors: u32,
    rest: [u8; 248],
}

#[derive(IbLayout)]
#[ib(size = 256, overlay(name = first, layout = Page, at = 32, when(page = 1)))]
struct Long {
    page: u32,
    data: [u8; 252],
}

impl Register for Long {
    const ID: RegisterId = RegisterId(0x7002);
}

const MINE: Registry =
    Registry::BUILTIN.with(&[Entry::register::<Short>(), Entry::register::<Long>()]);
const PRINTER: Printer = Printer::new().with_registry(MINE);
const KEY: ManagementKey = ManagementKey(0xc0ffee);
const SHORT: ShortWire = ShortWire([0, 5, 0, 9]);

fn long() -> LongWire {
    let mut long = LongWire(std::array::from_fn(|index| index as u8));
    long.set_page(1);
    long
}

/// A MAD that is zero but for these bytes.
fn mad(parts: &[(usize, &[u8])]) -> [u8; 256] {
    let mut mad = [0; 256];
    for (offset, bytes) in parts {
        mad[*offset..][..bytes.len()].copy_from_slice(bytes);
    }
    mad
}

fn requests<W: AsRef<[u8]>>(access: Access<'_, W>) -> Vec<[u8; 256]> {
    access.with_key(KEY).requests().map(|mad| mad.0).collect()
}

fn short_reply(carrier: Carrier) -> [u8; 256] {
    let mut reply = requests(Access::query(carrier, &SHORT).unwrap())[0];
    reply[3] = 0x81;
    reply
}

/// The two replies that hold [`long`].
fn blocks() -> [[u8; 256]; 2] {
    let long = long().0;
    [(0, &long[..220]), (1, &long[220..])].map(|(block, bytes)| {
        mad(&[
            (0, &[1, 0x0a, 1, 0x81]),
            (15, &[8 + block, 0, 0x51]),
            (22, &[0x70, 0x02]),
            (33, &[block]),
            (36, bytes),
        ])
    })
}

#[test]
fn requests_have_mstflint_s_bytes() {
    let key = (29, &[0xc0, 0xff, 0xee][..]);
    let tlvs = |method| {
        [
            0x08, 4, 0, 0, 0x70, 0x01, method, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0x18, 2, 0, 0, 0, 5, 0, 9,
        ]
    };
    for (carrier, class, offset) in [(Carrier::Smp, 0x01, 64), (Carrier::Vendor, 0x0a, 32)] {
        let expected = |method| {
            [mad(&[
                (0, &[1, class, 1, 2]),
                (16, &[0xff, 0x52]),
                key,
                (offset, &tlvs(method)),
            ])]
        };
        assert_eq!(
            requests(Access::query(carrier, &SHORT).unwrap()),
            expected(1)
        );
        assert_eq!(
            requests(Access::write(carrier, &SHORT).unwrap()),
            expected(2)
        );
    }
    let long = long();
    let expected = [0, 1].map(|block| {
        mad(&[
            (0, &[1, 0x0a, 1, 1]),
            (17, &[0x51]),
            (22, &[0x70, 0x02]),
            key,
            (33, &[block]),
            (36, &long.0[..220]),
        ])
    });
    assert_eq!(
        requests(Access::query(Carrier::VendorBlocks, &long).unwrap()),
        expected
    );

    let path = "0,7".parse().unwrap();
    let directed = |carrier| Access::query(carrier, &SHORT).unwrap().directed(&path);
    let smp = requests(directed(Carrier::Smp).unwrap())[0];
    assert_eq!((smp[1], smp[129]), (0x81, 7));
    assert!(matches!(
        directed(Carrier::Vendor),
        Err(RegisterError::NotAnSmp { .. })
    ));
}

#[test]
fn each_carrier_has_its_limits() {
    let count = |carrier, size| {
        let bytes = vec![0; size];
        Access::raw(carrier, RegisterMethod::QUERY, Short::ID, &bytes)
            .map(|access| access.requests().len())
    };
    for (carrier, most, mads) in [
        (Carrier::Smp, 44, 1),
        (Carrier::Vendor, 204, 1),
        (Carrier::VendorBlocks, 14_080, 64),
    ] {
        assert_eq!(count(carrier, most), Ok(mads));
        assert!(matches!(
            count(carrier, most + 1),
            Err(RegisterError::TooLong { .. })
        ));
    }
    assert_eq!(
        [220, 221, 440].map(|size| count(Carrier::VendorBlocks, size).unwrap()),
        [1, 2, 2]
    );
    assert!(matches!(
        Access::write(Carrier::VendorBlocks, &SHORT),
        Err(RegisterError::NotAQuery { .. })
    ));
}

#[test]
fn blocks_join_in_any_order_and_only_in_their_place() {
    let which = LongWire::default();
    let access = Access::query(Carrier::VendorBlocks, &which)
        .unwrap()
        .with_transaction_id(TransactionId(8));
    let [first, second] = blocks();
    assert_eq!(access.join(&[first, second]), Ok(long()));
    assert_eq!(access.join(&[second, first]), Ok(long()));

    let error = |replies: &[[u8; 256]]| {
        let mut buffer = [0; 256];
        let error = access.join_into(replies, &mut buffer).unwrap_err();
        assert_eq!(buffer, [0; 256]);
        error.to_string()
    };
    assert_eq!(error(&[second]), "no reply has block 0 of the register");
    assert!(error(&[first, first]).starts_with("block 0 came twice"));
    for (offset, byte, words) in [
        (3, 0x01, "in place of a reply"),
        (5, 0x14, "Register not supported"),
        (5, 0x0c, "Method and attribute not supported"),
        (15, 0x08, "transaction id"),
        (17, 0x50, "MlnxVsAccessRegisterGmp"),
        (23, 0x03, "register 0x7003, not 0x7002"),
        (32, 0xff, "block 65281"),
    ] {
        let mut changed = second;
        changed[offset] = byte;
        let error = error(&[first, changed]);
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_register_s_status_is_named() {
    for (carrier, status) in [(Carrier::Smp, 66), (Carrier::Vendor, 34)] {
        let access = Access::query(carrier, &SHORT).unwrap();
        let mut reply = short_reply(carrier);
        assert_eq!(access.join(&[reply]), Ok(SHORT));
        reply[status] = 7;
        assert_eq!(
            access.join(&[reply]).unwrap_err().to_string(),
            "register 0x7001 was refused with status 0x07: Bad parameter"
        );
        let view = MadView::parse(&reply).unwrap();
        assert!(PRINTER.listing(view).to_string().contains("Bad parameter"));
        assert!(
            PRINTER
                .summary(view)
                .to_string()
                .contains("register_status=")
        );
    }
}

fn object(printer: Printer<'_>, mad: &[u8]) -> Value {
    serde_json::to_value(printer.json(MadView::parse(mad).unwrap())).unwrap()
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object["fields"].as_array().unwrap().iter();
    &fields
        .find(|field| field["name"] == name)
        .unwrap_or_else(|| panic!("no {name} in {object}"))["value"]
}

#[test]
fn a_known_register_prints_by_its_fields_and_another_as_bytes() {
    for &carrier in Carrier::ALL {
        let reply = short_reply(carrier);
        let known = object(PRINTER, &reply);
        assert_eq!(
            (&known["register"], &known["register_id"]),
            (&json!("Short"), &json!(0x7001))
        );
        assert_eq!(field(&known, "data.register.value"), 9);
        assert!(
            known["summary"]
                .as_str()
                .unwrap()
                .ends_with(" index=5 value=9")
        );
        let listing = PRINTER.listing(MadView::parse(&reply).unwrap()).to_string();
        assert!(
            listing.contains("<hidden>") && !listing.contains("c0ffee"),
            "{listing}"
        );

        let unknown = object(Printer::new(), &reply);
        assert_eq!(unknown["register"], Value::Null);
        assert!(
            field(&unknown, "data.register")
                .as_str()
                .unwrap()
                .starts_with("0x0005000900")
        );
    }
}

#[test]
fn a_lone_block_says_which_part_it_is() {
    let [first, second] = blocks().map(|block| object(PRINTER, &block));
    assert_eq!(field(&first, "data.register.first.errors"), 0x0405_0607);
    assert!(
        field(&second, "data.register")
            .as_str()
            .unwrap()
            .starts_with("0xdcddde")
    );
    let note = |start| {
        json!([format!(
            "this is only the block at byte {start} of Long, which has 256 bytes"
        )])
    };
    assert_eq!((&first["notes"], &second["notes"]), (&note(0), &note(220)));
}

#[test]
fn a_cut_or_damaged_reply_prints_and_a_cut_one_never_joins() {
    for &carrier in Carrier::ALL {
        let (access, reply) = (
            Access::query(carrier, &SHORT).unwrap(),
            short_reply(carrier),
        );
        for at in 0..128 {
            assert!(access.join(&[&reply[..at]]).is_err());
            let mut damaged = reply;
            damaged[at] ^= 0xff;
            let _ = access.join(&[damaged]);
            for view in [&reply[..at], &damaged]
                .into_iter()
                .flat_map(MadView::parse)
            {
                let text = format!("{} {}", PRINTER.listing(view), PRINTER.summary(view));
                assert!(at == 1 || !text.contains("c0ffee"), "{text}");
            }
        }
    }
}

#[test]
fn the_catalogue_s_registers_need_no_registry_of_one_s_own() {
    let mut reply = blocks()[0];
    reply[22..24].copy_from_slice(&[0x50, 0x08]);
    reply[36..40].copy_from_slice(&[0, 3, 0, 0x16]);
    let listing = MadView::parse(&reply).unwrap().to_string();
    assert!(listing.contains("byte 0 of Ppcnt"), "{listing}");

    let mut reply = short_reply(Carrier::Smp);
    reply[68..70].copy_from_slice(&[0x90, 0x0a]);
    reply[81] = 9;
    let listing = MadView::parse(&reply).unwrap().to_string();
    assert!(
        listing.contains("Mtmp") && listing.contains("sensor_index"),
        "{listing}"
    );
}
