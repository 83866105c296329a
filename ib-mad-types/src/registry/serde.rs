//! serde's traits for every type of the catalogue. A test notices a declaration that is not here.

/// Wire types are named, because rustc would try an impl for `<T as IbLayout>::Wire` against every type
/// that a program serializes.
macro_rules! layouts {
    ($($module:ident: $($name:ident / $wire:ident),+;)+) => {$($(
        ib_layout::__serde_layout!(Serialize, crate::$module::$name, crate::$module::$wire);
        ib_layout::__serde_layout!(Deserialize, crate::$module::$name, crate::$module::$wire);
    )+)+};
}

macro_rules! values {
    ($($module:ident: $($name:ident),+;)+) => {$($(
        ib_layout::__serde_value!(Serialize, crate::$module::$name);
        ib_layout::__serde_value!(Deserialize, crate::$module::$name);
    )+)+};
}

layouts! {
    bm: BmSend/BmSendWire, WriteVpd/WriteVpdWire, ReadVpd/ReadVpdWire, BaseboardMad/BaseboardMadWire,
        BKeyInfo/BKeyInfoWire;
    cc: CaCongestionSetting/CaCongestionSettingWire, CaCongestionEntry/CaCongestionEntryWire,
        CongestionControlTable/CongestionControlTableWire,
        CongestionControlTableEntry/CongestionControlTableEntryWire, CongestionInfo/CongestionInfoWire,
        CongestionKeyInfo/CongestionKeyInfoWire, TimeStamp/TimeStampWire,
        CongestionLogSwitch/CongestionLogSwitchWire, CongestionLogEventSwitch/CongestionLogEventSwitchWire,
        CongestionLogCa/CongestionLogCaWire, CongestionLogEventCa/CongestionLogEventCaWire,
        CongestionControlMad/CongestionControlMadWire, SwitchCongestionSetting/SwitchCongestionSettingWire,
        SwitchPortCongestionSetting/SwitchPortCongestionSettingWire,
        SwitchPortCongestionSettingElement/SwitchPortCongestionSettingElementWire;
    cm: Dreq/DreqWire, Drep/DrepWire, IpCmPrivateData/IpCmPrivateDataWire, Lap/LapWire, Apr/AprWire,
        Mra/MraWire, Rej/RejWire, Rep/RepWire, Rtu/RtuWire, Req/ReqWire, SidrReq/SidrReqWire,
        SidrRep/SidrRepWire, LustreConnectLe/LustreConnectLeWire, LustreConnectBe/LustreConnectBeWire,
        LustreRejectLe/LustreRejectLeWire, LustreRejectBe/LustreRejectBeWire;
    common: ClassPortInfo/ClassPortInfoWire, MadHeader/MadHeaderWire, Mad/MadWire, Notice/NoticeWire,
        InformInfo/InformInfoWire, MadStatus/MadStatusWire;
    dm: IoControllerProfile/IoControllerProfileWire, ServiceEntries/ServiceEntriesWire,
        ServiceEntry/ServiceEntryWire, DiagnosticTimeout/DiagnosticTimeoutWire,
        PrepareToTest/PrepareToTestWire, TestDeviceOnce/TestDeviceOnceWire, TestDeviceLoop/TestDeviceLoopWire,
        DiagCode/DiagCodeWire, IoUnitInfo/IoUnitInfoWire, DevMgtMad/DevMgtMadWire;
    modifier: RawModifier/RawModifierWire, PortModifier/PortModifierWire, BlockModifier/BlockModifierWire,
        SlotModifier/SlotModifierWire, IndexModifier/IndexModifierWire, PortInfoModifier/PortInfoModifierWire,
        PKeyTableModifier/PKeyTableModifierWire, SlToVlModifier/SlToVlModifierWire,
        VlArbitrationModifier/VlArbitrationModifierWire,
        MulticastForwardingModifier/MulticastForwardingModifierWire, SmInfoModifier/SmInfoModifierWire,
        HierarchyInfoModifier/HierarchyInfoModifierWire, EnhVlArbiterModifier/EnhVlArbiterModifierWire,
        PortInfoRecordModifier/PortInfoRecordModifierWire, ServiceEntriesModifier/ServiceEntriesModifierWire;
    pma: SwPortVlCongestion/SwPortVlCongestionWire, PortRcvConCtrl/PortRcvConCtrlWire,
        PortXmitConCtrl/PortXmitConCtrlWire, PortSlRcvFecn/PortSlRcvFecnWire, PortSlRcvBecn/PortSlRcvBecnWire,
        PortVlXmitTimeCong/PortVlXmitTimeCongWire, PortRcvErrorDetails/PortRcvErrorDetailsWire,
        PortXmitDiscardDetails/PortXmitDiscardDetailsWire,
        PortExtendedSpeedsCounters/PortExtendedSpeedsCountersWire,
        PortExtendedSpeedsCountersRsFec/PortExtendedSpeedsCountersRsFecWire,
        PortFlowCtlCounters/PortFlowCtlCountersWire,
        PortVlXmitFlowCtlUpdateErrors/PortVlXmitFlowCtlUpdateErrorsWire,
        PortVlXmitWaitCounters/PortVlXmitWaitCountersWire, PerfMgtMad/PerfMgtMadWire,
        PortOpRcvCounters/PortOpRcvCountersWire, PortVlOpPackets/PortVlOpPacketsWire,
        PortVlOpData/PortVlOpDataWire, PortCounters/PortCountersWire,
        PortCountersExtended/PortCountersExtendedWire, PortSamplesControl/PortSamplesControlWire,
        PortSamplesResult/PortSamplesResultWire, PortSamplesResultExtended/PortSamplesResultExtendedWire,
        PortXmitDataSl/PortXmitDataSlWire, PortRcvDataSl/PortRcvDataSlWire;
    rmpp: RmppHeader/RmppHeaderWire, RmppData/RmppDataWire, RmppAck/RmppAckWire, RmppStop/RmppStopWire,
        RmppAbort/RmppAbortWire;
    sa: SaHeader/SaHeaderWire, SaMad/SaMadWire, InformInfoRecord/InformInfoRecordWire,
        McMemberRecord/McMemberRecordWire, MultiPathRecord/MultiPathRecordWire, NodeRecord/NodeRecordWire,
        SmInfoRecord/SmInfoRecordWire, LinkRecord/LinkRecordWire, PathRecord/PathRecordWire,
        PortInfoRecord/PortInfoRecordWire, PortInfoExtendedRecord/PortInfoExtendedRecordWire,
        GuidInfoRecord/GuidInfoRecordWire, PKeyTableRecord/PKeyTableRecordWire,
        SlToVlMappingTableRecord/SlToVlMappingTableRecordWire,
        VlArbitrationTableRecord/VlArbitrationTableRecordWire,
        EnhQosArbiterInfoRecord/EnhQosArbiterInfoRecordWire,
        VlGroupsArbiterConfigRecord/VlGroupsArbiterConfigRecordWire,
        VlArbiterConfigRecord/VlArbiterConfigRecordWire, EnhSlArbiterRecord/EnhSlArbiterRecordWire,
        ServiceRecord/ServiceRecordWire, ServiceAssociationRecord/ServiceAssociationRecordWire,
        SwitchInfoRecord/SwitchInfoRecordWire, LinearForwardingTableRecord/LinearForwardingTableRecordWire,
        RandomForwardingTableRecord/RandomForwardingTableRecordWire,
        MulticastForwardingTableRecord/MulticastForwardingTableRecordWire, TraceRecord/TraceRecordWire;
    smp: EnhQosArbiterInfo/EnhQosArbiterInfoWire, EnhBwElement/EnhBwElementWire,
        VlGroupsArbiterConfig/VlGroupsArbiterConfigWire, VlArbiterConfig/VlArbiterConfigWire,
        EnhSlArbiter/EnhSlArbiterWire, LinearForwardingTable/LinearForwardingTableWire,
        RandomForwardingTable/RandomForwardingTableWire, LidPortBlockElement/LidPortBlockElementWire,
        MulticastForwardingTable/MulticastForwardingTableWire, GuidInfo/GuidInfoWire,
        HierarchyInfo/HierarchyInfoWire, LinkSpeedWidthPairsTable/LinkSpeedWidthPairsTableWire,
        NodeInfo/NodeInfoWire, NodeDescription/NodeDescriptionWire, VendorDiag/VendorDiagWire,
        LedInfo/LedInfoWire, NoticeSmp/NoticeSmpWire, PKeyTable/PKeyTableWire,
        PKeyBlockElement/PKeyBlockElementWire, SmpLidRouted/SmpLidRoutedWire,
        MadHeaderDirected/MadHeaderDirectedWire, SmpDirectedRoute/SmpDirectedRouteWire, PortInfo/PortInfoWire,
        PortInfoExtended/PortInfoExtendedWire, SlToVlMappingTable/SlToVlMappingTableWire,
        SlToVlMappingTableMasked/SlToVlMappingTableMaskedWire, VlArbitrationTable/VlArbitrationTableWire,
        VlWeightBlockElement/VlWeightBlockElementWire, SmInfo/SmInfoWire, SwitchInfo/SwitchInfoWire,
        SwitchPortStateTable/SwitchPortStateTableWire;
    snmp: SnmpTunnelingMad/SnmpTunnelingMadWire, CommunityInfo/CommunityInfoWire, PduInfo/PduInfoWire;
    transport: Aeth/AethWire, Bth/BthWire, Rdeth/RdethWire, Deth/DethWire, Reth/RethWire,
        AtomicEth/AtomicEthWire, AtomicAckEth/AtomicAckEthWire, ImmDt/ImmDtWire, Ieth/IethWire, Lrh/LrhWire,
        Grh/GrhWire, Rwh/RwhWire, FlowControlPacket/FlowControlPacketWire;
    trap: BmTrap259/BmTrap259Wire, BmTrap260/BmTrap260Wire, CcTrap0/CcTrap0Wire, Trap128/Trap128Wire,
        Trap129/Trap129Wire, Trap144/Trap144Wire, Trap145/Trap145Wire, Trap256/Trap256Wire,
        Trap257/Trap257Wire, Trap259/Trap259Wire, Trap64/Trap64Wire, Trap68/Trap68Wire;
    vendor: VendorRange1Mad/VendorRange1MadWire, VendorRange2Mad/VendorRange2MadWire,
        MlnxVendorMad/MlnxVendorMadWire, MlnxConfigSpaceAccess/MlnxConfigSpaceAccessWire,
        MlnxConfigSpaceRecord/MlnxConfigSpaceRecordWire, MlnxCounterGroupInfo/MlnxCounterGroupInfoWire,
        MlnxConfigCounterGroup/MlnxConfigCounterGroupWire, MlnxGeneralInfo/MlnxGeneralInfoWire,
        MlnxGeneralInfoExtended/MlnxGeneralInfoExtendedWire, MlnxExtendedPortInfo/MlnxExtendedPortInfoWire,
        MlnxTrap1144/MlnxTrap1144Wire, MlnxTrap1146/MlnxTrap1146Wire, MlnxTrap1257/MlnxTrap1257Wire,
        OpenIbPing/OpenIbPingWire, OpenIbSysStatPing/OpenIbSysStatPingWire,
        OpenIbSysStatHostInfo/OpenIbSysStatHostInfoWire, OpenIbSysStatCpuInfo/OpenIbSysStatCpuInfoWire,
        VirtualizationInfo/VirtualizationInfoWire, VPortInfo/VPortInfoWire, VNodeInfo/VNodeInfoWire,
        VPortState/VPortStateWire;
    cm: IpoibConnect/IpoibConnectWire, IserConnect/IserConnectWire, NvmeRequest/NvmeRequestWire,
        NvmeReply/NvmeReplyWire, NvmeReject/NvmeRejectWire, RpcRdmaConnect/RpcRdmaConnectWire,
        SrpRequest/SrpRequestWire, SrpIpRequest/SrpIpRequestWire, SrpReply/SrpReplyWire,
        SrpReject/SrpRejectWire;
    transport: Xrceth/XrcethWire, Feth/FethWire;
    vendor: VNodeDescription/VNodeDescriptionWire, VPortPKeyTable/VPortPKeyTableWire;
}

#[cfg(feature = "nvidia")]
values! {
    register: Temperature, ModuleTemperature, Voltage, BiasCurrent;
    modifier: MlnxProfileFeature, MlnxBerType;
    register: RegisterMethod, RegisterStatus, RegisterId, MciaStatus, MgirTechnology, MgirLifeCycle,
        MgirRomType, MgirRomArchitecture, MtmpSensor, MtmpEvents, PddrBlame, PddrLinkDownReason, PddrPage,
        PddrCableType, PddrCableVendor, PddrCableIdentifier, PddrModuleState, PddrLaneState, PddrProtocol,
        PddrLinkWidth, PddrLinkSpeed, PddrPhyState, PddrTrainingState, PddrFecMode, PddrPower, PddrPowerUnit,
        PddrOpcodeGroup, BitErrorRate, PpcntGroup, PortNumbering;
    vendor: MlnxArTransports, MlnxArLidState, MlnxCcEncapsulation, MlnxCcCapabilities, MlnxDrainAction,
        MlnxDrainState, MlnxCapabilities0, MlnxCapabilities1, MlnxCapabilities2, MlnxHbfSeedType,
        MlnxHbfFields, MlnxNvlHashType, MlnxThresholdTraps, MlnxThresholds, MlnxThresholdAction,
        MlnxRecoveryTypes, MlnxExtendedNodeType, MlnxIssuState, MlnxFabricManagerState, MlnxPlftMapControl,
        MlnxVlDataTypes, MlnxRouterCapabilities, MlnxRouterTableChanges, MlnxRoutingLid, MlnxRnDecision,
        MlnxRnKinds, MlnxRnXmitMask, MlnxPfrnCapabilities, MlnxPfrnPolicy, MlnxTrap1318DataValid,
        MlnxRouterLidError, MlnxTopologyFileError;
}

values! {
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
    value: GidPrefix, MulticastScope, Gid, Guid, Oui, ServiceId, PKey, QKey, ManagementKey, Lid, Mtu,
        ServiceLevel, VirtualLane, Qpn, Psn, Rate, Selector, Timeout;
    vendor: MlnxCounterGroup, MlnxLinkSpeed, VPortChanges, MlnxTrapNumber, VirtualizationCapabilities,
        VPortCapabilities;
    cm: LustreMessageType, LustreNid, LustreRejectReason, NvmeRejectReason, RpcRdmaSize, SrpBufferFormats,
        SrpRejectReason;
    vendor: MlnxUnhealthyReason, MlnxNmxAdminState, MlnxPortCapabilities, MlnxSpecialPortType;
}

#[cfg(feature = "nvidia")]
layouts! {
    modifier: MlnxProfilesModifier/MlnxProfilesModifierWire, MlnxBerModifier/MlnxBerModifierWire,
        MlnxQosConfigVlModifier/MlnxQosConfigVlModifierWire,
        MlnxRailFilterModifier/MlnxRailFilterModifierWire, RegisterModifier/RegisterModifierWire,
        MlnxArGroupCopyModifier/MlnxArGroupCopyModifierWire, MlnxNvlHbfModifier/MlnxNvlHbfModifierWire;
    register: Mcia/MciaWire, Mfsm/MfsmWire, Mgir/MgirWire, MgirHardwareInfo/MgirHardwareInfoWire,
        MgirFirmwareInfo/MgirFirmwareInfoWire, MgirSoftwareInfo/MgirSoftwareInfoWire,
        MgirRomVersion/MgirRomVersionWire, Msgi/MsgiWire, Msps/MspsWire, Mtmp/MtmpWire,
        PddrLinkDownInfo/PddrLinkDownInfoWire, Pddr/PddrWire, PddrModuleInfo/PddrModuleInfoWire,
        PddrOperationInfo/PddrOperationInfoWire, PddrManagerLink/PddrManagerLinkWire,
        PddrCoreLink/PddrCoreLinkWire, PddrCableLink/PddrCableLinkWire, PddrActiveLink/PddrActiveLinkWire,
        PddrTroubleshooting/PddrTroubleshootingWire, PddrMonitorOpcode/PddrMonitorOpcodeWire,
        PpcntPortCounters/PpcntPortCountersWire, PpcntExtendedPortCounters/PpcntExtendedPortCountersWire,
        PpcntPacketCounters/PpcntPacketCountersWire, PpcntGeneralCounters/PpcntGeneralCountersWire,
        Ppcnt/PpcntWire, PpcntPhysicalLayer/PpcntPhysicalLayerWire, PpcntStatistics/PpcntStatisticsWire,
        PpcntFecHistogram/PpcntFecHistogramWire, PpcntPlr/PpcntPlrWire, PpcntLlr/PpcntLlrWire;
    vendor: MlnxOperationTlv/MlnxOperationTlvWire, MlnxRegisterTlv/MlnxRegisterTlvWire,
        MlnxAccessRegister/MlnxAccessRegisterWire, MlnxVsAccessRegister/MlnxVsAccessRegisterWire,
        MlnxVsAccessRegisterGmp/MlnxVsAccessRegisterGmpWire, MlnxArInfo/MlnxArInfoWire,
        MlnxArLinearForwardingTableSx/MlnxArLinearForwardingTableSxWire, MlnxArLftEntry/MlnxArLftEntryWire,
        MlnxArGroupTable/MlnxArGroupTableWire, MlnxArGroupTableCopy/MlnxArGroupTableCopyWire,
        MlnxArGroupCopyEntry/MlnxArGroupCopyEntryWire, MlnxCcHcaGeneralSettings/MlnxCcHcaGeneralSettingsWire,
        MlnxCcHcaRpParameters/MlnxCcHcaRpParametersWire, MlnxCcHcaNpParameters/MlnxCcHcaNpParametersWire,
        MlnxCcHcaAlgoConfig/MlnxCcHcaAlgoConfigWire, MlnxCcAlgoText/MlnxCcAlgoTextWire,
        MlnxCcAlgoList/MlnxCcAlgoListWire, MlnxCcAlgoInfo/MlnxCcAlgoInfoWire,
        MlnxCcHcaAlgoConfigParams/MlnxCcHcaAlgoConfigParamsWire, MlnxCcEnhancedInfo/MlnxCcEnhancedInfoWire,
        MlnxCcSwitchGeneralSettings/MlnxCcSwitchGeneralSettingsWire,
        MlnxCcPortProfileSettings/MlnxCcPortProfileSettingsWire, MlnxCcPortProfile/MlnxCcPortProfileWire,
        MlnxCcSlMappingSettings/MlnxCcSlMappingSettingsWire,
        MlnxContainAndDrainInfo/MlnxContainAndDrainInfoWire, MlnxDrainActionPair/MlnxDrainActionPairWire,
        MlnxContainAndDrainPortState/MlnxContainAndDrainPortStateWire,
        MlnxDrainStatePair/MlnxDrainStatePairWire, MlnxVsGeneralInfo/MlnxVsGeneralInfoWire,
        MlnxHbfConfig/MlnxHbfConfigWire, MlnxWhbfConfig/MlnxWhbfConfigWire,
        MlnxWhbfWeights/MlnxWhbfWeightsWire, MlnxNvlHbfConfig/MlnxNvlHbfConfigWire,
        MlnxVendKeyInfo/MlnxVendKeyInfoWire, MlnxN2nMad/MlnxN2nMadWire, MlnxN2nKeyInfo/MlnxN2nKeyInfoWire,
        MlnxN2nNeighborsInfo/MlnxN2nNeighborsInfoWire, MlnxN2nNeighbor/MlnxN2nNeighborWire,
        MlnxLinearForwardingTableSplit/MlnxLinearForwardingTableSplitWire,
        MlnxProfilesConfig/MlnxProfilesConfigWire, MlnxCreditWatchdogConfig/MlnxCreditWatchdogConfigWire,
        MlnxBerConfig/MlnxBerConfigWire, MlnxBerThreshold/MlnxBerThresholdWire,
        MlnxPortRecoveryPolicyConfig/MlnxPortRecoveryPolicyConfigWire, MlnxChassisInfo/MlnxChassisInfoWire,
        MlnxExtendedNodeInfo/MlnxExtendedNodeInfoWire, MlnxExtendedSwitchInfo/MlnxExtendedSwitchInfoWire,
        MlnxFabricManagerInfo/MlnxFabricManagerInfoWire,
        MlnxEndPortPlaneFilterConfig/MlnxEndPortPlaneFilterConfigWire, MlnxPlaneFilter/MlnxPlaneFilterWire,
        MlnxRailFilterConfig/MlnxRailFilterConfigWire, MlnxAnycastLidInfo/MlnxAnycastLidInfoWire,
        MlnxAnycastLidEntry/MlnxAnycastLidEntryWire, MlnxPlftInfo/MlnxPlftInfoWire,
        MlnxPlftMode/MlnxPlftModeWire, MlnxPlftDef/MlnxPlftDefWire, MlnxPlftDefEntry/MlnxPlftDefEntryWire,
        MlnxPlftMap/MlnxPlftMapWire, MlnxPortSlToPlftMap/MlnxPortSlToPlftMapWire,
        MlnxPortSlToPlftEntry/MlnxPortSlToPlftEntryWire, MlnxQosConfigSl/MlnxQosConfigSlWire,
        MlnxSlBandwidth/MlnxSlBandwidthWire, MlnxQosConfigVl/MlnxQosConfigVlWire,
        MlnxVlConfig/MlnxVlConfigWire, MlnxRouterInfo/MlnxRouterInfoWire,
        MlnxRouterNextHopTable/MlnxRouterNextHopTableWire, MlnxRouterNextHop/MlnxRouterNextHopWire,
        MlnxRouterAdjSiteLocalSubnetsTable/MlnxRouterAdjSiteLocalSubnetsTableWire,
        MlnxRouterAdjSubnet/MlnxRouterAdjSubnetWire,
        MlnxRouterAdjSubnetsRouterLidInfoTable/MlnxRouterAdjSubnetsRouterLidInfoTableWire,
        MlnxRouterAdjSubnetLids/MlnxRouterAdjSubnetLidsWire, MlnxRouterLidTable/MlnxRouterLidTableWire,
        MlnxRouterArGroupToRouterLidTable/MlnxRouterArGroupToRouterLidTableWire,
        MlnxRnGenStringTable/MlnxRnGenStringTableWire, MlnxRnRcvString/MlnxRnRcvStringWire,
        MlnxRnRcvStringEntry/MlnxRnRcvStringEntryWire,
        MlnxRnSubGroupDirectionTable/MlnxRnSubGroupDirectionTableWire,
        MlnxRnGenBySubGroupPriority/MlnxRnGenBySubGroupPriorityWire,
        MlnxRnXmitPortMask/MlnxRnXmitPortMaskWire, MlnxPfrnConfig/MlnxPfrnConfigWire,
        MlnxTrap1314/MlnxTrap1314Wire, MlnxTrap1317/MlnxTrap1317Wire, MlnxTrap1319/MlnxTrap1319Wire,
        MlnxTrap1320/MlnxTrap1320Wire, MlnxTrap1321/MlnxTrap1321Wire, MlnxTrap1609/MlnxTrap1609Wire,
        MlnxTrap1610/MlnxTrap1610Wire, MlnxTrap1300/MlnxTrap1300Wire, MlnxTrap1301/MlnxTrap1301Wire,
        MlnxTrap1302/MlnxTrap1302Wire, MlnxTrap1303to1305/MlnxTrap1303to1305Wire,
        MlnxTrap1306to1307/MlnxTrap1306to1307Wire, MlnxTrap1308/MlnxTrap1308Wire,
        MlnxTrap1309/MlnxTrap1309Wire, MlnxTrapVsKey/MlnxTrapVsKeyWire, MlnxTrap1318/MlnxTrap1318Wire,
        MlnxTrap1322/MlnxTrap1322Wire, MlnxTrap1600/MlnxTrap1600Wire, MlnxTrap1601/MlnxTrap1601Wire,
        MlnxTrap1148/MlnxTrap1148Wire, MlnxTrap1310/MlnxTrap1310Wire, MlnxTrap1311/MlnxTrap1311Wire,
        MlnxTrap1312/MlnxTrap1312Wire, MlnxTrap1313/MlnxTrap1313Wire, MlnxTrap1315/MlnxTrap1315Wire,
        MlnxTrap1316/MlnxTrap1316Wire, MlnxTrap1605/MlnxTrap1605Wire, MlnxTrap1606/MlnxTrap1606Wire;
}
