//! Keeps a client busy with requests that are made only when there is room for them.

use std::collections::HashMap;

use ib_mad_types::Attribute;

use crate::{Client, Error, Response, Ticket};

/// How many requests are with the client at once. It is above any useful window, and keeps memory
/// independent of the fabric's size.
const AHEAD: usize = 128;

/// Work whose replies may lead to more requests.
pub(super) trait Batch {
    /// What a request was for.
    type Task;

    /// The next thing to ask, if anything can be asked before more replies come.
    fn next_task(&mut self) -> Option<Self::Task>;

    fn submit(&self, task: &Self::Task, client: &mut Client) -> Result<Ticket, Error>;

    fn finish(&mut self, task: Self::Task, result: Result<Response, Error>);

    /// Goes on until nothing is left to ask or to wait for. The client keeps the results of the
    /// requests that the program had submitted.
    fn run(&mut self, client: &mut Client) -> Result<(), Error> {
        let (first, ahead) = (
            client.next_ticket(),
            AHEAD.min(client.options().max_pending),
        );
        let (mut pending, mut failure) = (HashMap::new(), None);
        loop {
            while failure.is_none() && pending.len() < ahead {
                let Some(task) = self.next_task() else {
                    break;
                };
                match self.submit(&task, client) {
                    Ok(ticket) => drop(pending.insert(ticket, task)),
                    Err(error) => failure = Some(error),
                }
            }
            // After a failure this still collects what is out, since the program has no tickets for it.
            if pending.is_empty() {
                return failure.map_or(Ok(()), Err);
            }
            let (ticket, result) = client.result_from(first)?;
            let task = pending.remove(&ticket).expect("every later ticket is ours");
            match result {
                Err(error) if is_local(&error) => failure = failure.or(Some(error)),
                result => self.finish(task, result),
            }
        }
    }
}

/// Whether the trouble is with the local port, so that no other request would do better.
pub(super) fn is_local(error: &Error) -> bool {
    matches!(error, Error::Port(_) | Error::NoSubnetManager { .. })
}

/// The attribute of a reply whose status is success.
pub(super) fn attribute<A: Attribute>(result: Result<Response, Error>) -> Result<A::Wire, Error> {
    result?.attribute::<A>().copied()
}

/// Whether the agent said that it has no such thing, so that asking again would not help.
pub(super) fn is_refusal(error: &Error) -> bool {
    matches!(error, Error::Status(error) if !error.status().is_busy() && !error.status().is_redirect())
}
