//! A small fabric that the input describes, and the sound replies of its nodes.

use std::collections::{BTreeMap, BTreeSet};

use ib_mad_types::common::{ClassPortInfo, ClassPortInfoWire};
use ib_mad_types::pma::{Capabilities, PortCounters, PortCountersExtended};
use ib_mad_types::smp::*;
use ib_mad_types::{Guid, Lid, MadView, Oui, Reply};

const NODES: usize = 6;
const CABLES: usize = 10;

/// What each port has sent between one reading of a counter and the next.
pub const WORDS_PER_READING: u32 = 1000;

/// A node's index and a port's number.
pub type End = (usize, u8);

#[derive(Clone, Copy)]
pub struct Device {
    pub is_switch: bool,
    is_mellanox: bool,
    has_wide_counters: bool,
    /// The port for every LID.
    pub exit: u8,
    /// The index of the node whose GUID it has, and of the one whose LIDs.
    guid_of: usize,
    lids_of: usize,
}

#[derive(Clone)]
pub struct Net {
    pub devices: [Device; NODES],
    /// From either end.
    pub cables: BTreeMap<End, End>,
    readings: BTreeMap<(Lid, u8, u16), u32>,
}

impl Net {
    /// Two bytes for each node, and one for each end of a cable.
    pub const SIZE: usize = 2 * (NODES + CABLES);

    pub fn new(bytes: &[u8; Self::SIZE]) -> Self {
        let devices: [_; NODES] = std::array::from_fn(|index| {
            let (traits, twins) = (bytes[2 * index], usize::from(bytes[2 * index + 1]));
            Device {
                is_switch: traits & 1 != 0,
                is_mellanox: traits & 2 != 0,
                has_wide_counters: traits & 4 != 0,
                exit: traits >> 4 & 7,
                guid_of: (index + twins % 16) % NODES,
                lids_of: (index + twins / 16) % NODES,
            }
        });
        let mut cables = BTreeMap::new();
        for ends in bytes[2 * NODES..].chunks_exact(2) {
            let [a, b] = [ends[0], ends[1]].map(|end| (usize::from(end / 16) % NODES, end % 8));
            let is_free = |end: End| {
                (1..=devices[end.0].ports()).contains(&end.1) && !cables.contains_key(&end)
            };
            if a != b && is_free(a) && is_free(b) {
                cables.extend([(a, b), (b, a)]);
            }
        }
        let readings = BTreeMap::new();
        Self {
            devices,
            cables,
            readings,
        }
    }

    pub fn has_twins(&self) -> bool {
        let mut devices = self.devices.iter().enumerate();
        devices.any(|(index, device)| device.guid_of != index || device.lids_of != index)
    }

    pub fn guid(node: usize) -> Guid {
        Guid(node as u64 + 1)
    }

    /// The first of the two LIDs of a port.
    pub fn lid(&self, (node, port): End) -> Lid {
        let device = self.devices[node];
        Lid(8 * (device.lids_of as u16 + 1)
            + 2 * u16::from(if device.is_switch { 0 } else { port }))
    }

    /// Both ends of each cable that a directed route can cross.
    pub fn reachable_ends(&self) -> BTreeSet<End> {
        let (mut ends, mut entered) = (BTreeSet::new(), vec![self.home()]);
        while let Some(entry) = entered.pop() {
            let is_switch = self.devices[entry.0].is_switch;
            for (&near, &far) in &self.cables {
                if (near == entry || is_switch && near.0 == entry.0) && ends.insert(near) {
                    entered.push(far);
                }
            }
        }
        ends
    }

    pub fn answer(&mut self, to: Lid, request: &MadView<'_>) -> Option<Reply> {
        let (node, entry) = match request.directed_path() {
            Ok(path) => self.follow(path.hops())?,
            Err(_) => *self.cables.keys().find(|&&end| self.lid(end) == to)?,
        };
        let (device, reply) = (self.devices[node], request.reply().unwrap());
        let reply = if request.is::<NodeInfo>() {
            let (kind, own_port) = match device.is_switch {
                true => (NodeType::SWITCH, 0),
                false => (NodeType::CHANNEL_ADAPTER, entry),
            };
            let guid = Self::guid(device.guid_of);
            let info = NodeInfoWire::default()
                .with_node_type(kind)
                .with_num_ports(device.ports())
                .with_node_guid(guid)
                .with_port_guid(Guid(guid.0 + (u64::from(own_port) << 8)))
                .with_vendor_id(if device.is_mellanox {
                    Oui::MELLANOX
                } else {
                    Oui(1)
                })
                .with_local_port_num(entry);
            reply.with_attribute(&info)
        } else if let Ok(modifier) = request.modifier::<PortInfo>() {
            let port = (node, modifier.port());
            let is_up = port.1 == 0 || self.cables.contains_key(&port);
            let info = PortInfoWire::default()
                .with_lid(self.lid(port))
                .with_lmc(1)
                .with_local_port_num(entry)
                .with_port_state(if is_up {
                    PortState::ACTIVE
                } else {
                    PortState::DOWN
                })
                .with_link_width_active(if is_up { LinkWidth::X4 } else { LinkWidth(0) })
                .with_link_width_supported(LinkWidthSupported::X4)
                .with_link_speed_active(LinkSpeed::QDR)
                .with_link_speed_supported(LinkSpeedSupported::QDR);
            reply.with_attribute(&info)
        } else if request.is::<SwitchInfo>() {
            reply.with_attribute(&SwitchInfoWire::default().with_linear_fdb_top(Lid(100)))
        } else if request.is::<LinearForwardingTable>() {
            reply.with_attribute(
                &LinearForwardingTableWire::default().with_port_block([device.exit; 64]),
            )
        } else if request.is::<ClassPortInfo>() {
            let mask = Capabilities::EXTENDED_WIDTH.0 * u16::from(device.has_wide_counters);
            reply.with_attribute(&ClassPortInfoWire::default().with_capability_mask(mask))
        } else if let Ok(select) = request.attribute::<PortCountersExtended>() {
            let words = self.read_counter(to, select.port_select(), request);
            reply.with_attribute(&select.with_port_xmit_data(words.into()))
        } else if let Ok(select) = request.attribute::<PortCounters>() {
            let words = self.read_counter(to, select.port_select(), request);
            reply.with_attribute(&select.with_port_xmit_data(words))
        } else {
            Ok(reply)
        };
        Some(reply.unwrap())
    }

    fn read_counter(&mut self, lid: Lid, port: u8, request: &MadView<'_>) -> u32 {
        let words = self
            .readings
            .entry((lid, port, request.attribute_id().0))
            .or_default();
        *words += WORDS_PER_READING;
        *words
    }

    fn home(&self) -> End {
        (0, u8::from(!self.devices[0].is_switch))
    }

    fn follow(&self, hops: &[u8]) -> Option<End> {
        let mut here = self.home();
        for (hop, &exit) in hops.iter().enumerate() {
            let forwards = self.devices[here.0].is_switch || hop == 0 && exit == here.1;
            here = *self.cables.get(&(here.0, exit)).filter(|_| forwards)?;
        }
        Some(here)
    }
}

impl Device {
    fn ports(self) -> u8 {
        if self.is_switch { 4 } else { 2 }
    }
}
