//! Changing a port, against `smpquery`.

use ib_mad_types::smp::{DirectedPath, PortInfo, QueueLifetime};
use ib_umad::{Error, Target};

use crate::{Dump, LEAF, connect, leaf_lid, managed_fabric};

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_port_info_set_changes_one_field_by_either_route() {
    let fabric = managed_fabric();
    let mut client = connect(&fabric);
    let smpquery = || Dump::new(&fabric.run(&format!("smpquery -D portinfo {LEAF} 2"))).0;
    let (lid, path) = (leaf_lid(&fabric), LEAF.parse::<DirectedPath>().unwrap());
    let mut expected = smpquery();

    for (target, lifetime) in [(Target::from(lid), 7), (path.into(), 19)] {
        let before = client.get::<PortInfo>(lid, 2).unwrap();
        assert_ne!(before.hoq_life(), QueueLifetime(lifetime));
        let change = before.to_set().with_hoq_life(QueueLifetime(lifetime));
        client.set(target, 2, &change).unwrap();

        assert_eq!(
            client.get::<PortInfo>(lid, 2).unwrap(),
            before.with_hoq_life(QueueLifetime(lifetime))
        );
        expected.insert("HoqLife".into(), lifetime.to_string());
        assert_eq!(smpquery(), expected);
    }

    // This is what `to_set` is for: the port refuses to be told the state that it is in.
    let echo = client.get::<PortInfo>(lid, 2).unwrap();
    assert!(matches!(client.set(lid, 2, &echo), Err(Error::Status(_))));
}
