//! Lists what the workspace in the current directory offers, and compares that with the release.
//!
//! `docs/policies.md` says what is covered.

mod c_header;
mod command_line;
mod compare;
mod exceptions;
mod facts;
mod json;
mod rust;
mod workspace;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use facts::Facts;

const USAGE: &str = "usage: compatibility-guard check|update|release FOLDER";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [mode, folder] = arguments.as_slice() else {
        bail!(USAGE);
    };
    ensure!(matches!(&**mode, "check" | "update" | "release"), USAGE);
    let [released_folder, added_folder, exceptions_file] =
        ["released", "added", "exceptions.txt"].map(|name| Path::new(folder).join(name));

    let released = Facts::read(&released_folder)?;
    ensure!(
        mode == "release" || !released.is_empty(),
        "{} has no pins",
        released_folder.display()
    );
    let exceptions = fs::read_to_string(&exceptions_file)
        .map_err(Into::into)
        .and_then(|text| exceptions::parse(&text))
        .with_context(|| exceptions_file.display().to_string())?;

    let current = workspace::list(Path::new(folder))?;
    compare::check_release(&released, &current, &exceptions)?;

    let added = current.without(&released);
    match &**mode {
        "update" => added.write(&added_folder),
        "release" => {
            current.write(&released_folder)?;
            Facts::default().write(&added_folder)?;
            Ok(fs::write(exceptions_file, exceptions::HEADING)?)
        }
        _ => compare::check_additions(&Facts::read(&added_folder)?, &added),
    }
}
