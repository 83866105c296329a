//! Names that could collide with keywords, traits or generated code.

use ib_layout::{IbLayout, IbValue};

/// Raw identifiers as variants.
#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(impl(Display, FromStr))]
#[allow(non_camel_case_types)]
pub enum Keyword {
    /// Zero.
    r#false,
    /// One.
    r#true,
}

/// A layout to overlay.
#[derive(IbLayout, Debug)]
pub struct r#Byte {
    /// All of it.
    pub r#in: u8,
}

/// Raw identifiers as fields, parts, a join and an overlay.
#[derive(IbLayout, Debug)]
#[ib(join(name = r#ref, ty = u16, parts(r#type, r#gen)))]
#[ib(overlay(name = r#union, layout = r#Byte, at = 0))]
pub struct Keywords {
    /// A keyword.
    pub r#type: u8,
    /// A keyword since the 2024 edition.
    #[ib(bits = 7)]
    pub r#gen: u8,
    /// A keyword whose type has keywords.
    pub r#match: Keyword,
}

/// Fields named like the items of traits, and like the variables of generated code.
#[derive(IbLayout, Debug, PartialEq)]
pub struct Crowded {
    /// As `IbLayout::SIZE`.
    pub size: u8,
    /// As `IbLayout::SCHEMA`.
    pub schema: u8,
    /// As `IbLayout::pack`.
    pub pack: u8,
    /// As `Default::default`.
    pub default: u8,
    /// As `Clone::clone`.
    pub clone: u8,
    /// As a constructor.
    pub new: u8,
    /// As a setter's argument.
    pub value: u8,
    /// As `unpack`'s argument.
    pub wire: u8,
    /// Not ASCII.
    pub größe: u8,
}

#[test]
fn raw_identifiers_lose_their_prefix_in_names_and_text() {
    let wire = KeywordsWire::default()
        .with_type(1)
        .with_gen(2)
        .with_match(Keyword::r#true);
    assert_eq!(
        (wire.0, wire.r#ref(), wire.r#union().r#in()),
        ([1, 5], 0x82, 1)
    );
    assert_eq!(Keywords::TYPE.name(), "type");
    assert_eq!("true".parse(), Ok(Keyword::r#true));
}

#[test]
fn fields_hide_nothing() {
    let wire = CrowdedWire([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!((Crowded::SIZE, Crowded::SIZE_.get(&wire)), (9, 1));
    assert_eq!((wire.default(), wire.clone(), wire.größe()), (4, 5, 9));
    assert_eq!(Crowded::unpack(&wire).pack(), Ok(wire));
}
