use ib_layout::IbValue;

use crate::{QKey, Qpn};

/// A management class: the service that a MAD belongs to, which decides the rest of its format.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// Subnet management, addressed by LID.
    SUBN_LID_ROUTED = 0x01 => "Subn",
    /// Subnet management, addressed by a list of ports.
    SUBN_DIRECTED_ROUTE = 0x81 => "SubnDirected",
    /// Subnet administration (SA): queries about the subnet.
    SUBN_ADM = 0x03 => "SubnAdm",
    /// Performance management: port counters.
    PERF_MGT = 0x04 => "Perf",
    /// Baseboard management: chassis and modules.
    BASEBOARD_MGT = 0x05 => "BM",
    /// Device management: I/O units and their controllers.
    DEV_MGT = 0x06 => "DevMgt",
    /// Communication management (CM): setting up connections.
    COM_MGT = 0x07 => "ComMgt",
    /// SNMP messages tunnelled in MADs.
    SNMP = 0x08 => "SNMP",
    /// Device administration.
    DEV_ADM = 0x10 => "DevAdm",
    /// Boot management.
    BOOT_MGT = 0x11 => "BootMgt",
    /// The boot information service.
    BOOT_INFO = 0x12 => "BIS",
    /// Congestion control.
    CONGESTION_MGT = 0x21 => "CongestionMgt",
))]
pub struct MgmtClass(pub u8);

impl MgmtClass {
    /// Whether MADs of this class are SMPs, by either kind of routing.
    pub const fn is_smp(self) -> bool {
        matches!(self, Self::SUBN_LID_ROUTED | Self::SUBN_DIRECTED_ROUTE)
    }

    /// The queue pair that MADs of this class go to, unless an agent redirects them.
    pub const fn qpn(self) -> Qpn {
        if self.is_smp() { Qpn::SMI } else { Qpn::GSI }
    }

    /// The Q_Key of that queue pair. SMPs have none, and send zero.
    pub const fn q_key(self) -> QKey {
        if self.is_smp() { QKey(0) } else { QKey::GSI }
    }

    /// Whether this is a vendor class from 0x09 to 0x0f, whose MADs do not name their vendor.
    pub const fn is_vendor_range1(self) -> bool {
        matches!(self.0, 0x09..=0x0f)
    }

    /// Whether this is a vendor class from 0x30 to 0x4f, whose MADs have an RMPP header and an OUI.
    pub const fn is_vendor_range2(self) -> bool {
        matches!(self.0, 0x30..=0x4f)
    }

    /// Whether this is a class from 0x10 to 0x2f, the range kept for applications.
    pub const fn is_application(self) -> bool {
        matches!(self.0, 0x10..=0x2f)
    }
}

crate::value::hex_formats!(MgmtClass);
