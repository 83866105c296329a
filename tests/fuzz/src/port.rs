//! A port whose peers answer at once, with the damage that a script asks for.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ib_mad_types::class::ClassId;
use ib_mad_types::common::Method;
use ib_mad_types::smp::PortState;
use ib_mad_types::{Lid, MadView, Reply};
use ib_umad::Client;
use ib_umad::client::Options;
use ib_umad::port::{Address, Arrival, LocalPort, Port, PortError, Received};

type Agent = Box<dyn FnMut(Lid, &MadView<'_>) -> Option<Reply> + Send>;

#[derive(Clone)]
pub struct ScriptedPort(Arc<Mutex<State>>);

pub struct State {
    pub inbox: VecDeque<(Received, Vec<u8>)>,
    /// The replies that the program has sent.
    pub outbox: Vec<(Address, Vec<u8>)>,
    pub longest_message: Option<usize>,
    pub has_done_damage: bool,
    agent: Agent,
    /// For each step: how many replies pass first, the kind of damage, an offset and a number.
    script: VecDeque<[u8; 4]>,
}

impl ScriptedPort {
    /// `agent` gives the sound reply to a request for a LID.
    pub fn new(
        script: &[u8],
        agent: impl FnMut(Lid, &MadView<'_>) -> Option<Reply> + Send + 'static,
    ) -> Self {
        let steps = script.chunks_exact(4).map(|step| step.try_into().unwrap());
        Self(Arc::new(Mutex::new(State {
            inbox: VecDeque::new(),
            outbox: Vec::new(),
            longest_message: None,
            has_done_damage: false,
            agent: Box::new(agent),
            script: steps.collect(),
        })))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// A client whose results do not depend on the clock.
    pub fn client(&self, window: usize) -> Client {
        let options = Options::default()
            .with_timeout(Duration::MAX)
            .with_remember_for(Duration::MAX)
            .with_busy_pause(Duration::ZERO)
            .with_retries(1)
            .with_window(window)
            .with_smp_window(window);
        Client::new(self.clone()).with_options(options)
    }
}

impl State {
    fn deliver(&mut self, from: Address, reply: &Reply) {
        let (mut received, mut bytes) = (
            Received::new(from, Arrival::Whole),
            reply.as_bytes().to_vec(),
        );
        let (mut copies, mut overtakes) = (1, false);
        while let Some(&[0, kind, offset, number]) = self.script.front() {
            self.script.pop_front();
            self.has_done_damage = true;
            match kind % 16 {
                0 => copies = number % 3,
                1 => overtakes = true,
                2 => bytes.truncate(offset.into()),
                3 => received.kind = Arrival::Cut,
                4 => received.address.lid = Lid(number.into()),
                _ => {
                    // Adding, since the transaction id is random.
                    if let Some(byte) = bytes.get_mut(usize::from(offset)) {
                        *byte = byte.wrapping_add(number);
                    }
                }
            }
        }
        if let Some([passing, ..]) = self.script.front_mut() {
            *passing -= 1;
        }
        for _ in 0..copies {
            let place = if overtakes { 0 } else { self.inbox.len() };
            self.inbox.insert(place, (received, bytes.clone()));
        }
    }
}

impl Port for ScriptedPort {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        let mut local = LocalPort::default();
        (local.state, local.lid, local.sm_lid) = (PortState::ACTIVE, Lid(1), Lid(1));
        Ok(local)
    }

    fn register(&mut self, _: ClassId, _: u8, _: &[Method]) -> Result<(), PortError> {
        Ok(())
    }

    fn send(&mut self, to: &Address, message: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        let (mut state, len) = (self.state(), message.len());
        if let Some(limit) = state.longest_message.filter(|&limit| len > limit) {
            return Err(PortError::too_long(len, limit));
        }
        let mad = MadView::parse(message).expect("only MADs are sent");
        if mad.is_response() {
            state.outbox.push((*to, message.to_vec()));
            return Ok(());
        }
        if let Some(reply) = (state.agent)(to.lid, &mad) {
            state.deliver(*to, &reply);
        }
        // This stands for the timeout, if the reply is lost or of no use.
        let unanswered = Received::new(*to, Arrival::Unanswered);
        state.inbox.push_back((unanswered, message.to_vec()));
        Ok(())
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        let Some((received, bytes)) = self.state().inbox.pop_front() else {
            assert_eq!(
                timeout,
                Some(Duration::ZERO),
                "a wait, though every request has ended"
            );
            return Ok(None);
        };
        *message = bytes;
        Ok(Some(received))
    }
}
