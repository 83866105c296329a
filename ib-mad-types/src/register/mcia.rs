use core::error::Error;
use core::fmt;

use ib_layout::{IbLayout, IbValue};

/// The register MCIA: a run of bytes in the memory of a cable or transceiver.
///
/// The access can succeed though the module did not answer, so take the bytes from
/// [`MciaWire::data`], which checks.
///
/// ```
/// use ib_mad_types::register::{MciaStatus, MciaWire};
///
/// // The vendor's name in a QSFP module.
/// let request = MciaWire::default().with_module(3).with_device_address(148).with_size(16);
///
/// let reply = request.with_status(MciaStatus::MODULE_NOT_CONNECTED);
/// assert_eq!(reply.data().unwrap_err().to_string(), "module 3 was not read: Module not connected");
/// ```
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 148)]
#[ib(impl(Debug))]
#[non_exhaustive]
pub struct Mcia {
    /// Locks the module, so that several writes can fill a page undisturbed.
    pub l: bool,
    /// The module, counted from 0. It is not a port number.
    #[ib(reserved_before = 7, at = 8)]
    pub module: u8,
    /// The line card, or 0 for the main board.
    #[ib(at = 16, bits = 4)]
    pub slot_index: u8,
    /// Whether the module answered.
    #[ib(reserved_before = 4, at = 24)]
    pub status: MciaStatus,
    /// The memory's address on the I²C bus: 0x50, the default, or 0x51 for an SFP's diagnostics.
    #[ib(at = 32, hex, default = 0x50)]
    pub i2c_device_address: u8,
    /// The page.
    #[ib(at = 40)]
    pub page_number: u8,
    /// The offset of the first byte.
    #[ib(at = 48)]
    pub device_address: u16,
    /// The bank of pages, in a CMIS module.
    #[ib(reserved_before = 8, at = 72)]
    pub bank_number: u8,
    /// How many bytes, up to 128. The older form in Linux's `mlx5_ifc.h` has room for 48.
    #[ib(at = 80)]
    pub size: u16,
    /// Opens protected pages, if the device supports that.
    #[ib(at = 96, hex, secret)]
    pub password: u32,
    /// The bytes, in the order of the module's memory. Only the first `size` count.
    #[ib(at = 128)]
    pub dword: [u8; 128],
    /// The high half of a longer password.
    #[ib(at = 1152, hex, secret)]
    pub password_msb: u32,
}

impl MciaWire {
    /// The `size` bytes that were read.
    ///
    /// # Errors
    ///
    /// If `status` tells of a failure, or `size` is more than the register holds.
    pub fn data(&self) -> Result<&[u8], MciaError> {
        let (module, status, size) = (self.module(), self.status(), self.size());
        if status != MciaStatus::GOOD {
            return Err(MciaError::Failed { module, status });
        }
        let data = self.dword().get(..size.into());
        data.ok_or(MciaError::TooLong { size })
    }
}

/// How an access to a module went.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// It answered.
    GOOD = 0 => "Good",
    /// Its memory did not answer.
    NO_EEPROM_MODULE = 1 => "No EEPROM",
    /// The device cannot use its kind.
    MODULE_NOT_SUPPORTED = 2 => "Module not supported",
    /// The cage is empty.
    MODULE_NOT_CONNECTED = 3 => "Module not connected",
    /// The firmware's configuration excludes its kind. Only mstflint's later sources have this.
    MODULE_TYPE_INVALID = 4 => "Module type invalid",
    /// The bus failed.
    I2C_ERROR = 9 => "I2C error",
    /// It is switched off.
    MODULE_DISABLED = 16 => "Module disabled",
    /// It has no such page, or the password is wrong.
    PAGE_ACCESS_FAILED = 17 => "Page access failed",
))]
pub struct MciaStatus(pub u8);

/// Why an [`Mcia`] has no bytes to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MciaError {
    /// The device could not reach the module's memory.
    #[non_exhaustive]
    Failed {
        /// The module.
        module: u8,
        /// The reason that the device gave.
        status: MciaStatus,
    },
    /// `size` is more than the register holds.
    #[non_exhaustive]
    TooLong {
        /// What it claims, in bytes.
        size: u16,
    },
}

impl fmt::Display for MciaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed { module, status } => write!(f, "module {module} was not read: {status}"),
            Self::TooLong { size } => write!(f, "MCIA cannot hold the {size} bytes that it claims"),
        }
    }
}

impl Error for MciaError {}
