# A firmware project that takes an unpacked archive of scripts/dist.
cmake_minimum_required(VERSION 3.20)
project(chip C)

add_subdirectory("${POSNAME_ARCHIVE}" posname)

add_executable(chip chip.c)
target_link_options(chip PRIVATE LINKER:--fatal-warnings)
target_link_libraries(chip PRIVATE posname::posname)
