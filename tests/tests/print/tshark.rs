//! Wherever tshark finds a field in the recorded capture, the printer finds the same.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::process::Command;

use ib_layout::__listing::{Content, Form, Group, Name, Report, Unnamed, Value};
use ib_layout_tests::recordings::{fabric, path};
use ib_mad_types::Printer;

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
#[derive(Default)]
struct Found(HashMap<(usize, usize), (String, String)>);

impl Report for Found {
    fn value(&mut self, value: &Value<'_>) {
        let digits = match value.content {
            Content::Unsigned(number) => format!("{number:x}"),
            Content::Signed(number) => format!("{number:x}"),
            Content::Bytes(bytes) => hex::encode(bytes),
        };
        self.0
            .insert((value.offset, value.bits), (digits, value.form.to_string()));
    }

    fn open(&mut self, _: Name<'_>, _: Group<'_>) {}
    fn close(&mut self) {}
    fn derived(&mut self, _: &str, _: &Form<'_>) {}
    fn unnamed(&mut self, _: &Unnamed<'_>) {}
    fn note(&mut self, _: &dyn Display) {}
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
            Ok(number) if self.number("size") <= 8 => format!("{number:x}") == *digits,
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
        let mut ours = Found::default();
        Printer::new()
            .with_secrets(true)
            .__walk(view(bytes), &mut ours);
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
            if let Some(found) = ours.0.get(&place) {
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
