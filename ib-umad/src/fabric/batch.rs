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

    /// Goes on until nothing is left to ask or to wait for.
    fn run(&mut self, client: &mut Client) -> Result<(), Error> {
        let mut pending = HashMap::new();
        let (mut unsent, mut failure) = (None, None);
        loop {
            while failure.is_none() && pending.len() < AHEAD {
                let Some(task) = unsent.take().or_else(|| self.next_task()) else {
                    break;
                };
                match self.submit(&task, client) {
                    Ok(ticket) => drop(pending.insert(ticket, task)),
                    Err(Error::QueueFull { .. }) if client.pending() > 0 => {
                        unsent = Some(task);
                        break;
                    }
                    Err(error) => failure = Some(error),
                }
            }
            // After a failure this still collects what is out, to leave the client with nothing pending.
            let Some((ticket, result)) = client.next_result()? else {
                return failure.map_or(Ok(()), Err);
            };
            match (pending.remove(&ticket), result) {
                (Some(_), Err(error)) if is_local(&error) => failure = failure.or(Some(error)),
                (Some(task), result) => self.finish(task, result),
                (None, _) => {}
            }
        }
    }
}

/// Whether the trouble is with the local port, so that no other request would do better.
pub(super) fn is_local(error: &Error) -> bool {
    matches!(
        error,
        Error::Port(_) | Error::PortDown { .. } | Error::NoSubnetManager { .. }
    )
}

/// The attribute of a reply whose status is success.
pub(super) fn attribute<A: Attribute>(result: Result<Response, Error>) -> Result<A::Wire, Error> {
    result?.attribute::<A>().copied()
}

/// Whether the agent said that it has no such thing, so that asking again would not help.
pub(super) fn is_refusal(error: &Error) -> bool {
    matches!(error, Error::Status(error) if !error.status().is_busy() && !error.status().is_redirect())
}
