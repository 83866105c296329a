#!/usr/bin/env bash
# Prints the CPU time to compile a file that includes the C header, beside rdma-core's and OpenSM's.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cargo run -q -p ib-mad-types --features cli -- c-header >"$folder/whole.h"
cargo run -q -p ib-mad-types --features cli -- c-header SaMad PathRecord >"$folder/path_record.h"

# The least of five runs, user and system time together.
seconds() {
    local TIMEFORMAT='%U %S'
    echo "#include <$2>" >"$folder/main.c"
    for _ in 1 2 3 4 5; do
        { time $1 -O2 -Wall -Wextra -isystem /usr/include/infiniband -I"$folder" \
            -c -o "$folder/main.o" "$folder/main.c" 2>&3; } 3>&2 2>&1
    done | awk '{ printf "%.2f\n", $1 + $2 }' | sort -n | sed -n 1p
}

for compiler in gcc clang 'g++ -x c++' 'clang++ -x c++'; do
    for header in stdint.h path_record.h whole.h infiniband/verbs.h iba/ib_types.h; do
        time=$(seconds "$compiler" "$header")
        printf '%-8s %-20s %s s\n' "${compiler%% *}" "$header" "$time"
    done
done
