//! The recordings, and the inputs from which a target starts.

use std::path::Path;
use std::{env, fs};

use crate::input::{self, Consumer, Origin, Position, Problem};

/// A MAD or an RMPP packet of a recording.
#[derive(Clone)]
pub struct Recorded {
    pub bytes: Vec<u8>,
    pub(crate) route: Option<input::Route>,
}

/// Writes seeds to the folder that `SEEDS` names. A run that only repeats a finding has none.
pub fn write(seeds: impl IntoIterator<Item = Vec<u8>>) {
    if let Some(folder) = env::var_os("SEEDS") {
        for (number, seed) in seeds.into_iter().enumerate() {
            fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).unwrap();
        }
    }
}

/// The seeds of a target whose first byte picks one of several parts.
pub fn of_parts(parts: impl IntoIterator<Item = Vec<Vec<u8>>>) -> impl Iterator<Item = Vec<u8>> {
    (0..).zip(parts).flat_map(|(part, seeds)| {
        seeds
            .into_iter()
            .map(move |seed| [vec![part], seed].concat())
    })
}

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../data");

/// A file in `tests/data`.
pub fn read_data(name: &str) -> Vec<u8> {
    fs::read(Path::new(DATA).join(name)).unwrap()
}

/// The captures in `tests/data`, in pieces of up to 16 MADs.
pub fn recordings() -> Vec<Vec<Recorded>> {
    let kernel = fs::read_dir(Path::new(DATA).join("kernel")).unwrap();
    let mut names: Vec<_> = kernel
        .map(|file| format!("kernel/{}", file.unwrap().file_name().to_string_lossy()))
        .filter(|name| name.ends_with(".pcap"))
        .collect();
    names.sort();
    names.extend(["fabric.pcap", "faults/nvme-rej.pcap", "faults/rs-fec.hex"].map(String::from));
    let options = input::Options {
        keep_segments: true,
        ..input::Options::default()
    };
    let pieces = names.iter().flat_map(|name| {
        let mut mads = Vec::new();
        input::read(&read_data(name)[..], options, &mut mads);
        mads.chunks(16).map(<[_]>::to_vec).collect::<Vec<_>>()
    });
    pieces.collect()
}

impl Consumer for Vec<Recorded> {
    fn found(&mut self, origin: &Origin, bytes: &[u8]) {
        let (bytes, route) = (bytes.to_vec(), origin.route);
        self.push(Recorded { bytes, route });
    }

    fn problem(&mut self, _: Option<Position>, _: &Problem) {}
}
