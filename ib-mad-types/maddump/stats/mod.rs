//! Sums up exchanges for `--stats`.
//!
//! Any input takes less than 6 MB: 30 KB for each row's latencies, and 1.4 MB for the requesters.

mod latencies;
mod reason;
mod tally;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};

use ib_mad_types::cm::Req;
use ib_mad_types::common::{AttributeId, MgmtClass};
use ib_mad_types::{Attribute, Entry, Oui, Registry};

use crate::conversations::{ConnectionOutcome, Doubt, Exchange, Kind, Outcome};
use crate::input::Address;
pub(crate) use latencies::{Histogram, Latencies, Percentiles};
pub(crate) use reason::Reason;
use tally::Tally;
pub(crate) use tally::Top;

const MOST_ROWS: usize = 144;

/// So that a flood of made-up ids leaves rows for real attributes.
const MOST_UNNAMED_ROWS: usize = 48;

const MOST_REQUESTERS: usize = 8192;
const REQUESTERS_SHOWN: usize = 10;
const MOST_REASONS: usize = 256;

#[derive(Default)]
pub(crate) struct Stats {
    pub(crate) rows: BTreeMap<Subject, Row>,
    unnamed_rows: usize,
    /// The subjects that came when there was no row left.
    pub(crate) folded: Option<Row>,
    pub(crate) total: Row,
    pub(crate) histogram: Histogram,
    /// In the order in which they first came.
    pub(crate) doubts: Vec<(Doubt, u64)>,
    requesters: Tally<Address, MOST_REQUESTERS>,
    reasons: Tally<Reason, MOST_REASONS>,
}

/// What an exchange is about. That of a connection is its REQ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Subject {
    pub(crate) class: MgmtClass,
    pub(crate) oui: Option<Oui>,
    pub(crate) attribute_id: AttributeId,
    pub(crate) attribute: Option<&'static str>,
}

#[derive(Default)]
pub(crate) struct Row {
    /// Those that the input has, each once however often it was sent.
    pub(crate) requests: u64,
    pub(crate) refused: u64,
    /// Without those that have a doubt.
    pub(crate) unanswered: u64,
    pub(crate) doubtful: u64,
    pub(crate) retries: u64,
    pub(crate) latencies: Latencies,
}

impl Stats {
    pub(crate) fn add(&mut self, exchange: &Exchange) {
        self.row(Subject::of(exchange)).add(exchange);
        self.total.add(exchange);
        if let Some(latency) = exchange.latency {
            self.histogram.add(latency);
        }
        if let Some(doubt) = exchange.doubt {
            match self.doubts.iter_mut().find(|(known, _)| *known == doubt) {
                Some((_, count)) => *count += 1,
                None => self.doubts.push((doubt, 1)),
            }
        }
        if let Some((requester, _)) = exchange.ends.filter(|_| has_request(exchange)) {
            self.requesters.add(requester);
        }
        if let Some(reason) = Reason::of(exchange) {
            self.reasons.add(reason);
        }
    }

    pub(crate) fn busiest_requesters(&self) -> Top<Address> {
        self.requesters
            .top(REQUESTERS_SHOWN, |address| match address {
                Address::Lid(lid) => (0, lid.0.into()),
                Address::Gid(gid) => (1, u128::from(Ipv6Addr::from(gid))),
                Address::Ip(IpAddr::V4(ip)) => (2, ip.to_bits().into()),
                Address::Ip(IpAddr::V6(ip)) => (3, ip.to_bits()),
            })
    }

    pub(crate) fn reasons(&self) -> Top<Reason> {
        self.reasons.top(MOST_REASONS, |reason| {
            (reason.class(), format!("{reason:?}"))
        })
    }

    fn row(&mut self, subject: Subject) -> &mut Row {
        let is_unnamed = subject.attribute.is_none();
        let is_full =
            self.rows.len() == MOST_ROWS || is_unnamed && self.unnamed_rows == MOST_UNNAMED_ROWS;
        if is_full && !self.rows.contains_key(&subject) {
            return self.folded.get_or_insert_default();
        }
        self.rows.entry(subject).or_insert_with(|| {
            self.unnamed_rows += usize::from(is_unnamed);
            Row::default()
        })
    }
}

impl Subject {
    pub(crate) fn of(exchange: &Exchange) -> Self {
        const REQ: Entry = Entry::attribute::<Req>();
        match &exchange.kind {
            Kind::Transaction(transaction) => {
                let mad = transaction.first.view();
                Self {
                    class: mad.mgmt_class(),
                    oui: mad.class_id().oui().filter(|_| !transaction.is_header_only),
                    attribute_id: mad.attribute_id(),
                    attribute: Registry::BUILTIN.attribute(&mad).map(Entry::name),
                }
            }
            Kind::Connection(_) => Self {
                class: MgmtClass::COM_MGT,
                oui: None,
                attribute_id: Req::ID,
                attribute: Some(REQ.name()),
            },
        }
    }
}

impl Row {
    fn add(&mut self, exchange: &Exchange) {
        let (is_refused, is_unanswered) = match &exchange.kind {
            Kind::Transaction(transaction) => (
                transaction.outcome == Outcome::Refused,
                transaction.outcome == Outcome::Unanswered,
            ),
            Kind::Connection(connection) => (
                connection.outcome == ConnectionOutcome::Rejected,
                connection.outcome == ConnectionOutcome::Unanswered,
            ),
        };
        self.requests += u64::from(has_request(exchange));
        self.refused += u64::from(is_refused);
        self.unanswered += u64::from(is_unanswered && exchange.doubt.is_none());
        self.doubtful += u64::from(exchange.doubt.is_some());
        self.retries += u64::from(exchange.retries);
        if let Some(latency) = exchange.latency {
            self.latencies.add(latency);
        }
    }
}

fn has_request(exchange: &Exchange) -> bool {
    exchange.doubt != Some(Doubt::NoRequest)
}
