//! Binary files of MADs.

use ib_layout_tests::recordings::sa_tables;

use super::reading::*;

#[test]
fn a_reassembled_table_runs_to_the_end_of_the_file() {
    for table in sa_tables() {
        let messages = [fabric_line(1), table];
        read(messages.concat()).assert("table", &messages, &[]);
    }
}

#[test]
fn other_bytes_cost_no_mad() {
    let mads = [fabric_line(1), fabric_line(2)];
    let [first, second] = mads.each_ref().map(Vec::as_slice);
    read([first, second, b"\r\n"].concat()).assert("line end", &mads, &[]);
    read([first, second, &[0xee; 40]].concat()).assert("tail", &mads, &["frame 3: 40 "]);
    let errors = ["frame 2: 512 bytes have no MAD header"];
    read([first, &[0xee; 512], second].concat()).assert("between", &mads, &errors);
    let errors = ["frame 3: the MAD is cut short: it has 100 of"];
    read([first, second, &first[..100]].concat()).assert("cut", &mads, &errors);
}

#[test]
fn memory_is_bounded_between_two_headers() {
    let mads = [fabric_line(1), fabric_line(2)];
    let file = [&mads[0][..], &vec![0; 17 << 20], &mads[1]].concat();
    read(file).assert("zeros", &mads, &["frame 2: the dump is over the limit"]);
}
