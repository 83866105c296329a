# Uses the crates as others will: from the output of `cargo package`, and from a git URL.
checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export CARGO_TARGET_DIR=$checkout/target/packages

cargo package -q --locked --allow-dirty --no-verify -p ib-layout-derive -p ib-layout -p ib-mad-types -p ib-umad
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
patches='[patch.crates-io]'
for crate in ib-layout-derive ib-layout ib-mad-types ib-umad; do
    tar -xf "$CARGO_TARGET_DIR/package/$crate-$version.crate" -C "$outside"
    folder=$outside/$crate-$version
    ls "$folder"/{README.md,LICENSE-MIT,LICENSE-APACHE} >/dev/null
    if find "$folder" -name tests -type d -o -name '*.hex' -o -name '*.pcap' | grep .; then
        echo "$crate's package has test data" >&2
        exit 1
    fi
    patches+=$'\n'"$crate = { path = '$folder' }"
done

# A repository of the files as they are now, committed or not.
git init -q "$outside/repository"
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$outside/repository"
git -C "$outside/repository" add -A
git -C "$outside/repository" -c user.name=ci -c user.email= commit -qm snapshot
url=file://$outside/repository

# consume CRATE SOURCE [MORE]: runs tests/consumers/CRATE.rs in a crate whose only dependency is CRATE.
consume() {
    local folder
    folder=$(mktemp -d -p "$outside")
    mkdir "$folder/src"
    cp "tests/consumers/$1.rs" "$folder/src/main.rs"
    printf '[package]\nname = "consumer"\nedition = "2024"\n[dependencies]\n%s = %s\n%s\n' "$1" "$2" "${3-}" >"$folder/Cargo.toml"
    (cd "$folder" && cargo run -q)
}
for crate in ib-layout ib-mad-types ib-umad; do
    consume "$crate" "'$version'" "$patches"
    consume "$crate" "{ git = '$url' }"
done

# mix_features PROGRAM BUILD: builds a crate whose program and build script each have `ib-layout`'s
# default features or not. Cargo gives them two copies of the library, but one of the derive.
mix_features() {
    local folder
    folder=$(mktemp -d -p "$outside")
    mkdir "$folder/src"
    cp tests/consumers/features.rs "$folder/src/main.rs"
    cp tests/consumers/features.rs "$folder/build.rs"
    cat >"$folder/Cargo.toml" <<END
[package]
name = "consumer"
edition = "2024"
[dependencies]
ib-layout = { version = "$version", default-features = $1 }
ib-layout-derive = { version = "$version", features = ["zerocopy"] }
[build-dependencies]
ib-layout = { version = "$version", default-features = $2 }
$patches
END
    (cd "$folder" && cargo run -q)
}
mix_features false true
mix_features true false

# Only a crate outside the workspace is sure to be without the `serde` feature.
folder=$(mktemp -d -p "$outside")
mkdir "$folder/src"
cp tests/consumers/serde.rs "$folder/src/main.rs"
printf '[package]\nname = "consumer"\nedition = "2024"\n[dependencies]\nib-layout = "%s"\n%s\n' "$version" "$patches" >"$folder/Cargo.toml"
errors=$(cd "$folder" && ! cargo check -q 2>&1)
[ "$(grep -c '^error: `impl(.*)` needs the `serde` feature' <<<"$errors")" = 2 ]
grep -q 'due to 2 previous errors' <<<"$errors"
(cd "$folder" && cargo check -q --features ib-layout/serde)

# Both programs, from the packages and from the repository. The builds share their dependencies.
cd "$outside"
echo "$patches" >patches.toml
for crate in ib-mad-types ib-umad; do
    cargo install -q --debug --features cli --root packaged --path "$crate-$version" --config patches.toml
    cargo install -q --debug --features cli --root cloned --git "$url" "$crate"
done
for root in packaged cloned; do
    "$root/bin/maddump" "$checkout/tests/data/dumps/xxd.txt" | grep -c PathRecord
    "$root/bin/madquery" --help >/dev/null
done
