//! What is known by name, id and perhaps size, with no public source for its fields or none declared
//! yet.

use super::Entry;
use super::declare::is_secret;
use crate::class::{
    BaseboardMgt, Class, ClassId, ComMgt, CongestionMgt, MlnxVendor, PerfMgt, Subn, SubnAdm,
};
use crate::common::{AttributeId, MgmtClass};

const MLNX_REDUCTION: ClassId = ClassId::new(MgmtClass(0x09));
const MLNX_AGGREGATION: ClassId = ClassId::new(MgmtClass(0x0b));

/// A line ends in `: secret` if the bytes hold a key.
macro_rules! names {
    ($($class:path {$($name:ident = $id:literal $(size $size:literal)? $(: $secret:ident)?,)*})*) => {
        pub(super) const ENTRIES: &[Entry] = &[
            $($(Entry::named_attribute(stringify!($name), $class, AttributeId($id))$(.with_size($size))?
                .with_secret(is_secret!($($secret)?)),)*)*
        ];
    };
}

names! {
    Subn::ID {
        VendorSpecificMadsTable = 0x001d,
        CableInfo = 0x0032,
        VPortEnhQosArbiterInfo = 0x0053,
        VPortEnhSlArbiter = 0x0054,
        VPortGuidInfo = 0xffb5,
        MlnxMulticastPrivateLftInfo = 0xff1a,
        MlnxMulticastPrivateLftDef = 0xff1b,
        MlnxMulticastPrivateLftMap = 0xff1c,
        MlnxPortSlToMulticastPrivateLftMap = 0xff1d,
        MlnxArLinearForwardingTable = 0xff22,
        MlnxTempSensing = 0xff40,
        MlnxEntryPlaneFilterConfig = 0xff8b,
        MlnxNvlinkFecMode = 0xff93,
        TrueScalePortLft = 0xff19,
        TrueScalePortGroup = 0xff21,
        TrueScaleArLidMask = 0xff22,
        TrueScaleCollectiveNotice = 0xff40,
        TrueScaleCmList = 0xff41,
        TrueScaleCft = 0xff42,
    }
    SubnAdm::ID {
        LinkSpeedWidthPairsTableRecord = 0x0019,
        HierarchyInfoRecord = 0x003c,
        CableInfoRecord = 0x003d,
        TrueScaleVFabricRecord = 0xff02,
        TrueScaleCgRecord = 0xff40,
        TrueScaleCgStatusRecord = 0xff41,
        TrueScaleCftRecord = 0xff42,
    }
    ComMgt::ID {
        Sap = 0x001b,
        Spr = 0x001c,
    }
    PerfMgt::ID {
        PortXmitDataSlExtended = 0x0038,
        PortRcvDataSlExtended = 0x0039,
        QibPortCountersCong = 0xff00 size 72,
    }
    BaseboardMgt::ID {
        ResetIbml = 0x0022,
        SetModulePmControl = 0x0023,
        GetModulePmControl = 0x0024,
        SetUnitPmControl = 0x0025,
        GetUnitPmControl = 0x0026,
        SetIocPmControl = 0x0027,
        GetIocPmControl = 0x0028,
        SetModuleState = 0x0029,
        SetModuleAttention = 0x002a,
        GetModuleStatus = 0x002b,
        Ib2Ibml = 0x002c,
        Ib2Cme = 0x002d,
        Ib2Mme = 0x002e,
        Oem = 0x002f,
    }
    MLNX_REDUCTION {
        MlnxRdmNvlReductionInfo = 0x0010,
        MlnxRdmReductionForwardingTable = 0x0011,
        MlnxRdmPenaltyBoxConfig = 0x0012,
        MlnxRdmNvlReductionPortInfo = 0x0013,
        MlnxRdmNvlReductionProfilesConfig = 0x0014,
        MlnxRdmNvlReductionConfigureMlidMonitors = 0x0015,
        MlnxRdmNvlReductionCounters = 0x0016,
        MlnxRdmNvlReductionRoundingMode = 0x0017,
    }
    MlnxVendor::ID {
        MlnxVsPrivateLft = 0x0010,
        MlnxVsPortOnOff = 0x0011,
        MlnxVsDeviceSoftReset = 0x0012,
        MlnxVsExtPortAccess = 0x0013,
        MlnxVsPhyConfig = 0x0014,
        MlnxVsMft = 0x0015,
        MlnxVsIbPortConfig = 0x0016,
        MlnxVsMirroringInfo = 0x0018,
        MlnxVsMirroringAgent = 0x001a,
        MlnxVsMirroringGlobalTrigger = 0x001c,
        MlnxVsCongestionMirroring = 0x001d,
        MlnxVsSwitchNetworkInfo = 0x0053,
        MlnxVsPortRcvDataVl = 0x0060,
        MlnxVsPortXmitDataVl = 0x0061,
        MlnxVsPortRcvPktVl = 0x0062,
        MlnxVsPortXmitPktVl = 0x0063,
        MlnxVsPortLlrStatistics = 0x0068,
        MlnxVsPortRcvDataVlExt = 0x0073,
        MlnxVsPortXmitDataVlExt = 0x0074,
        MlnxVsPortRcvPktVlExt = 0x0075,
        MlnxVsPortXmitPktVlExt = 0x0076,
        MlnxVsPortXmitWaitVlExt = 0x0077,
        MlnxVsDiagnosticCounters = 0x0078,
        MlnxVsPortRoutingDecisionCounters = 0x007a,
        MlnxVsCreditWatchdogTimeoutCounters = 0x007b,
        MlnxVsFastRecoveryCounters = 0x007c,
        MlnxVsPortVlXmitTimeCongExt = 0x007e,
        MlnxVsPortGeneralCounters = 0x007f,
        MlnxVsPortRecoveryPolicyCounters = 0x0080,
        MlnxVsPortRnCounters = 0x0082,
        MlnxVsPerformanceHistogramInfo = 0x00b5,
        MlnxVsPerformanceHistogramBufferControl = 0x00b6,
        MlnxVsPerformanceHistogramBufferData = 0x00b7,
        MlnxVsPerformanceHistogramPortsControl = 0x00b8,
        MlnxVsPerformanceHistogramPortsData = 0x00b9,
    }
    MLNX_AGGREGATION {
        MlnxAmKeyInfo = 0x0010: secret,
        MlnxAmAnInfo = 0x0020,
        MlnxAmQpAllocation = 0x0021,
        MlnxAmQpcConfig = 0x0022,
        MlnxAmTreeConfig = 0x0023,
        MlnxAmQuotaConfig = 0x0024,
        MlnxAmAnSemaphoreInfo = 0x0025,
        MlnxAmAnSatQpInfo = 0x0026,
        MlnxAmResourceCleanup = 0x0040,
        MlnxAmPerformanceCounters = 0x0050,
        MlnxAmQpDatabase = 0x0056,
        MlnxAmAnActiveJobs = 0x0059,
        MlnxAmPortCreditResourcesAllocation = 0x005f,
        MlnxAmTreeToJobBind = 0x0060,
        MlnxAmMulticastPrivateLft = 0x0062,
    }
    CongestionMgt::ID {
        MlnxCcHcaStatisticsQuery = 0xff23,
        MlnxCcHcaAlgoCounters = 0xff26,
    }
}
