# Fails if a library's sources include a header of a folder that it does not link. The linker finds a call into
# such a folder, but not the use of a type or an inline function.
#
#   cmake -DROOT=SOURCE_FOLDER "-DRULES=FOLDER=ALLOWED,ALLOWED FOLDER=..." -P check_includes.cmake
separate_arguments(RULES)
foreach(rule ${RULES})
  string(REGEX MATCH "(.*)=(.*)" rule ${rule})
  set(folder ${CMAKE_MATCH_1})
  string(REPLACE "," "|" allowed ${CMAKE_MATCH_2})
  file(GLOB_RECURSE sources ${ROOT}/${folder}/*.h ${ROOT}/${folder}/*.cpp)
  foreach(source ${sources})
    file(STRINGS ${source} includes REGEX "^#include \"(core|frontend)/")
    list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
    if(includes)
      message(SEND_ERROR "${source} may not have ${includes}")
    endif()
  endforeach()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/check_system_headers.cmake)
