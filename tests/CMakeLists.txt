find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# One program for each folder of tests. They are left unoptimised: the emulator they drive is in the libraries.
function(qixlab_tests folder)
  qixlab_sources(sources ${folder})
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  qixlab_configure(${folder}_tests)
  target_compile_options(${folder}_tests PRIVATE -O0)
  target_compile_definitions(${folder}_tests PRIVATE QIXLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST)
endfunction()

qixlab_tests(cpu_model qixlab::cpu_model)
