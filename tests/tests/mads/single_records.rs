//! The replies to the SA's Get, Set and Delete, written and read as tables.

use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::sa::{McMemberRecord, NodeRecord, NodeRecordWire, PathRecord, Query};
use ib_mad_types::{Lid, MadError};

use crate::recorded::view;

#[test]
fn the_echo_of_a_set_or_delete_has_one_record() {
    for query in [
        Query::new().with(McMemberRecord::MLID, Lid(0xc001)),
        Query::new(),
    ] {
        for request in [query.set(), query.delete()] {
            let reply = request.view().reply().unwrap();
            let table = reply.view().table::<McMemberRecord>().unwrap();
            assert_eq!(table.remainder(), []);
            assert_eq!(
                Vec::from_iter(table.map(|record| *record)),
                [*query.record()]
            );
            assert!(matches!(
                view(&reply.as_bytes()[..56 + 40]).table::<McMemberRecord>(),
                Err(MadError::Truncated { available: 96, .. })
            ));
        }
    }
}

#[test]
fn a_second_record_is_refused_and_the_first_stays() {
    let query = Query::<NodeRecord>::new();
    let node = |lid| NodeRecordWire::default().with_lid(Lid(lid));
    for request in [query.get(), query.set(), query.delete()] {
        let (reply, mut buffer) = (request.view().reply().unwrap(), [0; 1024]);
        let mut writer = reply.table::<NodeRecord>(&mut buffer).unwrap();
        assert_eq!(writer.push(&node(1)), Ok(()));
        assert_eq!(writer.push(&node(2)), Err(MadError::TooManyRecords));
        let expected = reply.with_attribute(&node(1)).unwrap();
        assert_eq!(writer.finish(), &expected.as_bytes()[..56 + 112]);
    }
}

#[test]
fn a_get_is_answered_as_opensm_answers_it() {
    let (request, recorded) = (fabric_line(230), fabric_line(231));
    let (reply, mut buffer) = (view(&request).reply().unwrap(), [0; 256]);
    let mut writer = reply.table::<PathRecord>(&mut buffer).unwrap();
    writer
        .push(view(&recorded).attribute::<PathRecord>().unwrap())
        .unwrap();
    // From the attribute id on, so with the RMPP header.
    assert_eq!(writer.finish()[16..], recorded[16..56 + 64]);

    // The recorded Get that found nothing.
    let empty = reply.table::<PathRecord>(&mut buffer).unwrap().finish();
    assert_eq!(empty[..6], fabric_line(235)[..6]);
}
