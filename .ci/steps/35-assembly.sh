# Compares the assembly of derived accessors with that of their hand-written twins.
source .ci/toolchains.sh

cargo test -q -p ib-layout-twins --lib
# Only an optimised build pools the range checks of `pack`.
cargo test -q --release -p ib-layout --test pack_checks

status=0
# compare BUILD MACHINE [CARGO ARGS...]: compiles the twins, and checks them as that build.
compare() {
    local build=$1 target=$2-unknown-linux-gnu folder=${CARGO_TARGET_DIR:-target}/assembly/$1 listing
    shift 2
    # A trap after each call that never returns shows the check where a way to a panic ends.
    cargo_for "$target" core rustc -q --release --target-dir "$folder" "$@" -p ib-layout-twins --lib -- \
        --emit asm -C codegen-units=1 -C llvm-args=-trap-unreachable
    listing=$(ls -t "$folder/$target"/release/deps/ib_layout_twins-*.s | sed -n 1p)
    cargo run -q -p ib-layout-twins -- "$build" "$listing" || status=1
}

compare x86_64 x86_64
compare s390x s390x
compare x86_64_with_assertions x86_64 --config profile.release.debug-assertions=true \
    --config profile.release.overflow-checks=true
exit "$status"
