//! Runs the readers and keeps what they find.

use std::io::{self, Read};

use ib_mad_types::{Gid, Lid};

use crate::input::{self, Address, Consumer, Options, Origin, Position, Problem};
pub(crate) use crate::tests::dumps::*;
use crate::tests::frames::{IPV4, IPV6};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Found {
    pub(crate) messages: Vec<Vec<u8>>,
    pub(crate) places: Vec<Position>,
    /// In nanoseconds.
    pub(crate) times: Vec<Option<u128>>,
    pub(crate) routes: Vec<Option<(Address, Address)>>,
    pub(crate) segments: Vec<Option<u32>>,
    pub(crate) errors: Vec<String>,
    pub(crate) notes: Vec<String>,
}

impl Consumer for Found {
    fn found(&mut self, origin: &Origin, bytes: &[u8]) {
        assert_eq!(origin.file, None);
        self.messages.push(bytes.to_vec());
        self.places.push(origin.place);
        self.times.push(origin.time.map(|time| time.as_nanos()));
        self.routes.push(origin.route);
        self.segments.push(origin.segments);
    }

    fn problem(&mut self, place: Option<Position>, problem: &Problem) {
        let list = if problem.is_note() {
            &mut self.notes
        } else {
            &mut self.errors
        };
        list.push(match place {
            Some(place) => format!("{place}: {problem}"),
            None => problem.to_string(),
        });
    }
}

impl Found {
    /// Asserts that exactly these messages were found, and that each error starts as given.
    #[track_caller]
    pub(crate) fn assert(&self, what: &str, messages: &[Vec<u8>], errors: &[&str]) {
        let starts_alike = self
            .errors
            .iter()
            .zip(errors)
            .all(|(error, start)| error.starts_with(start));
        assert!(
            starts_alike && self.errors.len() == errors.len(),
            "{what}: expected {errors:?}, got {} errors: {:?}",
            self.errors.len(),
            &self.errors[..self.errors.len().min(4)]
        );
        for (index, (found, expected)) in self.messages.iter().zip(messages).enumerate() {
            let place = self.places[index];
            assert_eq!(hex::encode(found), hex::encode(expected), "{what}: {place}");
        }
        assert_eq!(self.messages.len(), messages.len(), "{what}: messages");
    }
}

pub(crate) fn read(input: impl AsRef<[u8]>) -> Found {
    read_with(input.as_ref(), Options::default())
}

pub(crate) fn read_with(input: impl Read, options: Options) -> Found {
    let mut found = Found::default();
    input::read(input, options, &mut found);
    found
}

/// Gives one byte for each read, as a slow pipe may.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// The route of the wrapping with that name.
pub(crate) fn route(name: &str) -> (Address, Address) {
    match name.split(' ').next().unwrap() {
        "LID" => [Lid(3), Lid(7)].map(Address::Lid),
        "GID" => IPV6.map(|ip| Address::Gid(Gid(ip.octets()))),
        "IPv4" => IPV4.map(|ip| Address::Ip(ip.into())),
        _ => IPV6.map(|ip| Address::Ip(ip.into())),
    }
    .into()
}
