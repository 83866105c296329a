# Tests ib-umad against Linux's own MAD stack, in the guest that .ci/guest boots.
.ci/guest/build
cargo test --locked --test kernel -- --ignored
