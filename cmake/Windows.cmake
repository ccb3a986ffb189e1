# What the program and the core need on Windows besides their code.
enable_language(RC)

# libarchive is static here, so it does not bring this with it.
find_package(BZip2 REQUIRED)
target_link_libraries(waka_roms PRIVATE BZip2::BZip2)

# As much stack as Linux gives, in every thread.
target_link_options(waka PRIVATE LINKER:--stack,8388608)

find_program(WAKA_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(WAKA_ICOTOOL icotool REQUIRED)
set(packaging ${PROJECT_SOURCE_DIR}/tools/packaging)
set(icon ${PROJECT_BINARY_DIR}/packaging/waka.ico)
foreach(size 16 32 48 256)
    list(APPEND pictures ${icon}.${size}.png)
    list(APPEND drawing COMMAND ${WAKA_RSVG_CONVERT} -w ${size} -o ${icon}.${size}.png ${packaging}/waka.svg)
endforeach()
add_custom_command(OUTPUT ${icon} ${drawing} COMMAND ${WAKA_ICOTOOL} --create -o ${icon} ${pictures}
                   DEPENDS ${packaging}/waka.svg VERBATIM)

configure_file(${packaging}/waka.rc.in packaging/waka.rc @ONLY)
add_library(waka_resources OBJECT ${PROJECT_BINARY_DIR}/packaging/waka.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/packaging/waka.rc
                            PROPERTIES OBJECT_DEPENDS "${icon};${packaging}/waka.manifest")
target_link_libraries(waka PRIVATE waka_resources)
