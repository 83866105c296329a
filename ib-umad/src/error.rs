//! Why a request has no result.

use ib_mad_types::{Gid, MadError, PKey, StatusError};

use crate::client::Target;
use crate::port::PortError;

/// A request has no result. The message names the cause and the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The local port cannot be opened or used, is down, or refused the message.
    #[error(transparent)]
    Port(#[from] PortError),

    /// The peer answered with a status other than success.
    #[error(transparent)]
    Status(#[from] StatusError),

    /// The bytes to send are not a MAD, or the reply does not hold what was asked for.
    #[error(transparent)]
    Mad(#[from] MadError),

    /// The device refused a register, or it does not fit its carrier, or the replies do not give it.
    #[cfg(feature = "nvidia")]
    #[error(transparent)]
    Register(ib_mad_types::register::RegisterError),

    /// No reply came.
    #[error(
        "no reply from {target} about {attribute} after {attempts} attempt{}: {}",
        if *.attempts == 1 { "" } else { "s" },
        match .target {
            Target::Sa => "check that the subnet manager runs, and the SM_Key if you gave one",
            _ => "check the address and any key that it needs, or allow a longer timeout",
        }
    )]
    #[non_exhaustive]
    Timeout {
        /// Who was asked. It is the SA if the search for a path got no reply.
        target: Target,
        /// The attribute's name, or its number if it has none.
        attribute: String,
        /// How often the request went unanswered.
        attempts: u32,
    },

    /// No subnet manager has brought the local port up.
    #[error(
        "no subnet manager has set up port {number} of {adapter}: start one, such as OpenSM, or use a directed path"
    )]
    #[non_exhaustive]
    NoSubnetManager {
        /// The adapter's name.
        adapter: String,
        /// The port's number.
        number: u8,
    },

    /// The SA knows no path to a GUID or GID.
    #[error(
        "the SA has no path to {gid}: check that its GUID is a port's, not a node's, and that the port is up and shares a partition with this one"
    )]
    #[non_exhaustive]
    NoPath {
        /// The GID, or the GUID with the local prefix.
        gid: Gid,
    },

    /// A path or a redirection names a partition that the local port is not in.
    #[error(
        "the way to {target} needs P_Key {p_key}: have the subnet manager give it to this port"
    )]
    #[non_exhaustive]
    NotInPartition {
        /// Who was asked.
        target: Target,
        /// The partition's key.
        p_key: PKey,
    },

    /// This kind of target does not suit the request or the link.
    #[error("cannot send this request to {target}: {reason}")]
    #[non_exhaustive]
    WrongTarget {
        /// Who was to be asked.
        target: Target,
        /// Why not, and what to do instead.
        reason: &'static str,
    },

    /// The message is a reply, or has a method that nothing answers.
    #[error("nothing answers this message: send it through the port itself")]
    NotARequest,

    /// Only the start of the reply arrived, or the port cannot tell that there was no more.
    #[error(
        "the reply about {attribute} was cut short at {len} bytes, as ibsim cuts all that exceed one MAD: ask for fewer records"
    )]
    #[non_exhaustive]
    Cut {
        /// The attribute's name, or its number if it has none.
        attribute: String,
        /// How many bytes arrived.
        len: usize,
    },

    /// Too many requests are [pending](crate::client::Options::with_max_pending).
    #[error("{limit} requests are pending: take some results first, or raise the limit")]
    #[non_exhaustive]
    QueueFull {
        /// The most that may be.
        limit: usize,
    },
}
