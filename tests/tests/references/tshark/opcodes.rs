//! tshark finds the extended headers that an opcode says it has.

use ib_mad_types::transport::{ExtendedHeader, Opcode};

use super::frames::Frame;

const NAMES: &[(&str, ExtendedHeader)] = &[
    ("rdeth", ExtendedHeader::Rdeth),
    ("deth", ExtendedHeader::Deth),
    ("reth", ExtendedHeader::Reth),
    ("atomiceth", ExtendedHeader::AtomicEth),
    ("aeth", ExtendedHeader::Aeth),
    ("atomicacketh", ExtendedHeader::AtomicAckEth),
    ("immdt", ExtendedHeader::ImmDt),
    ("ieth", ExtendedHeader::Ieth),
];

fn headers_shown(packet: &str) -> Vec<ExtendedHeader> {
    let fields = packet.split("<field name=\"infiniband.").skip(1);
    let names = fields.filter_map(|field| Some(field.split_once('"')?.0));
    let mut headers: Vec<_> = names
        .filter_map(|name| Some(NAMES.iter().find(|(known, _)| *known == name)?.1))
        .collect();
    // ImmDt and the IETH have the same name as their one field.
    headers.dedup();
    headers
}

/// tshark 4.0 does not know XRC, flush or atomic write.
#[test]
#[ignore = "needs tshark"]
fn tshark_finds_the_same_headers() {
    let opcodes: Vec<_> = (0..=Opcode::ROCE_CNP.0)
        .map(Opcode)
        .filter(|opcode| ![Opcode::RC_FLUSH, Opcode::RC_ATOMIC_WRITE].contains(opcode))
        .collect();
    let mut rng = fastrand::Rng::with_seed(7);
    let frames: Vec<_> = (opcodes.iter())
        .map(|&opcode| Frame::transport(&mut rng, opcode, &["Mad"]))
        .collect();
    let pdml = super::pdml(&frames);
    let shown: Vec<_> = pdml.split("<packet>").skip(1).map(headers_shown).collect();
    assert_eq!(shown.len(), opcodes.len());
    let differences: Vec<_> = (opcodes.iter().zip(shown))
        .filter(|(opcode, shown)| opcode.extended_headers().unwrap_or_default() != shown)
        .collect();
    // Linux has an RDETH before this AETH.
    let known = (&Opcode::RD_ACKNOWLEDGE, vec![ExtendedHeader::Aeth]);
    assert_eq!(differences, [known]);
}
