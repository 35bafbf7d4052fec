// Makes the folders and archives that ROM sets come in.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <map>
#include <string>

#include "core/io/files.h"
#include "core/io/os.h"

namespace qixlab {

using FilesByPath = std::map<std::string, std::string>;

// As a zip, a 7z or a folder, by the name.
inline std::string storeFiles(const std::string& path, const FilesByPath& files) {
  if (!path.ends_with(".zip") && !path.ends_with(".7z")) {
    for (const auto& [name, bytes] : files) {
      std::filesystem::create_directories((std::filesystem::path(path) / name).parent_path());
      writeFile(std::filesystem::path(path) / name, bytes);
    }
    return path;
  }
  os::withUtf8Locale([&] {
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, path.c_str());
    archive_write_set_options(writer, "hdrcharset=UTF-8");
    archive_write_open_filename(writer, path.c_str());
    for (const auto& [name, bytes] : files) {
      archive_entry* entry = archive_entry_new();
      archive_entry_set_pathname(entry, name.c_str());
      archive_entry_set_filetype(entry, AE_IFREG);
      archive_entry_set_size(entry, bytes.size());
      archive_write_header(writer, entry);
      archive_write_data(writer, bytes.data(), bytes.size());
      archive_entry_free(entry);
    }
    archive_write_free(writer);
  });
  return path;
}

}  // namespace qixlab
