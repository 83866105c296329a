use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::class::{Class, Subn};
use ib_mad_types::smp::{DirectedPath, DirectedPathError, NodeInfo};
use ib_mad_types::{Lid, MadError};

use crate::recorded::view;

#[test]
fn a_path_reads_as_people_type_it() {
    for text in [
        "0,1,35",
        " 0, 1, 35 ",
        "0,1,35,",
        "0 1 35",
        "0,0x1,0X23\r\n",
    ] {
        assert_eq!(
            text.parse::<DirectedPath>().unwrap().to_string(),
            "0,1,35",
            "{text:?}"
        );
    }
    assert_eq!("0".parse(), Ok(DirectedPath::LOCAL));
}

#[test]
fn a_bad_path_names_its_fault() {
    let message = |text: &str| text.parse::<DirectedPath>().unwrap_err().to_string();
    for text in ["", "1,3", ",1"] {
        assert_eq!(message(text), "a directed path starts with 0, as in 0,1,3");
    }
    for text in ["0,1,256", "0,1,,3", "0,1,-1", "0,1,x", "0,1,,"] {
        assert_eq!(
            message(text),
            "entry 3 of the directed path is not a port number from 0 to 255",
            "{text:?}"
        );
    }
    assert_eq!(
        message(&format!("0{}", ",1".repeat(64))),
        "a directed path has at most 63 hops"
    );
}

#[test]
fn a_path_stops_at_63_hops() {
    let ports: Vec<u8> = (1..=63).collect();
    let longest = DirectedPath::from_hops(&ports).unwrap();
    assert_eq!(longest.extended(1), Err(DirectedPathError::TooLong));

    let mut mad = *Subn::get::<NodeInfo>().directed(&longest).as_bytes();
    assert_eq!((mad[7], &mad[129..192]), (63, &ports[..]));
    assert_eq!(view(&mad).directed_path(), Ok(longest));

    mad[7] = 64;
    assert_eq!(view(&mad).directed_path(), Err(MadError::HopCount(64)));
    assert_eq!(
        MadError::HopCount(64).to_string(),
        "the hop count is 64, but a directed path has at most 63"
    );
}

#[test]
fn only_a_whole_directed_smp_has_a_path() {
    assert_eq!(
        view(&fabric_line(3)).directed_path().unwrap().hops(),
        [1, 39, 2]
    );
    assert!(matches!(
        view(&fabric_line(3)[..130]).directed_path(),
        Err(MadError::Truncated { .. })
    ));
    let error = view(&fabric_line(113)).directed_path().unwrap_err();
    assert_eq!(
        error.to_string(),
        "a MAD of class Subn has no directed path"
    );
}

/// As libibmad builds a combined route: DrSLID is the sender's, and DrDLID permissive.
#[test]
fn a_path_can_start_at_a_lid() {
    let path = DirectedPath::LOCAL
        .starting_at(Lid(5), Lid(0x0102))
        .extended(3)
        .unwrap();
    assert_eq!(
        (path.first_lid(), DirectedPath::LOCAL.first_lid()),
        (Lid(5), Lid(0xffff))
    );
    assert_eq!(
        Subn::get::<NodeInfo>().directed(&path).as_bytes()[32..36],
        [1, 2, 0xff, 0xff]
    );
}
