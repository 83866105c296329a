//! Finds a layout by the name that someone typed.

use std::error::Error;
use std::fmt;

use ib_mad_types::{Entry, Registry};

const MOST_SUGGESTIONS: usize = 5;

/// Below this, on a scale of 0 to 1, two names have too little in common to suggest one.
const LEAST_LIKENESS: f64 = 0.5;

/// How much less alike than the best a suggestion may be.
const LIKENESS_SPREAD: f64 = 0.15;

/// No layout has this name.
#[derive(Debug)]
pub(crate) struct UnknownLayout {
    name: String,
    nearest: Vec<&'static str>,
}

/// Letter case and punctuation do not count, so `port-info` and `P_KeyTable` are both found.
pub(crate) fn find_layout(name: &str) -> Result<&'static Entry, UnknownLayout> {
    let wanted = letters(name);
    Registry::BUILTIN
        .by_name(&wanted)
        .ok_or_else(|| UnknownLayout {
            name: name.to_owned(),
            nearest: nearest(&wanted),
        })
}

fn letters(name: &str) -> String {
    name.chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

fn nearest(wanted: &str) -> Vec<&'static str> {
    let mut scored: Vec<_> = Registry::BUILTIN
        .entries()
        .map(|entry| (likeness(wanted, &letters(entry.name())), entry.name()))
        .collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored
        .first()
        .map_or(0.0, |best| best.0 - LIKENESS_SPREAD)
        .max(LEAST_LIKENESS);
    let close = scored
        .into_iter()
        .take_while(|(likeness, _)| *likeness >= least);
    close.take(MOST_SUGGESTIONS).map(|(_, name)| name).collect()
}

/// A piece of a name counts for more than its length alone would give it.
fn likeness(wanted: &str, name: &str) -> f64 {
    if wanted.len() > 2 * name.len() {
        return 0.0;
    }
    let likeness = strsim::normalized_damerau_levenshtein(wanted, name);
    if !wanted.is_empty() && name.contains(wanted) {
        likeness.midpoint(1.0)
    } else {
        likeness
    }
}

impl fmt::Display for UnknownLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no layout is called {:?}; ", self.name)?;
        match self.nearest.split_last() {
            None => f.write_str("`maddump layouts` lists them all"),
            Some((only, [])) => write!(f, "did you mean {only}?"),
            Some((last, others)) => write!(f, "did you mean {} or {last}?", others.join(", ")),
        }
    }
}

impl Error for UnknownLayout {}
