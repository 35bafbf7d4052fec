#include "core/board/rom_files.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

#include "core/io/files.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

constexpr int64_t kLargestChip = 4096;

void countEntry(size_t& entries, const fs::path& source) {
  if (++entries > rom_limits::kEntries) {
    throw InputError(source,
                     fmt::format("holds more than {} entries; name one ROM set", rom_limits::kEntries));
  }
}

std::vector<RomFile> filesInFolder(const fs::path& folder) {
  std::vector<RomFile> files;
  size_t entries = 0;
  constexpr auto kOptions = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(folder, kOptions), end; entry != end; ++entry) {
    countEntry(entries, folder);
    if (entry.depth() >= rom_limits::kFolderDepth) entry.disable_recursion_pending();
    if (!entry->is_regular_file()) continue;
    RomFile& file = files.emplace_back();
    file.path = entry->path().lexically_relative(folder);
    file.size = entry->file_size();
    if (file.size <= kLargestChip) file.bytes = readFile(entry->path(), kLargestChip);
  }
  return files;
}

std::vector<RomFile> filesInArchive(const fs::path& path) {
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  const auto check = [&](int64_t status) {
    if (status >= 0 || status == ARCHIVE_WARN) return status;
    const char* cause = archive_error_string(reader.get());
    throw InputError(path,
                     fmt::format("cannot read as a zip or 7z: {}", cause != nullptr ? cause : "damaged"));
  };
  archive_read_support_format_zip_seekable(reader.get());
  archive_read_support_format_7zip(reader.get());
  check(archive_read_open_filename(reader.get(), path.c_str(), 1 << 16));

  std::vector<RomFile> files;
  size_t entries = 0;
  int64_t budget = rom_limits::kUnpackedBytes;  // a solid archive unpacks even what we skip
  for (archive_entry* entry = nullptr;
       check(archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    countEntry(entries, path);
    const char* name = archive_entry_pathname(entry);
    const int64_t size = archive_entry_size(entry);
    if (size < 0 || size > budget) {
      throw InputError(
          path, fmt::format("unpacks to more than the limit of {} MiB", rom_limits::kUnpackedBytes >> 20));
    }
    budget -= size;
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    RomFile& file = files.emplace_back();
    file.path = name != nullptr ? name : "";
    file.size = size;
    if (size > kLargestChip) continue;
    file.bytes.resize(size);
    if (check(archive_read_data(reader.get(), file.bytes.data(), size)) != size) {
      throw InputError(path, fmt::format("{} is damaged", file.path.string()));
    }
  }
  return files;
}

}  // namespace

std::vector<RomFile> readRomFiles(const fs::path& source) {
  if (!fs::exists(source)) throw InputError(source, "no such file or folder");
  std::vector<RomFile> files = fs::is_directory(source) ? filesInFolder(source) : filesInArchive(source);
  for (RomFile& file : files) file.crc = crc32(0, asBytes(file.bytes).data(), file.bytes.size());
  std::ranges::sort(files, {}, &RomFile::path);
  return files;
}

}  // namespace qixlab
