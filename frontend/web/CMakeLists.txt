# The browser lab's engine. ./web.sh builds it with Emscripten, from the same libraries as the desktop program.
qixlab_sources(sources engine)
if(EMSCRIPTEN)
  add_executable(qixlab_web ${sources})
  set_target_properties(qixlab_web PROPERTIES OUTPUT_NAME engine)
  target_link_options(qixlab_web PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sALLOW_TABLE_GROWTH
                      -sEXPORTED_FUNCTIONS=_lab_call,_lab_draw_with,_lab_report_with,_malloc,_free
                      -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,addFunction)
else()
  add_library(qixlab_web OBJECT EXCLUDE_FROM_ALL ${sources})  # never built; this is how the lint finds it
endif()
qixlab_configure(qixlab_web)
target_link_libraries(qixlab_web PRIVATE qixlab::cabinet qixlab::findings qixlab::overlay nlohmann_json::nlohmann_json)
