//! Every layout and value type of the catalogue, each with its checks.

use ib_mad_types::*;

use crate::serde::Checks;

macro_rules! checks {
    ($kind:ident; $($module:ident: $($name:ident),+;)+) => {
        &[$($(Checks::$kind::<$module::$name>()),+),+]
    };
}

pub(crate) const LAYOUTS: &[Checks] = checks! {
    layout;
    bm: BmSend, WriteVpd, ReadVpd, BaseboardMad, BKeyInfo;
    cc: CaCongestionSetting, CaCongestionEntry, CongestionControlTable, CongestionControlTableEntry,
        CongestionInfo, CongestionKeyInfo, TimeStamp, CongestionLogSwitch, CongestionLogEventSwitch,
        CongestionLogCa, CongestionLogEventCa, CongestionControlMad, SwitchCongestionSetting,
        SwitchPortCongestionSetting, SwitchPortCongestionSettingElement;
    cm: Dreq, Drep, IpCmPrivateData, Lap, Apr, Mra, Rej, Rep, Rtu, Req, SidrReq, SidrRep,
        LustreConnectLe, LustreConnectBe, LustreRejectLe, LustreRejectBe;
    common: ClassPortInfo, MadHeader, Mad, Notice, InformInfo, MadStatus;
    dm: IoControllerProfile, ServiceEntries, ServiceEntry, DiagnosticTimeout, PrepareToTest, TestDeviceOnce,
        TestDeviceLoop, DiagCode, IoUnitInfo, DevMgtMad;
    modifier: RawModifier, PortModifier, BlockModifier, SlotModifier, IndexModifier, PortInfoModifier,
        PKeyTableModifier, SlToVlModifier, VlArbitrationModifier, MulticastForwardingModifier, SmInfoModifier,
        HierarchyInfoModifier, EnhVlArbiterModifier, PortInfoRecordModifier, ServiceEntriesModifier;
    pma: SwPortVlCongestion, PortRcvConCtrl, PortXmitConCtrl, PortSlRcvFecn, PortSlRcvBecn,
        PortVlXmitTimeCong, PortRcvErrorDetails, PortXmitDiscardDetails, PortExtendedSpeedsCounters,
        PortExtendedSpeedsCountersRsFec, PortFlowCtlCounters, PortVlXmitFlowCtlUpdateErrors,
        PortVlXmitWaitCounters, PerfMgtMad, PortOpRcvCounters, PortVlOpPackets, PortVlOpData, PortCounters,
        PortCountersExtended, PortSamplesControl, PortSamplesResult, PortSamplesResultExtended,
        PortXmitDataSl, PortRcvDataSl;
    rmpp: RmppHeader, RmppData, RmppAck, RmppStop, RmppAbort;
    sa: SaHeader, SaMad, InformInfoRecord, McMemberRecord, MultiPathRecord, NodeRecord, SmInfoRecord,
        LinkRecord, PathRecord, PortInfoRecord, PortInfoExtendedRecord, GuidInfoRecord, PKeyTableRecord,
        SlToVlMappingTableRecord, VlArbitrationTableRecord, EnhQosArbiterInfoRecord,
        VlGroupsArbiterConfigRecord, VlArbiterConfigRecord, EnhSlArbiterRecord, ServiceRecord,
        ServiceAssociationRecord, SwitchInfoRecord, LinearForwardingTableRecord, RandomForwardingTableRecord,
        MulticastForwardingTableRecord, TraceRecord;
    smp: EnhQosArbiterInfo, EnhBwElement, VlGroupsArbiterConfig, VlArbiterConfig, EnhSlArbiter,
        LinearForwardingTable, RandomForwardingTable, LidPortBlockElement, MulticastForwardingTable, GuidInfo,
        HierarchyInfo, LinkSpeedWidthPairsTable, NodeInfo, NodeDescription, VendorDiag, LedInfo, NoticeSmp,
        PKeyTable, PKeyBlockElement, SmpLidRouted, MadHeaderDirected, SmpDirectedRoute, PortInfo,
        PortInfoExtended, SlToVlMappingTable, SlToVlMappingTableMasked, VlArbitrationTable,
        VlWeightBlockElement, SmInfo, SwitchInfo, SwitchPortStateTable;
    snmp: SnmpTunnelingMad, CommunityInfo, PduInfo;
    transport: Aeth, Bth, Rdeth, Deth, Reth, AtomicEth, AtomicAckEth, ImmDt, Ieth, Lrh, Grh, Rwh,
        FlowControlPacket;
    trap: BmTrap259, BmTrap260, CcTrap0, Trap128, Trap129, Trap144, Trap145, Trap256, Trap257, Trap259,
        Trap64, Trap68;
    vendor: VendorRange1Mad, VendorRange2Mad, MlnxVendorMad, MlnxConfigSpaceAccess, MlnxConfigSpaceRecord,
        MlnxCounterGroupInfo, MlnxConfigCounterGroup, MlnxGeneralInfo, MlnxGeneralInfoExtended,
        MlnxExtendedPortInfo, MlnxTrap1144, MlnxTrap1146, MlnxTrap1257, OpenIbPing, OpenIbSysStatPing,
        OpenIbSysStatHostInfo, OpenIbSysStatCpuInfo, VirtualizationInfo, VPortInfo, VNodeInfo, VPortState;
    cm: IpoibConnect, IserConnect, NvmeRequest, NvmeReply, NvmeReject, RpcRdmaConnect, SrpRequest,
        SrpIpRequest, SrpReply, SrpReject;
    modifier: MlnxProfilesModifier, MlnxBerModifier, MlnxQosConfigVlModifier, MlnxRailFilterModifier,
        RegisterModifier, MlnxArGroupCopyModifier, MlnxNvlHbfModifier;
    register: Mcia, Mfsm, Mgir, MgirHardwareInfo, MgirFirmwareInfo, MgirSoftwareInfo, MgirRomVersion, Msgi,
        Msps, Mtmp, PddrLinkDownInfo, Pddr, PddrModuleInfo, PddrOperationInfo, PddrManagerLink, PddrCoreLink,
        PddrCableLink, PddrActiveLink, PddrTroubleshooting, PddrMonitorOpcode, PpcntPortCounters,
        PpcntExtendedPortCounters, PpcntPacketCounters, PpcntGeneralCounters, Ppcnt, PpcntPhysicalLayer,
        PpcntStatistics, PpcntFecHistogram, PpcntPlr, PpcntLlr;
    transport: Xrceth, Feth;
    vendor: MlnxOperationTlv, MlnxRegisterTlv, MlnxAccessRegister, MlnxVsAccessRegister,
        MlnxVsAccessRegisterGmp, MlnxArInfo, MlnxArLinearForwardingTableSx, MlnxArLftEntry, MlnxArGroupTable,
        MlnxArGroupTableCopy, MlnxArGroupCopyEntry, MlnxCcHcaGeneralSettings, MlnxCcHcaRpParameters,
        MlnxCcHcaNpParameters, MlnxCcHcaAlgoConfig, MlnxCcAlgoText, MlnxCcAlgoList, MlnxCcAlgoInfo,
        MlnxCcHcaAlgoConfigParams, MlnxCcEnhancedInfo, MlnxCcSwitchGeneralSettings, MlnxCcPortProfileSettings,
        MlnxCcPortProfile, MlnxCcSlMappingSettings, MlnxContainAndDrainInfo, MlnxDrainActionPair,
        MlnxContainAndDrainPortState, MlnxDrainStatePair, MlnxVsGeneralInfo, MlnxHbfConfig, MlnxWhbfConfig,
        MlnxWhbfWeights, MlnxNvlHbfConfig, MlnxVendKeyInfo, MlnxN2nMad, MlnxN2nKeyInfo, MlnxN2nNeighborsInfo,
        MlnxN2nNeighbor, MlnxLinearForwardingTableSplit, MlnxProfilesConfig, MlnxCreditWatchdogConfig,
        MlnxBerConfig, MlnxBerThreshold, MlnxPortRecoveryPolicyConfig, MlnxChassisInfo, MlnxExtendedNodeInfo,
        MlnxExtendedSwitchInfo, MlnxFabricManagerInfo, MlnxEndPortPlaneFilterConfig, MlnxPlaneFilter,
        MlnxRailFilterConfig, MlnxAnycastLidInfo, MlnxAnycastLidEntry, MlnxPlftInfo, MlnxPlftMode,
        MlnxPlftDef, MlnxPlftDefEntry, MlnxPlftMap, MlnxPortSlToPlftMap, MlnxPortSlToPlftEntry,
        MlnxQosConfigSl, MlnxSlBandwidth, MlnxQosConfigVl, MlnxVlConfig, MlnxRouterInfo,
        MlnxRouterNextHopTable, MlnxRouterNextHop, MlnxRouterAdjSiteLocalSubnetsTable, MlnxRouterAdjSubnet,
        MlnxRouterAdjSubnetsRouterLidInfoTable, MlnxRouterAdjSubnetLids, MlnxRouterLidTable,
        MlnxRouterArGroupToRouterLidTable, MlnxRnGenStringTable, MlnxRnRcvString, MlnxRnRcvStringEntry,
        MlnxRnSubGroupDirectionTable, MlnxRnGenBySubGroupPriority, MlnxRnXmitPortMask, MlnxPfrnConfig,
        MlnxTrap1314, MlnxTrap1317, MlnxTrap1319, MlnxTrap1320, MlnxTrap1321, MlnxTrap1609, MlnxTrap1610,
        MlnxTrap1300, MlnxTrap1301, MlnxTrap1302, MlnxTrap1303to1305, MlnxTrap1306to1307, MlnxTrap1308,
        MlnxTrap1309, MlnxTrapVsKey, MlnxTrap1318, MlnxTrap1322, MlnxTrap1600, MlnxTrap1601, MlnxTrap1148,
        MlnxTrap1310, MlnxTrap1311, MlnxTrap1312, MlnxTrap1313, MlnxTrap1315, MlnxTrap1316, MlnxTrap1605,
        MlnxTrap1606;
    vendor: VNodeDescription, VPortPKeyTable;
};

pub(crate) const VALUES: &[Checks] = checks! {
    value;
    bm: SourceDevice, BmStatus, Capabilities;
    cc: PortControl, CongestionFeatures, LogType, CongestionFlags, ServiceType, Capabilities,
        SwitchControlMap;
    cm: PortSpace, IpVersion, AprStatus, AnsweredMessage, RejectReason, FailoverStatus, TransportServiceType,
        ExtendedTransportType, SidrStatus, CommId, RequestId, Capabilities;
    common: MgmtClass, AttributeId, TransactionId, Method, NoticeType, ProducerType, Status, InvalidField,
        TrapNumber;
    dm: ControllerOperations, TestResult, SlotState, DmStatus;
    modifier: VlArbitrationBlock, SmControl;
    pma: ConCtrlSelect, RcvErrorSelect, XmitDiscardSelect, ExtendedSpeedsSelect, FlowCtlSelect, Capabilities,
        Capabilities2, OpRcvSelect, CounterSelect, CounterSelect2, ExtendedCounterSelect,
        ExtendedCounterSelect2, SampleStatus, CounterWidth, SampledQuantity, SampleOptions;
    register: Temperature, ModuleTemperature, Voltage, BiasCurrent;
    rmpp: RmppType, RmppFlags, RmppStatus;
    sa: Capabilities, Capabilities2, JoinState, IndependenceSelector, ReversePathMembership,
        PortInfoRecordOptions, PortInfoExtendedRecordOptions, RateOrBw, ServiceKey, SaStatus;
    smp: PortCapabilities, PortCapabilities2, EnhQosCapabilities, BwGranularity, LinkSpeed,
        LinkSpeedSupported, LinkSpeedEnabled, LinkSpeedExt, LinkSpeedExtSupported, LinkSpeedExtEnabled,
        LinkSpeedExt2, LinkSpeedExt2Supported, LinkSpeedExt2Enabled, LinkWidth, LinkWidthSupported,
        LinkWidthEnabled, NodeType, PortExtendedCapabilities, FecMode, FecModes, DataVls, QueueLifetime,
        MKeyProtection, InitType, TrapSuppression, PortDiagCode, PortState, PortPhysicalState, SmState,
        SlToVlProgramming;
    transport: Syndrome, RKey, Eecn, LinkNextHeader, FlowControlOp, Opcode;
    trap: BmTrapType, Trap259DataValid;
    ib_mad_types: GidPrefix, MulticastScope, Gid, Guid, Oui, ServiceId, PKey, QKey, ManagementKey, Lid, Mtu,
        ServiceLevel, VirtualLane, Qpn, Psn, Rate, Selector, Timeout;
    vendor: MlnxCounterGroup, MlnxLinkSpeed, VPortChanges, MlnxTrapNumber, VirtualizationCapabilities,
        VPortCapabilities;
    cm: LustreMessageType, LustreNid, LustreRejectReason, NvmeRejectReason, RpcRdmaSize, SrpBufferFormats,
        SrpRejectReason;
    modifier: MlnxProfileFeature, MlnxBerType;
    register: RegisterMethod, RegisterStatus, RegisterId, MciaStatus, MgirTechnology, MgirLifeCycle,
        MgirRomType, MgirRomArchitecture, MtmpSensor, MtmpEvents, PddrBlame, PddrLinkDownReason, PddrPage,
        PddrCableType, PddrCableVendor, PddrCableIdentifier, PddrModuleState, PddrLaneState, PddrProtocol,
        PddrLinkWidth, PddrLinkSpeed, PddrPhyState, PddrTrainingState, PddrFecMode, PddrPower, PddrPowerUnit,
        PddrOpcodeGroup, BitErrorRate, PpcntGroup, PortNumbering;
    vendor: MlnxUnhealthyReason, MlnxNmxAdminState, MlnxPortCapabilities, MlnxSpecialPortType;
    vendor: MlnxArTransports, MlnxArLidState, MlnxCcEncapsulation, MlnxCcCapabilities, MlnxDrainAction,
        MlnxDrainState, MlnxCapabilities0, MlnxCapabilities1, MlnxCapabilities2, MlnxHbfSeedType,
        MlnxHbfFields, MlnxNvlHashType, MlnxThresholdTraps, MlnxThresholds, MlnxThresholdAction,
        MlnxRecoveryTypes, MlnxExtendedNodeType, MlnxIssuState, MlnxFabricManagerState, MlnxPlftMapControl,
        MlnxVlDataTypes, MlnxRouterCapabilities, MlnxRouterTableChanges, MlnxRoutingLid, MlnxRnDecision,
        MlnxRnKinds, MlnxRnXmitMask, MlnxPfrnCapabilities, MlnxPfrnPolicy, MlnxTrap1318DataValid,
        MlnxRouterLidError, MlnxTopologyFileError;
};
