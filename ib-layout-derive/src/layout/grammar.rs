//! The options that each place in a layout takes, with an example of each for errors.

use crate::options::Grammar;

pub(super) const STRUCT: Grammar = Grammar {
    place: "a layout",
    options: &[
        ("size", "size = 16"),
        ("overlay", "overlay(name = header, layout = Header, at = 0)"),
        ("join", "join(name = id, ty = u64, parts(id_high, id_low))"),
        ("little_endian", "little_endian"),
        ("big_endian", "big_endian"),
        ("read_only", "read_only"),
        ("secret_payload", "secret_payload"),
        ("impl", "impl(Debug)"),
        ("wire", "wire = RawRoute"),
        ("crate", "crate = ::ib_layout"),
    ],
    repeatable: &["overlay", "join"],
};

pub(super) const TRAITS: Grammar = Grammar {
    place: "a layout's `impl`",
    options: &[
        ("Debug", "Debug"),
        ("Serialize", "Serialize"),
        ("Deserialize", "Deserialize"),
    ],
    repeatable: &[],
};

pub(super) const FIELD: Grammar = Grammar {
    place: "a field",
    options: &[
        ("bits", "bits = 4"),
        ("at", "at = 32"),
        ("reserved_before", "reserved_before = 3"),
        ("reserved_after", "reserved_after = 3"),
        ("nested", "nested"),
        ("gap", "gap(after = 10, bits = 1)"),
        ("little_endian", "little_endian"),
        ("big_endian", "big_endian"),
        ("default", "default = 1"),
        ("fixed", "fixed = 1"),
        ("read_only", "read_only"),
        ("hex", "hex"),
        ("text", "text"),
        ("secret", "secret"),
        ("components", "components = 2"),
        ("reserved_components", "reserved_components = 2"),
    ],
    repeatable: &[],
};

pub(super) const GAP: Grammar = Grammar {
    place: "a gap",
    options: &[("after", "after = 10"), ("bits", "bits = 1")],
    repeatable: &[],
};

pub(super) const OVERLAY: Grammar = Grammar {
    place: "an overlay",
    options: &[
        ("name", "name = header"),
        ("layout", "layout = Header"),
        ("at", "at = 0"),
        ("when", "when(opcode = 1)"),
    ],
    repeatable: &[],
};

pub(super) const JOIN: Grammar = Grammar {
    place: "a join",
    options: &[
        ("name", "name = id"),
        ("ty", "ty = u64"),
        ("parts", "parts(id_high, id_low)"),
        ("hex", "hex"),
        ("secret", "secret"),
    ],
    repeatable: &[],
};
