//! The frames of Linux's umad device, and the repeats that it refuses.

#[path = "../../../../ib-umad/src/port/linux/abi.rs"]
mod abi;
#[path = "../../../../ib-umad/src/port/linux/frame.rs"]
mod frame;
#[path = "../../../../ib-umad/src/port/linux/repeats.rs"]
mod repeats;

use std::time::Duration;

use ib_layout::IbLayout;
use ib_mad_types::Lid;
use ib_mad_types::class::{Class, PerfMgt};
use ib_mad_types::common::{ClassPortInfo, Mad, MgmtClass, TransactionId};
use ib_mad_types::rmpp::RmppHeader;
use rustix::io::Errno;

use super::{Address, Arrival, Received};
use abi::{AgentId, Header};
use frame::{Frame, read_message};
use repeats::{Repeats, Verdict};

pub const UMAD_HEADER: usize = Header::SIZE;

/// Short enough for an input to pass it.
const LONGEST_MESSAGE: usize = 512;

/// Reads from a device that holds `frame`. As in Linux, a buffer that is too short gets its start.
fn read(frame: &[u8]) -> Option<(Received, Vec<u8>)> {
    let mut message = vec![1];
    let received = read_message(&mut message, LONGEST_MESSAGE, |buffer| {
        let len = frame.len().min(buffer.len());
        buffer[..len].copy_from_slice(&frame[..len]);
        if len == frame.len() {
            return Ok(len);
        }
        Header::view_mut(buffer)
            .unwrap()
            .set_length(frame.len() as u32);
        Err(Errno::NOSPC)
    });
    Some((received.ok()??, message))
}

/// The input is a frame. Its message is then sent back, in a frame that must say the same.
pub fn umad(input: &[u8]) {
    let Some((received, message)) = read(input) else {
        return assert!(input.len() < Header::SIZE);
    };
    match received.kind {
        Arrival::Cut => assert_eq!(message, input[Header::SIZE..][..Mad::SIZE]),
        _ => assert_eq!(message, input[Header::SIZE..]),
    }
    // What came back unanswered may be longer than is read whole.
    let message = &message[..message.len().min(LONGEST_MESSAGE)];
    let Ok(mut frame) = Frame::new(&received.address, message, Some(Duration::from_secs(1))) else {
        return;
    };
    assert_eq!(frame.awaits_reply(), !frame.mad().is_response());
    let (sent, again) = read(frame.bytes_for(AgentId(1))).unwrap();
    assert_eq!(sent, Received::new(received.address, Arrival::Whole));
    // A long message gets RMPP's Active flag.
    let same_from = if message.len() > Mad::SIZE {
        RmppHeader::SIZE
    } else {
        0
    };
    assert!(again[same_from..].starts_with(&message[same_from..]));
}

/// Each byte sends one of four requests, or reads its reply or its timeout. The model is a kernel
/// that refuses a copy while it holds one, until a reply or a timeout is ready to be read.
pub fn repeats(script: &[u8]) {
    #[derive(Clone, Copy, Default)]
    struct Model {
        is_in_kernel: bool,
        unread: usize,
        is_held_back: bool,
    }

    let to = Address::new(Lid(2), MgmtClass::PERF_MGT);
    let (mut repeats, mut models) = (Repeats::default(), [Model::default(); 4]);
    for &step in script {
        let model = &mut models[usize::from(step % 4)];
        let request =
            PerfMgt::get::<ClassPortInfo>().with_transaction_id(TransactionId((step % 4).into()));
        let frame = Frame::new(&to, request.as_bytes(), Some(Duration::from_secs(1))).unwrap();
        match step / 4 % 4 {
            0 if model.is_in_kernel => {
                assert!(
                    repeats.refused(&to, frame).is_none(),
                    "a repeat is an error"
                );
                model.is_held_back = true;
            }
            0 => {
                repeats.sent(&to, &frame);
                (model.is_in_kernel, model.is_held_back) = (true, false);
            }
            1 => model.unread += usize::from(std::mem::take(&mut model.is_in_kernel)),
            _ if model.unread == 0 => {}
            event => {
                model.unread -= 1;
                let is_last = model.unread == 0 && !model.is_in_kernel;
                let is_due = is_last && std::mem::take(&mut model.is_held_back);
                if event == 2 {
                    let reply = request.view().reply().unwrap();
                    assert!(matches!(
                        repeats.read(reply.as_bytes(), Arrival::Whole),
                        Verdict::Deliver
                    ));
                    continue;
                }
                match repeats.read(request.as_bytes(), Arrival::Unanswered) {
                    Verdict::Deliver => assert!(is_last && !is_due),
                    Verdict::Skip => assert!(!is_last),
                    Verdict::Send(to, frame) => {
                        assert!(is_due && frame.mad().as_bytes() == request.as_bytes());
                        repeats.sent(&to, &frame);
                        model.is_in_kernel = true;
                    }
                }
            }
        }
    }
}
