use ib_layout::{IbLayout, IbValue};

/// The outcome that a reply reports.
///
/// The low byte means the same in every class, and the high byte is the class's own. The constants
/// are single conditions. A peer may report several at once, which the methods take apart.
///
/// ```
/// use ib_mad_types::common::{InvalidField, Status};
///
/// let status = Status(0x020d);
/// assert!(status.is_busy());
/// assert_eq!(status.invalid_field(), InvalidField::UNSUPPORTED_ATTRIBUTE);
/// assert_eq!(status.class_specific(), 2);
/// ```
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// The request was carried out.
    SUCCESS = 0x0000 => "Success",
    /// The request was dropped for now. It is not wrong, and may be sent again.
    BUSY = 0x0001 => "Busy",
    /// The request must go to the address in the reply's ClassPortInfo.
    REDIRECT = 0x0002 => "Redirection required",
    /// The base version or class version is not supported.
    BAD_VERSION = 0x0004 => "Bad version",
    /// The class does not have the method.
    UNSUPPORTED_METHOD = 0x0008 => "Method not supported",
    /// The method cannot be used with this attribute.
    UNSUPPORTED_ATTRIBUTE = 0x000c => "Method and attribute not supported",
    /// A field of the attribute, or the modifier, is out of range.
    INVALID_VALUE = 0x001c => "Invalid attribute or modifier value",
))]
pub struct Status(pub u16);

impl Status {
    /// The status that has this class-specific code and no common condition.
    pub const fn from_class_specific(code: u8) -> Self {
        let fields = Self::SUCCESS.fields().with_class_specific(code);
        Self(u16::from_be_bytes(fields.0))
    }

    /// Whether no bit is set.
    pub const fn is_success(self) -> bool {
        self.0 == Self::SUCCESS.0
    }

    /// Whether the peer was too busy for the request.
    pub const fn is_busy(self) -> bool {
        self.fields().busy()
    }

    /// Whether the request must be sent elsewhere.
    pub const fn is_redirect(self) -> bool {
        self.fields().redirect_required()
    }

    /// Which part of the request the peer refused, if any.
    pub const fn invalid_field(self) -> InvalidField {
        self.fields().invalid_field()
    }

    /// The high byte, which each class defines for itself.
    pub const fn class_specific(self) -> u8 {
        self.fields().class_specific()
    }

    const fn fields(self) -> MadStatusWire {
        MadStatusWire(self.0.to_be_bytes())
    }
}

/// The part of a request that its receiver refused: three bits of a [`Status`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 3, impl(Debug, Display, FromStr), values(
    /// Nothing was refused.
    NONE = 0 => "None",
    /// The base version or class version is not supported.
    BAD_VERSION = 1 => "Bad version",
    /// The class does not have the method.
    UNSUPPORTED_METHOD = 2 => "Method not supported",
    /// The method cannot be used with this attribute.
    UNSUPPORTED_ATTRIBUTE = 3 => "Method and attribute not supported",
    /// A field of the attribute, or the modifier, is out of range.
    INVALID_VALUE = 7 => "Invalid attribute or modifier value",
))]
pub struct InvalidField(pub u8);

/// The parts of a [`Status`], as a layout.
#[doc(alias = "MADStatus")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 2)]
#[non_exhaustive]
pub struct MadStatus {
    /// A code that the management class defines.
    #[ib(hex)]
    pub class_specific: u8,
    /// The part of the request that was refused.
    #[ib(reserved_before = 3, at = 11)]
    pub invalid_field: InvalidField,
    /// The request must go to the address in the reply's ClassPortInfo.
    #[ib(at = 14)]
    pub redirect_required: bool,
    /// The request was dropped, and may be sent again.
    #[ib(at = 15)]
    pub busy: bool,
}

crate::value::hex_formats!(Status);
