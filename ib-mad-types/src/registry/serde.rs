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
}

#[cfg(feature = "nvidia")]
values! {
    register: Temperature, ModuleTemperature, Voltage, BiasCurrent, OpticalPower, OpticalPowerDbm;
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
}
