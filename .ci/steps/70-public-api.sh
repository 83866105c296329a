# Fails if the public API differs from the listings in tests/api. A line that goes or changes is a
# break. After adding to the API, run `UPDATE=1 .ci/run public-api` and review the new lines.
export CARGO_TARGET_DIR=$PWD/target/public-api
cargo fmt --check --manifest-path tests/api/Cargo.toml
cargo clippy -q --locked --manifest-path tests/api/Cargo.toml -- -D warnings
RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS="-Zunstable-options --output-format json" \
    cargo doc -q --locked --no-deps --lib --all-features -p ib-layout -p ib-mad-types

for crate in ib-layout ib-mad-types; do
    listing=$(cargo run -q --locked --manifest-path tests/api/Cargo.toml "$CARGO_TARGET_DIR/doc/${crate//-/_}.json")
    if [[ ${UPDATE-} ]]; then echo "$listing" >"tests/api/$crate.txt"; fi
    diff -u "tests/api/$crate.txt" - <<<"$listing"
done
