//! The headers that each class puts before its attributes.

use ib_layout::IbLayout;
use ib_layout::schema::Schema;

use crate::bm::BaseboardMad;
use crate::cc::CongestionControlMad;
use crate::common::{Mad, MadHeader, MgmtClass};
use crate::dm::DevMgtMad;
use crate::pma::PerfMgtMad;
use crate::sa::SaMad;
use crate::smp::{SmpDirectedRoute, SmpLidRouted};
use crate::snmp::SnmpTunnelingMad;
use crate::vendor::{MlnxVendorMad, VendorRange1Mad, VendorRange2Mad};

pub(super) const MLNX: MgmtClass = MgmtClass(0x0a);
pub(super) const MLNX_N2N: MgmtClass = MgmtClass(0x0c);

/// A table, so that parsing a MAD of any class costs one load.
const DATA_OFFSETS: &[u8; 256] = &{
    let mut offsets = [0; 256];
    let mut class = 0;
    while class < offsets.len() {
        offsets[class] = MgmtClass(class as u8).format().1 as u8;
        class += 1;
    }
    offsets
};

impl MgmtClass {
    /// The byte at which attributes start in this class, after all its headers.
    ///
    /// Application classes are taken to start at byte 64, as the standard ones do. A class that the
    /// specification reserves has only the common header.
    #[inline]
    pub const fn data_offset(self) -> usize {
        DATA_OFFSETS[self.0 as usize] as usize
    }

    /// The layout of a whole MAD of this class. It is [`Mad`] where no other is known.
    pub const fn mad_schema(self) -> &'static Schema {
        self.format().0
    }

    /// Whether an [`RmppHeader`](crate::rmpp::RmppHeader) follows the common header.
    #[inline]
    pub const fn uses_rmpp(self) -> bool {
        matches!(
            self,
            Self::SUBN_ADM | Self::DEV_MGT | Self::DEV_ADM | Self::BOOT_INFO
        ) || self.is_vendor_range2()
    }

    /// Whether this is a general service: any class but the SMPs and the reserved numbers.
    #[inline]
    pub(crate) const fn is_general(self) -> bool {
        Self::SUBN_ADM.0 <= self.0 && self.0 <= Self::SNMP.0
            || self.is_vendor_range1()
            || self.is_application()
            || self.is_vendor_range2()
    }

    /// The byte at which the class keeps a [key](crate::ManagementKey) that authorizes a request, or `None`
    /// if it has none or no source gives its place.
    pub const fn key_offset(self) -> Option<usize> {
        Some(match self {
            Self::SUBN_LID_ROUTED => SmpLidRouted::M_KEY.byte_offset(),
            Self::SUBN_DIRECTED_ROUTE => SmpDirectedRoute::M_KEY.byte_offset(),
            Self::SUBN_ADM => crate::sa::SaHeader::SM_KEY.byte_offset(),
            Self::BASEBOARD_MGT => BaseboardMad::B_KEY.byte_offset(),
            Self::CONGESTION_MGT => CongestionControlMad::CC_KEY.byte_offset(),
            // Both classes have it right after the common header.
            MLNX | MLNX_N2N => MlnxVendorMad::VS_KEY.byte_offset(),
            _ => return None,
        })
    }

    /// The first byte that an attribute can have without overwriting a header that the builders fill.
    pub(crate) const fn earliest_data(self) -> usize {
        match self {
            Self::CONGESTION_MGT => CongestionControlMad::LOG_DATA.byte_offset(),
            // Mellanox's attributes begin with the key.
            MLNX => MadHeader::SIZE,
            _ if self.uses_rmpp() || self.key_offset().is_some() => self.data_offset(),
            _ => MadHeader::SIZE,
        }
    }

    /// The byte after the last that an attribute can have in one MAD.
    pub(crate) const fn data_end(self) -> usize {
        if self.is_smp() {
            SmpDirectedRoute::INITIAL_PATH.byte_offset()
        } else {
            Mad::SIZE
        }
    }

    const fn format(self) -> (&'static Schema, usize) {
        macro_rules! data_in {
            ($mad:ident :: $data:ident) => {
                ($mad::SCHEMA, $mad::$data.byte_offset())
            };
        }
        match self {
            Self::SUBN_LID_ROUTED => data_in!(SmpLidRouted::SMP_DATA),
            Self::SUBN_DIRECTED_ROUTE => data_in!(SmpDirectedRoute::SMP_DATA),
            Self::SUBN_ADM => data_in!(SaMad::SUBNET_ADMIN_DATA),
            Self::PERF_MGT => data_in!(PerfMgtMad::DATA),
            Self::BASEBOARD_MGT => data_in!(BaseboardMad::DATA),
            Self::DEV_MGT => data_in!(DevMgtMad::DATA),
            Self::SNMP => data_in!(SnmpTunnelingMad::DATA),
            Self::CONGESTION_MGT => data_in!(CongestionControlMad::MGT_DATA),
            MLNX => data_in!(MlnxVendorMad::DATA),
            // The number is not NVIDIA's alone, so its attributes skip the key themselves.
            #[cfg(feature = "nvidia")]
            MLNX_N2N => (crate::vendor::MlnxN2nMad::SCHEMA, MadHeader::SIZE),
            _ if self.is_vendor_range1() => data_in!(VendorRange1Mad::DATA),
            _ if self.is_vendor_range2() => data_in!(VendorRange2Mad::DATA),
            _ if self.is_application() => (Mad::SCHEMA, DevMgtMad::DATA.byte_offset()),
            _ => data_in!(Mad::DATA),
        }
    }
}
