//! Every attribute that has a layout, one a line.

use super::declare::attributes;
use crate::cc::{CongestionControlMad, LogType};
use crate::modifier::{EnhVlArbiterModifierWire, RawModifierWire};
use crate::vendor::MlnxVendorMad;
use crate::{Attribute, MadError, MadView};

const LOG_START: Option<usize> = Some(CongestionControlMad::LOG_DATA.byte_offset());
const AT_MLNX_KEY: Option<usize> = Some(MlnxVendorMad::VS_KEY.byte_offset());
#[cfg(feature = "nvidia")]
const AFTER_N2N_KEY: Option<usize> = Some(crate::vendor::MlnxN2nMad::DATA.byte_offset());
/// The modifier with which NVIDIA's general info has the capabilities.
#[cfg(feature = "nvidia")]
const MLNX_CAPABILITIES: u32 = 4;

attributes! {
    /// The attribute of a MAD, as something to `match` on. See [`MadView::any_attribute`].
    ///
    /// An attribute that has no variant goes to your `_` arm, where [`MadView::data`] has its bytes.
    /// Later releases add variants.
    pub enum AnyAttribute;

    AnyGeneral {
        common::ClassPortInfo = 0x0001,
        common::Notice,
        common::InformInfo = 0x0003,
    }
    Subn {
        smp::NoticeSmp,
        smp::NodeDescription = 0x0010,
        smp::NodeInfo = 0x0011,
        smp::SwitchInfo = 0x0012,
        smp::GuidInfo = 0x0014 by BlockModifier,
        smp::PortInfo = 0x0015 by PortInfoModifier,
        smp::PKeyTable = 0x0016 by PKeyTableModifier,
        smp::SlToVlMappingTable = 0x0017 by SlToVlModifier,
        smp::SlToVlMappingTableMasked = 0x0017 by SlToVlModifier,
        smp::VlArbitrationTable = 0x0018 by VlArbitrationModifier,
        smp::LinearForwardingTable = 0x0019 by BlockModifier,
        smp::RandomForwardingTable = 0x001a by BlockModifier,
        smp::MulticastForwardingTable = 0x001b by MulticastForwardingModifier,
        smp::LinkSpeedWidthPairsTable = 0x001c,
        smp::HierarchyInfo = 0x001e by HierarchyInfoModifier,
        smp::SmInfo = 0x0020 by SmInfoModifier,
        smp::VendorDiag = 0x0030 by IndexModifier,
        smp::LedInfo = 0x0031,
        smp::PortInfoExtended = 0x0033 by PortModifier,
        smp::SwitchPortStateTable = 0x0034 by BlockModifier,
        smp::EnhQosArbiterInfo = 0x0050,
        smp::VlGroupsArbiterConfig = 0x0051 by EnhVlArbiterModifier {
            fn has_shape(modifier: &EnhVlArbiterModifierWire, _: &Self::Wire) -> bool { !modifier.per_vl() }
            fn pick_shape(modifier: &mut EnhVlArbiterModifierWire) { modifier.set_per_vl(false) }
        },
        smp::VlArbiterConfig = 0x0051 by EnhVlArbiterModifier {
            fn has_shape(modifier: &EnhVlArbiterModifierWire, _: &Self::Wire) -> bool { modifier.per_vl() }
            fn pick_shape(modifier: &mut EnhVlArbiterModifierWire) { modifier.set_per_vl(true) }
        },
        smp::EnhSlArbiter = 0x0052,
        vendor::MlnxExtendedPortInfo = 0xff90 by PortModifier,
        vendor::VirtualizationInfo = 0xffb0,
        vendor::VPortInfo = 0xffb1,
        vendor::VNodeInfo = 0xffb2,
        vendor::VPortState = 0xffb3 by BlockModifier,
        vendor::VNodeDescription = 0xffb4,
        vendor::VPortPKeyTable = 0xffb6,
    }
    SubnAdm {
        sa::NodeRecord = 0x0011,
        sa::PortInfoRecord = 0x0012 by PortInfoRecordModifier,
        sa::SlToVlMappingTableRecord = 0x0013,
        sa::SwitchInfoRecord = 0x0014,
        sa::LinearForwardingTableRecord = 0x0015,
        sa::RandomForwardingTableRecord = 0x0016,
        sa::MulticastForwardingTableRecord = 0x0017,
        sa::SmInfoRecord = 0x0018,
        sa::LinkRecord = 0x0020,
        sa::GuidInfoRecord = 0x0030,
        sa::ServiceRecord = 0x0031,
        sa::PKeyTableRecord = 0x0033,
        sa::PathRecord = 0x0035,
        sa::VlArbitrationTableRecord = 0x0036,
        sa::McMemberRecord = 0x0038,
        sa::TraceRecord = 0x0039,
        sa::MultiPathRecord = 0x003a,
        sa::ServiceAssociationRecord = 0x003b,
        sa::PortInfoExtendedRecord = 0x003e,
        sa::EnhQosArbiterInfoRecord = 0x0050,
        sa::VlGroupsArbiterConfigRecord = 0x0051,
        sa::VlArbiterConfigRecord = 0x0052,
        sa::EnhSlArbiterRecord = 0x0053,
        sa::InformInfoRecord = 0x00f3,
    }
    ComMgt {
        cm::Req = 0x0010,
        cm::Mra = 0x0011,
        cm::Rej = 0x0012,
        cm::Rep = 0x0013,
        cm::Rtu = 0x0014,
        cm::Dreq = 0x0015,
        cm::Drep = 0x0016,
        cm::SidrReq = 0x0017,
        cm::SidrRep = 0x0018,
        cm::Lap = 0x0019,
        cm::Apr = 0x001a,
    }
    PerfMgt {
        pma::PortSamplesControl = 0x0010 by IndexModifier,
        pma::PortSamplesResult = 0x0011 by IndexModifier,
        pma::PortCounters = 0x0012,
        pma::PortRcvErrorDetails = 0x0015,
        pma::PortXmitDiscardDetails = 0x0016,
        pma::PortOpRcvCounters = 0x0017,
        pma::PortFlowCtlCounters = 0x0018,
        pma::PortVlOpPackets = 0x0019,
        pma::PortVlOpData = 0x001a,
        pma::PortVlXmitFlowCtlUpdateErrors = 0x001b,
        pma::PortVlXmitWaitCounters = 0x001c,
        pma::PortCountersExtended = 0x001d,
        pma::PortSamplesResultExtended = 0x001e by IndexModifier,
        pma::PortExtendedSpeedsCounters = 0x001f,
        pma::PortExtendedSpeedsCountersRsFec = 0x001f,
        pma::SwPortVlCongestion = 0x0030,
        pma::PortRcvConCtrl = 0x0031,
        pma::PortSlRcvFecn = 0x0032,
        pma::PortSlRcvBecn = 0x0033,
        pma::PortXmitConCtrl = 0x0034,
        pma::PortVlXmitTimeCong = 0x0035,
        pma::PortXmitDataSl = 0x0036,
        pma::PortRcvDataSl = 0x0037,
    }
    CongestionMgt {
        cc::CongestionInfo = 0x0011,
        cc::CongestionKeyInfo = 0x0012,
        cc::CongestionLogSwitch = 0x0013 {
            const OFFSET: Option<usize> = LOG_START;
            fn has_shape(_: &RawModifierWire, log: &Self::Wire) -> bool { log.log_type() != LogType::CA }
        },
        cc::CongestionLogCa = 0x0013 {
            const OFFSET: Option<usize> = LOG_START;
            fn has_shape(_: &RawModifierWire, log: &Self::Wire) -> bool { log.log_type() != LogType::SWITCH }
        },
        cc::SwitchCongestionSetting = 0x0014,
        cc::SwitchPortCongestionSetting = 0x0015 by BlockModifier,
        cc::CaCongestionSetting = 0x0016,
        cc::CongestionControlTable = 0x0017 by BlockModifier,
        cc::TimeStamp = 0x0018,
    }
    DevMgt {
        dm::IoUnitInfo = 0x0010,
        dm::IoControllerProfile = 0x0011 by SlotModifier,
        dm::ServiceEntries = 0x0012 by ServiceEntriesModifier,
        dm::DiagnosticTimeout = 0x0020 by SlotModifier,
        dm::PrepareToTest = 0x0021 by SlotModifier,
        dm::TestDeviceOnce = 0x0022 by SlotModifier,
        dm::TestDeviceLoop = 0x0023 by SlotModifier,
        dm::DiagCode = 0x0024 by SlotModifier,
    }
    BaseboardMgt {
        bm::BKeyInfo = 0x0010,
        bm::WriteVpd = 0x0020,
        bm::ReadVpd = 0x0021,
    }
    Snmp {
        snmp::CommunityInfo = 0x0010,
        snmp::PduInfo = 0x0011,
    }
    IbPing {
        vendor::OpenIbPing = 0x0000,
    }
    IbSysStat {
        vendor::OpenIbSysStatPing = 0x0010,
        vendor::OpenIbSysStatHostInfo = 0x0011,
        vendor::OpenIbSysStatCpuInfo = 0x0012,
    }
    MlnxVendor {
        vendor::MlnxGeneralInfo = 0x0017 { const OFFSET: Option<usize> = AT_MLNX_KEY; },
        vendor::MlnxConfigSpaceAccess = 0x0050 { const OFFSET: Option<usize> = AT_MLNX_KEY; },
        vendor::MlnxCounterGroupInfo = 0x0090 by PortModifier { const OFFSET: Option<usize> = AT_MLNX_KEY; },
        vendor::MlnxConfigCounterGroup = 0x0091 by PortModifier { const OFFSET: Option<usize> = AT_MLNX_KEY; },
    }
    ;
    // Routing.
    Subn {
        MlnxPlftInfo = 0xff10 size 18,
        MlnxPlftDef = 0xff11 size 64,
        MlnxPlftMap = 0xff12 size 64,
        MlnxPortSlToPlftMap = 0xff14 size 64,
        MlnxArInfo = 0xff20 size 63,
        MlnxArGroupTable = 0xff21 size 64,
        MlnxArLinearForwardingTableSx = 0xff23 size 64,
        MlnxHbfConfig = 0xff24 size 54,
        MlnxWhbfConfig = 0xff25 size 64,
        MlnxLinearForwardingTableSplit = 0xff26 size 36,
        MlnxNvlHbfConfig = 0xff27 size 28 by MlnxNvlHbfModifier,
        MlnxPfrnConfig = 0xff61 size 60,
        MlnxRnGenStringTable = 0xffb8 size 64,
        MlnxRnRcvString = 0xffb9 size 64,
        MlnxRnSubGroupDirectionTable = 0xffba size 64,
        MlnxRnXmitPortMask = 0xffbc size 64,
        MlnxArGroupTableCopy = 0xffbd size 64 by MlnxArGroupCopyModifier,
        MlnxRnGenBySubGroupPriority = 0xffbe size 64,
        MlnxRouterInfo = 0xffd0 size 40,
        MlnxRouterNextHopTable = 0xffd1 size 64,
        MlnxRouterAdjSiteLocalSubnetsTable = 0xffd2 size 64,
        MlnxRouterAdjSubnetsRouterLidInfoTable = 0xffd5 size 64,
        MlnxRouterLidTable = 0xffd6 size 64,
        MlnxRouterArGroupToRouterLidTable = 0xffd7 size 64,
    }
    // Nodes and ports.
    Subn {
        MlnxVsGeneralInfo = 0xff17 size 16 by IndexModifier {
            fn has_shape(modifier: &crate::ModifierWire<Self>, _: &Self::Wire) -> bool { modifier.index() == MLNX_CAPABILITIES }
            fn pick_shape(modifier: &mut crate::ModifierWire<Self>) { modifier.set_index(MLNX_CAPABILITIES) }
        },
        MlnxChassisInfo = 0xff18 size 20,
        MlnxEndPortPlaneFilterConfig = 0xff54 size 24,
        MlnxCreditWatchdogConfig = 0xff71 size 32,
        MlnxBerConfig = 0xff72 size 32 by MlnxBerModifier,
        MlnxProfilesConfig = 0xff73 size 64 by MlnxProfilesModifier,
        MlnxQosConfigSl = 0xff82 size 64,
        MlnxQosConfigVl = 0xff85 size 64 by MlnxQosConfigVlModifier,
        MlnxContainAndDrainInfo = 0xff87 size 64 by BlockModifier,
        MlnxContainAndDrainPortState = 0xff88 size 64 by BlockModifier,
        MlnxAnycastLidInfo = 0xff89 size 64 by BlockModifier,
        MlnxRailFilterConfig = 0xff8a size 52 by MlnxRailFilterModifier,
        MlnxFabricManagerInfo = 0xff8e size 24,
        MlnxExtendedNodeInfo = 0xff91 size 64,
        MlnxExtendedSwitchInfo = 0xff92 size 16,
        MlnxPortRecoveryPolicyConfig = 0xffda size 12,
    }
    // Keys and congestion control.
    MlnxVendor {
        MlnxVendKeyInfo = 0x000f size 14: secret,
    }
    MlnxNodeToNode {
        MlnxN2nKeyInfo = 0x000f size 16: secret { const OFFSET: Option<usize> = AFTER_N2N_KEY; },
        MlnxN2nNeighborsInfo = 0x0010 size 224: secret by BlockModifier { const OFFSET: Option<usize> = AFTER_N2N_KEY; },
    }
    CongestionMgt {
        MlnxCcEnhancedInfo = 0xff00 size 16,
        MlnxCcSwitchGeneralSettings = 0xff08 size 12,
        MlnxCcPortProfileSettings = 0xff09 size 28,
        MlnxCcSlMappingSettings = 0xff10 size 4,
        MlnxCcHcaGeneralSettings = 0xff20 size 1,
        MlnxCcHcaRpParameters = 0xff21 size 60,
        MlnxCcHcaNpParameters = 0xff22 size 8,
        MlnxCcHcaAlgoConfig = 0xff24 size 192,
        MlnxCcHcaAlgoConfigParams = 0xff25 size 192,
    }
    // The carriers of registers.
    Subn {
        MlnxAccessRegister = 0xff52 size 64,
    }
    MlnxVendor {
        MlnxVsAccessRegisterGmp = 0x0051 by RegisterModifier,
        MlnxVsAccessRegister = 0xff52 size 224,
    }
}

impl<'a> MadView<'a> {
    /// The attribute, whichever it is and whatever the status. An id with several shapes gives the
    /// one that [`Registry::BUILTIN`](crate::Registry::BUILTIN) picks, except that
    /// [`MlnxGeneralInfoExtended`](crate::vendor::MlnxGeneralInfoExtended) comes as `MlnxGeneralInfo`.
    ///
    /// # Errors
    ///
    /// If the MAD ends inside a known attribute, or is an RMPP packet that does not start a message.
    /// An unknown class or attribute is no error.
    #[inline]
    pub fn any_attribute(&self) -> Result<AnyAttribute<'a>, MadError> {
        dispatch(self)
    }

    /// The attribute, or `None` if the MAD has another, or another shape.
    fn attribute_if<A: Attribute>(&self) -> Option<Result<&'a A::Wire, MadError>> {
        match self.attribute::<A>() {
            Err(MadError::WrongAttribute { .. } | MadError::WrongShape { .. }) => None,
            found => Some(found),
        }
    }
}
