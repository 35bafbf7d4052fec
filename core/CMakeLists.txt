find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

qixlab_sources(sources .)
qixlab_library(core ${sources})
target_link_libraries(qixlab_core PUBLIC qixlab::cpu_model qixlab::video qixlab::roms_free
                                  PRIVATE LibArchive::LibArchive PNG::PNG ZLIB::ZLIB)

# The CPUs are inlined into these two, which the size limits of a unity file would hinder.
set_source_files_properties(board/board.cpp board/sound_board.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
