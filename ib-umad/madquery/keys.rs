//! Keys from flags, the environment and a file. No message quotes one.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytes;
use ib_mad_types::ManagementKey;
use ib_umad::client::Options;

use crate::args::KeyArgs;

struct Kind {
    /// Ours first, then those of infiniband-diags.
    names: &'static [&'static str],
    flag: fn(&KeyArgs) -> Option<&str>,
    apply: fn(Options, ManagementKey) -> Options,
}

macro_rules! kinds {
    ($($name:ident $(| $other:literal)* => $apply:ident,)*) => {
        [$(Kind {
            names: &[stringify!($name) $(, $other)*],
            flag: |args| args.$name.as_deref(),
            apply: Options::$apply,
        }),*]
    };
}

const KINDS: [Kind; 6] = kinds! {
    m_key => with_m_key,
    sm_key | "sa_key" => with_sm_key,
    cc_key => with_cc_key,
    b_key => with_b_key,
    vendor_key | "vs_key" => with_vendor_key,
    node_to_node_key | "n2n_key" => with_node_to_node_key,
};

type Keys = [Option<ManagementKey>; KINDS.len()];

pub(crate) fn add_to(mut options: Options, args: &KeyArgs) -> Result<Options> {
    let from_file = match &args.key_file {
        Some(path) if !path.as_os_str().is_empty() => {
            // Without its cause, lest that pass for a failure of the output.
            read(path).map_err(|error| anyhow!("{}: {error:#}", path.display()))?
        }
        _ => Keys::default(),
    };
    for (kind, from_file) in KINDS.iter().zip(from_file) {
        let given = (kind.flag)(args).filter(|text| !text.is_empty());
        if let Some(key) = given
            .map(|text| kind.parse(text))
            .transpose()?
            .or(from_file)
        {
            options = (kind.apply)(options, key);
        }
    }
    Ok(options)
}

impl Kind {
    fn parse(&self, text: &str) -> Result<ManagementKey> {
        text.parse().context(self.names[0])
    }

    fn is_called(&self, name: &str) -> bool {
        let letters = |name: &str| name.replace(['_', '-'], "").to_lowercase();
        let name = letters(name);
        let name = name.strip_prefix("madquery").unwrap_or(&name);
        self.names.iter().any(|known| letters(known) == name)
    }
}

fn read(path: &Path) -> Result<Keys> {
    let text = io::read_to_string(DecodeReaderBytes::new(File::open(path)?))?;
    let mut keys = Keys::default();
    let lines = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (index, line) in lines.split(['\n', '\r']).enumerate() {
        read_line(line, &mut keys).with_context(|| format!("line {}", index + 1))?;
    }
    ensure!(
        keys.iter().any(Option::is_some),
        "it has no key: write lines such as m_key=0x1234"
    );
    Ok(keys)
}

/// Passes over a title and the other settings of an `ibdiag.conf`, but not what looks like a key.
fn read_line(line: &str, keys: &mut Keys) -> Result<()> {
    let (line, _comment) = line.split_once('#').unwrap_or((line, ""));
    let words = line.split(|letter: char| letter.is_whitespace() || "=:,;|\"'".contains(letter));
    let words = Vec::from_iter(words.filter(|word| !["", "export"].contains(word)));
    let Some((name, values)) = words.split_first() else {
        return Ok(());
    };
    let Some(index) = KINDS.iter().position(|kind| kind.is_called(name)) else {
        // No other setting has a number in hexadecimal, or a long one.
        let is_key = |word: &&str| {
            word.parse::<ManagementKey>().is_ok() && (word.len() > 6 || word.contains(['x', 'X']))
        };
        let names = KINDS.map(|kind| kind.names[0]).join(", ");
        ensure!(
            !words.iter().any(is_key),
            "start it with the name of its key, one of {names}"
        );
        return Ok(());
    };
    let (kind, name) = (&KINDS[index], KINDS[index].names[0]);
    let [value] = values else {
        bail!("give one number for {name}");
    };
    let key = kind.parse(value)?;
    let earlier = keys[index].replace(key);
    ensure!(
        earlier.is_none_or(|earlier| earlier == key),
        "an earlier line gives another {name}"
    );
    Ok(())
}
