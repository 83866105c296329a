# Installs the Debian packages in .ci/packages that are missing.
missing=()
while read -r package; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
        missing+=("$package")
    fi
done <.ci/packages

as_root=()
if ((EUID != 0)); then as_root=(sudo); fi
if ((${#missing[@]})); then
    "${as_root[@]}" apt-get update -qq
    # Without the last option, apt upgrades whatever was built from the same source as a new package.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-remove --no-install-recommends \
        -o APT::Get::Upgrade-By-Source-Package=false "${missing[@]}"
fi

# For promtool. The download fails if the list of packages is old.
source .ci/toolchains.sh
debian_files prometheus || { "${as_root[@]}" apt-get update -qq && debian_files prometheus; }
