find_package(CLI11 2.1 REQUIRED)
find_package(LibArchive 3.4 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo>=1.16)
pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv>=1.44)

qixlab_folder(system system PUBLIC qixlab::io Threads::Threads PRIVATE PkgConfig::libuv)
if(NOT WIN32)
  pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
  target_link_libraries(qixlab_system PRIVATE PkgConfig::libedit)
endif()
# Apart from the rest, so that the libretro core needs neither libuv nor libedit.
set_source_files_properties(system/host_posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
qixlab_folder(report report PUBLIC qixlab::profile)
qixlab_folder(cabinet cabinet PUBLIC qixlab::helix)
qixlab_folder(setup setup PUBLIC qixlab::cabinet qixlab::diagnostics qixlab::system)
qixlab_folder(check checking PUBLIC qixlab::setup qixlab::check nlohmann_json::nlohmann_json)
qixlab_folder(record record PUBLIC qixlab::board qixlab::system)
qixlab_folder(overlay overlay PUBLIC qixlab::cabinet PkgConfig::cairo)
qixlab_folder(mame mame PUBLIC qixlab::setup)
qixlab_folder(headless headless PUBLIC qixlab::checking qixlab::debug qixlab::mame qixlab::overlay qixlab::record)
qixlab_folder(profile profiler PUBLIC qixlab::checking qixlab::setup qixlab::report nlohmann_json::nlohmann_json)
qixlab_folder(findings findings PUBLIC qixlab::study qixlab::report)
qixlab_folder(study study_command PUBLIC qixlab::findings qixlab::profiler)
qixlab_folder(footage footage PUBLIC qixlab::mame qixlab::overlay qixlab::record qixlab::report ZLIB::ZLIB
                                     nlohmann_json::nlohmann_json)
# At -O2, GCC takes a loop over pixels one at a time if its arrays might overlap.
target_compile_options(qixlab_footage PRIVATE $<$<CONFIG:Release>:-O3>)
qixlab_folder(play play PUBLIC qixlab::checking qixlab::setup qixlab::overlay qixlab::record SDL2::SDL2)
qixlab_folder(debug debugger PUBLIC qixlab::debug qixlab::play nlohmann_json::nlohmann_json
                              PRIVATE LibArchive::LibArchive)
include(debug/vscode/embed.cmake)

add_library(qixlab_commands INTERFACE)
add_library(qixlab::commands ALIAS qixlab_commands)
target_link_libraries(qixlab_commands INTERFACE qixlab::headless qixlab::profiler qixlab::footage qixlab::play
                                                qixlab::debugger qixlab::study_command)

qixlab_sources(cli_sources cli)
add_executable(qixlab ${cli_sources})
qixlab_configure(qixlab)
target_compile_definitions(qixlab PRIVATE QIXLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(qixlab PRIVATE qixlab::commands CLI11::CLI11)

add_subdirectory(libretro)
add_subdirectory(web)
