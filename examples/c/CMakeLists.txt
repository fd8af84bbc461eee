# Builds against an installed posname: cmake -S examples/c -B build/c -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.20)
project(names C)

find_package(posname 0.1 REQUIRED)

add_executable(names names.c)
target_link_libraries(names PRIVATE posname::posname)
