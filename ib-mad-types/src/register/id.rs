use ib_layout::{IbLayout, IbValue};

/// A layout that is a register of NVIDIA's devices.
pub trait Register: IbLayout {
    /// Its id.
    const ID: RegisterId;
}

/// Says which register a MAD carries.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct RegisterId(pub u16);
