# cmake -S examples/firmware -B build/firmware --toolchain cortex-m0.cmake
cmake_minimum_required(VERSION 3.20)
project(puzzle_device C)

set(DECK "${PROJECT_SOURCE_DIR}/puzzles.c" CACHE FILEPATH "A deck as the C array `puzzles`")

add_subdirectory(../.. posname)

add_library(microbit OBJECT board.c)
target_include_directories(microbit PUBLIC .)
target_link_options(microbit PUBLIC "-T${PROJECT_SOURCE_DIR}/microbit.ld")

add_library(device OBJECT device.c go.c chess.c panel.c store.c)
target_link_libraries(device PUBLIC posname::posname)

add_executable(device.elf "${DECK}")
target_link_libraries(device.elf PRIVATE device microbit)
