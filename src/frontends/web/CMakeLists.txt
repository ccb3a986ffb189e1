file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
find_package(nlohmann_json REQUIRED)
if(NOT EMSCRIPTEN)
    # Never built, but listed for clang-tidy.
    add_library(waka_web OBJECT EXCLUDE_FROM_ALL ${sources} sound/sound_module.cpp)
    target_link_libraries(waka_web PRIVATE waka_cabinet nlohmann_json::nlohmann_json)
    set_source_files_properties(sound/sound_module.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    return()
endif()

# conda-forge's Emscripten comes with a Binaryen that is too old for it, so tools/web lends it another.
add_link_options(--no-entry -Wno-version-check)
# Linking with -Oz would bring a slow memcpy.
add_link_options(-Os -sMALLOC=emmalloc)

add_executable(waka_web ${sources})
target_compile_options(waka_web PRIVATE -flto)
set_target_properties(waka_web PROPERTIES OUTPUT_NAME waka SUFFIX .mjs)
target_link_libraries(waka_web PRIVATE waka_cabinet waka_media nlohmann_json::nlohmann_json bz2)
set_source_files_properties(core/screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-msimd128;-fno-lto")
target_link_directories(waka_web PRIVATE ${CMAKE_PREFIX_PATH}/lib)
target_link_options(waka_web PRIVATE
    -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB
    -sINCOMING_MODULE_JS_API=instantiateWasm -lworkerfs.js --js-library=${CMAKE_CURRENT_SOURCE_DIR}/core/imports.js
    -sEXPORTED_FUNCTIONS=_waka_call,_free
    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString,stringToNewUTF8)

file(GLOB sound_path ${PROJECT_SOURCE_DIR}/src/cabinet/sound/*.cpp)
pkg_check_modules(samplerate REQUIRED IMPORTED_TARGET samplerate)
add_executable(waka_sound sound/sound_module.cpp ${sound_path})
target_compile_options(waka_sound PRIVATE -flto)
set_target_properties(waka_sound PROPERTIES OUTPUT_NAME sound SUFFIX .wasm UNITY_BUILD OFF)
target_link_libraries(waka_sound PRIVATE waka_base PkgConfig::samplerate)
target_link_options(waka_sound PRIVATE -sSTANDALONE_WASM -sINITIAL_MEMORY=1MB
    -sEXPORTED_FUNCTIONS=_sound_open,_sound_frame_length,_sound_frame,_sound_play,_sound_pull,_sound_breaks)
