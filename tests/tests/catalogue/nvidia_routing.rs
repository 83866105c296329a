//! NVIDIA's routing attributes. The expected values are what the accessors and masks of its OpenSM header
//! gave for the same bytes.

use ib_layout::IbLayout;
use ib_mad_types::MadView;
use ib_mad_types::class::{Class, Subn};
use ib_mad_types::common::{Method, Status};
use ib_mad_types::vendor::*;

fn sample<L: IbLayout>() -> L::Wire {
    let bytes = Vec::from_iter((0..L::SIZE).map(|index| (index * 73 + 167) as u8));
    *L::view(&bytes).unwrap()
}

#[test]
fn adaptive_routing_info() {
    let info = sample::<MlnxArInfo>();
    assert_eq!((info.group_cap(), info.group_top()), (3494, 325));
    assert_eq!((info.group_table_cap(), info.string_width_cap()), (11, 12));
    assert_eq!(info.sub_groups_active(), 9);
    assert_eq!(info.group_table_copy_supported(), 3);
    assert!(info.arn_supported() && !info.enabled() && !info.frn_supported());
    assert!(info.pfrn_supported() && !info.pfrn_enabled());
    assert!(info.whbf_supported() && !info.hbf_supported());
}

#[test]
fn hash_types() {
    let config = sample::<MlnxHbfConfig>();
    // The C getter does not shift.
    assert_eq!(config.hash_type() << 4, 160);
    assert_eq!(config.seed_type(), MlnxHbfSeedType(3));
    assert_eq!(
        sample::<MlnxNvlHbfConfig>().hash_type(),
        MlnxNvlHashType(10)
    );
}

#[test]
fn router_lids() {
    let info = sample::<MlnxRouterInfo>();
    assert_eq!(info.max_ar_group_id(), 2044);
    assert_eq!(info.global_router_lid_start(), MlnxRoutingLid(528_730));
    assert_eq!(info.local_router_lid_end(), MlnxRoutingLid(294_342));

    let subnet = sample::<MlnxRouterAdjSubnetsRouterLidInfoTable>().records()[1];
    assert_eq!(subnet.subnet_prefix(), 61240);
    assert_eq!(subnet.local_router_lid_start(), MlnxRoutingLid(531_617));
    assert_eq!(subnet.local_router_lid_end(), MlnxRoutingLid(828_910));
}

#[test]
fn a_summary_says_whether_adaptive_routing_is_on_only_if_the_mad_tells() {
    let state = |method, status, enabled| {
        let mut mad = Subn::get::<MlnxArInfo>();
        mad.attribute_mut().set_enabled(enabled);
        mad.header_mut().set_method(method);
        mad.header_mut().set_status(Status(status));
        let line = MadView::parse(mad.as_bytes())
            .unwrap()
            .summary()
            .to_string();
        let (_, state) = line.split_once(" adaptive_routing=")?;
        Some(state.to_owned())
    };
    assert_eq!(state(Method::GET_RESP, 0, true).as_deref(), Some("on"));
    assert_eq!(state(Method::GET_RESP, 0, false).as_deref(), Some("off"));
    assert_eq!(state(Method::SET, 0, true).as_deref(), Some("on"));
    assert_eq!(state(Method::GET, 0, false), None);
    assert_eq!(state(Method::GET_RESP, 0x0c, false), None);
}
