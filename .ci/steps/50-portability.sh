# The libraries on the oldest Rust that they support, with each feature alone, without std, and off Linux.
source .ci/toolchains.sh
export CARGO_TARGET_DIR=$PWD/target/portability

# A 32-bit target with only `core`: neither std nor an allocator exists. Features only add, so one
# build shows that none of these needs either.
bare=thumbv7em-none-eabi
cargo_for $bare core build --locked -p ib-layout -p ib-mad-types
cargo_for $bare core check -q --locked -p ib-layout -p ib-mad-types --no-default-features \
    --features ib-layout/arbitrary-int,ib-mad-types/serde,ib-mad-types/nvidia
cargo_for $bare core,alloc check -q --locked -p ib-layout --no-default-features --features c-header

# Hosts for which ib-umad has no back end: one with file descriptors, and one without.
cargo_for aarch64-apple-darwin std check -q --locked -p ib-umad --all-features --lib --bins --tests --examples
cargo_for x86_64-pc-windows-msvc std check -q --locked -p ib-umad

minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
if rustup toolchain list 2>/dev/null | grep -q "^$minimum"; then
    export RUSTUP_TOOLCHAIN=$(rustup toolchain list | grep -om1 "^$minimum[^ ]*")
else
    folder=$(conda_package "rust=$minimum")
    PATH=$folder/bin:$PATH
fi
rustc --version | grep "^rustc $minimum"

for crate in ib-layout-derive ib-layout ib-mad-types ib-umad; do
    features=$(sed -n '/^\[features\]/,/^\[[a-z]/s/^\([a-z0-9_-]*\) = .*/\1/p' "$crate/Cargo.toml" | sed /^default$/d)
    for feature in '' $features; do
        echo "$crate with features '$feature'"
        cargo check -q --locked -p "$crate" --no-default-features --features "$feature"
    done
done
