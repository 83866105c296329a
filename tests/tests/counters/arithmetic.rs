use std::time::Duration;

use ib_mad_types::counters::Amount::{self, AtLeast, Exact, Unknown};
use ib_mad_types::counters::CounterValue;

const EXTREMES: [u64; 8] = [
    0,
    1,
    2,
    (1 << 62) - 1,
    1 << 62,
    1 << 63,
    u64::MAX - 1,
    u64::MAX,
];

fn value(value: u64, bits: usize) -> CounterValue {
    CounterValue::new(value, bits).unwrap()
}

/// The strongest true statement about a count of `least`, or of `least` or more.
fn statement(least: u128, exact: bool) -> Amount {
    match u64::try_from(least) {
        Ok(count) if exact => Exact(count),
        Ok(0) => Unknown,
        count => AtLeast(count.unwrap_or(u64::MAX)),
    }
}

fn amounts() -> impl Iterator<Item = (u128, bool)> {
    EXTREMES
        .into_iter()
        .flat_map(|count| [(count.into(), true), (count.into(), false)])
}

#[test]
fn a_value_must_fit_its_width() {
    for bits in 1..=64 {
        let max = ((1u128 << bits) - 1) as u64;
        assert_eq!((value(1, bits).value(), value(1, bits).max()), (1, max));
        assert!(value(max, bits).is_saturated() && !value(max - 1, bits).is_saturated());
        assert_eq!(
            max.checked_add(1)
                .and_then(|over| CounterValue::new(over, bits)),
            None
        );
    }
    assert_eq!(
        [0, 65, usize::MAX].map(|bits| CounterValue::new(0, bits)),
        [None; 3]
    );
}

#[test]
fn a_difference_is_all_that_the_possible_histories_allow() {
    for (earlier, later) in (0..16u64).flat_map(|a| (0..16).map(move |b| (a, b))) {
        let events = || 0..40u64;
        let mut histories: Vec<u64> = events()
            .filter(|n| (earlier + n).min(15) == later)
            .collect();
        let needs_a_clear = histories.is_empty();
        if needs_a_clear {
            let after_clear = events().filter(|&n| n.min(15) == later);
            histories
                .extend(after_clear.flat_map(|after| events().map(move |before| before + after)));
        }
        let expected = statement(histories[0].into(), histories.len() == 1);
        let (earlier, later) = (value(earlier, 4), value(later, 4));
        assert_eq!(later.since(earlier), expected, "{earlier:?} {later:?}");
        assert_eq!(later.was_cleared_since(earlier), needs_a_clear);
    }
}

#[test]
fn differences_of_64_bit_counters_do_not_overflow() {
    for (earlier, later) in EXTREMES.into_iter().flat_map(|a| EXTREMES.map(|b| (a, b))) {
        let expected = match u128::try_from(i128::from(later) - i128::from(earlier)) {
            Ok(growth) => statement(growth, later != u64::MAX),
            Err(_) => statement(later.into(), false),
        };
        assert_eq!(value(later, 64).since(value(earlier, 64)), expected);
        assert_eq!(
            value(later, 64).since_clear(),
            statement(later.into(), later != u64::MAX)
        );
    }
}

#[test]
fn nearly_full_is_the_top_quarter() {
    for bits in 2..=64 {
        let three_quarters = 3 << (bits - 2);
        assert!(value(three_quarters, bits).is_nearly_full());
        assert!(!value(three_quarters - 1, bits).is_nearly_full());
    }
}

#[test]
fn sums_and_bytes_match_wide_arithmetic() {
    for (a, a_exact) in amounts() {
        let amount = statement(a, a_exact);
        assert_eq!(amount.words_to_bytes(), statement(a * 4, a_exact));
        for (b, b_exact) in amounts() {
            let sum = statement(a + b, a_exact && b_exact);
            assert_eq!(amount + statement(b, b_exact), sum);
            assert_eq!(
                [amount, statement(b, b_exact)].into_iter().sum::<Amount>(),
                sum
            );
        }
    }
}

#[test]
fn a_rate_is_as_sure_as_its_count() {
    let rates = |elapsed| [Exact(10), AtLeast(10), Unknown].map(|count| count.per_second(elapsed));
    assert_eq!(
        rates(Duration::from_millis(250)),
        [Exact(40.0), AtLeast(40.0), Unknown]
    );
    assert_eq!(rates(Duration::ZERO), [Unknown; 3]);
    let fastest = Exact(u64::MAX).per_second(Duration::from_nanos(1));
    assert!(fastest.exact().unwrap().is_finite());
}

#[test]
fn an_amount_says_how_sure_it_is() {
    let amounts = [Exact(1.26), AtLeast(2.0), Unknown];
    assert_eq!(
        amounts.map(|amount| format!("{amount:.1}")),
        ["1.3", "at least 2.0", "unknown"]
    );
    assert_eq!(amounts.map(Amount::exact), [Some(1.26), None, None]);
    assert_eq!(
        amounts.map(Amount::lower_bound),
        [Some(1.26), Some(2.0), None]
    );
}
