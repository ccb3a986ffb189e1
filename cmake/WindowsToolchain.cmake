# Cross-compiles for 64-bit Windows with MinGW-w64. tools/build-windows uses it, for waka and for its libraries.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# Only the "posix" compilers have std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Headers and libraries come from the folder that the caller names in CMAKE_FIND_ROOT_PATH, never from Linux's.
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_FIND_ROOT_PATH}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")

# Nothing may need a DLL that Windows lacks. Without these macros, the libraries' headers expect one.
set(static_libraries "-DLIBARCHIVE_STATIC -DLIBXML_STATIC -DLZMA_API_STATIC -DU_STATIC_IMPLEMENTATION")
set(CMAKE_C_FLAGS_INIT ${static_libraries})
set(CMAKE_CXX_FLAGS_INIT ${static_libraries})
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_MODULE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)

# See library_utf8_paths in tools/platforms/windows-libraries.sh.
string(APPEND CMAKE_CXX_FLAGS_INIT " -isystem \"${CMAKE_FIND_ROOT_PATH}/mended\"")

# GCC spills AVX registers as if the stack were aligned to 32 bytes, which on Windows it is not (GCC bug 54412).
string(APPEND CMAKE_CXX_FLAGS_INIT " -Wa,-muse-unaligned-vector-move")
