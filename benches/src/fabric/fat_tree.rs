//! Fat trees of three levels, in the format that ibsim reads.

use std::fmt::Write;

use ib_layout_tests::simulator::Limits;

/// A pod for each port of a core switch. A pod has edge switches, whose lower ports lead to hosts,
/// and as many spine switches, whose lower ports lead to the edges.
#[derive(Clone, Copy)]
pub(super) struct FatTree {
    /// The ports of a switch.
    pub(super) radix: usize,
}

impl FatTree {
    fn hosts(self) -> usize {
        self.radix.pow(3) / 4
    }

    fn switches(self) -> usize {
        5 * self.radix.pow(2) / 4
    }

    pub(super) fn nodes(self) -> usize {
        self.hosts() + self.switches()
    }

    /// Each level has as many links as there are hosts.
    pub(super) fn links(self) -> usize {
        3 * self.hosts()
    }

    pub(super) fn limits(self) -> Limits {
        Limits {
            nodes: self.nodes(),
            switches: self.switches(),
            ports: 2 * self.links() + self.switches(),
        }
    }

    /// It starts with a host, where the clients sit.
    pub(super) fn topology(self) -> String {
        let half = self.radix / 2;
        let pairs = |outer| (0..outer).flat_map(move |a| (0..half).map(move |b| (a, b)));
        let mut text = String::new();
        for (pod, at) in pairs(self.radix) {
            let (edge, spine) = (format!("edge{pod}-{at}"), format!("spine{pod}-{at}"));
            let host = |index| format!("host{pod}-{at}-{index}");
            for index in 0..half {
                write_node(&mut text, "Hca", &host(index), [(edge.clone(), index)]);
            }
            let hosts = (0..half).map(|index| (host(index), 0));
            let spines = (0..half).map(|index| (format!("spine{pod}-{index}"), at));
            write_node(&mut text, "Switch", &edge, hosts.chain(spines));
            let edges = (0..half).map(|index| (format!("edge{pod}-{index}"), half + at));
            let cores = (0..half).map(|index| (format!("core{at}-{index}"), pod));
            write_node(&mut text, "Switch", &spine, edges.chain(cores));
        }
        for (at, index) in pairs(half) {
            let spines = (0..self.radix).map(|pod| (format!("spine{pod}-{at}"), half + index));
            write_node(&mut text, "Switch", &format!("core{at}-{index}"), spines);
        }
        text
    }
}

/// Each of `peers` is a node's name and its port, counted from zero.
fn write_node(
    text: &mut String,
    kind: &str,
    name: &str,
    peers: impl IntoIterator<Item = (String, usize)>,
) {
    let peers = Vec::from_iter(peers);
    writeln!(text, "{kind} {} \"{name}\"", peers.len()).unwrap();
    for (port, (peer, peer_port)) in (1..).zip(peers) {
        writeln!(text, "[{port}] \"{peer}\"[{}]", peer_port + 1).unwrap();
    }
    text.push('\n');
}
