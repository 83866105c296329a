export CARGO_TARGET_DIR=$PWD/target/lint
cargo fmt --all --check
rustfmt --edition 2024 --check tests/consumers/*.rs
cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
cargo check --locked
cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --all-features
