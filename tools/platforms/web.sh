#!/usr/bin/env bash
# Sourced, from the project's folder, by the scripts that build or check the site.
# shellcheck source=tools/setup.sh
source tools/setup.sh

web_tools=${WAKA_WEB_TOOLS:-$PWD/build/toolchains/web}

# conda_prefix NAME PACKAGE puts that package of conda-forge's in $web_tools/NAME, unless an earlier run has.
conda_prefix() {
    [[ ! -s $web_tools/$1/conda-meta/history ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Install $2, or micromamba to fetch it: https://mamba.readthedocs.io says how." >&2
        return 77
    fi
    echo "Installing with micromamba: $2" >&2
    micromamba create --yes --prefix "$web_tools/$1" --override-channels --channel conda-forge "$2" >/dev/null
}

need_emscripten() {
    ! command -v em++ >/dev/null || return 0
    conda_prefix emscripten emscripten=4.0.9 || return
    conda_prefix binaryen binaryen=121 || return  # the one that it brings is too old to optimise with
    PATH=$PATH:$web_tools/emscripten/bin
    export EM_BINARYEN_ROOT=$web_tools/binaryen
    # It comes with a C library that has assertions. Building the one without would take over a minute.
    local built
    built=$(em-config CACHE)/sysroot/lib/wasm32-emscripten
    [[ -f $built/libc.a || ! -f $built/libc-debug.a ]] || cp "$built/libc-debug.a" "$built/libc.a"
}

# Node.js 20 or later, and the packages of package.json.
need_node() {
    if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
        conda_prefix node 'nodejs>=20' || return
        PATH=$web_tools/node/bin:$PATH
    fi
    cmp -s package-lock.json node_modules/installed.json && return
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
    cp package-lock.json node_modules/installed.json
}
