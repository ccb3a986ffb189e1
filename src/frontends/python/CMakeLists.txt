# pyproject.toml builds this, through scikit-build-core.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_native NB_SUPPRESS_WARNINGS binding.cpp emulator.cpp mazes.cpp module.cpp testing.cpp)
target_include_directories(_native PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(_native PRIVATE waka_api_objects)
target_compile_options(nanobind-static PRIVATE -w)
# A library that was found in a conda environment must be found there again.
set_target_properties(_native PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
waka_export_only(_native exports.map)

nanobind_add_stub(waka_python MODULE _native OUTPUT _native.pyi PYTHON_PATH $<TARGET_FILE_DIR:_native>
                  PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub_patterns.txt DEPENDS _native)
install(TARGETS _native LIBRARY DESTINATION waka)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION waka)
