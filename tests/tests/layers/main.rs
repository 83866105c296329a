//! The source against the tables of `docs/architecture.md`.

mod modules;
mod rules;
mod wrong_imports;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use modules::Crate;

const PAGE: &str = include_str!("../../../docs/architecture.md");
const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[test]
fn no_layer_uses_a_later_one() {
    let rows = rules::table(PAGE, "Source");
    let mut sources = BTreeMap::<_, Vec<_>>::new();
    for row in &rows {
        sources.entry(row[0][0]).or_default().push(&row[2][..]);
    }
    for (folder, layers) in sources {
        let source = Crate::read(&Path::new(WORKSPACE).join(folder));
        let faults = rules::against_layers(&source, &layers);
        assert!(faults.is_empty(), "in {folder}: {faults:#?}");
    }
}

#[test]
fn siblings_do_not_import_each_other() {
    let mut faults = BTreeSet::new();
    for row in rules::table(PAGE, "Source without circles") {
        let root = Path::new(WORKSPACE).join(row[0][0]);
        let source = Crate::read(&root);
        for folder in if row[1].is_empty() {
            &[""]
        } else {
            &row[1][..]
        } {
            assert!(root.join(folder).is_dir(), "{root:?} has no {folder}");
            faults.extend(rules::circles(&source, Path::new(folder)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
