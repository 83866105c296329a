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
    let answer = exchange.send(&question, method, &question.blank_with(|_| true)?);
    answer.print(&question.subject, out)?;
    if is_aimed_record && answer.data.is_err() {
        say("note: the target says where the SA is; to pick records, name a field, as in lid=4");
    }
    answer.data?;
    Ok(Status::Complete)
}
