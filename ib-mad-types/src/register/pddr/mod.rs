//! PDDR, a port's diagnostics.

mod link_down;
mod module_info;
mod module_values;
mod operation;
mod power;
mod troubleshooting;

use ib_layout::{IbLayout, IbValue};

use super::PortNumbering;

pub use link_down::*;
pub use module_info::*;
pub use module_values::*;
pub use operation::*;
pub use power::*;
pub use troubleshooting::*;

/// One page of a port's diagnostics. Ask with the port and `page_select`, and read the page's
/// overlay.
///
/// **Set `pnat` to [`PortNumbering::INFINIBAND`] for a port's number from discovery.** The default is the
/// device's own numbering, in which the same number may be another port.
///
/// Names and offsets are those of mstflint 4.21's database. Later versions add `plane_ind` (4 bits
/// at 20), which picks a plane of the port and is reserved here.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 256)]
#[ib(join(
    /// The port's whole number.
    name = port, ty = u16, parts(lp_msb, local_port)
))]
#[ib(overlay(
    /// The link's state, width, speed and FEC.
    name = operation_info_page, layout = PddrOperationInfo, at = 64,
    when(page_select = PddrPage::OPERATION_INFO)
))]
#[ib(overlay(
    /// What is wrong with the link.
    name = troubleshooting_page, layout = PddrTroubleshooting, at = 64,
    when(page_select = PddrPage::TROUBLESHOOTING)
))]
#[ib(overlay(
    /// The cable or transceiver.
    name = module_info, layout = PddrModuleInfo, at = 64,
    when(page_select = PddrPage::MODULE_INFO)
))]
#[ib(overlay(
    /// Why the link last went down.
    name = link_down_info_page, layout = PddrLinkDownInfo, at = 64,
    when(page_select = PddrPage::LINK_DOWN_INFO)
))]
#[non_exhaustive]
pub struct Pddr {
    /// The low 8 bits of the port's number.
    #[ib(reserved_before = 8, at = 8)]
    pub local_port: u8,
    /// How the port is numbered.
    #[ib(at = 16)]
    pub pnat: PortNumbering,
    /// The two bits above `local_port`.
    #[ib(at = 18, bits = 2)]
    pub lp_msb: u8,
    /// Which side of a retimer or gearbox is meant. 0 is the network port.
    #[ib(reserved_before = 4, at = 24, bits = 4)]
    pub port_type: u8,
    /// The unit of the module's optical power.
    #[ib(reserved_before = 5, at = 33)]
    pub module_info_ext: PddrPowerUnit,
    /// The page in `page_data`.
    #[ib(reserved_before = 21, at = 56)]
    pub page_select: PddrPage,
    /// The page's bytes.
    #[ib(at = 64)]
    pub page_data: [u8; 248],
}

/// A page of [`Pddr`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// The link's state, width, speed and FEC. Read it with [`PddrWire::operation_info_page`].
    OPERATION_INFO = 0,
    /// What is wrong with the link. Read it with [`PddrWire::troubleshooting_page`].
    TROUBLESHOOTING = 1,
    /// The cable or transceiver. Read it with [`PddrWire::module_info`].
    MODULE_INFO = 3,
    /// Why the link last went down. Read it with [`PddrWire::link_down_info_page`].
    LINK_DOWN_INFO = 6,
))]
pub struct PddrPage(pub u8);
