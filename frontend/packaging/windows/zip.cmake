# What goes into the zip for Windows. cpack makes it.
install(TARGETS qixlab qixlab_libretro DESTINATION .)
install(FILES ${PROJECT_BINARY_DIR}/qixlab_libretro.info README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION .)
install(DIRECTORY docs $ENV{QIXLAB_WINDOWS_LIBRARIES}/licences $ENV{QIXLAB_WINDOWS_LIBRARIES}/fonts DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME qixlab-${PROJECT_VERSION}-windows)
include(CPack)
