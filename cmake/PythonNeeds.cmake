# pip cannot install the C++ libraries, and its user has run none of our scripts, so name all that are missing at once.
set(missing "")
foreach(need fmt=libfmt-dev GIF=libgif-dev LibArchive=libarchive-dev LibLZMA=liblzma-dev LibXml2=libxml2-dev
             nlohmann_json=nlohmann-json3-dev PNG=libpng-dev spdlog=libspdlog-dev tomlplusplus=libtomlplusplus-dev
             ZLIB=zlib1g-dev ICU=libicu-dev)
    string(REPLACE "=" ";" need ${need})
    list(POP_FRONT need package debian_name)
    if(package STREQUAL ICU)
        find_package(ICU QUIET COMPONENTS uc)
    else()
        find_package(${package} QUIET)
    endif()
    if(NOT ${package}_FOUND)
        string(APPEND missing " ${debian_name}")
    endif()
endforeach()
if(missing)
    message(FATAL_ERROR "Building waka needs libraries that are not installed. On Debian or Ubuntu, run\n"
                        "  sudo apt-get install${missing}\n"
                        "and try again. tools/setup.sh has their names on other systems.")
endif()
