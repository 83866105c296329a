# Runs the tests that reach the unsafe code under AddressSanitizer. Naming the target keeps the flag
# away from the macros, which run inside the compiler.
host=$(rustc --print host-tuple)
RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address CARGO_TARGET_DIR=$PWD/target/sanitizer \
    cargo test -q --locked --target "$host" -p ib-layout -p ib-layout-tests --lib --test derive --test catalogue \
    --test options --test arbitrary_int
