//! Port counters: what they counted, how surely, and when to clear them.
//!
//! InfiniBand's counters stick at their maximum instead of wrapping, anyone may clear them, and an
//! agent sends zeroes or noise for those it lacks. Subtracting two replies is therefore often
//! wrong. Nothing here sends, allocates, overflows or panics.
//!
//! | Step | Type |
//! |---|---|
//! | Once per agent, learn which counters it has and which attributes to ask for | [`Support`] |
//! | Join the replies, taking each counter from its widest source | [`PortReading`] |
//! | Subtract two readings, for counts, bytes and rates | [`PortCounts`], [`Amount`] |
//! | Keep 64-bit totals across clears and lost replies | [`PortTotals`] |
//! | Clear some counters and no others | [`ClearRequest`] |
//!
//! [`CounterValue`] does the same arithmetic for a single counter of any other attribute, and
//! [`read_split`] reads a hardware counter that comes in two halves.
//!
//! # Rates from two readings
//!
//! ```
//! use core::time::Duration;
//! use ib_mad_types::common::ClassPortInfoWire;
//! use ib_mad_types::counters::{Amount, Counter, PortReading, Support};
//! use ib_mad_types::pma::{Capabilities, PortCountersExtendedWire, PortCountersWire};
//!
//! // The agent's ClassPortInfo, and its replies two seconds apart.
//! let info = ClassPortInfoWire::default().with_capability_mask(Capabilities::EXTENDED_WIDTH.0);
//! let basic = PortCountersWire::default();
//! let extended = PortCountersExtendedWire::default();
//! let later_basic = basic.with_link_downed_counter(255);
//! let later_extended = extended.with_port_xmit_data(1_000);
//!
//! let support = Support::from_class_port_info(&info);
//! assert!(support.needs_port_counters() && support.needs_port_counters_extended());
//! let earlier = PortReading::new(support, Some(&basic), Some(&extended))?;
//! let later = PortReading::new(support, Some(&later_basic), Some(&later_extended))?;
//!
//! let counts = later.since(&earlier)?;
//! let sent = counts.xmit_bytes().unwrap();
//! assert_eq!(sent.per_second(Duration::from_secs(2)), Amount::Exact(2_000.0));
//! assert_eq!(counts.get(Counter::LinkDowned), Some(Amount::AtLeast(255))); // it stuck
//! assert_eq!(counts.get(Counter::XmitWait), None); // this agent has no such counter
//! # Ok::<(), ib_mad_types::counters::PortMismatch>(())
//! ```
//!
//! # Totals across clears
//!
//! ```
//! use ib_mad_types::counters::{Amount, ClearRequest, Counter, PortReading, PortTotals, Support};
//! use ib_mad_types::pma::PortCountersWire;
//!
//! let support = Support::default();
//! let read = |errors| {
//!     let reply = PortCountersWire::default().with_port_select(1).with_symbol_error_counter(errors);
//!     PortReading::new(support, Some(&reply), None)
//! };
//!
//! let mut totals = PortTotals::new(read(40_000)?);
//! totals.update(read(60_000)?)?;
//!
//! let request = ClearRequest::new(support, 1, totals.needs_clear());
//! if let Some(attribute) = request.port_counters() {
//!     assert_eq!(attribute.counter_select().0, 0x0001); // send it in a Set
//! }
//! if let Some(attribute) = request.port_counters_extended() {
//!     // Send this too.
//! }
//! // When the agent has answered each:
//! totals.record_clear(request.counters());
//!
//! let step = totals.update(read(3)?)?;
//! assert_eq!(step.get(Counter::SymbolErrors), Some(Amount::Exact(3)));
//! assert_eq!(totals.counts().get(Counter::SymbolErrors), Some(Amount::AtLeast(20_003)));
//! # Ok::<(), ib_mad_types::counters::PortMismatch>(())
//! ```
//!
//! # What a difference says
//!
//! | Earlier | Later | Amount | Clear noticed |
//! |---|---|---|---|
//! | 100 | 130 | `Exact(30)` | |
//! | 100 | the maximum | `AtLeast(maximum - 100)` | |
//! | the maximum | the maximum | `Unknown` | |
//! | 100 | 30 | `AtLeast(30)` | yes |
//! | 100 | 0 | `Unknown` | yes |
//! | 100, in the sum of all ports | 30 | `Unknown` | yes |
//! | absent, or of another width | any | `Unknown` | |
//!
//! A clear by someone else shows only as a counter that went down. One that has already climbed
//! back to its earlier value looks untouched, so if [`PortCounts::cleared`] is not empty, the
//! port's other counts may be low too.

mod agent;
mod amount;
mod clear;
mod counter;
mod counts;
mod reading;
mod set;
mod source;
mod split;
mod support;
mod tally;
mod totals;
mod value;

pub use amount::Amount;
pub use clear::ClearRequest;
pub use counter::{Counter, ParseCounterError};
pub use counts::PortCounts;
pub use reading::{PortMismatch, PortReading};
pub use set::{CounterSet, CounterSetIter};
pub use split::{SplitReadError, read_split};
pub use support::Support;
pub use totals::PortTotals;
pub use value::CounterValue;
