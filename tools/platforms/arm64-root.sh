#!/usr/bin/env bash
# Sourced after tools/setup.sh: cross-builds for 64-bit ARM, in a Debian root that has arm64's libraries.
# shellcheck source=tools/platforms/roots.sh
source tools/platforms/roots.sh

# use_arm64_root RELEASE GROUP... makes the root, with the cross-compiler and those groups of packages.
use_arm64_root() {
    local release=$1 group entry entries packages=(g++-aarch64-linux-gnu qemu-user)
    shift
    use_root "$release-arm64" "$release"
    for group in "$@"; do
        read -ra entries <<<"$(entries_of apt "$group")"
        for entry in "${entries[@]}"; do
            case $entry in
                g++) ;;
                dpkg-dev | libcli11-dev | nlohmann-json3-dev | retroarch-dev) packages+=("$entry") ;;
                *-dev) packages+=("$entry:arm64") ;;
                *) packages+=("$entry") ;;
            esac
        done
    done
    in_root dpkg --add-architecture arm64
    install_in_root "${packages[@]}"
}

# build_arm64 TARGET [CMAKE_OPTION...] builds in the root's /waka/build/release.
build_arm64() {
    in_root cmake --preset release --log-level=WARNING --toolchain /waka/cmake/Arm64Toolchain.cmake "${@:2}"
    in_root cmake --build --preset release --parallel "$jobs" --target "$1"
}

# package_arm64 puts the package in the host's build/packages, and prints its path.
package_arm64() {
    in_root sh -c 'rm -f build/release/waka_*.deb'
    in_root dpkg-architecture --host-arch arm64 --command cpack --config build/release/CPackConfig.cmake >&2
    keep_package "$root"/waka/build/release/waka_*_arm64.deb
}

keep_package() {
    install -D -m 644 -t build/packages "$1"
    echo "$PWD/build/packages/${1##*/}"
}
