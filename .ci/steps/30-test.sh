# The README's test command, then the tests that need the packages in .ci/packages.
cargo test
cargo test --tests -- --ignored
