# The example device and the tests of tests/c, for the micro:bit.
cmake_minimum_required(VERSION 3.20)
project(posname_firmware_tests C)

include(../c/Vectors.cmake)
set(POSNAME_RUSTC_FLAGS "--cfg;posname_prove_no_panic" CACHE STRING "")
add_subdirectory(../../examples/firmware device)

add_vectors_program(vectors.elf meter.c)
target_compile_definitions(vectors.elf PRIVATE METERED)
target_include_directories(vectors.elf PRIVATE .)
target_link_libraries(vectors.elf PRIVATE microbit)

# The device with a meter and the deck of scripts/test-device, which builds it.
if(TEST_DECK)
    add_executable(metered_device.elf EXCLUDE_FROM_ALL device_meter.c "${TEST_DECK}")
    target_link_libraries(metered_device.elf PRIVATE device microbit)
    target_link_options(metered_device.elf PRIVATE
        LINKER:--wrap=main,--wrap=posname_go_puzzle_open,--wrap=posname_chess_puzzle_open)
endif()
