cmake_minimum_required(VERSION 3.22)
project(qixlab VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Cycle-exact emulator of the 1981 Qix board, with a free game and a fill profiler")

option(QIXLAB_FRONTEND "Build the qixlab program as well as the libraries" ${PROJECT_IS_TOP_LEVEL})
option(QIXLAB_TESTS "Build the tests" OFF)
option(QIXLAB_QUICK_BUILD "Optimise fully only the libraries that emulate and measure" OFF)
option(QIXLAB_WERROR "Treat warnings as errors" OFF)
option(QIXLAB_SANITIZE "Build with ASan and UBSan" OFF)
option(QIXLAB_FUZZ "Build the libFuzzer targets; needs clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)

# For QIXLAB_QUICK_BUILD. The command line and the cold libraries do little for each frame, and the warm ones have
# simple loops. None is left unoptimised, since the linker may give everyone its copy of a template.
set(qixlab_cold "cabinet|debugger|diagnostics|embed|headless|io|profiler|report|roms_free|setup|study_command|system")
set(qixlab_warm "cpu_model|formats|mame|overlay|play|record")

# Settings shared by every target of ours.
function(qixlab_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/qixlab>)
  if(QIXLAB_QUICK_BUILD AND target MATCHES "^qixlab(_(${qixlab_cold}))?$")
    target_compile_options(${target} PRIVATE -Og)
  elseif(QIXLAB_QUICK_BUILD AND target MATCHES "^qixlab_(${qixlab_warm})$")
    target_compile_options(${target} PRIVATE -O1)
  endif()
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${QIXLAB_WERROR}>:-Werror>)
endfunction()

# Sets `out` to every C++ source in `folder` and below it.
function(qixlab_sources out folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Adds qixlab_<name>, also known as qixlab::<name>, from the given sources.
function(qixlab_library name)
  add_library(qixlab_${name} STATIC ${ARGN})
  add_library(qixlab::${name} ALIAS qixlab_${name})
  set_target_properties(qixlab_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  # Without this, position independence would keep a library's functions from being inlined into each other.
  target_compile_options(qixlab_${name} PRIVATE -fno-semantic-interposition)
  qixlab_configure(qixlab_${name})
endfunction()

# Adds the library of one folder. The rest is as for target_link_libraries, and names all that it may include.
function(qixlab_folder folder name)
  qixlab_sources(sources ${folder})
  qixlab_library(${name} ${sources})
  target_link_libraries(qixlab_${name} ${ARGN})

  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  set(reachable ${path})
  list(FILTER ARGN INCLUDE REGEX "^qixlab::")
  foreach(library ${ARGN})
    get_property(folders TARGET ${library} PROPERTY REACHABLE_FOLDERS)
    list(APPEND reachable ${folders})
  endforeach()
  list(REMOVE_DUPLICATES reachable)
  set_property(TARGET qixlab_${name} PROPERTY REACHABLE_FOLDERS ${reachable})
  list(JOIN reachable "," reachable)
  set_property(GLOBAL APPEND_STRING PROPERTY QIXLAB_INCLUDE_RULES " ${path}=${reachable}")
endfunction()

if(QIXLAB_SANITIZE)
  string(APPEND CMAKE_CXX_FLAGS " -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
endif()
if(QIXLAB_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(EMSCRIPTEN)
  include(frontend/web/emscripten.cmake)
  return()
endif()

find_package(fmt 9 REQUIRED)
find_package(PkgConfig REQUIRED)
add_subdirectory(cpu_model)
add_subdirectory(video)
add_subdirectory(roms_free)
add_subdirectory(core)
if(QIXLAB_FRONTEND)
  add_subdirectory(frontend)
endif()
if(QIXLAB_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(QIXLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(frontend/packaging/packaging.cmake)
endif()
