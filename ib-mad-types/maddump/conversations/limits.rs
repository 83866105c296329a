//! The waits and bounds of pairing. `docs/conversations.md` lists them.

use std::time::Duration;

/// Transactions open at once.
pub(crate) const OPEN_TRANSACTIONS: usize = 16_384;
/// Connections open at once. Each takes up to 1.5 kB with its indexes.
pub(crate) const OPEN_CONNECTIONS: usize = 6000;
/// Frames listed for one connection: a REQ and a REP that are each sent 16 times, with their MRAs.
pub(super) const CONNECTION_FRAMES: usize = 64;
/// Frames listed for one transaction. The frame that ends it is listed besides.
pub(super) const FRAMES: usize = 65_536;
/// Frames listed for all open transactions together.
pub(super) const ALL_FRAMES: usize = 4 * FRAMES;
/// Finished transactions whose late replies are known as such.
pub(super) const FINISHED_TRANSACTIONS: usize = 8192;
/// Transactions looked at for a reply that does not match one exactly.
pub(super) const CANDIDATES: usize = 16;
/// The newest transactions looked at for the request that the kernel gave up on.
pub(super) const TIMEOUT_CANDIDATES: usize = 1024;
/// Addresses remembered as having sent, and as having been sent to.
pub(super) const ADDRESSES: usize = 49_152;
/// Recent MADs whose copies are known as such.
pub(super) const ORIGINALS: usize = 4096;

/// The silence after which a transaction is given up.
pub(super) const SILENCE: Duration = Duration::from_secs(20);
/// How long the input must go on after a request for the lack of a reply to mean something.
pub(super) const REPLY_WAIT: Duration = Duration::from_secs(2);
/// A MAD that comes again within this time is a copy, since no sender gives up so soon.
pub(super) const COPY_DELAY: Duration = Duration::from_millis(1);
