//! A library's public API, read from rustdoc's JSON.

mod closed;
mod signature;

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use rustdoc_types::{Crate, Id, ItemEnum};

/// Traits that are unstable, or that no program relies on.
const IGNORED_TRAITS: [&str; 6] = [
    "Freeze",
    "StructuralPartialEq",
    "UnsafeUnpin",
    "Unpin",
    "RefUnwindSafe",
    "UnwindSafe",
];

/// Gives each fact as its subject and its claim.
pub fn list(json: &Path) -> Result<BTreeSet<(String, String)>> {
    let mut library: Crate = serde_json::from_slice(&fs::read(json)?)?;
    erase_private_details(&mut library);
    // `public_api` reads only files.
    let erased = json.with_extension("erased.json");
    fs::write(&erased, serde_json::to_vec(&library)?)?;
    let api = public_api::Builder::from_rustdoc_json(erased)
        .omit_blanket_impls(true)
        .sorted(false)
        .build()?;

    let name = library.index[&library.root].name.as_ref();
    let root = format!("{}::", name.context("the crate has no name")?);
    let items = api.items().map(|item| {
        (
            item.id(),
            signature::shorten_paths(&item.to_string(), &root),
        )
    });
    let items = Vec::from_iter(items);

    let mut impl_of = HashMap::<Id, (&rustdoc_types::Impl, &str)>::new();
    let mut trait_of = HashMap::<Id, &str>::new();
    for (id, text) in &items {
        match &library.index[id].inner {
            ItemEnum::Impl(block) => {
                impl_of.extend(block.items.iter().map(|member| (*member, (block, &**text))))
            }
            ItemEnum::Trait(body) => {
                let path = text
                    .split_once("trait ")
                    .and_then(|(_, rest)| rest.split(['<', ' ']).next());
                let path = path.context("a trait has no name")?.trim_end_matches(':');
                trait_of.extend(body.items.iter().map(|member| (*member, path)));
            }
            _ => {}
        }
    }

    let mut facts = BTreeSet::new();
    for (id, text) in &items {
        let item = &library.index[id];
        // `public_api` repeats a trait's defaults under each type that does not override them.
        if trait_of
            .get(id)
            .is_some_and(|path| !text.contains(&format!(" {path}::")))
        {
            continue;
        }
        match (&item.inner, impl_of.get(id)) {
            (ItemEnum::Impl(block), _) => {
                let name = block
                    .trait_
                    .as_ref()
                    .and_then(|path| path.path.rsplit("::").next());
                if !block.is_negative && name.is_some_and(|name| !IGNORED_TRAITS.contains(&name)) {
                    facts.extend(signature::trait_impl(text));
                }
            }
            (ItemEnum::AssocType { .. }, Some(_)) => facts.extend(signature::associated_type(text)),
            // The trait's own facts cover its functions and constants.
            (_, Some((block, _))) if block.trait_.is_some() => {}
            (_, block) => {
                let (mut subject, mut claims) = signature::item(text);
                // A bound on the block is a bound on each of its members.
                if let Some((_, header)) = block.filter(|(_, header)| header.contains(": ")) {
                    subject = format!("{subject} in {header}");
                }
                claims.extend(closed::claims(item, &library));
                facts.extend(claims.into_iter().map(|claim| (subject.clone(), claim)));
            }
        }
    }
    Ok(facts)
}

/// Erases what no caller can name: parameters, and the module in which an item is defined.
fn erase_private_details(library: &mut Crate) {
    for summary in library.paths.values_mut() {
        summary.path.drain(..summary.path.len().saturating_sub(1));
    }
    for item in library.index.values_mut() {
        if let ItemEnum::Function(function) = &mut item.inner {
            for (name, _) in &mut function.sig.inputs {
                if name != "self" {
                    *name = "_".to_owned();
                }
            }
        }
    }
}
