#!/usr/bin/env bash
# Cross-builds libraries from Debian's sources. Whoever sources this sets `system`, `libraries` (a folder), `prefix`,
# `cross_options` (for CMake) and `library_names`, and defines library_NAME for each name that is not here.
# shellcheck disable=SC2154

library_bzip2() {
    fetch_source bzip2
    build_files bz2 "" blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
    cp bzlib.h "$prefix/include"
}

library_giflib() {
    fetch_source giflib
    build_files gif "" dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
    cp gif_lib.h "$prefix/include"
}

library_fmt() {
    fetch_source fmtlib
    build_project -DFMT_{DOC,TEST}=OFF
}

library_nlohmann_json() {
    fetch_package nlohmann-json3-dev
    cp -r usr/include usr/share "$prefix"
}

# Debian's CMake file for it links a Linux library, but the headers are enough.
library_tomlplusplus() {
    fetch_package libtomlplusplus-dev
    cp -r usr/include "$prefix"
    mkdir -p "$prefix/share/cmake/tomlplusplus"
    cat >"$prefix/share/cmake/tomlplusplus/tomlplusplusConfig.cmake" <<-'END'
		add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
		target_include_directories(tomlplusplus::tomlplusplus INTERFACE ${CMAKE_CURRENT_LIST_DIR}/../../../include)
	END
}

# apt, with lists of its own that have the sources of the system's repositories, so that it needs no root.
private_apt() {
    local program=$1 state=$libraries/apt
    shift
    local options=(-qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
                   -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)")
    if [[ ! -f $libraries/work/lists-are-fresh ]]; then
        mkdir -p "$state/lists/partial" "$state/cache"
        # shellcheck disable=SC2016  # apt fills these in
        apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
            "Origin: $(dpkg-vendor --query Vendor)" | sort -u | sed 's/.*/deb &\ndeb-src &/' >"$state/sources.list"
        apt-get "${options[@]}" update
        touch "$libraries/work/lists-are-fresh"
    fi
    "$program" "${options[@]}" "$@"
}

# fetch_source PACKAGE unpacks a source package and enters it. A mirror may list an update before it has the
# files, so the release's own version is the second choice.
fetch_source() {
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    private_apt apt-get source "$1" || private_apt apt-get source "$1/$release"
    cd ./*/ || return
    cp debian/copyright "$notice"
}

# fetch_package PACKAGE unpacks a binary package here.
fetch_package() {
    private_apt apt-get download "$1"
    dpkg-deb --extract ./*.deb .
    cp "usr/share/doc/$1/copyright" "$notice"
    rm -r usr/share/doc
}

configure() {
    cmake -B out "${cross_options[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_{C,CXX}_FLAGS_RELEASE="${optimisation:--O2} -DNDEBUG" "$@"
}

build_project() {
    configure "$@"
    cmake --build out --target install
}

# build_files NAME DEFINITIONS FILE... makes libNAME.a, for a library that has no CMake project.
build_files() {
    cat >CMakeLists.txt <<-END
		cmake_minimum_required(VERSION 3.22)
		project($1)
		add_library($1 ${*:3})
		target_include_directories($1 PRIVATE .)
		target_compile_definitions($1 PRIVATE $2)
		install(TARGETS $1)
	END
    build_project
}

# Builds each library whose function has changed since it was last built.
build_libraries() {
    local name recipe notice log
    mkdir -p "$prefix"/{include,lib/pkgconfig,notices,recipes}
    rm -rf "$libraries/work"
    for name in "${library_names[@]}"; do
        recipe=$(declare -f "library_$name")
        [[ $(cat "$prefix/recipes/$name" 2>/dev/null) != "$recipe" ]] || continue
        notice=$prefix/notices/$name.txt
        log=$libraries/work/$name.log
        echo "Building $name for $system" >&2
        mkdir -p "$libraries/work/$name"
        # In the background, because in a condition a failed command would not end the function.
        (cd "$libraries/work/$name" && "library_$name") >"$log" 2>&1 &
        if ! wait $!; then
            tail -n 30 "$log" >&2
            echo "$name did not build. The whole log is $log." >&2
            return 1
        fi
        echo "$recipe" >"$prefix/recipes/$name"
    done
    rm -rf "$libraries/work"
}
