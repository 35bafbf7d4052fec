#include "core/formats/rom_files.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

#include "core/formats/debug_file.h"
#include "core/io/files.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

constexpr int64_t kLargestChip = 4096;

bool belongsToASet(const fs::path& path, int64_t size) {
  return size <= (path.filename() == kDebugFileName ? static_cast<int64_t>(kDebugFileLimit) : kLargestChip);
}

std::vector<RomFile> withCrcsInOrder(std::vector<RomFile> files) {
  for (RomFile& file : files) file.crc = crc32(0, asBytes(file.bytes).data(), file.bytes.size());
  std::ranges::sort(files, {}, &RomFile::path);
  return files;
}

std::vector<RomFile> filesInFolder(const fs::path& folder) {
  std::vector<RomFile> files;
  size_t entries = 0;
  constexpr auto kOptions = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(folder, kOptions), end; entry != end; ++entry) {
    if (++entries > rom_limits::kEntries)
      throw InputError(folder,
                       fmt::format("holds more than {} entries; name one ROM set", rom_limits::kEntries));
    if (entry.depth() >= rom_limits::kFolderDepth) entry.disable_recursion_pending();
    if (std::error_code brokenLink; !entry->is_regular_file(brokenLink)) continue;
    RomFile& file = files.emplace_back();
    file.origin = entry->path();
    file.path = file.origin.lexically_relative(folder);
    file.size = entry->file_size();
    if (belongsToASet(file.path, file.size)) file.bytes = readFile(file.origin, kDebugFileLimit);
  }
  return withCrcsInOrder(std::move(files));
}

}  // namespace

std::vector<RomFile> unpackRomFiles(std::string_view archive, const std::string& name) {
  std::vector<RomFile> files;
  const auto wanted = [](const ArchivedFile& file) { return belongsToASet(file.path, file.size); };
  for (ArchivedFile& file : unpackArchive(archive, name, wanted))
    files.push_back({file.path, file.size, std::move(file.bytes), 0, name});
  return withCrcsInOrder(std::move(files));
}

std::vector<RomFile> readRomFiles(const fs::path& source) {
  constexpr size_t kPackingOverhead = 8 << 20;
  if (!fs::exists(source)) throw InputError(source, "no such file or folder");
  if (fs::is_directory(source)) return filesInFolder(source);
  return unpackRomFiles(readFile(source, rom_limits::kUnpackedBytes + kPackingOverhead), source.string());
}

}  // namespace qixlab
