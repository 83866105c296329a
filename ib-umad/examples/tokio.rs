//! Asks several LIDs for their names at once, by running the client's state machine under tokio.
//!
//! ```text
//! $ cargo run --example tokio -- 1 3
//! LID 1: "head mlx5_0"
//! LID 3: "leaf1 HDR 40-port"
//! ```

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    use std::collections::HashMap;
    use std::io::{self, Write};
    use std::time::{Duration, Instant};

    use anyhow::{Context, ensure};
    use ib_mad_types::class::{Class, Subn};
    use ib_mad_types::{Lid, smp::NodeDescription};
    use ib_umad::client::{Options, Requester};
    use ib_umad::port::{self, Port};
    use tokio::io::{Interest, unix::AsyncFd};

    let lids = std::env::args().skip(1).map(|word| word.parse::<Lid>());
    let lids = lids
        .collect::<Result<Vec<_>, _>>()
        .context("usage: tokio LID...")?;
    ensure!(!lids.is_empty(), "usage: tokio LID...");

    let mut port = port::open_default()?;
    let mut requester = Requester::new(port.local()?, Options::default());
    let mut asked = HashMap::new();
    for lid in lids {
        asked.insert(requester.submit(lid, Subn::get::<NodeDescription>())?, lid);
    }

    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let fd = port.fd().context("the port has no file descriptor")?;
        #[allow(
            deprecated,
            reason = "sound for an `OwnedFd`, and its successor is unsafe"
        )]
        let fd = AsyncFd::with_interest(fd.try_clone_to_owned()?, Interest::READABLE)?;
        let (mut message, mut failures) = (Vec::new(), 0);
        loop {
            while let Some(out) = requester.poll_transmit(Instant::now()) {
                let sent = port.send(&out.address, out.message.as_bytes(), Some(out.reply_within));
                sent.unwrap_or_else(|error| requester.handle_send_error(error));
            }
            while let Some((ticket, result)) = requester.poll_result() {
                match result.and_then(|reply| reply.attribute::<NodeDescription>().copied()) {
                    Ok(name) => {
                        writeln!(io::stdout(), "LID {}: {:?}", asked[&ticket], name.text())?
                    }
                    Err(error) => {
                        eprintln!("LID {}: {error}", asked[&ticket]);
                        failures += 1;
                    }
                }
            }
            let Some(deadline) = requester.poll_timeout() else {
                ensure!(failures == 0, "{failures} of {} gave no name", asked.len());
                return Ok(());
            };
            // One message a turn, so that a flood cannot hold up the timers.
            if let Ok(ready) = tokio::time::timeout_at(deadline.into(), fd.readable()).await {
                match port.receive(&mut message, Some(Duration::ZERO))? {
                    Some(received) => {
                        _ = requester.handle_message(Instant::now(), received, &message)
                    }
                    None => ready?.clear_ready(),
                }
            }
            requester.handle_timeout(Instant::now());
        }
    })
}

#[cfg(not(unix))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this needs a port with a file descriptor, which only Linux has")
}
