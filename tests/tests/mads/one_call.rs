//! The calls that stand for two or three others.

use std::collections::BTreeSet;

use ib_layout::IbLayout;
use ib_layout_tests::recordings::{fabric, fabric_line};
use ib_mad_types::class::PerfMgt;
use ib_mad_types::common::{Mad, MadWire, MgmtClass};
use ib_mad_types::sa::{McMemberRecord, PathRecord, SaStatus};
use ib_mad_types::{Lid, MadError, MadView, Registry, ResponseError, pma};

use crate::recorded::view;

#[test]
fn a_checked_attribute_needs_success_and_the_right_id() {
    let joined = fabric_line(195);
    let group = view(&joined).checked_attribute::<McMemberRecord>().unwrap();
    assert_eq!(group.mlid(), Lid(0xc000));
    assert!(matches!(
        view(&joined).checked_attribute::<PathRecord>(),
        Err(ResponseError::Mad(MadError::WrongAttribute { .. }))
    ));

    let refused = fabric_line(335);
    let status = view(&refused).check_status().unwrap_err();
    assert_eq!(status.sa_status(), Some(SaStatus::REQUEST_INVALID));
    let error = view(&refused)
        .checked_attribute::<PathRecord>()
        .unwrap_err();
    assert_eq!(error, ResponseError::Status(status));
    assert_eq!(error.to_string(), status.to_string());
}

#[test]
fn a_whole_mad_of_any_class_is_viewed_as_it_is_parsed() {
    let mut mad = *Mad::view(&fabric_line(1)).unwrap();
    for class in 0..=u8::MAX {
        mad.mad_header_mut().set_mgmt_class(MgmtClass(class));
        assert_eq!(MadView::parse(&mad.0), Ok(mad.view()));
        assert_eq!(MadView::from(&mad), mad.view());
    }
}

/// The Get for port 2 of each attribute, with its name.
macro_rules! gets {
    ($($name:ident)*) => {
        [$((pma::$name::SCHEMA.name(), MadWire::from(PerfMgt::get_port::<pma::$name>(2)))),*]
    };
}

#[test]
fn every_attribute_with_a_port_select_is_asked_for_as_perfquery_does() {
    let gets = gets! {
        PortCounters PortCountersExtended PortExtendedSpeedsCounters
        PortExtendedSpeedsCountersRsFec PortFlowCtlCounters PortOpRcvCounters
        PortRcvConCtrl PortRcvDataSl PortRcvErrorDetails
        PortSamplesControl PortSlRcvBecn PortSlRcvFecn
        PortVlOpData PortVlOpPackets PortVlXmitFlowCtlUpdateErrors
        PortVlXmitTimeCong PortVlXmitWaitCounters PortXmitConCtrl
        PortXmitDataSl PortXmitDiscardDetails SwPortVlCongestion
    };
    let declared = Registry::BUILTIN
        .entries()
        .filter_map(|entry| entry.schema())
        .filter(|schema| {
            schema
                .fields()
                .iter()
                .any(|field| field.name() == "port_select")
        })
        .map(|schema| schema.name());
    assert_eq!(
        BTreeSet::from_iter(declared),
        BTreeSet::from(gets.map(|(name, _)| name))
    );

    let recorded = fabric();
    let mut unrecorded = Vec::new();
    for (name, mut get) in gets {
        let is_recorded = recorded.iter().any(|mad| {
            get.mad_header_mut()
                .set_transaction_id(view(mad).transaction_id());
            get.0 == mad[..]
        });
        if !is_recorded {
            assert_eq!(get.view().data()[..4], [0, 2, 0, 0]);
            unrecorded.push(name);
        }
    }
    // These were recorded only for other ports, or with their select bits set.
    assert_eq!(unrecorded, ["PortCounters", "PortCountersExtended"]);
}
