# The libraries on the oldest Rust that they support, with each feature alone, without std, and off Linux.
source .ci/toolchains.sh
export CARGO_TARGET_DIR=$PWD/target/portability

# A 32-bit target with only `core`: neither std nor an allocator exists.
cargo_for thumbv7em-none-eabi core build --locked -p ib-layout -p ib-mad-types

# Hosts for which ib-umad has no back end: one with file descriptors, and one without.
for target in aarch64-apple-darwin x86_64-pc-windows-msvc; do
    cargo_for $target std check -q --locked -p ib-umad
done

minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
if rustup toolchain list 2>/dev/null | grep -q "^$minimum"; then
    export RUSTUP_TOOLCHAIN=$(rustup toolchain list | grep -om1 "^$minimum[^ ]*")
else
    folder=$(conda_package "rust=$minimum")
    PATH=$folder/bin:$PATH
fi
rustc --version | grep "^rustc $minimum"

for crate in ib-layout ib-mad-types ib-umad; do
    features=$(sed -n '/^\[features\]/,/^\[[a-z]/s/^\([a-z-]*\) = .*/\1/p' "$crate/Cargo.toml" | sed /^default$/d)
    for feature in '' $features; do
        echo "$crate with features '$feature'"
        cargo check -q --locked -p "$crate" --no-default-features --features "$feature"
    done
done
