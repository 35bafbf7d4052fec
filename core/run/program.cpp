#include "core/run/program.h"

#include "core/formats/chip_lists.h"
#include "core/run/disassembly_marks.h"
#include "core/run/source_pictures.h"

namespace qixlab {

SourceReader readerOf(const ProgramSources& sources) {
  return [&sources](const std::string& path) -> std::optional<std::string> {
    const auto found = sources.files.find(path);
    return found == sources.files.end() ? std::nullopt : std::optional(found->second);
  };
}

AssemblerOptions assemblerOptionsOf(const ProgramSources& sources, CpuId cpu) {
  AssemblerOptions options{instructionSetOf(cpu), sources.defines, readerOf(sources)};
  options.resolvePath = [&sources](const std::string& path) {
    const auto detour = sources.detours.find(path);
    return detour == sources.detours.end() ? resolveBySpelling(path) : detour->second;
  };
  options.decodePicture = [&sources](std::string_view /*bytes*/, const std::string& path) {
    return parseDecodedPicture(readerOf(sources)(decodedPictureName(path)).value_or(""), path);
  };
  return options;
}

std::vector<uint8_t> romImageOf(CpuId cpu, const Assembly& assembly) {
  uint16_t first = firstAssembledAddress(cpu);
  for (uint16_t address = 0; address < first; ++address) {
    if (assembly.written(address)) first = lowestAssembledAddress(cpu);
  }
  return assembly.romImage(first);
}

void installRom(RomSet& roms, CpuId cpu, std::span<const uint8_t> image) {
  roms.of(cpu).fill(0);
  roms.place(cpu, image);
  if (image.size() + firstAssembledAddress(cpu) > roms.of(cpu).size()) roms.mameName = kRoomiestSet;
}

Program::Program(std::string name, RomSet roms, std::shared_ptr<const ProgramSources> sources)
    : name_(std::move(name)), roms_(std::move(roms)), sources_(std::move(sources)) {
  for (const CpuId cpu : kCpus) {
    if (!sources_ || sources_->mains[cpuIndex(cpu)].empty()) continue;
    symbols_[cpuIndex(cpu)] = std::async(std::launch::deferred, [cpu, sources = sources_] {
      return std::make_shared<const Assembly>(withOriginalLines(
          assemble(sources->mains[cpuIndex(cpu)], assemblerOptionsOf(*sources, cpu)), readerOf(*sources)));
    });
  }
}

std::shared_ptr<const Assembly> Program::symbols(CpuId cpu) const {
  const auto& assembly = symbols_[cpuIndex(cpu)];
  return assembly.valid() ? assembly.get() : nullptr;
}

void Program::replace(CpuId cpu, std::shared_ptr<const Assembly> assembly,
                      std::shared_ptr<const ProgramSources> sources) {
  installRom(roms_, cpu, romImageOf(cpu, *assembly));
  symbols_[cpuIndex(cpu)] =
      std::async(std::launch::deferred, [ready = std::move(assembly)] { return ready; });
  sources_ = std::move(sources);
}

}  // namespace qixlab
