use ib_layout::{IbLayout, Text};

/// The register MSGI: what the label on a system says.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 128)]
#[non_exhaustive]
pub struct Msgi {
    /// The serial number.
    #[ib(text)]
    pub serial_number: [u8; 24],
    /// The part number.
    #[ib(reserved_before = 64, at = 256, text)]
    pub part_number: [u8; 20],
    /// The part's revision.
    #[ib(reserved_before = 32, at = 448, text)]
    pub revision: [u8; 4],
    /// The name that it is sold under.
    #[ib(reserved_before = 32, at = 512, text)]
    pub product_name: [u8; 64],
}

impl MsgiWire {
    /// The serial number, without its padding.
    pub fn serial_number_text(&self) -> Text<'_> {
        Text::new(self.serial_number())
    }

    /// The part number, without its padding.
    pub fn part_number_text(&self) -> Text<'_> {
        Text::new(self.part_number())
    }

    /// The revision, without its padding.
    pub fn revision_text(&self) -> Text<'_> {
        Text::new(self.revision())
    }

    /// The product name, without its padding.
    pub fn product_name_text(&self) -> Text<'_> {
        Text::new(self.product_name())
    }
}
