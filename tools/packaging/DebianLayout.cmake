# CPack runs this on the staged files. Debian differs from a plain install in two things.
set(data ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
execute_process(COMMAND gzip -9n ${data}/man/man6/waka.6 COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${data}/zsh/site-functions ${data}/zsh/vendor-completions)
