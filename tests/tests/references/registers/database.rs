//! Reads mstflint's database of registers.

use std::collections::BTreeMap;
use std::fs;

/// That of switches, which describes more registers than that of adapters.
const PATH: &str = "/usr/share/mstflint/prm_dbs/switch/ext/register_access_table.adb";

/// A struct or a union.
pub(super) struct Node {
    pub(super) is_union: bool,
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    /// In lower case, and spelled as we spell it.
    pub(super) name: String,
    /// In bits from the top of the node's first byte, as a layout counts.
    pub(super) offset: usize,
    /// Of all its elements.
    pub(super) bits: usize,
    pub(super) count: Option<usize>,
    /// The node that it holds.
    pub(super) node: Option<String>,
    /// The field that picks among the members of the union that it holds.
    pub(super) selector: Option<String>,
    /// In a union, the name of the selector's value that picks it.
    pub(super) selected_by: Option<String>,
    /// Its `enum` attribute.
    pub(super) values: Vec<(u128, String)>,
    /// The values that lines of its description name, in which a bit stands as its mask.
    pub(super) described: Vec<(u128, String)>,
}

impl Member {
    pub(super) fn value_of(&self, name: &str) -> Option<u128> {
        let found = self.values.iter().find(|(_, known)| known == name);
        found.map(|&(value, _)| value)
    }
}

pub(super) struct Database(BTreeMap<String, Node>);

impl Database {
    pub(super) fn open() -> Self {
        let text = fs::read_to_string(PATH).unwrap_or_else(|error| panic!("{PATH}: {error}"));
        let document = roxmltree::Document::parse(&text).unwrap();
        let nodes = document
            .descendants()
            .filter(|xml| xml.has_tag_name("node"));
        let named = nodes.map(|xml| {
            let fields = xml.children().filter(|xml| xml.has_tag_name("field"));
            let node = Node {
                is_union: xml.attribute("attr_is_union") == Some("1"),
                members: fields.map(member).collect(),
            };
            (xml.attribute("name").unwrap().to_owned(), node)
        });
        Self(named.collect())
    }

    /// The node that a member holds, unless that is only a 64-bit number.
    pub(super) fn inside(&self, member: &Member) -> Option<&Node> {
        let name = member.node.as_ref().filter(|&name| name != "uint64")?;
        Some(&self.0[name])
    }

    /// The id and the layout of a register.
    pub(super) fn register(&self, name: &str) -> Option<(u128, &Member)> {
        let name = name.to_uppercase();
        let id = self.0["access_reg_summary_ctrl_ext"].members[0].value_of(&name)?;
        let mut layouts = self.0["access_reg_summary_ext"].members.iter();
        let layout = layouts.find(|member| member.selected_by.as_ref() == Some(&name))?;
        Some((id, layout))
    }
}

fn member(xml: roxmltree::Node<'_, '_>) -> Member {
    let text = |name| xml.attribute(name).map(str::to_owned);
    let bound = |name| xml.attribute(name).and_then(number);
    let count = bound("high_bound").zip(bound("low_bound"));
    let count = count.map(|(high, low)| (high + 1 - low) as usize);
    let bits = position(xml.attribute("size").unwrap());
    let start = position(xml.attribute("offset").unwrap());
    // Within a word the database counts from the bottom, and places an array by its first element.
    let offset = match 32usize.checked_sub(start % 32 + bits / count.unwrap_or(1)) {
        Some(from_top) => start / 32 * 32 + from_top,
        None => start,
    };
    let values = xml.attribute("enum").unwrap_or_default().split(',');
    let values = values.filter_map(|pair| {
        let (name, value) = pair.split_once('=')?;
        Some((number(value)?, name.to_owned()))
    });
    let lines = xml.attribute("descr").unwrap_or_default().split("\\;");
    Member {
        name: respelled(xml.attribute("name").unwrap()),
        offset,
        bits,
        count,
        node: text("subnode"),
        selector: text("union_selector").map(|path| path.replace("$(parent).", "")),
        selected_by: text("selected_by"),
        values: values.collect(),
        described: lines.filter_map(described_value).collect(),
    }
}

fn respelled(name: &str) -> String {
    const SPELLINGS: [(&str, &str); 3] = [
        ("enabed", "enabled"),
        ("alarams", "alarms"),
        ("vl_15", "vl15"),
    ];
    let respell = |name: String, &(theirs, ours): &(&str, &str)| name.replace(theirs, ours);
    SPELLINGS.iter().fold(name.to_lowercase(), respell)
}

/// The bits in `bytes.bits`, of which either part may be left out.
fn position(text: &str) -> usize {
    let (bytes, bits) = text.split_once('.').unwrap_or((text, ""));
    let part = |text: &str| match text {
        "" => 0,
        _ => number(text).unwrap_or_else(|| panic!("{text} is not a number")) as usize,
    };
    8 * part(bytes) + part(bits)
}

/// Reads `16`, `0x10` or `10h`.
fn number(text: &str) -> Option<u128> {
    let text = text.trim();
    match text.strip_prefix("0x").or(text.strip_suffix('h')) {
        Some(hex) => u128::from_str_radix(hex, 16).ok(),
        None => text.parse().ok(),
    }
}

/// Reads `3: Name`, `3h - Name` or `Bit 3: Name`.
fn described_value(line: &str) -> Option<(u128, String)> {
    let line = line.trim().trim_start_matches("[Internal]").to_lowercase();
    let (value, name) = line.split_once([':', '-'])?;
    let value = match value.strip_prefix("bit") {
        Some(bit) => 1u128.checked_shl(number(bit)? as u32)?,
        None => number(value)?,
    };
    Some((value, name.trim().to_owned()))
}
