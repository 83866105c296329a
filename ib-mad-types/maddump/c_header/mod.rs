//! `maddump c-header`: the catalogue for C programs.

mod catalogue;

use std::error::Error;
use std::io::Write;

use clap::{Arg, ArgAction, ArgMatches, Command};
use ib_layout::IbLayout;
use ib_layout::c_header::CHeader;
use ib_layout::schema::ValueSchema;
use ib_mad_types::__programs::find_layout;
use ib_mad_types::class::{Class, SubnAdm};
use ib_mad_types::modifier::RawModifier;
use ib_mad_types::{Entry, Registry};

pub(crate) fn command() -> Command {
    Command::new("c-header")
        .about("Print the catalogue as one self-contained C header")
        .arg(
            Arg::new("prefix")
                .long("prefix")
                .value_name("PREFIX")
                .default_value("ibl")
                .help("What every name starts with; macros have it in upper case"),
        )
        .arg(
            Arg::new("names")
                .value_name("NAME")
                .num_args(1..)
                .action(ArgAction::Append)
                .help("Print only these layouts or value types, and what they need"),
        )
}

pub(crate) fn run(matches: &ArgMatches, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let prefix: &String = matches.get_one("prefix").expect("it has a default");
    let mut header = CHeader::new(prefix);
    catalogue::describe_values(&mut header);
    let mut command = format!("maddump c-header --prefix {prefix}");
    match matches.get_many::<String>("names") {
        None => add_everything(&mut header),
        Some(names) => {
            for name in names {
                command += " ";
                command += add_by_name(&mut header, name)?;
            }
        }
    }
    let version = env!("CARGO_PKG_VERSION");
    header.comment(&format!("InfiniBand layouts of ib-mad-types {version}"));
    header.comment(&format!(
        "SPDX-License-Identifier: {}",
        env!("CARGO_PKG_LICENSE")
    ));
    header.comment(&command);
    Ok(out.write_all(header.generate()?.as_bytes())?)
}

fn add_everything(header: &mut CHeader) {
    // By name, so that the text does not follow the order of lookups.
    let mut entries = Vec::from_iter(Registry::BUILTIN.entries());
    entries.sort_by_key(|entry| entry.name());
    for entry in entries {
        add_entry(header, entry);
    }
    for (_, ty) in catalogue::value_types() {
        header.value_type(ty);
    }
    catalogue::add_loose_constants(header);
}

/// Gives the name as the catalogue spells it.
fn add_by_name(header: &mut CHeader, name: &str) -> Result<&'static str, Box<dyn Error>> {
    if let Some((name, ty)) = value_type(name) {
        header.value_type(ty);
        return Ok(name);
    }
    let entry = find_layout(name)?;
    add_entry(header, entry);
    Ok(entry.name())
}

fn value_type(wanted: &str) -> Option<(&'static str, &'static ValueSchema)> {
    let wanted = wanted.replace(|c: char| !c.is_alphanumeric(), "");
    catalogue::value_types().find(|(name, _)| name.eq_ignore_ascii_case(&wanted))
}

fn add_entry(header: &mut CHeader, entry: &Entry) {
    let name = entry.name();
    let is_record = entry.attribute_id().is_some() && entry.class() == Some(SubnAdm::ID);
    match (entry.schema(), entry.size()) {
        (Some(schema), _) if is_record => header.layout_with_component_masks(schema),
        (Some(schema), _) => header.layout(schema),
        (None, Some(size)) => header.constant(name, "SIZE", size as u16),
        (None, None) => header,
    };
    if let Some(id) = entry.attribute_id() {
        header.constant(name, "ATTRIBUTE_ID", id);
        if let Some(class) = entry.class() {
            header.constant(name, "MGMT_CLASS", class.mgmt_class());
            if let Some(oui) = class.oui() {
                header.constant(name, "OUI", oui);
            }
        }
    }
    if let Some(id) = entry.register_id() {
        header.constant(name, "REGISTER_ID", id);
    }
    if let Some(modifier) = entry
        .modifier_schema()
        .filter(|&it| it != RawModifier::SCHEMA)
    {
        header.layout(modifier);
    }
    catalogue::add_constants_of(header, name);
}
