//! A connection made of our CM types, against the kernel's CM and `rping`.
//!
//! The kernel keeps the CM class from umad agents, so our end is a UDP socket that speaks RoCE v2. It is
//! in a network namespace of its own, where Soft-RoCE does not hold the port.

use std::fs::File;
use std::net::{Ipv4Addr, SocketAddrV4, UdpSocket};
use std::os::fd::AsFd;
use std::process::{Child, Command, Stdio};
use std::thread;

use anyhow::{Result, ensure};
use etherparse::{IpNumber, Ipv4Header, UdpHeader};
use ib_mad_types::class::{Class, ComMgt};
use ib_mad_types::cm::*;
use ib_mad_types::common::{MadWire, MgmtClass, TransactionId};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::sa::PathRecordWire;
use ib_mad_types::transport::{Bth, BthWire, Deth, DethWire, Opcode};
use ib_mad_types::{Attribute, Guid, MadView, Mtu, PKey, Psn, Qpn, Timeout};
use rustix::net::sockopt::{Ipv4PathMtuDiscovery, set_ip_mtu_discover};
use rustix::thread::move_into_link_name_space;

use crate::guest::{self, Change, NEAR, PATIENCE, shell, wait_until};

const ROCE_PORT: u16 = 4791;
const OURS: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(10, 0, 0, 2), ROCE_PORT);
const KERNELS: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(10, 0, 0, 1), ROCE_PORT);
const P_KEY: PKey = PKey(0xffff);
const OUR_QPN: Qpn = Qpn(0x12_3456);
const OUR_PSN: Psn = Psn(0x65_4321);

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn rping_accepts_our_connection_and_its_end() {
    guest::run(|| {
        let peer = Peer::new()?;
        let _listener = Listener::start(7174)?;
        let ours = CommId(0x0a0b_0c0d);
        peer.send(ComMgt::send(&request(ours, 7174)?).with_transaction_id(TransactionId(1)))?;
        let rep = peer.receive::<Rep>(TransactionId(1))?;
        assert_eq!(rep.remote_comm_id(), ours);

        let rtu = RtuWire::default()
            .with_local_comm_id(ours)
            .with_remote_comm_id(rep.local_comm_id());
        peer.send(ComMgt::send(&rtu).with_transaction_id(TransactionId(1)))?;
        wait_until("the kernel has the connection", || {
            Ok(shell("rdma resource show cm_id")?.contains("state CONNECT "))
        })?;
        // The kernel's own account of what it read from our REQ and wrote in its REP.
        let queue_pairs = shell("rdma resource show qp link rxe2/1")?;
        for fact in [
            format!(
                "lqpn {} rqpn {} type RC state RTS",
                rep.local_qpn().0,
                OUR_QPN.0
            ),
            format!("sq-psn {}", OUR_PSN.0),
            format!("rq-psn {}", rep.starting_psn().0),
        ] {
            assert!(queue_pairs.contains(&fact), "no {fact} in {queue_pairs}");
        }

        let dreq = DreqWire::default()
            .with_local_comm_id(ours)
            .with_remote_comm_id(rep.local_comm_id())
            .with_remote_qpn(rep.local_qpn());
        peer.send(ComMgt::send(&dreq).with_transaction_id(TransactionId(2)))?;
        let drep = peer.receive::<Drep>(TransactionId(2))?;
        assert_eq!(
            (drep.local_comm_id(), drep.remote_comm_id()),
            (rep.local_comm_id(), ours)
        );
        // The kernel answers a DREQ for no connection too, but only a real one ends this.
        wait_until("the connection has gone", || {
            Ok(!shell("rdma resource show qp link rxe2/1")?.contains("type RC state RTS"))
        })
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_port_with_no_listener_rejects_our_request() {
    guest::run(|| {
        let peer = Peer::new()?;
        peer.send(ComMgt::send(&request(CommId(9), 7175)?).with_transaction_id(TransactionId(3)))?;
        let rej = peer.receive::<Rej>(TransactionId(3))?;
        assert_eq!(rej.remote_comm_id(), CommId(9));
        assert_eq!(rej.message_rejected(), AnsweredMessage::REQ);
        assert_eq!(rej.reason(), RejectReason::INVALID_SERVICE_ID);
        Ok(())
    });
}

fn request(id: CommId, port: u16) -> Result<ReqWire> {
    let path = PathRecordWire::default()
        .with_sgid(OURS.ip().to_ipv6_mapped().into())
        .with_dgid(KERNELS.ip().to_ipv6_mapped().into())
        .with_p_key(P_KEY)
        .with_mtu(Mtu::MTU_1024)
        .with_hop_limit(64)
        .with_packet_life_time(Timeout(18));
    let about_a_minute = Timeout(24);
    let mut req = ReqWire::default()
        .with_local_comm_id(id)
        .with_local_ca_guid(Guid(0x0200_00ff_fe00_0004))
        .with_local_qpn(OUR_QPN)
        .with_starting_psn(OUR_PSN)
        .with_transport_service_type(TransportServiceType::RC)
        .with_responder_resources(1)
        .with_initiator_depth(1)
        .with_local_cm_response_timeout(about_a_minute)
        .with_remote_cm_response_timeout(about_a_minute);
    req.set_primary_path(&path, Timeout(15))?;
    req.set_ip_endpoints(IpEndpoints {
        port_space: PortSpace::TCP,
        source: (*OURS.ip(), 40_000).into(),
        destination: (*KERNELS.ip(), port).into(),
    })?;
    Ok(req)
}

/// `rping` as a server.
struct Listener(Child);

impl Listener {
    fn start(port: u16) -> Result<Self> {
        let arguments = [
            "-s",
            "-a",
            &KERNELS.ip().to_string(),
            "-p",
            &port.to_string(),
        ];
        let listener = Self(
            Command::new("rping")
                .args(arguments)
                .stdout(Stdio::null())
                .spawn()?,
        );
        wait_until("rping listens", || {
            Ok(shell("rdma resource show cm_id")?.contains("state LISTEN"))
        })?;
        Ok(listener)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // It may have ended with its connection.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Our end of a cable whose other end is the adapter `rxe2`.
struct Peer {
    socket: UdpSocket,
    _cable: Change,
}

impl Peer {
    fn new() -> Result<Self> {
        let (ours, kernels) = (OURS.ip(), KERNELS.ip());
        let cable = Change::new(
            &format!(
                "ip netns add peer
                ip link add v2 type veth peer name v3 address 02:00:00:00:00:04 netns peer
                ip address add {kernels}/24 dev v2
                ip link set v2 up
                ip -n peer address add {ours}/24 dev v3
                ip -n peer link set v3 up
                ip neighbour add {ours} lladdr 02:00:00:00:00:04 dev v2
                rdma link add rxe2 type rxe netdev v2"
            ),
            "rdma link delete rxe2; ip link delete v2; ip netns delete peer",
        )?;
        wait_until("rxe2 is up, with its IPv4 GID", || {
            let port = shell("cd /sys/class/infiniband/rxe2/ports/1; cat state gids/[0-3]")?;
            Ok(port.contains("ACTIVE") && port.contains(":ffff:0a00:0001"))
        })?;

        // A socket stays in the namespace of the thread that made it.
        let bind = thread::spawn(|| {
            move_into_link_name_space(File::open("/run/netns/peer")?.as_fd(), None)?;
            UdpSocket::bind(OURS)
        });
        let socket = bind.join().expect("binding does not panic")?;
        // This, on a socket that is not connected, makes the IP id zero. The ICRC covers it.
        set_ip_mtu_discover(&socket, Ipv4PathMtuDiscovery::DO)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        Ok(Self {
            socket,
            _cable: cable,
        })
    }

    fn send(&self, mad: impl Into<MadWire>) -> Result<()> {
        let agent = NEAR.address(MgmtClass::COM_MGT);
        let bth = BthWire::default()
            .with_op_code(Opcode::UD_SEND_ONLY)
            .with_p_key(P_KEY)
            .with_dest_qp(agent.qpn);
        let deth = DethWire::default()
            .with_q_key(agent.q_key)
            .with_src_qp(agent.qpn);
        let mut packet = [&bth.0[..], &deth.0, &mad.into().0].concat();
        packet.extend(invariant_crc(&packet)?);
        self.socket.send_to(&packet, KERNELS)?;
        Ok(())
    }

    /// The next message, which must be an `A` of this transaction.
    fn receive<A: Attribute>(&self, id: TransactionId) -> Result<A::Wire> {
        let mut packet = [0; 512];
        let len = self.socket.recv(&mut packet)?;
        let (_, rest) = Bth::view_with_rest(&packet[..len - size_of::<u32>()])?;
        let (_, mad) = Deth::view_with_rest(rest)?;
        let mad = MadView::parse(mad)?;
        ensure!(
            mad.is::<A>() && mad.transaction_id() == id,
            "the kernel sent {mad:?}"
        );
        Ok(*mad.attribute::<A>()?)
    }
}

/// The ICRC of a packet that starts with its BTH. What a router may change counts as all ones.
fn invariant_crc(packet: &[u8]) -> Result<[u8; 4]> {
    let length = u16::try_from(UdpHeader::LEN + packet.len() + size_of::<u32>())?;
    let (from, to) = (OURS.ip().octets(), KERNELS.ip().octets());
    let mut ip = Ipv4Header::new(length, u8::MAX, IpNumber::UDP, from, to)?;
    (ip.dscp, ip.ecn) = (0x3f.try_into()?, 3.try_into()?);
    (ip.dont_fragment, ip.header_checksum) = (true, u16::MAX);
    let udp = UdpHeader {
        source_port: ROCE_PORT,
        destination_port: ROCE_PORT,
        length,
        checksum: u16::MAX,
    };
    let no_lrh = [0xff; 8];
    let mut packet = packet.to_vec();
    packet[Bth::FECN.byte_offset()] = 0xff;
    let covered = [&no_lrh[..], &ip.to_bytes(), &udp.to_bytes(), &packet].concat();
    Ok(crc32fast::hash(&covered).to_le_bytes())
}
