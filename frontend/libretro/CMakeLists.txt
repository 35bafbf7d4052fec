find_path(LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common)
if(NOT LIBRETRO_INCLUDE_DIR)
  return()
endif()

qixlab_sources(sources .)
add_library(qixlab_libretro MODULE ${sources})
qixlab_configure(qixlab_libretro)
set_target_properties(qixlab_libretro PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                                 CXX_VISIBILITY_PRESET hidden)
target_include_directories(qixlab_libretro SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
target_compile_definitions(qixlab_libretro PRIVATE QIXLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(qixlab_libretro PRIVATE qixlab::cabinet qixlab::setup)
target_link_options(qixlab_libretro PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
configure_file(qixlab_libretro.info ${PROJECT_BINARY_DIR}/qixlab_libretro.info @ONLY)

if(WIN32)
  return()
endif()
# Debian's RetroArch looks under the architecture's folder, which CMake picks only for a build configured for /usr.
set(library_folder ${CMAKE_INSTALL_LIBDIR})
if(library_folder STREQUAL "lib" AND CMAKE_LIBRARY_ARCHITECTURE)
  string(APPEND library_folder /${CMAKE_LIBRARY_ARCHITECTURE})
endif()
install(TARGETS qixlab_libretro LIBRARY DESTINATION ${library_folder}/libretro COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/qixlab_libretro.info DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/libretro/info
        COMPONENT program)
