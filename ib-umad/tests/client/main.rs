//! The client: its state machine in simulated time, its driver on a scripted port, and both on OpenSM.

mod driver;
mod live;
mod machine;
#[cfg(feature = "nvidia")]
mod registers;
mod routes;
mod storm;
mod tables;
mod waiting;

use ib_mad_types::common::{ClassPortInfoWire, Status};
use ib_mad_types::smp::PortState;
use ib_mad_types::{Lid, MadView, PKey, QKey, Qpn, ServiceLevel};
use ib_umad::port::LocalPort;

const SM_LID: Lid = Lid(100);

fn local() -> LocalPort {
    let mut local = LocalPort::default();
    local.adapter = "test0".into();
    local.number = 1;
    local.state = PortState::ACTIVE;
    local.lid = Lid(8);
    local.gid = "fe80::8".parse().unwrap();
    local.p_keys = vec![PKey(0x0005), PKey(0xffff), PKey(0x8005)];
    local.sm_lid = SM_LID;
    local.sm_sl = ServiceLevel(2);
    local
}

/// A reply that echoes the request.
fn echo(request: &[u8], status: impl Into<Status>) -> Vec<u8> {
    let reply = MadView::parse(request).unwrap().reply().unwrap();
    reply.with_status(status).as_bytes().to_vec()
}

fn elsewhere(lid: Lid) -> ClassPortInfoWire {
    ClassPortInfoWire::default()
        .with_redirect_lid(lid)
        .with_redirect_qp(Qpn(77))
        .with_redirect_q_key(QKey(0x1234))
        .with_redirect_sl(ServiceLevel(3))
        .with_redirect_p_key(PKey(0x8005))
}

fn redirect(request: &[u8], to: &ClassPortInfoWire) -> Vec<u8> {
    let reply = MadView::parse(request).unwrap().reply().unwrap();
    reply.redirect(to).unwrap().as_bytes().to_vec()
}
