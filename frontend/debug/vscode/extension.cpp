#include "frontend/debug/vscode/extension.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "core/formats/archive.h"
#include "core/io/destination.h"
#include "core/io/files.h"
#include "frontend/system/host.h"
#include "vscode_files.h"

namespace qixlab::debug {
namespace {

constexpr std::string_view kContentTypes = R"(<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>
)";

constexpr std::string_view kVsixManifest = R"(<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="qixlab" Version="{}" Publisher="qixlab"/>
    <DisplayName>qixlab</DisplayName>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>
)";

std::string zipped(const std::vector<std::pair<std::string, std::string>>& files) {
  constexpr size_t kRoom = 1 << 20;
  std::string bytes(kRoom, '\0');
  size_t used = 0;
  const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
  archive_write_set_format_zip(zip.get());
  bool written = archive_write_open_memory(zip.get(), bytes.data(), bytes.size(), &used) == ARCHIVE_OK;
  for (const auto& [name, text] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(text));
    written = written && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
              archive_write_data(zip.get(), text.data(), text.size()) == std::ssize(text);
  }
  if (!written || archive_write_close(zip.get()) != ARCHIVE_OK)
    throw std::runtime_error("cannot pack the extension");
  return bytes.substr(0, used);
}

std::string packageExtension(const std::filesystem::path& program) {
  nlohmann::json package = nlohmann::json::parse(vscode::kPackage);
  package["version"] = vscode::kVersion;
  package["contributes"]["debuggers"][0]["program"] = program.string();
  return zipped({{"[Content_Types].xml", std::string(kContentTypes)},
                 {"extension.vsixmanifest", fmt::format(kVsixManifest, vscode::kVersion)},
                 {"extension/package.json", package.dump(2)},
                 {"extension/language.json", vscode::kLanguage},
                 {"extension/grammar.json", vscode::kGrammar}});
}

bool isOurExtension(const std::filesystem::path& path) {
  constexpr size_t kLargest = 1 << 20;
  const auto isManifest = [](const ArchivedFile& file) { return file.path == "extension.vsixmanifest"; };
  try {
    return std::ranges::any_of(
        unpackArchive(readFile(path, kLargest), path.string(), isManifest),
        [](const ArchivedFile& file) { return file.bytes.find(R"(Id="qixlab")") != std::string::npos; });
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

void writeExtension(const std::filesystem::path& path) {
  const bool replaces = !destinationOf(path).descriptor && std::filesystem::is_regular_file(path) &&
                        !std::filesystem::is_empty(path);
  if (replaces && !isOurExtension(path))
    throw InputError(
        path, "this is not qixlab's extension, so it is left alone; name a new file, such as qixlab.vsix");
  writeFile(path, packageExtension(ownProgram()));
}

}  // namespace qixlab::debug
