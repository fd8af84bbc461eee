# posname, built for @TARGET@.
if(NOT TARGET posname::posname)
    add_library(posname::posname STATIC IMPORTED GLOBAL)
    # The library is one object file, so without --gc-sections a program would hold all of it.
    set_target_properties(posname::posname PROPERTIES
        IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/src/@FOLDER@/libposname.a"
        INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_LIST_DIR}/src"
        INTERFACE_LINK_OPTIONS "LINKER:--gc-sections;LINKER:-z,noexecstack")
endif()
