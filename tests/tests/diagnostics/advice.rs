//! The declarations that errors advise, which must compile.

use ib_layout::IbLayout;

/// Declares a layout with one field, and checks that a recorded error advises that very field.
macro_rules! assert_advised {
    ($recording:literal, #[$options:meta] $($field:tt)*) => {
        #[derive(IbLayout)]
        #[$options]
        struct Route {
            $($field)*
        }

        let advice = concat!("`", stringify!($($field)*), "`");
        assert!(include_str!($recording).contains(advice), "{advice}");
    };
}

#[test]
fn a_layout_with_no_fields_takes_the_advised_one() {
    assert_advised!("layout/no_fields.stderr", #[ib(size = 4)] reserved: [u8; 4]);
    assert_eq!(Route::SIZE, 4);
}

#[test]
fn an_overlay_of_no_fields_fits_in_the_advised_one() {
    #[derive(IbLayout)]
    struct Header {
        version: u16,
    }

    assert_advised!(
        "layout/no_fields_under_an_overlay.stderr",
        #[ib(overlay(name = header, layout = Header, at = 16))]
        reserved: [u8; 4]
    );
    assert_eq!(RouteWire([0, 0, 1, 2]).header().version(), 0x102);
}
