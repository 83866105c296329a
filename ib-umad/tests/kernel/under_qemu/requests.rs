//! A client on one adapter and a server on the other, with the kernel's RMPP between them.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use ib_mad_types::class::{Class, ClassId, GeneralClass, PerfMgt, SubnAdm};
use ib_mad_types::common::{ClassPortInfo, ClassPortInfoWire, Method, MgmtClass, Status};
use ib_mad_types::sa::{PathRecord, Query, SaStatus};
use ib_mad_types::{Lid, Oui};
use ib_umad::{Error, Server, Target};

use crate::guest::{self, Adapter, FAR, NEAR, client, next_request, next_response, paths};

/// A vendor's class that uses RMPP.
enum Acme {}

impl Class for Acme {
    const ID: ClassId = ClassId::vendor(MgmtClass(0x30), Oui(0x12_3456));
    const VERSION: u8 = 1;
}

impl GeneralClass for Acme {}

fn server<C: Class>(adapter: Adapter, method: Method) -> Result<Server> {
    let mut server = Server::new(adapter.open()?);
    server.register::<C>(&[method])?;
    Ok(server)
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_get_by_gid_is_answered() {
    guest::run(|| {
        let mut server = server::<Acme>(FAR, Method::GET)?;
        let asking = thread::spawn(|| {
            let request = Acme::get::<ClassPortInfo>();
            anyhow::Ok(client(NEAR, FAR)?.call(FAR.gid, request)?)
        });
        let request = next_request(&mut server)?;
        assert_eq!(request.source().grh.map(|grh| grh.gid), Some(NEAR.gid));
        let info = ClassPortInfoWire::default().with_trap_lid(Lid(77));
        server.reply(&request, request.view().reply()?.with_attribute(&info)?)?;

        let response = asking.join().unwrap()?;
        assert_eq!(*response.attribute::<ClassPortInfo>()?, info);
        assert_eq!(response.source().grh.map(|grh| grh.gid), Some(FAR.gid));
        Ok(())
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_batch_answered_backwards_keeps_its_pairs() {
    guest::run(|| {
        let mut server = server::<SubnAdm>(FAR, Method::GET)?;
        let mut client = client(NEAR, FAR)?;
        client.set_options(client.options().with_window(16));
        let serving = thread::spawn(move || {
            for _ in 0..10 {
                let window: Result<Vec<_>> = (0..16).map(|_| next_request(&mut server)).collect();
                for request in window?.iter().rev() {
                    server.reply(request, request.view().reply()?)?;
                }
            }
            anyhow::Ok(())
        });
        for lid in 0..160 {
            client.submit(
                Target::Sa,
                Query::new().with(PathRecord::DLID, Lid(lid)).get(),
            )?;
        }
        let mut answered = 0;
        while let Some((ticket, response)) = client.next_result()? {
            let echoed = response?.attribute::<PathRecord>()?.dlid();
            assert_eq!(u64::from(echoed.0), ticket.number());
            answered += 1;
        }
        assert_eq!(answered, 160);
        serving.join().unwrap()
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_silent_server_is_asked_three_times() {
    guest::run(|| {
        let mut server = server::<SubnAdm>(FAR, Method::GET)?;
        let mut client = client(NEAR, FAR)?;
        let timeout = Duration::from_secs(2);
        client.set_options(client.options().with_timeout(timeout).with_retries(2));
        let start = Instant::now();
        let error = client.record(Query::<PathRecord>::new().get()).unwrap_err();
        assert!(start.elapsed() >= 3 * timeout);
        assert!(
            matches!(error, Error::Timeout { attempts: 3, .. }),
            "{error:?}"
        );
        assert!(error.to_string().contains("PathRecord"), "{error}");

        let copies = [(); 3].map(|()| next_request(&mut server));
        assert!(server.receive(Some(Duration::ZERO))?.is_none());
        // Late replies, and the kernel's own notices of the timeouts, do not pass for the next result.
        client.set_options(client.options().with_timeout(guest::PATIENCE));
        client.submit(
            Target::Sa,
            Query::new().with(PathRecord::DLID, Lid(5)).get(),
        )?;
        for request in copies {
            server.refuse(&request?, SaStatus::NO_RESOURCES)?;
        }
        let serving = thread::spawn(move || {
            let request = next_request(&mut server)?;
            anyhow::Ok(server.reply(&request, request.view().reply()?)?)
        });
        assert_eq!(
            next_response(&mut client)?
                .attribute::<PathRecord>()?
                .dlid(),
            Lid(5)
        );
        serving.join().unwrap()
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn the_kernel_refuses_what_no_agent_claims() {
    guest::run(|| {
        let mut client = client(NEAR, FAR)?;
        let responses = [
            client.call(FAR.gid, Acme::get::<ClassPortInfo>())?,
            client.call(FAR.gid, PerfMgt::get::<ClassPortInfo>())?,
        ];
        for response in responses {
            let error = response.attribute::<ClassPortInfo>().unwrap_err();
            assert!(
                matches!(&error, Error::Status(refusal) if refusal.status() == Status::UNSUPPORTED_ATTRIBUTE),
                "{error:?}"
            );
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn tables_arrive_whole_in_both_directions() {
    // Three paths fill one MAD, and 25 end exactly with a segment.
    const SIZES: [u16; 6] = [1000, 0, 1, 3, 4, 25];
    guest::run(|| {
        for (here, there) in [(NEAR, FAR), (FAR, NEAR)] {
            let mut server = server::<SubnAdm>(there, Method::GET_TABLE)?;
            let serving = thread::spawn(move || {
                for size in SIZES {
                    let request = next_request(&mut server)?;
                    server.reply_table::<PathRecord>(&request, paths(size))?;
                }
                let request = next_request(&mut server)?;
                server.refuse(&request, SaStatus::NO_RESOURCES)?;
                // Closing the port would end a transfer that is under way.
                anyhow::Ok(server)
            });
            let mut client = client(here, there)?;
            for size in SIZES {
                let table = client.table(&Query::<PathRecord>::new())?;
                assert!(table == paths(size), "{} records for {size}", table.len());
            }
            let error = client.table(&Query::<PathRecord>::new()).unwrap_err();
            assert!(
                matches!(&error, Error::Status(refusal) if refusal.sa_status() == Some(SaStatus::NO_RESOURCES)),
                "{error:?}"
            );
            serving.join().unwrap()?;
        }
        Ok(())
    });
}

/// The reply is a GetResp, whose Acks come as Get, which this server did not ask for.
#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_set_of_a_thousand_records_gets_as_many_back() {
    guest::run(|| {
        let headers = Acme::ID.mgmt_class().data_offset();
        let records = |count| {
            paths(count)
                .iter()
                .flat_map(|path| path.0)
                .collect::<Vec<u8>>()
        };
        let mut server = server::<Acme>(FAR, Method::SET)?;
        let serving = thread::spawn(move || {
            let request = next_request(&mut server)?;
            assert!(request.view().as_bytes()[headers..] == records(1000));
            let reply = [
                &request.view().reply()?.as_bytes()[..headers],
                &records(1001),
            ]
            .concat();
            server.reply(&request, reply)?;
            anyhow::Ok(server)
        });
        let set = Acme::set(&ClassPortInfoWire::default());
        let request = [&set.as_bytes()[..headers], &records(1000)].concat();
        let response = client(NEAR, FAR)?.call(FAR.gid, request);
        serving.join().unwrap()?;
        assert!(response?.into_bytes()[headers..] == records(1001));
        Ok(())
    });
}
