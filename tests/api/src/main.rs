//! Prints the public API in a rustdoc JSON file, one item a line.
//!
//! What a derive repeats for every layout is listed for one layout only, and a type's traits share a
//! line. That keeps the listing short enough to review.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

/// The layout whose derived items are all listed.
const WITNESS: &str = "sa::PathRecord";

/// Traits that are unstable, or that no program relies on.
const IGNORED_TRAITS: [&str; 6] = [
    "Freeze",
    "StructuralPartialEq",
    "UnsafeUnpin",
    "Unpin",
    "RefUnwindSafe",
    "UnwindSafe",
];

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os()
        .nth(1)
        .ok_or("usage: public-api-listing RUSTDOC.json")?;
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .build()?;
    let items: Vec<String> = api.items().map(ToString::to_string).collect();
    let root = format!("{}::", items.first().map_or("", |module| path(module)));
    let items: Vec<String> = items
        .iter()
        .map(|item| shorten_paths(item, &root))
        .collect();
    let keys: BTreeSet<String> = items.iter().filter_map(|item| key_path(item)).collect();

    let mut lines = BTreeSet::new();
    let mut traits = BTreeMap::<&str, BTreeSet<&str>>::new();
    let mut implementor = None;
    for item in &items {
        if item.starts_with("impl") {
            implementor = None;
            let unbounded = item.split(" where ").next().unwrap_or(item);
            if let Some((head, ty)) = unbounded.split_once(" for ") {
                implementor = ty.split('<').next();
                let name = head
                    .split_once(if head.starts_with("impl<") { "> " } else { " " })
                    .map_or(head, |(_, name)| name);
                // An impl with bounds keeps its own line, since a new bound is a break.
                if IGNORED_TRAITS.contains(&name) {
                    continue;
                } else if head.contains(": ") {
                    lines.insert(item.clone());
                } else {
                    traits.entry(ty).or_default().insert(name);
                }
            }
        } else if !is_trait_member(item, implementor) && !follows_from_key(item, &keys) {
            lines.insert(item.clone());
        }
    }
    lines.extend(
        traits
            .into_iter()
            .map(|(ty, names)| format!("{ty}: {}", Vec::from_iter(names).join(" + "))),
    );

    let mut lines = Vec::from_iter(lines);
    lines.sort_by_cached_key(|line| path(line).to_owned());
    println!("{}", lines.join("\n"));
    Ok(())
}

/// Drops the crate's own name, and all modules of other crates, which may be private.
fn shorten_paths(item: &str, root: &str) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
    let shorten = |word: &str| match word.strip_prefix(root) {
        Some(rest) => rest.to_owned(),
        None => {
            let segments: Vec<&str> = word.split("::").collect();
            let is_module = |segment: &&&str| segment.starts_with(char::is_lowercase);
            let modules = segments[..segments.len() - 1]
                .iter()
                .take_while(is_module)
                .count();
            segments[modules..].join("::")
        }
    };
    item.split_inclusive(|letter| !is_in_path(letter))
        .map(shorten)
        .collect()
}

/// The path that a line is about.
fn path(line: &str) -> &str {
    const KEYWORDS: [&str; 10] = [
        "pub", "const", "fn", "struct", "enum", "type", "trait", "mod", "use", "static",
    ];
    let subject = line
        .split_once(" for ")
        .filter(|_| line.starts_with("impl"))
        .map_or(line, |(_, ty)| ty);
    let word = subject
        .split(' ')
        .find(|word| !word.starts_with('#') && !KEYWORDS.contains(word))
        .unwrap_or(line);
    word.split(['(', '<'])
        .next()
        .unwrap_or(word)
        .trim_end_matches(':')
}

/// For a key such as `sa::PathRecord::DLID`, its path in lower case.
fn key_path(item: &str) -> Option<String> {
    (item.starts_with("pub const ") && !item.contains(" fn ") && item.contains(": Key<"))
        .then(|| path(item).trim_end_matches('_').to_lowercase())
}

/// Whether this is a function or constant of a trait's impl, which the trait's own lines cover.
fn is_trait_member(item: &str, implementor: Option<&str>) -> bool {
    let path = path(item);
    let owner = path.rsplit_once("::").map(|(owner, _)| owner);
    let is_generic = item.contains(&format!("{path}<")) && Some(path) == implementor;
    let is_member = item.starts_with("pub fn ") || item.starts_with("pub const ");
    is_member && (is_generic || owner.is_some() && owner == implementor)
}

/// Whether this is a field or an accessor that the derive emits along with a key.
fn follows_from_key(item: &str, keys: &BTreeSet<String>) -> bool {
    let Some((owner, member)) = path(item).rsplit_once("::") else {
        return false;
    };
    let layout = owner.trim_end_matches("Wire");
    let fields = ["", "set_", "with_", "try_set_"].map(|prefix| member.strip_prefix(prefix));
    let has_key = |field: &str| keys.contains(&format!("{layout}::{field}").to_lowercase());
    layout != WITNESS
        && key_path(item).is_none()
        && fields
            .into_iter()
            .chain([member.strip_suffix("_mut")])
            .flatten()
            .any(has_key)
}
