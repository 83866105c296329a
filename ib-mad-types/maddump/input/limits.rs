//! What bounds memory. Each is far above real use, and `docs/maddump.md` lists them.

pub(super) const MIB: usize = 1 << 20;

/// Bytes in a line of text.
pub(super) const LINE: usize = MIB;
/// Bytes in one message of a hex dump.
pub(super) const DUMP: usize = 16 * MIB;
/// Rows in one message of a hex dump.
pub(super) const DUMP_ROWS: usize = DUMP / 16;
/// Bytes that one `*` stands for.
pub(super) const FOLD: usize = MIB;
/// Rows that one `*` stands for.
pub(super) const FOLD_ROWS: usize = FOLD / 16;
/// Bytes in a frame or pcapng block.
pub(super) const FRAME: usize = MIB;
/// Tunnels around one packet.
pub(super) const TUNNELS: usize = 8;
/// Interfaces in a pcapng section.
pub(super) const INTERFACES: usize = 1 << 16;
/// RMPP transfers under way at once.
pub(super) const TRANSFERS: usize = 1024;
/// Bytes held for all of those together.
pub(super) const TRANSFER_DATA: usize = 64 * MIB;
/// Finished RMPP transfers whose late repeats are known as such.
pub(super) const FINISHED_TRANSFERS: usize = 1024;
/// Bytes of digests held for all of those together.
pub(super) const FINISHED_DIGESTS: usize = 8 * MIB;
/// RMPP transfers that are known to have been given up at a limit.
pub(super) const EVICTED_TRANSFERS: usize = 1 << 16;
