//! Paths to ports and to multicast groups.

use ib_mad_types::sa::{ComponentMask, PathRecord as R, PathRecordWire, Query, SaStatus};
use ib_mad_types::{Mtu, Rate, Selector, Timeout};

use super::comparison::{Comparison, remove, selected};
use super::on_subnet;
use super::registered::join_groups;

fn lower_to_fit(query: &mut Query<R>, path: &mut PathRecordWire) {
    match selected::<R, Mtu>(query) {
        Some((Selector::LessThan, _)) => path.set_mtu(Mtu::MTU_256),
        Some((Selector::Exactly, mtu)) if mtu.0 < path.mtu().0 => path.set_mtu(mtu),
        _ => {}
    }
    if let Some((Selector::LessThan, _)) = selected::<R, Rate>(query) {
        path.set_rate(Rate::GBPS_2_5);
    }
    match selected::<R, Timeout>(query) {
        Some((Selector::LessThan, Timeout(2..))) => path.set_packet_life_time(Timeout(0)),
        Some((Selector::Exactly, life)) if life < path.packet_life_time() => {
            path.set_packet_life_time(life)
        }
        _ => {}
    }
}

fn with_common_differences(comparison: Comparison<'_, R>) -> Comparison<'_, R> {
    comparison
        .ignores(R::REVERSE_PATH_P_KEY_MEMBER_BIT)
        .differs("no paths are asked for", |query, _| {
            query.value(R::NUMB_PATH) != Some(0)
        })
}

/// Raises a limit on the number of paths, unless it is 0, above what one MAD holds.
fn unlimited(query: Query<R>) -> Query<R> {
    match query.value(R::NUMB_PATH) {
        Some(1..) => query.with(R::NUMB_PATH, 127),
        _ => query,
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn to_ports() {
    on_subnet(|subnet| {
        let census = subnet.lids().flat_map(|from| {
            subnet
                .lids()
                .map(move |to| Query::new().with(R::SLID, from).with(R::DLID, to))
        });
        with_common_differences(Comparison::new(
            subnet,
            ComponentMask::of(R::SLID).with(R::DLID),
            census,
        ))
        .ignores_without_selector::<Mtu>()
        .ignores_without_selector::<Rate>()
        .ignores_without_selector::<Timeout>()
        .rewrites("the SL asked for", |query, path| {
            path.set_sl(query.value(R::SL).unwrap_or(path.sl()));
        })
        .rewrites("a lower value", lower_to_fit)
        .refuses_unknown_codes()
        .run_with(|query, _| unlimited(query));
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn to_groups() {
    on_subnet(|subnet| {
        let census = join_groups(subnet).map(|group| Query::new().with(R::DGID, group));
        with_common_differences(Comparison::new(subnet, ComponentMask::of(R::DGID), census))
            .wants_equal(R::P_KEY)
            .refuses_unknown_codes()
            .ignores(R::MTU)
            .ignores(R::RATE)
            .ignores(R::PACKET_LIFE_TIME)
            .run_with(|mut query, _| {
                // These ask for a member, of which the group's record says nothing.
                remove(&mut query, R::SGID);
                remove(&mut query, R::SLID);
                unlimited(query).with(R::DGID, query.record().dgid())
            });
    });
}

#[test]
#[ignore = "needs ibsim and OpenSM 3.3.23"]
fn a_bound_may_name_a_rate_that_is_newer_than_the_sa() {
    on_subnet(|subnet| {
        let ask = |rate| subnet.ask(Query::<R>::new().at_most(rate).get_table());
        assert!(!ask(Rate::GBPS_400).unwrap().is_empty());
        assert_eq!(ask(Rate::GBPS_600), Err(SaStatus::REQUEST_INVALID));
    });
}
