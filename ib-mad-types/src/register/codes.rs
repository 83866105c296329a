use ib_layout::IbValue;

/// What is asked of a register.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 7, impl(Debug, Display, FromStr), values(
    /// Read it.
    QUERY = 1 => "Query",
    /// Change it.
    WRITE = 2 => "Write",
))]
pub struct RegisterMethod(pub u8);

/// A device's verdict on an access to a register. The codes are those that mstflint knows.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 7, hex, impl(Debug, Display, FromStr), values(
    /// It was carried out.
    SUCCESS = 0x00 => "Success",
    /// It may work later.
    BUSY = 0x01 => "Busy",
    /// The device does not speak this version.
    BAD_VERSION = 0x02 => "Bad version",
    /// A TLV has a type that the device does not know.
    UNKNOWN_TLV = 0x03 => "Unknown TLV",
    /// The device has no such register, or does not offer it by this carrier.
    UNSUPPORTED_REGISTER = 0x04 => "Register not supported",
    /// The device does not know the operation's class.
    UNSUPPORTED_CLASS = 0x05 => "Class not supported",
    /// The register cannot be used with this method.
    UNSUPPORTED_METHOD = 0x06 => "Method not supported",
    /// A field, such as a port or an index, is out of range.
    BAD_PARAMETER = 0x07 => "Bad parameter",
    /// Something that the access needs is not to be had.
    NO_RESOURCE = 0x08 => "Resource not available",
    /// The request arrived, and this is not its result.
    ACKNOWLEDGED = 0x09 => "Receipt acknowledged",
    /// Only a primary may do this.
    UNSUPPORTED_BY_SECONDARY = 0x0e => "Not supported by a secondary",
    /// The device does not accept the configuration.
    BAD_CONFIGURATION = 0x20 => "Bad configuration",
    /// The flash has been erased too often.
    ERASE_LIMIT = 0x21 => "Erase limit exceeded",
    /// The stored configuration is damaged.
    CORRUPT_CONFIGURATION = 0x22 => "Corrupt configuration",
    /// The request has too few of the register's bytes.
    TOO_SHORT = 0x24 => "Length too small",
    /// The firmware failed.
    INTERNAL_ERROR = 0x70 => "Internal error",
))]
pub struct RegisterStatus(pub u8);
