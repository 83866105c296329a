//! Notices made from their details.

use ib_layout::IbWire;
use ib_layout_tests::recordings::fabric;
use ib_mad_types::common::NoticeWire;
use ib_mad_types::smp::NoticeSmpWire;
use ib_mad_types::trap::{Trap129Wire, Trap145Wire, Trap256Wire, Trap257Wire};
use ib_mad_types::{AnyTrap, TrapDetails};

use crate::recorded::view;

#[test]
fn recorded_notices_follow_from_their_details() {
    let mut numbers = Vec::new();
    for mad in fabric() {
        let Ok(notice) = view(&mad).notice() else {
            continue;
        };
        let built = match notice.any_details() {
            AnyTrap::Trap64(details) => NoticeSmpWire::from_details(details),
            AnyTrap::Trap128(details) => NoticeSmpWire::from_details(details),
            AnyTrap::Trap144(details) => NoticeSmpWire::from_details(details),
            other => panic!("{other:?} is not among the recordings"),
        };
        let recorded = notice.fields();
        assert_eq!(built.0[..4], recorded.0[..4]);
        assert_eq!(built.0[10..], recorded.0[10..]);
        numbers.push(recorded.trap_number().0);
    }
    numbers.sort_unstable();
    numbers.dedup();
    assert_eq!(numbers, [64, 65, 66, 67, 128, 144]);
}

#[test]
fn other_notices_start_as_ibsendtrap_s_do_on_an_adapter() {
    fn start<W: IbWire<Layout: TrapDetails> + Default>() -> String {
        hex::encode(&NoticeWire::from_details(&W::default()).0[..6])
    }
    assert_eq!(start::<Trap129Wire>(), "810000010081");
    assert_eq!(start::<Trap145Wire>(), "840000010091");
    assert_eq!(start::<Trap256Wire>(), "820000010100");
    assert_eq!(start::<Trap257Wire>(), "820000010101");
}
