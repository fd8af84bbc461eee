# cmake -S examples/firmware -B build/firmware --toolchain cortex-m0.cmake
cmake_minimum_required(VERSION 3.20)
project(puzzle_device C)

add_subdirectory(../.. posname)

add_library(microbit OBJECT board.c)
target_include_directories(microbit PUBLIC .)
target_link_options(microbit PUBLIC "-T${PROJECT_SOURCE_DIR}/microbit.ld")

add_executable(device.elf device.c)
target_link_libraries(device.elf PRIVATE microbit posname::posname)
