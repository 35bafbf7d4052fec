# Fails if code outside core/io and frontend/system could call the operating system. Inside them, only the files
# named *_posix.cpp and *_windows.cpp may do so directly, and none may use what only Linux has.
#
#   cmake -DROOT=SOURCE_FOLDER -P check_system_headers.cmake
#
# Standard C++ headers have no ".h", so any other must belong to one of our portable libraries.
set(libraries "fmt/|nlohmann/|CLI/|SDL|archive|cairo|png\\.h|zlib\\.h|libretro\\.h|emscripten")
set(linux_only "vmsplice|pipe2|F_SETPIPE_SZ|memfd_create|clock_getcpuclockid|sched_getaffinity|sem_init|sync_file_range")
foreach(folder core cpu_model frontend roms_free video)
  file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/${folder}/*.h ${ROOT}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "node_modules")
  foreach(source ${sources})
    if(source MATCHES "^(core/io|frontend/system)/.*_(posix|windows)\\.cpp$")
      file(STRINGS ${ROOT}/${source} found REGEX "${linux_only}|\"/proc/|<linux/")
    else()
      file(STRINGS ${ROOT}/${source} found REGEX "^# *include <(.*\\.h|csignal)>|\"/(proc|dev)/")
      list(FILTER found EXCLUDE REGEX "<(${libraries})")
      if(source MATCHES "^frontend/system/.*\\.cpp$")
        list(FILTER found EXCLUDE REGEX "<uv\\.h>")
      endif()
    endif()
    if(found)
      message(SEND_ERROR "${source} may not have ${found}")
    endif()
  endforeach()
endforeach()
