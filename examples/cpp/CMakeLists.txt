# Builds against an installed posname: cmake -S examples/cpp -B build/cpp -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.20)
project(opening_book CXX)

find_package(posname 0.1 REQUIRED)

add_executable(opening_book opening_book.cpp)
target_compile_features(opening_book PRIVATE cxx_std_17)
target_link_libraries(opening_book PRIVATE posname::shared)
