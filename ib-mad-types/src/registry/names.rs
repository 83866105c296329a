//! What is known by name, id and perhaps size, with no public source for its fields or none declared
//! yet.

use super::Entry;
use crate::class::{
    BaseboardMgt, Class, ClassId, ComMgt, CongestionMgt, MlnxVendor, PerfMgt, Subn, SubnAdm,
};
use crate::common::{AttributeId, MgmtClass};

const MLNX_REDUCTION: ClassId = ClassId::new(MgmtClass(0x09));
const MLNX_AGGREGATION: ClassId = ClassId::new(MgmtClass(0x0b));
const MLNX_NODE_TO_NODE: ClassId = ClassId::new(MgmtClass(0x0c));

macro_rules! names {
    (
        $($class:path {$($name:ident = $id:literal $(size $size:literal)?,)*})*
        ; {$($layout:ident size $layout_size:literal,)*}
    ) => {
        pub(super) const ENTRIES: &[Entry] = &[
            $($(Entry::named_attribute(stringify!($name), $class, AttributeId($id))$(.with_size($size))?,)*)*
            $(Entry::name_only(stringify!($layout)).with_size($layout_size),)*
        ];
    };
}

names! {
    Subn::ID {
        VendorSpecificMadsTable = 0x001d,
        CableInfo = 0x0032,
        VPortEnhQoSArbiterInfo = 0x0053,
        VPortEnhSLArbiter = 0x0054,
        VNodeDescription = 0xffb4,
        VPortGUIDInfo = 0xffb5,
        VPortPKeyTable = 0xffb6,
        MlnxPLFTInfo = 0xff10 size 18,
        MlnxPLFTDef = 0xff11 size 64,
        MlnxPLFTMap = 0xff12 size 64,
        MlnxPortSLToPLFTMap = 0xff14 size 64,
        MlnxVsGeneralInfo = 0xff17 size 16,
        MlnxChassisInfo = 0xff18 size 20,
        MlnxMulticastPrivateLFTInfo = 0xff1a,
        MlnxMulticastPrivateLFTDef = 0xff1b,
        MlnxMulticastPrivateLFTMap = 0xff1c,
        MlnxPortSLToMulticastPrivateLFTMap = 0xff1d,
        MlnxARInfo = 0xff20 size 63,
        MlnxARGroupTable = 0xff21 size 64,
        MlnxARLinearForwardingTable = 0xff22,
        MlnxARLinearForwardingTableSX = 0xff23 size 64,
        MlnxHBFConfig = 0xff24 size 54,
        MlnxWHBFConfig = 0xff25 size 64,
        MlnxLinearForwardingTableSplit = 0xff26 size 36,
        MlnxNVLHBFConfig = 0xff27 size 28,
        MlnxTempSensing = 0xff40,
        MlnxEndPortPlaneFilterConfig = 0xff54 size 24,
        MlnxPFRNConfig = 0xff61 size 60,
        MlnxCreditWatchdogConfig = 0xff71 size 32,
        MlnxBERConfig = 0xff72 size 32,
        MlnxProfilesConfig = 0xff73 size 64,
        MlnxQoSConfigSL = 0xff82 size 64,
        MlnxQoSConfigVL = 0xff85 size 64,
        MlnxContainAndDrainInfo = 0xff87 size 64,
        MlnxContainAndDrainPortState = 0xff88 size 64,
        MlnxAnycastLIDInfo = 0xff89 size 64,
        MlnxRailFilterConfig = 0xff8a size 52,
        MlnxEntryPlaneFilterConfig = 0xff8b,
        MlnxFabricManagerInfo = 0xff8e size 24,
        MlnxExtendedNodeInfo = 0xff91 size 64,
        MlnxExtendedSwitchInfo = 0xff92 size 16,
        MlnxNVLinkFECMode = 0xff93,
        MlnxRNGenStringTable = 0xffb8 size 64,
        MlnxRNRcvString = 0xffb9 size 64,
        MlnxRNSubGroupDirectionTable = 0xffba size 64,
        MlnxRNXmitPortMask = 0xffbc size 64,
        MlnxARGroupTableCopy = 0xffbd size 64,
        MlnxRNGenBySubGroupPriority = 0xffbe size 64,
        MlnxRouterInfo = 0xffd0 size 40,
        MlnxRouterNextHopTable = 0xffd1 size 64,
        MlnxRouterAdjSiteLocalSubnetsTable = 0xffd2 size 64,
        MlnxRouterAdjSubnetsRouterLIDInfoTable = 0xffd5 size 64,
        MlnxRouterLIDTable = 0xffd6 size 64,
        MlnxRouterARGroupToRouterLIDTable = 0xffd7 size 64,
        MlnxPortRecoveryPolicyConfig = 0xffda size 12,
        TrueScalePortLFT = 0xff19,
        TrueScalePortGroup = 0xff21,
        TrueScaleARLIDMask = 0xff22,
        TrueScaleCollectiveNotice = 0xff40,
        TrueScaleCMList = 0xff41,
        TrueScaleCFT = 0xff42,
    }
    SubnAdm::ID {
        LinkSpeedWidthPairsTableRecord = 0x0019,
        HierarchyInfoRecord = 0x003c,
        CableInfoRecord = 0x003d,
        TrueScaleVFabricRecord = 0xff02,
        TrueScaleCGRecord = 0xff40,
        TrueScaleCGStatusRecord = 0xff41,
        TrueScaleCFTRecord = 0xff42,
    }
    ComMgt::ID {
        SAP = 0x001b,
        SPR = 0x001c,
    }
    PerfMgt::ID {
        PortXmitDataSLExtended = 0x0038,
        PortRcvDataSLExtended = 0x0039,
        QibPortCountersCong = 0xff00 size 72,
    }
    BaseboardMgt::ID {
        ResetIBML = 0x0022,
        SetModulePMControl = 0x0023,
        GetModulePMControl = 0x0024,
        SetUnitPMControl = 0x0025,
        GetUnitPMControl = 0x0026,
        SetIOCPMControl = 0x0027,
        GetIOCPMControl = 0x0028,
        SetModuleState = 0x0029,
        SetModuleAttention = 0x002a,
        GetModuleStatus = 0x002b,
        IB2IBML = 0x002c,
        IB2CME = 0x002d,
        IB2MME = 0x002e,
        OEM = 0x002f,
    }
    MLNX_REDUCTION {
        MlnxRDMNVLReductionInfo = 0x0010,
        MlnxRDMReductionForwardingTable = 0x0011,
        MlnxRDMPenaltyBoxConfig = 0x0012,
        MlnxRDMNVLReductionPortInfo = 0x0013,
        MlnxRDMNVLReductionProfilesConfig = 0x0014,
        MlnxRDMNVLReductionConfigureMLIDMonitors = 0x0015,
        MlnxRDMNVLReductionCounters = 0x0016,
        MlnxRDMNVLReductionRoundingMode = 0x0017,
    }
    MlnxVendor::ID {
        MlnxVendKeyInfo = 0x000f size 14,
        MlnxVSPrivateLFT = 0x0010,
        MlnxVSPortOnOff = 0x0011,
        MlnxVSDeviceSoftReset = 0x0012,
        MlnxVSExtPortAccess = 0x0013,
        MlnxVSPhyConfig = 0x0014,
        MlnxVSMFT = 0x0015,
        MlnxVSIBPortConfig = 0x0016,
        MlnxVSMirroringInfo = 0x0018,
        MlnxVSMirroringAgent = 0x001a,
        MlnxVSMirroringGlobalTrigger = 0x001c,
        MlnxVSCongestionMirroring = 0x001d,
        MlnxVSAccessRegisterGMP = 0x0051,
        MlnxVSSwitchNetworkInfo = 0x0053,
        MlnxVSPortRcvDataVL = 0x0060,
        MlnxVSPortXmitDataVL = 0x0061,
        MlnxVSPortRcvPktVL = 0x0062,
        MlnxVSPortXmitPktVL = 0x0063,
        MlnxVSPortLLRStatistics = 0x0068,
        MlnxVSPortRcvDataVLExt = 0x0073,
        MlnxVSPortXmitDataVLExt = 0x0074,
        MlnxVSPortRcvPktVLExt = 0x0075,
        MlnxVSPortXmitPktVLExt = 0x0076,
        MlnxVSPortXmitWaitVLExt = 0x0077,
        MlnxVSDiagnosticCounters = 0x0078,
        MlnxVSPortRoutingDecisionCounters = 0x007a,
        MlnxVSCreditWatchdogTimeoutCounters = 0x007b,
        MlnxVSFastRecoveryCounters = 0x007c,
        MlnxVSPortVLXmitTimeCongExt = 0x007e,
        MlnxVSPortGeneralCounters = 0x007f,
        MlnxVSPortRecoveryPolicyCounters = 0x0080,
        MlnxVSPortRNCounters = 0x0082,
        MlnxVSPerformanceHistogramInfo = 0x00b5,
        MlnxVSPerformanceHistogramBufferControl = 0x00b6,
        MlnxVSPerformanceHistogramBufferData = 0x00b7,
        MlnxVSPerformanceHistogramPortsControl = 0x00b8,
        MlnxVSPerformanceHistogramPortsData = 0x00b9,
    }
    MLNX_AGGREGATION {
        MlnxAMKeyInfo = 0x0010,
        MlnxAMANInfo = 0x0020,
        MlnxAMQPAllocation = 0x0021,
        MlnxAMQPCConfig = 0x0022,
        MlnxAMTreeConfig = 0x0023,
        MlnxAMQuotaConfig = 0x0024,
        MlnxAMANSemaphoreInfo = 0x0025,
        MlnxAMANSATQPInfo = 0x0026,
        MlnxAMResourceCleanup = 0x0040,
        MlnxAMPerformanceCounters = 0x0050,
        MlnxAMQPDatabase = 0x0056,
        MlnxAMANActiveJobs = 0x0059,
        MlnxAMPortCreditResourcesAllocation = 0x005f,
        MlnxAMTreeToJobBind = 0x0060,
        MlnxAMMulticastPrivateLFT = 0x0062,
    }
    MLNX_NODE_TO_NODE {
        MlnxN2NKeyInfo = 0x000f size 16,
        MlnxN2NNeighborsInfo = 0x0010 size 224,
    }
    CongestionMgt::ID {
        MlnxCCEnhancedInfo = 0xff00 size 16,
        MlnxCCSwitchGeneralSettings = 0xff08 size 12,
        MlnxCCPortProfileSettings = 0xff09 size 28,
        MlnxCCSLMappingSettings = 0xff10 size 4,
        MlnxCCHCAGeneralSettings = 0xff20 size 1,
        MlnxCCHCARPParameters = 0xff21 size 60,
        MlnxCCHCANPParameters = 0xff22 size 8,
        MlnxCCHCAStatisticsQuery = 0xff23,
        MlnxCCHCAAlgoConfig = 0xff24 size 192,
        MlnxCCHCAAlgoConfigParams = 0xff25 size 192,
        MlnxCCHCAAlgoCounters = 0xff26,
    }
    ;
    // A transport header, and the details of NVIDIA's traps.
    {
        XRCETH size 4,
        MlnxTrap1148 size 54,
        MlnxTrap1300 size 54,
        MlnxTrap1301 size 54,
        MlnxTrap1302 size 54,
        MlnxTrap1303to1305 size 54,
        MlnxTrap1306to1307 size 54,
        MlnxTrap1308 size 54,
        MlnxTrap1309 size 54,
        MlnxTrapVSKey size 54,
        MlnxTrap1310 size 54,
        MlnxTrap1311 size 54,
        MlnxTrap1312 size 54,
        MlnxTrap1313 size 54,
        MlnxTrap1314 size 54,
        MlnxTrap1315 size 54,
        MlnxTrap1316 size 54,
        MlnxTrap1317 size 54,
        MlnxTrap1318 size 54,
        MlnxTrap1319 size 54,
        MlnxTrap1320 size 54,
        MlnxTrap1321 size 54,
        MlnxTrap1322 size 54,
        MlnxTrap1600 size 54,
        MlnxTrap1601 size 54,
        MlnxTrap1605 size 54,
        MlnxTrap1606 size 54,
        MlnxTrap1609 size 54,
        MlnxTrap1610 size 54,
    }
}
