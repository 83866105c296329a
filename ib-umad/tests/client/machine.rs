//! The state machine's rules, one at a time.

use std::time::{Duration, Instant};

use ib_mad_types::class::{Class, PerfMgt, Subn};
use ib_mad_types::common::{Method, Status};
use ib_mad_types::pma::PortCounters;
use ib_mad_types::sa::{NodeRecord, PathRecord, PathRecordWire, Query, SaStatus};
use ib_mad_types::smp::{DirectedPath, NodeInfo, PortState};
use ib_mad_types::{Gid, Guid, Lid, MadView, ManagementKey, PKey, Qpn, ServiceLevel};
use ib_umad::client::{Options, Requester};
use ib_umad::port::{Address, Arrival, GlobalRoute, LinkLayer, LocalPort, Received};
use ib_umad::{Error, Response, Target};

use crate::{SM_LID, echo, elsewhere, local, redirect};

pub(crate) struct Bench {
    pub(crate) requester: Requester,
    pub(crate) now: Instant,
}

impl Bench {
    pub(crate) fn on(local: LocalPort, options: Options) -> Self {
        Self {
            requester: Requester::new(local, options),
            now: Instant::now(),
        }
    }

    pub(crate) fn new() -> Self {
        Self::on(local(), Options::default())
    }

    pub(crate) fn ask(
        &mut self,
        target: impl Into<Target>,
        request: impl AsRef<[u8]>,
    ) -> (Address, Vec<u8>) {
        self.requester.submit(target, request).unwrap();
        self.sent()
    }

    pub(crate) fn counters(&mut self, target: impl Into<Target>) -> (Address, Vec<u8>) {
        self.ask(target, PerfMgt::get::<PortCounters>())
    }

    pub(crate) fn sent(&mut self) -> (Address, Vec<u8>) {
        let out = self
            .requester
            .poll_transmit(self.now)
            .expect("something to send");
        (out.address, out.message.as_bytes().to_vec())
    }

    pub(crate) fn deliver(&mut self, from: Address, message: &[u8]) -> bool {
        self.requester
            .handle_message(self.now, Received::new(from, Arrival::Whole), message)
    }

    pub(crate) fn answer(&mut self, (from, request): (Address, Vec<u8>)) -> bool {
        self.deliver(from, &echo(&request, Status::SUCCESS))
    }

    pub(crate) fn wait(&mut self) -> Duration {
        let deadline = self.requester.poll_timeout().unwrap();
        self.requester.handle_timeout(deadline);
        deadline - std::mem::replace(&mut self.now, deadline)
    }

    pub(crate) fn result(&mut self) -> Result<Response, Error> {
        assert!(self.requester.poll_transmit(self.now).is_none());
        self.requester.poll_result().expect("a result").1
    }

    /// Plays the SA, with a path to LID 40 in this partition.
    pub(crate) fn give_path(&mut self, (sa, query): (Address, Vec<u8>), p_key: PKey) {
        assert_eq!(
            (sa.lid, sa.sl, sa.p_key_index),
            (SM_LID, ServiceLevel(2), 1)
        );
        let query = MadView::parse(&query).unwrap();
        let asked: &PathRecordWire = query.attribute::<PathRecord>().unwrap();
        let path = asked
            .with_dlid(Lid(40))
            .with_sl(ServiceLevel(5))
            .with_p_key(p_key);
        assert!(
            self.deliver(
                sa,
                query
                    .reply()
                    .unwrap()
                    .with_attribute(&path)
                    .unwrap()
                    .as_bytes()
            )
        );
    }
}

#[test]
fn silence_ends_in_a_timeout_that_names_target_and_attribute() {
    let mut bench = Bench::new();
    let (to, request) = bench.counters(Lid(4));
    // A repeated notice of one loss costs one attempt.
    for _ in 0..3 {
        bench.requester.handle_message(
            bench.now,
            Received::new(to, Arrival::Unanswered),
            &request[..24],
        );
    }
    for _ in 0..2 {
        bench.sent();
        assert_eq!(bench.wait(), Duration::from_secs(1));
    }
    let message = bench.result().unwrap_err().to_string();
    assert!(
        message.starts_with("no reply from LID 4 about PortCounters after 3 attempts"),
        "{message}"
    );
}

#[test]
fn a_late_reply_to_an_earlier_attempt_counts_once() {
    let mut bench = Bench::new();
    let first = bench.counters(Lid(4));
    bench.wait();
    let second = bench.sent();
    assert!(bench.answer(first) && !bench.answer(second));
    assert!(bench.result().is_ok());
    assert_eq!(bench.requester.poll_timeout(), None);
}

#[test]
fn busy_backs_off_and_is_at_last_the_reply() {
    let mut bench = Bench::new();
    let (to, mut request) = bench.counters(Lid(4));
    for pause in [20, 40, 80, 160, 320, 640, 1000] {
        bench.deliver(to, &echo(&request, Status::BUSY));
        assert_eq!(bench.wait().as_millis(), pause);
        request = bench.sent().1;
    }
    bench.deliver(to, &echo(&request, Status::BUSY));
    assert_eq!(bench.result().unwrap().view().status(), Status::BUSY);
}

#[test]
fn a_redirection_that_worked_is_remembered_for_a_while() {
    let mut bench = Bench::new();
    let (to, request) = bench.counters(Lid(4));
    bench.deliver(to, &redirect(&request, &elsewhere(Lid(50))));
    let (moved, request) = bench.sent();
    assert_eq!(
        (
            moved.lid,
            moved.qpn.0,
            moved.q_key.0,
            moved.sl.0,
            moved.p_key_index
        ),
        (Lid(50), 77, 0x1234, 3, 2)
    );
    assert_eq!(bench.counters(Lid(4)).0, to);
    assert!(!bench.answer((to, request.clone())) && bench.answer((moved, request)));
    assert_eq!(bench.counters(Lid(4)).0, moved);
    assert_eq!(bench.ask(Lid(4), Subn::get::<NodeInfo>()).0.lid, Lid(4));
    bench.now += Duration::from_secs(10);
    assert_eq!(bench.counters(Lid(4)).0, to);
}

#[test]
fn redirections_that_loop_or_lead_nowhere_end() {
    for (lid, sends) in [(Lid(4), 5), (Lid(0), 1), (Lid(0xc001), 1)] {
        let mut bench = Bench::new();
        bench
            .requester
            .submit(Lid(4), PerfMgt::get::<PortCounters>())
            .unwrap();
        for _ in 0..sends {
            let (to, request) = bench.sent();
            bench.deliver(to, &redirect(&request, &elsewhere(lid)));
        }
        assert_eq!(bench.result().unwrap().view().status(), Status::REDIRECT);
    }
}

#[test]
fn a_redirection_to_a_gid_asks_for_a_path() {
    let mut bench = Bench::new();
    let (to, request) = bench.counters(Lid(4));
    let info = elsewhere(Lid(0)).with_redirect_gid("fe80::9".parse().unwrap());
    bench.deliver(to, &redirect(&request, &info));
    let query = bench.sent();
    bench.give_path(query, PKey::DEFAULT);
    let (moved, _) = bench.sent();
    assert_eq!((moved.lid, moved.qpn, moved.grh), (Lid(40), Qpn(77), None));
}

#[test]
fn a_guid_takes_the_lid_sl_and_partition_of_its_path_until_a_timeout() {
    let mut bench = Bench::on(local(), Options::default().with_retries(0));
    let query = bench.counters(Guid(9));
    bench.give_path(query, PKey(0x8005));
    let (to, _) = bench.sent();
    assert_eq!(
        (to.lid, to.sl, to.p_key_index),
        (Lid(40), ServiceLevel(5), 2)
    );
    assert_eq!(bench.counters(Guid(9)).0, to);
    bench.wait();
    for _ in 0..2 {
        assert!(matches!(
            bench.result(),
            Err(Error::Timeout {
                target: Target::Guid(Guid(9)),
                ..
            })
        ));
    }
    let query = bench.counters(Guid(9));
    bench.give_path(query, PKey(0x8006));
    assert!(matches!(bench.result(), Err(Error::NotInPartition { .. })));
    let (sa, query) = bench.counters(Guid(9));
    bench.deliver(sa, &echo(&query, SaStatus::NO_RECORDS));
    assert!(matches!(bench.result(), Err(Error::NoPath { .. })));
}

#[test]
fn a_reply_may_come_from_the_base_lid_but_no_other() {
    for (lmc, from, accepted) in [(2, 12, true), (2, 14, true), (2, 13, false), (0, 12, false)] {
        let mut port = local();
        port.lmc = lmc;
        let mut bench = Bench::on(port, Options::default());
        let (mut source, request) = bench.counters(Lid(14));
        source.lid = Lid(from);
        assert_eq!(
            bench.answer((source, request)),
            accepted,
            "LMC {lmc}, LID {from}"
        );
    }
}

#[test]
fn a_directed_reply_is_matched_by_its_path() {
    let mut bench = Bench::new();
    let path = "0,1,7"
        .parse::<DirectedPath>()
        .unwrap()
        .starting_at(Lid(3), Lid(8));
    let (mut to, request) = bench.ask(path, Subn::get::<NodeInfo>());
    let id = MadView::parse(&request).unwrap().transaction_id();
    let along = |path| {
        Subn::get::<NodeInfo>()
            .with_transaction_id(id)
            .directed(&path)
            .as_bytes()
            .to_vec()
    };
    assert_eq!((to.lid, &request), (Lid(3), &along(path)));
    to.lid = Lid::PERMISSIVE;
    assert!(!bench.answer((to, along("0,1,8".parse().unwrap()))));
    assert!(bench.answer((to, request)));
}

#[test]
fn on_roce_a_gid_is_the_address() {
    let mut port = local();
    port.link_layer = LinkLayer::Ethernet;
    let mut bench = Bench::on(port, Options::default());
    let [gid, other] = ["fe80::2", "fd00::2"].map(|text| text.parse::<Gid>().unwrap());
    let (to, request) = bench.counters(gid);
    assert_eq!(to.grh, Some(GlobalRoute::new(gid)));
    assert!(!bench.answer((to.with_grh(GlobalRoute::new(other)), request.clone())));
    assert!(bench.answer((to, request)) && bench.result().is_ok());
    bench
        .requester
        .submit(Lid(4), PerfMgt::get::<PortCounters>())
        .unwrap();
    assert!(matches!(bench.result(), Err(Error::WrongTarget { .. })));
}

#[test]
fn keys_go_into_their_class_unless_it_has_one() {
    let options = Options::default()
        .with_m_key(ManagementKey(0xabcdef))
        .with_sm_key(ManagementKey(2));
    let mut bench = Bench::on(local(), options);
    let key_at = |(_, bytes): (_, Vec<u8>), at: usize| {
        u64::from_be_bytes(bytes[at..at + 8].try_into().unwrap())
    };
    let get = Subn::get::<NodeInfo>();
    assert_eq!(key_at(bench.ask(DirectedPath::LOCAL, get), 24), 0xabcdef);
    assert_eq!(
        key_at(bench.ask(Lid(4), get.with_key(ManagementKey(7))), 24),
        7
    );
    assert_eq!(
        key_at(bench.ask(Target::Sa, Query::<NodeRecord>::new().get()), 36),
        2
    );
    assert_eq!(bench.counters(Lid(4)).1[24..], [0; 232]);
    let shown = format!("{:?}", bench.requester);
    assert!(
        !shown.contains("abcdef") && !shown.contains("11259375"),
        "{shown}"
    );
}

#[test]
fn what_cannot_be_sent_says_why() {
    let get = PerfMgt::get::<PortCounters>();
    let mut requester = Requester::new(local(), Options::default().with_max_pending(1));
    assert!(matches!(
        requester.submit(Lid(4), [1, 4]),
        Err(Error::Mad(_))
    ));
    assert!(matches!(
        requester.submit(Lid(4), echo(get.as_bytes(), Status::SUCCESS)),
        Err(Error::NotARequest)
    ));
    assert!(matches!(
        requester.submit(DirectedPath::LOCAL, get),
        Err(Error::WrongTarget { .. })
    ));
    requester.submit(Lid(4), get).unwrap();
    assert!(matches!(
        requester.submit(Lid(4), get),
        Err(Error::QueueFull { limit: 1, .. })
    ));

    for (state, cause) in [
        (PortState::DOWN, "test0 port 1 is down"),
        (PortState::INITIALIZE, "no subnet manager"),
    ] {
        let mut port = local();
        (port.state, port.sm_lid) = (state, Lid(0));
        let mut bench = Bench::on(port, Options::default());
        bench.requester.submit(Guid(9), get).unwrap();
        assert!(bench.result().unwrap_err().to_string().starts_with(cause));
        let own_node = bench.ask(DirectedPath::LOCAL, Subn::get::<NodeInfo>());
        assert!(bench.answer(own_node));
    }
}

#[test]
fn a_send_expects_a_reply_only_in_baseboard_management() {
    // A class, a method, and whether that is a request. Method 0x03 is Send, and 0x81 GetResp.
    for (class, method, is_request) in [
        (5, 0x03, true),
        (5, 0x01, true),
        (5, 0x81, false),
        (5, 0x07, false),
        (4, 0x03, false),
    ] {
        let mut mad = [0; 256];
        mad[..4].copy_from_slice(&[1, class, 1, method]);
        match Bench::new().requester.submit(Lid(4), mad) {
            Err(Error::NotARequest) => assert!(!is_request, "{class} {method}"),
            ticket => assert!(ticket.is_ok() && is_request, "{class} {method}"),
        }
    }
}

#[test]
fn a_reply_needs_the_class_and_an_id_that_was_sent() {
    let mut bench = Bench::new();
    let (to, request) = bench.counters(Lid(4));
    // The class, and the id's last byte.
    for (at, change) in [(1, 2), (15, 1), (15, 3)] {
        let mut reply = echo(&request, Status::SUCCESS);
        reply[at] ^= change;
        assert!(!bench.deliver(to, &reply), "{at} {change}");
    }
    let reply = echo(&request, Status::SUCCESS);
    assert!(bench.deliver(to, &reply));
    assert_eq!(bench.requester.pending(), 1);
    let response = bench.result().unwrap();
    let shown = format!("{response:?}");
    assert!(shown.starts_with("Response { view: "), "{shown}");
    assert_eq!(response.into_bytes(), reply);
    let shown = format!("{:?}", bench.requester);
    assert!(shown.ends_with("pending: 0, .. }"), "{shown}");
}

#[test]
fn a_notice_of_loss_costs_an_attempt_only_if_it_is_of_the_latest() {
    let mut bench = Bench::new();
    let (to, first) = bench.counters(Lid(4));
    bench.wait();
    let (_, mut other_method) = bench.sent();
    other_method[3] = Method::SET.0;
    let lost = Received::new(to, Arrival::Unanswered);
    assert!(bench.requester.handle_message(bench.now, lost, &first));
    assert!(
        !bench
            .requester
            .handle_message(bench.now, lost, &other_method)
    );
    assert!(bench.requester.poll_transmit(bench.now).is_none());
}

#[test]
fn a_cut_reply_is_an_error_unless_it_is_one_record_of_the_sa() {
    let mut bench = Bench::new();
    let record = Query::<NodeRecord>::new().get();
    let counters = PerfMgt::get::<PortCounters>();
    for (request, is_enough) in [(record.as_bytes(), true), (counters.as_bytes(), false)] {
        let (to, request) = bench.ask(SM_LID, request);
        let (cut, reply) = (
            Received::new(to, Arrival::Cut),
            echo(&request, Status::SUCCESS),
        );
        bench.requester.handle_message(bench.now, cut, &reply);
        match bench.result() {
            Err(Error::Cut { len: 256, .. }) => assert!(!is_enough),
            result => assert!(result.is_ok() && is_enough),
        }
    }
}

#[test]
fn no_wait_is_longer_than_a_day() {
    let mut bench = Bench::on(local(), Options::default().with_timeout(Duration::MAX));
    bench.counters(Lid(4));
    assert_eq!(bench.wait().as_secs(), 86_400);
}

#[test]
fn a_path_is_named_with_its_start_if_that_is_another_port() {
    let path: DirectedPath = "0,1,7".parse().unwrap();
    assert_eq!(Target::from(path).to_string(), "path 0,1,7");
    assert_eq!(
        Target::from(path.starting_at(Lid(3), Lid(8))).to_string(),
        "path 0,1,7 from LID 3"
    );
}
