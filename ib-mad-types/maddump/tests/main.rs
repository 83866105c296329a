//! Tests that start the program. Those in `readers` are its unit tests.

#[expect(dead_code, reason = "the readers' tests use the rest")]
mod dumps;
#[expect(dead_code, reason = "the readers' tests use the rest")]
mod frames;
mod program {
    mod connections;
    mod hidden_keys;
    mod logs;
    mod output;
    mod reports;
    mod running;
    mod shapes;
    mod transactions;
}
