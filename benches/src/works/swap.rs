//! The host overlay's swap of a 256-byte MAD, beside a copy of it.

use std::hint::black_box;

use bytemuck::{cast, cast_slice_mut};
use ib_layout::{HostOverlay, IbLayout};
use ib_mad_types::common::{Mad, MadWire};

use crate::work::{BY_HAND, Group, OURS, Work, random_arrays, shared};

/// Few enough for the first-level cache, so that memory does not hide the swap.
const MADS: usize = 32;

type Words = [[u8; 4]; Mad::SIZE / 4];

pub(crate) fn group() -> Group {
    let mut works = vec![work::<false>("default target")];
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        works.push(work::<true>("AVX2"));
    }
    Group {
        title: "Swapping a 256-byte MAD to host order",
        works,
    }
}

fn work<const AVX2: bool>(name: &'static str) -> Work {
    let mads = shared(random_arrays().take(MADS).map(MadWire));
    Work::new(name, MADS, vec![0; MADS * Mad::SIZE])
        .run("a copy", move |output| {
            each::<AVX2>(mads, output, |mad, words| *words = cast(*mad))
        })
        .yardstick()
        .run(BY_HAND, move |output| {
            each::<AVX2>(mads, output, |mad, words| {
                for (word, &bytes) in words.iter_mut().zip(mad.0.as_chunks().0) {
                    *word = u32::from_be_bytes(bytes).to_ne_bytes();
                }
            })
        })
        .run(OURS, move |output| {
            each::<AVX2>(mads, output, |mad, words| {
                let host = HostOverlay::<Mad>::from_wire(*mad);
                for (word, number) in words.iter_mut().zip(host.words()) {
                    *word = number.to_ne_bytes();
                }
            })
        })
}

#[inline(always)]
fn each<const AVX2: bool>(
    mads: &[MadWire],
    output: &mut [u8],
    convert: impl Fn(&MadWire, &mut Words),
) {
    #[cfg(target_arch = "x86_64")]
    if AVX2 {
        #[target_feature(enable = "avx2")]
        fn with_avx2(mads: &[MadWire], output: &mut [u8], f: impl Fn(&MadWire, &mut Words)) {
            each::<false>(mads, output, f)
        }
        assert!(is_x86_feature_detected!("avx2"));
        // SAFETY: the processor has AVX2, as the assertion shows.
        return unsafe { with_avx2(mads, output, convert) };
    }
    for (mad, words) in mads.iter().zip(cast_slice_mut(output)) {
        convert(mad, words);
        // One MAD at a time, as they arrive, and not one long copy.
        black_box(());
    }
}
