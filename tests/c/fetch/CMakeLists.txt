# A project that takes posname from a git URL. It is copied beside the others, out of the checkout.
cmake_minimum_required(VERSION 3.20)
project(fetch C CXX)

include(FetchContent)
FetchContent_Declare(posname GIT_REPOSITORY "${POSNAME_URL}" GIT_TAG main)
FetchContent_MakeAvailable(posname)

add_executable(names ../c/names.c)
target_link_libraries(names PRIVATE posname::posname)
add_subdirectory(../maths maths)
