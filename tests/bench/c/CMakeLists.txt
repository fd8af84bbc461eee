# The benchmarks that call the library from C. scripts/bench-c runs them.
cmake_minimum_required(VERSION 3.20)
project(posname_bench C)

add_subdirectory(../../.. posname)
add_executable(calls calls.c)
target_compile_options(calls PRIVATE -O2 -Wall -Wextra -Werror)
target_link_libraries(calls PRIVATE posname::posname)
