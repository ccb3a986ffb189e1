#!/usr/bin/env bash
# Sourced, from the project's folder, by the checks that build with conda-forge's compilers and libraries.
# shellcheck source=tools/setup.sh
source tools/setup.sh

# What every build needs, in whichever versions suit the rest.
conda_basics=(ninja pkg-config giflib icu libarchive libedit liblzma-devel libpng libxml2-devel nlohmann_json
              tomlplusplus zlib)

# shellcheck disable=SC2034  # the checks use it
# The tests ask for z80ex, which conda-forge lacks. None of those that are built here links it.
with_tests=(-DWAKA_TESTS=ON -DWAKA_Z80EX=z80ex -DWAKA_Z80EX_DASM=z80ex_dasm)

# install_packages NAME PACKAGE... puts them in build/toolchains/NAME, unless an earlier run has, and sets `prefix`.
# `tools/check-platforms --fresh` gets later versions.
install_packages() {
    prefix=$PWD/build/toolchains/$1
    shift
    if [[ ${WAKA_FRESH:-} -nt $prefix/packages || $(cat "$prefix/packages" 2>/dev/null) != "$*" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This check needs micromamba on PATH: https://mamba.readthedocs.io says how to install it." >&2
            exit 77
        fi
        rm -rf "$prefix" "$prefix"-*.build
        micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >/dev/null
        echo "$*" >"$prefix/packages"
    fi
    find "$prefix/conda-meta" -name '*.json' -printf '%f\n' | sort |
        sed -nE 's/^(clangxx|cli11|cmake|fmt|gxx|imgui|libcxx-devel|sdl2|spdlog)-([0-9.]+)-.*/Using \1 \2/p'
}

# use_toolchain NAME PACKAGE... does the same with all that a build needs. `cmake_folder` may name another CMake's.
use_toolchain() {
    need_packages build conda
    install_packages "$@" "${conda_basics[@]}"
    [[ -f $prefix/lib/pkgconfig/samplerate.pc ]] || lend_samplerate
    : "${cmake_folder:=$prefix/bin}"
}

# conda-forge has no libsamplerate, so the system's is used. It is in C, and needs only libm.
lend_samplerate() {
    cp "$(pkg-config --variable=includedir samplerate)/samplerate.h" "$prefix/include"
    cp -P "$(pkg-config --variable=libdir samplerate)"/libsamplerate.so* "$prefix/lib"
    printf '%s\n' "Name: samplerate" "Description: the system's" "Version: $(pkg-config --modversion samplerate)" \
        "Cflags: -I$prefix/include" "Libs: -L$prefix/lib -lsamplerate" >"$prefix/lib/pkgconfig/samplerate.pc"
}

# configure NAME COMPILER OPTION... configures the release preset in a folder beside the toolchain, and sets `build`.
# Warnings are errors. Only the modules that the tests spend their time in are optimised.
configure() {
    build=$prefix-$1.build
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig "$cmake_folder/cmake" --preset release -B "$build" --log-level=WARNING \
        -DCMAKE_CXX_COMPILER="$prefix/bin/$2" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_BUILD_RPATH="$prefix/lib" -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DWAKA_WERROR=ON -DWAKA_TESTS=OFF "${@:3}"
}

build_targets() { "$cmake_folder/cmake" --build "$build" --parallel "$jobs" --target "$@" -- -k0; }

# The built-in game's suite, and MAME's stored results.
check_emulation() {
    "$build/waka" test tests/builtin --jobs "$jobs" --failures "$build/failures" --quiet | tail -n 1
    tools/compare-mame --waka "$build/waka" --jobs "$jobs" --stored tests/mame/cases | tail -n 1
}

# expect FILE TEXT
expect() { grep -qF -- "$2" "$1" || { echo "$1 lacks: $2" >&2 && return 1; }; }

# The help keeps its layout whatever CLI11's is, and the manual page and the completions list the commands.
check_manual() {
    "$build/waka" test --help >"$build/help.txt"
    expect "$build/help.txt" 'Usage: waka test [OPTIONS] PATH...'
    expect "$build/help.txt" '  --roms DIR ...              A folder'
    expect "$build/help.txt" '  -q,--quiet                  Log only errors'
    expect "$build/packaging/waka.6" '.SS \&waka test [OPTIONS] PATH...'
    expect "$build/packaging/waka.6" '\fB\&\-\-timing\fR \fI\&board|mame\fR'
    expect "$build/packaging/waka.bash" "values['run --timing']='board mame'"
    expect "$build/packaging/_waka" "'*--roms["
    expect "$build/packaging/waka.fish" "command_is test' -l shard -x"
}

# The tests of the menu, the player and the debugger's windows.
check_windows() {
    build_targets waka_gui_tests waka_player_tests
    "$cmake_folder/ctest" --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error --timeout 600 \
        -R '^(gui|player)\.' | grep -vE '^ +Start | Passed '
}
