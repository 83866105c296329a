//! Turns an item's signature into a subject and claims.
//!
//! The result depends on that signature alone, so adding one item never changes another's facts.

/// Drops the crate's own name, and all modules of other crates, which may be private.
pub fn shorten_paths(item: &str, root: &str) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
    let shorten = |word: &str| match word.split_once(root) {
        Some(("", rest)) => rest.to_owned(),
        // `public_api` leaves out the colon in `Trait<Name: Bound>`.
        Some((name, bound)) => format!("{name}: {bound}"),
        None => {
            let segments: Vec<&str> = word.split("::").collect();
            let is_module = |segment: &&&str| {
                segment
                    .trim_start_matches('_')
                    .starts_with(char::is_lowercase)
            };
            let modules = segments[..segments.len() - 1]
                .iter()
                .take_while(is_module)
                .count();
            segments[modules..].join("::")
        }
    };
    let item: String = item
        .split_inclusive(|letter| !is_in_path(letter))
        .map(shorten)
        .collect();
    // `SetResult` is the derive's hidden alias, and `_` an erased parameter.
    item.replace("-> SetResult", "-> Result<(), FieldError>")
        .replace("(_: ", "(")
        .replace(", _: ", ", ")
}

pub fn trait_impl(text: &str) -> Option<(String, String)> {
    let (head, rest) = text.split_once(" for ")?;
    let (ty, bounds) = rest.split_at(rest.find(" where ").unwrap_or(rest.len()));
    // Without generics, bounds hold or the impl would not compile.
    let claim = head
        .strip_prefix("impl ")
        .map_or_else(|| format!("{head}{bounds}"), str::to_owned);
    Some((ty.to_owned(), claim))
}

pub fn associated_type(text: &str) -> Option<(String, String)> {
    let (path, value) = text.strip_prefix("pub type ")?.split_once(" = ")?;
    let (owner, name) = path.rsplit_once("::")?;
    // zerocopy's own business.
    (name != "PointerMetadata").then(|| (owner.to_owned(), format!("{name} = {value}")))
}

/// Anything but a trait's impl.
pub fn item(text: &str) -> (String, Vec<String>) {
    let (attributes, text) = text.split_once("pub ").unwrap_or(("", text));
    let mut kinds = [
        "const fn", "fn", "const", "struct", "enum", "trait", "type", "mod", "use",
    ]
    .into_iter();
    let (kind, text) = kinds
        .find_map(|kind| Some((kind, text.strip_prefix(kind)?.strip_prefix(' ')?)))
        .unwrap_or(("pub", text));
    let (subject, claim) = field_member(kind, text).unwrap_or((text.to_owned(), kind.to_owned()));
    // `closed` covers the lack of `non_exhaustive`, which is what a program relies on.
    let attributes = attributes
        .split_inclusive(']')
        .map(str::trim)
        .filter(|text| text.starts_with("#[repr"));
    (
        subject,
        attributes.map(str::to_owned).chain([claim]).collect(),
    )
}

/// Puts a field, its key and its accessors under the one subject `Layout.field: Type`.
fn field_member(kind: &str, text: &str) -> Option<(String, String)> {
    let (path, rest) = text.split_at(text.find(['(', ' '])?);
    let (owner, name) = path.trim_end_matches(':').rsplit_once("::")?;
    let fact = |layout: &str, field: &str, ty: &str, claim: &str| {
        Some((format!("{layout}.{field}: {ty}"), claim.to_owned()))
    };
    match kind {
        "pub" if path.ends_with(':') => fact(owner, name, rest.trim(), "pub"),
        "const" if name == name.to_uppercase() => {
            let ty = rest
                .strip_prefix(&format!(" Key<{owner}, "))?
                .strip_suffix('>')?;
            fact(owner, &name.to_lowercase(), ty, "KEY")
        }
        "fn" | "const fn" => {
            let layout = owner.strip_suffix("Wire")?;
            let accessors = [
                (
                    "try_set",
                    "try_set_",
                    "(&mut self, ",
                    ") -> Result<(), FieldError>",
                ),
                ("set", "set_", "(&mut self, ", ")"),
                ("with", "with_", "(self, ", ") -> Self"),
                ("get", "", "(&self) -> ", ""),
            ];
            accessors
                .into_iter()
                .find_map(|(verb, prefix, before, after)| {
                    let ty = rest.strip_prefix(before)?.strip_suffix(after)?;
                    let claim = kind.replace("fn", verb);
                    fact(layout, name.strip_prefix(prefix)?, ty, &claim)
                        .filter(|_| !ty.contains("->"))
                })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fields_accessors_share_a_subject() {
        for (text, claim) in [
            ("pub a::R::sl: u8", "pub"),
            ("pub const a::R::SL: Key<a::R, u8>", "KEY"),
            ("pub const fn a::RWire::sl(&self) -> u8", "const get"),
            ("pub fn a::RWire::set_sl(&mut self, u8)", "set"),
            (
                "pub const fn a::RWire::with_sl(self, u8) -> Self",
                "const with",
            ),
            (
                "pub fn a::RWire::try_set_sl(&mut self, u8) -> Result<(), FieldError>",
                "try_set",
            ),
        ] {
            assert_eq!(
                item(text),
                ("a::R.sl: u8".to_owned(), vec![claim.to_owned()])
            );
        }
    }

    #[test]
    fn another_signature_is_kept_whole() {
        let signature = "a::RWire::set_sl(&mut self, u8) -> Result<(), E>";
        assert_eq!(item(&format!("pub fn {signature}")).0, signature);
    }

    #[test]
    fn other_crates_modules_are_dropped() {
        let text = "pub fn me::a::f(other::private::T) -> A<Bme::c::C>";
        assert_eq!(shorten_paths(text, "me::"), "pub fn a::f(T) -> A<B: c::C>");
    }
}
