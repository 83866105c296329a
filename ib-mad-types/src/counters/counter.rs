use core::fmt;
use core::str::FromStr;

use super::CounterValue;
use super::source::{Select, Source, source};
use crate::pma::{self, PortCountersExtendedWire, PortCountersWire};
use crate::value::pad;

/// Declares each counter once: its name, any other that sysfs or an old `perfquery` gives it, its
/// field, and the flag that selects it in each attribute that has it.
macro_rules! counters {
    ($($(#[$doc:meta])* $variant:ident $name:literal $(| $other:literal)* $field:ident: $($basic:ident)?, $extended:ident;)*) => {
        /// A counter of PortCounters or PortCountersExtended.
        ///
        /// `Display` writes the specification's name, as `perfquery` does. `FromStr` reads that,
        /// the name of the counter's file in Linux's sysfs (`port_xmit_packets`), and the short name of
        /// old versions of `perfquery` (`XmtPkts`). Letter case, spaces, `_` and `-` do not matter. A
        /// whole line of `perfquery`, such as `PortXmitPkts:....12`, gives its counter.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Counter {
            $(#[doc = concat!("`", $name, "`.")] $(#[$doc])* $variant,)*
        }

        impl Counter {
            pub(super) const ALL: &[Self] = &[$(Self::$variant),*];

            /// The specification's name, such as `SymbolErrorCounter`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            const fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$name $(, $other)*],)*
                }
            }

            pub(super) fn basic(self) -> Option<Source<PortCountersWire>> {
                match self {
                    $($(Self::$variant => Some(source!(PortCounters, $basic, $field)),)?)*
                    _ => None,
                }
            }

            pub(super) fn extended(self) -> Source<PortCountersExtendedWire> {
                match self {
                    $(Self::$variant => source!(PortCountersExtended, $extended, $field),)*
                }
            }
        }
    };
}

counters! {
    /// Minor errors detected on the link's lanes.
    SymbolErrors "SymbolErrorCounter" | "symbol_error" | "SymbolErrors" SYMBOL_ERROR_COUNTER:
        CounterSelect, ExtendedCounterSelect2;
    /// Times that the link recovered from errors by training again.
    LinkErrorRecoveries "LinkErrorRecoveryCounter" | "link_error_recovery" | "LinkRecovers" LINK_ERROR_RECOVERY_COUNTER:
        CounterSelect, ExtendedCounterSelect2;
    /// Times that recovery failed and the link went down.
    LinkDowned "LinkDownedCounter" | "link_downed" LINK_DOWNED_COUNTER:
        CounterSelect, ExtendedCounterSelect2;
    /// Packets received with an error.
    RcvErrors "PortRcvErrors" | "RcvErrors" PORT_RCV_ERRORS:
        CounterSelect, ExtendedCounterSelect2;
    /// Packets received that an earlier hop had marked as bad.
    RcvRemotePhysicalErrors "PortRcvRemotePhysicalErrors" | "RcvRemotePhysErrors" PORT_RCV_REMOTE_PHYSICAL_ERRORS:
        CounterSelect, ExtendedCounterSelect2;
    /// Packets received that the switch could not forward.
    RcvSwitchRelayErrors "PortRcvSwitchRelayErrors" | "RcvSwRelayErrors" PORT_RCV_SWITCH_RELAY_ERRORS:
        CounterSelect, ExtendedCounterSelect2;
    /// Outbound packets dropped because the port was down or congested.
    XmitDiscards "PortXmitDiscards" | "XmtDiscards" PORT_XMIT_DISCARDS:
        CounterSelect, ExtendedCounterSelect2;
    /// Outbound packets dropped by partition enforcement or the raw packet filter.
    XmitConstraintErrors "PortXmitConstraintErrors" | "XmtConstraintErrors" PORT_XMIT_CONSTRAINT_ERRORS:
        CounterSelect, ExtendedCounterSelect2;
    /// Inbound packets dropped by partition enforcement or the raw packet filter.
    RcvConstraintErrors "PortRcvConstraintErrors" | "RcvConstraintErrors" PORT_RCV_CONSTRAINT_ERRORS:
        CounterSelect, ExtendedCounterSelect2;
    /// Times that physical errors passed the port's threshold.
    LocalLinkIntegrityErrors "LocalLinkIntegrityErrors" | "LinkIntegrityErrors" LOCAL_LINK_INTEGRITY_ERRORS:
        CounterSelect, ExtendedCounterSelect2;
    /// Times that receive buffer overruns passed the port's threshold.
    ExcessiveBufferOverrunErrors "ExcessiveBufferOverrunErrors" | "ExcBufOverrunErrors" EXCESSIVE_BUFFER_OVERRUN_ERRORS:
        CounterSelect, ExtendedCounterSelect2;
    /// Subnet management packets dropped for lack of buffers.
    Vl15Dropped "VL15Dropped" VL15_DROPPED:
        CounterSelect, ExtendedCounterSelect2;
    /// Data sent, in 4-byte words.
    XmitData "PortXmitData" | "XmtData" PORT_XMIT_DATA:
        CounterSelect, ExtendedCounterSelect;
    /// Data received, in 4-byte words.
    RcvData "PortRcvData" | "RcvData" PORT_RCV_DATA:
        CounterSelect, ExtendedCounterSelect;
    /// Packets sent.
    XmitPkts "PortXmitPkts" | "port_xmit_packets" | "XmtPkts" PORT_XMIT_PKTS:
        CounterSelect, ExtendedCounterSelect;
    /// Packets received.
    RcvPkts "PortRcvPkts" | "port_rcv_packets" | "RcvPkts" PORT_RCV_PKTS:
        CounterSelect, ExtendedCounterSelect;
    /// Ticks in which the port had data to send and sent none.
    XmitWait "PortXmitWait" PORT_XMIT_WAIT:
        CounterSelect2, ExtendedCounterSelect2;
    /// General services packets dropped for lack of buffers.
    Qp1Dropped "QP1Dropped" QP1_DROPPED:
        CounterSelect2, ExtendedCounterSelect2;
    /// Unicast packets sent.
    UnicastXmitPkts "PortUnicastXmitPkts" | "unicast_xmit_packets" PORT_UNICAST_XMIT_PKTS:
        , ExtendedCounterSelect;
    /// Unicast packets received.
    UnicastRcvPkts "PortUnicastRcvPkts" | "unicast_rcv_packets" PORT_UNICAST_RCV_PKTS:
        , ExtendedCounterSelect;
    /// Multicast packets sent.
    MulticastXmitPkts "PortMulticastXmitPkts" | "multicast_xmit_packets" PORT_MULTICAST_XMIT_PKTS:
        , ExtendedCounterSelect;
    /// Multicast packets received.
    MulticastRcvPkts "PortMulticastRcvPkts" | "multicast_rcv_packets" PORT_MULTICAST_RCV_PKTS:
        , ExtendedCounterSelect;
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Counter {
    type Err = ParseCounterError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_reading = |rest: &str| {
            let value = rest.trim_start_matches('.').trim();
            value.bytes().all(|byte| byte.is_ascii_digit())
        };
        let name = match text.split_once(':') {
            Some((name, rest)) if is_reading(rest) => name,
            _ => text,
        };
        let named = |counter: &Self| {
            let mut spellings = counter.spellings().iter();
            spellings.any(|spelling| letters(spelling).eq(letters(name)))
        };
        Self::ALL
            .iter()
            .copied()
            .find(named)
            .ok_or(ParseCounterError)
    }
}

/// A name in lower case, without what separates its words.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|&letter| !letter.is_whitespace() && !matches!(letter, '_' | '-'))
        .map(|letter| letter.to_ascii_lowercase())
}

/// The text is not the name of a [`Counter`]. `Display` lists the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseCounterError;

impl fmt::Display for ParseCounterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            f.write_str("no such counter; the names are")?;
            Counter::ALL
                .iter()
                .try_for_each(|counter| write!(f, " {counter}"))
        })
    }
}

impl core::error::Error for ParseCounterError {}

/// Something for each counter that is present.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct PerCounter<T>([Option<T>; Counter::ALL.len()]);

impl<T: Copy> PerCounter<T> {
    pub(super) fn from_fn(mut item: impl FnMut(Counter) -> Option<T>) -> Self {
        Self(core::array::from_fn(|index| item(Counter::ALL[index])))
    }

    pub(super) fn get(&self, counter: Counter) -> Option<T> {
        self.0[counter as usize]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Counter, T)> + Clone {
        Counter::ALL
            .iter()
            .filter_map(|&counter| Some((counter, self.get(counter)?)))
    }
}

impl<T: Copy + fmt::Debug> fmt::Debug for PerCounter<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
