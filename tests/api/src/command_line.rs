//! A program's commands and flags, read from clap's short help.

use crate::facts::Facts;

/// Lists the arguments of `command`, and returns its subcommands.
pub fn list(command: &str, help: &str, facts: &mut Facts) -> Vec<String> {
    let mut subcommands = Vec::new();
    let mut section = "";
    let mut position = 0;
    facts.add("commands", command, "command");
    for line in help.lines() {
        let Some(entry) = line.strip_prefix("  ").map(str::trim) else {
            section = line;
            continue;
        };
        let (syntax, description) = entry.split_once("  ").unwrap_or((entry, ""));
        let (subject, mut claims) = if section == "Commands:" {
            subcommands.extend((syntax != "help").then(|| syntax.to_owned()));
            continue;
        } else if section == "Arguments:" {
            position += 1;
            let traits = [
                (syntax.starts_with('['), "optional"),
                (syntax.ends_with("..."), "repeats"),
            ];
            let traits = traits
                .into_iter()
                .filter(|(has, _)| *has)
                .map(|(_, name)| name);
            let claims = traits.chain(["argument"]).map(str::to_owned).collect();
            (format!("{command} ${position}"), claims)
        } else if syntax.starts_with('-') {
            let (names, value) = syntax.split_at(syntax.find(['<', '[']).unwrap_or(syntax.len()));
            let mut names = Vec::from_iter(names.trim().split(", ").map(str::to_owned));
            let subject = format!("{command} {}", names.pop().unwrap_or_default());
            names.push(
                if value.is_empty() {
                    "flag"
                } else {
                    "takes a value"
                }
                .to_owned(),
            );
            (subject, names)
        } else {
            continue;
        };
        if let Some((_, values)) = description.split_once("[possible values: ") {
            let values = values.split(']').next().unwrap_or(values);
            claims.extend(values.split(", ").map(|value| format!("={value}")));
        }
        for claim in claims {
            facts.add("commands", &subject, &claim);
        }
    }
    subcommands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_syntax_and_not_wording() {
        let help = "Commands:\n  go    Goes\n  help  Helps\n\nArguments:\n  [FILE]...  Files\n\n\
            Options:\n  -1, --one  One\n      --color <WHEN>  When [possible values: on, off]\n\n\
            Examples:\n  p --one  An example\n";
        let mut facts = Facts::default();
        assert_eq!(list("p", help, &mut facts), ["go"]);
        assert_eq!(
            facts.to_string(),
            "commands: p => command\n\
             commands: p $1 => argument | optional | repeats\n\
             commands: p --color => =off | =on | takes a value\n\
             commands: p --one => -1 | flag\n"
        );
    }
}
