# Makes the static library ARCHIVE from the object files in BUILT, one for each architecture.
#
# Rust's own archive also holds its memcpy, division, sqrt and so on. In firmware they would displace
# the C toolchain's, which are smaller or in ROM. On a host they would displace the C library's, and
# some would not link. So that archive, WHOLE, is taken only on request.
function(run)
    execute_process(COMMAND ${ARGV} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

string(REPLACE "|" ";" built "${BUILT}")
list(GET built 0 first)
if(WHOLE)
    run("${CMAKE_COMMAND}" -E copy_if_different "${WHOLE}" "${ARCHIVE}")
    # So that the archive counts as stale once the request is withdrawn.
    file(REMOVE "${OBJECT}")
    return()
endif()

run("${CMAKE_COMMAND}" -E copy_if_different "${first}" "${OBJECT}")
if(NOT built STREQUAL first)
    # A universal library for macOS.
    run(libtool -static -o "${ARCHIVE}" ${built})
elseif("${OBJECT}" IS_NEWER_THAN "${ARCHIVE}")
    file(REMOVE "${ARCHIVE}")
    if(MSVC)
        run("${AR}" /nologo "/out:${ARCHIVE}" "${OBJECT}")
    else()
        run("${AR}" rcs "${ARCHIVE}" "${OBJECT}")
    endif()
endif()
