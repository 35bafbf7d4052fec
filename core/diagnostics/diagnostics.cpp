#include "core/diagnostics/diagnostics.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <filesystem>

#include "core/diagnostics/link_program.h"
#include "core/diagnostics/random_program.h"
#include "core/io/files.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

constexpr std::string_view kRandomPrefix = "random-";
constexpr std::string_view kLinkPrefix = "random-link-";

// One source holds all three programs, and picks by the symbol that is defined.
RomSet assembleDiagnostic(const std::string& path, const SourceOverrides& overrides = {}) {
  RomSet roms;
  const auto build = [&](CpuId cpu, const std::string& symbol, const HelixProgram& layout) {
    roms.place(cpu, assembleFree(path, layout.cpu, overrides, {{symbol, 1}}).romImage(layout.firstAddress));
  };
  build(CpuId::Data, "DATA_CPU", kHelixData);
  build(CpuId::Video, "VIDEO_CPU", kHelixVideo);
  build(CpuId::Sound, "SOUND_CPU", kHelixSound);
  return roms;
}

std::optional<uint32_t> seedAfter(std::string_view prefix, std::string_view name) {
  if (!name.starts_with(prefix)) return std::nullopt;
  uint32_t seed = 0;
  const auto [stop, error] = std::from_chars(name.data() + prefix.size(), name.data() + name.size(), seed);
  return error == std::errc{} && stop == name.data() + name.size() ? std::optional(seed) : std::nullopt;
}

}  // namespace

std::vector<std::string> diagnosticNames() {
  std::vector<std::string> names;
  for (const std::filesystem::path path : freeSourcePaths("diagnostics/")) {
    if (path.parent_path() == "diagnostics" && path.extension() == ".asm")
      names.push_back(path.stem().string());
  }
  return names;
}

Diagnostic buildDiagnostic(const std::string& name) {
  if (const std::optional<uint32_t> seed = seedAfter(kRandomPrefix, name)) {
    return {assembleDiagnostic("diagnostics/random/main.asm",
                               {{"diagnostics/random/cases.inc", randomCases(*seed)}}),
            {}};
  }
  if (const std::optional<uint32_t> seed = seedAfter(kLinkPrefix, name))
    return {assembleDiagnostic("diagnostics/link.asm", {{"diagnostics/link.asm", randomLinkProgram(*seed)}}),
            {}};
  const std::string stem = "diagnostics/" + name;
  if (!freeSource(stem + ".asm") || name.find('/') != std::string::npos) {
    throw InputError(name, fmt::format("no such diagnostic; choose {}, {}SEED or {}SEED",
                                       fmt::join(diagnosticNames(), ", "), kRandomPrefix, kLinkPrefix));
  }
  return {assembleDiagnostic(stem + ".asm"), parseReplay(freeSource(stem + ".replay").value_or(""), stem)};
}

}  // namespace qixlab
