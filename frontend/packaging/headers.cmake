# Run by cmake --install. Installs the headers in the table of docs/api.md, and those that they include. Any other
# is private. Takes `qixlab_source`, and `qixlab_headers_folder` within the prefix.

# In the table, a name without a folder is in the folder of the one before it.
file(STRINGS "${qixlab_source}/docs/api.md" rows REGEX "^\\|")
string(REGEX MATCHALL "`[a-z0-9_/]+\\.h`" names "${rows}")
set(waiting)
foreach(name ${names})
  string(REPLACE "`" "" name ${name})
  if(name MATCHES "(.+)/(.+)")
    set(folder ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
  endif()
  list(APPEND waiting ${folder}/${name})
endforeach()

cmake_path(ABSOLUTE_PATH qixlab_headers_folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
set(installed)
while(waiting)
  list(POP_FRONT waiting header)
  list(APPEND installed ${header})
  cmake_path(GET header PARENT_PATH folder)
  file(INSTALL "${qixlab_source}/${header}" DESTINATION "${qixlab_headers_folder}/${folder}")
  file(STRINGS "${qixlab_source}/${header}" includes REGEX "^#include \"")
  list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
  list(APPEND waiting ${includes})
  list(REMOVE_DUPLICATES waiting)
  list(REMOVE_ITEM waiting ${installed})
endwhile()
