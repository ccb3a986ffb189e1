#!/usr/bin/env bash
# Sourced by tools/build-windows: cross-builds the libraries that waka links, from Debian's sources, each with
# only what waka uses. They go to $prefix, and their licences to $prefix/notices.

# shellcheck source=tools/platforms/debian-sources.sh
source tools/platforms/debian-sources.sh

system=Windows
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

# The header carries its own licence, which is not RetroArch's.
library_libretro() {
    fetch_package retroarch-dev
    cp usr/include/libretro-common/libretro.h "$prefix/include"
    sed '/\*\//q' "$prefix/include/libretro.h" >"$notice"
}
