# A libFuzzer program for each file here. Some parsers live in the front end, whose other sources are not needed.
find_package(SDL2 REQUIRED)
find_package(ZLIB REQUIRED)
set(play ${PROJECT_SOURCE_DIR}/frontend/play)
set(settings_sources ${play}/settings.cpp ${play}/bindings.cpp ${PROJECT_SOURCE_DIR}/frontend/cabinet/commands.cpp)
set(mng_sources ${PROJECT_SOURCE_DIR}/frontend/footage/read/mng.cpp)
set(dap_messages_sources ${PROJECT_SOURCE_DIR}/frontend/debug/dap/wire.cpp)

set(baseline_sources ${PROJECT_SOURCE_DIR}/frontend/profile/profile_figures.cpp
                     ${PROJECT_SOURCE_DIR}/frontend/report/short_paths.cpp)

qixlab_sources(entries .)
foreach(entry ${entries})
  cmake_path(GET entry STEM name)
  add_executable(fuzz_${name} ${entry} ${${name}_sources})
  qixlab_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE qixlab::core SDL2::SDL2 ZLIB::ZLIB)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
