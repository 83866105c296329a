//! Prints every field of the InfiniBand MADs in captures and hex dumps.

mod args;
mod input;

fn main() {
    args::command().get_matches();
}
