# Uses an installed qixlab, or with -DQIXLAB_GIT_URL=URL builds its libraries from a git repository.
cmake_minimum_required(VERSION 3.22)
project(qixlab_example LANGUAGES CXX)

if(QIXLAB_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(qixlab GIT_REPOSITORY ${QIXLAB_GIT_URL} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(qixlab)
else()
  find_package(qixlab 1 REQUIRED)
endif()

add_executable(count_cycles count_cycles.cpp)
target_link_libraries(count_cycles PRIVATE qixlab::cpu_model)

add_executable(take_screenshot take_screenshot.cpp)
target_link_libraries(take_screenshot PRIVATE qixlab::core)
