//! Released facts that were wrong results, and so may go.

use anyhow::{Result, ensure};

use crate::facts::Facts;

/// The file when it has no exceptions.
pub const HEADING: &str = "\
# Released facts that were wrong results, and so may go. Start a paragraph with `reason: ` and why the
# result was wrong. Below that, paste the lines that the guard printed.
";

pub fn parse(text: &str) -> Result<Facts> {
    let mut facts = Facts::default();
    let mut has_reason = false;
    for line in text.lines().map(str::trim) {
        if line.is_empty() {
            has_reason = false;
        } else if let Some(reason) = line.strip_prefix("reason:") {
            has_reason = !reason.is_empty();
        } else if !line.starts_with('#') {
            ensure!(
                has_reason,
                "`{line}` has no `reason: ` above it in its paragraph"
            );
            facts.add_named_line(line)?;
        }
    }
    Ok(facts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_paragraph_needs_a_reason() {
        let facts = parse("# Heading\r\n\r\nreason: wrong\r\na: B => c | d\r\n").unwrap();
        assert_eq!(facts.to_string(), "a: B => c | d\n");
        for text in [
            "a: B => c",
            "reason: \na: B => c",
            "reason: wrong\n\na: B => c",
        ] {
            assert!(
                parse(text)
                    .unwrap_err()
                    .to_string()
                    .contains("no `reason: `")
            );
        }
    }
}
