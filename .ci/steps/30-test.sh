# The README's test command, then the tests that need the packages in .ci/packages, but for the kernel's.
cargo test
source .ci/toolchains.sh
prometheus=$(debian_files prometheus)
PATH=$PATH:$prometheus/usr/bin cargo test --tests -- --ignored --skip under_qemu::
# The library alone, without the `cli` feature that the workspace turns on.
cargo test -p ib-mad-types
