qixlab_sources(sources .)
qixlab_library(video ${sources})
