//! A picture of the fabric for Graphviz, with spines at the top and adapters at the bottom.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::io::{self, Write};

use ib_mad_types::Guid;
use ib_umad::fabric::{Fabric, Link, Node, NodePort};

use crate::output::{counted, printable};

/// With more lines than this, labels would hide them. A degraded link keeps its own.
const MOST_LABELLED: usize = 64;

/// A switch with this many plain adapters has them as one list.
const LEAST_LISTED: usize = 4;

const HEADER: &str = r##"graph fabric {
  graph [ranksep=1.4, nodesep=0.35, outputorder=edgesfirst, fontname="Helvetica", labelloc=t]
  node [shape=box, style=filled, fillcolor="#f4f4f4", fontname="Helvetica", fontsize=10]
  edge [color="#707070", fontname="Helvetica", fontsize=9]"##;
const SWITCH: &str = r##"fillcolor="#cfe2f3", fontsize=12"##;
const DEGRADED: &str = r##"color="#cc0000", fontcolor="#cc0000", style=dashed, penwidth=2.5"##;

pub(super) fn write(fabric: &Fabric, out: &mut impl Write) -> io::Result<()> {
    let ranks = ranks(fabric);
    let rank = |node: Node<'_>| ranks.get(&node.guid()).copied().unwrap_or(0);
    writeln!(out, "{HEADER}\n  label={}", quoted(&title(fabric)))?;

    let mut listed = HashMap::new();
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    for switch in fabric.nodes().filter(|node| node.is_switch()) {
        let adapters = Vec::from_iter(switch.ports().filter_map(NodePort::link).filter(is_plain));
        if adapters.len() >= LEAST_LISTED {
            listed.extend(
                adapters
                    .iter()
                    .map(|link| (link.ends()[1].node().guid(), switch)),
            );
            let list = write_list(switch, &adapters, out)?;
            rows.entry(rank(switch).saturating_sub(1))
                .or_default()
                .push(list);
        }
    }
    for node in fabric
        .nodes()
        .filter(|node| !listed.contains_key(&node.guid()))
    {
        let lid = node
            .lid()
            .map_or(String::new(), |lid| format!("\nLID {lid}"));
        let label = quoted(&format!("{}{lid}", name(node)));
        let style = if node.is_switch() { SWITCH } else { "" };
        writeln!(
            out,
            "  \"{0}\" [label={label}, tooltip=\"{0}\", {style}]",
            node.guid()
        )?;
        rows.entry(rank(node))
            .or_default()
            .push(format!("\"{}\"", node.guid()));
    }
    for row in rows.values() {
        writeln!(out, "  {{rank=same; {}}}", row.join("; "))?;
    }

    // Links are one line if they join the same nodes, and run and could run alike.
    let mut bundles = BTreeMap::<_, Vec<Link<'_>>>::new();
    for link in fabric.links() {
        let mut ends = link.ends();
        ends.sort_by_key(|end| (usize::MAX - rank(end.node()), end.node().guid()));
        let guids = ends.map(|end| end.node().guid());
        if !guids.iter().any(|guid| listed.contains_key(guid)) {
            bundles
                .entry((guids, speeds(link)))
                .or_default()
                .extend(ends[0].link());
        }
    }
    let has_labels = bundles.len() <= MOST_LABELLED;
    if !has_labels {
        // Curves take long to lay out. A straight line needs its label tied to it.
        writeln!(out, "  splines=line\n  ranksep=3\n  edge [decorate=true]")?;
    }
    for ((guids, speeds), links) in &bundles {
        write_bundle(*guids, speeds, links, has_labels, out)?;
    }
    writeln!(out, "}}")
}

/// Each switch's distance from the leaves, plus one. Other nodes have no entry, and rank 0.
fn ranks(fabric: &Fabric) -> HashMap<Guid, usize> {
    let adapters = |switch| neighbours(switch).filter(|it| !it.is_switch()).count();
    let switches = || fabric.nodes().filter(|node| node.is_switch());
    let counts: HashMap<_, _> = switches().map(|it| (it.guid(), adapters(it))).collect();
    // A spine may have a management host or two, but far fewer than the leaves beside it.
    let is_leaf = |switch: &Node<'_>| {
        let own = counts[&switch.guid()];
        let mut others = neighbours(*switch).filter_map(|it| counts.get(&it.guid()));
        own > 0 && others.all(|&theirs| theirs < 3 * own)
    };
    let mut queue = VecDeque::from_iter(switches().filter(is_leaf));
    if queue.is_empty() {
        queue.extend(switches().next());
    }
    let mut ranks: HashMap<_, _> = queue.iter().map(|leaf| (leaf.guid(), 1)).collect();
    while let Some(switch) = queue.pop_front() {
        let above = ranks[&switch.guid()] + 1;
        for next in neighbours(switch).filter(|it| it.is_switch()) {
            ranks.entry(next.guid()).or_insert_with(|| {
                queue.push_back(next);
                above
            });
        }
    }
    ranks
}

fn neighbours(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.ports().filter_map(NodePort::peer).map(NodePort::node)
}

/// Whether the far end is an adapter with no other link, and nothing to mark.
fn is_plain(link: &Link<'_>) -> bool {
    let far = link.ends()[1].node();
    !far.is_switch() && neighbours(far).count() == 1 && !link.is_degraded()
}

/// Writes one box for a switch's adapters and the line to it, and gives the box's name.
fn write_list(switch: Node<'_>, links: &[Link<'_>], out: &mut impl Write) -> io::Result<String> {
    let line = |link: &Link<'_>| {
        let [near, far] = link.ends();
        format!(
            "{}: {}, {}\n",
            near.number(),
            name(far.node()),
            speeds(*link)
        )
    };
    // `\l` ends a line that is set to the left.
    let label = quoted(&String::from_iter(links.iter().map(line))).replace('\n', r"\l");
    let (list, count) = (
        format!("\"adapters of {}\"", switch.guid()),
        counted(links.len(), "link"),
    );
    writeln!(out, "  {list} [label={label}]")?;
    writeln!(
        out,
        "  \"{}\" -- {list} [label=\" {count}\", penwidth=2, weight=8]",
        switch.guid()
    )?;
    Ok(list)
}

fn write_bundle(
    [upper, lower]: [Guid; 2],
    speeds: &str,
    links: &[Link<'_>],
    has_label: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let ports = |link: &Link<'_>| {
        let [upper, lower] = link.ends().map(NodePort::number);
        format!("[{upper}]–[{lower}]")
    };
    let ports = Vec::from_iter(links.iter().map(ports)).join(" ");
    let what = match links.len() {
        1 => speeds.to_owned(),
        count => format!("{count} × {speeds}"),
    };
    write!(
        out,
        "  \"{upper}\" -- \"{lower}\" [tooltip=\"{what}, {ports}\""
    )?;
    if links[0].is_degraded() {
        return writeln!(out, ", label=\" {what}\\n {ports}\", {DEGRADED}]");
    } else if has_label {
        write!(out, ", label=\" {what}\"")?;
    }
    writeln!(out, ", penwidth={}]", links.len().ilog2() + 1)
}

fn speeds(link: Link<'_>) -> String {
    match (
        link.active(),
        link.possible().filter(|_| link.is_degraded()),
    ) {
        (Some(active), Some(possible)) => format!("{active}, not {possible}"),
        (Some(active), None) => active.to_string(),
        (None, _) => "unknown speed".into(),
    }
}

fn title(fabric: &Fabric) -> String {
    let (nodes, links) = (
        counted(fabric.nodes().len(), "node"),
        counted(fabric.links().count(), "link"),
    );
    let mut title = format!("{nodes}, {links}");
    if let degraded @ 1.. = fabric.links().filter(|link| link.is_degraded()).count() {
        title += &format!(", {degraded} degraded (red and dashed)");
    }
    if let problems @ 1.. = fabric.problems().len() {
        title += &format!(
            "\nIncomplete: discovery met {}",
            counted(problems, "problem")
        );
    }
    title
}

fn name(node: Node<'_>) -> String {
    match node.description().as_bytes().trim_ascii() {
        [] => node.guid().to_string(),
        description => printable(description).into(),
    }
}

/// Graphviz reads backslashes and HTML's entities even in a plain string.
fn quoted(text: &str) -> String {
    let text = text.replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{}\"", text.replace('&', "&amp;"))
}

#[test]
fn a_label_cannot_end_its_string() {
    assert_eq!(quoted(r#"a\"]; b"#), r#""a\\\"]; b""#);
}
