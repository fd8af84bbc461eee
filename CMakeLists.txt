# The C and C++ library. It has cargo build the Rust code; see docs/c.md.
cmake_minimum_required(VERSION 3.20)

file(STRINGS Cargo.toml posname_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" posname_version "${posname_version}")
project(posname VERSION ${posname_version} LANGUAGES C
    DESCRIPTION "Short, canonical, reversible names for Go, chess and burr positions")

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/RustTarget.cmake)
include(cmake/Cargo.cmake)

posname_find_rust_targets(rust_targets)
if(rust_targets MATCHES "-none-")
    set(hosted OFF)
else()
    set(hosted ON)
endif()

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
set(POSNAME_GAMES "go;chess;burr" CACHE STRING "The games to compile in")
option(POSNAME_CHESS960 "With chess, compile in Chess960" ${hosted})
option(POSNAME_POLYGLOT "With chess, compile in Polyglot keys" ${hosted})
option(POSNAME_INSTALL "Install posname's libraries and headers" ${top_level})

set(features ${POSNAME_GAMES})
if(POSNAME_CHESS960 AND "chess" IN_LIST POSNAME_GAMES)
    list(APPEND features chess960)
endif()
if(POSNAME_POLYGLOT AND "chess" IN_LIST POSNAME_GAMES)
    list(APPEND features polyglot)
endif()

set(object "${PROJECT_BINARY_DIR}/posname${CMAKE_C_OUTPUT_EXTENSION}")
set(archive_name "${CMAKE_STATIC_LIBRARY_PREFIX}posname${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(archive "${PROJECT_BINARY_DIR}/${archive_name}")
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_LIBDIR BASE_DIRECTORY "/prefix" OUTPUT_VARIABLE libdir)
string(REGEX REPLACE "^/prefix/" "$<INSTALL_PREFIX>/" libdir "${libdir}")
set(headers
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
posname_add_cargo_build(posname_cargo "${rust_targets}" "${features}" "${object}" "${archive}")

add_library(posname INTERFACE)
add_library(posname::posname ALIAS posname)
add_dependencies(posname posname_cargo)
target_include_directories(posname INTERFACE ${headers})
target_link_libraries(posname INTERFACE
    "$<BUILD_INTERFACE:${archive}>" "$<INSTALL_INTERFACE:${libdir}/${archive_name}>")
if(NOT hosted)
    # The library is one object file, so without this a program would hold all of it.
    target_link_options(posname INTERFACE "LINKER:--gc-sections" "LINKER:-z,noexecstack")
endif()
set(targets posname)

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries AND hosted)
    add_library(posname_shared SHARED cmake/shared.c)
    add_library(posname::shared ALIAS posname_shared)
    target_include_directories(posname_shared PUBLIC ${headers})
    if(WIN32)
        # A DLL exports what its own objects define, and nothing from a static library.
        set_source_files_properties("${object}" PROPERTIES EXTERNAL_OBJECT TRUE GENERATED TRUE)
        target_sources(posname_shared PRIVATE "${object}")
        add_dependencies(posname_shared posname_cargo)
        set_target_properties(posname_shared PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS TRUE)
    else()
        target_link_libraries(posname_shared PRIVATE posname)
    endif()
    if(MSVC)
        # The static library is posname.lib already.
        set_target_properties(posname_shared PROPERTIES ARCHIVE_OUTPUT_NAME posname.dll)
    endif()
    set_target_properties(posname_shared PROPERTIES
        OUTPUT_NAME posname EXPORT_NAME shared C_VISIBILITY_PRESET hidden
        VERSION ${PROJECT_VERSION} SOVERSION 0)
    if(NOT top_level AND NOT POSNAME_INSTALL)
        set_target_properties(posname_shared PROPERTIES EXCLUDE_FROM_ALL TRUE)
    endif()
    list(APPEND targets posname_shared)
endif()

if(POSNAME_INSTALL)
    set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/posname")
    install(TARGETS ${targets} EXPORT posname)
    install(FILES "${archive}" TYPE LIB)
    install(DIRECTORY include/ TYPE INCLUDE)
    install(EXPORT posname NAMESPACE posname:: FILE posname-config.cmake DESTINATION ${package_dir})
    write_basic_package_version_file(posname-config-version.cmake COMPATIBILITY SameMajorVersion)
    install(FILES "${PROJECT_BINARY_DIR}/posname-config-version.cmake" DESTINATION ${package_dir})

    # Relative to the .pc file, so that `cmake --install --prefix` and moved trees work.
    file(RELATIVE_PATH pc_to_include
        "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
    configure_file(cmake/posname.pc.in posname.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/posname.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
