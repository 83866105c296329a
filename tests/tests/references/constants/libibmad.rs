//! The constants in libibmad's header.

use ib_layout::IbLayout;
use ib_mad_types::class::Class;
use ib_mad_types::common::MgmtClass;
use ib_mad_types::*;

use super::{Reference, class_range};

pub(super) fn reference() -> Reference {
    let families = vec![
        family! { MgmtClass, "IB_{}_CLASS";
            SUBN_LID_ROUTED = SMI, SUBN_DIRECTED_ROUTE = SMI_DIRECT, SUBN_ADM = SA,
            PERF_MGT = PERFORMANCE, BASEBOARD_MGT = BOARD_MGMT, DEV_MGT = DEVICE_MGMT,
            COM_MGT = CM, SNMP,
            CONGESTION_MGT = CC,
        },
        family! { common::Method, "IB_MAD_METHOD_{}";
            GET, SET, GET_RESP = GET_RESPONSE, SEND, TRAP, TRAP_REPRESS, REPORT,
            REPORT_RESP = REPORT_RESPONSE, GET_TABLE, GET_TABLE_RESP = GET_TABLE_RESPONSE,
            GET_TRACE_TABLE, GET_MULTI = GETMULTI, GET_MULTI_RESP = GETMULTI_RESPONSE, DELETE,
            DELETE_RESP = DELETE_RESPONSE,
        },
        family! { common::Status, "IB_MAD_STS_{}";
            SUCCESS = OK, BUSY, REDIRECT, BAD_VERSION = BAD_BASE_VER_OR_CLASS,
            UNSUPPORTED_METHOD = METHOD_NOT_SUPPORTED,
            UNSUPPORTED_ATTRIBUTE = METHOD_ATTR_NOT_SUPPORTED, INVALID_VALUE = INV_ATTR_VALUE,
        },
        family! { rmpp::RmppType, "IB_RMPP_TYPE_{}";
            NONE, DATA, ACK, STOP, ABORT,
        },
        family! { rmpp::RmppFlags, "IB_RMPP_FLAG_{}";
            ACTIVE, FIRST, LAST,
        },
        family! { Lid, "IB_{}_LID";
            FIRST_UNICAST = MIN_UCAST, LAST_UNICAST = MAX_UCAST, FIRST_MULTICAST = MIN_MCAST,
            LAST_MULTICAST = MAX_MCAST,
        },
        family! { smp::NodeType, "IB_NODE_{}";
            CHANNEL_ADAPTER = CA, SWITCH, ROUTER,
        },
        attribute_ids! { "{}";
            ClassPortInfo = CLASS_PORT_INFO, Notice = NOTICE, InformInfo = INFORM_INFO,
        },
        attribute_ids! { "IB_ATTR_{}";
            NodeDescription = NODE_DESC, NodeInfo = NODE_INFO, SwitchInfo = SWITCH_INFO,
            GuidInfo = GUID_INFO, PortInfo = PORT_INFO, PKeyTable = PKEY_TBL,
            SlToVlMappingTable = SLVL_TABLE, VlArbitrationTable = VL_ARBITRATION,
            LinearForwardingTable = LINEARFORWTBL, MulticastForwardingTable = MULTICASTFORWTBL,
            LinkSpeedWidthPairsTable = LINKSPEEDWIDTHPAIRSTBL,
            VendorSpecificMadsTable = VENDORMADSTBL, SmInfo = SMINFO,
            PortInfoExtended = PORT_INFO_EXT, MlnxExtendedPortInfo = MLNX_EXT_PORT_INFO,
        },
        attribute_ids! { "IB_SA_ATTR_{}";
            Notice = NOTICE, InformInfo = INFORMINFO, NodeRecord = NODERECORD,
            PortInfoRecord = PORTINFORECORD, SlToVlMappingTableRecord = SL2VLTABLERECORD,
            SwitchInfoRecord = SWITCHINFORECORD, LinearForwardingTableRecord = LFTRECORD,
            RandomForwardingTableRecord = RFTRECORD, MulticastForwardingTableRecord = MFTRECORD,
            SmInfoRecord = SMINFORECORD, LinkRecord = LINKRECORD, GuidInfoRecord = GUIDINFORECORD,
            ServiceRecord = SERVICERECORD, PKeyTableRecord = PKEYTABLERECORD,
            PathRecord = PATHRECORD, VlArbitrationTableRecord = VLARBTABLERECORD,
            McMemberRecord = MCRECORD, MultiPathRecord = MULTIPATH,
            InformInfoRecord = INFORMINFORECORD,
        },
        attribute_ids! { "IB_GSI_{}";
            PortSamplesControl = PORT_SAMPLES_CONTROL, PortSamplesResult = PORT_SAMPLES_RESULT,
            PortCounters = PORT_COUNTERS, PortRcvErrorDetails = PORT_RCV_ERROR_DETAILS,
            PortXmitDiscardDetails = PORT_XMIT_DISCARD_DETAILS,
            PortOpRcvCounters = PORT_PORT_OP_RCV_COUNTERS,
            PortFlowCtlCounters = PORT_PORT_FLOW_CTL_COUNTERS,
            PortVlOpPackets = PORT_PORT_VL_OP_PACKETS, PortVlOpData = PORT_PORT_VL_OP_DATA,
            PortVlXmitFlowCtlUpdateErrors = PORT_PORT_VL_XMIT_FLOW_CTL_UPDATE_ERRORS,
            PortVlXmitWaitCounters = PORT_PORT_VL_XMIT_WAIT_COUNTERS,
            PortCountersExtended = PORT_COUNTERS_EXT,
            PortExtendedSpeedsCounters = PORT_EXT_SPEEDS_COUNTERS,
            PortExtendedSpeedsCountersRsFec = PORT_EXT_SPEEDS_COUNTERS,
            SwPortVlCongestion = SW_PORT_VL_CONGESTION, PortRcvConCtrl = PORT_RCV_CON_CTRL,
            PortSlRcvFecn = PORT_SL_RCV_FECN, PortSlRcvBecn = PORT_SL_RCV_BECN,
            PortXmitConCtrl = PORT_XMIT_CON_CTRL, PortVlXmitTimeCong = PORT_VL_XMIT_TIME_CONG,
            PortXmitDataSl = PORT_XMIT_DATA_SL, PortRcvDataSl = PORT_RCV_DATA_SL,
        },
        attribute_ids! { "IB_BM_ATTR_{}";
            BKeyInfo = BKEYINFO, WriteVpd = WRITE_VPD, ReadVpd = READ_VPD, ResetIbml = RESET_IBML,
            SetModulePmControl = SET_MODULE_PM_CONTROL, GetModulePmControl = GET_MODULE_PM_CONTROL,
            SetUnitPmControl = SET_UNIT_PM_CONTROL, GetUnitPmControl = GET_UNIT_PM_CONTROL,
            SetIocPmControl = SET_IOC_PM_CONTROL, GetIocPmControl = GET_IOC_PM_CONTROL,
            SetModuleState = SET_MODULE_STATE, SetModuleAttention = SET_MODULE_ATTENTION,
            GetModuleStatus = GET_MODULE_STATUS, Ib2Ibml = IB2IBML, Ib2Cme = IB2CME,
            Ib2Mme = IB2MME, Oem = OEM,
        },
        attribute_ids! { "IB_CC_ATTR_{}";
            CongestionInfo = CONGESTION_INFO, CongestionKeyInfo = CONGESTION_KEY_INFO,
            CongestionLogSwitch = CONGESTION_LOG, CongestionLogCa = CONGESTION_LOG,
            SwitchCongestionSetting = SWITCH_CONGESTION_SETTING,
            SwitchPortCongestionSetting = SWITCH_PORT_CONGESTION_SETTING,
            CaCongestionSetting = CA_CONGESTION_SETTING,
            CongestionControlTable = CONGESTION_CONTROL_TABLE, TimeStamp = TIMESTAMP,
        },
        class_range(
            MgmtClass::is_vendor_range1,
            "IB_VENDOR_RANGE1_START_CLASS",
            "IB_VENDOR_RANGE1_END_CLASS",
        ),
        class_range(
            MgmtClass::is_vendor_range2,
            "IB_VENDOR_RANGE2_START_CLASS",
            "IB_VENDOR_RANGE2_END_CLASS",
        ),
        pairs! {
            class::IbPing::ID.mgmt_class().0 => "IB_VENDOR_OPENIB_PING_CLASS",
            class::IbSysStat::ID.mgmt_class().0 => "IB_VENDOR_OPENIB_SYSSTAT_CLASS",
            smp::DirectedPath::MAX_HOPS + 1 => "IB_SUBNET_PATH_HOPS_MAX",
            sa::SaHeader::SIZE - rmpp::RmppHeader::SIZE => "SA_HEADER_SZ",
            GidPrefix::LINK_LOCAL.0 => "IB_DEFAULT_SUBN_PREFIX",
            QKey::GSI.0 => "IB_DEFAULT_QP1_QKEY",
            Oui::OPEN_IB.0 => "IB_OPENIB_OUI",
            common::Mad::SIZE => "IB_MAD_SIZE",
            smp::SmpLidRouted::SMP_DATA.byte_offset() => "IB_SMP_DATA_OFFS",
            vendor::VendorRange1Mad::DATA.byte_offset() => "IB_VENDOR_RANGE1_DATA_OFFS",
            vendor::VendorRange2Mad::DATA.byte_offset() => "IB_VENDOR_RANGE2_DATA_OFFS",
            sa::SaMad::SUBNET_ADMIN_DATA.byte_offset() => "IB_SA_DATA_OFFS",
            pma::PerfMgtMad::DATA.byte_offset() => "IB_PC_DATA_OFFS",
            bm::BaseboardMad::DATA.byte_offset() => "IB_BM_DATA_OFFS",
            bm::BaseboardMad::B_KEY.byte_offset() => "IB_BM_BKEY_OFFS",
            cc::CongestionControlMad::MGT_DATA.byte_offset() => "IB_CC_DATA_OFFS",
            cc::CongestionControlMad::LOG_DATA.byte_offset() => "IB_CC_LOG_DATA_OFFS",
            sa::PathRecord::SIZE => "IB_SA_PR_RECSZ",
            sa::NodeRecord::SIZE => "IB_SA_NR_RECSZ",
            sa::GuidInfoRecord::SIZE => "IB_SA_GIR_RECSZ",
            sa::McMemberRecord::SIZE => "IB_SA_MCM_RECSZ",
        },
    ];
    Reference {
        headers: &["infiniband/mad.h"],
        families,
        exceptions: &[(
            "IB_SA_MCM_RECSZ",
            "it is 53, a reserved byte past the last whole word",
        )],
    }
}
