#include "core/helix/roms.h"

#include <algorithm>

#include "core/helix/capture_interface.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "core/run/disassembly_marks.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

constexpr std::string_view kHelixName = "HELIX";
constexpr std::string_view kReleasedVersions[] = {"1.1", "1.0"};

Program releasedHelix(std::string_view version) {
  const std::string folder = std::string("released/helix-").append(version).append("/");
  const auto stored = [&](std::string_view name) {
    return freeSource(folder + std::string(name)).value_or("");
  };
  RomSet roms;
  for (const CpuId cpu : kCpus) roms.place(cpu, asBytes(stored(std::string(cpuName(cpu)) + ".rom")));
  return {std::string(kHelixName).append(" ").append(version), roms,
          std::make_shared<const ProgramSources>(parseDebugFile(stored(kDebugFileName), folder).sources)};
}

Program todaysHelix() {
  RomSet roms;
  roms.place(CpuId::Data, helixDataRom());
  roms.place(CpuId::Video, helixVideoRom());
  roms.place(CpuId::Sound, helixSoundRom());
  auto sources = std::make_shared<ProgramSources>();
  for (const CpuId cpu : kCpus) sources->mains[cpuIndex(cpu)] = kHelixPrograms[cpuIndex(cpu)].source;
  for (const std::string_view folder : {"helix/", "fills/"}) {
    for (const std::string_view path : freeSourcePaths(folder)) {
      if (path.ends_with(".asm") || path.ends_with(".inc"))
        sources->files.emplace(path, freeSource(path).value_or(""));
    }
  }
  return {std::string(kHelixName), roms, sources};
}

template <class Matches>
const Program* findHelixThat(Matches matches) {
  const auto found = std::ranges::find_if(everyHelix(), matches);
  return found == everyHelix().end() ? nullptr : &*found;
}

}  // namespace

const Program& helixProgram() {
  static const Program kProgram = todaysHelix();
  return kProgram;
}

const RomSet& helixRoms() { return helixProgram().roms(); }

std::shared_ptr<const CodeMap> helixCodeMap(CpuId cpu) {
  static const RomSymbols kCode = annotatedCodeOf(helixProgram());
  return cpu == CpuId::Video ? kCode.video : kCode.data;
}

const std::vector<Program>& everyHelix() {
  static const std::vector<Program> kPrograms = [] {
    std::vector<Program> programs{helixProgram()};
    for (const std::string_view version : kReleasedVersions) programs.push_back(releasedHelix(version));
    return programs;
  }();
  return kPrograms;
}

const Program* findHelixNamed(std::string_view name) {
  std::string spaced = lowerCase(name);
  std::ranges::replace(spaced, '-', ' ');
  return findHelixThat([&](const Program& helix) { return lowerCase(helix.name()) == spaced; });
}

const Program* findHelix(uint32_t romChecksum) {
  return findHelixThat([&](const Program& helix) { return helix.roms().checksum() == romChecksum; });
}

bool isHelix(const Program& program) {
  if (!program.sources()) return false;
  // Asking this first saves assembling anything.
  if (program.sources() == helixProgram().sources()) return true;
  const auto video = program.symbols(CpuId::Video);
  return video && !isDisassembly(*video) && CaptureInterface::existsIn(*video);
}

}  // namespace qixlab
