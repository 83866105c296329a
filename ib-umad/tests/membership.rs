//! OpenSM's answers to the multicast requests and subscriptions that `ib-mad-types` makes.
#![cfg(target_os = "linux")]

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::class::{Class, SubnAdm};
use ib_mad_types::common::{InformInfoWire, TrapNumber};
use ib_mad_types::sa::{JoinState, McMemberRecord, Query, SaStatus};
use ib_mad_types::{Attribute, Gid, Mtu, MulticastScope, PKey, QKey, Rate, Request, ResponseError};
use ib_umad::Client;
use ib_umad::port::{LocalPort, Simulator};

const Q_KEY: QKey = QKey(0x1234);
const IPOIB_Q_KEY: QKey = QKey(0x0b1b);

/// A client of a fresh OpenSM.
struct Member {
    client: Client,
    port: LocalPort,
    _fabric: Fabric,
}

impl Member {
    fn start() -> Self {
        let mut fabric = Fabric::start(include_str!("../../tests/data/fabric.net"));
        fabric.start_subnet_manager();
        let mut client = Client::new(Simulator::connect(fabric.socket_name()).unwrap());
        let port = client.local().unwrap();
        Self {
            client,
            port,
            _fabric: fabric,
        }
    }

    fn of(&self, mgid: Gid) -> Query<McMemberRecord> {
        Query::membership(mgid, self.port.gid, JoinState::FULL_MEMBER)
    }

    fn ask<A: Attribute>(&mut self, request: Request<SubnAdm, A>) -> Result<A::Wire, SaStatus> {
        let response = self.client.call(self.port.sm_lid, request).unwrap();
        match response.view().checked_attribute::<A>() {
            Ok(attribute) => Ok(*attribute),
            Err(ResponseError::Status(refusal)) => Err(refusal.sa_status().unwrap()),
            Err(error) => panic!("{error}"),
        }
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_group_is_created_joined_and_left() {
    let mut member = Member::start();
    let mgid = "ff12:1234::42".parse().unwrap();
    let membership = member.of(mgid);
    assert_eq!(
        member.ask(membership.join()),
        Err(SaStatus::INSUFFICIENT_COMPONENTS)
    );

    // Both are below what the port has, which OpenSM gives if there is no selector.
    let slow = membership
        .with(McMemberRecord::MTU, Mtu::MTU_512)
        .with(McMemberRecord::RATE, Rate::GBPS_10);
    let group = member.ask(slow.create(PKey::DEFAULT, Q_KEY)).unwrap();
    assert!(group.mlid().is_multicast());
    assert_eq!(
        (group.mgid(), group.q_key(), group.mtu(), group.rate()),
        (mgid, Q_KEY, Mtu::MTU_512, Rate::GBPS_10)
    );

    assert_eq!(member.ask(membership.join()).unwrap().mlid(), group.mlid());
    let too_large = membership.with(McMemberRecord::MTU, Mtu::MTU_1024);
    assert_eq!(member.ask(too_large.join()), Err(SaStatus::REQUEST_INVALID));

    member.ask(slow.leave()).unwrap();
    let find = Query::new().with(McMemberRecord::MGID, mgid);
    assert_eq!(member.ask(find.get()), Err(SaStatus::NO_RECORDS));
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn the_sa_chooses_an_mgid_that_is_left_open() {
    let mut member = Member::start();
    let create = member.of(Gid::UNSPECIFIED).create(PKey::DEFAULT, Q_KEY);
    let mgid = member.ask(create).unwrap().mgid();
    assert!(mgid.is_multicast());
    member.ask(member.of(mgid).leave()).unwrap();
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn the_broadcast_group_is_under_our_mgid() {
    let mut member = Member::start();
    let mgid = Gid::ipoib_broadcast(PKey::DEFAULT_LIMITED, MulticastScope::LINK_LOCAL);
    let group = member.ask(member.of(mgid).join()).unwrap();
    assert_eq!((group.mgid(), group.q_key()), (mgid, IPOIB_Q_KEY));
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn an_ipoib_group_must_agree_with_the_broadcast_group() {
    let mut member = Member::start();
    let membership = member.of("ff12:601b:ffff::42".parse().unwrap());
    let mut create = |q_key| member.ask(membership.create(PKey::DEFAULT, q_key)).err();
    assert_eq!(create(Q_KEY), Some(SaStatus::REQUEST_INVALID));
    assert_eq!(create(IPOIB_Q_KEY), None);
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_subscription_ends_once() {
    let mut member = Member::start();
    let subscription = InformInfoWire::subscription(TrapNumber::ALL);
    let end = SubnAdm::set(&subscription.with_subscribe(0));
    member.ask(SubnAdm::set(&subscription)).unwrap();
    member.ask(end).unwrap();
    assert_eq!(member.ask(end), Err(SaStatus::REQUEST_INVALID));
}
