//! The private data of a REJ, which only its REQ explains.

use std::process::Command;

use ib_layout_tests::recordings;
use ib_mad_types::cm::NvmeRejectReason;

#[test]
fn a_rej_is_read_as_its_req_says_even_if_that_is_hidden() {
    let reason = NvmeRejectReason(6).to_string();
    for args in ["", "-1", "--json", "-a Rej", "-1 -a Rej", "--json -a Rej"] {
        let output = Command::new(env!("CARGO_BIN_EXE_maddump"))
            .args(args.split_whitespace())
            .arg(recordings::path("faults/nvme-rej.pcap"))
            .output()
            .unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(&reason), "{args}: {text}");
    }
}
