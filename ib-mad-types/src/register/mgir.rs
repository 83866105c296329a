use core::time::Duration;

use ib_layout::{IbLayout, IbValue, Text};

use super::{FirmwareDate, FirmwareVersion};

/// The register MGIR: which chip a device has, and which firmware it runs.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 160)]
#[non_exhaustive]
pub struct Mgir {
    /// The chip.
    #[ib(nested)]
    pub hw_info: MgirHardwareInfo,
    /// The firmware.
    #[ib(at = 256, nested)]
    pub fw_info: MgirFirmwareInfo,
    /// The driver that the firmware needs, and its boot ROMs.
    #[ib(at = 768, nested, reserved_after = 256)]
    pub sw_info: MgirSoftwareInfo,
}

impl MgirWire {
    /// The time since the device was reset.
    pub fn uptime(&self) -> Duration {
        Duration::from_secs(self.hw_info().uptime().into())
    }

    /// The version of the firmware: its extended numbers, or the short ones if it has no others.
    pub fn firmware_version(&self) -> FirmwareVersion {
        let info = self.fw_info();
        let [major, minor, sub_minor] = match [
            info.extended_major(),
            info.extended_minor(),
            info.extended_sub_minor(),
        ] {
            [0, 0, 0] => [info.major(), info.minor(), info.sub_minor()].map(u32::from),
            extended => extended,
        };
        FirmwareVersion::new(major, minor, sub_minor)
    }

    /// The date of the firmware, or `None` if the fields hold none.
    pub fn firmware_date(&self) -> Option<FirmwareDate> {
        let info = self.fw_info();
        FirmwareDate::from_bcd(info.year(), info.month(), info.day(), info.hour())
    }

    /// The parameter set id, without its padding.
    pub fn psid_text(&self) -> Text<'_> {
        Text::new(self.fw_info().psid())
    }
}

/// The part of [`Mgir`] about the chip.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 32)]
#[ib(join(
    /// The MAC address that the factory gave an adapter, or 0 if the device does not tell.
    name = manufacturing_base_mac,
    ty = u64,
    parts(manufacturing_base_mac_47_32, manufacturing_base_mac_31_0),
    hex,
))]
#[non_exhaustive]
pub struct MgirHardwareInfo {
    /// The chip's revision, such as 0xa1 for step A1.
    #[ib(hex)]
    pub device_hw_revision: u16,
    /// The PCI device id.
    #[ib(at = 16, hex)]
    pub device_id: u16,
    /// How many physical ports it can have.
    #[ib(reserved_before = 8, at = 40)]
    pub num_ports: u8,
    /// The process that it was made in.
    #[ib(at = 48)]
    pub technology: MgirTechnology,
    /// The core's nominal voltage, in steps of 50 mV.
    #[ib(reserved_before = 6, at = 59, bits = 5)]
    pub pvs: u8,
    /// The PCI device id that an adapter has in recovery mode.
    #[ib(reserved_before = 16, at = 80, hex)]
    pub hw_dev_id: u16,
    /// The first two bytes of `manufacturing_base_mac`.
    #[ib(reserved_before = 48, at = 144, hex)]
    pub manufacturing_base_mac_47_32: u16,
    /// Its last four bytes.
    #[ib(at = 160, hex)]
    pub manufacturing_base_mac_31_0: u32,
    /// Seconds since the device was reset.
    #[ib(reserved_before = 32, at = 224)]
    pub uptime: u32,
}

/// The part of [`Mgir`] about the firmware. [`MgirWire::firmware_version`] and
/// [`MgirWire::firmware_date`] put its numbers together.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct MgirFirmwareInfo {
    /// It is secure firmware for developers.
    #[ib(reserved_before = 1, at = 1)]
    pub dev_sc: bool,
    /// It supports the string TLV.
    #[ib(reserved_before = 1, at = 3)]
    pub string_tlv: bool,
    /// On a switch, it is from a development branch. On an adapter, this repeats `dev_sc`.
    #[ib(at = 4)]
    pub dev: bool,
    /// It is a debug build.
    #[ib(at = 5)]
    pub debug: bool,
    /// It is signed.
    #[ib(at = 6)]
    pub signed_fw: bool,
    /// It supports secure updates.
    #[ib(at = 7)]
    pub secured: bool,
    /// The short form of `extended_major`. Current firmware leaves it 0.
    #[ib(at = 8)]
    pub major: u8,
    /// The short form of `extended_minor`. Current firmware leaves it 0.
    #[ib(at = 16)]
    pub minor: u8,
    /// The short form of `extended_sub_minor`. Current firmware leaves it 0.
    #[ib(at = 24)]
    pub sub_minor: u8,
    /// The build, if it has a number.
    #[ib(at = 32, hex)]
    pub build_id: u32,
    /// The month of its date, in binary-coded decimal.
    #[ib(at = 64, hex)]
    pub month: u8,
    /// The day, in binary-coded decimal.
    #[ib(at = 72, hex)]
    pub day: u8,
    /// The year, in binary-coded decimal.
    #[ib(at = 80, hex)]
    pub year: u16,
    /// The hour and then the minute, in binary-coded decimal.
    #[ib(reserved_before = 16, at = 112, hex)]
    pub hour: u16,
    /// The parameter set id, which names the board's firmware configuration.
    #[ib(at = 128, text)]
    pub psid: [u8; 16],
    /// The version of that configuration.
    #[ib(at = 256)]
    pub ini_file_version: u32,
    /// The version's first number.
    #[ib(at = 288)]
    pub extended_major: u32,
    /// Its second number.
    #[ib(at = 320)]
    pub extended_minor: u32,
    /// Its third number.
    #[ib(at = 352)]
    pub extended_sub_minor: u32,
    /// mstflint's database gives no meaning for this.
    #[ib(reserved_before = 16, at = 400)]
    pub isfu_major: u16,
    /// Encryption is on.
    #[ib(reserved_before = 28, at = 444)]
    pub encryption: bool,
    /// Secure boot is on.
    #[ib(at = 445)]
    pub sec_boot: bool,
    /// The chip's stage of life.
    #[ib(at = 446, reserved_after = 64)]
    pub life_cycle: MgirLifeCycle,
}

/// The part of [`Mgir`] about software: the oldest driver that suits the firmware, and the boot ROMs.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 32)]
#[non_exhaustive]
pub struct MgirSoftwareInfo {
    /// The first number of the driver's version.
    #[ib(reserved_before = 8, at = 8)]
    pub major: u8,
    /// Its second number.
    #[ib(at = 16)]
    pub minor: u8,
    /// Its third number.
    #[ib(at = 24)]
    pub sub_minor: u8,
    /// What boot ROM 0 runs on.
    #[ib(at = 32)]
    pub rom0_arch: MgirRomArchitecture,
    /// What boot ROM 0 is.
    #[ib(at = 36)]
    pub rom0_type: MgirRomType,
    /// What boot ROM 1 runs on.
    #[ib(at = 40)]
    pub rom1_arch: MgirRomArchitecture,
    /// What boot ROM 1 is.
    #[ib(at = 44)]
    pub rom1_type: MgirRomType,
    /// What boot ROM 2 runs on.
    #[ib(at = 48)]
    pub rom2_arch: MgirRomArchitecture,
    /// What boot ROM 2 is.
    #[ib(at = 52)]
    pub rom2_type: MgirRomType,
    /// What boot ROM 3 runs on.
    #[ib(at = 56)]
    pub rom3_arch: MgirRomArchitecture,
    /// What boot ROM 3 is.
    #[ib(at = 60)]
    pub rom3_type: MgirRomType,
    /// The version of boot ROM 0.
    #[ib(at = 64, nested)]
    pub rom0_version: MgirRomVersion,
    /// The version of boot ROM 1.
    #[ib(at = 96, nested)]
    pub rom1_version: MgirRomVersion,
    /// The version of boot ROM 2.
    #[ib(at = 128, nested)]
    pub rom2_version: MgirRomVersion,
    /// The version of boot ROM 3.
    #[ib(at = 160, nested, reserved_after = 64)]
    pub rom3_version: MgirRomVersion,
}

/// The version of a boot ROM.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MgirRomVersion {
    /// The first number.
    pub major: u8,
    /// The second number.
    #[ib(at = 8)]
    pub minor: u8,
    /// The third number.
    #[ib(at = 16)]
    pub build: u16,
}

/// A chip's manufacturing process.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 5, impl(Debug, Display, FromStr), values(
    /// The device does not tell.
    UNKNOWN = 0 => "N/A",
    /// 40 nanometres.
    NM_40 = 1 => "40 nm",
    /// 28 nanometres.
    NM_28 = 2 => "28 nm",
    /// 16 nanometres.
    NM_16 = 3 => "16 nm",
    /// 7 nanometres.
    NM_7 = 4 => "7 nm",
    /// 5 nanometres.
    NM_5 = 5 => "5 nm",
))]
pub struct MgirTechnology(pub u8);

/// A chip's stage of life, which decides what firmware it accepts.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// It is still being made.
    PRODUCTION = 0 => "Production",
    /// It was released with security on.
    GA_SECURED = 1 => "GA secured",
    /// It was released with security off.
    GA_NON_SECURED = 2 => "GA non-secured",
    /// It went back to its maker.
    RMA = 3 => "RMA",
))]
pub struct MgirLifeCycle(pub u8);

/// The kind of a boot ROM.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// There is no ROM.
    NONE = 0 => "None",
    /// NVIDIA's network boot.
    FLEXBOOT = 1 => "FlexBoot",
    /// A UEFI driver.
    UEFI = 2 => "UEFI",
    /// A UEFI driver with the command-line protocol.
    UEFI_CLP = 3 => "UEFI-CLP",
))]
pub struct MgirRomType(pub u8);

/// The processors that a boot ROM runs on.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// The ROM does not tell.
    UNSPECIFIED = 0 => "Unspecified",
    /// 64-bit x86.
    AMD64 = 1 => "AMD64",
    /// 64-bit Arm.
    AARCH64 = 2 => "AArch64",
    /// Both of those.
    AMD64_AARCH64 = 3 => "AMD64 and AArch64",
    /// 32-bit x86.
    IA32 = 4 => "IA32",
))]
pub struct MgirRomArchitecture(pub u8);
