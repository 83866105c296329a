use std::time::Duration;

use ib_mad_types::smp::{DataVls, QueueLifetime};
use ib_mad_types::{Mtu, Rate, Timeout};

#[test]
fn mtus_are_bytes_and_back() {
    let sizes: Vec<_> = (0..=255)
        .filter_map(|code| Some((code, Mtu(code).bytes()?)))
        .collect();
    assert_eq!(sizes, [(1, 256), (2, 512), (3, 1024), (4, 2048), (5, 4096)]);
    let codes = (0..10_000).filter_map(|bytes| Some((Mtu::from_bytes(bytes)?.0, bytes)));
    assert!(codes.eq(sizes));
}

#[test]
fn each_rate_is_the_speed_in_its_name() {
    for rate in (0..=255).map(Rate) {
        let text = rate.to_string();
        let named = text.strip_suffix(" Gb/s").map(|gbps| gbps.parse().unwrap());
        assert_eq!(rate.gbps(), named, "{text}");
        assert_eq!(rate.mbps().and_then(Rate::from_mbps), named.and(Some(rate)));
        assert_eq!(rate.data_mbps().is_some(), named.is_some());
    }
}

#[test]
fn rates_compare_by_speed_and_unknown_ones_do_not_compare() {
    let mut rates: Vec<_> = (2..=26).map(Rate).collect();
    rates.sort_by(|a, b| a.partial_cmp(b).unwrap());
    let codes: Vec<_> = rates.iter().map(|rate| rate.0).collect();
    let by_speed = [
        2, 5, 3, 11, 6, 15, 19, 4, 7, 20, 12, 8, 9, 16, 13, 10, 14, 17, 18,
    ];
    assert_eq!(codes, [&by_speed[..], &[21, 22, 23, 24, 25, 26]].concat());
    assert_eq!(Rate(63).partial_cmp(&Rate::GBPS_10), None);
    assert!(Rate(63) <= Rate(63));
}

#[test]
fn timeouts_double_from_4096_ns_and_round_up() {
    let nanosecond = Duration::from_nanos(1);
    let mut expected = Duration::from_nanos(4096);
    for exponent in 0..=63 {
        assert_eq!(Timeout(exponent).to_duration(), expected);
        assert_eq!(Timeout::from_duration(expected), Some(Timeout(exponent)));
        assert_eq!(
            Timeout::from_duration(expected - nanosecond),
            Some(Timeout(exponent))
        );
        let next = (exponent < 63).then_some(Timeout(exponent + 1));
        assert_eq!(Timeout::from_duration(expected + nanosecond), next);
        expected *= 2;
    }
    assert_eq!(Timeout::from_duration(Duration::ZERO), Some(Timeout(0)));
    assert_eq!(Timeout::from_duration(Duration::MAX), None);
    assert_eq!(Timeout(255).to_duration(), Duration::MAX);
}

#[test]
fn a_queue_lifetime_above_19_is_no_limit() {
    let longest = Duration::from_nanos(2_147_483_648);
    assert_eq!(QueueLifetime(19).to_duration(), Some(longest));
    assert_eq!(QueueLifetime(20).to_duration(), None);
    assert_eq!(
        QueueLifetime::from_duration(longest),
        Some(QueueLifetime(19))
    );
    assert_eq!(QueueLifetime::from_duration(Duration::from_secs(3)), None);
}

#[test]
fn data_lanes_are_counted() {
    let counts = [0, 1, 2, 3, 4, 5, 6].map(|code| DataVls(code).count().unwrap_or(0));
    assert_eq!(counts, [0, 1, 2, 4, 8, 15, 0]);
}
