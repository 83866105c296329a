use ib_layout_tests::recordings::{fabric_line, sa_tables};
use ib_mad_types::rmpp::RmppType;
use ib_mad_types::sa::*;
use ib_mad_types::{Lid, MadError};

use crate::recorded::view;

/// Reads a recorded table of `R`, writes it again, and counts its records.
fn rewritten<R: Record>(recorded: &[u8]) -> Option<usize> {
    let table = view(recorded).table::<R>().ok()?;
    assert_eq!(table.remainder(), []);
    let mask = ComponentMask::from_bits(u64::from_be_bytes(recorded[48..56].try_into().unwrap()));
    let request = Query::<R>::from_parts(Default::default(), mask)
        .with_modifier(view(recorded).modifier::<R>().unwrap())
        .get_table()
        .with_transaction_id(view(recorded).transaction_id());

    let mut buffer = vec![0xee; TableWriter::<R>::len_for(table.len())];
    let mut writer = request
        .view()
        .reply()
        .unwrap()
        .table::<R>(&mut buffer)
        .unwrap();
    for record in table.clone() {
        assert_eq!(record.as_ref().as_ptr(), record.as_sent().as_ptr());
        writer.push(&record).unwrap();
    }
    assert!(matches!(
        writer.push(&Default::default()),
        Err(MadError::BufferTooSmall { .. })
    ));
    assert_eq!(
        hex::encode(writer.finish()),
        hex::encode(recorded),
        "{}",
        R::SCHEMA.name()
    );
    Some(table.len())
}

#[test]
fn every_recorded_table_iterates_and_can_be_written() {
    let readers = [
        rewritten::<NodeRecord>,
        rewritten::<PortInfoRecord>,
        rewritten::<SlToVlMappingTableRecord>,
        rewritten::<SwitchInfoRecord>,
        rewritten::<LinearForwardingTableRecord>,
        rewritten::<MulticastForwardingTableRecord>,
        rewritten::<SmInfoRecord>,
        rewritten::<LinkRecord>,
        rewritten::<GuidInfoRecord>,
        rewritten::<ServiceRecord>,
        rewritten::<PKeyTableRecord>,
        rewritten::<PathRecord>,
        rewritten::<VlArbitrationTableRecord>,
        rewritten::<McMemberRecord>,
        rewritten::<InformInfoRecord>,
    ];
    let counts: Vec<usize> = sa_tables()
        .iter()
        .map(|table| readers.iter().find_map(|read| read(table)).unwrap())
        .collect();
    assert_eq!(counts, [12, 1, 1, 4, 1, 7, 2, 24, 1, 1, 2, 12, 4, 16, 6, 0]);
}

#[test]
fn node_records_are_112_bytes_apart() {
    let recorded = sa_tables().swap_remove(0);
    assert_eq!(
        (
            recorded.len(),
            view(&recorded).raw_table().unwrap().stride()
        ),
        (1400, 112)
    );
    let mut lids: Vec<u16> = view(&recorded)
        .table::<NodeRecord>()
        .unwrap()
        .map(|node| node.lid().0)
        .collect();
    lids.sort_unstable();
    assert_eq!(lids, Vec::from_iter(1..=12));
}

#[test]
fn a_cut_table_keeps_its_whole_records_and_shows_the_rest() {
    let recorded = sa_tables().swap_remove(0);
    let table = view(&recorded[..256]).table::<NodeRecord>().unwrap();
    assert_eq!((table.len(), table.remainder()), (1, &recorded[168..256]));
}

/// A table of three PathRecords, `stride` bytes apart, with ones wherever ours has no field.
fn paths(stride: usize) -> Vec<u8> {
    let mut mad = sa_tables()[11][..56].to_vec();
    mad[44..46].copy_from_slice(&u16::try_from(stride / 8).unwrap().to_be_bytes());
    for lid in 1..=3 {
        let mut record = PathRecordWire::default()
            .with_dlid(Lid(lid))
            .with_preference(9)
            .0
            .to_vec();
        record[0] = 0xff;
        record.resize(stride, 0xff);
        mad.extend(record);
    }
    mad
}

fn read_paths(mad: &[u8]) -> Result<Vec<(u16, u8)>, MadError> {
    Ok(view(mad)
        .table::<PathRecord>()?
        .map(|path| (path.dlid().0, path.preference()))
        .collect())
}

#[test]
fn a_table_follows_the_peer_s_record_size() {
    assert_eq!(read_paths(&paths(96)).unwrap(), [(1, 9), (2, 9), (3, 9)]);
    // The field that a shorter record lacks reads as zero, not as the next record's start.
    assert_eq!(read_paths(&paths(56)).unwrap(), [(1, 0), (2, 0), (3, 0)]);

    let longer = paths(96);
    let mut table = view(&longer).table::<PathRecord>().unwrap();
    assert_eq!(table.next_back().unwrap().as_sent(), &longer[248..]);
    assert_eq!(table.nth(1).unwrap().dlid(), Lid(2));
}

#[test]
fn an_impossible_attribute_offset_is_an_error() {
    let message = |units: u16| {
        let mut mad = paths(64);
        mad[44..46].copy_from_slice(&units.to_be_bytes());
        read_paths(&mad).unwrap_err().to_string()
    };
    assert_eq!(
        message(0),
        "AttributeOffset gives records of 0 bytes, too few for this kind of record"
    );
    assert_eq!(
        message(1),
        "AttributeOffset gives records of 8 bytes, too few for this kind of record"
    );
    assert_eq!(
        message(0xffff),
        "AttributeOffset gives records of 524280 bytes, but the table has only 192"
    );
}

#[test]
fn an_empty_table_may_be_padded() {
    let mut empty = sa_tables().pop().unwrap();
    empty.resize(256, 0);
    assert_eq!(view(&empty).table::<PortInfoRecord>().unwrap().len(), 0);
}

#[test]
fn a_table_is_checked_against_class_and_id() {
    assert!(matches!(
        view(&paths(64)).table::<NodeRecord>(),
        Err(MadError::WrongAttribute { .. })
    ));
    assert_eq!(
        view(&fabric_line(55)).raw_table().unwrap_err().to_string(),
        "a MAD of class Perf has no table"
    );
}

/// Gives `mad` an RMPP header of version 1.
fn with_rmpp(mut mad: Vec<u8>, kind: u8, flags: u8, segment: u32, payload_length: u32) -> Vec<u8> {
    mad[24..28].copy_from_slice(&[1, kind, flags, 0]);
    mad[28..32].copy_from_slice(&segment.to_be_bytes());
    mad[32..36].copy_from_slice(&payload_length.to_be_bytes());
    mad
}

#[test]
fn the_rmpp_length_of_a_single_segment_ends_the_table() {
    let mut mad = paths(64);
    mad.resize(256, 0xff);
    let single = |payload_length| read_paths(&with_rmpp(mad.clone(), 1, 7, 1, payload_length));
    assert_eq!(single(20 + 128).unwrap(), [(1, 9), (2, 9)]);
    assert_eq!(single(20).unwrap(), []);
    for wrong in [0, 19, 221, u32::MAX] {
        let message = format!(
            "the RMPP payload length is {wrong}, which does not agree with a MAD of 256 bytes"
        );
        assert_eq!(single(wrong).unwrap_err().to_string(), message);
    }
}

/// Linux passes on the first segment's header, whose length counts 20 bytes for each segment.
#[test]
fn a_table_reassembled_by_the_kernel_is_whole() {
    let nodes = sa_tables().swap_remove(0);
    let count = |mad: &[u8]| view(mad).table::<NodeRecord>().map(|table| table.len());
    let mut reassembled = with_rmpp(nodes.clone(), 1, 3, 1, 1344 + 7 * 20);
    assert_eq!(count(&reassembled), Ok(12));
    assert_eq!(count(&with_rmpp(nodes, 1, 3, 1, 0)), Ok(12));
    assert_eq!(count(&reassembled[..256]), Err(MadError::NotReassembled));
    assert!(matches!(
        count(&reassembled[..1399]),
        Err(MadError::PayloadLength { .. })
    ));
    reassembled.resize(56 + 7 * 200, 0);
    assert_eq!(count(&reassembled), Ok(12));

    // A length that would drop records.
    for flags in [3, 7] {
        let short = with_rmpp(reassembled.clone(), 1, flags, 1, 20 + 112);
        assert!(matches!(count(&short), Err(MadError::PayloadLength { .. })));
    }
}

#[test]
fn later_segments_and_acknowledgements_have_no_records() {
    for (kind, flags, rmpp_type) in [
        (1, 1, RmppType::DATA),
        (1, 5, RmppType::DATA),
        (2, 1, RmppType::ACK),
    ] {
        let mad = with_rmpp(paths(64), kind, flags, 2, 0);
        for error in [
            read_paths(&mad).unwrap_err(),
            view(&mad).attribute::<PathRecord>().unwrap_err(),
        ] {
            assert!(
                matches!(error, MadError::NotFirstSegment { rmpp_type: found, .. } if found == rmpp_type)
            );
        }
    }
}

#[test]
fn a_get_has_one_record_and_a_refusal_none() {
    assert_eq!(read_paths(&fabric_line(231)).unwrap(), [(9, 0)]);
    assert_eq!(
        view(&fabric_line(243)).table::<LinkRecord>().unwrap().len(),
        1
    );
    assert_eq!(
        view(&fabric_line(235)).table::<NodeRecord>().unwrap().len(),
        0
    );
    assert_eq!(read_paths(&fabric_line(419)).unwrap(), []);
}

#[test]
fn an_empty_table_has_no_first_record() {
    let recorded = sa_tables().pop().unwrap();
    let mut padded = recorded.clone();
    padded.resize(256, 0);
    let mut segment = with_rmpp(padded.clone(), 1, 7, 1, 20);
    segment[45] = 9;
    for empty in [recorded, padded, segment] {
        assert_eq!(view(&empty).any_attribute(), Err(MadError::NoRecords));
    }
}

/// OpenSM refuses by echoing the request, whose RMPP header and AttributeOffset are the sender's.
#[test]
fn a_refused_get_multi_has_no_records() {
    for units in [0, 8] {
        let mut echo = fabric_line(419);
        echo[4] = 0x05;
        echo[45] = units;
        echo[56..].fill(0x11);
        let mut simulated = echo.clone();
        simulated[26] = 1;
        for refusal in [
            simulated,
            with_rmpp(echo.clone(), 1, 7, 1, 220),
            with_rmpp(echo.clone(), 1, 7, 1, 0),
            with_rmpp(echo.clone(), 1, 3, 1, 500),
            echo,
        ] {
            let refusal = view(&refusal);
            let table = refusal.table::<PathRecord>().unwrap();
            assert_eq!((table.len(), table.remainder()), (0, &[][..]));
            let (text, summary) = (refusal.to_string(), refusal.summary().to_string());
            assert!(!text.contains("PathRecord["), "{text}");
            assert!(summary.contains(" records=0"), "{summary}");
        }
    }
}
