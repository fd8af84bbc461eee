# The test program that runs both on the host and on the chip.

add_compile_options(-Wall -Wextra -pedantic -Werror)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)

function(add_vectors_program name)
    set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")

    # The chip has no files, so each table becomes an array.
    file(GLOB tables "${here}/../vectors/*.tsv")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tables})
    set(arrays "")
    foreach(table IN LISTS tables)
        get_filename_component(stem "${table}" NAME_WE)
        file(READ "${table}" rows)
        # Its flash has no room for their comments.
        string(REGEX REPLACE "\n#[^\n]*" "" rows "\n${rows}")
        string(SUBSTRING "${rows}" 1 -1 rows)
        string(HEX "${rows}" bytes)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
        string(APPEND arrays "const unsigned char ${stem}[] = {${bytes}0};\n")
    endforeach()
    file(CONFIGURE OUTPUT tables.c CONTENT "${arrays}")

    file(GLOB cases CONFIGURE_DEPENDS "${here}/cases/*.c")
    add_executable(${name} ${cases} "${here}/check.c" "${CMAKE_CURRENT_BINARY_DIR}/tables.c" ${ARGN})
    if(POSNAME_CHESS960 AND POSNAME_POLYGLOT)
        target_sources(${name} PRIVATE "${here}/options/chess960.c" "${here}/options/polyglot.c")
        target_compile_definitions(${name} PRIVATE WITH_OPTIONS)
    endif()
    target_include_directories(${name} PRIVATE "${here}")
    target_link_libraries(${name} PRIVATE posname::posname)
endfunction()
