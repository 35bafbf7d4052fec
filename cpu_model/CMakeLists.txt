qixlab_sources(sources .)
qixlab_library(cpu_model ${sources})
target_link_libraries(qixlab_cpu_model PUBLIC fmt::fmt)
