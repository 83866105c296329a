//! The network and host overlays of a layout.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use crate::c_header::names::Names;
use crate::schema::ByteOrder;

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

    /// The alignment that a load of `window` bytes needs. Swapping words scatters any other bytes.
    pub(super) fn alignment(self, window: usize) -> usize {
        match self {
            Self::Wire => 1,
            Self::Host => window.min(4),
        }
    }
}

/// Where the bytes of a layout are kept: a form, of a layout in some order.
#[derive(Clone, Copy)]
pub(crate) struct Storage {
    pub(crate) form: Form,
    pub(crate) layout_order: ByteOrder,
}

impl Storage {
    /// A plain array of bytes.
    pub(crate) const BYTES: Self = Self {
        form: Form::Wire,
        layout_order: ByteOrder::Big,
    };

    /// The macro that says where each byte is.
    pub(super) fn order(self, names: &Names) -> String {
        format!("{}{}_", names.macro_prefix, self.name().to_uppercase())
    }

    pub(super) fn name(self) -> &'static str {
        match (self.form, self.layout_order) {
            (Form::Wire, _) => "wire",
            (Form::Host, ByteOrder::Big) => "host",
            (Form::Host, ByteOrder::Little) => "le_host",
        }
    }

    /// The arguments by which a C helper finds the byte or bit `at`.
    pub(crate) fn address(self, pointer: &str, at: impl Display, names: &Names) -> String {
        format!("{pointer}, {}, {at}", self.order(names))
    }
}

/// The members of a host overlay for either host, from each word's in the layout's `order`.
/// A big-endian compiler fills a word from the top, and a little-endian one from the bottom.
pub(crate) fn for_both_hosts(words: &[Vec<String>], order: ByteOrder, names: &Names) -> String {
    let line = |declaration: &String| format!("    {declaration}\n");
    let mut code = String::new();
    for run in words.chunk_by(|a, b| (a.len() == 1) == (b.len() == 1)) {
        let forward: String = run.iter().flatten().map(line).collect();
        let reversed = run.iter().flat_map(|word| word.iter().rev());
        let backward: String = reversed.map(line).collect();
        let (big, little) = match order {
            ByteOrder::Big => (forward, backward),
            ByteOrder::Little => (backward, forward),
        };
        if big == little {
            code += &big;
        } else {
            let is_big = format!("{}BIG_ENDIAN_", names.macro_prefix);
            code += &format!("#if {is_big}\n{big}#else\n{little}#endif\n");
        }
    }
    code
}
