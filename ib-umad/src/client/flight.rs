//! One request, from its place in a window to its result.

use std::time::{Duration, Instant};

use ib_mad_types::class::{Class, ClassId, SubnAdm};
use ib_mad_types::sa::{PathRecord, SaStatus};
use ib_mad_types::{Gid, MadView, StatusError};

use super::message::{Message, attribute_name, cut_short, is_incomplete};
use super::routes::{Route, Routes};
use super::{Options, Response, Target, Ticket};
use crate::Error;
use crate::port::{Address, Arrival, Received};

/// A request as it was submitted.
pub(super) struct Job {
    pub(super) ticket: Ticket,
    pub(super) target: Target,
    pub(super) message: Message,
}

/// A request that has a place in a window.
pub(super) struct Flight {
    pub(super) job: Job,
    /// Where the current message goes.
    pub(super) address: Address,
    /// While this is present, its query is the current message.
    lookup: Option<Box<Lookup>>,
    /// How often the current message has been sent to this address.
    pub(super) sent: u32,
    pub(super) phase: Phase,
    unanswered: u32,
    busy: u32,
    redirects: u32,
    /// Whether a redirection gave the address, which is remembered once it answers.
    on_trial: bool,
}

/// A search for the path to a GID.
struct Lookup {
    gid: Gid,
    agent: Address,
    query: Message,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Ready,
    AwaitingReply(Instant),
    Pausing(Instant),
}

/// What a flight needs after an event.
pub(super) enum Step {
    Nothing,
    SendAgain,
    Pause(Duration),
    /// It has another address or message, so replies to what it has sent are void.
    Moved,
    End(Result<Response, Error>),
}

/// What all flights share.
pub(super) struct Context {
    pub(super) options: Options,
    pub(super) routes: Routes,
}

impl Flight {
    pub(super) fn start(job: Job, now: Instant, context: &Context) -> Result<Self, Error> {
        let request = job.message.view();
        let route = context
            .routes
            .find(now, (job.target, request.class_id()), &context.options)?;
        let (address, lookup) = Self::first_step(route, now, context)?;
        Ok(Self {
            job,
            address,
            lookup,
            sent: 0,
            phase: Phase::Ready,
            unanswered: 0,
            busy: 0,
            redirects: 0,
            on_trial: false,
        })
    }

    /// Where to send next on `route`, and the search that must come first.
    fn first_step(
        route: Route,
        now: Instant,
        context: &Context,
    ) -> Result<(Address, Option<Box<Lookup>>), Error> {
        let Context { options, routes } = context;
        match route {
            Route::Known(address) => Ok((address, None)),
            Route::Lookup { gid, agent } => {
                let Route::Known(sa) = routes.find(now, (Target::Sa, SubnAdm::ID), options)? else {
                    unreachable!("only a GUID or GID needs a search");
                };
                let query = Message::new(&routes.path_query(gid).get().view(), options);
                Ok((sa, Some(Box::new(Lookup { gid, agent, query }))))
            }
        }
    }

    pub(super) fn message(&self) -> MadView<'_> {
        let query = self.lookup.as_ref().map(|lookup| &lookup.query);
        query.unwrap_or(&self.job.message).view()
    }

    pub(super) fn message_mut(&mut self) -> &mut Message {
        let query = self.lookup.as_mut().map(|lookup| &mut lookup.query);
        query.unwrap_or(&mut self.job.message)
    }

    /// Who the current message is for, and its class.
    fn peer(&self) -> (Target, ClassId) {
        let target = if self.lookup.is_some() {
            Target::Sa
        } else {
            self.job.target
        };
        (target, self.message().class_id())
    }

    pub(super) fn on_silence(&mut self, context: &mut Context) -> Step {
        self.unanswered = self.unanswered.saturating_add(1);
        if self.unanswered <= context.options.retries {
            return Step::SendAgain;
        }
        let (peer, message) = (self.peer(), self.message());
        context.routes.forget(&peer);
        let cause = context
            .routes
            .unconfigured()
            .filter(|_| !message.mgmt_class().is_smp());
        Step::End(Err(cause.unwrap_or_else(|| Error::Timeout {
            target: peer.0,
            attribute: attribute_name(&message),
            attempts: self.unanswered,
        })))
    }

    /// Takes a reply from the right source. It is `awaited` if it is the first to the latest attempt.
    pub(super) fn on_reply(
        &mut self,
        now: Instant,
        (reply, received): (&MadView<'_>, Received),
        awaited: bool,
        context: &mut Context,
    ) -> Step {
        let status = reply.check_status();
        if let Some(step) = status
            .err()
            .and_then(|status| self.defer(now, &status, awaited, context))
        {
            return step;
        }
        let until = now + context.options.remember_for;
        if reply.status().is_redirect() {
            context.routes.forget(&self.peer());
        } else if self.on_trial {
            context.routes.remember(self.peer(), self.address, until);
        }
        let Some(lookup) = self.lookup.take() else {
            return Step::End(match is_incomplete(reply, received.kind == Arrival::Cut) {
                true => Err(cut_short(reply)),
                false => Ok(Response::new(reply, received.address)),
            });
        };
        match lookup.address_in(reply, self.job.target, &context.routes) {
            Ok(address) => {
                self.on_trial = self.redirects > 0;
                if !self.on_trial {
                    context.routes.remember(self.peer(), address, until);
                }
                self.move_to(address)
            }
            Err(error) => Step::End(Err(error)),
        }
    }

    /// What to do about Busy or Redirect, or `None` if the reply is final.
    fn defer(
        &mut self,
        now: Instant,
        error: &StatusError,
        awaited: bool,
        context: &Context,
    ) -> Option<Step> {
        let Context { options, routes } = context;
        let redirect = error.redirect().filter(|_| !error.mgmt_class().is_smp());
        if let Some(info) = redirect.filter(|_| self.redirects < options.redirects) {
            let route = routes.redirected(info, self.address, self.job.target)?;
            let (address, lookup) =
                match route.and_then(|route| Self::first_step(route, now, context)) {
                    Ok(next) => next,
                    Err(error) => return Some(Step::End(Err(error))),
                };
            // An SA that must be asked the way to itself cannot be followed.
            if lookup.is_some() && self.lookup.is_some() {
                return None;
            }
            self.redirects += 1;
            self.on_trial = lookup.is_none();
            self.lookup = self.lookup.take().or(lookup);
            return Some(self.move_to(address));
        }
        if !error.status().is_busy() {
            return None;
        }
        if !awaited {
            return Some(Step::Nothing);
        }
        if self.busy >= options.busy_retries {
            return None;
        }
        let pause = options
            .busy_pause
            .saturating_mul(2u32.saturating_pow(self.busy));
        self.busy += 1;
        Some(Step::Pause(
            pause.min(options.timeout.max(options.busy_pause)),
        ))
    }

    fn move_to(&mut self, address: Address) -> Step {
        (self.address, self.sent, self.unanswered) = (address, 0, 0);
        Step::Moved
    }
}

impl Lookup {
    fn address_in(
        &self,
        reply: &MadView<'_>,
        target: Target,
        routes: &Routes,
    ) -> Result<Address, Error> {
        let no_path = Error::NoPath { gid: self.gid };
        if let Err(error) = reply.check_status() {
            return Err(match error.sa_status() {
                Some(SaStatus::NO_RECORDS | SaStatus::INVALID_GID) => no_path,
                _ => error.into(),
            });
        }
        let path = reply.attribute::<PathRecord>()?;
        if !path.dlid().is_unicast() || path.dgid().guid() != self.gid.guid() {
            return Err(no_path);
        }
        routes.along(path, self.agent, target)
    }
}
