# A firmware project that takes an unpacked archive of scripts/dist.
cmake_minimum_required(VERSION 3.20)
project(chip C)

add_subdirectory("${POSNAME_ARCHIVE}" posname)

add_executable(chip chip.c)
# Every function is kept, so that the link shows any helper that the toolchain lacks.
target_link_options(chip PRIVATE LINKER:--fatal-warnings LINKER:--gc-keep-exported)
target_link_libraries(chip PRIVATE posname::posname)
