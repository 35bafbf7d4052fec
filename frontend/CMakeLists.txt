find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)

qixlab_sources(sources .)
qixlab_sources(cli_sources cli)
list(FILTER sources EXCLUDE REGEX "/frontend/(\\./)?cli/")

qixlab_library(frontend ${sources})
target_link_libraries(qixlab_frontend PUBLIC qixlab::core SDL2::SDL2 PkgConfig::cairo ZLIB::ZLIB
                                             nlohmann_json::nlohmann_json)

# The command line only declares options and calls the library, and CLI11 is slow to optimise.
add_executable(qixlab ${cli_sources})
qixlab_configure(qixlab)
target_compile_options(qixlab PRIVATE -O0)
target_compile_definitions(qixlab PRIVATE QIXLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(qixlab PRIVATE qixlab::frontend CLI11::CLI11)
