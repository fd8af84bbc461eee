# cmake -D FROM=archive -D TO=archive [-D AR=program] -P CopyArchive.cmake
#
# Rust's archive brings its own memcpy, division and so on. In firmware they would displace the C
# toolchain's, which are smaller or in ROM, so with AR only posname's own object is kept.
if(AR)
    set(scratch "${TO}.d")
    file(REMOVE_RECURSE "${scratch}")
    file(MAKE_DIRECTORY "${scratch}")
    set(run WORKING_DIRECTORY "${scratch}" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${AR}" t "${FROM}" OUTPUT_VARIABLE members ${run})
    string(REGEX MATCHALL "posname_c[^\r\n]*\\.o" objects "${members}")
    execute_process(COMMAND "${AR}" x "${FROM}" ${objects} ${run})
    execute_process(COMMAND "${AR}" rcsD trimmed.a ${objects} ${run})
    set(FROM "${scratch}/trimmed.a")
endif()
execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${FROM}" "${TO}"
    COMMAND_ERROR_IS_FATAL ANY)
