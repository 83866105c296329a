//! The program on one adapter, and a server on the other.

use std::process::Command;
use std::thread;

use anyhow::ensure;
use ib_mad_types::Lid;
use ib_mad_types::class::SubnAdm;
use ib_mad_types::common::Method;
use ib_mad_types::sa::PathRecord;
use ib_umad::Server;
use serde_json::Value;

use crate::guest::{self, FAR, NEAR, next_request, paths};

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn madquery_prints_a_table_of_many_segments() {
    guest::run(|| {
        let mut server = Server::new(FAR.open()?);
        server.register::<SubnAdm>(&[Method::GET_TABLE])?;
        let asking = thread::spawn(|| {
            let line = format!(
                "-C {} -P 1 -t 60000 table PathRecord --gid {} slid=7 --json",
                NEAR.name, FAR.gid
            );
            Command::new("madquery").args(line.split(' ')).output()
        });
        let request = next_request(&mut server)?;
        let query = request.view().query::<PathRecord>()?;
        assert_eq!(query.value(PathRecord::SLID), Some(Lid(7)));
        server.reply_table::<PathRecord>(&request, paths(40))?;

        let output = asking.join().unwrap()?;
        ensure!(output.status.success(), "{output:?}");
        let reply: Value = serde_json::from_slice(&output.stdout)?;
        let fields = reply["fields"].as_array().into_iter().flatten();
        let dlids = fields.filter(|field| field["name"].to_string().ends_with(".dlid\""));
        let sent = Vec::from_iter(paths(40).iter().map(|path| Value::from(path.dlid().0)));
        assert_eq!(
            Vec::from_iter(dlids.map(|field| field["value"].clone())),
            sent
        );

        let output = Command::new("madquery")
            .args(["-C", NEAR.name, "discover"])
            .output()?;
        let message = String::from_utf8(output.stderr)?;
        assert!(
            output.status.code() == Some(2) && message.contains("RoCE"),
            "{message}"
        );
        Ok(())
    });
}
