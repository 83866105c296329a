//! An exchange as JSON. `docs/json.md` describes the keys.

use serde::ser::SerializeMap;

use super::conversation_words as words;
use super::json::{Quoted, optional};
use crate::conversations::{Connection, Exchange, Kind, Side};
use crate::stats::{Reason, Subject};

/// The names of [`Connection::queue_pairs`].
pub(super) const QUEUE_PAIRS: [&str; 2] = ["source_qpn", "destination_qpn"];

/// Writes the keys that follow those of the origin.
pub(super) fn entries<M: SerializeMap>(
    object: &mut M,
    exchange: &Exchange,
) -> Result<(), M::Error> {
    let kind = match exchange.kind {
        Kind::Transaction(_) => "transaction",
        Kind::Connection(_) => "connection",
    };
    object.serialize_entry("kind", kind)?;
    object.serialize_entry("outcome", words::outcome(&exchange.kind))?;
    optional(object, "doubt", exchange.doubt.map(words::doubt_name))?;
    object.serialize_entry("retries", &exchange.retries)?;
    let latency = exchange.latency.map(|latency| latency.as_nanos());
    object.serialize_entry("latency_ns", &latency)?;
    object.serialize_entry("frames", &exchange.frames)?;
    let unlisted = Some(exchange.unlisted_frames).filter(|&count| count > 0);
    optional(object, "unlisted_frames", unlisted)?;
    subject(object, Subject::of(exchange))?;
    let refusal = Reason::of(exchange);
    match &exchange.kind {
        Kind::Transaction(transaction) => {
            object.serialize_entry("method", &transaction.first.view().method().0)?;
            object.serialize_entry("summary", &Quoted(words::Summary(transaction)))?;
            optional(object, "records", transaction.records)?;
            if !matches!(refusal, Some(Reason::Status(..))) {
                optional(object, "status", transaction.status.map(|status| status.0))?;
            }
        }
        Kind::Connection(connection) => {
            ends(object, connection)?;
            let rejected_by = connection.rejected_by.map(|side| match side {
                Side::Active => "source",
                Side::Passive => "destination",
            });
            optional(object, "rejected_by", rejected_by)?;
            if !matches!(refusal, Some(Reason::Reject(_, Some(_)))) {
                optional(object, "protocol", connection.upper_protocol().map(Quoted))?;
            }
        }
    }
    refusal.map_or(Ok(()), |refusal| reason(object, refusal))
}

fn ends<M: SerializeMap>(object: &mut M, connection: &Connection) -> Result<(), M::Error> {
    if let Some(Ok(ends)) = connection.req.as_ref().map(|req| req.ip_endpoints()) {
        object.serialize_entry("source_socket", &Quoted(ends.source))?;
        object.serialize_entry("destination_socket", &Quoted(ends.destination))?;
    }
    if let Some(req) = &connection.req {
        let service = req.service_id();
        object.serialize_entry("service_id", &Quoted(format_args!("{:#018x}", service.0)))?;
    }
    let mut queue_pairs = QUEUE_PAIRS.into_iter().zip(connection.queue_pairs);
    queue_pairs.try_for_each(|(key, qpn)| optional(object, key, qpn.map(|qpn| qpn.0)))
}

pub(super) fn subject<M: SerializeMap>(object: &mut M, subject: Subject) -> Result<(), M::Error> {
    object.serialize_entry("class", &subject.class.0)?;
    optional(object, "oui", subject.oui.map(|oui| oui.0))?;
    object.serialize_entry("attribute_id", &subject.attribute_id.0)?;
    object.serialize_entry("attribute", &subject.attribute)
}

pub(super) fn reason<M: SerializeMap>(object: &mut M, reason: Reason) -> Result<(), M::Error> {
    match reason {
        Reason::Status(_, status) => object.serialize_entry("status", &status.0)?,
        Reason::Sidr(status) => object.serialize_entry("sidr_status", &status.0)?,
        Reason::Rmpp(.., status) => object.serialize_entry("rmpp_status", &status.0)?,
        Reason::Reject(code, upper) => {
            object.serialize_entry("reject_code", &code.0)?;
            if let Some((protocol, upper)) = upper {
                object.serialize_entry("protocol", &Quoted(protocol))?;
                object.serialize_entry("protocol_reason", &Quoted(upper))?;
            }
        }
    }
    object.serialize_entry("reason", &Quoted(reason))
}
