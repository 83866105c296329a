//! A fabric in memory, behind a port. Node `n` has GUID `n + 1`, and four LIDs from `4 * (n + 1)`.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ib_mad_types::class::ClassId;
use ib_mad_types::common::{ClassPortInfo, ClassPortInfoWire, Method};
use ib_mad_types::pma::{Capabilities, PortCounters, PortCountersExtended};
use ib_mad_types::smp::*;
use ib_mad_types::{Guid, Lid, MadView, Reply};
use ib_umad::Client;
use ib_umad::client::Options;
use ib_umad::port::{Address, Arrival, LocalPort, Port, PortError, Received};

pub(crate) type End = (usize, u8);
type Hook = Box<dyn FnMut(&mut Net, &MadView) -> bool + Send>;

#[derive(Default)]
pub(crate) struct Net {
    pub(crate) nodes: Vec<Device>,
    pub(crate) cables: HashMap<End, End>,
    /// Sees each request first, and says whether it gets through.
    pub(crate) hook: Option<Hook>,
    pub(crate) requests: usize,
    replies: VecDeque<(Received, Vec<u8>)>,
}

pub(crate) struct Device {
    pub(crate) guid: Guid,
    pub(crate) is_switch: bool,
    pub(crate) is_silent: bool,
    pub(crate) port: PortInfoWire,
    /// The port for every LID.
    pub(crate) exit: u8,
    pub(crate) words_sent: u64,
}

#[derive(Clone)]
pub(crate) struct Fake(Arc<Mutex<Net>>);

impl Fake {
    /// `kinds` has an S for each switch of 8 ports, and an H for each host of 2.
    pub(crate) fn new(kinds: &str, cables: &[(End, End)]) -> Self {
        let device = |(number, kind): (u16, char)| Device {
            guid: Guid(number.into()),
            is_switch: kind == 'S',
            is_silent: false,
            port: PortInfoWire::default()
                .with_lid(Lid(4 * number))
                .with_lmc(2)
                .with_link_width_active(LinkWidth::X4)
                .with_link_width_supported(LinkWidthSupported::X1 | LinkWidthSupported::X4)
                .with_link_speed_active(LinkSpeed::QDR)
                .with_link_speed_supported(LinkSpeedSupported::QDR),
            exit: LinearForwardingTable::NO_ROUTE,
            words_sent: 0,
        };
        let both_ways = cables.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        Self(Arc::new(Mutex::new(Net {
            nodes: (1..).zip(kinds.chars()).map(device).collect(),
            cables: both_ways.collect(),
            ..Net::default()
        })))
    }

    pub(crate) fn net(&self) -> MutexGuard<'_, Net> {
        self.0.lock().unwrap()
    }

    pub(crate) fn client(&self) -> Client {
        let options = Options::default().with_timeout(Duration::from_millis(20));
        Client::new(self.clone()).with_options(options)
    }
}

impl Net {
    fn answer(&self, to: Lid, request: &MadView) -> Option<Reply> {
        let (node, entry) = match request.directed_path() {
            Ok(path) => self.follow(path.hops())?,
            Err(_) => (usize::from(to.0 / 4 - 1), 1),
        };
        let device = Some(&self.nodes[node]).filter(|device| !device.is_silent)?;
        let reply = request.reply().unwrap();
        let reply = if request.is::<NodeInfo>() {
            let (kind, ports) = match device.is_switch {
                true => (NodeType::SWITCH, 8),
                false => (NodeType::CHANNEL_ADAPTER, 2),
            };
            let port = if device.is_switch { 0 } else { entry };
            let info = NodeInfoWire::default()
                .with_node_type(kind)
                .with_num_ports(ports)
                .with_node_guid(device.guid)
                .with_port_guid(Guid(device.guid.0 + (u64::from(port) << 32)))
                .with_local_port_num(entry);
            reply.with_attribute(&info)
        } else if request.is::<NodeDescription>() {
            let text = ib_layout::Text::padded(&format!("n{node} \x1b[2J")).unwrap();
            reply.with_attribute(&NodeDescriptionWire::default().with_node_string(text))
        } else if let Ok(modifier) = request.modifier::<PortInfo>() {
            let number = modifier.port();
            let mut info = device.port.with_local_port_num(entry);
            info.set_port_state(match self.cables.contains_key(&(node, number)) {
                true => PortState::ACTIVE,
                false => PortState::DOWN,
            });
            if device.is_switch && number != 0 {
                info.set_capability_mask(PortCapabilities::empty());
                info.set_lid(Lid(0));
            }
            reply.with_attribute(&info)
        } else if request.is::<SwitchInfo>() {
            reply.with_attribute(&SwitchInfoWire::default().with_linear_fdb_top(Lid(100)))
        } else if request.is::<LinearForwardingTable>() {
            let table = LinearForwardingTableWire::default().with_port_block([device.exit; 64]);
            reply.with_attribute(&table)
        } else if request.is::<ClassPortInfo>() {
            // Only switches have 64-bit counters.
            let mask = Capabilities::EXTENDED_WIDTH.0 * u16::from(device.is_switch);
            reply.with_attribute(&ClassPortInfoWire::default().with_capability_mask(mask))
        } else if let Ok(select) = request.attribute::<PortCountersExtended>() {
            assert!(device.is_switch);
            reply.with_attribute(&select.with_port_xmit_data(device.words_sent))
        } else {
            let words = device.words_sent.try_into().unwrap_or(u32::MAX);
            let select = request.attribute::<PortCounters>().unwrap();
            reply.with_attribute(&select.with_port_xmit_data(words))
        };
        Some(reply.unwrap())
    }

    fn follow(&self, hops: &[u8]) -> Option<End> {
        let mut here = (0, u8::from(!self.nodes[0].is_switch));
        for (hop, &exit) in hops.iter().enumerate() {
            let forwards = hop == 0 || self.nodes[here.0].is_switch;
            here = *self.cables.get(&(here.0, exit)).filter(|_| forwards)?;
        }
        Some(here)
    }
}

impl Port for Fake {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        let mut local = LocalPort::default();
        (local.state, local.lid, local.sm_lid) = (PortState::ACTIVE, Lid(4), Lid(4));
        Ok(local)
    }

    fn register(&mut self, _: ClassId, _: u8, _: &[Method]) -> Result<(), PortError> {
        unreachable!("a client serves nothing")
    }

    fn send(&mut self, to: &Address, bytes: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        let (mut net, request) = (self.net(), MadView::parse(bytes).unwrap());
        assert_eq!(request.method(), Method::GET);
        net.requests += 1;
        let mut hook = net.hook.take();
        let passes = hook.as_mut().is_none_or(|hook| hook(&mut net, &request));
        net.hook = hook;
        let (kind, bytes) = match net.answer(to.lid, &request).filter(|_| passes) {
            Some(reply) => (Arrival::Whole, reply.as_bytes().to_vec()),
            None => (Arrival::Unanswered, bytes.to_vec()),
        };
        net.replies.push_back((Received::new(*to, kind), bytes));
        Ok(())
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        _: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        Ok(self.net().replies.pop_front().map(|(received, bytes)| {
            *message = bytes;
            received
        }))
    }
}
