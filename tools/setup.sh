#!/usr/bin/env bash
# Sourced by the other scripts: installs packages and builds. It must run in macOS's bash 3.2, with BSD's tools.
# shellcheck disable=SC2034  # the groups are looked up by name, and the scripts that source this use `jobs`

jobs=${WAKA_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

# Where ccache is installed, the Python wheel takes what the release build has compiled in another folder.
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD} CCACHE_DEPEND=1

# A group of packages is a variable called MANAGER_GROUP. For apt, `a|b` is the first of the two that the system
# offers, and `a?` is left out where it is not offered: the tests that need it then skip.
apt_build="g++ cmake ninja-build pkg-config libarchive-dev libcli11-dev libedit-dev libfmt-dev libgif-dev
           libicu-dev liblzma-dev libpng-dev libsamplerate0-dev libspdlog-dev libtomlplusplus-dev libxml2-dev
           nlohmann-json3-dev zlib1g-dev"
apt_window="libsdl2-dev libimgui-dev libstb-dev fonts-dejavu-core"
apt_core="retroarch-dev libbz2-dev libzstd-dev nettle-dev"
apt_tests="$apt_core libgtest-dev libgmock-dev librapidcheck-dev libz80ex-dev python3 sdcc? pasmo? z80asm?
           binutils-z80? p7zip-full|7zip zip xz-utils xvfb xauth xdotool x11-apps imagemagick dpkg-dev file git make"
apt_faster="ccache mold?"
apt_all_tests="$apt_faster zsh fish ffmpeg"
apt_lint="clang-format-16 clang-tidy-16 shellcheck flake8 mypy"
apt_fuzz="clang-16 libclang-rt-16-dev"
apt_conda="python3"
apt_mame="mame python3"
apt_deb="$apt_core dpkg-dev file"
apt_lintian="lintian"
apt_windows="g++-mingw-w64-x86-64-posix cmake ninja-build pkg-config dpkg-dev zip librsvg2-bin icoutils"
apt_wine="wine wine64 python3 p7zip-full|7zip xvfb xdotool imagemagick fonts-dejavu-core"
apt_web="cmake ninja-build pkg-config dpkg-dev python3"
apt_web_tests="sdcc make zip p7zip-full|7zip"
apt_browser="chromium fonts-dejavu-core"
apt_roots="debootstrap debian-archive-keyring rsync"

# None of these three is known to have Dear ImGui: see configure_release.
dnf_build="gcc-c++ cmake ninja-build pkgconf-pkg-config libarchive-devel cli11-devel libedit-devel fmt-devel
           libicu-devel xz-devel libpng-devel libsamplerate-devel spdlog-devel tomlplusplus-devel libxml2-devel
           giflib-devel json-devel zlib-devel"
dnf_window="SDL2-devel dejavu-sans-mono-fonts"
pacman_build="gcc cmake ninja pkgconf libarchive cli11 libedit fmt icu xz libpng libsamplerate spdlog tomlplusplus
              giflib libxml2 nlohmann-json zlib"
pacman_window="sdl2-compat ttf-dejavu"
brew_build="cmake ninja pkgconf libarchive cli11 libedit fmt icu4c xz libpng libsamplerate spdlog tomlplusplus
            giflib libxml2 nlohmann-json zlib"
brew_window="sdl2"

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

# Prints apt, dnf, pacman, brew or nothing. Fedora can have an apt-get too, but there dpkg owns no packages.
package_manager() {
    local manager
    if command -v apt-get >/dev/null && is_installed apt dpkg; then
        echo apt
        return
    fi
    for manager in dnf pacman brew; do
        if command -v $manager >/dev/null; then
            echo $manager
            return
        fi
    done
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
        apt) [[ $(dpkg-query -Wf '${db:Status-Status} ' "$2") =~ (^|\ )installed ]] ;;
        dnf) rpm -q --whatprovides "$2" ;;
        pacman) pacman -T "$2" ;;
        brew) brew list --versions "$2" ;;
    esac >/dev/null 2>&1
}

apt_offers() { [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *"Candidate: "[0-9]* ]]; }

# names_in ENTRY prints the names in an entry of a group, one on each line.
names_in() { tr '|' '\n' <<<"${1%\?}"; }

# apt_choice ENTRY prints the name to install, if there is one.
apt_choice() {
    local name
    if [[ $1 == *[\|?]* ]]; then
        for name in $(names_in "$1"); do
            apt_offers "$name" && echo "$name" && return
        done
    fi
    [[ $1 == *\? ]] || echo "${1%%|*}"
}

# is_missing MANAGER ENTRY
is_missing() {
    local name
    for name in $(names_in "$2"); do
        ! is_installed "$1" "$name" || return 1
    done
    # An optional package that cannot be had must not ask for sudo at every run. Without lists, apt offers nothing.
    if [[ $2 == *\? && -z $(apt_choice "$2") ]] && apt_offers hello; then
        echo "This system has no ${2%\?}, so what needs it is skipped." >&2
        return 1
    fi
}

apt_install() {
    local entry name names=()
    echo "Installing with apt: ${*//\?/}" >&2
    as_root apt-get update -qq || echo "apt could not refresh every list; trying with those it has."
    for entry in "$@"; do
        name=$(apt_choice "$entry")
        if [[ -n $name ]]; then
            names+=("$name")
        else
            echo "This system has no ${entry%\?}, so what needs it is skipped."
        fi
    done
    ((${#names[@]} > 0)) || return 0
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}"
}

# install_missing MANAGER ENTRY...
install_missing() {
    local manager=$1 entry missing=()
    shift
    for entry in "$@"; do
        if is_missing "$manager" "$entry"; then missing+=("$entry"); fi
    done
    ((${#missing[@]} > 0)) || return 0
    [[ $manager == apt ]] || echo "Installing with $manager: ${missing[*]}" >&2
    case $manager in
        apt) apt_install "${missing[@]}" ;;
        dnf) as_root dnf install -y "${missing[@]}" ;;
        pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
        brew) brew install "${missing[@]}" ;;
    esac >&2
}

# entries_of MANAGER GROUP prints the group's entries on one line.
entries_of() {
    local variable=$1_$2
    tr -s ' \n' ' ' <<<"${!variable:-}" | sed 's/ $//'
}

# need_packages GROUP... installs whichever packages of those groups are missing.
need_packages() {
    local manager group entries wanted="" unknown="" list
    manager=$(package_manager)
    for group in "$@"; do
        entries=$(entries_of "${manager:-none}" "$group")
        if [[ -n $entries ]]; then wanted+=" $entries"; else unknown+=" $(entries_of apt "$group")"; fi
    done
    [[ -z $unknown ]] || echo "There is no apt here. If the build fails, install what Debian calls:${unknown//\?/}" >&2
    [[ -n $wanted ]] || return 0
    read -ra list <<<"$wanted"
    install_missing "$manager" "${list[@]}" || return
    [[ $manager != brew ]] || find_kegs
}

# Homebrew keeps the libraries that macOS also has out of every search path.
find_kegs() {
    local keg prefix
    prefix=$(brew --prefix)
    for keg in icu4c libarchive libedit libxml2 zlib; do
        export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$prefix/opt/$keg
    done
}

# need_conda_tool NAME puts that program of conda-forge's on PATH, unless one is there.
need_conda_tool() {
    local prefix=$PWD/build/conda/$1
    ! command -v "$1" >/dev/null || return 0
    if [[ ! -x $prefix/bin/$1 ]]; then
        command -v micromamba >/dev/null || { echo "Install $1, or micromamba to fetch it." >&2 && return 1; }
        micromamba create -q -y -p "$prefix" -c conda-forge "$1" >&2 || return
    fi
    PATH=$PATH:$prefix/bin
}

# configure_release [CMAKE_OPTION...] takes Dear ImGui from build/imgui, if its sources are there.
# shellcheck disable=SC2120  # tools/test gives options
configure_release() {
    local command=(cmake --preset release --log-level=WARNING)
    [[ ! -f build/imgui/imgui.cpp ]] || command+=("-DWAKA_IMGUI_SOURCE_DIR=$PWD/build/imgui")
    "${command[@]}" ${1+"$@"} >&2 && return
    [[ -f build/imgui/imgui.cpp || $(package_manager) == apt ]] ||
        echo "If Dear ImGui is what is missing, run this and try again:" \
            "git clone --depth 1 --branch v1.92.0 https://github.com/ocornut/imgui $(printf %q "$PWD/build/imgui")" >&2
    return 1
}

# build_release TARGET configures and builds, with its chatter on stderr.
build_release() {
    [[ -f build/release/build.ninja ]] || configure_release
    cmake --build --preset release --parallel "$jobs" --target "$1" >&2
}
