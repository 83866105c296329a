//! The tables of the architecture page, and what breaks them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::modules::{Crate, Import};

/// The table whose first column has this title: for each cell, what it has in backticks.
pub(crate) fn table<'a>(page: &'a str, title: &str) -> Vec<Vec<Vec<&'a str>>> {
    let head = format!("| {title} |");
    let lines = page.lines().skip_while(|line| !line.starts_with(&head));
    let quoted = |cell: &'a str| cell.split('`').skip(1).step_by(2).collect();
    let rows: Vec<_> = (lines.skip(2).take_while(|line| line.starts_with('|')))
        .map(|line| line.split('|').skip(1).map(quoted).collect())
        .collect();
    assert!(!rows.is_empty(), "no table starts with {head}");
    rows
}

/// The imports from a later layer, the files in no layer, and the table's paths that have no file.
pub(crate) fn against_layers(source: &Crate, layers: &[&[&str]]) -> BTreeSet<String> {
    let listed = || {
        let rows = layers.iter().enumerate();
        rows.flat_map(|(layer, paths)| paths.iter().map(move |&path| (layer, path)))
    };
    let layer_of = |file: &Path| {
        let holders = listed().filter(|(_, path)| file.starts_with(path));
        Some(holders.max_by_key(|(_, path)| path.len())?.0)
    };
    let files = source.files();
    let mut faults = BTreeSet::new();
    for file in files.iter().filter(|file| layer_of(file).is_none()) {
        faults.insert(format!("{} is in no layer", file.display()));
    }
    for (_, path) in listed().filter(|(_, path)| !files.iter().any(|file| file.starts_with(path))) {
        faults.insert(format!("{path} has no module"));
    }
    for import in source.imports() {
        let layers = layer_of(&import.from).zip(layer_of(&import.to));
        if layers.is_some_and(|(from, to)| from < to) {
            faults.insert(describe(&import));
        }
    }
    faults
}

/// The imports by which sibling modules, at any depth in `folder`, depend on each other in a circle.
pub(crate) fn circles(source: &Crate, folder: &Path) -> BTreeSet<String> {
    let imports = source.imports();
    let edges: Vec<_> = (imports.iter())
        .filter(|import| import.from.starts_with(folder) && import.to.starts_with(folder))
        .filter_map(|import| Some((siblings(import)?, import)))
        .collect();
    let leads_to = |start: &PathBuf, goal: &PathBuf| {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(module) = pending.pop() {
            let next = edges.iter().filter(|((from, _), _)| from == module);
            pending.extend(next.map(|((_, to), _)| to).filter(|&to| reached.insert(to)));
        }
        reached.contains(goal)
    };
    let in_circle = edges.iter().filter(|((from, to), _)| leads_to(to, from));
    in_circle.map(|(_, import)| describe(import)).collect()
}

/// The two children of one module that hold the ends of an import, unless one end is inside the other.
fn siblings(import: &Import) -> Option<(PathBuf, PathBuf)> {
    let module = |file: &Path| match file.file_name()?.to_str()? {
        "mod.rs" | "lib.rs" | "main.rs" => file.parent().map(PathBuf::from),
        _ => Some(file.with_extension("")),
    };
    let (from, to) = (module(&import.from)?, module(&import.to)?);
    let depth = from.iter().zip(&to).position(|(a, b)| a != b)? + 1;
    Some((
        from.iter().take(depth).collect(),
        to.iter().take(depth).collect(),
    ))
}

fn describe(import: &Import) -> String {
    let Import { from, to, written } = import;
    format!("{} uses {written} of {}", from.display(), to.display())
}
