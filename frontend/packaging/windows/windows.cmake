# What every target needs on Windows.
enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED CAIRO_WIN32_STATIC_BUILD LIBARCHIVE_STATIC)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# As much stack as on Linux: a board's state is copied there.
add_link_options(LINKER:--stack,8388608)
# See core/io/path_text_windows.cpp.
add_link_options(LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)

set(qixlab_icon ${PROJECT_BINARY_DIR}/qixlab.ico)
add_custom_command(
  OUTPUT ${qixlab_icon}
  COMMAND ${CMAKE_CURRENT_LIST_DIR}/icon.sh ${PROJECT_SOURCE_DIR}/frontend/packaging/qixlab.svg ${qixlab_icon}
  DEPENDS ${PROJECT_SOURCE_DIR}/frontend/packaging/qixlab.svg
  VERBATIM)
configure_file(${CMAKE_CURRENT_LIST_DIR}/qixlab.rc qixlab.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/qixlab.rc PROPERTIES OBJECT_DEPENDS ${qixlab_icon})
add_library(qixlab_resources OBJECT ${PROJECT_BINARY_DIR}/qixlab.rc)

function(qixlab_configure_for_windows target)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL EXECUTABLE)
    target_link_libraries(${target} PRIVATE qixlab_resources)
  endif()
endfunction()

# Cairo builds itself with checked string functions.
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lssp -lmsimg32")

# CMake's finder does not know what the static libarchive needs.
find_package(LibArchive 3.4 REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(LibArchive::LibArchive INTERFACE LibLZMA::LibLZMA ZLIB::ZLIB)
