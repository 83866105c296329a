//! The pcapng format.

use std::io::{self, BufRead};
use std::time::Duration;

use pcap_parser::nom::Parser;
use pcap_parser::traits::PcapNGPacketBlock;
use pcap_parser::{BOM_MAGIC, Block, EPB_MAGIC, IDB_MAGIC, SHB_MAGIC, SPB_MAGIC};
use pcap_parser::{
    CB_MAGIC, DCB_MAGIC, InterfaceDescriptionBlock, SJE_MAGIC, parse_enhancedpacketblock_be,
    parse_enhancedpacketblock_le, parse_interfacedescriptionblock_be,
    parse_interfacedescriptionblock_le, parse_simplepacketblock_be, parse_simplepacketblock_le,
};

use super::super::findings::Findings;
use super::super::limits;
use super::super::problem::{Problem, UnopenedTally};
use super::super::stream::append;
use super::medium::{Medium, check_lengths, count_frame, give_up};

/// The type, the length, and the length again. In a section header the byte-order mark is third.
const SMALLEST_BLOCK: usize = 12;
const OBSOLETE_PACKET_BLOCK: u32 = 2;

pub(super) fn read(
    input: &mut dyn BufRead,
    unopened: &mut UnopenedTally,
    findings: &mut Findings,
) -> io::Result<()> {
    let mut section = Section::default();
    let mut block = Vec::new();
    loop {
        block.clear();
        match append(input, SMALLEST_BLOCK, &mut block)? {
            0 => return Ok(()),
            SMALLEST_BLOCK => {}
            _ => return give_up(Problem::EndsInside("a block"), findings),
        }
        if section.word(&block, 0) == SHB_MAGIC {
            section = Section {
                big_endian: block[8..] == BOM_MAGIC.to_be_bytes(),
                interfaces: Vec::new(),
            };
        }
        let len = section.word(&block, 4) as usize;
        if len > limits::FRAME {
            return give_up(Problem::FrameTooLong { len }, findings);
        }
        append(input, len.saturating_sub(SMALLEST_BLOCK), &mut block)?;
        if block.len() < len {
            return give_up(Problem::EndsInside("a block"), findings);
        }
        if len < SMALLEST_BLOCK || section.word(&block, len - 4) as usize != len {
            return give_up(Problem::Unreadable("a block's length"), findings);
        }
        section.accept(&mut block, unopened, findings);
    }
}

#[derive(Default)]
struct Section {
    big_endian: bool,
    /// A damaged description is `None`, so that later ones keep their numbers.
    interfaces: Vec<Option<Interface>>,
}

impl Section {
    fn word(&self, block: &[u8], at: usize) -> u32 {
        let word = u32::from_le_bytes(std::array::from_fn(|index| block[at + index]));
        if self.big_endian {
            word.swap_bytes()
        } else {
            word
        }
    }

    fn accept(&mut self, block: &mut [u8], unopened: &mut UnopenedTally, findings: &mut Findings) {
        let block_type = self.word(block, 0);
        // pcap-parser 0.17 swaps the type once too often on a big-endian host, and then refuses it.
        if cfg!(target_endian = "big") {
            block[..4].reverse();
        }
        let parsed = match (block_type, self.big_endian) {
            (IDB_MAGIC, true) => parse_interfacedescriptionblock_be
                .map(Block::InterfaceDescription)
                .parse(block),
            (IDB_MAGIC, false) => parse_interfacedescriptionblock_le
                .map(Block::InterfaceDescription)
                .parse(block),
            (EPB_MAGIC, true) => parse_enhancedpacketblock_be
                .map(Block::EnhancedPacket)
                .parse(block),
            (EPB_MAGIC, false) => parse_enhancedpacketblock_le
                .map(Block::EnhancedPacket)
                .parse(block),
            (SPB_MAGIC, true) => parse_simplepacketblock_be
                .map(Block::SimplePacket)
                .parse(block),
            (SPB_MAGIC, false) => parse_simplepacketblock_le
                .map(Block::SimplePacket)
                .parse(block),
            (OBSOLETE_PACKET_BLOCK, _) => return skip_frame(Problem::BadBlock, findings),
            // Wireshark gives these a frame number.
            (SJE_MAGIC | CB_MAGIC | DCB_MAGIC, _) => {
                count_frame(findings);
                return;
            }
            _ => return,
        };
        match parsed.map(|(_, block)| block) {
            Ok(Block::InterfaceDescription(description)) => {
                self.describe(Some(Interface::new(&description, self.big_endian)));
            }
            Ok(Block::EnhancedPacket(packet)) => {
                check_lengths(packet.caplen, packet.origlen, findings);
                let ticks = u64::from(packet.ts_high) << 32 | u64::from(packet.ts_low);
                self.packet(
                    packet.if_id,
                    Some(ticks),
                    packet.packet_data(),
                    unopened,
                    findings,
                );
            }
            Ok(Block::SimplePacket(packet)) => {
                self.packet(0, None, packet.packet_data(), unopened, findings)
            }
            // Each frame of that interface will be reported.
            _ if block_type == IDB_MAGIC => self.describe(None),
            _ => skip_frame(Problem::BadBlock, findings),
        }
    }

    fn describe(&mut self, interface: Option<Interface>) {
        if self.interfaces.len() < limits::INTERFACES {
            self.interfaces.push(interface);
        }
    }

    fn packet(
        &mut self,
        id: u32,
        ticks: Option<u64>,
        frame: &[u8],
        unopened: &mut UnopenedTally,
        findings: &mut Findings,
    ) {
        if let Some(Some(interface)) = self.interfaces.get_mut(id as usize) {
            let time = ticks.and_then(|ticks| interface.time(ticks));
            interface.medium.accept(time, frame, unopened, findings);
        } else {
            skip_frame(Problem::UnknownInterface(id), findings);
        }
    }
}

fn skip_frame(problem: Problem, findings: &mut Findings) {
    let place = count_frame(findings);
    findings.report(place, problem);
}

struct Interface {
    medium: Medium,
    ticks_per_second: Option<u64>,
    offset_seconds: i64,
}

impl Interface {
    /// pcap-parser 0.17 refuses every binary resolution, and reads the offset as little-endian.
    fn new(description: &InterfaceDescriptionBlock, big_endian: bool) -> Self {
        let base: u64 = if description.if_tsresol & 0x80 == 0 {
            10
        } else {
            2
        };
        let offset = description.if_tsoffset;
        Self {
            medium: Medium::new(description.linktype),
            ticks_per_second: base.checked_pow((description.if_tsresol & 0x7f).into()),
            offset_seconds: if big_endian {
                offset.swap_bytes()
            } else {
                offset
            },
        }
    }

    fn time(&self, ticks: u64) -> Option<Duration> {
        let time = super::time::duration(ticks, self.ticks_per_second?);
        let seconds = time.as_secs().checked_add_signed(self.offset_seconds)?;
        Some(Duration::new(seconds, time.subsec_nanos()))
    }
}
