// A program from other tools' images, as --image names them.
#pragma once

#include "core/io/file_clashes.h"
#include "core/run/program.h"

namespace qixlab {

// A value such as video=game.s19.
struct FileForCpu {
  explicit FileForCpu(const std::string& value);

  std::optional<CpuId> cpu;
  std::string path;
};

// Each is CPU=FILE or CPU=FILE@ADDRESS, and a CPU may have several. One with none sleeps. Adds the files to
// `inputs`.
Program loadImages(const std::vector<std::string>& images, Paths& inputs);

}  // namespace qixlab
