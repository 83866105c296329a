use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::class::{BaseboardMgt, Class, ComMgt, MlnxVendor, PerfMgt, Subn};
use ib_mad_types::common::{ClassPortInfoWire, Method, Status, TransactionId};
use ib_mad_types::sa::{NodeRecord, PathRecord, Query, SaStatus};
use ib_mad_types::{Lid, MadError, ManagementKey, Qpn, bm, cm, pma, sa, smp, trap, vendor};

use crate::recorded::{exchanges, used, view};

#[test]
fn replies_have_the_recorded_headers() {
    let exchanges = exchanges();
    assert!(exchanges.len() > 200);
    for (request, recorded) in exchanges {
        let built = view(&request)
            .reply()
            .unwrap()
            .with_status(view(&recorded).status());
        // Class, version, method, status with the direction, and the transaction's low half.
        assert_eq!(built.as_bytes()[..6], recorded[..6]);
        assert_eq!(built.as_bytes()[12..16], recorded[12..16]);
        assert!(view(&recorded).answers(&view(&request)));
        assert!(!view(&request).answers(&view(&recorded)));
    }
}

#[test]
fn whole_replies_equal_the_recorded_ones() {
    let (request, recorded) = (fabric_line(230), fabric_line(231));
    let mut built = view(&request)
        .reply()
        .unwrap()
        .with_attribute(view(&recorded).attribute::<PathRecord>().unwrap())
        .unwrap();
    built
        .header_mut()
        .set_transaction_id(view(&recorded).transaction_id());
    assert_eq!(used(built.as_bytes(), 64), used(&recorded, 64));

    let (trap, repress) = (fabric_line(386), fabric_line(387));
    assert_eq!(view(&trap).reply().unwrap().as_bytes()[..], repress);
}

#[test]
fn a_directed_reply_turns_round_and_keeps_its_paths() {
    let mut request = fabric_line(3);
    request[192..196].copy_from_slice(&[0, 7, 8, 9]);
    let reply = view(&request)
        .reply()
        .unwrap()
        .with_attribute(&smp::NodeDescriptionWire([b'x'; 64]))
        .unwrap();
    assert_eq!(reply.as_bytes()[3..8], [0x81, 0x80, 0x00, 0, 3]);
    assert_eq!(reply.as_bytes()[128..], request[128..]);
    assert_eq!(
        reply.with_status(Status::INVALID_VALUE).as_bytes()[4..6],
        [0x80, 0x1c]
    );
    assert_eq!(reply.view().check_status(), Ok(()));
}

#[test]
fn a_reply_with_another_attribute_and_transaction_top_still_matches() {
    let (request, reply) = (fabric_line(418), fabric_line(419));
    assert_ne!(request[8..12], reply[8..12]);
    assert_ne!(request[16..18], reply[16..18]);
    assert!(view(&reply).answers(&view(&request)));
}

#[test]
fn another_class_or_transaction_does_not_match() {
    let request = Subn::get::<smp::NodeInfo>().with_transaction_id(TransactionId(0xffff_ffff));
    let reply = request.view().reply().unwrap();
    assert!(reply.view().answers(&request.view()));
    assert!(
        !reply.view().answers(
            &request
                .with_transaction_id(TransactionId(0x1_0000_0000))
                .view()
        )
    );
    assert!(
        !reply
            .view()
            .answers(&request.directed(&smp::DirectedPath::LOCAL).view())
    );
    // ibsim returns a dropped request to its sender.
    assert!(!request.view().answers(&request.view()));
}

#[test]
fn only_requests_have_replies() {
    assert_eq!(
        view(&fabric_line(231)).reply(),
        Err(MadError::NoReply(Method::GET_RESP))
    );
    assert_eq!(
        view(&fabric_line(387)).reply(),
        Err(MadError::NoReply(Method::TRAP_REPRESS))
    );
    let error = ComMgt::send(&cm::ReqWire::default())
        .view()
        .reply()
        .unwrap_err();
    assert_eq!(error.to_string(), "a MAD with the method Send has no reply");
}

#[test]
fn a_baseboard_send_is_answered_through_its_modifier() {
    let request = BaseboardMgt::send(&bm::ReadVpdWire::default());
    let reply = request.view().reply().unwrap();
    assert_eq!(
        (reply.view().method(), reply.as_bytes()[23]),
        (Method::SEND, 1)
    );
    assert!(reply.view().answers(&request.view()));
    assert!(reply.view().reply().is_err());
}

#[test]
fn a_reply_refuses_another_class_s_attribute() {
    let reply = PerfMgt::get::<pma::PortCounters>().view().reply().unwrap();
    let error = reply
        .with_attribute(&smp::NodeInfoWire::default())
        .unwrap_err();
    assert_eq!(error.to_string(), "a MAD of class Perf has no NodeInfo");
    assert!(reply.table::<NodeRecord>(&mut [0; 256]).is_err());
}

#[test]
fn a_reply_leaves_none_of_the_request_s_data() {
    let request = PerfMgt::set(&pma::PortCountersExtendedWire([0xff; 184]));
    let reply = request
        .view()
        .reply()
        .unwrap()
        .with_attribute(&pma::PortCountersWire::default())
        .unwrap();
    assert_eq!(reply.view().data(), [0; 192]);
}

#[test]
fn the_sa_s_key_is_not_returned_and_debug_shows_no_key() {
    let key = ManagementKey(0x1122_3344_5566_7788);
    let request = Query::<NodeRecord>::new().get().with_key(key);
    assert_eq!(request.as_bytes()[36..44], key.0.to_be_bytes());
    let reply = request
        .view()
        .reply()
        .unwrap()
        .with_status(SaStatus::NO_RECORDS);
    assert_eq!(
        (&reply.as_bytes()[4..6], &reply.as_bytes()[36..44]),
        (&[3, 0][..], &[0; 8][..])
    );

    let request = MlnxVendor::get::<vendor::MlnxGeneralInfo>().with_key(key);
    let reply = request.view().reply().unwrap();
    assert_eq!(reply.as_bytes()[24..32], key.0.to_be_bytes());
    let trap = Subn::trap(&smp::NoticeSmpWire::from_details(
        &trap::Trap256Wire::default().with_m_key(key),
    ));
    let notice = trap.view().notice().unwrap();
    let logged = format!(
        "{request:?} {reply:?} {:?} {notice:?} {:?}",
        reply.view().any_attribute(),
        notice.any_details()
    );
    assert!(!logged.contains("1122"), "{logged}");
}

#[test]
fn a_key_goes_only_where_the_class_has_one() {
    let repress = view(&fabric_line(386))
        .reply()
        .unwrap()
        .with_key(ManagementKey(7))
        .unwrap();
    assert_eq!(repress.as_bytes()[24..32], 7_u64.to_be_bytes());
    let error = view(&fabric_line(55))
        .reply()
        .unwrap()
        .with_key(ManagementKey(7))
        .unwrap_err();
    assert_eq!(error.to_string(), "a MAD of class Perf has no key");
}

#[test]
fn a_reply_has_the_form_that_was_asked_for() {
    let table = view(&fabric_line(246)).reply().unwrap();
    assert_eq!(
        table.with_attribute(&sa::NodeRecordWire::default()),
        Err(MadError::NeedsTable)
    );
    assert!(table.redirect(&ClassPortInfoWire::default()).is_ok());

    let groups = Subn::get::<smp::VlGroupsArbiterConfig>()
        .view()
        .reply()
        .unwrap();
    assert!(matches!(
        groups.with_attribute(&smp::VlArbiterConfigWire::default()),
        Err(MadError::WrongShape { .. })
    ));
}

#[test]
fn an_rmpp_ack_is_neither_a_request_nor_a_reply() {
    let as_ack = |mut mad: Vec<u8>| {
        mad[24..27].copy_from_slice(&[1, 2, 1]);
        mad
    };
    assert!(matches!(
        view(&as_ack(fabric_line(246))).reply(),
        Err(MadError::NotFirstSegment { .. })
    ));
    assert!(!view(&as_ack(fabric_line(419))).answers(&view(&fabric_line(418))));
}

#[test]
fn a_redirect_gives_its_address() {
    let info = ClassPortInfoWire::default()
        .with_redirect_lid(Lid(12))
        .with_redirect_qp(Qpn(0x40));
    let reply = PerfMgt::get::<pma::PortCounters>()
        .view()
        .reply()
        .unwrap()
        .redirect(&info)
        .unwrap();
    assert_eq!(reply.as_bytes()[4..6], [0, 2]);

    // Agents also redirect under the request's own attribute id.
    let mut same_id = *reply.as_bytes();
    same_id[17] = 0x12;
    for mad in [reply.as_bytes(), &same_id] {
        let error = view(mad).check_status().unwrap_err();
        assert_eq!(error.redirect(), Some(&info));
        assert_eq!(
            error.to_string(),
            format!(
                "Perf status 0x0002: Redirection required to LID 12, QP {}",
                Qpn(0x40)
            )
        );
    }
    assert!(
        Subn::get::<smp::NodeInfo>()
            .view()
            .reply()
            .unwrap()
            .redirect(&info)
            .is_err()
    );
}
