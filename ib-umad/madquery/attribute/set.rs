//! The one command that writes: it reads, shows, asks and only then sends.

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ib_layout::schema::FieldRef;
use ib_mad_types::class::{Subn, SubnAdm};
use ib_mad_types::common::Method;
use ib_mad_types::modifier::{BlockModifier, PortInfoModifier};
use ib_mad_types::smp::{NodeDescription, PortCapabilities, PortInfo};
use ib_umad::{Error, Target};

use super::change::{Change, named_fields};
use super::exchange::Exchange;
use super::question::{Question, first_access};
use super::subject::Kind;
use crate::args::SetArgs;
use crate::connection::Connection;
use crate::output::{Output, Status, say};

pub(crate) fn set(args: &SetArgs, connection: &Connection, out: &mut Output) -> Result<Status> {
    let mut question = Question::new(&args.attribute)?;
    let target = check(&question)?;
    let mut exchange = Exchange::open(connection)?;
    let target = exchange.port_of(target)?;
    question.target = Some(target);
    exchange.check_port(&question)?;
    if question.subject.is::<PortInfo>() {
        // Port 0 has a switch's capabilities, and on an adapter stands for the port that was reached.
        let capabilities = exchange
            .client
            .get::<PortInfo>(target, 0)?
            .capability_mask();
        let place = question
            .subject
            .modifier(PortInfoModifier::EXTENDED_SPEEDS.name());
        question.unless_named(
            place,
            capabilities
                .contains(PortCapabilities::EXTENDED_SPEEDS)
                .into(),
        );
    }
    let mut change = read(&question, &mut exchange, out)?;
    let preview = heading(&question, target, &mut exchange)? + &differences(&change, out)?;
    // Unlike other output, a preview that nobody got must not end in success.
    show(&preview, out)
        .map_err(|error| anyhow!("nothing was written, as the output failed: {error}"))?;
    if connection.is_dry_run() {
        question.print_request(Method::SET, &change.new, connection, out)?;
        return Ok(Status::Complete);
    }
    if !args.yes {
        if !is_confirmed()? {
            say("nothing was written");
            return Ok(Status::Incomplete);
        }
        // The other fields are written too, and the subnet manager may have changed them meanwhile.
        change = read(&question, &mut exchange, out)?;
    }
    write(&question, &change, &mut exchange, out)
}

/// Refuses what would need a guess, and gives the target.
fn check(question: &Question) -> Result<Target> {
    let (subject, name) = (&question.subject, question.subject.name());
    ensure!(
        !subject.is_in::<SubnAdm>(),
        "the SA's {name} cannot be read and written back"
    );
    ensure!(
        !named_fields(question).is_empty(),
        "name the fields of {name} to change, as FIELD=VALUE"
    );
    if let Kind::Register(id) = subject.kind {
        let _fits = first_access(id, Method::SET, &question.blank_with(|_| false)?)?;
    }
    let target = question
        .target
        .context("say whose it is, with --lid, --guid, --gid or --path")?;
    if subject.port().is_some_and(|port| !question.names(port)) {
        bail!("say which port's {name} it is, with --port");
    }
    let block = subject.modifier(BlockModifier::BLOCK.name());
    if let Some(block) = block.filter(|&block| !question.names(block)) {
        bail!("say which block of {name} it is, with {block}=NUMBER");
    }
    Ok(target)
}

fn read(question: &Question, exchange: &mut Exchange, out: &mut Output) -> Result<Change> {
    let subject = &question.subject;
    // Any field of a register may say which one is meant, and a query ignores the others.
    let selectors = question.blank_with(|place| match subject.is_register() {
        true => !subject.acts(place),
        false => Some(*place) == subject.port(),
    })?;
    let answer = exchange.send(question, Method::GET, &selectors);
    if answer.data.is_err() {
        answer.print(subject, out)?;
    }
    Change::new(
        question,
        answer
            .data
            .context("nothing was written, as the read failed")?,
    )
}

fn write(
    question: &Question,
    change: &Change,
    exchange: &mut Exchange,
    out: &mut Output,
) -> Result<Status> {
    // A second attempt could be carried out a second time.
    exchange
        .client
        .set_options(exchange.client.options().with_retries(0));
    let answer = exchange.send(question, Method::SET, &change.new);
    if out.is_json {
        answer.print(&question.subject, out)?;
    }
    let now = answer.data.map_err(|error| match error.downcast_ref() {
        Some(Error::Timeout { .. }) => error.context("the write may have been carried out"),
        _ => error.context("the write failed"),
    })?;
    for field in &change.fields {
        let exact = |data| Some(field.text(data).ok()?.with_secrets(true).to_string());
        if exact(&now) != exact(&change.new) {
            say(format_args!(
                "note: the reply's `{field}` is not what was written"
            ));
        }
    }
    if !out.is_json {
        let text = rows(&change.fields, |field| text(field, &now, out))?;
        write!(out.out, "Written. The reply has\n{text}")?;
    }
    Ok(Status::Complete)
}

/// Says what is to be written, and to whom in the node's own words.
fn heading(question: &Question, target: Target, exchange: &mut Exchange) -> Result<String> {
    let subject = &question.subject;
    let mut heading = format!("Set {} of {target}", subject.name());
    if subject.is_in::<Subn>() {
        let description = exchange.client.get::<NodeDescription>(target, ());
        heading.extend(description.map(|description| format!(" {:?}", description.text())));
    }
    for setting in &question.settings {
        let place = setting.place;
        if place.in_modifier || Some(place) == subject.port() {
            let mut bytes = vec![0; place.field.schema().size()];
            setting.write(&mut bytes)?;
            heading += &format!(", {place}={}", place.field.text(&bytes)?);
        }
    }
    heading.extend(
        question
            .unnamed_selectors()
            .map(|place| format!(", {place}=0")),
    );
    Ok(heading + "\n")
}

fn differences(change: &Change, out: &Output) -> Result<String> {
    rows(&change.fields, |field| {
        // What was read may be of another overlay.
        let old = text(field, &change.old, out).unwrap_or("none".into());
        Ok(format!("{old} -> {}", text(field, &change.new, out)?))
    })
}

fn rows(fields: &[FieldRef], value: impl Fn(FieldRef) -> Result<String>) -> Result<String> {
    let width = fields
        .iter()
        .map(|field| field.to_string().len())
        .max()
        .unwrap_or(0);
    fields
        .iter()
        .map(|&field| Ok(format!("  {field:width$}  {}\n", value(field)?)))
        .collect()
}

fn text(field: FieldRef, data: &[u8], out: &Output) -> Result<String> {
    Ok(field.text(data)?.with_secrets(out.shows_keys).to_string())
}

/// With JSON, standard output has nothing else.
fn show(preview: &str, out: &mut Output) -> io::Result<()> {
    if out.is_json {
        return io::stderr().write_all(preview.as_bytes());
    }
    out.out.write_all(preview.as_bytes())?;
    out.flush()
}

fn is_confirmed() -> Result<bool> {
    let mut answer = String::new();
    let asked = write!(io::stderr(), "Write this? [y/N] ");
    match asked.and_then(|()| io::stdin().read_line(&mut answer)) {
        Ok(1..) => Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str())),
        _ => {
            let _ = writeln!(io::stderr());
            bail!("nothing was written, as no answer came: a script needs --yes")
        }
    }
}
