//! Decides what is a break.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::facts::{Fact, Facts};

/// Fails unless the released facts that no longer hold are exactly the exceptions.
pub fn check_release(released: &Facts, current: &Facts, exceptions: &Facts) -> Result<()> {
    let gone = released.filter(|fact| !holds(fact, current));
    let breaks = gone.without(exceptions);
    ensure!(
        breaks.is_empty(),
        "these were released, and have gone or changed:\n{breaks}\n\
         Restore them. If one was a wrong result, list it in exceptions.txt."
    );
    let needless = exceptions.without(&gone);
    ensure!(
        needless.is_empty(),
        "these exceptions still hold, or were never released:\n{needless}"
    );
    Ok(())
}

/// Fails unless the checked-in list of additions is up to date.
pub fn check_additions(listed: &Facts, added: &Facts) -> Result<()> {
    ensure!(
        listed == added,
        "nothing released is broken, but the additions differ from their listings.\n\
         Not listed:\n{}Listed, but gone:\n{}\n\
         Run `UPDATE=1 .ci/run public-api` and review the change.",
        added.without(listed),
        listed.without(added)
    );
    Ok(())
}

fn holds(fact: &Fact, current: &Facts) -> bool {
    // What needed a feature may come to need none.
    let without_feature = fact.listing.split_once('+').map(|(name, _)| name);
    [&*fact.listing]
        .into_iter()
        .chain(without_feature)
        .flat_map(|listing| current.claims(listing, &fact.subject))
        .any(|claim| implies(claim, &fact.claim))
}

/// A function may become `const`, and a trait may require fewer items.
fn implies(current: &str, released: &str) -> bool {
    match (required_items(current), required_items(released)) {
        (Some(current), Some(released)) => current.is_subset(&released),
        _ => current == released || current.strip_prefix("const ") == Some(released),
    }
}

fn required_items(claim: &str) -> Option<BTreeSet<&str>> {
    let items = claim.strip_prefix("requires {")?.strip_suffix('}')?;
    Some(items.split_terminator(", ").collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn facts(text: &str) -> Facts {
        let mut facts = Facts::default();
        for line in text.lines() {
            facts.add_named_line(line).unwrap();
        }
        facts
    }

    fn check(released: &str, current: &str, exceptions: &str) -> Result<(), String> {
        check_release(&facts(released), &facts(current), &facts(exceptions))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn additions_pass() {
        for (released, current) in [
            ("a: T => Copy", "a: T => Clone | Copy\na: U => struct"),
            ("a: f() => fn", "a: f() => const fn"),
            ("a+x: T => struct", "a: T => struct"),
            ("a: T => requires {f, g}", "a: T => requires {g}"),
            ("a: T => requires {f}", "a: T => requires {}"),
        ] {
            assert_eq!(check(released, current, ""), Ok(()));
        }
    }

    #[test]
    fn a_break_fails_and_is_named() {
        for (released, current) in [
            ("a: T => Copy", "a: T => Clone\na: U => Copy"),
            ("a: T.f: u8 => const try_set", "a: T.f: u8 => const set"),
            ("a: f() => const fn", "a: f() => fn"),
            ("a: E => exhaustive {A}", "a: E => exhaustive {A, B}"),
            ("a: T => requires {}", "a: T => requires {f}"),
            ("a: T => struct", "a+x: T => struct"),
            ("a+x: T => struct", "a+y: T => struct"),
            ("a: T => struct", ""),
        ] {
            assert!(check(released, current, "").unwrap_err().contains(released));
        }
    }

    #[test]
    fn an_exception_excuses_only_its_own_fact() {
        assert_eq!(check("a: T => b | c", "a: T => c", "a: T => b"), Ok(()));
        let error = check("a: T => b | c", "", "a: T => b").unwrap_err();
        assert!(error.contains("a: T => c\n"));
    }

    #[test]
    fn a_needless_exception_fails() {
        for exception in ["a: T => b", "a: U => b"] {
            let error = check("a: T => b", "a: T => b", exception).unwrap_err();
            assert!(error.contains("still hold") && error.contains(exception));
        }
    }

    #[test]
    fn additions_must_be_listed() {
        let (none, one) = (facts(""), facts("a: T => b"));
        assert!(check_additions(&one, &one).is_ok());
        assert!(check_additions(&none, &one).is_err());
        assert!(check_additions(&one, &none).is_err());
    }
}
