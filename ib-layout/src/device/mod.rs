//! Memory that a device reads or writes while the program runs: queues and doorbell records.
//!
//! A wire type is the wrong view of such memory. The compiler takes the bytes behind a `&` to stand
//! still, so polling `cqe.owner()` becomes one load and an endless loop, and `read_volatile` of a
//! wire type may load its bytes one by one, in any order. A [`DeviceView`] sees the memory as atomic
//! words instead, and reaches a field through the one aligned word that holds it.
//!
//! ```
//! use core::sync::atomic::{AtomicU32, Ordering};
//! use ib_layout::IbLayout;
//! use ib_layout::device::{DeviceView, WordKey};
//!
//! #[derive(IbLayout)]
//! #[ib(size = 8)]
//! struct Completion {
//!     length: u32,
//!     #[ib(reserved_before = 31)]
//!     done: bool,
//! }
//!
//! const DONE: WordKey<Completion, bool> = Completion::DONE.in_word();
//!
//! let queue = [const { AtomicU32::new(0) }; 8];
//! let entry = DeviceView::<Completion>::entry(&queue, 3)?;
//! std::thread::scope(|scope| {
//!     let written = CompletionWire::default().with_length(1500).with_done(true);
//!     scope.spawn(move || entry.publish(DONE, &written));
//!
//!     while !entry.get(DONE, Ordering::Relaxed) {
//!         core::hint::spin_loop();
//!     }
//!     assert_eq!(entry.snapshot().length(), 1500);
//! });
//! # Ok::<(), ib_layout::ShortBuffer>(())
//! ```
//!
//! The words hold the layout's bytes as they lie in memory, so layouts of both byte orders work on
//! any host. They are `AtomicU32`, or `AtomicU64` on a target that has it.
//!
//! # From a mapped queue to words
//!
//! `mmap`, or a call such as `mlx5dv_init_obj`, gives an address and a length. Making a slice of
//! them is the one `unsafe` step.
//!
//! ```
//! use core::sync::atomic::AtomicU32;
//!
//! /// # Safety
//! ///
//! /// The `bytes` at `start` stay mapped, readable and writable for `'a`. Meanwhile this program
//! /// has no `&[u8]` or wire reference to them, and uses atomics of no other size on them.
//! unsafe fn words<'a>(start: *mut u8, bytes: usize) -> &'a [AtomicU32] {
//!     let start = start.cast::<AtomicU32>();
//!     assert!(!start.is_null() && start.is_aligned());
//!     // SAFETY: the caller keeps the memory valid, and atomics may change behind a `&`.
//!     unsafe { core::slice::from_raw_parts(start, bytes / size_of::<AtomicU32>()) }
//! }
//! # let mut memory = [0_u32; 16];
//! # assert_eq!(unsafe { words(memory.as_mut_ptr().cast(), 64) }.len(), 16);
//! ```
//!
//! # What atomics do not promise
//!
//! This module is for ordinary memory that is coherent with the device, as DMA queues are.
//!
//! - **Atomics are not volatile.** The compiler may merge two accesses to a word, or drop a load
//!   whose result is unused. A memory-mapped register (MMIO), whose every access has an effect,
//!   needs `read_volatile` or `write_volatile` of an integer. Convert that with `to_ne_bytes` or
//!   `from_ne_bytes` and the wire type.
//! - **An [`Ordering`] is a promise among CPUs**, and a device may need a stronger barrier. After a
//!   poll, rdma-core's `udma_from_device_barrier` is `dmb oshld` on AArch64 and `lfence` on x86-64.
//!   Before a doorbell, its `udma_to_device_barrier` is `dmb oshst` on AArch64. Add what your target
//!   needs. No ordering promises to flush a write-combining mapping, or a cache that is not coherent.
//! - **[`set`](DeviceView::set) reads before it writes**, by compare-and-swap, which a bus may not
//!   support on device memory. Use [`store_word`](DeviceView::store_word) for a doorbell.

mod word;
mod word_key;

use core::fmt;
use core::marker::PhantomData;
use core::sync::atomic::{AtomicU32, Ordering, fence};

use bytemuck::Zeroable;

pub use word::Word;
pub use word_key::WordKey;

use crate::layout::require;
use crate::message::Message;
use crate::{FieldError, IbLayout, IbValue, ShortBuffer};

/// A layout `L` in memory that is shared with a device, as atomic words `W`.
///
/// Its methods go by keys, so they ignore `fixed`, `read_only` and tags: check those on a
/// [`snapshot`](Self::snapshot). [The module](self) has an example.
///
/// The layout must be whole words, or the program does not build:
///
/// ```compile_fail,E0080
/// # use ib_layout::{IbLayout, device::DeviceView};
/// #[derive(IbLayout)]
/// struct HalfAWord {
///     index: u16,
/// }
///
/// let view = DeviceView::<HalfAWord>::new(&[]);
/// ```
pub struct DeviceView<'a, L, W = AtomicU32> {
    words: &'a [W],
    layout: PhantomData<fn() -> L>,
}

impl<'a, L: IbLayout, W: Word> DeviceView<'a, L, W> {
    /// The size in words. A queue of `N` entries takes `N * WORDS`.
    pub const WORDS: usize = {
        if L::SIZE % size_of::<W>() != 0 {
            Message::new()
                .code(L::SCHEMA.name)
                .text(" is not a whole number of ")
                .number(size_of::<W>())
                .text("-byte words: fill its last word with `reserved_after`")
                .panic()
        }
        L::SIZE / size_of::<W>()
    };

    /// Views the start of `words`.
    ///
    /// # Errors
    ///
    /// If there are fewer than [`WORDS`](Self::WORDS). More are fine.
    #[inline]
    pub fn new(words: &'a [W]) -> Result<Self, ShortBuffer> {
        Self::entry(words, 0)
    }

    /// Views entry `index` of a queue whose entries follow each other without gaps. The index does
    /// not wrap.
    ///
    /// # Errors
    ///
    /// If the queue ends before that entry does.
    #[inline]
    pub fn entry(queue: &'a [W], index: usize) -> Result<Self, ShortBuffer> {
        let end = index.saturating_add(1).saturating_mul(L::SIZE);
        require::<L>(end, size_of_val(queue))?;
        Ok(Self {
            words: &queue[index * Self::WORDS..][..Self::WORDS],
            layout: PhantomData,
        })
    }

    /// Reads a field with one load.
    ///
    /// # Panics
    ///
    /// If `order` is `Release` or `AcqRel`, as any atomic load does.
    #[inline(always)]
    pub fn get<T: IbValue>(self, key: WordKey<L, T, W>, order: Ordering) -> T {
        // The load comes first. Across an acquire, the optimiser forgets that a copied key is constant.
        let wire = self.load_word(key, order);
        key.key().get(&wire)
    }

    /// Writes a field, and keeps the rest of its word even if another thread writes that meanwhile.
    ///
    /// # Panics
    ///
    /// If the value does not fit.
    #[inline(always)]
    #[track_caller]
    pub fn set<T: IbValue>(self, key: WordKey<L, T, W>, value: T, order: Ordering) {
        if let Err(error) = self.try_set(key, value, order) {
            error.panic()
        }
    }

    /// Writes a field, and keeps the rest of its word even if another thread writes that meanwhile.
    ///
    /// # Errors
    ///
    /// If the value does not fit. Nothing is written then.
    #[inline(always)]
    pub fn try_set<T: IbValue>(
        self,
        key: WordKey<L, T, W>,
        value: T,
        order: Ordering,
    ) -> Result<(), FieldError> {
        let (index, word) = (key.word_index(), &self.words[key.word_index()]);
        let mut old = word.load_bytes(Ordering::Relaxed);
        loop {
            let mut wire = Self::wire_with(index, old);
            key.key().try_set(&mut wire, value)?;
            match word.exchange_bytes(old, Self::words_of(&wire)[index], order) {
                Ok(()) => return Ok(()),
                Err(current) => old = current,
            }
        }
    }

    /// Reads the word that holds a field with one load, to see the field and its neighbours at one
    /// instant. The result's other words are zero.
    ///
    /// # Panics
    ///
    /// If `order` is `Release` or `AcqRel`, as any atomic load does.
    #[inline(always)]
    pub fn load_word<T>(self, key: WordKey<L, T, W>, order: Ordering) -> L::Wire {
        Self::wire_with(
            key.word_index(),
            self.words[key.word_index()].load_bytes(order),
        )
    }

    /// Copies from `wire` the whole word that holds a field, with one store and no load. This is how
    /// to ring a doorbell.
    ///
    /// # Panics
    ///
    /// If `order` is `Acquire` or `AcqRel`, as any atomic store does.
    #[inline(always)]
    pub fn store_word<T>(self, key: WordKey<L, T, W>, wire: &L::Wire, order: Ordering) {
        self.words[key.word_index()].store_bytes(Self::words_of(wire)[key.word_index()], order);
    }

    /// Copies the whole layout, after an acquire fence. The copy has all that was written before
    /// any flag that this thread has seen, even with a `Relaxed` load.
    ///
    /// Each word is one load, so the copy is consistent only while the device leaves the entry alone.
    #[inline]
    pub fn snapshot(self) -> L::Wire {
        fence(Ordering::Acquire);
        let mut wire = Zeroable::zeroed();
        let shared = &self.words[..Self::WORDS];
        for (copy, word) in Self::words_of_mut(&mut wire).iter_mut().zip(shared) {
            *copy = word.load_bytes(Ordering::Relaxed);
        }
        wire
    }

    /// Writes the whole layout. The word that holds `flag` goes last, with `Release`, so whoever sees
    /// the flag and then takes a [`snapshot`](Self::snapshot) sees the rest.
    #[inline]
    pub fn publish<T>(self, flag: WordKey<L, T, W>, wire: &L::Wire) {
        let shared = &self.words[..Self::WORDS];
        for (index, (word, &bytes)) in shared.iter().zip(Self::words_of(wire)).enumerate() {
            if index != flag.word_index() {
                word.store_bytes(bytes, Ordering::Relaxed);
            }
        }
        self.store_word(flag, wire, Ordering::Release);
    }

    /// Zeros but for one word. For a constant key the optimiser keeps only that word.
    #[inline(always)]
    fn wire_with(index: usize, bytes: W::Bytes) -> L::Wire {
        let mut wire = Zeroable::zeroed();
        Self::words_of_mut(&mut wire)[index] = bytes;
        wire
    }

    #[inline(always)]
    fn words_of(wire: &L::Wire) -> &[W::Bytes] {
        bytemuck::cast_slice(bytemuck::bytes_of(wire))
    }

    #[inline(always)]
    fn words_of_mut(wire: &mut L::Wire) -> &mut [W::Bytes] {
        bytemuck::cast_slice_mut(bytemuck::bytes_of_mut(wire))
    }
}

impl<L, W> Clone for DeviceView<'_, L, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L, W> Copy for DeviceView<'_, L, W> {}

/// Prints a snapshot.
impl<L: IbLayout, W: Word> fmt::Debug for DeviceView<'_, L, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DeviceView").field(&self.snapshot()).finish()
    }
}
