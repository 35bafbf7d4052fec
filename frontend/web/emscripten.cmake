# The build under Emscripten. It declares the desktop's own libraries, and the engine links those that it needs.
add_compile_options(-fwasm-exceptions -Wno-unused-command-line-argument)
# A board's state is copied on the stack, and the default stack would overflow without a sign.
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -Wno-version-check)
include(frontend/web/runtime.cmake)

# Outside libraries have only their headers here, in QIXLAB_WEB_HEADERS. The linker drops the code that calls
# them, and fails if the page could reach any.
function(find_package name)
  if(NOT TARGET ${name}::${name})
    add_library(${name}::${name} INTERFACE IMPORTED)
  endif()
endfunction()
function(pkg_check_modules name)
  add_library(PkgConfig::${name} INTERFACE IMPORTED)
endfunction()

add_compile_options(-Os)
add_subdirectory(cpu_model)
add_subdirectory(video)
add_subdirectory(roms_free)
add_subdirectory(core)
add_subdirectory(frontend)

# Only what runs in every frame repays the time and the bytes that -O2 costs.
foreach(library board rules video)
  target_compile_options(qixlab_${library} PRIVATE -O2 -fno-pic)
endforeach()
target_compile_options(qixlab_roms_free PRIVATE -O0)
target_compile_options(qixlab_embed PRIVATE -O0)
# The build runs it in Node.js, on real files.
target_link_options(qixlab_embed PRIVATE -O1 -sNODERAWFS)
