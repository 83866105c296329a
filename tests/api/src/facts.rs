//! Things that a program may rely on, and the files that list them.
//!
//! A line such as `Lid => Clone | Copy` holds two facts. Lines are for people: only facts are
//! compared, so a line may grow.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result};

const AFTER_SUBJECT: &str = " => ";
const BETWEEN_CLAIMS: &str = " | ";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    /// The name of its file. What a feature adds to a crate is in `crate+feature`.
    pub listing: String,
    pub subject: String,
    pub claim: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Facts(BTreeSet<Fact>);

impl Facts {
    pub fn add(&mut self, listing: &str, subject: &str, claim: &str) {
        self.0.insert(Fact {
            listing: listing.to_owned(),
            subject: subject.to_owned(),
            claim: claim.to_owned(),
        });
    }

    pub fn add_line(&mut self, listing: &str, line: &str) -> Result<()> {
        let (subject, claims) = line
            .split_once(AFTER_SUBJECT)
            .with_context(|| format!("`{line}` lacks `{AFTER_SUBJECT}`"))?;
        for claim in claims.split(BETWEEN_CLAIMS) {
            self.add(listing, subject.trim(), claim.trim());
        }
        Ok(())
    }

    /// Adds a line that starts with its listing, as `Display` writes it.
    pub fn add_named_line(&mut self, line: &str) -> Result<()> {
        let (listing, rest) = line
            .split_once(": ")
            .with_context(|| format!("`{line}` does not start with the name of a listing"))?;
        self.add_line(listing.trim(), rest)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn claims<'a>(
        &'a self,
        listing: &'a str,
        subject: &'a str,
    ) -> impl Iterator<Item = &'a str> {
        let first = Fact {
            listing: listing.to_owned(),
            subject: subject.to_owned(),
            claim: String::new(),
        };
        self.0
            .range(first..)
            .take_while(move |fact| fact.listing == listing && fact.subject == subject)
            .map(|fact| &*fact.claim)
    }

    pub fn filter(&self, keep: impl Fn(&Fact) -> bool) -> Self {
        Self(self.0.iter().filter(|fact| keep(fact)).cloned().collect())
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(&self.0 - &other.0)
    }

    /// Each line, after the name of its listing.
    fn lines(&self) -> Vec<(&str, String)> {
        let facts = Vec::from_iter(&self.0);
        facts
            .chunk_by(|a, b| a.listing == b.listing && a.subject == b.subject)
            .map(|line| {
                let claims = Vec::from_iter(line.iter().map(|fact| &*fact.claim));
                let text = [&*line[0].subject, &claims.join(BETWEEN_CLAIMS)].join(AFTER_SUBJECT);
                (&*line[0].listing, text)
            })
            .collect()
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let mut facts = Self::default();
        for file in listing_files(folder)? {
            let listing = file.file_stem().unwrap_or_default().to_string_lossy();
            let text = fs::read_to_string(&file).with_context(|| file.display().to_string())?;
            for line in text.lines().filter(|line| !line.trim().is_empty()) {
                facts
                    .add_line(&listing, line)
                    .with_context(|| file.display().to_string())?;
            }
        }
        Ok(facts)
    }

    /// Replaces the listings in `folder`.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let mut files = BTreeMap::<PathBuf, String>::new();
        for (listing, line) in self.lines() {
            *files
                .entry(folder.join(format!("{listing}.txt")))
                .or_default() += &(line + "\n");
        }
        fs::create_dir_all(folder)?;
        for (file, text) in &files {
            fs::write(file, text).with_context(|| file.display().to_string())?;
        }
        for file in listing_files(folder)? {
            if !files.contains_key(&file) {
                fs::remove_file(file)?;
            }
        }
        Ok(())
    }
}

fn listing_files(folder: &Path) -> Result<Vec<PathBuf>> {
    // Git keeps no empty folder.
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    Ok(files)
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines()
            .iter()
            .try_for_each(|(listing, line)| writeln!(f, "{listing}: {line}"))
    }
}
