//! How often the blocking client asks its port.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::sleep;
use std::time::{Duration, Instant};

use ib_mad_types::Lid;
use ib_mad_types::class::{Class, ClassId, PerfMgt};
use ib_mad_types::common::{Method, Status};
use ib_mad_types::pma::PortCounters;
use ib_umad::client::Options;
use ib_umad::port::{Address, LocalPort, Port, PortError, Received};
use ib_umad::{Client, Error, Server};

use crate::driver::whole;
use crate::{echo, local};

const SILENT: Lid = Lid(3);

/// A port that counts its calls, and where all but `SILENT` answer at once.
#[derive(Clone, Default)]
struct Counting(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    inbox: VecDeque<(Received, Vec<u8>)>,
    local_reads: u64,
    reads: usize,
}

impl Counting {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// Queues replies from a port that was not asked.
    fn add_strays(&self, count: usize) {
        let from = Address::new(Lid(99), PerfMgt::ID.mgmt_class());
        let reply = echo(PerfMgt::get::<PortCounters>().as_bytes(), Status::SUCCESS);
        self.state().inbox.extend(vec![whole(from, reply); count]);
    }
}

impl Port for Counting {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        self.state().local_reads += 1;
        Ok(local())
    }

    fn register(&mut self, _: ClassId, _: u8, _: &[Method]) -> Result<(), PortError> {
        Ok(())
    }

    fn send(&mut self, to: &Address, message: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        let reply = (to.lid != SILENT).then(|| whole(*to, echo(message, Status::SUCCESS)));
        self.state().inbox.extend(reply);
        Ok(())
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        let mut state = self.state();
        state.reads += 1;
        let Some((received, bytes)) = state.inbox.pop_front() else {
            sleep(timeout.expect("nothing more will come"));
            return Ok(None);
        };
        *message = bytes;
        Ok(Some(received))
    }
}

fn client() -> (Counting, Client) {
    let port = Counting::default();
    (port.clone(), Client::new(port))
}

/// A client whose requests all go at once, and get one attempt of a millisecond.
fn hasty_client() -> (Counting, Client) {
    let (port, client) = client();
    let options = Options::default()
        .with_timeout(Duration::from_millis(1))
        .with_retries(0)
        .with_window(usize::MAX);
    (port, client.with_options(options))
}

fn submit_and_stay_away(client: &mut Client, to: Lid, count: usize) {
    for _ in 0..count {
        client.submit(to, PerfMgt::get::<PortCounters>()).unwrap();
    }
    sleep(Duration::from_millis(2));
}

#[test]
fn the_local_port_is_read_once_a_second() {
    let (port, mut client) = client();
    let start = Instant::now();
    for _ in 0..10 {
        client.get::<PortCounters>(Lid(4), 1).unwrap();
    }
    let reads = port.state().local_reads;
    assert!((1..=1 + start.elapsed().as_secs()).contains(&reads));
    sleep(Duration::from_millis(1001));
    client.get::<PortCounters>(Lid(4), 1).unwrap();
    assert_eq!(port.state().local_reads, reads + 1);
}

#[test]
fn a_batch_takes_its_requests_only_a_window_ahead() {
    let (port, mut client) = client();
    let mut most_ahead = 0;
    let requests = (1..=100).map(|taken| {
        most_ahead = most_ahead.max(taken - port.state().reads);
        (Lid(4), 1)
    });
    client.get_many::<PortCounters>(requests).unwrap();
    assert_eq!(most_ahead, 16);
}

#[test]
fn a_wait_that_is_over_reads_what_has_come_but_not_all_of_a_flood() {
    for (strays, reads) in [(0, 1), (10, 11), (1000, 257)] {
        let (port, client) = client();
        port.add_strays(strays);
        let request = Server::from(client).receive(Some(Duration::ZERO));
        assert!(request.unwrap().is_none());
        assert_eq!(port.state().reads, reads);
    }
}

#[test]
fn an_overdue_timer_waits_for_a_message_for_each_request_and_256_more() {
    for (strays, reads) in [(0, 1), (10, 11), (1000, 5 + 256 + 1)] {
        let (port, mut client) = hasty_client();
        port.add_strays(strays);
        submit_and_stay_away(&mut client, SILENT, 5);
        let (_, result) = client.next_result().unwrap().unwrap();
        assert!(matches!(result, Err(Error::Timeout { .. })));
        assert_eq!(port.state().reads, reads);
    }
}

#[test]
fn replies_that_wait_are_not_timeouts_however_many_and_however_often() {
    for (rounds, requests) in [(10, 60), (1, 600)] {
        let (_, mut client) = hasty_client();
        let mut answered = 0;
        for _ in 0..rounds {
            submit_and_stay_away(&mut client, Lid(4), requests);
            while let Some((_, result)) = client.next_result().unwrap() {
                answered += usize::from(result.is_ok());
            }
        }
        assert_eq!(answered, 600, "{rounds} rounds");
    }
}
