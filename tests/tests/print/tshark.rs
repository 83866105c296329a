//! Wherever tshark finds a field in the recorded capture, the printer finds the same.

use std::collections::{BTreeSet, HashMap};
use std::process::Command;

use ib_layout_tests::recordings::{fabric, path};
use ib_mad_types::Printer;
use serde_json::Value;

use crate::view;

/// What tshark shows and we have no single field for.
const NOT_FIELDS_HERE: &[&str] = &[
    // Groups, and bytes that we decode further.
    "classportinfo",
    "mad",
    "mad.data",
    "notice.datadetails",
    "portcounters",
    "portcounters_ext",
    "rmpp",
    "smpdirected",
    "smplid",
    "smplid.smpdata",
    // It shows a directed SMP with the common header too, and counts the direction as status.
    "mad.classspecific",
    "mad.status",
    "smpdirected.d",
    "smpdirected.smpstatus",
    // It divides these bits in other places.
    "multipathrecord.gidscope",
    "multipathrecord.sl",
    "p_keytable.membershiptype",
    "p_keytable.p_keybase",
    "p_keytable.p_keytableblock",
    "rmpp.rmppflags",
    "rmpp.rresptime",
    // Its names for the SA's data, and for all of a ServiceRecord's.
    "linkrecord.servicedata",
    "sa.drdlid",
];

/// A refusal, whose leftover bytes tshark reads as a record.
const REFUSAL: usize = 419;

/// Each value in hexadecimal and as text, by offset and width.
fn values(mad: &[u8]) -> HashMap<(usize, usize), (String, String)> {
    let json = serde_json::to_value(Printer::new().with_secrets(true).json(view(mad))).unwrap();
    let entry = |field: &Value| {
        let number = |key: &str| field[key].as_u64().unwrap() as usize;
        let digits = match &field["value"] {
            Value::String(digits) => digits.strip_prefix("0x").unwrap().to_owned(),
            number => format!("{:x}", number.as_i64().unwrap()),
        };
        let text = field["text"].as_str().unwrap().to_owned();
        ((number("offset"), number("bits")), (digits, text))
    };
    json["fields"]
        .as_array()
        .unwrap()
        .iter()
        .map(entry)
        .collect()
}

/// A `field` element of PDML.
struct Shown<'a>(&'a str);

impl<'a> Shown<'a> {
    fn get(&self, key: &str) -> Option<&'a str> {
        Some(
            self.0
                .split_once(&format!(" {key}=\""))?
                .1
                .split_once('"')?
                .0,
        )
    }

    fn name(&self) -> Option<&'a str> {
        self.get("name")?.strip_prefix("infiniband.")
    }

    fn number(&self, key: &str) -> usize {
        self.get(key).unwrap().parse().unwrap()
    }

    /// The offset and width in bits. A mask is drawn before the name, as in `..00 0100 = MTU`.
    fn place(&self, mad_start: usize) -> Option<(usize, usize)> {
        let offset = self
            .number("pos")
            .checked_sub(mad_start)
            .filter(|&byte| byte < 256)?
            * 8;
        let drawing = self
            .get("showname")?
            .split_once(" = ")
            .map(|(drawing, _)| drawing.replace(' ', ""));
        Some(
            match drawing.filter(|drawing| drawing.bytes().all(|byte| b".01".contains(&byte))) {
                Some(drawing) => (
                    offset + drawing.find(['0', '1'])?,
                    drawing.trim_matches('.').len(),
                ),
                None => (offset, self.number("size") * 8),
            },
        )
    }

    /// Whether it shows this number, or else this text or these bytes.
    fn agrees(&self, (digits, text): &(String, String)) -> bool {
        let shown = self.get("show").unwrap();
        let number = match shown.strip_prefix("0x") {
            Some(digits) => u128::from_str_radix(digits, 16),
            None => shown.parse(),
        };
        match number {
            Ok(number) if self.number("size") <= 8 => {
                u128::from_str_radix(digits, 16) == Ok(number)
            }
            _ => {
                shown == text
                    || shown.replace(':', "") == format!("{digits:0>0$}", 2 * self.number("size"))
            }
        }
    }
}

#[test]
#[ignore = "needs tshark"]
fn the_recorded_capture_decodes_as_in_tshark() {
    let mut tshark = Command::new("tshark");
    tshark
        .args(["-n", "-T", "pdml", "-J", "infiniband", "-r"])
        .arg(path("fabric.pcap"));
    let pdml = String::from_utf8(tshark.output().unwrap().stdout).unwrap();
    let (packets, mads): (Vec<_>, _) = (pdml.split("<packet>").skip(1).collect(), fabric());
    assert_eq!(packets.len(), mads.len());

    let (mut compared, mut unmatched) = (0, BTreeSet::new());
    for (frame, (packet, bytes)) in (1..).zip(packets.into_iter().zip(&mads)) {
        let ours = values(bytes);
        let theirs: Vec<_> = packet.split("<field").map(Shown).collect();
        let first = theirs
            .iter()
            .find(|shown| shown.name() == Some("mad.baseversion"));
        let mad_start = first.unwrap().number("pos");
        for shown in &theirs {
            let Some((name, place)) = shown
                .name()
                .and_then(|name| Some((name, shown.place(mad_start)?)))
            else {
                continue;
            };
            let is_no_field = name.contains("reserved")
                || name.contains("capabilitymask.")
                || shown.get("value").is_none();
            if is_no_field || frame == REFUSAL && name.starts_with("pathrecord") {
                continue;
            }
            if let Some(found) = ours.get(&place) {
                assert!(
                    shown.agrees(found),
                    "frame {frame}: {found:?} against {}",
                    shown.0
                );
                compared += 1;
            } else {
                unmatched.insert(name);
            }
        }
    }
    assert_eq!(unmatched, NOT_FIELDS_HERE.iter().copied().collect());
    assert!(compared > 14_000, "only {compared} values were compared");
}
