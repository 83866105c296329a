//! What the tests know of an agent, in plain numbers that owe nothing to the declarations.

use ib_mad_types::counters::{Counter, PortReading, Support};
use ib_mad_types::pma::{Capabilities, Capabilities2, PortCountersExtendedWire, PortCountersWire};

pub(crate) const EXTENDED: u16 = 1 << 9;
pub(crate) const NO_IETF: u16 = 1 << 10;
pub(crate) const XMIT_WAIT: u16 = 1 << 12;
pub(crate) const QP1_DROPPED: u16 = 1 << 15;
pub(crate) const ADDITIONAL: u32 = 1 << 1;

/// A counter's bit offset, its width, and its bit in `perfquery`'s reset mask, where
/// CounterSelect2 starts at bit 16.
pub(crate) type Place = (usize, usize, u32);

/// Each counter's name, and its place in PortCounters and PortCountersExtended.
pub(crate) const COUNTERS: [(&str, Option<Place>, Place); 22] = [
    ("SymbolErrorCounter", Some((32, 16, 0)), (576, 64, 16)),
    ("LinkErrorRecoveryCounter", Some((48, 8, 1)), (640, 64, 17)),
    ("LinkDownedCounter", Some((56, 8, 2)), (704, 64, 18)),
    ("PortRcvErrors", Some((64, 16, 3)), (768, 64, 19)),
    (
        "PortRcvRemotePhysicalErrors",
        Some((80, 16, 4)),
        (832, 64, 20),
    ),
    ("PortRcvSwitchRelayErrors", Some((96, 16, 5)), (896, 64, 21)),
    ("PortXmitDiscards", Some((112, 16, 6)), (960, 64, 22)),
    (
        "PortXmitConstraintErrors",
        Some((128, 8, 7)),
        (1024, 64, 23),
    ),
    ("PortRcvConstraintErrors", Some((136, 8, 8)), (1088, 64, 24)),
    (
        "LocalLinkIntegrityErrors",
        Some((152, 4, 9)),
        (1152, 64, 25),
    ),
    (
        "ExcessiveBufferOverrunErrors",
        Some((156, 4, 10)),
        (1216, 64, 26),
    ),
    ("VL15Dropped", Some((176, 16, 11)), (1280, 64, 27)),
    ("PortXmitData", Some((192, 32, 12)), (64, 64, 0)),
    ("PortRcvData", Some((224, 32, 13)), (128, 64, 1)),
    ("PortXmitPkts", Some((256, 32, 14)), (192, 64, 2)),
    ("PortRcvPkts", Some((288, 32, 15)), (256, 64, 3)),
    ("PortXmitWait", Some((320, 32, 16)), (1344, 64, 28)),
    ("QP1Dropped", Some((160, 16, 17)), (1408, 64, 29)),
    ("PortUnicastXmitPkts", None, (320, 64, 4)),
    ("PortUnicastRcvPkts", None, (384, 64, 5)),
    ("PortMulticastXmitPkts", None, (448, 64, 6)),
    ("PortMulticastRcvPkts", None, (512, 64, 7)),
];

pub(crate) fn counter(name: &str) -> Counter {
    name.parse().unwrap()
}

pub(crate) fn support(mask: u16, mask2: u32) -> Support {
    Support::new(Capabilities(mask), Capabilities2(mask2))
}

/// Every combination of the capabilities that matter, with the others all clear and all set.
pub(crate) fn all_capabilities() -> impl Iterator<Item = (u16, u32)> {
    let flags = [
        EXTENDED,
        NO_IETF,
        XMIT_WAIT,
        QP1_DROPPED,
        !(EXTENDED | NO_IETF | XMIT_WAIT | QP1_DROPPED),
    ];
    (0..32).flat_map(move |choice| {
        let mask = (0..5)
            .filter(|bit| choice >> bit & 1 == 1)
            .map(|bit| flags[bit])
            .sum();
        [0, ADDITIONAL, 0x7ff_ffff - ADDITIONAL].map(|mask2| (mask, mask2))
    })
}

/// The counters of each attribute that an agent has, as the reset masks that `perfquery` and
/// `ibqueryerrors` use for it.
pub(crate) fn promised(mask: u16, mask2: u32) -> (u32, u32) {
    let optional = u32::from(mask & XMIT_WAIT != 0) | u32::from(mask & QP1_DROPPED != 0) << 1;
    let additional = if mask2 & ADDITIONAL != 0 {
        0xfff_0000 | optional << 28
    } else {
        0
    };
    let extended = match (mask & EXTENDED, mask & NO_IETF) {
        (0, 0) => 0,
        (0, _) => 0x0f | additional,
        _ => 0xff | additional,
    };
    (0xffff | optional << 16, extended)
}

/// A reading of an agent with no capabilities.
pub(crate) fn basic(reply: PortCountersWire) -> PortReading {
    PortReading::new(Support::default(), Some(&reply), None).unwrap()
}

/// A reading of an agent that has everything in PortCountersExtended.
pub(crate) fn extended(reply: PortCountersExtendedWire) -> PortReading {
    PortReading::new(support(!0, ADDITIONAL), None, Some(&reply)).unwrap()
}

pub(crate) fn symbol_errors(value: u16) -> PortReading {
    basic(PortCountersWire::default().with_symbol_error_counter(value))
}
