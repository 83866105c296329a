//! Which port a name, or no name, means.

use ib_mad_types::Guid;
use ib_mad_types::smp::{PortCapabilities, PortState};

use super::sysfs::{Host, PortName};
use crate::port::{LinkLayer, PortError};

/// The port or, on a multi-plane adapter, the two ports that make one [`Device`](super::Device).
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Choice {
    /// Carries every class but the SMPs.
    pub(super) general: PortName,
    /// Carries the SMPs, where that is another port.
    pub(super) plane: Option<PortName>,
    pub(super) link_layer: LinkLayer,
    pub(super) is_down: bool,
}

struct Candidate {
    name: PortName,
    link_layer: LinkLayer,
    state: PortState,
    guid: Guid,
    has_smps: bool,
}

impl Candidate {
    fn read(host: &Host, name: &PortName) -> Result<Self, PortError> {
        let port = host.without_p_keys(name)?;
        let capabilities = host.capabilities(name)?;
        Ok(Self {
            name: name.clone(),
            link_layer: port.link_layer,
            state: port.state,
            guid: port.gid.guid(),
            has_smps: !capabilities.contains(PortCapabilities::SM_DISABLED),
        })
    }

    /// The least is the best.
    fn rank(&self) -> impl Ord + use<> {
        (
            is_down(self.state),
            self.link_layer != LinkLayer::InfiniBand,
            self.state != PortState::ACTIVE,
            !self.has_smps,
        )
    }

    /// The halves of a multi-plane port share a GUID, and only one has SMPs.
    fn pairs_with(&self, other: &Self) -> bool {
        [self.link_layer, other.link_layer] == [LinkLayer::InfiniBand; 2]
            && self.guid != Guid(0)
            && self.guid == other.guid
            && self.has_smps != other.has_smps
    }
}

pub(super) fn is_down(state: PortState) -> bool {
    state.0 <= PortState::DOWN.0
}

pub(super) fn choose(
    host: &Host,
    adapter: Option<&str>,
    number: Option<u8>,
) -> Result<Choice, PortError> {
    let names = host.ports()?;
    let wanted = matching(&names, adapter, number)?;

    // An adapter that cannot be read must not keep the others from use.
    let mut unreadable = None;
    let mut candidates = Vec::new();
    for name in &names {
        match Candidate::read(host, name) {
            Ok(candidate) => candidates.push(candidate),
            Err(error) if wanted.contains(&name) => _ = unreadable.get_or_insert(error),
            Err(_) => {}
        }
    }
    let best_of = |suits: &dyn Fn(&Candidate) -> bool| {
        let suitable = candidates.iter().filter(|candidate| suits(candidate));
        suitable.min_by_key(|candidate| candidate.rank())
    };
    let Some(best) = best_of(&|candidate| wanted.contains(&&candidate.name)) else {
        return Err(unreadable.unwrap_or(PortError::NoAdapter));
    };
    if is_down(best.state) && (adapter.is_none() || number.is_none()) {
        return Err(PortError::Down {
            port: best.name.to_string(),
        });
    }
    let (general, plane) = match best_of(&|other| best.pairs_with(other)) {
        Some(general) if best.has_smps => (general, Some(best)),
        plane => (best, plane),
    };
    Ok(Choice {
        general: general.name.clone(),
        plane: plane.map(|plane| plane.name.clone()),
        link_layer: general.link_layer,
        is_down: is_down(general.state),
    })
}

/// At least one port.
fn matching<'a>(
    ports: &'a [PortName],
    adapter: Option<&str>,
    number: Option<u8>,
) -> Result<Vec<&'a PortName>, PortError> {
    if ports.is_empty() {
        return Err(PortError::NoAdapter);
    }
    let mut matches: Vec<_> = ports.iter().collect();
    if let Some(name) = adapter {
        matches.retain(|port| port.adapter == name);
        if matches.is_empty() {
            let mut present: Vec<_> = ports.iter().map(|port| port.adapter.clone()).collect();
            present.dedup();
            let name = name.into();
            return Err(PortError::NoSuchAdapter { name, present });
        }
    }
    if let Some(number) = number {
        let present = matches.iter().map(ToString::to_string).collect();
        matches.retain(|port| port.number == number);
        if matches.is_empty() {
            return Err(PortError::NoSuchPort { number, present });
        }
    }
    Ok(matches)
}
