# posname as a Zephyr module, built for @TARGET@.
zephyr_include_directories("${CMAKE_CURRENT_LIST_DIR}/../src")
zephyr_link_libraries("${CMAKE_CURRENT_LIST_DIR}/../src/@FOLDER@/libposname.a")
