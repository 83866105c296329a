//! The statistics as one JSON object. `docs/json.md` describes the keys.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::conversation_words::doubt_name;
use super::{conversation_json, json};
use crate::input::Address;
use crate::stats::{Percentiles, Reason, Row, Stats, Subject, Top};

/// Gives a part of the statistics its form in JSON.
pub(super) struct Json<T>(pub(super) T);

impl Serialize for Json<&Stats> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stats = self.0;
        let rows = stats.rows.iter().map(|(&key, row)| Json((Some(key), row)));
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("attributes", &Vec::from_iter(rows))?;
        let folded = stats.folded.as_ref().map(|row| Json((None, row)));
        json::optional(&mut object, "other_attributes", folded)?;
        object.serialize_entry("total", &Json((None, &stats.total)))?;
        let doubts = stats
            .doubts
            .iter()
            .map(|&(doubt, n)| (doubt_name(doubt), n));
        object.serialize_entry("doubts", &std::collections::BTreeMap::from_iter(doubts))?;
        top(&mut object, "requesters", stats.busiest_requesters())?;
        top(&mut object, "reasons", stats.reasons())?;
        object.end()
    }
}

fn top<M: SerializeMap, K>(object: &mut M, key: &str, top: Top<K>) -> Result<(), M::Error>
where
    Json<(K, u64)>: Serialize,
{
    object.serialize_entry(key, &Vec::from_iter(top.entries.into_iter().map(Json)))?;
    object.serialize_entry(&format!("other_{key}"), &top.others)?;
    object.serialize_entry(&format!("{key}_undercount"), &top.undercount)
}

impl Serialize for Json<(Option<Subject>, &Row)> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (subject, row) = self.0;
        let mut object = serializer.serialize_map(None)?;
        if let Some(subject) = subject {
            conversation_json::subject(&mut object, subject)?;
        }
        object.serialize_entry("requests", &row.requests)?;
        object.serialize_entry("refused", &row.refused)?;
        object.serialize_entry("unanswered", &row.unanswered)?;
        object.serialize_entry("doubtful", &row.doubtful)?;
        object.serialize_entry("retries", &row.retries)?;
        object.serialize_entry("timed", &row.latencies.count())?;
        let latencies = row.latencies.percentiles().map(Percentiles::in_order);
        for (index, key) in ["median_ns", "p99_ns", "worst_ns"].into_iter().enumerate() {
            object.serialize_entry(key, &latencies.map(|all| all[index].as_nanos()))?;
        }
        object.serialize_entry("exact", &row.latencies.is_exact())?;
        object.end()
    }
}

impl Serialize for Json<(Address, u64)> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (address, requests) = self.0;
        let mut object = serializer.serialize_map(None)?;
        json::address(&mut object, "source", address)?;
        object.serialize_entry("requests", &requests)?;
        object.end()
    }
}

impl Serialize for Json<(Reason, u64)> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (reason, count) = self.0;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("class", &reason.class().0)?;
        conversation_json::reason(&mut object, reason)?;
        object.serialize_entry("count", &count)?;
        object.end()
    }
}
