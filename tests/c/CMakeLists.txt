# The tests of the C and C++ library on the host.
cmake_minimum_required(VERSION 3.20)
project(posname_tests C CXX)

include(Vectors.cmake)
add_subdirectory(../.. posname)

add_vectors_program(vectors console.c)

foreach(program wrapper deck)
    add_executable(${program} ${program}.cpp)
    set_target_properties(${program} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    target_compile_options(${program} PRIVATE -fno-exceptions -fno-rtti -Wshadow -Wconversion)
    target_link_libraries(${program} PRIVATE posname::shared)
endforeach()

# Arduino's oldest boards compile sketches as C++11.
add_executable(sketch sketch.cpp ../../examples/firmware/puzzles.c)
set_target_properties(sketch PROPERTIES CXX_STANDARD 11)
target_link_libraries(sketch PRIVATE posname::posname)

add_subdirectory(maths)

if(CMAKE_CROSSCOMPILING)
    add_vectors_program(vectors_shared console.c)
    set_target_properties(vectors_shared PROPERTIES LINK_LIBRARIES posname::shared)
    return()
endif()

# A program may already hold other Rust code, with `std` and a panic handler of its own.
add_custom_command(OUTPUT libneighbour.a DEPENDS neighbour.rs
    COMMAND rustc --edition=2024 --crate-type=staticlib -O -Clto "${PROJECT_SOURCE_DIR}/neighbour.rs")
add_executable(neighbour neighbour.c libneighbour.a)
find_package(Threads REQUIRED)
target_link_libraries(neighbour PRIVATE
    posname::posname "${PROJECT_BINARY_DIR}/libneighbour.a" Threads::Threads ${CMAKE_DL_LIBS})
