//! The network and host overlays of a layout.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use crate::c_header::names::Names;

/// The two forms that hold data.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Wire,
    Host,
}

impl Form {
    /// The size of this form of a layout that has `size` bytes on the wire.
    pub(crate) fn size(self, size: usize) -> usize {
        match self {
            Self::Wire => size,
            Self::Host => size.next_multiple_of(4),
        }
    }

    /// What follows the layout's name in the names of this form.
    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Wire => "",
            Self::Host => "_host",
        }
    }

    /// The macro that stands for its byte order.
    pub(super) fn order(self, names: &Names) -> String {
        format!("{}{}_", names.macro_prefix, self.name().to_uppercase())
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Wire => "wire",
            Self::Host => "host",
        }
    }

    /// The alignment that a load of `window` bytes needs. Swapping words scatters any other bytes.
    pub(super) fn alignment(self, window: usize) -> usize {
        match self {
            Self::Wire => 1,
            Self::Host => window.min(4),
        }
    }

    /// The arguments by which a C helper finds the byte or bit `at` of this form.
    pub(crate) fn address(self, pointer: &str, at: impl Display, names: &Names) -> String {
        format!("{pointer}, {}, {at}", self.order(names))
    }
}

/// The members of a host overlay for either host, from each word's with the most significant first.
/// A big-endian compiler fills a word from the top, and a little-endian one from the bottom.
pub(crate) fn for_both_hosts(words: &[Vec<String>], names: &Names) -> String {
    let line = |declaration: &String| format!("    {declaration}\n");
    let mut code = String::new();
    for run in words.chunk_by(|a, b| (a.len() == 1) == (b.len() == 1)) {
        let big: String = run.iter().flatten().map(line).collect();
        let reversed = run.iter().flat_map(|word| word.iter().rev());
        let little: String = reversed.map(line).collect();
        if big == little {
            code += &big;
        } else {
            let is_big = format!("{}BIG_ENDIAN_", names.macro_prefix);
            code += &format!("#if {is_big}\n{big}#else\n{little}#endif\n");
        }
    }
    code
}
