//! Why a port cannot be opened or used.

use std::io;

/// A port cannot be opened or used. The message names the cause and the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PortError {
    /// The operating system, or a [`Port`](super::Port) of your own, failed in another way.
    #[error("the port failed: {0}")]
    Io(#[from] io::Error),
}
