// Cycles by address, and the routines and source lines that they belong to.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/board/rom_set.h"
#include "core/profile/source_map.h"
#include "core/profile/timeline.h"
#include "core/run/copied_code.h"

namespace qixlab {

struct AddressCost {
  uint16_t address = 0;
  uint16_t origin = 0;  // in the template, of code that was copied to RAM; or else the address again
  Cycles cycles = 0;
  int64_t runs = 0;
  int64_t jumpsBack = 0;
  uint16_t backTo = 0;  // where the last of those led
};

struct RoutineCost {
  std::string name;
  Cycles cycles = 0;  // of its own instructions
  int64_t calls = 0;
  Cycles inCalls = 0;  // from each call to its return, less sleep and interrupts
  uint16_t entry = 0;
};

struct LineCost {
  std::string place;  // "file:line", or an address
  std::string text;
  Cycles cycles = 0;
  int64_t runs = 0;  // times that its first instruction was reached from another line
  std::string routine{};
  uint16_t address = 0;  // the first that ran
  bool copied = false;   // it ran in RAM, and this is its template
};

// The dearest come first. Each list adds up to all the time profiled, less `asleep` and `interruptEntry`.
struct HotSpots {
  std::vector<RoutineCost> routines;
  std::vector<LineCost> lines;
  Cycles asleep = 0;
  Cycles interruptEntry = 0;
};

// The instructions that started in one frame, other than those that only waited, in order of address.
// `copies` is as the frame began. Only the cycles are counted.
std::vector<AddressCost> workByAddress(const RomSet& roms, const FrameLog& log, CpuId cpu,
                                       const Timeline& timeline, CopiedCode copies);

class CodeNames {
 public:
  // Without an assembly, routines start at the `called` addresses, and lines are disassembled. `roms` and
  // `assembly` must outlive this.
  CodeNames(CpuId cpu, const RomSet& roms, const Assembly* assembly, std::span<const uint16_t> called);

  // Knows nothing of calls. `costs` are in order of address.
  [[nodiscard]] HotSpots hotSpots(std::span<const AddressCost> costs) const;

 private:
  [[nodiscard]] std::string disassembled(uint16_t address) const;

  CpuId cpu_;
  const RomSet* roms_;
  const Assembly* assembly_;
  std::optional<SourceMap> source_;
  std::map<uint16_t, std::string> routines_;
};

}  // namespace qixlab
