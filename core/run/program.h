// What a board runs: ROMs, and symbols for each CPU that has them.
#pragma once

#include <future>
#include <memory>
#include <string>

#include "core/board/rom_set.h"
#include "core/formats/debug_file.h"
#include "cpu_model/assembler/assembler.h"

namespace qixlab {

class Program {
 public:
  Program() = default;
  // `sources`, if any, must give these ROMs. They are assembled only when symbols are first asked for.
  Program(std::string name, RomSet roms, std::shared_ptr<const ProgramSources> sources = nullptr);

  // For titles and messages.
  const std::string& name() const { return name_; }
  const RomSet& roms() const { return roms_; }
  // Each is null if there are none.
  const std::shared_ptr<const ProgramSources>& sources() const { return sources_; }
  std::shared_ptr<const Assembly> symbols(CpuId cpu) const;

  void rename(std::string name) { name_ = std::move(name); }
  // Gives a CPU other code, which `sources` must now describe.
  void replace(CpuId cpu, std::shared_ptr<const Assembly> assembly,
               std::shared_ptr<const ProgramSources> sources);

 private:
  std::string name_;
  RomSet roms_;
  std::shared_ptr<const ProgramSources> sources_;
  std::array<std::shared_future<std::shared_ptr<const Assembly>>, 3> symbols_;
};

// Where a program's ROM starts, unless it needs more room: the sockets of MAME's set qixb.
constexpr uint16_t firstAssembledAddress(CpuId cpu) { return cpu == CpuId::Sound ? 0xF800 : 0xC000; }

// The same for kRoomiestSet.
constexpr uint16_t lowestAssembledAddress(CpuId cpu) { return cpu == CpuId::Sound ? 0xE000 : 0xA000; }

// From the first of those two addresses that holds it all. Throws AssemblyError if neither does.
std::vector<uint8_t> romImageOf(CpuId cpu, const Assembly& assembly);
// Makes `image`, which ends at FFFF, all of a CPU's ROM, and changes to the roomiest set if it needs that.
void installRom(RomSet& roms, CpuId cpu, std::span<const uint8_t> image);

constexpr InstructionSet instructionSetOf(CpuId cpu) {
  return cpu == CpuId::Sound ? InstructionSet::M6800 : InstructionSet::M6809;
}

// These read from `sources` alone, which must outlive them.
SourceReader readerOf(const ProgramSources& sources);
AssemblerOptions assemblerOptionsOf(const ProgramSources& sources, CpuId cpu);

}  // namespace qixlab
