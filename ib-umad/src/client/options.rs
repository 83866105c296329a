//! Timeouts, limits and keys.

use std::time::Duration;

use ib_mad_types::ManagementKey;

use crate::port::Address;

/// No wait is longer, so that adding one to the time cannot overflow.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// Timeouts, limits and keys. Times above a day count as a day.
///
/// A key goes into every request of its class that has none, whoever the target is. `Debug` does not
/// show keys.
///
/// ```
/// use ib_umad::{client::Options, ib_mad_types::ManagementKey};
///
/// let options = Options::default().with_retries(5).with_m_key(ManagementKey(0x1234));
/// assert!(!format!("{options:?}").contains("1234"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) timeout: Duration,
    pub(super) retries: u32,
    pub(super) busy_pause: Duration,
    pub(super) busy_retries: u32,
    pub(super) redirects: u32,
    pub(super) remember_for: Duration,
    pub(super) window: usize,
    pub(super) smp_window: usize,
    pub(crate) max_pending: usize,
    pub(super) max_incoming: usize,
    pub(super) sa: Option<Address>,
    pub(super) m_key: ManagementKey,
    pub(super) sm_key: ManagementKey,
    pub(super) b_key: ManagementKey,
    pub(super) cc_key: ManagementKey,
    pub(super) vendor_key: ManagementKey,
    pub(super) node_to_node_key: ManagementKey,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(1),
            retries: 2,
            busy_pause: Duration::from_millis(20),
            busy_retries: 7,
            redirects: 4,
            remember_for: Duration::from_secs(10),
            window: 16,
            smp_window: 4,
            max_pending: 1 << 18,
            max_incoming: 1024,
            sa: None,
            m_key: ManagementKey(0),
            sm_key: ManagementKey(0),
            b_key: ManagementKey(0),
            cc_key: ManagementKey(0),
            vendor_key: ManagementKey(0),
            node_to_node_key: ManagementKey(0),
        }
    }
}

macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident($field:ident: $ty:ty) $(= $value:expr)?;)*) => {$(
        $(#[$doc])*
        pub fn $name(self, $field: $ty) -> Self {
            Self { $field $(: $value)?, ..self }
        }
    )*};
}

impl Options {
    setters! {
        /// How long each attempt waits for all of its reply: 1 s by default, and at least 1 ms.
        with_timeout(timeout: Duration) = timeout.clamp(Duration::from_millis(1), LONGEST_WAIT);
        /// How often a request with no reply is sent again: twice by default.
        with_retries(retries: u32);
        /// The pause after a first Busy: 20 ms by default. It doubles each time, up to the timeout.
        with_busy_pause(busy_pause: Duration) = busy_pause.min(LONGEST_WAIT);
        /// How often a request is sent again after Busy: 7 times by default.
        with_busy_retries(busy_retries: u32);
        /// How many redirections a request follows: 4 by default.
        with_redirects(redirects: u32);
        /// How long a path from the SA, or a redirection that worked, serves later requests of that
        /// class and target: 10 s by default. A timeout ends it sooner, and at most 4,096 are kept.
        /// Meanwhile its LID may pass to another port: zero asks each time.
        with_remember_for(remember_for: Duration) = remember_for.min(LONGEST_WAIT);
        /// How many requests other than SMPs are in flight: 16 by default, and at least one.
        with_window(window: usize) = window.max(1);
        /// How many SMPs are in flight: 4 by default, and at least one. They have no flow control,
        /// so a switch drops those for which it has no room.
        with_smp_window(smp_window: usize) = smp_window.max(1);
        /// How many requests may be submitted without their results being taken: 262,144 by default,
        /// and at least one. Each takes about 400 bytes.
        with_max_pending(max_pending: usize) = max_pending.max(1);
        /// How many requests from others are kept for a [`Server`](crate::Server) while its client
        /// waits for a reply: 1,024 by default.
        with_max_incoming(max_incoming: usize);
        /// Where the SA is, if not at the subnet manager's LID, as on RoCE.
        with_sa(sa: Address) = Some(sa);
        /// The M_Key for SMPs.
        with_m_key(m_key: ManagementKey);
        /// The SM_Key, which makes the SA trust a request.
        with_sm_key(sm_key: ManagementKey);
        /// The B_Key for baseboard management.
        with_b_key(b_key: ManagementKey);
        /// The CC_Key for congestion control.
        with_cc_key(cc_key: ManagementKey);
        /// The key for Mellanox's class 0x0a.
        with_vendor_key(vendor_key: ManagementKey);
        /// The key for NVIDIA's class 0x0c, node to node.
        with_node_to_node_key(node_to_node_key: ManagementKey);
    }
}
