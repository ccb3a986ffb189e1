#!/usr/bin/env bash
# Sourced by tools/web: compiles the libraries that waka links to WebAssembly, from Debian's sources. Only the files
# that waka uses are listed, since their own configure steps take minutes under Emscripten.
# shellcheck disable=SC2034,SC2154  # debian-sources.sh reads these, and tools/web sets `web_tools`
# shellcheck source=tools/platforms/debian-sources.sh
source tools/platforms/debian-sources.sh

system=WebAssembly
optimisation=-Oz  # the site must be small
libraries=$web_tools/libraries
prefix=$libraries/prefix
cross_options=(-G Ninja --toolchain "$PWD/cmake/WebToolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix"
               -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS="-w -fwasm-exceptions -I$prefix/include")

# Each comes after those that it needs.
library_names=(runtime zlib bzip2 xz libarchive libpng giflib libsamplerate fmt nlohmann_json tomlplusplus)

# The compiler brings these: its JavaScript, musl and libc++.
library_runtime() {
    local root
    root=$(em-config EMSCRIPTEN_ROOT)
    cat "$root"/{LICENSE,system/lib/libc/musl/COPYRIGHT,system/lib/libcxx/LICENSE.TXT} >"$notice"
}

library_zlib() {
    fetch_source zlib
    build_files z DYNAMIC_CRC_TABLE {adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
    cp zlib.h zconf.h "$prefix/include"
}

library_xz() {
    fetch_source xz-utils
    cd src/liblzma || return
    cp ./{check,common,delta,lz,lzma,rangecoder,simple}/*.[ch] ../common/*.h .
    cp -r api/lzma api/lzma.h "$prefix/include"
    local has=(HAVE_{STDBOOL_H,STDINT_H,INTTYPES_H,LIMITS_H,STRING_H,SMALL,CHECK_CRC32,CHECK_CRC64,DECODERS}
               HAVE_DECODER_{LZMA1,LZMA2,DELTA,X86,ARM,ARMTHUMB,IA64,POWERPC,SPARC})
    build_files lzma "${has[*]}" {alone,block,block_header,delta,filter,filter_flags,lz,lzma,lzma2}_decoder.c \
        {simple,stream,stream_flags,vli}_decoder.c {filter,delta,stream_flags}_common.c \
        {common,check,crc32_small,crc64_small,block_util,index_hash,vli_size}.c \
        {simple_coder,x86,arm,armthumb,ia64,powerpc,sparc}.c
}

library_libarchive() {
    fetch_source libarchive
    cd libarchive || return
    {
        printf '#define HAVE_%s 1\n' {BZLIB,CTYPE,ERRNO,FCNTL,INTTYPES,LANGINFO,LIMITS,LOCALE,LZMA,STDARG,STDINT}_H \
            {STDLIB,STRING,SYS_STAT,SYS_TYPES,TIME,UNISTD,WCHAR,WCTYPE,ZLIB}_H LIB{BZ2,LZMA,Z} \
            DECL_{INT32,INT64,INTMAX}_{MIN,MAX} DECL_{SIZE,SSIZE,UINT32,UINT64,UINTMAX}_MAX {INTMAX,UINTMAX,WCHAR}_T \
            EILSEQ MBRTOWC MEMMOVE NL_LANGINFO STRCHR STRDUP STRRCHR WCRTOMB WCSCPY WCSLEN WMEMCMP WMEMCPY WMEMMOVE
        printf '%s\n' '#define __LIBARCHIVE_CONFIG_H_INCLUDED 1' '#define SIZEOF_WCHAR_T 4' \
            '#include <fcntl.h>' '#include <sys/time.h>'
    } >config.h
    build_files archive HAVE_CONFIG_H archive_{acl,check_magic,cryptor,entry,entry_sparse,entry_xattr,hmac}.c \
        archive_{ppmd7,ppmd8,random,rb,read,read_add_passphrase,read_open_memory,string,string_sprintf,util,virtual}.c \
        archive_read_support_format_{7zip,zip}.c
    cp archive.h archive_entry.h "$prefix/include"
}

library_libpng() {
    fetch_source libpng1.6
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    build_files png "" png{,error,get,mem,read,rio,rtran,rutil,set,trans,wio,write,wtran,wutil}.c
    cp png.h pngconf.h pnglibconf.h "$prefix/include"
}

library_libsamplerate() {
    fetch_source libsamplerate
    cp include/samplerate.h src
    cp include/samplerate.h "$prefix/include"
    build_files samplerate 'HAVE_STDBOOL_H ENABLE_SINC_FAST_CONVERTER PACKAGE="" VERSION=""' src/*.c
    # shellcheck disable=SC2016  # pkg-config fills these in
    printf '%s\n' 'Name: samplerate' 'Description: libsamplerate' "Version: $(dpkg-parsechangelog -S Version)" \
        'Cflags: -I${pcfiledir}/../../include' 'Libs: -L${pcfiledir}/.. -lsamplerate' \
        >"$prefix/lib/pkgconfig/samplerate.pc"
}
