//! No input makes the readers panic or hang.

use ib_layout::IbLayout;
use ib_layout_tests::recordings::sa_tables;
use ib_mad_types::smp::NodeInfo;

use super::reading::*;
use super::transfers::segments;
use crate::input::Options;
use crate::tests::frames::*;

const TEXT: &[u8] = b"0000111fx :,*|#\n\n\r\t";

pub(super) fn mutate(input: &mut Vec<u8>, random: &mut fastrand::Rng) {
    let at = random.usize(..input.len());
    let end = input.len().min(at + random.usize(1..80));
    match random.u8(..6) {
        0 => input[at] = random.u8(..),
        1 => input[at] = [0, 1, 0x7f, 0xff][random.usize(..4)],
        2 => input[at] = TEXT[random.usize(..TEXT.len())],
        3 => input.insert(at, TEXT[random.usize(..TEXT.len())]),
        4 if at > 0 => drop(input.drain(at..end)),
        _ => drop(input.splice(at..at, input[at..end].to_vec())),
    }
}

#[test]
pub(super) fn mutated_input_gives_a_mad_or_a_reason() {
    let links = of_every_link(&datagram(&fabric_line(231)));
    let transfer = segments(&sa_tables()[0]);
    let mut seeds = vec![
        BIG.pcapng(&links),
        LITTLE.pcap(
            INFINIBAND,
            &Vec::from_iter(transfer.iter().map(|mad| infiniband(&datagram(mad)))),
        ),
        transfer.concat(),
    ];
    let dumps = std::fs::read_dir(ib_layout_tests::recordings::path("dumps")).unwrap();
    seeds.extend(dumps.map(|dump| std::fs::read(dump.unwrap().path()).unwrap()));
    seeds.sort();

    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..3000 {
        let mut input = seeds[round % seeds.len()].clone();
        for _ in 0..random.u8(1..8) {
            mutate(&mut input, &mut random);
        }
        let options = Options {
            layout: (random.u8(..4) == 0).then_some(NodeInfo::SCHEMA),
            keep_segments: false,
            keep_damaged: random.bool(),
            ..Options::default()
        };
        let found = read_with(&input[..], options);
        assert!(
            !found.messages.is_empty() || !found.errors.is_empty(),
            "round {round}"
        );
        let mut said = found.errors.iter().flat_map(|error| error.chars());
        assert!(!said.any(char::is_control), "round {round}");
    }
}
