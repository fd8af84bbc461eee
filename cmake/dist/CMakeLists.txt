# For add_subdirectory and FetchContent, and as a component of ESP-IDF.
if(ESP_PLATFORM)
    idf_component_register(INCLUDE_DIRS src)
    add_prebuilt_library(posname_prebuilt "${CMAKE_CURRENT_LIST_DIR}/src/@FOLDER@/libposname.a")
    target_link_libraries(${COMPONENT_LIB} INTERFACE posname_prebuilt)
    return()
endif()

cmake_minimum_required(VERSION 3.13)
include("${CMAKE_CURRENT_LIST_DIR}/posname-config.cmake")
