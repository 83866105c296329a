//! Which agents are made, and which one sends.

use ib_mad_types::class::ClassId;
use ib_mad_types::common::{Method, MgmtClass};
use ib_mad_types::{MadView, Oui};

use super::super::abi::{AgentId, Registration};
use super::super::agents::Agents;
use super::message;

#[derive(Default)]
struct Kernel {
    agents: Agents,
    made: Vec<Registration>,
}

fn record(made: &mut Vec<Registration>, wanted: Registration) -> rustix::io::Result<AgentId> {
    made.push(wanted);
    Ok(AgentId(made.len() as u32 - 1))
}

impl Kernel {
    fn serve(&mut self, class: ClassId, methods: &[Method]) {
        let register = |wanted| record(&mut self.made, wanted);
        self.agents.serve(class, 1, methods, register).unwrap();
    }

    fn sender(&mut self, class: MgmtClass, method: Method, len: usize) -> u32 {
        let message = message(class, method, len);
        let mad = MadView::parse(&message).unwrap();
        let register = |wanted| record(&mut self.made, wanted);
        self.agents.sender(mad, len > 256, register).unwrap().0
    }
}

#[test]
fn three_agents_send_the_requests_of_all_classes() {
    let mut kernel = Kernel::default();
    for class in 0..=u8::MAX {
        let agent = kernel.sender(MgmtClass(class), Method::GET, 256);
        let made = kernel.made[agent as usize];
        let has_rmpp = matches!(class, 3 | 6 | 0x10 | 0x12 | 0x30..=0x4f);
        assert_eq!(made.rmpp_version, u8::from(has_rmpp));
        assert_eq!(made.qpn, u32::from(class & 0x7f != 1));
    }
    assert_eq!(kernel.made.len(), 3);
}

#[test]
fn a_server_has_its_oui_and_each_method_once() {
    let mut kernel = Kernel::default();
    let class = ClassId::vendor(MgmtClass(0x32), Oui::OPEN_IB);
    kernel.serve(class, &[Method::GET, Method(0x41), Method::GET_RESP]);
    kernel.serve(class, &[Method::GET]);
    let expected = Registration {
        qpn: 1,
        mgmt_class: 0x32,
        mgmt_class_version: 1,
        method_mask: [2, 2],
        oui: 0x1405,
        rmpp_version: 1,
        ..Registration::default()
    };
    assert_eq!(kernel.made, [expected]);
}

#[test]
fn smps_are_served_by_either_routing() {
    let mut kernel = Kernel::default();
    kernel.serve(ClassId::new(MgmtClass::SUBN_DIRECTED_ROUTE), &[Method::GET]);
    let made: Vec<_> = kernel
        .made
        .iter()
        .map(|made| (made.mgmt_class, made.qpn))
        .collect();
    assert_eq!(made, [(1, 0), (0x81, 0)]);
}

#[test]
fn a_reply_leaves_by_the_agent_of_its_request_or_of_its_acks() {
    let mut kernel = Kernel::default();
    let sa = MgmtClass::SUBN_ADM;
    kernel.serve(ClassId::new(sa), &[Method::GET_TABLE]);
    kernel.serve(ClassId::new(sa), &[Method::SET]);
    assert_eq!(kernel.sender(sa, Method::GET_TABLE_RESP, 1000), 0);
    assert_eq!(kernel.sender(sa, Method::GET_RESP, 256), 1);
    assert_eq!(kernel.sender(sa, Method::GET_RESP, 1000), 2);
    assert_eq!(kernel.made[2].method_mask, [2, 0]);
}
