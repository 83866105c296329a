//! Finds a layout or a class by the name that someone typed.

use std::error::Error;
use std::prelude::rust_2024::*;
use std::{fmt, format, vec};

use crate::common::MgmtClass;
use crate::{Entry, Registry};

/// The names that people use, beside those that are printed.
const CLASS_NAMES: [(&str, &[MgmtClass]); 7] = [
    (
        "smp",
        &[MgmtClass::SUBN_LID_ROUTED, MgmtClass::SUBN_DIRECTED_ROUTE],
    ),
    ("sa", &[MgmtClass::SUBN_ADM]),
    ("pma", &[MgmtClass::PERF_MGT]),
    ("perfmgt", &[MgmtClass::PERF_MGT]),
    ("cm", &[MgmtClass::COM_MGT]),
    ("cc", &[MgmtClass::CONGESTION_MGT]),
    ("dm", &[MgmtClass::DEV_MGT]),
];

const MOST_SUGGESTIONS: usize = 5;

/// Below this, on a scale of 0 to 1, two names have too little in common to suggest one.
const LEAST_LIKENESS: f64 = 0.5;

/// How much less alike than the best a suggestion may be.
const LIKENESS_SPREAD: f64 = 0.15;

/// No layout has this name.
#[derive(Debug)]
pub struct UnknownLayout {
    name: String,
    nearest: Vec<&'static str>,
}

/// Letter case and punctuation do not count, so `port-info` and `P_KeyTable` are both found.
pub fn find_layout(name: &str) -> Result<&'static Entry, UnknownLayout> {
    let wanted = letters(name);
    Registry::BUILTIN
        .by_name(&wanted)
        .ok_or_else(|| UnknownLayout {
            name: name.to_owned(),
            nearest: nearest(&wanted),
        })
}

/// The classes that a name or number stands for.
pub fn parse_class(text: &str) -> Result<Vec<MgmtClass>, String> {
    let named = CLASS_NAMES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    match (named, text.parse()) {
        (Some((_, classes)), _) => Ok(classes.to_vec()),
        (None, Ok(class)) => Ok(vec![class]),
        (None, Err(error)) => Err(format!("{error}, or smp, sa, pma, cm, cc or dm")),
    }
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
