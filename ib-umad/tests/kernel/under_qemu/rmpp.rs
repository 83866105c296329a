//! Our `Segmenter` and `Reassembler` against the kernel's, over a cable that loses a segment.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ib_mad_types::MadView;
use ib_mad_types::class::{Class, SubnAdm};
use ib_mad_types::common::{Method, MgmtClass, TransactionId};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{Progress, Reassembler, RmppData, Segmenter};
use ib_mad_types::sa::{PathRecord, Query, TableWriter};
use ib_mad_types::transport::{Bth, Deth};
use ib_umad::port::{Address, Device, Port, PortError};

use crate::guest::{self, Change, FAR, NEAR, PATIENCE, client, paths};

/// They take 320 segments, which is five of the kernel's windows.
const RECORDS: u16 = 1000;
const LOST: u32 = 3;

/// Until it is dropped, the far adapter's segments with the number [`LOST`] vanish.
///
/// They go as they arrive. If they went as they left, Soft-RoCE would notice and try again without end.
fn lose_a_segment() -> Result<Change> {
    let headers = etherparse::Ipv6Header::LEN + etherparse::UdpHeader::LEN + Bth::SIZE + Deth::SIZE;
    let (at, link) = (
        headers + RmppData::SEGMENT_NUMBER.byte_offset(),
        NEAR.interface,
    );
    Change::new(
        &format!(
            "tc qdisc add dev {link} clsact
            tc filter add dev {link} ingress protocol ipv6 u32 match u32 {LOST} 0xffffffff at {at} action drop"
        ),
        &format!("tc qdisc delete dev {link} clsact"),
    )
}

/// Waits for a query, and gives its source and the table that answers it.
fn prepare_answer(device: &mut Device) -> Result<(Address, Vec<u8>)> {
    let mut query = Vec::new();
    let received = device
        .receive(&mut query, Some(PATIENCE))?
        .context("no query came")?;
    let mut buffer = vec![0; TableWriter::<PathRecord>::len_for(RECORDS.into())];
    let mut table = MadView::parse(&query)?
        .reply()?
        .table::<PathRecord>(&mut buffer)?;
    paths(RECORDS)
        .iter()
        .try_for_each(|path| table.push(path))?;
    Ok((received.address, table.finish().to_vec()))
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn our_reassembler_joins_the_kernels_segments() {
    guest::run(|| {
        let mut loss = Some(lose_a_segment()?);
        let mut sa_device = FAR.open()?;
        sa_device.register(SubnAdm::ID, SubnAdm::VERSION, &[Method::GET_TABLE])?;
        let mut device = Device::open_with_user_rmpp(Some(NEAR.name), None)?;
        let sa = FAR.address(MgmtClass::SUBN_ADM);
        let query = Query::<PathRecord>::new()
            .get_table()
            .with_transaction_id(TransactionId(1));
        device.send(&sa, query.as_bytes(), Some(PATIENCE))?;
        let (asker, sent) = prepare_answer(&mut sa_device)?;
        sa_device.send(&asker, &sent, None)?;

        let mut reassembler = Reassembler::new();
        let mut table = vec![0; sent.len()];
        let mut packet = Vec::new();
        let len = loop {
            device
                .receive(&mut packet, Some(PATIENCE))?
                .context("no segment came")?;
            let receipt = reassembler.receive(&packet, &mut table)?;
            if RmppData::view(&packet)?.segment_number() > LOST && loss.take().is_some() {
                assert_eq!(reassembler.missing().next(), Some(LOST));
            }
            if let Some(ack) = receipt.ack {
                device.send(&sa, ack.as_ref(), None)?;
            }
            if let Progress::Complete { len } = receipt.progress {
                break len;
            }
        };
        let records = MadView::parse(&table[..len])?.table::<PathRecord>()?;
        assert!(records.map(|path| *path).eq(paths(RECORDS)));
        // Had the kernel not taken our last Ack, it would repeat itself every 2 s and then give the table back.
        while device
            .receive(&mut packet, Some(Duration::from_secs(3)))?
            .is_some()
        {
            let receipt = reassembler.receive(&packet, &mut table)?;
            assert_eq!(receipt.progress, Progress::Duplicate);
        }
        assert_eq!(sa_device.receive(&mut packet, Some(Duration::ZERO))?, None);
        Ok(())
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn the_kernel_joins_our_segmenters_segments() {
    guest::run(|| {
        let mut loss = Some(lose_a_segment()?);
        let mut device = Device::open_with_user_rmpp(Some(FAR.name), None)?;
        device.register(SubnAdm::ID, SubnAdm::VERSION, &[Method::GET_TABLE])?;
        let asking =
            thread::spawn(|| anyhow::Ok(client(NEAR, FAR)?.table(&Query::<PathRecord>::new())?));

        let (asker, table) = prepare_answer(&mut device)?;
        let whole = device.send(&asker, &table, None);
        assert!(
            matches!(whole, Err(PortError::TooLong { limit: 256, .. })),
            "{whole:?}"
        );

        let mut segmenter = Segmenter::new(&table)?;
        let mut packet = Vec::new();
        let deadline = Instant::now() + PATIENCE;
        let mut highest_sent = 0;
        while !segmenter.is_complete() {
            ensure!(Instant::now() < deadline, "stuck at {segmenter:?}");
            while let Some(segment) = segmenter.next_segment() {
                highest_sent = segment.segment_number().max(highest_sent);
                device.send(&asker, segment.as_ref(), None)?;
            }
            if device
                .receive(&mut packet, Some(Duration::from_millis(500)))?
                .is_some()
            {
                segmenter.receive(&packet)?;
                continue;
            }
            // The kernel says nothing of a gap.
            if highest_sent > LOST && loss.take().is_some() {
                assert!(segmenter.acknowledged() < LOST);
            }
            segmenter.rewind();
        }
        assert!(loss.is_none(), "no segment was lost");
        assert!(asking.join().unwrap()? == paths(RECORDS));
        Ok(())
    });
}
