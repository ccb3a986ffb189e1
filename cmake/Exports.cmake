# waka_export_only(TARGET MAP)
# Hidden visibility still exports the standard library's templates. A version script keeps them in.
# Apple's linker takes none, and needs none: there each library's symbols have a namespace of their own.
function(waka_export_only target map)
    if(APPLE)
        return()
    endif()
    get_filename_component(map ${map} ABSOLUTE)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${map}" LINKER:--as-needed)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${map})
endfunction()
