//! The constants in libibumad's headers.

use ib_mad_types::class::Class;
use ib_mad_types::common::MgmtClass;
use ib_mad_types::*;

use super::{Reference, class_range, length};

pub(super) fn reference() -> Reference {
    let families = vec![
        family! { MgmtClass, "UMAD_CLASS_{}";
            SUBN_LID_ROUTED, SUBN_DIRECTED_ROUTE, SUBN_ADM, PERF_MGT = PERF_MGMT, BASEBOARD_MGT = BM,
            DEV_MGT = DEVICE_MGMT, COM_MGT = CM, SNMP, DEV_ADM = DEVICE_ADM,
            BOOT_MGT = BOOT_MGMT, BOOT_INFO = BIS,
            CONGESTION_MGT = CONG_MGMT,
        },
        family! { common::Method, "UMAD_METHOD_{}";
            GET, SET, GET_RESP, SEND, TRAP, REPORT, REPORT_RESP, TRAP_REPRESS,
        },
        family! { common::Method, "UMAD_SA_METHOD_{}";
            GET_TABLE, GET_TABLE_RESP, DELETE, DELETE_RESP, GET_MULTI, GET_MULTI_RESP,
            GET_TRACE_TABLE,
        },
        family! { common::Status, "UMAD_STATUS_{}";
            SUCCESS, BUSY, REDIRECT, BAD_VERSION, UNSUPPORTED_METHOD = METHOD_NOT_SUPPORTED,
            UNSUPPORTED_ATTRIBUTE = ATTR_NOT_SUPPORTED, INVALID_VALUE = INVALID_ATTR_VALUE,
        },
        family! { common::TrapNumber, "UMAD_SM_{}_TRAP";
            GID_IN_SERVICE, GID_OUT_OF_SERVICE, MULTICAST_GROUP_CREATED = MGID_CREATED,
            MULTICAST_GROUP_DELETED = MGID_DESTROYED, UNPATH, REPATH, LINK_STATE_CHANGED,
            LINK_INTEGRITY_THRESHOLD, BUFFER_OVERRUN_THRESHOLD,
            FLOW_CONTROL_WATCHDOG = WATCHDOG_TIMER_EXPIRED, LOCAL_CHANGES,
            SYSTEM_IMAGE_GUID_CHANGED = SYS_IMG_GUID_CHANGED, BAD_M_KEY = BAD_MKEY,
            BAD_P_KEY = BAD_PKEY, BAD_Q_KEY = BAD_QKEY, BAD_SWITCH_P_KEY = BAD_SWITCH_PKEY,
        },
        family! { sa::SaStatus, "UMAD_SA_STATUS_{}";
            SUCCESS, NO_RESOURCES, REQUEST_INVALID = REQ_INVALID, NO_RECORDS, TOO_MANY_RECORDS,
            INVALID_GID, INSUFFICIENT_COMPONENTS = INSUF_COMPS, REQUEST_DENIED = REQ_DENIED,
            PRIORITY_SUGGESTED = PRI_SUGGESTED,
        },
        family! { sa::Capabilities, "UMAD_SA_CAP_MASK_IS_{}_SUP";
            OPTIONAL_RECORDS = SUBNET_OPT_REC, UD_MULTICAST = UD_MCAST, MULTI_PATH = MULTIPATH,
            REINIT, GID_SCOPED_MULTI_PATH = GID_SCOPED_MULTIPATH,
            PORT_INFO_CAPABILITY_MASK_MATCH = PORTINFO_CAP_MASK_MATCH,
            LINK_SPEED_WIDTH_PAIRS_RECORD = LINK_SPEED_WIDTH_PAIRS_REC, PA_SERVICES,
        },
        family! { sa::Capabilities2, "UMAD_SA_CAP_MASK2_IS_{}_SUP";
            UNPATH_REPATH, QOS, REVERSE_PATH_P_KEY_MEMBER_BIT = REV_PATH_PKEY_MEM_BIT,
            MULTICAST_FDB_TOP = MCAST_TOP, HIERARCHY_INFO, ADDITIONAL_GUIDS = ADDITIONAL_GUID,
            FULL_PORT_INFO_RECORD = FULL_PORTINFO_REC, EXTENDED_SPEEDS = EXT_SPEEDS,
            MULTICAST_SERVICE_RECORDS = MCAST_SERVICE_REC, CABLE_INFO_RECORD = CABLE_INFO_REC,
            PORT_INFO_CAPABILITY_MASK2_MATCH = PORT_INFO_CAPMASK2_MATCH,
            PORT_INFO_EXTENDED_RECORD = PORT_INFO_EXT_REC,
        },
        family! { sa::JoinState, "UMAD_SA_MCM_JOIN_STATE_{}";
            FULL_MEMBER, NON_MEMBER, SEND_ONLY_NON_MEMBER, SEND_ONLY_FULL_MEMBER,
        },
        family! { MulticastScope, "UMAD_SA_MCM_ADDR_SCOPE_{}";
            LINK_LOCAL, SITE_LOCAL, ORGANIZATION_LOCAL = ORG_LOCAL, GLOBAL,
        },
        attribute_ids! { "UMAD_ATTR_{}";
            ClassPortInfo = CLASS_PORT_INFO, Notice = NOTICE, InformInfo = INFORM_INFO,
        },
        attribute_ids! { "UMAD_SM_ATTR_{}";
            NodeDescription = NODE_DESC, NodeInfo = NODE_INFO, SwitchInfo = SWITCH_INFO,
            GuidInfo = GUID_INFO, PortInfo = PORT_INFO, PKeyTable = PKEY_TABLE,
            SlToVlMappingTable = SLVL_TABLE, VlArbitrationTable = VL_ARB_TABLE,
            LinearForwardingTable = LINEAR_FT, RandomForwardingTable = RANDOM_FT,
            MulticastForwardingTable = MCAST_FT, LinkSpeedWidthPairsTable = LINK_SPD_WIDTH_TABLE,
            VendorSpecificMadsTable = VENDOR_MADS_TABLE, HierarchyInfo = HIERARCHY_INFO,
            SmInfo = SM_INFO, VendorDiag = VENDOR_DIAG, LedInfo = LED_INFO, CableInfo = CABLE_INFO,
            PortInfoExtended = PORT_INFO_EXT, MlnxExtendedPortInfo = MLNX_EXT_PORT_INFO,
        },
        attribute_ids! { "UMAD_SA_ATTR_{}_REC";
            NodeRecord = NODE, PortInfoRecord = PORT_INFO, SlToVlMappingTableRecord = SLVL,
            SwitchInfoRecord = SWITCH_INFO, LinearForwardingTableRecord = LINEAR_FT,
            RandomForwardingTableRecord = RANDOM_FT, MulticastForwardingTableRecord = MCAST_FT,
            SmInfoRecord = SM_INFO, LinkSpeedWidthPairsTableRecord = LINK_SPD_WIDTH_TABLE,
            InformInfoRecord = INFORM_INFO, LinkRecord = LINK, GuidInfoRecord = GUID_INFO,
            ServiceRecord = SERVICE, PKeyTableRecord = PKEY_TABLE, PathRecord = PATH,
            VlArbitrationTableRecord = VL_ARB, McMemberRecord = MCMEMBER, TraceRecord = TRACE,
            MultiPathRecord = MULTI_PATH, ServiceAssociationRecord = SERVICE_ASSOC,
            HierarchyInfoRecord = HIERARCHY_INFO, CableInfoRecord = CABLE_INFO,
            PortInfoExtendedRecord = PORT_INFO_EXT,
        },
        attribute_ids! { "UMAD_CM_ATTR_{}";
            Req = REQ, Mra = MRA, Rej = REJ, Rep = REP, Rtu = RTU, Dreq = DREQ, Drep = DREP,
            SidrReq = SIDR_REQ, SidrRep = SIDR_REP, Lap = LAP, Apr = APR, Sap = SAP, Spr = SPR,
        },
        class_range(
            MgmtClass::is_vendor_range1,
            "UMAD_CLASS_VENDOR_RANGE1_START",
            "UMAD_CLASS_VENDOR_RANGE1_END",
        ),
        class_range(
            MgmtClass::is_vendor_range2,
            "UMAD_CLASS_VENDOR_RANGE2_START",
            "UMAD_CLASS_VENDOR_RANGE2_END",
        ),
        class_range(
            MgmtClass::is_application,
            "UMAD_CLASS_APPLICATION_START",
            "UMAD_CLASS_APPLICATION_END",
        ),
        pairs! {
            class::SubnAdm::VERSION => "UMAD_SA_CLASS_VERSION",
            class::Subn::get::<smp::NodeInfo>().view().header().base_version() => "UMAD_BASE_VERSION",
            common::Status::from_class_specific(u8::MAX).0 => "UMAD_STATUS_CLASS_MASK",
            Selector::GreaterThan => "UMAD_SA_SELECTOR_GREATER_THAN",
            Selector::LessThan => "UMAD_SA_SELECTOR_LESS_THAN",
            Selector::Exactly => "UMAD_SA_SELECTOR_EXACTLY",
            Selector::Best => "UMAD_SA_SELECTOR_LARGEST_AVAIL",
            Selector::Best => "UMAD_SA_SELECTOR_SMALLEST_AVAIL",
            QKey::GSI.0 => "UMAD_QKEY",
            Oui::OPEN_IB.0 => "UMAD_OPENIB_OUI",
            rmpp::VERSION => "UMAD_RMPP_VERSION",
            rmpp::RmppFlags::ACTIVE.0 => "UMAD_RMPP_FLAG_ACTIVE",
            length("Mad", "data") => "UMAD_LEN_DATA",
            length("RmppData", "transferred_data") => "UMAD_LEN_RMPP_DATA",
            length("DevMgtMad", "data") => "UMAD_LEN_DM_DATA",
            length("VendorRange2Mad", "data") => "UMAD_LEN_VENDOR_DATA",
            length("SaMad", "subnet_admin_data") => "UMAD_LEN_SA_DATA",
            length("SmpLidRouted", "smp_data") => "UMAD_LEN_SMP_DATA",
            length("SmpDirectedRoute", "initial_path") => "UMAD_SMP_MAX_HOPS",
        },
    ];
    Reference {
        headers: &[
            "infiniband/umad_cm.h",
            "infiniband/umad_sa_mcm.h",
            "infiniband/umad_sa.h",
            "infiniband/umad_sm.h",
        ],
        families,
        exceptions: &[],
    }
}
