//! Whole MADs: all that reads one, and the printer. The input is a byte of options, then the MAD.
#![no_main]

mod seeds;

use ib_layout_fuzz::{assert_json, assert_printable, exercise};
use ib_mad_types::cm::UpperProtocol::{self, *};
use ib_mad_types::{MadView, ManagementKey, Printer, Registry};

const PROTOCOLS: [UpperProtocol; 6] = [Nvme, Lustre, RpcRdma, Ipoib, Iser, Srp];

/// The low three bits of `options` give the protocol, the next two the form, and the next shows secrets.
fn print(options: u8, mad: MadView<'_>) -> String {
    let printer = Printer::new()
        .with_upper_protocol(PROTOCOLS.get(usize::from(options % 8)).copied())
        .with_secrets(options & 0x20 != 0);
    let schema = Registry::BUILTIN
        .attribute(&mad)
        .and_then(|entry| entry.schema());
    match (options / 8 % 4, schema) {
        (1, _) => {
            let summary = printer.summary(mad).to_string();
            assert!(!summary.contains('\n'), "{summary:?}");
            summary
        }
        (2, _) => {
            let json = printer.json(mad);
            let json = if options & 0x20 == 0 {
                json.without_secrets()
            } else {
                json
            };
            let json = serde_json::to_string(&json).unwrap();
            assert_json(&json);
            // JSON may hold these as they are, and maddump escapes them.
            json.replace(|letter| ('\x7f'..='\u{9f}').contains(&letter), "")
        }
        (3, Some(schema)) => printer.layout(schema, mad.data()).to_string(),
        _ => printer.listing(mad).to_string(),
    }
}

/// The same MAD with another key, if it has one.
fn with_other_key(mad: MadView<'_>) -> Option<Vec<u8>> {
    let (mut bytes, start) = (mad.as_bytes().to_vec(), mad.mgmt_class().key_offset()?);
    let key = bytes.get_mut(start..start + size_of::<ManagementKey>())?;
    let first_set = key.iter_mut().find(|byte| **byte != 0)?;
    *first_set = *first_set % 255 + 1;
    (start < mad.mgmt_class().data_offset()).then_some(bytes)
}

libfuzzer_sys::fuzz_target!(init: ib_layout_fuzz::seeds::write(seeds::all()), |input: &[u8]| {
    let Some((&options, bytes)) = input.split_first() else {
        return;
    };
    if options & 0x80 != 0 {
        exercise::whole_mad(bytes);
    } else if let Ok(mad) = MadView::parse(bytes) {
        let text = print(options, mad);
        assert_printable(&text);
        if let Some(other) = with_other_key(mad).filter(|_| options & 0x60 == 0x40) {
            assert_eq!(print(options, MadView::parse(&other).unwrap()), text, "a key shows");
        }
    }
});
