//! Packets that are random but for the fields that tell tshark what follows.

use fastrand::Rng;
use ib_layout::IbLayout;
use ib_layout::schema::Schema;
use ib_mad_types::cm::{IpCmPrivateData, IpVersion, PortSpace, Req};
use ib_mad_types::common::{Mad, MadHeader, Method, MgmtClass, Notice, TrapNumber};
use ib_mad_types::rmpp::{RmppHeader, RmppType};
use ib_mad_types::smp::PKeyBlockElement;
use ib_mad_types::transport::{Bth, Grh, LinkNextHeader, Lrh, Opcode, Rdeth};
use ib_mad_types::{Qpn, ServiceId};

use crate::fields::{entry, schema};

const INVARIANT_CRC_SIZE: usize = 4;
const VARIANT_CRC_SIZE: usize = 2;

const EXTENDED_HEADERS: &[(Opcode, &[&str])] = &[
    (Opcode::RC_RDMA_READ_REQUEST, &["Reth"]),
    (Opcode::RC_COMPARE_SWAP, &["AtomicEth"]),
    (Opcode::RC_ATOMIC_ACKNOWLEDGE, &["Aeth", "AtomicAckEth"]),
    (Opcode::RC_SEND_ONLY_WITH_IMMEDIATE, &["ImmDt"]),
    (Opcode::RC_SEND_ONLY_WITH_INVALIDATE, &["Ieth"]),
];

const RMPP_PACKETS: &[(RmppType, &str)] = &[
    (RmppType::DATA, "RmppData"),
    (RmppType::ACK, "RmppAck"),
    (RmppType::STOP, "RmppStop"),
    (RmppType::ABORT, "RmppAbort"),
];

#[rustfmt::skip]
const ATTRIBUTES: &[(MgmtClass, &[&str])] = &[
    (MgmtClass::COM_MGT, &["Req", "Rep", "Rtu", "Rej", "Dreq", "Drep"]),
    (MgmtClass::SUBN_DIRECTED_ROUTE, &["NodeInfo"]),
    (MgmtClass::SUBN_LID_ROUTED, &[
        "NoticeSmp", "NodeDescription", "SwitchInfo", "GuidInfo", "PortInfo", "VlArbitrationTable",
        "RandomForwardingTable", "MulticastForwardingTable", "SmInfo",
        "VendorDiag", "LedInfo", "LinkSpeedWidthPairsTable",
    ]),
    (MgmtClass::SUBN_ADM, &[
        "InformInfo", "NodeRecord", "PortInfoRecord", "SlToVlMappingTableRecord",
        "SwitchInfoRecord", "LinearForwardingTableRecord", "RandomForwardingTableRecord",
        "MulticastForwardingTableRecord", "VlArbitrationTableRecord", "SmInfoRecord",
        "PKeyTableRecord", "InformInfoRecord", "LinkRecord", "ServiceRecord",
        "ServiceAssociationRecord", "PathRecord", "McMemberRecord", "TraceRecord",
        "MultiPathRecord", "GuidInfoRecord",
    ]),
    (MgmtClass::PERF_MGT, &["ClassPortInfo", "PortCounters", "PortCountersExtended"]),
];

/// Trap 259 is missing because tshark 4.0 gives up on the packet at its first field.
const TRAPS: &[(TrapNumber, &str)] = &[
    (TrapNumber::GID_IN_SERVICE, "Trap64"),
    (TrapNumber::UNPATH, "Trap68"),
    (TrapNumber::LINK_STATE_CHANGED, "Trap128"),
    (TrapNumber::LINK_INTEGRITY_THRESHOLD, "Trap129"),
    (TrapNumber::LOCAL_CHANGES, "Trap144"),
    (TrapNumber::SYSTEM_IMAGE_GUID_CHANGED, "Trap145"),
    (TrapNumber::BAD_M_KEY, "Trap256"),
    (TrapNumber::BAD_P_KEY, "Trap257"),
];

/// One frame of each kind.
pub(super) fn all(rng: &mut Rng) -> Vec<Frame> {
    let mut frames = vec![Frame::new(rng, LinkNextHeader::RAW, &["Rwh"])];
    frames.push(Frame::mad(rng, MgmtClass(0x09), "VendorRange1Mad"));
    for &(opcode, headers) in EXTENDED_HEADERS {
        frames.push(Frame::transport(rng, opcode, headers));
    }
    for &(rmpp_type, packet) in RMPP_PACKETS {
        let mut frame = Frame::mad(rng, MgmtClass::SUBN_ADM, packet);
        frame.last::<RmppHeader>().set_rmpp_type(rmpp_type);
        frames.push(frame);
    }
    for &(class, names) in ATTRIBUTES {
        frames.extend(names.iter().map(|name| Frame::attribute(rng, class, name)));
    }
    for &(number, details) in TRAPS {
        let mut frame = Frame::attribute(rng, MgmtClass::SUBN_ADM, "Notice");
        frame.last::<Notice>().set_is_generic(true);
        frame.last::<Notice>().set_trap_number(number);
        frame.enter(schema(details), Notice::DATA_DETAILS.byte_offset());
        frames.push(frame);
    }
    let mut p_keys = Frame::attribute(rng, MgmtClass::SUBN_LID_ROUTED, "PKeyTable");
    p_keys.layouts.last_mut().unwrap().0 = PKeyBlockElement::SCHEMA;
    frames.extend([p_keys, ip_request(rng), reliable_datagram(rng)]);
    frames
}

fn ip_request(rng: &mut Rng) -> Frame {
    let mut frame = Frame::attribute(rng, MgmtClass::COM_MGT, "Req");
    let req = frame.last::<Req>();
    req.set_service_id(ServiceId::from_port(PortSpace::TCP, rng.u16(..)));
    req.ip_cm_mut().set_ipv(IpVersion::V6);
    frame.enter(IpCmPrivateData::SCHEMA, Req::IP_CM.byte_offset());
    frame
}

/// tshark 4.0 looks for the RDETH 8 bytes after the BTH's end, so this frame has it there.
fn reliable_datagram(rng: &mut Rng) -> Frame {
    let mut frame = Frame::transport(rng, Opcode::RD_SEND_ONLY, &["Mad"]);
    frame.layouts.pop();
    frame.enter(Rdeth::SCHEMA, Bth::SIZE + 8);
    frame
}

pub(super) struct Frame {
    pub(super) bytes: Vec<u8>,
    /// What the frame holds, each with the byte at which it starts.
    pub(super) layouts: Vec<(&'static Schema, usize)>,
}

impl Frame {
    fn new(rng: &mut Rng, next: LinkNextHeader, headers: &[&str]) -> Self {
        let mut layouts = vec![(Lrh::SCHEMA, 0)];
        let mut end = Lrh::SIZE;
        for &name in headers {
            layouts.push((schema(name), end));
            end += schema(name).size();
        }
        end += INVARIANT_CRC_SIZE;

        let mut bytes = vec![0; end + VARIANT_CRC_SIZE];
        rng.fill(&mut bytes);
        let lrh = Lrh::view_mut(&mut bytes).unwrap();
        lrh.set_lnh(next);
        lrh.set_pkt_len((end / 4).try_into().unwrap());
        Self { bytes, layouts }
    }

    pub(super) fn transport(rng: &mut Rng, opcode: Opcode, rest: &[&str]) -> Self {
        let headers = [&["Grh", "Bth"], rest].concat();
        let mut frame = Self::new(rng, LinkNextHeader::IBA_GLOBAL, &headers);
        frame.find::<Grh>().set_nxt_hdr(Grh::NEXT_HEADER_BTH);
        frame.find::<Bth>().set_op_code(opcode);
        frame
    }

    fn mad(rng: &mut Rng, class: MgmtClass, layout: &str) -> Self {
        let mut frame = Self::transport(rng, Opcode::UD_SEND_ONLY, &["Deth", layout]);
        frame.find::<Bth>().set_dest_qp(Qpn::GSI);
        frame.last::<MadHeader>().set_mgmt_class(class);
        frame
    }

    /// The id and the offset are the registry's, so tshark checks those too.
    fn attribute(rng: &mut Rng, class: MgmtClass, name: &str) -> Self {
        let mut frame = Self::mad(rng, class, class.mad_schema().name());
        let header = frame.last::<Mad>().mad_header_mut();
        header.set_method(Method::GET_RESP);
        header.set_attribute_id(entry(name).attribute_id().unwrap());
        if class.uses_rmpp() {
            frame.last::<RmppHeader>().set_rmpp_type(RmppType::NONE);
        }
        frame.enter(schema(name), entry(name).data_offset(class));
        frame
    }

    /// Notes a layout that lies inside the last one.
    fn enter(&mut self, schema: &'static Schema, offset: usize) {
        self.layouts.push((schema, self.last_start() + offset));
    }

    fn last_start(&self) -> usize {
        self.layouts.last().unwrap().1
    }

    /// The start of the last layout, read as an `L`.
    fn last<L: IbLayout>(&mut self) -> &mut L::Wire {
        let start = self.last_start();
        L::view_mut(&mut self.bytes[start..]).unwrap()
    }

    fn find<L: IbLayout>(&mut self) -> &mut L::Wire {
        let found = self.layouts.iter().find(|layout| layout.0 == L::SCHEMA);
        L::view_mut(&mut self.bytes[found.unwrap().1..]).unwrap()
    }

    /// The frame in Endace's format, the only one from which tshark 4.0 reads InfiniBand.
    pub(super) fn erf_record(&self) -> Vec<u8> {
        const HEADER_SIZE: u16 = 16;
        const INFINIBAND: u8 = 21;
        const VARYING_LENGTH: u8 = 4;
        let length = u16::try_from(self.bytes.len()).unwrap();
        let (timestamp, losses) = ([0; 8], [0; 2]);
        [
            &timestamp[..],
            &[INFINIBAND, VARYING_LENGTH],
            &(HEADER_SIZE + length).to_be_bytes(),
            &losses,
            &length.to_be_bytes(),
            &self.bytes,
        ]
        .concat()
    }
}
