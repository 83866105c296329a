# Fails if anything in tests/api/released has gone or changed, or if tests/api/added is out of date.
# UPDATE=1 rewrites the additions, and RELEASE=1 pins a release. Neither accepts a break.
export CARGO_TARGET_DIR=$PWD/target/public-api
guard=(--manifest-path tests/api/Cargo.toml)
cargo fmt --check "${guard[@]}"
cargo clippy -q --locked --all-targets "${guard[@]}" -- -D warnings
cargo test -q --locked "${guard[@]}"

mode=check
if [[ ${UPDATE-} ]]; then mode=update; fi
if [[ ${RELEASE-} ]]; then mode=release; fi
cargo run -q --locked "${guard[@]}" -- $mode tests/api
