#!/usr/bin/env bash
# Sourced by the other scripts: installs Debian packages and builds.

# shellcheck disable=SC2034  # the scripts that source this use it
jobs=${WAKA_JOBS:-$(nproc 2>/dev/null || echo 2)}

declare -A package_groups=(
    [build]="g++ cmake ninja-build pkg-config libarchive-dev libcli11-dev libedit-dev libfmt-dev libicu-dev
             liblzma-dev libpng-dev libsamplerate0-dev libspdlog-dev libtomlplusplus-dev libxml2-dev
             nlohmann-json3-dev zlib1g-dev"
    [window]="libsdl2-dev libimgui-dev libstb-dev fonts-dejavu-core"
    [tests]="libgtest-dev libgmock-dev librapidcheck-dev libz80ex-dev retroarch-dev python3 sdcc pasmo z80asm
             binutils-z80 p7zip-full zip xvfb xauth xdotool x11-apps imagemagick dpkg-dev file git"
    [lint]="clang-format-16 clang-tidy-16 shellcheck flake8 mypy"
    [fuzz]="clang-16 libclang-rt-16-dev"
    [mame]="mame python3"
)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        return 1
    fi
}

# need_packages GROUP... installs whichever packages of those groups are missing.
need_packages() {
    local group package wanted=() missing=()
    for group in "$@"; do
        read -rd '' -a wanted <<<"${package_groups[$group]}" || true
        for package in "${wanted[@]}"; do
            [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
        done
    done
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install what Debian calls: ${missing[*]}" >&2
        return 0
    fi
    echo "Installing with apt: ${missing[*]}" >&2
    as_root apt-get update -qq >&2 || echo "apt could not refresh every list; trying with those it has." >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build_release TARGET configures and builds, with its chatter on stderr.
build_release() {
    [[ -f build/release/build.ninja ]] || cmake --preset release --log-level=WARNING >&2
    cmake --build --preset release --parallel "$jobs" --target "$1" >&2
}
