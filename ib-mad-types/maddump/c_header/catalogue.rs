//! The named values that the registry's layouts do not lead to. A test compares these lists with the
//! library's source.

use ib_layout::c_header::CHeader;
use ib_layout::schema::{FieldKind, ValueSchema};
use ib_layout::{IbLayout, IbValue};
use ib_mad_types::common::{NoticeType, TrapNumber};
use ib_mad_types::pma::{CounterSelect, ExtendedCounterSelect, ExtendedCounterSelect2};
use ib_mad_types::register::BitErrorRate;
use ib_mad_types::smp::{LinearForwardingTable, QueueLifetime};
use ib_mad_types::vendor::MlnxNvlHbfConfig;
use ib_mad_types::{
    Gid, GidPrefix, Lid, Oui, PKey, Psn, QKey, Qpn, Registry, Timeout, VirtualLane, bm, cc, cm, dm,
    pma, rmpp, sa, transport,
};

/// The types that no field has, by their names in C.
const FIELDLESS: [(&str, &ValueSchema); 12] = [
    ("BmCapabilities", bm::Capabilities::SCHEMA),
    ("BmStatus", bm::BmStatus::SCHEMA),
    ("CcCapabilities", cc::Capabilities::SCHEMA),
    ("CmCapabilities", cm::Capabilities::SCHEMA),
    ("DmStatus", dm::DmStatus::SCHEMA),
    ("NoticeType", NoticeType::SCHEMA),
    ("PmaCapabilities", pma::Capabilities::SCHEMA),
    ("PmaCapabilities2", pma::Capabilities2::SCHEMA),
    ("PortSpace", cm::PortSpace::SCHEMA),
    ("SaCapabilities", sa::Capabilities::SCHEMA),
    ("SaCapabilities2", sa::Capabilities2::SCHEMA),
    ("SaStatus", sa::SaStatus::SCHEMA),
];

/// Every value type, by its name in C, and some more than once.
pub(super) fn value_types() -> impl Iterator<Item = (&'static str, &'static ValueSchema)> {
    let entries = Registry::BUILTIN.entries();
    let schemas = entries
        .flat_map(|entry| [entry.schema(), entry.modifier_schema()])
        .flatten();
    let fields = schemas
        .flat_map(|schema| [schema.fields(), schema.joins()])
        .flatten();
    FIELDLESS
        .into_iter()
        .chain(fields.filter_map(|field| match field.kind() {
            FieldKind::Value(ty) => Some((ty.name(), ty)),
            _ => None,
        }))
}

/// Gives `header` the names that schemas lack. It adds no type.
pub(super) fn describe_values(header: &mut CHeader) {
    for (name, ty) in FIELDLESS {
        header.rename_value_type(ty, name);
    }
    macro_rules! associated_constants {
        ($($ty:ident: $($name:ident)+,)*) => {
            $($(header.name_value(stringify!($name), $ty::$name);)+)*
        };
    }
    associated_constants! {
        BitErrorRate: NO_ERRORS,
        CounterSelect: TRAFFIC ERRORS ALL,
        ExtendedCounterSelect: ALL,
        ExtendedCounterSelect2: ERRORS,
        Gid: UNSPECIFIED,
        GidPrefix: LINK_LOCAL,
        Lid: UNASSIGNED FIRST_UNICAST LAST_UNICAST FIRST_MULTICAST LAST_MULTICAST PERMISSIVE,
        Oui: MELLANOX OPEN_IB,
        PKey: DEFAULT DEFAULT_LIMITED,
        Psn: MAX,
        QKey: GSI,
        Qpn: SMI GSI MULTICAST,
        QueueLifetime: INFINITE,
        Timeout: MAX,
        TrapNumber: BAD_B_KEY,
        VirtualLane: MANAGEMENT,
    }
}

/// Adds the associated constants of the layout called `name`.
pub(super) fn add_constants_of(header: &mut CHeader, name: &str) {
    macro_rules! associated_constants {
        ($($layout:ty: $constant:ident,)*) => {
            $(if name == <$layout>::SCHEMA.name() {
                header.constant(name, stringify!($constant), <$layout>::$constant);
            })*
        };
    }
    associated_constants! {
        LinearForwardingTable: NO_ROUTE,
        MlnxNvlHbfConfig: ALL_FIELDS,
        sa::ServiceRecord: INDEFINITE_LEASE,
        transport::Grh: NEXT_HEADER_BTH,
    }
}

/// Adds the constants that belong to a module.
pub(super) fn add_loose_constants(header: &mut CHeader) {
    header
        .constant("pma", "ALL_PORTS", pma::ALL_PORTS)
        .constant("rmpp", "VERSION", rmpp::VERSION)
        .constant("rmpp", "NO_RESP_TIME", rmpp::NO_RESP_TIME);
}
