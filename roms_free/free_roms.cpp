#include "roms_free/free_roms.h"

#include <algorithm>

#include "roms_free/embedded.h"

namespace qixlab {
namespace {

std::span<const uint8_t> embeddedRom(const HelixProgram& program) {
  const std::string_view image =
      std::ranges::find(embeddedRoms(), program.name, &EmbeddedFile::name)->contents;
  return {reinterpret_cast<const uint8_t*>(image.data()), image.size()};
}

}  // namespace

std::span<const uint8_t> helixDataRom() { return embeddedRom(kHelixData); }
std::span<const uint8_t> helixVideoRom() { return embeddedRom(kHelixVideo); }
std::span<const uint8_t> helixSoundRom() { return embeddedRom(kHelixSound); }

std::optional<std::string_view> freeSource(std::string_view path) {
  const auto files = embeddedSources();
  const auto found = std::ranges::find(files, path, &EmbeddedFile::name);
  return found == files.end() ? std::nullopt : std::optional(found->contents);
}

std::vector<std::string_view> freeSourcePaths(std::string_view prefix) {
  std::vector<std::string_view> paths;
  for (const EmbeddedFile& file : embeddedSources()) {
    if (file.name.starts_with(prefix)) paths.push_back(file.name);
  }
  return paths;
}

Assembly assembleFree(std::string_view path, InstructionSet cpu, const SourceOverrides& overrides,
                      const SymbolDefinitions& defines) {
  const auto read = [&](const std::string& wanted) -> std::optional<std::string> {
    if (const auto found = overrides.find(wanted); found != overrides.end()) return found->second;
    if (const auto text = freeSource(wanted)) return std::string(*text);
    return std::nullopt;
  };
  return assemble(std::string(path), {cpu, defines, read});
}

}  // namespace qixlab
