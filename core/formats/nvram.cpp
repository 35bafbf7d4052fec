#include "core/formats/nvram.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/files.h"

namespace qixlab {

Nvram parseNvram(std::string_view bytes, const std::string& name) {
  Nvram nvram{};
  if (bytes.size() != nvram.size()) {
    throw InputError(name,
                     fmt::format("NVRAM is {} bytes, but this file has {}", nvram.size(), bytes.size()));
  }
  std::ranges::copy(asBytes(bytes), nvram.begin());
  return nvram;
}

Nvram loadNvram(const std::filesystem::path& path) {
  return parseNvram(readFile(path, sizeof(Nvram)), path.string());
}

void saveNvram(const std::filesystem::path& path, const Nvram& nvram) { writeFile(path, asText(nvram)); }

}  // namespace qixlab
