export CARGO_TARGET_DIR=$PWD/target/lint
cargo fmt --all --check
cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
cargo check --locked
cargo check --locked -p path-record
cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
# Clippy links nothing, so naming a library spares the build of libFuzzer.
CUSTOM_LIBFUZZER_PATH=/unused/libfuzzer.a cargo clippy --locked --manifest-path tests/fuzz/Cargo.toml -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --all-features
