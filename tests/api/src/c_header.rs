//! The macros, structs, members and functions of the C header.
//!
//! All that a field has shares the line `ibl_layout.field`. There `get u8` stands for
//! `uint8_t ibl_layout_get_field(const struct ibl_layout *)`, and `set u64` for its setter.

use anyhow::{Context, Result};

use crate::facts::Facts;

const LISTING: &str = "c-header";

pub fn list(header: &str, facts: &mut Facts) -> Result<()> {
    let mut open_struct = None;
    for line in header.lines() {
        let mut prefixes = ["static inline ", "IBL_INLINE_ "].iter();
        if let Some(definition) = line.strip_prefix("#define ") {
            list_macro(definition, facts);
        } else if let Some(signature) = prefixes.find_map(|prefix| line.strip_prefix(prefix)) {
            list_function(signature, facts).with_context(|| format!("cannot read `{line}`"))?;
        } else if line.starts_with("struct ") {
            let (layout, form) = split_form(split_name(line.trim_end_matches([' ', '{', ';'])).1);
            facts.add(LISTING, layout, &format!("struct {form}"));
            open_struct = line.ends_with('{').then_some((layout, form));
        } else if line.starts_with('}') {
            open_struct = None;
        } else if let (Some((layout, form)), Some((member, _))) =
            (open_struct, line.split_once(';'))
        {
            let (ty, name) = split_name(member.split([':', '[']).next().unwrap_or(member));
            if !name.starts_with("reserved_at_") && !name.starts_with("opaque_at_") {
                let claim = format!("{form} {}", shorten(ty));
                facts.add(LISTING, &format!("{layout}.{name}"), &claim);
            }
        }
    }
    Ok(())
}

/// Macros that share their first three words share a line.
fn list_macro(definition: &str, facts: &mut Facts) {
    let name = definition.split([' ', '(']).next().unwrap_or(definition);
    if !is_private(name) {
        let underscore = name.match_indices('_').take(3).last();
        let (start, rest) = name.split_at(underscore.map_or(0, |(at, _)| at + 1));
        facts.add(LISTING, &format!("{start}*"), rest);
    }
}

fn list_function(signature: &str, facts: &mut Facts) -> Option<()> {
    let (start, parameters) = signature.split_once('(')?;
    let (result, name) = split_name(start);
    if is_private(name) {
        return Some(());
    }
    let result = shorten(result);
    let parameters = parameters.split_once(')')?.0.split(", ").map(|parameter| {
        let (declaration, length) =
            parameter.split_at(parameter.find('[').unwrap_or(parameter.len()));
        shorten(split_name(declaration).0) + length
    });
    let parameters = Vec::from_iter(parameters);

    let accessor = ["get", "set", "view", "edit"].into_iter().find_map(|verb| {
        let constness = if matches!(verb, "get" | "view") {
            "const "
        } else {
            ""
        };
        let owner = parameters[0].strip_prefix(constness)?.strip_suffix('*')?;
        let field = name.strip_prefix(&format!("{owner}_{verb}_"))?;
        Some((split_form(owner), verb, field))
    });
    if let Some(((layout, form), verb, field)) = accessor {
        let usual_result = if verb == "set" { "bool" } else { "void" };
        let types = parameters[1..]
            .iter()
            .chain((result != usual_result).then_some(&result));
        let types = Vec::from_iter(types.map(String::as_str)).join(", ");
        let form = if form == "host" { "host_" } else { "" };
        facts.add(
            LISTING,
            &format!("{layout}.{field}"),
            &format!("{form}{verb} {types}"),
        );
    } else {
        let verbs = [
            "_host_view",
            "_host_edit",
            "_view",
            "_edit",
            "_to_host",
            "_to_wire",
            "_label",
        ];
        let owner = verbs
            .iter()
            .find_map(|verb| name.strip_suffix(verb))
            .unwrap_or(name);
        let claim = format!("{name}({}) {result}", parameters.join(", "));
        facts.add(LISTING, owner, &claim.replace(owner, "~"));
    }
    Some(())
}

fn is_private(name: &str) -> bool {
    name.ends_with('_')
}

/// Splits a declaration into its type and its name.
fn split_name(declaration: &str) -> (&str, &str) {
    let declaration = declaration.trim();
    declaration.split_at(declaration.rfind([' ', '*']).map_or(0, |at| at + 1))
}

/// Splits a struct's name into its layout and which of the three forms it is.
fn split_form(name: &str) -> (&str, &str) {
    name.rsplit_once('_')
        .filter(|(_, form)| matches!(*form, "host" | "bits"))
        .unwrap_or((name, "wire"))
}

fn shorten(ty: &str) -> String {
    let words = ty
        .split_whitespace()
        .filter(|word| *word != "struct")
        .map(|word| {
            match word
                .strip_prefix("uint")
                .and_then(|rest| rest.strip_suffix("_t"))
            {
                Some(bits) => format!("u{bits}"),
                None => word.to_owned(),
            }
        });
    Vec::from_iter(words).join(" ").replace(" *", "*")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_public_names_only() {
        let header = "#define IBL_A_ATTRIBUTE_ID 1\n#define IBL_GUARD_\n\
            struct IBL_HOST_STRUCT_ ibl_a_host {\nunsigned sl : 4;\nunsigned reserved_at_4 : 4;\n};\n\
            static inline uint8_t ibl_a_get_sl(const struct ibl_a *p)\n{\nreturn 0;\n}\n\
            static inline bool ibl_a_host_set_sl(struct ibl_a_host *p, uint64_t value)\n\
            IBL_INLINE_ void ibl_copy_(void *to,\n";
        let mut facts = Facts::default();
        list(header, &mut facts).unwrap();
        assert_eq!(
            facts.to_string(),
            "c-header: IBL_A_ATTRIBUTE_* => ID\n\
             c-header: ibl_a => struct host\n\
             c-header: ibl_a.sl => get u8 | host unsigned | host_set u64\n"
        );
    }
}
