//! Reads the PathRecords that OpenSM sent in a recording, and builds the query for one of them.

use std::error::Error;

use ib_mad_types::common::TransactionId;
use ib_mad_types::sa::{PathRecord, Query};
use ib_mad_types::{Lid, MadView};

/// One MAD a line, in hex.
const RECORDING: &str = include_str!("../../../tests/data/fabric.hex");

/// The line that asks for a path from LID 7 to LID 9.
const QUERY_LINE: usize = 230;

fn main() -> Result<(), Box<dyn Error>> {
    let mads = RECORDING
        .lines()
        .map(hex::decode)
        .collect::<Result<Vec<_>, _>>()?;

    for (line, bytes) in (1..).zip(&mads) {
        let mad = MadView::parse(bytes)?;
        if !(mad.is::<PathRecord>() && mad.is_response() && mad.check_status().is_ok()) {
            continue;
        }
        // The recording pads short replies with zeroes, which look like more records.
        for path in mad
            .table::<PathRecord>()?
            .filter(|path| path.dlid() != Lid::UNASSIGNED)
        {
            println!(
                "line {line}: LID {} -> {}, {} -> {}, P_Key {}, SL {}, MTU {}, {}, lifetime {:.1?}",
                path.slid(),
                path.dlid(),
                path.sgid(),
                path.dgid(),
                path.p_key(),
                path.sl(),
                path.mtu(),
                path.rate(),
                path.packet_life_time().to_duration(),
            );
        }
    }

    let mut query = Query::new()
        .with(PathRecord::SLID, Lid(7))
        .with(PathRecord::DLID, Lid(9))
        .with(PathRecord::NUMB_PATH, 1)
        .get()
        .with_transaction_id(TransactionId(0x7014));
    // The recorded query sets this field, but not its component bit.
    query.attribute_mut().set_reversible(true);

    if query.as_bytes()[..] != mads[QUERY_LINE - 1] {
        return Err(format!(
            "the query differs from line {QUERY_LINE}: {}",
            hex::encode(query)
        )
        .into());
    }
    println!("built a query for the path from LID 7 to 9: its 256 bytes equal line {QUERY_LINE}");
    Ok(())
}
