//! The commands that name one attribute, record or register.

mod change;
mod condition;
mod exchange;
mod foreign;
mod question;
mod set;
mod subject;

use anyhow::{Result, bail, ensure};
use ib_mad_types::common::Method;
use ib_umad::Error;

use crate::args::AttributeArgs;
use crate::connection::Connection;
use crate::output::{Output, Status, say};
use exchange::Exchange;
use question::Question;
pub(crate) use set::set;

pub(crate) fn get(
    args: &AttributeArgs,
    connection: &Connection,
    out: &mut Output,
) -> Result<Status> {
    let question = Question::new(args)?;
    if let Some(action) = question
        .settings
        .iter()
        .find(|it| question.subject.acts(&it.place))
    {
        bail!(
            "`{}` changes the device, which `get` never does",
            action.place
        );
    }
    let mut in_data = question.settings.iter().filter(|it| !it.place.in_modifier);
    // A dry run has no reply that could be taken for the answer.
    let would_mislead = question.subject.ignores_data() && !connection.is_dry_run();
    if let Some(ignored) = in_data.next().filter(|_| would_mislead) {
        bail!(
            "a node ignores `{}` in a Get of {}: say whom to ask with --lid, --guid, --gid or --path, \
             and about which port with --port",
            ignored.place,
            question.subject.name()
        );
    }
    ask(question, Method::GET, connection, out)
}

pub(crate) fn table(
    args: &AttributeArgs,
    connection: &Connection,
    out: &mut Output,
) -> Result<Status> {
    let question = Question::new(args)?;
    let name = question.subject.name();
    ensure!(
        question.subject.is_record(),
        "{name} is not a record of the SA, as NodeRecord is: use `madquery get {name}`"
    );
    ask(question, Method::GET_TABLE, connection, out)
}

fn ask(
    mut question: Question,
    method: Method,
    connection: &Connection,
    out: &mut Output,
) -> Result<Status> {
    if connection.is_dry_run() {
        question.print_request(method, &question.blank_with(|_| true)?, connection, out)?;
        return Ok(Status::Complete);
    }
    let is_aimed_record = question.subject.is_record() && question.target.is_some();
    let mut exchange = Exchange::open(connection)?;
    exchange.fill_in_target(&mut question)?;
    exchange.check_port(&question)?;
    let answer = exchange.send(&question, method, &question.blank_with(|_| true)?);
    answer.print(&question.subject, out)?;
    if is_aimed_record && answer.data.is_err() {
        say("note: the target says where the SA is; to pick records, name a field, as in lid=4");
    }
    let error = answer.data.as_ref().err().and_then(|it| it.downcast_ref());
    if matches!(error, Some(Error::Status(_))) && !question.subject.is_record() {
        for place in question.unnamed_selectors() {
            say(format_args!(
                "note: `{place}` was 0, as you did not give it"
            ));
        }
    }
    answer.data?;
    Ok(Status::Complete)
}
