//! The keys and field names in maddump's JSON. Values are results, which other tests check.

use anyhow::Result;
use serde_json::Value;

use crate::facts::Facts;

const LISTING: &str = "json";

pub fn list_layouts(lines: &str, facts: &mut Facts) -> Result<()> {
    for line in lines.lines() {
        let layout: Value = serde_json::from_str(line)?;
        list_keys("keys of layout", &layout, facts);
        let subject = format!("layout {}", layout["name"].as_str().unwrap_or_default());
        facts.add(LISTING, &subject, "(listed)");
        for (name, _) in named(&layout["fields"]) {
            facts.add(LISTING, &subject, &name);
        }
        for (name, _) in named(&layout["modifier"]) {
            facts.add(LISTING, &format!("{subject} modifier"), &name);
        }
    }
    Ok(())
}

pub fn list_mads(lines: &str, facts: &mut Facts) -> Result<()> {
    for line in lines.lines() {
        let mad: Value = serde_json::from_str(line)?;
        list_keys("keys of mad", &mad, facts);
        for list in ["fields", "derived"] {
            for (name, field) in named(&mad[list]) {
                // The bytes of an unknown attribute have no dot. They give way when it gets a layout.
                let Some((parent, name)) = name.rsplit_once('.') else {
                    continue;
                };
                let owner = match mad["attribute"].as_str() {
                    Some(attribute) if !parent.starts_with("header") => attribute.to_owned(),
                    _ => format!("class {}", mad["class"]),
                };
                let quotes = if field["value"].is_string() { "\"" } else { "" };
                let subject = format!("mad {owner} {list} {parent}");
                facts.add(LISTING, &subject, &format!("{quotes}{name}{quotes}"));
            }
        }
    }
    Ok(())
}

pub fn list_objects(subject: &str, lines: &str, facts: &mut Facts) -> Result<()> {
    for line in lines.lines() {
        let object: Value = serde_json::from_str(line)?;
        list_keys(&format!("keys of {subject}"), &object, facts);
    }
    Ok(())
}

fn list_keys(subject: &str, value: &Value, facts: &mut Facts) {
    for element in value.as_array().into_iter().flatten() {
        list_keys(&format!("{subject}[]"), element, facts);
    }
    for (key, value) in value.as_object().into_iter().flatten() {
        let kind = match value {
            // It stands for something unknown, which a later release may know.
            Value::Null => continue,
            Value::Bool(_) => "bool",
            Value::Number(_) => "number",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        };
        facts.add(LISTING, subject, &format!("{key}: {kind}"));
        list_keys(&format!("{subject}.{key}"), value, facts);
    }
}

/// Each field of a list with its name, in which every index is `[]`.
fn named(fields: &Value) -> impl Iterator<Item = (String, &Value)> {
    fields.as_array().into_iter().flatten().filter_map(|field| {
        let outside_brackets = field["name"].as_str()?.split(['[', ']']).step_by(2);
        Some((Vec::from_iter(outside_brackets).join("[]"), field))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_keys_names_and_the_types_of_values() {
        let mad =
            r#"{"attribute":"A","oui":null,"fields":[{"name":"data[2].id[0]","value":"0x1"}]}"#;
        let mut facts = Facts::default();
        list_mads(mad, &mut facts).unwrap();
        assert_eq!(
            facts.to_string(),
            "json: keys of mad => attribute: string | fields: array\n\
             json: keys of mad.fields[] => name: string | value: string\n\
             json: mad A fields data[] => \"id[]\"\n"
        );
    }
}
