# An outside project, built against the installed copy.
cmake_minimum_required(VERSION 3.16)
project(consumer CXX)
find_package(valid_plan 1.0 REQUIRED)
add_executable(consumer garden.cpp)
target_link_libraries(consumer PRIVATE valid_plan::hpp)
