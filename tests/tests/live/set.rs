//! Changing a port, against `smpquery`.

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::Lid;
use ib_mad_types::class::{Class, Subn};
use ib_mad_types::smp::{DirectedPath, PortInfo, QueueLifetime};

use crate::{Dump, FABRIC, LEAF, leaf_lid, open_port};

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_port_info_set_changes_one_field_by_either_route() {
    Fabric::attach(FABRIC, |fabric| {
        fabric.start_subnet_manager();
        let mut port = open_port();
        let smpquery = || Dump::new(&fabric.run(&format!("smpquery -D portinfo {LEAF} 2"))).0;
        let (lid, path) = (Lid(leaf_lid(fabric)), LEAF.parse::<DirectedPath>().unwrap());
        let get = Subn::get::<PortInfo>().with_modifier(2);
        let mut expected = smpquery();

        for (directed, lifetime) in [(false, 7), (true, 19)] {
            let before = port.ask(lid, get).unwrap();
            assert_ne!(before.hoq_life(), QueueLifetime(lifetime));
            let set =
                Subn::set(&before.to_set().with_hoq_life(QueueLifetime(lifetime))).with_modifier(2);
            let (to, set) = if directed {
                (path.first_lid(), set.directed(&path))
            } else {
                (lid, set)
            };
            port.ask(to, set).unwrap();

            assert_eq!(
                port.ask(lid, get).unwrap(),
                before.with_hoq_life(QueueLifetime(lifetime))
            );
            expected.insert("HoqLife".into(), lifetime.to_string());
            assert_eq!(smpquery(), expected);
        }

        // This is what `to_set` is for: the port refuses to be told the state that it is in.
        let echo = Subn::set(&port.ask(lid, get).unwrap()).with_modifier(2);
        assert!(
            port.ask(lid, echo)
                .unwrap_err()
                .is::<ib_mad_types::StatusError>()
        );
    });
}
