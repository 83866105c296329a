//! Holds OpenSM's answers against `matches` and a list of known differences.

use fastrand::Rng;
use ib_layout::{FieldType, IbLayout, Key};
use ib_mad_types::sa::{Comparable, ComponentMask, Query, Record, Selects};
use ib_mad_types::{Lid, Mtu, Rate, Selector};

use super::subnet::room;
use super::{Subnet, generate};

const QUERIES: usize = 1500;

/// Changes a query or a record to what OpenSM compares. False means that it rules the record out.
type Rule<'a, R> = Box<dyn Fn(&mut Query<R>, &mut <R as IbLayout>::Wire) -> bool + 'a>;

struct Difference<'a, R: Record> {
    name: &'static str,
    rule: Rule<'a, R>,
    seen: bool,
}

pub(super) struct Comparison<'a, R: Record> {
    subnet: &'a Subnet,
    /// The fields that tell one record from another.
    identity: ComponentMask<R>,
    records: Vec<R::Wire>,
    differences: Vec<Difference<'a, R>>,
}

impl<'a, R: Record> Comparison<'a, R> {
    /// Between them, the answers to `census` must hold every record.
    pub(super) fn new(
        subnet: &'a Subnet,
        identity: ComponentMask<R>,
        census: impl IntoIterator<Item = Query<R>>,
    ) -> Self {
        let mut comparison = Self {
            subnet,
            identity,
            records: Vec::new(),
            differences: Vec::new(),
        };
        for record in census.into_iter().flat_map(|query| subnet.table(&query)) {
            if !comparison.is_among(&record, &comparison.records) {
                comparison.records.push(record);
            }
        }
        comparison
    }

    pub(super) fn differs(
        mut self,
        name: &'static str,
        rule: impl Fn(&mut Query<R>, &mut R::Wire) -> bool + 'a,
    ) -> Self {
        self.differences.push(Difference {
            name,
            rule: Box::new(rule),
            seen: false,
        });
        self
    }

    pub(super) fn rewrites(
        self,
        name: &'static str,
        rule: impl Fn(&mut Query<R>, &mut R::Wire) + 'a,
    ) -> Self {
        self.differs(name, move |query, record| {
            rule(query, record);
            true
        })
    }

    pub(super) fn ignores<T: 'a>(self, field: Key<R, T>) -> Self {
        self.rewrites(field.name(), move |query, _| remove(query, field))
    }

    pub(super) fn wants_equal<T: FieldType + PartialEq + 'a>(self, field: Key<R, T>) -> Self {
        self.differs(field.name(), move |query, record| {
            query
                .value(field)
                .is_none_or(|wanted| wanted == field.get(record))
        })
    }

    pub(super) fn finds_by_any_lid(self, field: Key<R, Lid>) -> Self {
        let subnet = self.subnet;
        self.rewrites("a LID above the base", move |query, _| {
            if let Some(owner) = query.value(field).and_then(|lid| subnet.owner(lid)) {
                *query = query.with(field, owner.lid());
            }
        })
    }

    pub(super) fn ignores_on_adapters(self, lid: Key<R, Lid>, port: Key<R, u8>) -> Self {
        let subnet = self.subnet;
        self.rewrites(port.name(), move |query, record| {
            if !subnet.is_switch(lid.get(record)) {
                remove(query, port);
            }
        })
    }

    pub(super) fn ignores_without_selector<T: Comparable + 'a>(self) -> Self
    where
        R: Selects<T>,
    {
        self.rewrites("a value without its selector", |query, _| {
            if !query.mask().contains(R::SELECTOR) {
                remove(query, R::VALUE);
            }
        })
    }

    pub(super) fn refuses_unknown_codes(self) -> Self
    where
        R: Selects<Mtu> + Selects<Rate>,
    {
        self.differs("an unknown code", |query, _| {
            selected::<R, Mtu>(query).is_none_or(|(_, mtu)| mtu.bytes().is_some())
                && selected::<R, Rate>(query).is_none_or(|(_, rate)| rate <= Rate::GBPS_600)
        })
    }

    pub(super) fn run(self) {
        self.run_with(|query, _| query);
    }

    /// `adjust` has the last word on each generated query.
    pub(super) fn run_with(mut self, adjust: impl Fn(Query<R>, &mut Rng) -> Query<R>) {
        let name = R::SCHEMA.name();
        let (mut rng, records, mut answered) = (Rng::with_seed(12), self.records.clone(), 0);
        for _ in 0..QUERIES {
            let query = adjust(generate::query(&mut rng, &records, self.identity), &mut rng);
            let mut expected = records.clone();
            expected.retain(|record| self.predicts(query, *record));
            let found = self.subnet.table(&query);
            assert!(
                found.len() == expected.len().min(room::<R>())
                    && found
                        .iter()
                        .all(|record| self.is_among(record, &expected)
                            && self.predicts(query, *record)),
                "{query:?}\nfound {found:?}\nexpected {} such as {:?}",
                expected.len(),
                expected.first()
            );
            answered += usize::from(!found.is_empty());
        }
        assert!(
            (QUERIES / 20..QUERIES * 19 / 20).contains(&answered),
            "{name}: {answered} answered"
        );
        for difference in &self.differences {
            assert!(
                difference.seen,
                "{name} never differed by {}",
                difference.name
            );
        }
    }

    fn predicts(&mut self, mut query: Query<R>, mut record: R::Wire) -> bool {
        let mut matched = query.matches(&record);
        for difference in &mut self.differences {
            let before = (query, record);
            if !(difference.rule)(&mut query, &mut record) {
                difference.seen |= matched;
                return false;
            }
            if (query, record) != before && query.matches(&record) != matched {
                (difference.seen, matched) = (true, !matched);
            }
        }
        matched
    }

    fn is_among(&self, record: &R::Wire, others: &[R::Wire]) -> bool {
        others.iter().any(|other| {
            let walk = R::SCHEMA.try_walk(|leaf| {
                let same = leaf.component_mask() & self.identity.bits() == 0
                    || leaf.read(record.as_ref()) == leaf.read(other.as_ref());
                if same { Ok(()) } else { Err(()) }
            });
            walk.is_ok()
        })
    }
}

/// Takes a field out of the mask, and leaves its value in the record.
pub(super) fn remove<R: Record, T>(query: &mut Query<R>, field: Key<R, T>) {
    set_mask(query, query.mask().without(field));
}

pub(super) fn set_mask<R: Record>(query: &mut Query<R>, mask: ComponentMask<R>) {
    *query = Query::from_parts(*query.record(), mask).with_modifier(query.modifier());
}

/// The selector and the value, if the query has both.
pub(super) fn selected<R: Selects<T>, T: Comparable>(query: &Query<R>) -> Option<(Selector, T)> {
    query.value(R::SELECTOR).zip(query.value(R::VALUE))
}
