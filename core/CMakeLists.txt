find_package(LibArchive 3.4 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(ZLIB REQUIRED)

# The CPUs themselves are templates in headers, so the board needs nothing that cpu_model compiles.
qixlab_folder(board board PUBLIC qixlab::video)
qixlab_folder(io io PUBLIC fmt::fmt)
qixlab_folder(formats formats PUBLIC qixlab::board qixlab::io PRIVATE LibArchive::LibArchive PNG::PNG ZLIB::ZLIB)
qixlab_folder(run run PUBLIC qixlab::formats qixlab::cpu_model)
qixlab_folder(rules rules PUBLIC qixlab::video)
qixlab_folder(profile profile PUBLIC qixlab::run qixlab::rules)
qixlab_folder(debug debug PUBLIC qixlab::run)
qixlab_folder(check check PUBLIC qixlab::run)
qixlab_folder(diagnostics diagnostics PUBLIC qixlab::run qixlab::roms_free)
qixlab_folder(helix helix PUBLIC qixlab::profile qixlab::roms_free)
qixlab_folder(study study PUBLIC qixlab::helix)

# A CPU's flags are slow to gather into a vector.
target_compile_options(qixlab_board PRIVATE -fno-tree-slp-vectorize)

# All of those in one archive.
set(objects)
foreach(part board io formats run rules profile debug diagnostics helix)
  list(APPEND objects $<TARGET_OBJECTS:qixlab_${part}>)
endforeach()
qixlab_library(core ${objects})
set_target_properties(qixlab_core PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(qixlab_core PUBLIC qixlab::cpu_model qixlab::video qixlab::roms_free
                                  PRIVATE LibArchive::LibArchive PNG::PNG ZLIB::ZLIB)
