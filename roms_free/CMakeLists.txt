add_executable(qixlab_embed EXCLUDE_FROM_ALL tools/embed.cpp)
qixlab_configure(qixlab_embed)
target_link_libraries(qixlab_embed PRIVATE qixlab::cpu_model)

file(GLOB_RECURSE texts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.asm *.inc *.txt *.replay
     *.rom *.debug)
list(REMOVE_ITEM texts CMakeLists.txt)
# Rewritten only when the list changes, so that removing a file also rebuilds.
file(CONFIGURE OUTPUT texts.list CONTENT "${texts}")

# The listings, data.lst, video.lst and sound.lst, are left beside the generated source.
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_command(
  OUTPUT ${embedded}
  BYPRODUCTS data.lst video.lst sound.lst
  COMMAND ${QIXLAB_EMBED} ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR} ${texts}
  DEPENDS ${QIXLAB_EMBED} ${texts} ${CMAKE_CURRENT_BINARY_DIR}/texts.list
  COMMENT "Assembling HELIX"
  VERBATIM)

# Kept out of the unity file, which is linted before anything is generated.
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
qixlab_library(roms_free free_roms.cpp ${embedded})
target_link_libraries(qixlab_roms_free PUBLIC qixlab::cpu_model)
