#!/usr/bin/env bash
# Sourced by tools/build-windows: cross-builds the libraries that waka links, from Debian's sources, each with
# only what waka uses. They go to $prefix, and their licences to $prefix/notices.

libraries=$PWD/build/windows-libraries
prefix=$libraries/prefix
cross_options=(-G Ninja --toolchain "$PWD/cmake/WindowsToolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix"
               -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_BUILD_TYPE=Release)

# Each comes after those that it needs.
library_names=(runtime utf8_paths zlib bzip2 xz libarchive libpng giflib libxml2 icu fmt spdlog libsamplerate sdl
               imgui cli11 nlohmann_json tomlplusplus libretro)

# The compiler brings these: MinGW-w64's start-up code and threads, and GCC's C++ library.
library_runtime() {
    fetch_package mingw-w64-common
    mv "$notice" "$prefix/notices/mingw-w64.txt"
    rm ./*.deb
    fetch_package gcc-mingw-w64-base
    mv "$notice" "$prefix/notices/gcc.txt"
}

# waka needs std::filesystem::path to take narrow strings for UTF-8. GCC 12.2 takes them for Latin-1, though it
# gives UTF-8 back, so a mended copy of its header goes before its own.
library_utf8_paths() {
    local header
    header=$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++/bits/fs_path.h)
    mkdir -p "$prefix/mended/bits"
    sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
        "$header" >"$prefix/mended/bits/fs_path.h"
}

library_zlib() {
    fetch_package libz-mingw-w64-dev
    cp usr/x86_64-w64-mingw32/include/*.h "$prefix/include"
    cp usr/x86_64-w64-mingw32/lib/libz.a "$prefix/lib"
}

library_bzip2() {
    fetch_source bzip2
    build_files bz2 "" blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
    cp bzlib.h "$prefix/include"
}

library_xz() {
    fetch_source xz-utils
    configure -DENABLE_NLS=OFF
    cmake --build out --target liblzma
    cmake --install out --component liblzma_Development
}

library_libarchive() {
    fetch_source libarchive
    # It would run a program to ask whether zlib is the kind that uses WINAPI calls, which it is not.
    configure -DCMAKE_CROSSCOMPILING_EMULATOR=false -DENABLE_{CAT,CPIO,TAR,TEST,WERROR}=OFF \
        -DENABLE_{ACL,CNG,EXPAT,ICONV,LIBB2,LIBXML2,LZ4,OPENSSL,PCREPOSIX,XATTR,ZSTD}=OFF
    cmake --build out --target archive_static
    cp out/libarchive/libarchive*.a "$prefix/lib/libarchive.a"
    cp libarchive/archive.h libarchive/archive_entry.h "$prefix/include"
}

library_libpng() {
    fetch_source libpng1.6
    build_project -DPNG_{EXECUTABLES,SHARED,TESTS,TOOLS}=OFF
}

library_giflib() {
    fetch_source giflib
    build_files gif "" dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
    cp gif_lib.h "$prefix/include"
}

library_libxml2() {
    fetch_source libxml2
    build_project -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,DOCB,FTP,HTML,HTTP,ICONV,ISO8859X,LEGACY,LZMA,MODULES}=OFF \
        -DLIBXML2_WITH_{PATTERN,PROGRAMS,PYTHON,READER,REGEXPS,SCHEMAS,SCHEMATRON,TESTS,VALID}=OFF \
        -DLIBXML2_WITH_{XINCLUDE,XPATH,XPTR,ZLIB}=OFF
}

# Only the converters between forms of Unicode, which need none of ICU's 30 MB of data.
library_icu() {
    fetch_source icu
    cd source/common || return
    local without=(-DUCONFIG_NO_{BREAK_ITERATION,COLLATION,FILE_IO,IDNA,LEGACY_CONVERSION,NORMALIZATION,SERVICE}"=1")
    build_files icuuc "-DU_COMMON_IMPLEMENTATION -DU_CHARSET_IS_UTF8=1 -DU_ENABLE_DYLOAD=0 ${without[*]}" \
        ./*.cpp ../stubdata/stubdata.cpp
    cp -r unicode "$prefix/include"
}

library_fmt() {
    fetch_source fmtlib
    build_project -DFMT_{DOC,TEST}=OFF
}

library_spdlog() {
    fetch_source spdlog
    build_project -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_{EXAMPLE,TESTS}=OFF -DCMAKE_UNITY_BUILD=ON
}

library_libsamplerate() {
    fetch_source libsamplerate
    build_project -DBUILD_TESTING=OFF -DLIBSAMPLERATE_{EXAMPLES,ENABLE_SINC_BEST_CONVERTER}=OFF \
        -DLIBSAMPLERATE_ENABLE_SINC_MEDIUM_CONVERTER=OFF -DCMAKE_POLICY_VERSION_MINIMUM=3.5
}

library_sdl() {
    fetch_source libsdl2
    build_project -DSDL_{FILESYSTEM,LIBSAMPLERATE,LOCALE,MISC,OFFSCREEN,OPENGLES,POWER,SENSOR,SHARED,TEST,VULKAN}=OFF \
        -DSDL_VIRTUAL_JOYSTICK=OFF -DSDL2_DISABLE_SDL2MAIN=ON
}

library_imgui() {
    fetch_source imgui
    build_files imgui "" imgui{,_draw,_tables,_widgets}.cpp misc/cpp/imgui_stdlib.cpp
    mkdir -p "$prefix/include/imgui"
    cp ./*.h misc/cpp/imgui_stdlib.h "$prefix/include/imgui"
    # shellcheck disable=SC2016  # pkg-config fills these in
    printf '%s\n' 'Name: imgui' 'Description: Dear ImGui' "Version: $(dpkg-parsechangelog -S Version)" \
        'Cflags: -I${pcfiledir}/../../include/imgui' 'Libs: -L${pcfiledir}/.. -limgui -limm32' \
        >"$prefix/lib/pkgconfig/imgui.pc"
}

library_cli11() {
    fetch_package libcli11-dev
    cp -r usr/include usr/share "$prefix"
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

# The header carries its own licence, which is not RetroArch's.
library_libretro() {
    fetch_package retroarch-dev
    cp usr/include/libretro-common/libretro.h "$prefix/include"
    sed '/\*\//q' "$prefix/include/libretro.h" >"$notice"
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
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" "$@"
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
        echo "Building $name for Windows" >&2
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
