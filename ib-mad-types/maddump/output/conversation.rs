//! An exchange as a line of text.

use std::io::{self, Write};

use super::conversation_words::{self as words, Latency, Summary};
use super::{Format, Output, conversation_json, json};
use crate::conversations::{Connection, ConnectionOutcome, Exchange, Kind, Side};
use crate::input::Origin;
use crate::stats::Reason;

impl<W: Write> Output<W> {
    /// Writes an exchange. It shows no key, whatever the options.
    pub(crate) fn exchange(&mut self, file: Option<&str>, exchange: &Exchange) -> io::Result<()> {
        let origin = Origin {
            file,
            time: exchange.time,
            route: exchange.ends,
            ..Origin::at(exchange.place)
        };
        if self.options.format == Format::Json {
            return json::write_decode(&mut self.out, &origin, |object| {
                conversation_json::entries(object, exchange)
            });
        }
        self.origin(&origin)?;
        match &exchange.kind {
            Kind::Transaction(transaction) => write!(self.out, "  {}", Summary(transaction))?,
            Kind::Connection(connection) => self.connection(connection)?,
        }
        self.text("  => ")?;
        self.ending(exchange)?;
        self.text("\n")
    }

    fn connection(&mut self, connection: &Connection) -> io::Result<()> {
        self.text("  CM connection")?;
        if let Some(Ok(ends)) = connection.req.as_ref().map(|req| req.ip_endpoints()) {
            let (source, destination) = (ends.source, ends.destination);
            write!(self.out, " source={source} destination={destination}")?;
        }
        if let Some(req) = &connection.req {
            write!(self.out, " service_id={}", req.service_id())?;
        }
        if let Some(protocol) = connection.upper_protocol() {
            write!(self.out, " protocol={protocol}")?;
        }
        for (end, qpn) in conversation_json::QUEUE_PAIRS
            .iter()
            .zip(connection.queue_pairs)
        {
            if let Some(qpn) = qpn {
                write!(self.out, " {end}={qpn}")?;
            }
        }
        Ok(())
    }

    fn ending(&mut self, exchange: &Exchange) -> io::Result<()> {
        self.text(words::outcome(&exchange.kind))?;
        if let Kind::Connection(connection) = &exchange.kind {
            self.text(match connection.rejected_by {
                Some(Side::Active) => " by the requester",
                Some(Side::Passive) => " by the listener",
                None => "",
            })?;
        }
        if let Some(latency) = exchange.latency {
            self.text(match &exchange.kind {
                Kind::Connection(connection) if connection.outcome == ConnectionOutcome::Closed => {
                    ", set up in "
                }
                _ => " in ",
            })?;
            write!(self.out, "{}", Latency(latency))?;
        }
        if let Kind::Transaction(transaction) = &exchange.kind {
            match transaction.records {
                None => {}
                Some(1) => self.text(", 1 record")?,
                Some(records) => write!(self.out, ", {records} records")?,
            }
        }
        match exchange.retries {
            0 => {}
            1 => self.text(", 1 retry")?,
            retries => write!(self.out, ", {retries} retries")?,
        }
        if let Some(reason) = Reason::of(exchange) {
            write!(self.out, ": {reason}")?;
        }
        match exchange.doubt {
            Some(doubt) => write!(self.out, " ({})", words::doubt_text(doubt)),
            None => Ok(()),
        }
    }
}
