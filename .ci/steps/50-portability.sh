# The libraries on the oldest Rust that they support, with each feature alone, and without std.
source .ci/toolchains.sh
export CARGO_TARGET_DIR=$PWD/target/portability

# A 32-bit target with only `core`: neither std nor an allocator exists.
cargo_for thumbv7em-none-eabi core build --locked -p ib-layout -p ib-mad-types

minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
if rustup toolchain list 2>/dev/null | grep -q "^$minimum"; then
    export RUSTUP_TOOLCHAIN=$(rustup toolchain list | grep -om1 "^$minimum[^ ]*")
else
    folder=$(conda_package "rust=$minimum")
    PATH=$folder/bin:$PATH
fi
rustc --version | grep "^rustc $minimum"

for crate in ib-layout ib-mad-types; do
    features=$(sed -n '/^\[features\]/,/^\[[a-z]/s/^\([a-z-]*\) = .*/\1/p' "$crate/Cargo.toml" | grep -vx default)
    for feature in '' $features; do
        echo "$crate with features '$feature'"
        cargo check -q --locked -p "$crate" --no-default-features --features "$feature"
    done
done
