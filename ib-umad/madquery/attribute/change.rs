//! From what was read to a Set that changes only the fields that were named.

use anyhow::{Context, Result, bail, ensure};
use ib_layout::IbLayout;
use ib_layout::schema::{FieldKind, FieldRef, NamedValue};
use ib_mad_types::class::PerfMgt;
use ib_mad_types::pma::PortCounters;
use ib_mad_types::smp::{PortInfo, SwitchInfo};

use super::question::Question;
use super::subject::{Place, Subject};

/// What the value types call the code that leaves a field alone.
const NO_CHANGE: &str = "NO_CHANGE";

const COUNTER_SELECTS: [&str; 2] = [
    PortCounters::COUNTER_SELECT.name(),
    PortCounters::COUNTER_SELECT2.name(),
];

pub(super) struct Change {
    pub(super) old: Vec<u8>,
    pub(super) new: Vec<u8>,
    /// The fields that were named, and the counters that they clear.
    pub(super) fields: Vec<FieldRef>,
}

/// The named fields that do not only say which port is meant.
pub(super) fn named_fields(question: &Question) -> Vec<FieldRef> {
    let places = question.settings.iter().map(|setting| setting.place);
    let changed =
        places.filter(|&place| !place.in_modifier && Some(place) != question.subject.port());
    changed.map(|place| place.field).collect()
}

impl Change {
    pub(super) fn new(question: &Question, old: Vec<u8>) -> Result<Self> {
        let subject = &question.subject;
        ensure!(
            Some(old.len()) == subject.entry.size(),
            "the reply ends inside {}",
            subject.name()
        );
        let mut new = unchanging(subject, &old)?;
        question.write_to(&mut new, |place| !place.in_modifier)?;
        let fields = named_fields(question);
        let mut change = Self { old, new, fields };
        if subject.is_in::<PerfMgt>() {
            change.select_counters(question)?;
        }
        Ok(change)
    }

    /// An agent acts on the counters that are selected, so the named ones are, and the others that are
    /// selected become zero.
    fn select_counters(&mut self, question: &Question) -> Result<()> {
        let subject = &question.subject;
        let selects = COUNTER_SELECTS.iter().filter_map(|name| subject.data(name));
        // PortSamplesControl's is a list of what to sample.
        let selects = Vec::from_iter(selects.filter(|it| it.field.field().count().is_none()));
        let mut unselected = self.fields.clone();
        for select in &selects {
            let mut bits = match question.names(*select) {
                true => select.field.read(&self.new)?,
                false => 0,
            };
            for flag in names_of(select.field) {
                let Some(counter) = subject.data(flag.name()) else {
                    continue;
                };
                if question.names(counter) {
                    bits |= flag.raw();
                    unselected.retain(|&field| field != counter.field);
                } else if bits & flag.raw() != 0 {
                    counter.field.write(&mut self.new, 0)?;
                    self.fields.push(counter.field);
                }
            }
            select.field.write(&mut self.new, bits)?;
        }
        let is_by_hand = selects.is_empty() || selects.iter().any(|&select| question.names(select));
        if let Some(field) = unselected.first().filter(|_| !is_by_hand) {
            bail!("the bit that selects `{field}` is not known: give counter_select too");
        }
        Ok(())
    }
}

/// The data of a Set that changes nothing.
fn unchanging(subject: &Subject, read: &[u8]) -> Result<Vec<u8>> {
    if subject.is::<PortInfo>() {
        return Ok(PortInfo::view(read)?.to_set().0.into());
    } else if subject.is::<SwitchInfo>() {
        return Ok(SwitchInfo::view(read)?.to_set().0.into());
    }
    let mut data = read.to_vec();
    let schema = subject.entry.schema().context("its fields are not known")?;
    schema.try_walk(|leaf| {
        let field = schema.find(&leaf.path().to_string())?;
        let no_change = names_of(field)
            .iter()
            .find(|named| named.name() == NO_CHANGE);
        let idle = subject.acts(&Place::in_data(field)).then_some(0);
        if let Some(raw) = no_change.map(NamedValue::raw).or(idle) {
            field.write(&mut data, raw)?;
        }
        anyhow::Ok(())
    })?;
    Ok(data)
}

fn names_of(field: FieldRef) -> &'static [NamedValue] {
    match field.field().kind() {
        FieldKind::Value(schema) => schema.names(),
        _ => &[],
    }
}
