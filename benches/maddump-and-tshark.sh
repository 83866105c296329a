#!/usr/bin/env bash
# Compares maddump with tshark on one capture, in CPU time and peak memory. Needs tshark and GNU time.
# Usage: benches/maddump-and-tshark.sh [MADS]. maddump also reads ten times as many.
set -euo pipefail
cd "$(dirname "$0")/.."

mads=${1:-100000}
recording=tests/data/fabric.pcap
header_len=24
record_len=$((($(wc -c <"$recording") - header_len) / $(wc -l <tests/data/fabric.hex)))
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo build --quiet --release -p ib-mad-types --features cli
maddump=${CARGO_TARGET_DIR:-target}/release/maddump

# Writes the recorded frames over and over, until there are $1 of them.
make_capture() {
    local len=$((header_len + $1 * record_len))
    cp "$recording" "$scratch/$1.pcap"
    chmod u+w "$scratch/$1.pcap"
    while (($(wc -c <"$scratch/$1.pcap") < len)); do
        tail -c +$((header_len + 1)) "$scratch/$1.pcap" >"$scratch/frames"
        cat "$scratch/frames" >>"$scratch/$1.pcap"
    done
    truncate -s "$len" "$scratch/$1.pcap"
}

# measure MADS PATTERN COMMAND...: prints a row, and sets `seconds`. PATTERN matches a line for each MAD.
measure() {
    local count=$1 pattern=$2 printed user system kib
    shift 2
    printed=$(command time -o "$scratch/time" -f '%U %S %M' "$@" "$scratch/$count.pcap" | LC_ALL=C grep -c "$pattern")
    if ((printed != count)); then
        echo "$* printed $printed of $count MADs" >&2
        exit 1
    fi
    read -r user system kib <"$scratch/time"
    seconds=$(awk "BEGIN { print $user + $system }")
    printf '%-24s %9d MADs %8.2f s CPU %8.1f MB\n' "${*##*/}" "$count" "$seconds" "$(awk "BEGIN { print $kib * 1.024 / 1000 }")"
}

print_ratio() {
    awk "BEGIN { printf \"tshark takes %.1f times as long\n\n\", $seconds / $1 }"
}

make_capture "$mads"
measure "$mads" '^frame ' "$maddump"
ours=$seconds
measure "$mads" '^Frame ' tshark -n -V -r
print_ratio "$ours"

measure "$mads" '^{' "$maddump" --json
ours=$seconds
measure "$mads" '^{"timestamp"' tshark -n -T ek -r
print_ratio "$ours"

make_capture $((10 * mads))
measure $((10 * mads)) '^frame ' "$maddump"
measure $((10 * mads)) '^{' "$maddump" --json
