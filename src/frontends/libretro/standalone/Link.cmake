# Links the core so that it needs only the C library, since it is copied into RetroArchs that have none of ours.
include(CheckCXXSourceCompiles)

# It takes the modules' own archives, but not the libraries behind them. The linker drops the functions that the
# core never calls, and with them all need of spdlog, toml++, libpng, giflib and libsamplerate. If the core
# comes to call one, the link fails with an undefined reference.
target_include_directories(waka_libretro PRIVATE $<TARGET_PROPERTY:waka_core_session,INTERFACE_INCLUDE_DIRECTORIES>)
foreach(module core_session cabinet replay ghosts media roms builtin host board z80 base)
    target_link_libraries(waka_libretro PRIVATE $<TARGET_FILE:waka_${module}>)
    add_dependencies(waka_libretro waka_${module})
endforeach()
target_link_options(waka_libretro PRIVATE LINKER:--gc-sections LINKER:--no-undefined)
target_link_libraries(waka_libretro PRIVATE Threads::Threads)

target_sources(waka_libretro PRIVATE standalone/fmt_definitions.cpp standalone/no_icu.cpp
                                     standalone/standard_streams.cpp)
find_package(ICU QUIET REQUIRED COMPONENTS uc)
target_include_directories(waka_libretro SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
set_source_files_properties(standalone/fmt_definitions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS FMT_HEADER_ONLY COMPILE_OPTIONS "-O0;-ffunction-sections")
target_link_options(waka_libretro PRIVATE LINKER:--wrap=stdin,--wrap=stdout,--wrap=stderr)

function(check_static_libstdcxx)
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)  # or -fPIE would overrule -fPIC
    set(CMAKE_REQUIRED_FLAGS -fPIC)
    set(CMAKE_REQUIRED_LINK_OPTIONS -shared -static-libstdc++ -static-libgcc LINKER:--no-undefined)
    check_cxx_source_compiles("#include <sstream>\nint main() { throw std::ostringstream().str(); }"
                              WAKA_HAS_STATIC_LIBSTDCXX)
endfunction()
check_static_libstdcxx()
if(WAKA_HAS_STATIC_LIBSTDCXX)
    target_link_options(waka_libretro PRIVATE -static-libstdc++ -static-libgcc)
else()
    list(APPEND shared libstdc++)
endif()

# libarchive is linked statically where the system has that form of it and of all that reads zip and 7z for it.
find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(ZLIB REQUIRED)
cmake_path(GET LibArchive_LIBRARY PARENT_PATH folder)
set(archives archive nettle lzma zstd bz2 z)
list(TRANSFORM archives REPLACE ".+" "${folder}/lib\\0.a")
foreach(archive IN LISTS archives)
    if(NOT EXISTS ${archive})
        set(archives LibArchive::LibArchive LibLZMA::LibLZMA ZLIB::ZLIB)
        list(APPEND shared libarchive liblzma zlib)
        break()
    endif()
endforeach()
target_link_libraries(waka_libretro PRIVATE ${archives})

# For the tests and the package.
set_target_properties(waka_libretro PROPERTIES WAKA_STANDALONE ON WAKA_SHARED_LIBRARIES "${shared}")
if(shared)
    list(JOIN shared ", " shared)
    message(STATUS "The RetroArch core will need ${shared} at run time, for want of static libraries")
endif()
