//! Each kind of path that `crate =` takes, in a crate that does not depend on `ib-layout`.
#![no_std]
#![forbid(unsafe_code, missing_docs)]
#![deny(warnings, clippy::pedantic)]

use ib_layout_hygiene::layout as imported;

/// A path through another crate.
pub mod absolute {
    ib_layout_hygiene::declare_everything!(crate = ::ib_layout_hygiene::layout,);
}

/// A path from this crate's root.
pub mod from_root {
    ib_layout_hygiene::declare_everything!(crate = crate::imported,);
}

/// A path from the parent module.
pub mod from_parent {
    ib_layout_hygiene::declare_everything!(crate = super::imported,);
}

/// A path from the same module.
pub mod from_self {
    use ib_layout_hygiene::layout;

    ib_layout_hygiene::declare_everything!(crate = self::layout,);
}

/// `$crate`, in a macro of another crate.
pub mod dollar_crate {
    ib_layout_hygiene::declare_through_dollar_crate!();
}

#[test]
fn a_path_from_a_crate_works_in_a_function() {
    #![allow(dead_code)]
    ib_layout_hygiene::declare_everything!(crate = ib_layout_hygiene::layout,);

    assert_eq!(InnerWire([0xff, 0xe0]).offset(), -2);
}
