#include "core/formats/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <memory>

#include "core/io/files.h"
#include "core/io/os.h"

namespace qixlab {
namespace {

// libarchive gives narrow names in the thread's character set, and fails on those that it cannot spell there.
std::filesystem::path pathOf(archive_entry* entry) {
  const auto orEmpty = [](const auto* name) { return name != nullptr ? name : std::filesystem::path(); };
  constexpr bool kWide = std::is_same_v<std::filesystem::path::value_type, wchar_t>;
  return kWide ? orEmpty(archive_entry_pathname_w(entry)) : orEmpty(archive_entry_pathname(entry));
}

std::vector<ArchivedFile> unpack(std::string_view bytes, const std::string& name, const WantsBytes& wanted) {
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  const auto check = [&](int64_t status) {
    if (status >= 0 || status == ARCHIVE_WARN) return status;
    const char* cause = archive_error_string(reader.get());
    throw InputError(name,
                     fmt::format("cannot read as a zip or 7z: {}", cause != nullptr ? cause : "damaged"));
  };
  archive_read_support_format_zip_seekable(reader.get());
  archive_read_support_format_7zip(reader.get());
  check(archive_read_open_memory(reader.get(), bytes.data(), bytes.size()));

  std::vector<ArchivedFile> files;
  size_t entries = 0;
  int64_t budget = archive_limits::kUnpackedBytes;  // a solid archive unpacks even what we skip
  for (archive_entry* entry = nullptr;
       check(archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    if (++entries > archive_limits::kEntries)
      throw InputError(name, fmt::format("holds more than {} entries", archive_limits::kEntries));
    const int64_t size = archive_entry_size(entry);
    if (size < 0 || size > budget) {
      throw InputError(name, fmt::format("unpacks to more than the limit of {} MiB",
                                         archive_limits::kUnpackedBytes >> 20));
    }
    budget -= size;
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    ArchivedFile& file = files.emplace_back();
    file.path = pathOf(entry);
    file.size = size;
    if (!wanted(file)) continue;
    file.bytes.resize(size);
    if (check(archive_read_data(reader.get(), file.bytes.data(), size)) != size)
      throw InputError(name, fmt::format("{} is damaged", file.path.string()));
  }
  return files;
}

}  // namespace

bool isArchive(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06") ||
         bytes.starts_with("7z\xBC\xAF");
}

std::vector<ArchivedFile> unpackArchive(std::string_view bytes, const std::string& name,
                                        const WantsBytes& wanted) {
  std::vector<ArchivedFile> files;
  os::withUtf8Locale([&] { files = unpack(bytes, name, wanted); });
  return files;
}

}  // namespace qixlab
