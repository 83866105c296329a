use std::cell::RefCell;

use ib_mad_types::counters::{SplitReadError, read_split};

const START: u64 = 0x7_ffff_ff00;

/// Reads a counter that carries after read `n` if bit `n` of `carries` is set, and whose read
/// number `failing` fails. Also returns the value that it held at each read.
fn read(carries: u32, failing: Option<usize>) -> (Result<u64, SplitReadError<usize>>, Vec<u64>) {
    let held = RefCell::new(Vec::new());
    let half = |shift: u32| {
        let mut held = held.borrow_mut();
        let n = held.len();
        // Each carry leaves a different low half, so no torn value equals a real one.
        let value = match held.last() {
            None => START,
            Some(last) if carries >> (n - 1) & 1 == 1 => (last | 0xffff_ffff) + 100 * n as u64,
            Some(last) => last + 3,
        };
        held.push(value);
        if failing == Some(n) {
            Err(n)
        } else {
            Ok((value >> shift) as u32)
        }
    };
    (read_split(|| half(32), || half(0)), held.into_inner())
}

#[test]
fn a_quiet_counter_takes_three_reads() {
    assert_eq!(
        read(0, None),
        (Ok(START + 3), vec![START, START + 3, START + 6])
    );
}

#[test]
fn no_pattern_of_carries_between_reads_tears_the_value() {
    for carries in 0..1 << 16 {
        let (result, held) = read(carries, None);
        let has_quiet_attempt = (0..8).any(|attempt| carries >> (2 * attempt) & 0b11 == 0);
        match result {
            Ok(value) => assert!(held.contains(&value), "{carries:#b}: {value:#x}"),
            Err(error) => assert_eq!(error, SplitReadError::Unstable),
        }
        assert_eq!(result.is_ok(), has_quiet_attempt, "{carries:#b}");
    }
}

#[test]
fn a_carry_between_every_pair_of_reads_ends_in_an_error() {
    let (result, held) = read(u32::MAX, None);
    assert_eq!(held.len(), 17);
    assert!(
        result
            .unwrap_err()
            .to_string()
            .contains("changed during each of 8 attempts")
    );
}

#[test]
fn a_failed_read_ends_it_at_once() {
    for failing in 0..17 {
        let (result, held) = read(u32::MAX, Some(failing));
        assert_eq!(
            (result, held.len()),
            (Err(SplitReadError::Read(failing)), failing + 1)
        );
    }
    let error = SplitReadError::Read("no such register");
    assert_eq!(
        error.to_string(),
        "cannot read half of the counter: no such register"
    );
}

#[test]
fn all_ones_is_a_value() {
    assert_eq!(
        read_split::<()>(|| Ok(u32::MAX), || Ok(u32::MAX)),
        Ok(u64::MAX)
    );
}
