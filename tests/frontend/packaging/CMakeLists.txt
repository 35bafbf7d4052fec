# Built against an installed tree by check.sh.
cmake_minimum_required(VERSION 3.22)
project(qixlab_installed LANGUAGES CXX)

find_package(qixlab 1 REQUIRED COMPONENTS board)
add_executable(board_alone board_alone.cpp)
target_link_libraries(board_alone PRIVATE qixlab::board)
