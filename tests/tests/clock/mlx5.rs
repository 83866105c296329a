use std::fmt::Write;
use std::fs::{self, File};
use std::process::Command;

use fastrand::Rng;
use ib_mad_types::clock::{ClockError, Mlx5Clock, Mlx5ClockInfo};

use crate::{extreme, mask};

/// A calibration such as the kernel makes, and a stamp within 2^32 cycles of it.
fn realistic(rng: &mut Rng) -> (Mlx5ClockInfo, u64) {
    let info = Mlx5ClockInfo {
        nsec: rng.u64(1 << 60..1 << 61),
        last_cycles: extreme(rng),
        frac: rng.u64(..1 << 23),
        mult: ((1_000_000 << 23) / rng.u64(78_125..=1_000_000)) as u32,
        shift: 23,
        mask: mask(41),
    };
    let cycles = i64::from(rng.i32(..) >> rng.u32(..32));
    (info, info.last_cycles.wrapping_add_signed(cycles))
}

/// Any calibration that C defines a result for, and any stamp.
fn wild(rng: &mut Rng) -> (Mlx5ClockInfo, u64) {
    let info = Mlx5ClockInfo {
        nsec: extreme(rng),
        last_cycles: extreme(rng),
        frac: extreme(rng),
        mult: (extreme(rng) as u32).max(1),
        shift: rng.u32(..64),
        mask: mask(rng.u32(1..=64)),
    };
    (info, info.last_cycles.wrapping_add(extreme(rng)))
}

/// `mlx5dv_ts_to_ns` of each case, from the installed header.
fn by_c(cases: &[(Mlx5ClockInfo, u64)]) -> Vec<u64> {
    let dir = tempfile::tempdir().unwrap();
    let [source, program, input] = ["main.c", "main", "input"].map(|name| dir.path().join(name));
    fs::write(&source, include_str!("ts_to_ns.c")).unwrap();
    let built = Command::new("cc")
        .arg("-O2")
        .arg(&source)
        .arg("-o")
        .arg(&program)
        .status();
    assert!(built.expect("cc runs").success());

    let mut lines = String::new();
    for (info, stamp) in cases {
        let Mlx5ClockInfo {
            nsec,
            last_cycles,
            frac,
            mult,
            shift,
            mask,
        } = info;
        writeln!(
            lines,
            "{nsec} {last_cycles} {frac} {mult} {shift} {mask} {stamp}"
        )
        .unwrap();
    }
    fs::write(&input, lines).unwrap();
    let output = Command::new(program)
        .stdin(File::open(input).unwrap())
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let results: Vec<u64> = text.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(results.len(), cases.len());
    results
}

#[test]
#[ignore = "needs a C compiler and libibverbs-dev"]
fn agrees_with_mlx5dv_ts_to_ns() {
    const EACH: usize = 20_000;
    let mut rng = Rng::with_seed(4);
    let mut cases: Vec<_> = (0..EACH).map(|_| realistic(&mut rng)).collect();
    cases.extend((0..EACH).map(|_| wild(&mut rng)));
    for (index, (&(info, stamp), expected)) in cases.iter().zip(by_c(&cases)).enumerate() {
        let clock = Mlx5Clock::new(info).unwrap();
        assert_eq!(clock.wrapping_to_nanos(stamp), expected, "{info:?} {stamp}");
        if index < EACH {
            assert_eq!(clock.to_nanos(stamp), Some(expected), "{info:?} {stamp}");
        }
    }
}

#[test]
fn matches_wide_arithmetic() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..10_000 {
        for (info, stamp) in [realistic(&mut rng), wild(&mut rng)] {
            let wrap = i128::from(info.mask) + 1;
            let difference = i128::from(stamp) - i128::from(info.last_cycles);
            let cycles = (difference + wrap / 2).rem_euclid(wrap) - wrap / 2;
            let scaled = cycles * i128::from(info.mult) + i128::from(info.frac);
            let nanos = i128::from(info.nsec) + scaled / (1 << info.shift);

            let clock = Mlx5Clock::new(info).unwrap();
            assert_eq!(
                clock.to_nanos(stamp),
                nanos.try_into().ok(),
                "{info:?} {stamp}"
            );
            let wrapped = clock.wrapping_to_nanos(stamp);
            if scaled.abs() < 1 << 64 && (scaled < 0) == (cycles < 0) {
                assert_eq!(wrapped, nanos as u64, "{info:?} {stamp}");
            }
        }
    }
}

#[test]
fn a_bad_calibration_is_refused() {
    let (good, _) = realistic(&mut Rng::with_seed(6));
    assert_eq!(Mlx5Clock::new(good).unwrap().info(), &good);
    let refusal = |info| Mlx5Clock::new(info).unwrap_err();
    assert_eq!(
        refusal(Mlx5ClockInfo { mult: 0, ..good }),
        ClockError::ZeroFrequency
    );
    assert_eq!(
        refusal(Mlx5ClockInfo { mask: 6, ..good }),
        ClockError::InvalidMask(6)
    );
    let error = refusal(Mlx5ClockInfo { shift: 64, ..good });
    assert_eq!(error.to_string(), "clock shift 64 is not below 64");
}
