//! Whole MADs: parsing one, and scanning an SA table.

use std::hint::black_box;

use ib_layout::IbLayout;
use ib_layout_twins::{load, path_record};
use ib_mad_types::class::{Class, Subn};
use ib_mad_types::common::MgmtClass;
use ib_mad_types::sa::{PathRecord, PathRecordWire, Query, SaHeader, TableWriter};
use ib_mad_types::smp::{PortInfo, PortInfoWire};
use ib_mad_types::{Attribute, MadView};

use crate::work::{BY_HAND, Group, ITEMS, Work, random_arrays, shared, sum_of};

pub(crate) fn parse() -> Group {
    let port_infos = random_arrays().map(|bytes| Subn::set(&PortInfoWire(bytes)).as_ref().into());
    let paths = random_arrays().map(|bytes| {
        let query = Query::<PathRecord>::new().get();
        let reply = query
            .view()
            .reply()
            .unwrap()
            .with_attribute(&PathRecordWire(bytes));
        reply.unwrap().as_ref().into()
    });
    Group {
        title: "Parsing a MAD and reading one field",
        works: vec![
            read_one::<PortInfo>(port_infos, MgmtClass::SUBN_LID_ROUTED, |port| {
                port.lmc().into()
            }),
            read_one::<PathRecord>(paths, MgmtClass::SUBN_ADM, |path| path.flow_label().into()),
        ],
    }
}

fn read_one<A: Attribute>(
    mads: impl Iterator<Item = Vec<u8>>,
    class: MgmtClass,
    read: impl Fn(&A::Wire) -> u64 + Copy + 'static,
) -> Work {
    let mads = shared(mads);
    let bare = shared(
        mads.iter()
            .map(|mad| A::view(&mad[class.data_offset()..]).unwrap()),
    );
    Work::summing(A::SCHEMA.name(), ITEMS)
        .sum("the accessor alone", move || {
            sum_of(bare, |wire| read(wire))
        })
        .sum(
            "**`MadView::parse`, `attribute`, the accessor**",
            move || {
                sum_of(mads, |mad| {
                    let wire = MadView::parse(mad).and_then(|view| view.attribute::<A>());
                    wire.map_or(0, read)
                })
            },
        )
}

pub(crate) fn table() -> Group {
    Group {
        title: "Scanning an SA table of PathRecords for two fields",
        works: vec![scan("1 million", 1_000_000), scan("10 million", 10_000_000)],
    }
}

fn scan(name: &'static str, count: usize) -> Work {
    let buffer = vec![0; TableWriter::<PathRecord>::len_for(count)].leak();
    let reply = Query::<PathRecord>::new()
        .get_table()
        .view()
        .reply()
        .unwrap();
    let mut writer = reply.table::<PathRecord>(buffer).unwrap();
    let paths = shared(random_arrays().map(PathRecordWire));
    for path in paths.iter().cycle().take(count) {
        writer.push(path).unwrap();
    }
    let mad = black_box(writer.finish());

    Work::summing(name, count)
        .sum(BY_HAND, move || {
            let stride = usize::from(load!(u16, mad, 44)) * 8;
            assert!(stride >= 64);
            sum_of(mad[SaHeader::SIZE..].chunks_exact(stride), |record| {
                let record = record.first_chunk().unwrap();
                u64::from(load!(u16, record, 40)) + u64::from(path_record::flow_label(record))
            })
        })
        .sum("**ib-layout, `fold`**", move || {
            sum_of(records(mad), |path| two_fields(&path))
        })
        .sum("**ib-layout, `for`**", move || {
            let mut sum = 0;
            for path in records(mad) {
                sum += two_fields(&path);
            }
            sum
        })
}

#[inline(always)]
fn records(mad: &[u8]) -> ib_mad_types::sa::Table<'_, PathRecord> {
    MadView::parse(mad).unwrap().table().unwrap()
}

#[inline(always)]
fn two_fields(path: &PathRecordWire) -> u64 {
    u64::from(path.dlid().0) + u64::from(path.flow_label())
}
