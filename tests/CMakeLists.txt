if(WIN32)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
  foreach(library gtest gtest_main gmock)
    target_compile_options(${library} PRIVATE -O0)
  endforeach()
else()
  find_package(GTest 1.11 REQUIRED)
endif()
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# One program for each folder of tests. It links only the library that it tests, so code that reaches into a
# later folder fails to build. The tests are left unoptimised: the emulator they drive is in the libraries.
function(qixlab_tests name library)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "_${qixlab_other_system}\\.cpp$")
  add_executable(${name}_tests ${sources})
  qixlab_configure(${name}_tests)
  target_compile_options(${name}_tests PRIVATE -O0)
  target_compile_definitions(${name}_tests PRIVATE QIXLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                   QIXLAB_SANITIZED=$<BOOL:${QIXLAB_SANITIZE}>)
  target_link_libraries(${name}_tests PRIVATE qixlab::${library} GTest::gmock GTest::gtest_main)
  if(ARGV2 MATCHES "^frontend/")
    target_compile_definitions(${name}_tests PRIVATE QIXLAB_PROGRAM="$<TARGET_FILE:qixlab>")
    add_dependencies(${name}_tests qixlab)
  endif()
  if(NOT name MATCHES "^(windows|wine)$")
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST)
  endif()
endfunction()

pkg_check_modules(libuv IMPORTED_TARGET libuv)

# ./windows.sh --test runs the tests of files, formats and the libretro core under Wine.
if(WIN32)
  qixlab_tests(windows setup core/io/*.cpp core/formats/*.cpp frontend/system/*.cpp frontend/libretro/core_test.cpp)
  target_compile_definitions(windows_tests PRIVATE QIXLAB_CORE="qixlab_libretro.dll")
  target_link_libraries(windows_tests PRIVATE PkgConfig::libuv)
  return()
endif()

foreach(name cpu_model video roms_free)
  qixlab_tests(${name} ${name} ${name}/*.cpp)
endforeach()
foreach(name board io formats run rules profile debug check diagnostics helix study)
  qixlab_tests(${name} ${name} core/${name}/*.cpp)
endforeach()
foreach(name system cabinet mame footage play)
  qixlab_tests(${name} ${name} frontend/${name}/*.cpp)
endforeach()
qixlab_tests(report report frontend/report/*.cpp)
qixlab_tests(profiler profiler frontend/profile/*.cpp)
qixlab_tests(debugger debugger frontend/debug/*.cpp)
qixlab_tests(cli commands frontend/cli/*.cpp)
qixlab_tests(wine debugger frontend/windows/*.cpp)  # for ./windows.sh --test
set_target_properties(wine_tests PROPERTIES EXCLUDE_FROM_ALL ON)
if(TARGET qixlab_libretro)
  qixlab_tests(libretro setup frontend/libretro/*.cpp)
  target_include_directories(libretro_tests SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
  target_compile_definitions(libretro_tests PRIVATE QIXLAB_CORE="$<TARGET_FILE:qixlab_libretro>")
  target_link_libraries(libretro_tests PRIVATE PkgConfig::libuv)
  add_dependencies(libretro_tests qixlab_libretro)
elseif(DEFINED ENV{CI})
  message(FATAL_ERROR "libretro.h is not installed")
endif()
# HELIX and its fills are assembly, and are tested on the board.
qixlab_tests(game helix roms_free/helix/*.cpp)
qixlab_tests(fills helix roms_free/fills/*.cpp)

target_link_libraries(debug_tests PRIVATE qixlab::diagnostics)  # for their ROMs
target_link_libraries(check_tests PRIVATE qixlab::diagnostics)
target_link_libraries(cpu_model_tests PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(helix_tests PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(core/diagnostics/lockstep_board.cpp PROPERTIES COMPILE_OPTIONS -O2
                            SKIP_UNITY_BUILD_INCLUSION ON)

get_property(rules GLOBAL PROPERTY QIXLAB_INCLUDE_RULES)
add_test(NAME Layout.IncludesRunOneWay COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DRULES=${rules}"
                                               -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake)

# Benchmarks are built on request: ./test.sh --benchmark.
add_custom_target(benchmarks)
qixlab_sources(benchmarks benchmarks)
foreach(source ${benchmarks})
  cmake_path(GET source STEM name)
  add_executable(benchmark_${name} EXCLUDE_FROM_ALL ${source})
  qixlab_configure(benchmark_${name})
  target_compile_definitions(benchmark_${name} PRIVATE QIXLAB_PROGRAM="$<TARGET_FILE:qixlab>"
                                                       QIXLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(benchmark_${name} PRIVATE qixlab::commands)
  add_dependencies(benchmarks benchmark_${name} qixlab)
endforeach()
