find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

qixlab_sources(sources .)
qixlab_library(core ${sources})
target_link_libraries(qixlab_core PUBLIC qixlab::cpu_model qixlab::video qixlab::roms_free
                                  PRIVATE LibArchive::LibArchive PNG::PNG ZLIB::ZLIB)
