// Finds the files that could be ROM chips, in a folder or a zip or 7z archive.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace qixlab {

namespace rom_limits {
inline constexpr size_t kEntries = 10'000;
inline constexpr int kFolderDepth = 8;
inline constexpr int64_t kUnpackedBytes = 64 << 20;
}  // namespace rom_limits

struct RomFile {
  std::filesystem::path path;  // inside the folder or archive
  int64_t size = 0;
  std::string bytes;  // empty when the file is too large to be a chip
  uint32_t crc = 0;
};

// Sorted by path.
std::vector<RomFile> readRomFiles(const std::filesystem::path& source);

}  // namespace qixlab
