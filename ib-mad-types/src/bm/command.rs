use ib_layout::{IbLayout, IbValue};

/// The envelope of every baseboard command, attributes 0x0020 to 0x002F, and of its reply.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 192)]
#[doc(alias("BMSend", "BM_SEND"))]
#[non_exhaustive]
pub struct BmSend {
    /// Goes up with each request, and ties the reply to it.
    #[doc(alias = "BMSequence")]
    pub bm_sequence: u16,
    /// Who sends the message.
    #[ib(at = 16)]
    #[doc(alias = "BMSourceDevice")]
    pub bm_source_device: SourceDevice,
    /// How many bytes of parameters are in use.
    #[ib(at = 24)]
    #[doc(alias = "BMParmCount")]
    pub bm_parm_count: u8,
    /// The command's arguments, or a reply's [`BmStatus`] and results. This length is opa-ff's,
    /// which notes that the specification has 40 bytes.
    #[ib(at = 32, reserved_after = 992)]
    pub parameters: [u8; 64],
}

impl BmSendWire {
    /// The outcome of the command, if this is a reply.
    pub const fn reply_status(&self) -> BmStatus {
        BmStatus(self.parameters()[0])
    }
}

/// A request to write vital product data: a [`BmSend`] with its parameters named.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 192)]
#[doc(alias = "WriteVPD")]
#[non_exhaustive]
pub struct WriteVpd {
    /// Goes up with each request, and ties the reply to it.
    #[doc(alias = "BMSequence")]
    pub bm_sequence: u16,
    /// Who sends the message.
    #[ib(at = 16)]
    #[doc(alias = "BMSourceDevice")]
    pub bm_source_device: SourceDevice,
    /// How many bytes of parameters follow.
    #[ib(at = 24)]
    #[doc(alias = "BMParmCount")]
    pub bm_parm_count: u8,
    /// The memory to write to.
    #[ib(at = 32, hex)]
    #[doc(alias = "VPDDeviceSelector")]
    pub vpd_device_selector: u8,
    /// How many bytes to write. opa-ff allows 35 at most.
    #[ib(at = 40)]
    #[doc(alias = "NumBytes")]
    pub num_bytes: u16,
    /// The address of the first byte.
    #[ib(at = 56)]
    pub offset: u16,
    /// The bytes to write.
    #[ib(at = 72)]
    pub data: [u8; 183],
}

/// A request to read vital product data: a [`BmSend`] with its parameters named.
///
/// Read the reply as a [`BmSend`], whose parameters are the status and then the data.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 192)]
#[doc(alias = "ReadVPD")]
#[non_exhaustive]
pub struct ReadVpd {
    /// Goes up with each request, and ties the reply to it.
    #[doc(alias = "BMSequence")]
    pub bm_sequence: u16,
    /// Who sends the message.
    #[ib(at = 16)]
    #[doc(alias = "BMSourceDevice")]
    pub bm_source_device: SourceDevice,
    /// How many bytes of parameters follow.
    #[ib(at = 24)]
    #[doc(alias = "BMParmCount")]
    pub bm_parm_count: u8,
    /// The memory to read from.
    #[ib(at = 32, hex)]
    #[doc(alias = "VPDDeviceSelector")]
    pub vpd_device_selector: u8,
    /// How many bytes to read. opa-ff allows 39 at most.
    #[ib(at = 40)]
    #[doc(alias = "NumBytes")]
    pub num_bytes: u16,
    /// The address of the first byte.
    #[ib(at = 56, reserved_after = 1464)]
    pub offset: u16,
}

/// The sender of a baseboard command, by its address on the management link.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    UNSPECIFIED = 0x00 => "Unspecified",
    /// The module's management entity.
    MODULE = 0xe0 => "MME",
    /// The chassis's management entity.
    CHASSIS = 0xe8 => "CME",
    /// The baseboard manager.
    BASEBOARD_MANAGER = 0xfe => "BM",
))]
#[doc(alias = "BM_DEV_ID")]
pub struct SourceDevice(pub u8);

/// The outcome of a baseboard command.
///
/// It travels as the reply's first parameter ([`BmSendWire::reply_status`]), not in the MAD's
/// status. Only opa-ff names the values.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    OK = 0x00 => "OK",
    ERROR = 0x01 => "Unspecified error",
    CHASSIS_BUSY = 0x02 => "CME busy",
    MODULE_BUSY = 0x03 => "MME busy",
    COMMAND_NOT_SUPPORTED = 0x04 => "Command not supported",
    ILLEGAL_PARAMETER = 0x05 => "Illegal parameter",
    WRITE_PROTECTED = 0x40 => "Write protected",
    NACK = 0x41 => "Not acknowledged",
    BUS_ERROR = 0x42 => "Bus error",
    BUSY = 0x43 => "Busy",
    INVALID_VPD_DEVICE = 0x44 => "Invalid VPD device",
    ILLEGAL_OFFSET = 0x45 => "Illegal offset",
    ILLEGAL_BYTE_COUNT = 0x46 => "Illegal byte count",
))]
pub struct BmStatus(pub u8);
