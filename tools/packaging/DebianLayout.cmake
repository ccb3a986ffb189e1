# CPack runs this on the staged files, to do what Debian asks beyond a plain install.
cmake_policy(VERSION 3.22)
set(data ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${data}/doc/waka)
file(RENAME ${data}/zsh/site-functions ${data}/zsh/vendor-completions)

execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/debian-changelog ${doc}/docs/changelog.md
                        ${CPACK_PACKAGE_VERSION} ${CPACK_PACKAGE_CONTACT}
                OUTPUT_FILE ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND gzip -9n ${data}/man/man6/waka.6 ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)

# Even a Debian system without documentation keeps each package's copyright file.
file(MAKE_DIRECTORY ${doc}/notices)
foreach(package IN LISTS CPACK_WAKA_COMPILED_IN)
    file(COPY_FILE /usr/share/doc/${package}/copyright ${doc}/notices/${package})
endforeach()
file(APPEND ${doc}/copyright "\nThe notices of the libraries that are compiled in are in /usr/share/doc/waka/notices.\n")

if(libarchive-dev IN_LIST CPACK_WAKA_COMPILED_IN)
    file(MAKE_DIRECTORY ${data}/lintian/overrides)
    file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${data}/lintian/overrides/waka)
endif()

execute_process(COMMAND chmod -R u=rwX,go=rX ${data} COMMAND_ERROR_IS_FATAL ANY)
