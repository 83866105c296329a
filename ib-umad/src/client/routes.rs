//! From a target to an address.

use std::collections::HashMap;
use std::time::Instant;

use ib_mad_types::class::ClassId;
use ib_mad_types::common::{ClassPortInfoWire, MgmtClass};
use ib_mad_types::sa::{PathRecord, PathRecordWire, Query};
use ib_mad_types::smp::{PortInfo, PortState};
use ib_mad_types::{Gid, Lid, MadView, PKey, Qpn};

use super::{Options, Target};
use crate::Error;
use crate::port::{Address, GlobalRoute, LinkLayer, LocalPort, PortError};

const MOST_REMEMBERED: usize = 4096;

/// The next step towards a target.
pub(super) enum Route {
    Known(Address),
    /// The SA must give a path to `gid`, which completes the address.
    Lookup {
        gid: Gid,
        agent: Address,
    },
}

/// The local port, and the addresses that the SA and redirections have given.
pub(super) struct Routes {
    local: LocalPort,
    remembered: HashMap<(Target, ClassId), (Address, Instant)>,
}

impl Routes {
    pub(super) fn new(local: LocalPort) -> Self {
        let remembered = HashMap::new();
        Self { local, remembered }
    }

    pub(super) fn set_local(&mut self, local: LocalPort) {
        if local != self.local {
            *self = Self::new(local);
        }
    }

    pub(super) fn remember(&mut self, key: (Target, ClassId), address: Address, until: Instant) {
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
        }
        self.remembered.insert(key, (address, until));
    }

    pub(super) fn forget(&mut self, key: &(Target, ClassId)) {
        self.remembered.remove(key);
    }

    pub(super) fn find(
        &self,
        now: Instant,
        (target, class): (Target, ClassId),
        options: &Options,
    ) -> Result<Route, Error> {
        let is_smp = class.mgmt_class().is_smp();
        let stays_here = is_smp && matches!(target, Target::Address(_))
            || matches!(target, Target::Path(path) if path.hops().is_empty());
        if self.local.state == PortState::DOWN && !stays_here {
            let port = format!("{} port {}", self.local.adapter, self.local.number);
            return Err(PortError::Down { port }.into());
        }
        match self.remembered.get(&(target, class)) {
            Some(&(address, until)) if now < until => return Ok(Route::Known(address)),
            _ => {}
        }
        let agent = |lid| Address {
            p_key_index: self
                .p_key_index(PKey::DEFAULT)
                .filter(|_| !is_smp)
                .unwrap_or(0),
            ..Address::new(lid, class.mgmt_class())
        };
        let lookup = |gid| {
            Ok(Route::Lookup {
                gid,
                agent: agent(Lid::UNASSIGNED),
            })
        };
        let wrong = |reason| Err(Error::WrongTarget { target, reason });
        Ok(Route::Known(match (target, options.sa) {
            (Target::Address(address), _) => address,
            _ if is_smp && self.is_roce() => return wrong("RoCE has no subnet management"),
            (Target::Sa, Some(sa)) if class.mgmt_class() == MgmtClass::SUBN_ADM => sa,
            (Target::Gid(gid), _) if self.is_roce() => {
                agent(Lid::UNASSIGNED).with_grh(GlobalRoute::new(gid))
            }
            _ if self.is_roce() => return wrong("RoCE has no LIDs and no SA, so give a GID"),
            (Target::Lid(lid), _) if lid.is_unicast() || lid.is_permissive() => agent(lid),
            (Target::Lid(_), _) => return wrong("a port's LID is from 1 to 49151"),
            (Target::Path(path), _) => agent(path.first_lid()),
            (Target::Guid(guid), _) => return lookup(Gid::new(self.local.gid.prefix(), guid)),
            (Target::Gid(gid), _) => return lookup(gid),
            (Target::Sa, _) if !self.local.sm_lid.is_unicast() => {
                return Err(self.no_subnet_manager());
            }
            (Target::Sa, _) => Address {
                sl: self.local.sm_sl,
                ..agent(self.local.sm_lid)
            },
        }))
    }

    /// The query for a path on which the reply can come back.
    pub(super) fn path_query(&self, gid: Gid) -> Query<PathRecord> {
        Query::new()
            .with(PathRecord::SGID, self.local.gid)
            .with(PathRecord::DGID, gid)
            .with(PathRecord::REVERSIBLE, true)
            .with(PathRecord::NUMB_PATH, 1)
    }

    /// The address of `agent`'s queue pair at the end of `path`.
    pub(super) fn along(
        &self,
        path: &PathRecordWire,
        agent: Address,
        target: Target,
    ) -> Result<Address, Error> {
        let (lid, routed) = (path.dlid(), path.hop_limit() > 1);
        if agent.qpn == Qpn::SMI {
            // SMPs have a lane of their own, and belong to no partition.
            let reason = "an SMP cannot leave its subnet";
            return match routed {
                true => Err(Error::WrongTarget { target, reason }),
                false => Ok(Address { lid, ..agent }),
            };
        }
        let grh = routed.then(|| GlobalRoute {
            hop_limit: path.hop_limit(),
            traffic_class: path.t_class(),
            flow_label: path.flow_label(),
            ..GlobalRoute::new(path.dgid())
        });
        let path_bits = (path.slid().0 & self.path_mask()) as u8;
        let address = Address {
            lid,
            sl: path.sl(),
            path_bits,
            grh,
            ..agent
        };
        self.in_partition(address, path.p_key(), target)
    }

    /// Where a redirection leads, if anywhere.
    pub(super) fn redirected(
        &self,
        info: &ClassPortInfoWire,
        from: Address,
        target: Target,
    ) -> Option<Result<Route, Error>> {
        let (lid, gid) = (info.redirect_lid(), info.redirect_gid());
        let grh = (!gid.is_unspecified()).then(|| GlobalRoute {
            gid_index: from.grh.map_or(0, |grh| grh.gid_index),
            traffic_class: info.redirect_tc(),
            flow_label: info.redirect_fl(),
            ..GlobalRoute::new(gid)
        });
        let (qpn, q_key, sl) = (
            info.redirect_qp(),
            info.redirect_q_key(),
            info.redirect_sl(),
        );
        let agent = Address {
            lid,
            qpn,
            q_key,
            sl,
            grh,
            ..from
        };
        let complete = if self.is_roce() {
            grh.is_some()
        } else {
            lid.is_unicast()
        };
        if qpn == Qpn::SMI || gid.is_multicast() {
            None
        } else if complete {
            Some(
                self.in_partition(agent, info.redirect_p_key(), target)
                    .map(Route::Known),
            )
        } else {
            grh.map(|_| Ok(Route::Lookup { gid, agent }))
        }
    }

    /// Whether `reply`, from `source`, comes from where `request` went.
    pub(super) fn comes_from(
        &self,
        (request, sent_to): (&MadView<'_>, &Address),
        (reply, source): (&MadView<'_>, &Address),
    ) -> bool {
        if let Ok(path) = request.directed_path() {
            // Its source LID is permissive, or that of the switch where the directed part began.
            return reply
                .directed_path()
                .is_ok_and(|back| back.hops() == path.hops());
        }
        match (sent_to.grh, source.grh) {
            (Some(to), Some(from)) if self.is_roce() => to.gid == from.gid,
            // A port answers to the link-local prefix as well as its subnet's.
            (Some(to), Some(from)) => to.gid.guid() == from.gid.guid(),
            _ if self.is_roce() => false,
            _ => {
                source.lid == sent_to.lid
                    || source.lid.0 == sent_to.lid.0 & !self.path_mask()
                    || sent_to.lid.is_permissive()
                    // A port answers from the LID that it has just been given.
                    || request.attribute::<PortInfo>().is_ok_and(|set| {
                        set.lid().is_unicast() && set.lid() == source.lid
                    })
            }
        }
    }

    /// The error for a port that no subnet manager has set up, which gets replies only to SMPs.
    pub(super) fn unconfigured(&self) -> Option<Error> {
        (self.local.state == PortState::INITIALIZE).then(|| self.no_subnet_manager())
    }

    fn no_subnet_manager(&self) -> Error {
        let (adapter, number) = (self.local.adapter.clone(), self.local.number);
        Error::NoSubnetManager { adapter, number }
    }

    fn in_partition(&self, to: Address, p_key: PKey, target: Target) -> Result<Address, Error> {
        match self.p_key_index(p_key) {
            Some(p_key_index) => Ok(Address { p_key_index, ..to }),
            None if !p_key.is_valid() || self.local.p_keys.is_empty() => Ok(to),
            None => Err(Error::NotInPartition { target, p_key }),
        }
    }

    /// Full membership comes first, since two limited members cannot talk.
    fn p_key_index(&self, p_key: PKey) -> Option<u16> {
        let index = |wanted| self.local.p_keys.iter().position(|&key| key == wanted);
        let found = index(p_key.to_full()).or_else(|| index(p_key.to_limited()));
        found.filter(|_| p_key.is_valid())?.try_into().ok()
    }

    fn path_mask(&self) -> u16 {
        (1 << self.local.lmc.min(7)) - 1
    }

    fn is_roce(&self) -> bool {
        self.local.link_layer == LinkLayer::Ethernet
    }
}
