// One 6809's cycles by address and by call.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "core/board/frame_log.h"
#include "core/board/rom_set.h"
#include "cpu_model/assembler/assembly.h"

namespace qixlab {

struct RoutineCost {
  std::string name;
  Cycles cycles = 0;  // of its own instructions
  int64_t calls = 0;
  Cycles inCalls = 0;  // from each call to its return, less sleep and interrupts
};

struct LineCost {
  std::string place;  // "file:line", or an address
  std::string text;
  Cycles cycles = 0;
  int64_t runs = 0;  // instructions executed
};

// The dearest come first. Each list adds up to all the time profiled, less `asleep` and `interruptEntry`.
struct HotSpots {
  std::vector<RoutineCost> routines;
  std::vector<LineCost> lines;
  Cycles asleep = 0;
  Cycles interruptEntry = 0;
};

// A call ends when an instruction pulls its return address off the stack or steps S over it. Loading S ends
// nothing, so code that borrows S or keeps two stacks leaves its callers as they were.
class RoutineProfile {
 public:
  static constexpr size_t kDeepest = 64;

  explicit RoutineProfile(CpuId cpu);

  // Adds the part of the frame from `from` to `to`, each either outside it or at the start of a step.
  void add(const RomSet& roms, const FrameLog& log, Cycles from = 0,
           Cycles to = std::numeric_limits<Cycles>::max());

  // Without an assembly, routines start at the addresses that were called, and lines are disassembled.
  [[nodiscard]] HotSpots hotSpots(const RomSet& roms, const Assembly* assembly) const;

  // If set, told of each call as it ends.
  std::function<void(uint16_t entry, Cycles start, Cycles end)> onReturn;

 private:
  struct Address {
    Cycles cycles = 0;
    int64_t runs = 0;
  };
  struct Entry {
    Cycles cycles = 0;
    int64_t calls = 0;
  };
  struct Call {
    Cycles start;
    Cycles excludedBefore;
    uint16_t entry;
    uint16_t slot;  // S on entry
    bool interrupt;
  };

  void followStack(const RomSet::Space& rom, const Step& step, const Step& next);
  void chargePause(M6809Action action, Cycles cycles);
  void enter(const Step& first, bool interrupt);
  void unwind(uint16_t from, const Step& next);

  CpuId cpu_;
  std::vector<Address> addresses_;
  std::vector<Entry> entries_;
  Cycles asleep_ = 0;
  Cycles interruptEntry_ = 0;

  std::vector<Call> calls_;
  Cycles excluded_ = 0;  // time that is no part of the calls open then
  Step last_{};          // its start is as far as the profile has come
  bool following_ = false;
};

}  // namespace qixlab
