//! Sends a question, and keeps the replies whatever came of it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use ib_mad_types::MadView;
use ib_mad_types::class::{ClassId, Subn, SubnAdm};
use ib_mad_types::common::{MadWire, Method};
use ib_mad_types::pma::PortCounters;
use ib_mad_types::register::{Carrier, RegisterId};
use ib_mad_types::sa::{NodeRecord, Query, SaStatus};
use ib_mad_types::smp::{DirectedPath, NodeInfo, NodeType};
use ib_umad::port::{Address, Arrival, LinkLayer, LocalPort, Port, PortError, Received};
use ib_umad::{Client, Error, Target};

use super::question::{Question, register_access};
use super::subject::{Kind, Subject};
use crate::connection::Connection;
use crate::output::Output;

pub(super) struct Exchange {
    pub(super) client: Client,
    replies: Receiver<Vec<u8>>,
}

pub(super) struct Answer {
    /// The attribute or register, or why there is none.
    pub(super) data: Result<Vec<u8>>,
    /// The replies that gave it or refused it. A register has one for each block, or each carrier that failed.
    replies: Vec<Vec<u8>>,
}

impl Exchange {
    pub(super) fn open(connection: &Connection) -> Result<Self> {
        let (copies, replies) = mpsc::channel();
        let port = connection.port()?;
        let client = connection.client(Tap { port, copies });
        Ok(Self { client, replies })
    }

    /// Without a target, a question is for the SA or about the local port.
    pub(super) fn fill_in_target(&mut self, question: &mut Question) -> Result<()> {
        if let Some(target) = &mut question.target {
            *target = self.port_of(*target)?;
            return Ok(());
        }
        let (subject, local) = (&question.subject, self.client.local()?);
        question.target = Some(match () {
            _ if subject.is_in::<SubnAdm>() => Target::Sa,
            _ if subject.is_in::<Subn>() => DirectedPath::LOCAL.into(),
            _ if local.link_layer == LinkLayer::Ethernet => local.gid.into(),
            _ if local.lid.is_unicast() => local.lid.into(),
            _ if subject.is_register() => DirectedPath::LOCAL.into(),
            _ => bail!("this port has no LID yet: start a subnet manager"),
        });
        question.unless_named(subject.data(PortCounters::PORT_SELECT.name()), local.number);
        Ok(())
    }

    /// `discover` prints the GUIDs of nodes, so one of those stands for its port if that is the only one.
    pub(super) fn port_of(&mut self, target: Target) -> Result<Target> {
        let Target::Guid(guid) = target else {
            return Ok(target);
        };
        let query = Query::new().with(NodeRecord::NODE_INFO.then(NodeInfo::NODE_GUID), guid);
        let records = match self.client.table(&query) {
            Err(Error::Cut { .. } | Error::Status(_)) => Vec::new(),
            records => records?,
        };
        let ports = Vec::from_iter(records.iter().map(|it| it.node_info().port_guid()));
        match ports[..] {
            [port] => Ok(port.into()),
            [first, second, ..] if !ports.contains(&guid) => {
                bail!("{guid} is a node with several ports: give one, such as {first} or {second}")
            }
            _ => Ok(target),
        }
    }

    /// Refuses a port that the node would ignore, and so read or write the table of another.
    pub(super) fn check_port(&mut self, question: &Question) -> Result<()> {
        let subject = &question.subject;
        let place = subject
            .port()
            .filter(|_| subject.is_about_the_port_reached());
        let Some((place, target)) = place.zip(question.target) else {
            return Ok(());
        };
        let mut modifier = vec![0; place.field.schema().size()];
        question.write_to(&mut modifier, |place| place.in_modifier)?;
        let named = place.field.read(&modifier)?;
        if named != 0 {
            let node = self.client.get::<NodeInfo>(target, ())?;
            let reached = node.local_port_num();
            ensure!(
                node.node_type() == NodeType::SWITCH || named == reached.into(),
                "{target} is port {reached} of a node that is no switch, which ignores the port in {}: \
                 give the LID, GUID or path of port {named}",
                subject.name()
            );
        }
        Ok(())
    }

    pub(super) fn send(&mut self, question: &Question, method: Method, data: &[u8]) -> Answer {
        let (target, mut replies) = (question.target.unwrap_or(Target::Sa), Vec::new());
        self.replies.try_iter().for_each(drop);
        let data = match &question.subject.kind {
            Kind::Register(id) => self.register(target, *id, method, data, &mut replies),
            Kind::Attribute(_, blank) => {
                question.request(blank, method, data).and_then(|request| {
                    let reply = self.attribute(target, &request, &mut replies)?;
                    let start = question
                        .subject
                        .entry
                        .data_offset(request.mad_header().mgmt_class());
                    Ok(reply.into_iter().skip(start).take(data.len()).collect())
                })
            }
        };
        Answer { data, replies }
    }

    fn attribute(
        &mut self,
        target: Target,
        request: &MadWire,
        replies: &mut Vec<Vec<u8>>,
    ) -> Result<Vec<u8>, Error> {
        let response = self.client.call(target, request).inspect_err(|error| {
            if matches!(error, Error::Cut { .. }) {
                replies.extend(self.replies.try_iter().last());
            }
        })?;
        replies.push(response.as_ref().into());
        let is_table = request.mad_header().method() == Method::GET_TABLE;
        match response.view().check_status() {
            Err(error) if is_table && error.sa_status() == Some(SaStatus::NO_RECORDS) => {}
            status => status?,
        }
        Ok(response.into_bytes())
    }

    fn register(
        &mut self,
        target: Target,
        id: RegisterId,
        method: Method,
        data: &[u8],
        replies: &mut Vec<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let ((carriers, method), mut register) = (register_access(method), data.to_vec());
        let outcome = self
            .client
            .raw_register(target, carriers, method, id, &mut register);
        let carrier = |reply: &Vec<u8>| Carrier::of(&MadView::parse(reply).ok()?);
        replies.extend(
            self.replies
                .try_iter()
                .filter(|reply| carrier(reply).is_some()),
        );
        outcome?;
        // Only the last carrier worked, and its last reply is whole unless the register takes several.
        let is_whole =
            |reply: &Vec<u8>| carrier(reply).is_some_and(|it| data.len() <= it.block_size());
        *replies = Vec::from_iter(replies.pop().filter(is_whole));
        Ok(register)
    }
}

impl Answer {
    /// Text leaves out a refusal, whose data means nothing.
    pub(super) fn print(&self, subject: &Subject, out: &mut Output) -> Result<()> {
        let is_cut =
            |error: &anyhow::Error| matches!(error.downcast_ref(), Some(Error::Cut { .. }));
        match (&self.data, subject.entry.schema()) {
            (Ok(data), Some(schema)) if self.replies.is_empty() => Ok(out.layout(schema, data)?),
            (Err(error), _) if !out.is_json && !is_cut(error) => Ok(()),
            _ => self
                .replies
                .iter()
                .try_for_each(|reply| out.mad(reply, Some(subject.entry))),
        }
    }
}

/// A port that keeps a copy of each reply, since the client gives none of a cut table or of a register.
struct Tap {
    port: Box<dyn Port>,
    copies: Sender<Vec<u8>>,
}

impl Port for Tap {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        self.port.local()
    }

    fn register(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError> {
        self.port.register(class, version, methods)
    }

    fn send(
        &mut self,
        to: &Address,
        message: &[u8],
        within: Option<Duration>,
    ) -> Result<(), PortError> {
        self.port.send(to, message, within)
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        let received = self.port.receive(message, timeout)?;
        if received.is_some_and(|received| received.kind != Arrival::Unanswered) {
            // The receiver lives as long as the client.
            let _ = self.copies.send(message.clone());
        }
        Ok(received)
    }
}
