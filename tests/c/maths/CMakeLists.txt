# Stands alone against an install, or joins a project that has posname already.
cmake_minimum_required(VERSION 3.20)
project(maths CXX)

if(NOT TARGET posname::posname)
    find_package(posname 0.1 REQUIRED)
endif()

add_executable(maths maths.cpp)
target_compile_features(maths PRIVATE cxx_std_17)
target_link_libraries(maths PRIVATE posname::posname)
