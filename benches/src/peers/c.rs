//! The contenders in `c/`.

use ib_mad_types::clock::Mlx5ClockInfo;

use crate::records::Contest;

type Record = [u8; 64];

/// `struct contender`. Each function touches `count` items of each array that it is given.
#[repr(C)]
struct Loops {
    value_size: usize,
    read_one: unsafe extern "C" fn(*const Record, usize) -> u64,
    read_all: unsafe extern "C" fn(*const Record, usize) -> u64,
    write_one: unsafe extern "C" fn(*mut Record, *const u32, usize),
    unpack: unsafe extern "C" fn(*const Record, *mut u64, usize),
    build: unsafe extern "C" fn(*mut Record, *const u64, usize),
}

// SAFETY: these are the declarations in `c/`, where the three structs are constants.
unsafe extern "C" {
    #[link_name = "bitfields"]
    safe static BITFIELDS: Loops;
    #[link_name = "port_info"]
    safe static PORT_INFO: Loops;
    #[link_name = "short_path"]
    safe static SHORT_PATH: Loops;
    fn sum_ts_to_ns(info: &Mlx5ClockInfo, stamps: *const u64, count: usize) -> u64;
}

pub(super) fn path_record(contest: Contest<64>) -> Contest<64> {
    add(contest, "C bitfields over swapped words", &BITFIELDS)
}

pub(crate) fn port_info(contest: Contest<64>) -> Contest<64> {
    add(contest, "libibmad", &PORT_INFO)
}

pub(crate) fn short_path(contest: Contest<64>) -> Contest<64> {
    add(contest, "libibmad", &SHORT_PATH)
}

fn add(contest: Contest<64>, name: &'static str, loops: &'static Loops) -> Contest<64> {
    let (records, values, count) = (contest.records, contest.values, contest.records.len());
    let mut owned = vec![0_u64; (count * loops.value_size).div_ceil(size_of::<u64>())];
    assert_eq!(values.len(), count);
    // SAFETY: every array has `count` items, the output because it is cut to that many. `owned` has
    // room for that many of the C structs, and the alignment of their widest field.
    unsafe {
        (loops.unpack)(records.as_ptr(), owned.as_mut_ptr(), count);
        contest.add_loops(
            name,
            move || (loops.read_one)(records.as_ptr(), count),
            move || (loops.read_all)(records.as_ptr(), count),
            move |output| (loops.write_one)(output[..count].as_mut_ptr(), values.as_ptr(), count),
            move |output| (loops.build)(output[..count].as_mut_ptr(), owned.as_ptr(), count),
        )
    }
}

pub(crate) fn sum_mlx5dv_ts_to_ns(info: &Mlx5ClockInfo, stamps: &[u64]) -> u64 {
    // SAFETY: `Mlx5ClockInfo` is laid out as the C struct is, and the function reads only `stamps`.
    unsafe { sum_ts_to_ns(info, stamps.as_ptr(), stamps.len()) }
}
