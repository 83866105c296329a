//! Calls everything that reads a MAD, and checks what must hold for any bytes. Property tests and
//! fuzz targets share it.

use ib_mad_types::common::{ClassPortInfoWire, Method, Status};
use ib_mad_types::sa::{
    LinkRecord, McMemberRecord, MultiPathRecord, NodeRecord, PathRecord, PortInfoRecord, Query,
    Record, ServiceRecord,
};
use ib_mad_types::{MadView, Registry};

/// Reads `bytes` in every way, and says whether they parse at all.
pub fn whole_mad(bytes: &[u8]) -> bool {
    let Ok(mad) = MadView::parse(bytes) else {
        return false;
    };
    assert!(bytes[mad.mgmt_class().data_offset()..].starts_with(mad.data()));
    assert_eq!(
        mad.check_status()
            .map_err(|error| error.to_string())
            .is_ok(),
        mad.status().is_success()
    );

    let entry = Registry::BUILTIN.attribute(&mad);
    if let Err(error) = mad.any_attribute() {
        assert!(entry.is_some(), "an unknown attribute gave: {error}");
    }
    if let Ok(notice) = mad.notice() {
        let variant = format!("{:?}", notice.any_details());
        assert!(
            Registry::BUILTIN
                .trap_details(&notice)
                .is_none_or(|entry| variant.starts_with(entry.name()))
        );
    }
    if let Ok(path) = mad.directed_path() {
        assert_eq!(path.hops().len(), usize::from(bytes[7]));
    }
    if let Ok(reply) = mad.reply() {
        assert!(reply.view().answers(&mad));
        if let Ok(redirect) = reply.redirect(&ClassPortInfoWire::default()) {
            assert_eq!(redirect.view().status(), Status::REDIRECT);
        }
    }
    sa_message(mad);
    true
}

/// Reads `mad` as a table and as a query, of several kinds of record.
pub fn sa_message(mad: MadView<'_>) {
    if let Ok(table) = mad.raw_table() {
        let mut read: Vec<u8> = table.records().flatten().copied().collect();
        read.extend(table.remainder());
        assert!(mad.data().starts_with(&read));
        assert!(mad.status().is_success() || read.is_empty());
        let is_table = [Method::GET_TABLE_RESP, Method::GET_MULTI_RESP].contains(&mad.method());
        assert!(is_table || table.records().len() <= 1);
    }
    records::<NodeRecord>(mad);
    records::<PortInfoRecord>(mad);
    records::<LinkRecord>(mad);
    records::<ServiceRecord>(mad);
    records::<PathRecord>(mad);
    records::<McMemberRecord>(mad);
    records::<MultiPathRecord>(mad);
}

fn records<R: Record>(mad: MadView<'_>) {
    let Ok(table) = mad.table::<R>() else { return };
    let query = mad.query::<R>();
    for record in table {
        assert!(Query::<R>::new().matches(&record));
        if let Ok(query) = query {
            // A query means the same to the SA that receives it.
            let received = query.get_table().view().query::<R>().unwrap();
            assert_eq!(received.matches(&record), query.matches(&record));
        }
        let shared = record.as_sent().len().min(R::SIZE);
        assert_eq!(record.as_ref()[..shared], record.as_sent()[..shared]);
    }
}
