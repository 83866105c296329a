# The README's test command, then the tests that need the packages in .ci/packages.
cargo test
cargo test --tests -- --ignored
# The library alone, without the `cli` feature that the workspace turns on.
cargo test -p ib-mad-types
