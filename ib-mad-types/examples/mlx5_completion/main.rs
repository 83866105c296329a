//! Polls an mlx5 completion queue while another thread plays the adapter, and prints when each
//! message arrived: `cargo run --example mlx5_completion`.

mod cqe;

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use cqe::{Cqe, CqeWire};
use ib_layout::IbLayout;
use ib_layout::device::{DeviceView, WordKey};
use ib_mad_types::clock::{CycleClock, Timeline};

/// Tells the adapter how many completions were taken, and so which entries it may write again.
#[derive(IbLayout)]
#[ib(size = 4)]
struct Doorbell {
    #[ib(reserved_before = 8, bits = 24)]
    consumed: u32,
}

const OWNER: WordKey<Cqe, bool> = Cqe::OWNER.in_word();
const CONSUMED: WordKey<Doorbell, u32> = Doorbell::CONSUMED.in_word();

const OPCODE_RECEIVED: u8 = 2;
const OPCODE_INVALID: u8 = 15;
const ENTRIES: u32 = 4;
const MESSAGES: u32 = 10;
/// The counter when the queue is made. It is about to wrap.
const START: u64 = 0xffff_f800;

/// The entry for completion number `count`, and the owner bit that says it is there.
fn slot(queue: &[AtomicU32], count: u32) -> Result<(DeviceView<'_, Cqe>, bool)> {
    let entry = DeviceView::entry(queue, (count % ENTRIES) as usize)?;
    Ok((entry, count / ENTRIES % 2 == 1))
}

fn adapter(queue: &[AtomicU32], doorbell: DeviceView<Doorbell>) -> Result<()> {
    for count in 0..MESSAGES {
        while count - doorbell.get(CONSUMED, Ordering::Acquire) == ENTRIES {
            thread::yield_now();
        }
        let (entry, owner) = slot(queue, count)?;
        let cqe = CqeWire::default()
            .with_opcode(OPCODE_RECEIVED)
            .with_byte_cnt(64 << count)
            .with_timestamp((START + 625 * u64::from(count + 1)) & 0xffff_ffff)
            .with_owner(owner);
        entry.publish(OWNER, &cqe);
    }
    Ok(())
}

fn poll(queue: &[AtomicU32], doorbell: DeviceView<Doorbell>, count: u32) -> Result<CqeWire> {
    let (entry, owner) = slot(queue, count)?;
    // The opcode shares the owner's word, so one load gives both.
    let is_ready = |word: CqeWire| word.owner() == owner && word.opcode() != OPCODE_INVALID;
    while !is_ready(entry.load_word(OWNER, Ordering::Relaxed)) {
        std::hint::spin_loop();
    }
    let cqe = entry.snapshot();
    let ring = DoorbellWire::default().with_consumed(count + 1);
    doorbell.store_word(CONSUMED, &ring, Ordering::Release);
    Ok(cqe)
}

/// Each message's length, and its time since the queue was made.
fn receive() -> Result<Vec<(u32, Duration)>> {
    // A driver gets this memory from `mlx5dv_init_obj`, and the clock from `ibv_query_device_ex`.
    let queue = [const { AtomicU32::new(0) }; ENTRIES as usize * DeviceView::<Cqe>::WORDS];
    let record = [AtomicU32::new(0)];
    let clock = CycleClock::from_khz(156_250, 0xffff_ffff)?;

    let doorbell = DeviceView::new(&record)?;
    let empty = CqeWire::default().with_opcode(OPCODE_INVALID);
    for count in 0..ENTRIES {
        slot(&queue, count)?.0.publish(OWNER, &empty);
    }
    let mut timeline = Timeline::new(clock, START);
    thread::scope(|scope| {
        scope.spawn(|| adapter(&queue, doorbell).expect("the queue has all its entries"));
        let messages = (0..MESSAGES).map(|count| {
            let cqe = poll(&queue, doorbell, count)?;
            let cycles = timeline.extend(cqe.timestamp()) - START;
            Ok((cqe.byte_cnt(), clock.to_duration(cycles)))
        });
        messages.collect()
    })
}

fn main() -> Result<()> {
    for (bytes, time) in receive()? {
        println!("{bytes:>6} bytes after {time:?}");
    }
    Ok(())
}

#[test]
fn messages_arrive_in_order_4_microseconds_apart() {
    let expected = (0..10).map(|n| (64 << n, Duration::from_micros(4 * (n + 1))));
    assert_eq!(receive().unwrap(), Vec::from_iter(expected));
}
