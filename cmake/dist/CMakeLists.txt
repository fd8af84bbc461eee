# For add_subdirectory and FetchContent.
cmake_minimum_required(VERSION 3.13)
include("${CMAKE_CURRENT_LIST_DIR}/posname-config.cmake")
