//! Atomic integers, as the bytes that they have in memory.

use core::sync::atomic::{self, Ordering};

use bytemuck::Pod;

/// The unit of access to shared memory: `AtomicU32`, or `AtomicU64` on a target that has it.
///
/// Only this crate implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an atomic word",
    note = "memory that a device writes is a slice of `AtomicU32` or `AtomicU64`"
)]
pub trait Word: AtomicBytes + Sync {}

#[allow(unreachable_pub, reason = "it seals `Word`")]
pub trait AtomicBytes: Sized {
    type Bytes: Pod;

    fn load_bytes(&self, order: Ordering) -> Self::Bytes;

    fn store_bytes(&self, bytes: Self::Bytes, order: Ordering);

    /// A weak compare-and-swap. The error is what the word holds.
    fn exchange_bytes(
        &self,
        old: Self::Bytes,
        new: Self::Bytes,
        order: Ordering,
    ) -> Result<(), Self::Bytes>;
}

macro_rules! word {
    ($atomic:ty, $integer:ty) => {
        impl Word for $atomic {}

        impl AtomicBytes for $atomic {
            type Bytes = [u8; size_of::<$integer>()];

            #[inline(always)]
            fn load_bytes(&self, order: Ordering) -> Self::Bytes {
                self.load(order).to_ne_bytes()
            }

            #[inline(always)]
            fn store_bytes(&self, bytes: Self::Bytes, order: Ordering) {
                self.store(<$integer>::from_ne_bytes(bytes), order);
            }

            #[inline(always)]
            fn exchange_bytes(
                &self,
                old: Self::Bytes,
                new: Self::Bytes,
                order: Ordering,
            ) -> Result<(), Self::Bytes> {
                let (old, new) = (
                    <$integer>::from_ne_bytes(old),
                    <$integer>::from_ne_bytes(new),
                );
                match self.compare_exchange_weak(old, new, order, Ordering::Relaxed) {
                    Ok(_) => Ok(()),
                    Err(current) => Err(current.to_ne_bytes()),
                }
            }
        }
    };
}

word!(atomic::AtomicU32, u32);
#[cfg(target_has_atomic = "64")]
word!(atomic::AtomicU64, u64);
