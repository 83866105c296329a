# Runs the tests on s390x, a big-endian host, under qemu. Those that start a compiler, maddump or a
# guest stay out, since qemu runs only the one program.
source .ci/toolchains.sh
topics=(--test options --test device --test floats --test serde --test tagged_text --test listing)
for path in tests/tests/*/ ib-umad/tests/*/main.rs ib-umad/tests/*.rs; do
    topic=$(basename "${path%/main.rs}" .rs)
    case $topic in
    abi | diagnostics | kernel | layers | live | references) ;;
    *) topics+=(--test "$topic") ;;
    esac
done
# These long sweeps take minutes under emulation, and do not depend on the host's byte order.
skipped=({hostile,robustness,mutations,damaged_text,pasted,ambiguous,eviction,simulation}:: no_cut_gives_a_key_away mutated_ _parses_back)
CARGO_TARGET_DIR=$PWD/target/big-endian cargo_for s390x-unknown-linux-gnu std test -q --locked \
    -p ib-layout -p ib-layout-hygiene -p ib-mad-types -p ib-umad -p ib-layout-tests --features ib-mad-types/cli \
    --lib --bin maddump "${topics[@]}" \
    -- $(printf -- '--skip %s ' "${skipped[@]}")
