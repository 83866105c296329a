//! The records that clients add: members of multicast groups, and services.

use ib_mad_types::sa::{
    ComponentMask, JoinState, McMemberRecord, Query, ServiceRecord, ServiceRecordWire,
};
use ib_mad_types::{Gid, Mtu, PKey, QKey, Rate, Selector, ServiceId, ServiceLevel};

use super::comparison::{Comparison, remove, set_mask};
use super::{Subnet, on_subnet};

/// Creates groups that differ in most fields, and returns their GIDs.
pub(super) fn join_groups(subnet: &Subnet) -> [Gid; 3] {
    use McMemberRecord as R;
    [
        (1, Mtu::MTU_512, Rate::GBPS_10, 0b0001),
        (2, Mtu::MTU_1024, Rate::GBPS_5, 0b0011),
        (3, Mtu::MTU_2048, Rate::GBPS_20, 0b0101),
    ]
    .map(|(number, mtu, rate, ways): (u8, _, _, _)| {
        let group = format!("ff12:1234::{number}").parse().unwrap();
        let join = Query::new()
            .with(R::MGID, group)
            .with(R::PORT_GID, subnet.local_gid())
            .with(R::JOIN_STATE, JoinState(ways))
            .with(R::Q_KEY, QKey(number.into()))
            .with(R::P_KEY, PKey::DEFAULT)
            .with(R::SL, ServiceLevel(number))
            .with(R::FLOW_LABEL, 0)
            .with(R::HOP_LIMIT, number)
            .with(R::T_CLASS, number)
            .select(Selector::Exactly, mtu)
            .select(Selector::Exactly, rate);
        subnet.ask(join.set()).unwrap();
        group
    })
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn members() {
    use McMemberRecord as R;
    on_subnet(|subnet| {
        let census = join_groups(subnet).map(|group| Query::new().with(R::MGID, group));
        Comparison::new(subnet, ComponentMask::of(R::MGID), census)
            .wants_equal(R::JOIN_STATE)
            .ignores(R::PACKET_LIFE_TIME)
            .ignores_without_selector::<Mtu>()
            .ignores_without_selector::<Rate>()
            .refuses_unknown_codes()
            .rewrites("a selector without its value", |query, _| {
                if query.mask().contains(R::MTU_SELECTOR) {
                    set_mask(query, query.mask().with(R::MTU));
                }
                if query.mask().contains(R::RATE_SELECTOR) {
                    set_mask(query, query.mask().with(R::RATE));
                }
            })
            .run_with(|mut query, _| {
                // Which bit OpenSM reads for it depends on the host.
                remove(&mut query, R::PROXY_JOIN);
                query
            });
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn services() {
    use ServiceRecord as R;
    on_subnet(|subnet| {
        let census = [1, 2, 3].map(|number: u8| {
            let mut name = [0; 64];
            name[0] = b'a' + number;
            let service = ServiceRecordWire::default()
                .with_service_id(ServiceId(number.into()))
                .with_service_gid(subnet.local_gid())
                .with_service_p_key(PKey::DEFAULT)
                .with_service_lease(R::INDEFINITE_LEASE)
                .with_service_name(name)
                .with_service_data8([number; 16]);
            let identity = ComponentMask::of(R::SERVICE_ID)
                .with(R::SERVICE_GID)
                .with(R::SERVICE_P_KEY);
            let query = Query::from_parts(service, identity);
            subnet.ask(query.set()).unwrap();
            query
        });
        Comparison::new(subnet, ComponentMask::of(R::SERVICE_ID), census)
            .wants_equal(R::SERVICE_P_KEY)
            .wants_equal(R::SERVICE_NAME)
            .run_with(|mut query, _| {
                // It lies in the bytes that ibsim loses.
                remove(&mut query, R::SERVICE_DATA64.at(1));
                query
            });
    });
}
