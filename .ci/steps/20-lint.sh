cargo fmt --all --check
rustfmt --edition 2024 --check tests/consumers/*.rs
cargo check --locked
cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --all-features
