//! The constants in OpenSM's headers.

use ib_layout::IbLayout;
use ib_mad_types::class::Class;
use ib_mad_types::common::MgmtClass;
use ib_mad_types::*;

use super::{Reference, class_range, length};

pub(super) fn reference() -> Reference {
    let families = vec![
        family! { MgmtClass, "IB_MCLASS_{}";
            SUBN_LID_ROUTED = SUBN_LID, SUBN_DIRECTED_ROUTE = SUBN_DIR, SUBN_ADM, PERF_MGT = PERF,
            BASEBOARD_MGT = BM, DEV_MGT = DEV_MGMT, COM_MGT = COMM_MGMT, SNMP, DEV_ADM,
            BOOT_INFO = BIS, CONGESTION_MGT = CC,
        },
        family! { common::Method, "IB_MAD_METHOD_{}";
            GET, SET, SEND, TRAP, REPORT, TRAP_REPRESS, GET_TABLE = GETTABLE,
            GET_TRACE_TABLE = GETTRACETABLE, GET_MULTI = GETMULTI, DELETE, GET_RESP, REPORT_RESP,
            GET_TABLE_RESP = GETTABLE_RESP, GET_MULTI_RESP = GETMULTI_RESP,
        },
        family! { common::Status, "cl_ntoh16(IB_MAD_STATUS_{})";
            BUSY, REDIRECT, BAD_VERSION = UNSUP_CLASS_VER, UNSUPPORTED_METHOD = UNSUP_METHOD,
            UNSUPPORTED_ATTRIBUTE = UNSUP_METHOD_ATTR, INVALID_VALUE = INVALID_FIELD,
        },
        family! { common::NoticeType, "IB_NOTICE_TYPE_{}";
            FATAL, URGENT, SECURITY, SUBNET_MANAGEMENT = SUBN_MGMT, INFORMATIONAL = INFO, EMPTY,
        },
        family! { common::ProducerType, "cl_ntoh32(IB_NOTICE_PRODUCER_TYPE_{})";
            CHANNEL_ADAPTER = CA, SWITCH, ROUTER, CLASS_MANAGER = CLASS_MGR,
        },
        family! { common::TrapNumber, "SM_{}_TRAP";
            GID_IN_SERVICE, GID_OUT_OF_SERVICE, MULTICAST_GROUP_CREATED = MGID_CREATED,
            MULTICAST_GROUP_DELETED = MGID_DESTROYED, UNPATH, REPATH, LINK_STATE_CHANGED,
            LINK_INTEGRITY_THRESHOLD, BUFFER_OVERRUN_THRESHOLD,
            FLOW_CONTROL_WATCHDOG = WATCHDOG_TIMER_EXPIRED, LOCAL_CHANGES,
            SYSTEM_IMAGE_GUID_CHANGED = SYS_IMG_GUID_CHANGED, BAD_M_KEY = BAD_MKEY,
            BAD_P_KEY = BAD_PKEY, BAD_Q_KEY = BAD_QKEY, BAD_SWITCH_P_KEY = BAD_SWITCH_PKEY,
        },
        family! { rmpp::RmppType, "IB_RMPP_TYPE_{}";
            DATA, ACK, STOP, ABORT,
        },
        family! { rmpp::RmppFlags, "IB_RMPP_FLAG_{}";
            ACTIVE, FIRST, LAST,
        },
        family! { rmpp::RmppStatus, "IB_RMPP_STATUS_{}";
            NORMAL = SUCCESS, RESOURCES_EXHAUSTED = RESX, TOTAL_TIME_TOO_LONG = T2L,
            BAD_LENGTH = BAD_LEN, BAD_SEGMENT = BAD_SEG, BAD_TYPE = BADT, WINDOW_TOO_SMALL = W2S,
            SEGMENT_TOO_BIG = S2B, ILLEGAL_STATUS = BAD_STATUS, UNSUPPORTED_VERSION = UNV,
            TOO_MANY_RETRIES = TMR, UNSPECIFIED = UNSPEC,
        },
        family! { Lid, "cl_ntoh16(IB_LID_{})";
            FIRST_UNICAST = UCAST_START, LAST_UNICAST = UCAST_END, FIRST_MULTICAST = MCAST_START,
            LAST_MULTICAST = MCAST_END, PERMISSIVE,
        },
        family! { PKey, "cl_ntoh16(IB_{}_PKEY)";
            DEFAULT, DEFAULT_LIMITED = DEFAULT_PARTIAL,
        },
        family! { Qpn, "cl_ntoh32(IB_{})";
            SMI = QP0, GSI = QP1,
        },
        family! { Mtu, "IB_MTU_LEN_{}";
            MTU_256 = 256, MTU_512 = 512, MTU_1024 = 1024, MTU_2048 = 2048, MTU_4096 = 4096,
        },
        family! { Rate, "IB_PATH_RECORD_RATE_{}_GBS";
            GBPS_2_5 = 2_5, GBPS_10 = 10, GBPS_30 = 30, GBPS_5 = 5, GBPS_20 = 20, GBPS_40 = 40,
            GBPS_60 = 60, GBPS_80 = 80, GBPS_120 = 120, GBPS_14 = 14, GBPS_56 = 56, GBPS_112 = 112,
            GBPS_168 = 168, GBPS_25 = 25, GBPS_100 = 100, GBPS_200 = 200, GBPS_300 = 300,
            GBPS_28 = 28, GBPS_50 = 50, GBPS_400 = 400, GBPS_600 = 600,
        },
        family! { MulticastScope, "IB_MC_SCOPE_{}";
            LINK_LOCAL, SITE_LOCAL, ORGANIZATION_LOCAL = ORG_LOCAL, GLOBAL,
        },
        family! { smp::NodeType, "IB_NODE_TYPE_{}";
            CHANNEL_ADAPTER = CA, SWITCH, ROUTER,
        },
        family! { smp::PortState, "IB_LINK_{}";
            NO_CHANGE, DOWN, INITIALIZE = INIT, ARMED, ACTIVE, ACTIVE_DEFER = ACT_DEFER,
        },
        family! { smp::PortPhysicalState, "IB_PORT_PHYS_STATE_{}";
            NO_CHANGE, SLEEP, POLLING, DISABLED, PORT_CONFIGURATION_TRAINING = PORTCONFTRAIN,
            LINK_UP = LINKUP, LINK_ERROR_RECOVERY = LINKERRRECOVER, PHY_TEST = PHYTEST,
        },
        family! { smp::SmState, "IB_SMINFO_STATE_{}";
            NOT_ACTIVE = NOTACTIVE, DISCOVERING, STANDBY, MASTER,
        },
        family! { modifier::SmControl, "cl_ntoh32(IB_SMINFO_ATTR_MOD_{})";
            HANDOVER, ACKNOWLEDGE, DISABLE, STANDBY, DISCOVER,
        },
        family! { smp::InitType, "IB_INIT_TYPE_{}";
            NO_LOAD, PRESERVE_CONTENT, PRESERVE_PRESENCE, DO_NOT_RESUSCITATE,
        },
        family! { smp::LinkWidth, "IB_LINK_WIDTH_ACTIVE_{}X";
            X1 = 1, X2 = 2, X4 = 4, X8 = 8, X12 = 12,
        },
        family! { smp::LinkWidthEnabled, "IB_LINK_WIDTH_{}";
            ALL_SUPPORTED = SET_LWS,
        },
        family! { smp::LinkSpeed, "IB_LINK_SPEED_ACTIVE_{}";
            EXTENDED, SDR = 2_5, DDR = 5, QDR = 10,
        },
        family! { smp::LinkSpeedEnabled, "IB_LINK_SPEED_{}";
            ALL_SUPPORTED = SET_LSS,
        },
        family! { smp::LinkSpeedExt, "IB_LINK_SPEED_EXT_ACTIVE_{}";
            NONE, FDR = 14, EDR = 25, HDR = 50,
        },
        family! { smp::LinkSpeedExtEnabled, "IB_LINK_SPEED_EXT_{}";
            DISABLED = DISABLE, ALL_SUPPORTED = SET_LSES,
        },
        family! { smp::FecMode, "IB_PORT_EXT_{}_FEC_MODE_ACTIVE";
            NONE = NO,
        },
        family! { smp::FecMode, "cl_ntoh16(IB_PORT_EXT_{}_FEC_MODE_ACTIVE)";
            FIRE_CODE, REED_SOLOMON = RS, LOW_LATENCY_REED_SOLOMON = LOW_LATENCY_RS,
        },
        family! { smp::PortExtendedCapabilities, "cl_ntoh32(IB_PORT_EXT_CAP_IS_{}_SUPPORTED)";
            FEC_MODE,
        },
        family! { smp::PortCapabilities, "cl_ntoh32(IB_PORT_CAP_{})";
            IS_SM, SM_DISABLED = SM_DISAB, REINIT,
        },
        family! { smp::PortCapabilities, "cl_ntoh32(IB_PORT_CAP_HAS_{})";
            NOTICE, TRAP, OPTIONAL_IPD = IPD, AUTOMATIC_MIGRATION = AUTO_MIG, SL_MAPPING = SL_MAP,
            M_KEY_NVRAM = NV_MKEY, P_KEY_NVRAM = NV_PKEY, LED_INFO,
            SYSTEM_IMAGE_GUID = SYS_IMG_GUID,
            P_KEY_SWITCH_EXTERNAL_PORT_TRAP = PKEY_SW_EXT_PORT_TRAP, CABLE_INFO,
            EXTENDED_SPEEDS = EXT_SPEEDS, CAPABILITY_MASK2 = CAP_MASK2,
            COMMUNICATION_MANAGEMENT = COM_MGT, SNMP_TUNNELING = SNMP, DEVICE_MANAGEMENT = DEV_MGT,
            VENDOR_CLASS = VEND_CLS, DR_NOTICE = DR_NTC, CAPABILITY_MASK_NOTICE = CAP_NTC,
            BOOT_MANAGEMENT = BM, LINK_ROUND_TRIP_LATENCY = LINK_RT_LATENCY,
            CLIENT_REREGISTRATION = CLIENT_REREG,
            OTHER_LOCAL_CHANGES_NOTICE = OTHER_LOCAL_CHANGES_NTC,
            LINK_SPEED_WIDTH_PAIRS_TABLE = LINK_SPEED_WIDTH_PAIRS_TBL,
            VENDOR_SPECIFIC_MADS_TABLE = VEND_MADS,
            MULTICAST_P_KEY_TRAP_SUPPRESSION = MCAST_PKEY_TRAP_SUPPRESS,
            MULTICAST_FDB_TOP = MCAST_FDB_TOP, HIERARCHY_INFO = HIER_INFO,
        },
        family! { smp::PortCapabilities2, "cl_ntoh16(IB_PORT_CAP2_IS_{})";
            SET_NODE_DESCRIPTION = SET_NODE_DESC_SUPPORTED,
            PORT_INFO_EXTENDED = PORT_INFO_EXT_SUPPORTED, VIRTUALIZATION = VIRT_SUPPORTED,
            SWITCH_PORT_STATE_TABLE = SWITCH_PORT_STATE_TBL_SUPP,
            LINK_WIDTH_2X = LINK_WIDTH_2X_SUPPORTED, LINK_SPEED_HDR = LINK_SPEED_HDR_SUPPORTED,
        },
        family! { sa::SaStatus, "cl_ntoh16(IB_SA_MAD_STATUS_{}) >> 8";
            SUCCESS, NO_RESOURCES, REQUEST_INVALID = REQ_INVALID, NO_RECORDS, TOO_MANY_RECORDS,
            INVALID_GID, INSUFFICIENT_COMPONENTS = INSUF_COMPS, REQUEST_DENIED = DENIED,
            PRIORITY_SUGGESTED = PRIO_SUGGESTED,
        },
        family! { sa::Capabilities, "IB_CLASS_CAP_{}";
            TRAP, GET_SET_NOTICE = GETSET, CAPABILITY_MASK2 = CAPMASK2,
        },
        family! { sa::JoinState, "IB_MC_REC_STATE_{}";
            FULL_MEMBER, NON_MEMBER, SEND_ONLY_NON_MEMBER, SEND_ONLY_FULL_MEMBER,
        },
        family! { sa::JoinState, "IB_JOIN_STATE_{}";
            FULL_MEMBER = FULL, NON_MEMBER = NON, SEND_ONLY_NON_MEMBER = SEND_ONLY,
            SEND_ONLY_FULL_MEMBER = SEND_ONLY_FULL,
        },
        family! { pma::Capabilities, "cl_ntoh16(IB_PM_{})";
            ALL_PORT_SELECT, EXTENDED_WIDTH = EXT_WIDTH_SUPPORTED,
            EXTENDED_WIDTH_NO_IETF = EXT_WIDTH_NOIETF_SUP, SAMPLES_ONLY = SAMPLES_ONLY_SUP,
            PORT_XMIT_WAIT = PC_XMIT_WAIT_SUP, QP1_DROPPED = IS_QP1_DROP_SUP,
        },
        family! { pma::Capabilities, "cl_ntoh16(IS_PM_{})";
            INHIBIT_LIMITED_P_KEY_MULTICAST_ERRORS = INH_LMTD_PKEY_MC_CONSTR_ERR,
            RS_FEC_COUNTERS = RSFEC_COUNTERS_SUP,
        },
        family! { pma::Capabilities2, "cl_ntoh32(IB_PM_IS_{})";
            PM_KEY = PM_KEY_SUPPORTED, ADDITIONAL_PORT_COUNTERS_EXTENDED = ADDL_PORT_CTRS_EXT_SUP,
        },
        family! { pma::SampledQuantity, "cl_ntoh16(IB_CS_{})";
            PORT_XMIT_DATA, PORT_RCV_DATA, PORT_XMIT_PKTS, PORT_RCV_PKTS, PORT_XMIT_WAIT,
        },
        family! { cc::Capabilities, "IB_CLASS_{}_CC_MASK";
            ENHANCED_PORT0 = ENH_PORT0,
        },
        family! { dm::DmStatus, "cl_ntoh16(IB_DM_MAD_STATUS_{}) >> 8";
            NO_CONTROLLER_RESPONSE = NO_IOC_RESP, NO_SERVICE_ENTRIES = NO_SVC_ENTRIES,
            CONTROLLER_FAILURE = IOC_FAILURE,
        },
        family! { dm::SlotState, "{}";
            NOT_INSTALLED = IOC_NOT_INSTALLED, INSTALLED = IOC_INSTALLED,
            NO_SLOT = SLOT_DOES_NOT_EXIST,
        },
        family! { dm::ControllerOperations, "CTRL_OPS_CAP_{}";
            SEND_TO = ST, SEND_FROM = SF, READ_TO = RT, READ_FROM = RF, WRITE_TO = WT,
            WRITE_FROM = WF, ATOMIC_TO = AT, ATOMIC_FROM = AF,
        },
        family! { vendor::MlnxLinkSpeed, "{}";
            FDR10,
        },
        family! { cm::RejectReason, "cl_ntoh16(IB_REJ_{})";
            NO_QP = INSUF_QP, NO_EEC = INSUF_EEC, NO_RESOURCES = INSUF_RESOURCES, TIMEOUT,
            UNSUPPORTED, INVALID_COMM_ID, INVALID_COMM_INSTANCE, INVALID_SERVICE_ID = INVALID_SID,
            INVALID_TRANSPORT_TYPE = INVALID_XPORT, STALE_CONNECTION = STALE_CONN,
            RDC_DOES_NOT_EXIST = RDC_NOT_EXIST, INVALID_GID,
            INVALID_ALTERNATE_GID = INVALID_ALT_GID, INVALID_LID,
            INVALID_ALTERNATE_LID = INVALID_ALT_LID, INVALID_SL,
            INVALID_ALTERNATE_SL = INVALID_ALT_SL, INVALID_TRAFFIC_CLASS,
            INVALID_ALTERNATE_TRAFFIC_CLASS = INVALID_ALT_TRAFFIC_CLASS, INVALID_HOP_LIMIT,
            INVALID_ALTERNATE_HOP_LIMIT = INVALID_ALT_HOP_LIMIT,
            INVALID_PACKET_RATE = INVALID_PKT_RATE,
            INVALID_ALTERNATE_PACKET_RATE = INVALID_ALT_PKT_RATE, PORT_REDIRECT, INVALID_MTU,
            INSUFFICIENT_RESPONDER_RESOURCES = INSUFFICIENT_RESP_RES,
            CONSUMER_DEFINED = USER_DEFINED, INVALID_RNR_RETRY, DUPLICATE_LOCAL_COMM_ID,
            INVALID_CLASS_VERSION = INVALID_CLASS_VER, INVALID_FLOW_LABEL = INVALID_FLOW_LBL,
            INVALID_ALTERNATE_FLOW_LABEL = INVALID_ALT_FLOW_LBL, SERVICE_HANDOFF,
        },
        family! { cm::AprStatus, "IB_AP_{}";
            SUCCESS, INVALID_COMM_ID, UNSUPPORTED, REJECTED = REJECT, REDIRECT, IS_CURRENT,
            INVALID_QPN = INVALID_QPN_EECN, INVALID_LID, INVALID_GID,
            INVALID_FLOW_LABEL = INVALID_FLOW_LBL, INVALID_TRAFFIC_CLASS = INVALID_TCLASS,
            INVALID_HOP_LIMIT, INVALID_PACKET_RATE = INVALID_PKT_RATE, INVALID_SL,
        },
        family! { cm::SidrStatus, "IB_SIDR_{}";
            SUCCESS, UNSUPPORTED, REJECTED = REJECT, NO_QP, REDIRECT,
            UNSUPPORTED_VERSION = UNSUPPORTED_VER,
        },
        // The header gives each bit's number.
        family! { cm::Capabilities, "1 << cl_ntoh16(IB_CM_{}_CAPABLE)";
            RELIABLE_CONNECTION = RELIABLE_CONN, RELIABLE_DATAGRAM = RELIABLE_DGRM,
            RAW_DATAGRAM = RDGRM, UNRELIABLE_CONNECTION = UNRELIABLE_CONN, SIDR,
        },
        attribute_ids! { "cl_ntoh16(IB_MAD_ATTR_{})";
            ClassPortInfo = CLASS_PORT_INFO, Notice = NOTICE, InformInfo = INFORM_INFO,
            NodeDescription = NODE_DESC, NodeInfo = NODE_INFO, SwitchInfo = SWITCH_INFO,
            GuidInfo = GUID_INFO, PortInfo = PORT_INFO, PKeyTable = P_KEY_TABLE,
            SlToVlMappingTable = SLVL_TABLE, VlArbitrationTable = VL_ARBITRATION,
            LinearForwardingTable = LIN_FWD_TBL, RandomForwardingTable = RND_FWD_TBL,
            MulticastForwardingTable = MCAST_FWD_TBL, SmInfo = SM_INFO, VendorDiag = VENDOR_DIAG,
            LedInfo = LED_INFO, MlnxExtendedPortInfo = MLNX_EXTENDED_PORT_INFO,
            NodeRecord = NODE_RECORD, PortInfoRecord = PORTINFO_RECORD,
            SlToVlMappingTableRecord = SLVL_RECORD, SwitchInfoRecord = SWITCH_INFO_RECORD,
            LinearForwardingTableRecord = LFT_RECORD, MulticastForwardingTableRecord = MFT_RECORD,
            SmInfoRecord = SMINFO_RECORD, LinkRecord = LINK_RECORD,
            GuidInfoRecord = GUIDINFO_RECORD, ServiceRecord = SERVICE_RECORD,
            PKeyTableRecord = PKEY_TBL_RECORD, PathRecord = PATH_RECORD,
            VlArbitrationTableRecord = VLARB_RECORD, McMemberRecord = MCMEMBER_RECORD,
            TraceRecord = TRACE_RECORD, MultiPathRecord = MULTIPATH_RECORD,
            ServiceAssociationRecord = SVC_ASSOCIATION_RECORD,
            InformInfoRecord = INFORM_INFO_RECORD, PortSamplesControl = PORT_SMPL_CTRL,
            PortSamplesResult = PORT_SMPL_RSLT, PortCounters = PORT_CNTRS,
            PortCountersExtended = PORT_CNTRS_EXT, PortXmitDataSl = PORT_XMIT_DATA_SL,
            PortRcvDataSl = PORT_RCV_DATA_SL, IoUnitInfo = IO_UNIT_INFO,
            IoControllerProfile = IO_CONTROLLER_PROFILE, ServiceEntries = SERVICE_ENTRIES,
            DiagnosticTimeout = DIAGNOSTIC_TIMEOUT, PrepareToTest = PREPARE_TO_TEST,
            TestDeviceOnce = TEST_DEVICE_ONCE, TestDeviceLoop = TEST_DEVICE_LOOP,
            DiagCode = DIAG_CODE, CongestionInfo = CONG_INFO, CongestionKeyInfo = CONG_KEY_INFO,
            CongestionLogSwitch = CONG_LOG, CongestionLogCa = CONG_LOG,
            SwitchCongestionSetting = SW_CONG_SETTING,
            SwitchPortCongestionSetting = SW_PORT_CONG_SETTING,
            CaCongestionSetting = CA_CONG_SETTING, CongestionControlTable = CC_TBL,
            TimeStamp = TIME_STAMP,
        },
        class_range(
            MgmtClass::is_vendor_range1,
            "IB_MCLASS_VENDOR_LOW_RANGE_MIN",
            "IB_MCLASS_VENDOR_LOW_RANGE_MAX",
        ),
        class_range(
            MgmtClass::is_vendor_range2,
            "IB_MCLASS_VENDOR_HIGH_RANGE_MIN",
            "IB_MCLASS_VENDOR_HIGH_RANGE_MAX",
        ),
        pairs! {
            class::ComMgt::VERSION => "IB_MCLASS_CM_VER_2",
            PKey(u16::MAX).base() => "cl_ntoh16(IB_PKEY_BASE_MASK)",
            PKey(0).to_full().0 => "cl_ntoh16(IB_PKEY_TYPE_MASK)",
            Selector::GreaterThan => "IB_PATH_SELECTOR_GREATER_THAN",
            Selector::LessThan => "IB_PATH_SELECTOR_LESS_THAN",
            Selector::Exactly => "IB_PATH_SELECTOR_EXACTLY",
            Selector::Best => "IB_PATH_SELECTOR_LARGEST",
            GidPrefix::LINK_LOCAL.0 => "IB_DEFAULT_SUBNET_PREFIX_HO",
            QKey::GSI.0 => "cl_ntoh32(IB_QP1_WELL_KNOWN_Q_KEY)",
            VirtualLane::MANAGEMENT.0 => "IB_DROP_VL",
            rmpp::NO_RESP_TIME.0 => "IB_RMPP_NO_RESP_TIME",
            length("SwitchPortCongestionSetting", "block") => "IB_CC_SW_PORT_SETTING_ELEMENTS",
            length("CongestionControlTable", "cct_entry_list") => "IB_CC_TBL_ENTRY_LIST_MAX",
            sa::SaHeader::SIZE => "IB_SA_MAD_HDR_SIZE",
            length("Req", "private_data") => "IB_REQ_PDATA_SIZE_VER2",
            length("Mra", "private_data") => "IB_MRA_PDATA_SIZE_VER2",
            length("Rej", "private_data") => "IB_REJ_PDATA_SIZE_VER2",
            length("Rep", "private_data") => "IB_REP_PDATA_SIZE_VER2",
            length("Rtu", "private_data") => "IB_RTU_PDATA_SIZE_VER2",
            length("Lap", "private_data") => "IB_LAP_PDATA_SIZE_VER2",
            length("Apr", "private_data") => "IB_APR_PDATA_SIZE_VER2",
            length("Dreq", "private_data") => "IB_DREQ_PDATA_SIZE_VER2",
            length("Drep", "private_data") => "IB_DREP_PDATA_SIZE_VER2",
            length("SidrReq", "private_data") => "IB_SIDR_REQ_PDATA_SIZE_VER2",
            length("SidrRep", "private_data") => "IB_SIDR_REP_PDATA_SIZE_VER2",
            length("Rej", "ari") => "IB_ARI_SIZE",
            length("Apr", "additional_information") => "IB_APR_INFO_SIZE",
        },
    ];
    Reference {
        headers: &["infiniband/iba/ib_types.h", "infiniband/iba/ib_cm_types.h"],
        families,
        exceptions: &[(
            "cl_ntoh16(IB_REJ_PORT_REDIRECT)",
            "it has the code of a port and CM redirect, where Linux has the next",
        )],
    }
}
