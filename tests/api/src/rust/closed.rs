//! Sets that a program may spell out in full, so that adding to one is a break.

use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind, VariantKind};

pub fn claims(item: &Item, library: &Crate) -> Vec<String> {
    let names = |ids: &[Id]| {
        Vec::from_iter(
            ids.iter()
                .filter_map(|id| library.index[id].name.as_deref()),
        )
    };
    let sorted = |ids: &[Id]| {
        let mut names = names(ids);
        names.sort_unstable();
        names.join(", ")
    };
    let exhaustive = |members: String| vec![format!("exhaustive {{{members}}}")];
    match &item.inner {
        _ if item.attrs.contains(&Attribute::NonExhaustive) => vec![],
        // Variants keep their order, which `as` and a derived `Ord` show.
        ItemEnum::Enum(body) if !body.has_stripped_variants => {
            exhaustive(names(&body.variants).join(", "))
        }
        ItemEnum::Struct(body) => match &body.kind {
            StructKind::Plain {
                fields,
                has_stripped_fields: false,
            } => exhaustive(sorted(fields)),
            StructKind::Tuple(fields) if !fields.contains(&None) => vec!["exhaustive".to_owned()],
            StructKind::Unit => vec!["exhaustive".to_owned()],
            _ => vec![],
        },
        ItemEnum::Variant(body) => match &body.kind {
            VariantKind::Struct {
                fields,
                has_stripped_fields: false,
            } => exhaustive(sorted(fields)),
            VariantKind::Struct { .. } => vec![],
            _ => vec!["exhaustive".to_owned()],
        },
        ItemEnum::Trait(body) => {
            let mut required = body.items.clone();
            required.retain(|id| lacks_default(&library.index[id]));
            let mut claims = vec![format!("requires {{{}}}", sorted(&required))];
            claims.extend(body.is_dyn_compatible.then(|| "dyn".to_owned()));
            claims
        }
        _ => vec![],
    }
}

fn lacks_default(item: &Item) -> bool {
    match &item.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        ItemEnum::AssocType { type_, .. } => type_.is_none(),
        _ => false,
    }
}
