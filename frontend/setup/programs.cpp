#include "frontend/setup/programs.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/rom_loader.h"
#include "core/helix/roms.h"
#include "core/io/files.h"
#include "frontend/system/warn.h"

namespace qixlab {
namespace {

// A debug file's symbols count only while its sources give the very chips beside it.
Program withDebugFile(const InspectedRoms& found, const std::string& path) {
  const std::string name = fmt::format("{}: {}", path, kDebugFileName);
  const auto sources = std::make_shared<const ProgramSources>(parseDebugFile(found.debugFile, name).sources);
  Program program(found.roms.mameName, found.roms, sources);
  for (const CpuId cpu : kCpus) {
    const std::shared_ptr<const Assembly> assembly = program.symbols(cpu);
    if (!assembly) continue;
    const std::vector<uint8_t> image = romImageOf(cpu, *assembly);
    if (!std::ranges::equal(image, std::span(found.roms.of(cpu)).last(image.size())))
      throw InputError(name,
                       fmt::format("the {} CPU's chips have changed since it was written", cpuName(cpu)));
  }
  return program;
}

}  // namespace

Program loadProgram(const std::string& roms, Paths& inputs) {
  if (const Program* helix = findHelixNamed(roms); helix != nullptr && !std::filesystem::exists(roms))
    return *helix;
  const InspectedRoms found = loadRoms(roms);
  inputs.insert(inputs.end(), found.origins.begin(), found.origins.end());
  if (const Program* helix = findHelix(found.roms.checksum())) return *helix;
  try {
    if (!found.debugFile.empty()) return withDebugFile(found, roms);
  } catch (const std::runtime_error& error) {
    warn(fmt::format("{}; going on without symbols", error.what()));
  }
  const auto changed = std::ranges::count(found.chips, ChipCondition::Changed, &FoundChip::condition);
  if (changed != 0) {
    warn(fmt::format("{}: {} of the {} chips of {} differ from the originals; `qixlab roms check` lists them",
                     roms, changed, found.chips.size(), found.roms.mameName));
  }
  return {found.roms.mameName, found.roms};
}

}  // namespace qixlab
