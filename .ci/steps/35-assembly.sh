# Compares the assembly of derived accessors with that of their hand-written twins.
source .ci/toolchains.sh

cargo test -q -p ib-layout-twins --lib

folder=${CARGO_TARGET_DIR:-target}/assembly
status=0
for machine in x86_64 s390x; do
    target=$machine-unknown-linux-gnu
    # A trap after each call that never returns shows the check where a way to a panic ends.
    cargo_for "$target" core rustc -q --release --target-dir "$folder" -p ib-layout-twins --lib -- \
        --emit asm -C codegen-units=1 -C llvm-args=-trap-unreachable
    listing=$(ls -t "$folder/$target"/release/deps/ib_layout_twins-*.s | sed -n 1p)
    cargo run -q -p ib-layout-twins -- "$machine" "$listing" || status=1
done
exit "$status"
