#!/usr/bin/env bash
# Compares `maddump --conversations` and `--stats` with the listing. Needs valgrind, xxd and GNU time.
# Usage: benches/conversations.sh [MADS]
set -euo pipefail
cd "$(dirname "$0")/.."

mads=${1:-1000000}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo build --quiet --release -p ib-mad-types --features cli
maddump=${CARGO_TARGET_DIR:-target}/release/maddump

# make_capture STEP: PortCounters MADs 10 us apart, between LID 1 and a thousand others.
# With a step of 2 each request has its reply, and with 1 there are only requests.
make_capture() {
    awk -v mads="$mads" -v step="$1" 'BEGIN {
        print "a1b2c3d4 00020004 00000000 00000000 0000ffff 000000f7"
        rest = sprintf("%0476d", 0)
        for (n = 0; n < mads; n++) {
            id = int(n / step); is_reply = n % step; node = 2 + id % 1000
            printf "%08x %08x 00000122 00000122\n", 1 + int(n / 100000), n % 100000 * 10
            printf "0002 %04x 0048 %04x\n", is_reply ? 1 : node, is_reply ? node : 1
            print "6400ffff 00000001 00000000 80010000 00000001"
            printf "010401%s 00000000 00000001 %08x 0012 0000 00000000 %s\n", is_reply ? "81" : "01", id, rest
        }
    }' | xxd -r -p >"$scratch/made.pcap"
}

echo "Ten copies of the recorded fabric"
for _ in {1..10}; do cat tests/data/fabric.pcap; done >"$scratch/ten.pcap"
for flags in "" --conversations "--conversations --json" --stats; do
    # shellcheck disable=SC2086
    valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file="$scratch/counts" \
        "$maddump" $flags "$scratch/ten.pcap" &>/dev/null
    awk -v name="${flags:-listing}" '/^summary:/ { printf "  %-24s %6.1f million instructions\n", name, $2 / 1e6 }' "$scratch/counts"
done

for input in "2 requests and replies" "1 requests only"; do
    echo "$mads MADs, ${input#* }"
    make_capture "${input%% *}"
    for flags in "" --conversations --stats; do
        command time -o "$scratch/time" -f '%U %S %M' "$maddump" $flags "$scratch/made.pcap" &>/dev/null
        awk -v name="${flags:-listing}" '{ printf "  %-24s %6.2f s CPU %6.1f MB\n", name, $1 + $2, $3 * 1.024 / 1000 }' "$scratch/time"
    done
done
