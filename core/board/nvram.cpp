#include "core/board/nvram.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/files.h"

namespace qixlab {

Nvram loadNvram(const std::filesystem::path& path) {
  Nvram nvram{};
  const std::string bytes = readFile(path, nvram.size());
  if (bytes.size() != nvram.size()) {
    throw InputError(path,
                     fmt::format("NVRAM is {} bytes, but this file has {}", nvram.size(), bytes.size()));
  }
  std::ranges::copy(asBytes(bytes), nvram.begin());
  return nvram;
}

void saveNvram(const std::filesystem::path& path, const Nvram& nvram) { writeFile(path, asText(nvram)); }

}  // namespace qixlab
