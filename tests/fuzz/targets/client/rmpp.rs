//! RMPP. The input is first a message to send, and then packets for both ends to receive.

use ib_layout_fuzz::seeds::{read_data, recordings};
use ib_mad_types::MadView;
use ib_mad_types::rmpp::{Progress, Reassembler, Segmenter};

/// A packet in the input has the SA's headers and a little data. The rest is zeroes.
const STORED: usize = 64;

fn round_trip(message: &[u8], backwards: bool) {
    let Ok(sender) = Segmenter::new(message) else {
        return;
    };
    let mut segments: Vec<_> = sender.segments().collect();
    if backwards {
        segments.reverse();
    }
    let (mut receiver, mut buffer) = (Reassembler::new(), vec![0; message.len() + 256]);
    let receipts = segments
        .iter()
        .map(|segment| receiver.receive(segment.as_ref(), &mut buffer).unwrap());
    let Some(Progress::Complete { len }) = receipts.last().map(|receipt| receipt.progress) else {
        panic!("every segment arrived, but the message is not complete");
    };
    let data = |bytes| MadView::parse(bytes).unwrap().data();
    assert_eq!(data(&buffer[..len]), data(message));
}

pub fn run(bytes: &[u8]) {
    round_trip(bytes, bytes.len() % 2 == 1);

    let mut sender = Segmenter::new(bytes).ok();
    let (mut receiver, mut buffer) = (Reassembler::new(), [0; 2048]);
    for stored in bytes.chunks(STORED) {
        let mut packet = stored.to_vec();
        if stored.len() == STORED {
            packet.resize(256, 0);
        }
        match receiver
            .receive(&packet, &mut buffer)
            .map(|receipt| receipt.progress)
        {
            Ok(Progress::Complete { len }) => assert!(MadView::parse(&buffer[..len]).is_ok()),
            Ok(_) => {}
            Err(error) => drop((error.to_string(), error.reply(&packet))),
        }
        assert!(!receiver.is_complete() || receiver.missing().next().is_none());
        if let Some(sender) = &mut sender {
            let _ = (sender.next_segment(), sender.receive(&packet));
            assert!(sender.acknowledged() <= sender.segment_count());
        }
    }
}

/// Whole tables, and the start of each packet of the transfers that Linux took part in.
pub fn seeds() -> Vec<Vec<u8>> {
    let transfers = recordings().into_iter().map(|mads| {
        let starts = mads.iter().take(12).map(|mad| &mad.bytes[..STORED]);
        starts.flatten().copied().collect()
    });
    let tables = ["0", "1", "10"].map(|count| {
        read_data(&format!("kernel/read-table-{count}.bin")).split_off(crate::frames::UMAD_HEADER)
    });
    let is_rmpp =
        |bytes: &Vec<u8>| MadView::parse(bytes).is_ok_and(|mad| mad.mgmt_class().uses_rmpp());
    transfers.chain(tables).filter(is_rmpp).collect()
}
