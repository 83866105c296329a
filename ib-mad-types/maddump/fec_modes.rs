//! Remembers which ports use Reed-Solomon correction, since that picks the shape of their counters.

use std::collections::BTreeMap;

use ib_mad_types::common::{Method, MgmtClass};
use ib_mad_types::pma::PortExtendedSpeedsCounters;
use ib_mad_types::sa::{PortInfoExtendedRecord, PortInfoExtendedRecordWire};
use ib_mad_types::smp::{
    FecMode, PortExtendedCapabilities, PortInfoExtended, PortInfoExtendedWire,
};
use ib_mad_types::{Lid, MadView};

use crate::input::{Address, Origin};

/// What the input last said of a port.
#[derive(Clone, Copy)]
pub(crate) struct PortFec {
    pub(crate) is_reed_solomon: bool,
    /// The mode leaves the shape open, or may be that of another node's port.
    pub(crate) is_doubtful: bool,
}

/// Each node's ports by number. The node is `None` in input that has no addresses.
///
/// There is room for every port of every LID, in 32 MiB at worst, so nothing is ever evicted.
#[derive(Default)]
pub(crate) struct FecModes(BTreeMap<Option<Lid>, Vec<Option<PortFec>>>);

impl FecModes {
    #[inline]
    pub(crate) fn learn(&mut self, origin: &Origin<'_>, mad: &MadView<'_>) {
        if mad.is::<PortInfoExtended>() || mad.is::<PortInfoExtendedRecord>() {
            self.learn_from_reply(origin, mad);
        }
    }

    /// The mode of the port whose extended-speed counters `mad` asks for or carries.
    pub(crate) fn of_counters(&self, origin: &Origin<'_>, mad: &MadView<'_>) -> Option<PortFec> {
        let counters = mad.attribute::<PortExtendedSpeedsCounters>().ok()?;
        let ports = self.0.get(&agent(origin, mad)?)?;
        *ports.get(usize::from(counters.port_select()))?
    }

    fn learn_from_reply(&mut self, origin: &Origin<'_>, mad: &MadView<'_>) {
        let is_reply = matches!(mad.method(), Method::GET_RESP | Method::GET_TABLE_RESP);
        if !is_reply || mad.check_status().is_err() {
            return;
        }
        if let (Ok(info), Ok(modifier), Some(node)) = (
            mad.attribute::<PortInfoExtended>(),
            mad.modifier::<PortInfoExtended>(),
            agent(origin, mad),
        ) {
            self.insert(node, modifier.port(), info);
        } else if mad.method() == Method::GET_RESP {
            if let Ok(record) = mad.attribute::<PortInfoExtendedRecord>() {
                self.insert_record(origin, record);
            }
        } else if let Ok(table) = mad.table::<PortInfoExtendedRecord>() {
            for record in table {
                self.insert_record(origin, &record);
            }
        }
    }

    fn insert_record(&mut self, origin: &Origin<'_>, record: &PortInfoExtendedRecordWire) {
        let node = origin.route.map(|_| record.endport_lid());
        self.insert(node, record.port_num(), record.port_info_extended());
    }

    fn insert(&mut self, node: Option<Lid>, port: u8, info: &PortInfoExtendedWire) {
        let has_mode = info
            .capability_mask()
            .contains(PortExtendedCapabilities::FEC_MODE);
        let mode = if has_mode {
            info.fec_mode_active()
        } else {
            FecMode::NONE
        };
        // The two modes for which perfquery reads the RS-FEC shape.
        let is_reed_solomon = matches!(mode, FecMode::REED_SOLOMON | FecMode::REED_SOLOMON2);
        let is_open = !is_reed_solomon && !matches!(mode, FecMode::NONE | FecMode::FIRE_CODE);

        let (ports, port) = (self.0.entry(node).or_default(), usize::from(port));
        if ports.len() <= port {
            ports.reserve_exact(port + 1 - ports.len());
            ports.resize(port + 1, None);
        }
        // Without addresses, two modes for one port number suggest two nodes.
        let is_contested = node.is_none()
            && ports[port]
                .is_some_and(|last| last.is_doubtful || last.is_reed_solomon != is_reed_solomon);
        ports[port] = Some(PortFec {
            is_reed_solomon,
            is_doubtful: is_open || is_contested,
        });
    }
}

/// The key of the node that answers `mad`, unless its addresses do not say which that is.
fn agent(origin: &Origin<'_>, mad: &MadView<'_>) -> Option<Option<Lid>> {
    let Some((source, destination)) = origin.route else {
        return Some(None);
    };
    let is_directed = mad.mgmt_class() == MgmtClass::SUBN_DIRECTED_ROUTE;
    match if mad.is_response() {
        source
    } else {
        destination
    } {
        Address::Lid(lid) if !is_directed => Some(Some(lid)),
        _ => None,
    }
}
