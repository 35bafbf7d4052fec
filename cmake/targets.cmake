# Settings shared by every target of ours.
function(qixlab_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/qixlab>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${QIXLAB_WERROR}>:-Werror>)
endfunction()

# Sets `out` to every C++ source in `folder` and below it.
function(qixlab_sources out folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# Adds qixlab_<name>, also known as qixlab::<name>, from the given sources.
function(qixlab_library name)
  add_library(qixlab_${name} STATIC ${ARGN})
  add_library(qixlab::${name} ALIAS qixlab_${name})
  set_target_properties(qixlab_${name} PROPERTIES EXPORT_NAME ${name})
  qixlab_configure(qixlab_${name})
endfunction()
