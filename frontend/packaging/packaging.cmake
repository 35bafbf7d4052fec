# cmake --install and CPack. The component `program` is qixlab itself, and `libraries` is what another CMake
# project needs. docs/installing.md has the commands.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/qixlab)
install(TARGETS qixlab_cpu_model qixlab_video qixlab_roms_free qixlab_board qixlab_core EXPORT qixlab-targets
        ARCHIVE COMPONENT libraries)
install(CODE "set(qixlab_source [[${PROJECT_SOURCE_DIR}]])
              set(qixlab_headers_folder [[${CMAKE_INSTALL_INCLUDEDIR}/qixlab]])" COMPONENT libraries)
install(SCRIPT frontend/packaging/headers.cmake COMPONENT libraries)
install(EXPORT qixlab-targets NAMESPACE qixlab:: DESTINATION ${config_folder} COMPONENT libraries)
write_basic_package_version_file(qixlab-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES frontend/packaging/qixlab-config.cmake ${PROJECT_BINARY_DIR}/qixlab-config-version.cmake
        DESTINATION ${config_folder} COMPONENT libraries)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libqixlab-dev RENAME copyright
        COMPONENT libraries)

if(NOT TARGET qixlab)
  return()
endif()

configure_file(frontend/packaging/qixlab.6 qixlab.6 @ONLY)
install(TARGETS qixlab RUNTIME COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/qixlab.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT program)
install(FILES frontend/packaging/qixlab.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT program)
install(FILES frontend/packaging/qixlab.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps
        COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)
install(FILES README.md TYPE DOC COMPONENT program OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT program)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The qixlab project")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME qixlab)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "ffmpeg, mame")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Plays HELIX or your own ROM set, beside an overlay of what each fill costs.")

set(CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME libqixlab-dev)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_DEPENDS "libarchive-dev, libfmt-dev, libpng-dev, zlib1g-dev")
set(CPACK_DEBIAN_LIBRARIES_DESCRIPTION "Headers, static libraries and CMake targets for the CPUs and the board.")
include(CPack)

if(QIXLAB_TESTS)
  add_test(NAME Packaging.InstalledProgramAndLibrariesWork
           COMMAND ${PROJECT_SOURCE_DIR}/tests/frontend/packaging/check.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(Packaging.InstalledProgramAndLibrariesWork
                       PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endif()
