//! Tells the kind of a file from its first bytes.

use super::choice::{Choice, Mismatch, Start};
use super::header::{self, BASE_VERSION};
use super::umad::Buffer;

pub(super) enum Format {
    Pcap,
    PcapNg,
    RawMads,
    Umad,
    Erf,
    Gzip,
    Packed(&'static str),
    Text,
}

impl Format {
    pub(super) const SIGNATURE_LEN: usize = 12;

    pub(super) fn of(start: &[u8]) -> Self {
        match start {
            [0xa1, 0xb2, 0xc3, 0xd4, ..] | [0xa1, 0xb2, 0x3c, 0x4d, ..] => Self::Pcap,
            [0xd4, 0xc3, 0xb2, 0xa1, ..] | [0x4d, 0x3c, 0xb2, 0xa1, ..] => Self::Pcap,
            [0x34, 0xcd, 0xb2, 0xa1, ..] => Self::Pcap,
            // The first four bytes alone could be blank lines.
            [b'\n', b'\r', b'\r', b'\n', rest @ ..] if rest.contains(&0) => Self::PcapNg,
            [0x1f, 0x8b, ..] => Self::Gzip,
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Packed("zstd"),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Packed("xz"),
            [0x04, 0x22, 0x4d, 0x18, ..] => Self::Packed("lz4"),
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Self::Packed("bzip2"),
            [b'P', b'K', 3, 4, ..] => Self::Packed("zip"),
            _ if header::opens_like_mad(start) => Self::RawMads,
            _ if Buffer::of(start).is_some() => Self::Umad,
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Self::Text,
            // After the time: Ethernet, InfiniBand or metadata, flags, and a short length.
            [_, _, _, _, _, _, _, _, kind, _, 0..=8, ..] if matches!(kind & 0x7f, 2 | 21 | 27) => {
                Self::Erf
            }
            _ => Self::Text,
        }
    }

    /// The kind that the user `asked` for, unless the first bytes rule it out.
    pub(super) fn chosen(start: &[u8], asked: Choice) -> Result<Self, Mismatch> {
        const UMAD: Choice = Choice::From(Start::Umad);
        let format = Self::of(start);
        let found = match format {
            Self::Gzip | Self::Packed(_) => return Ok(format),
            Self::Pcap => Choice::Pcap,
            Self::PcapNg => Choice::PcapNg,
            Self::RawMads => Choice::Raw,
            Self::Umad => UMAD,
            Self::Erf | Self::Text => {
                let is_utf16 = matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
                let is_binary = start.contains(&0) && !is_utf16;
                match asked {
                    Choice::Raw if start.first() == Some(&BASE_VERSION) => {
                        return Ok(Self::RawMads);
                    }
                    UMAD if is_binary => return Ok(Self::Umad),
                    Choice::Hex | Choice::From(_) => return Ok(Self::Text),
                    _ if is_binary || start.is_empty() => return Err(Mismatch::Unconfirmed(asked)),
                    _ => Choice::Hex,
                }
            }
        };
        if found == asked {
            Ok(format)
        } else {
            Err(Mismatch::Other { asked, found })
        }
    }
}
