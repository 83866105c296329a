# Source this file for the toolchains and targets beyond the default one.

# Prints the folder of a conda-forge package, which it installs on first use.
conda_package() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/ib-layout/${1/=/-}
    mkdir -p "${folder%/*}"
    (
        flock 9 # another step may be installing it
        if [[ ! -e $folder/.complete ]]; then
            rm -rf "$folder"
            micromamba create -q -y -p "$folder" -c conda-forge "$@" >&2 && touch "$folder/.complete"
        fi
    ) 9>"$folder.lock" || return
    echo "$folder"
}

# Prints the folder of a Debian package's files. It is only unpacked, so no service of its own starts.
debian_files() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/ib-layout/debian-$1
    if [[ ! -e $folder/.complete ]]; then
        rm -rf "$folder" && mkdir -p "$folder"
        (cd "$folder" && apt-get download -qq "$1" && dpkg-deb -x ./*.deb . && rm ./*.deb && touch .complete) >&2 || return
    fi
    echo "$folder"
}

# cargo_for TARGET CRATES COMMAND ARGS...: runs cargo for another target. It uses rustup's standard
# library for the target if that is installed, and otherwise builds CRATES (`std` or `core`) from source.
cargo_for() {
    local target=$1 crates=$2 command=$3 source
    shift 3
    export CARGO_TARGET_S390X_UNKNOWN_LINUX_GNU_LINKER=s390x-linux-gnu-gcc
    export CARGO_TARGET_S390X_UNKNOWN_LINUX_GNU_RUNNER="qemu-s390x -L /usr/s390x-linux-gnu"
    if [[ -d $(rustc --print target-libdir --target "$target") ]]; then
        cargo "$command" --target "$target" "$@"
        return
    fi
    source=$(rustc --print sysroot)
    if [[ ! -d $source/lib/rustlib/src ]]; then
        source=$(conda_package "rust-src=$(rustc --version | cut -d' ' -f2)" --no-deps) || return
    fi
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$source/lib/rustlib/src/rust/library" \
        cargo "$command" -Zbuild-std="$crates" --target "$target" "$@"
}
