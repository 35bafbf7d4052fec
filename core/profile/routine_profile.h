// One CPU's cycles by address and by call.
#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "core/board/frame_log.h"
#include "core/board/rom_set.h"
#include "core/profile/hot_spots.h"

namespace qixlab {

// A call ends when an instruction pulls its return address off the stack or steps S over it. Loading S ends
// nothing, so code that borrows S or keeps two stacks leaves its callers as they were.
class RoutineProfile {
 public:
  static constexpr size_t kDeepest = 64;

  explicit RoutineProfile(CpuId cpu);

  // Adds the part of the frame from `from` to `to`, each either outside it or at the start of a step.
  void add(const RomSet& roms, const FrameLog& log, Cycles from = 0,
           Cycles to = std::numeric_limits<Cycles>::max());

  // For a profile that misses frames, in which code may have been copied to RAM.
  void seeRam(const BoardState& state) { copies_.resume(state); }
  // As the last frame ended.
  [[nodiscard]] const CopiedCode& copies() const { return copies_; }

  // Forgets the cycles so far. The calls that are open stay so.
  void restartCounts();
  // Adds the cycles of another run of the same code.
  void merge(const RoutineProfile& other);

  // Without an assembly, routines start at the addresses that were called, and lines are disassembled.
  [[nodiscard]] HotSpots hotSpots(const RomSet& roms, const Assembly* assembly) const;
  [[nodiscard]] CodeNames names(const RomSet& roms, const Assembly* assembly) const;

  // If set, told of each call as it ends.
  std::function<void(uint16_t entry, Cycles start, Cycles end)> onReturn;

 private:
  struct Address {
    Cycles cycles = 0;
    int64_t runs = 0;
    int64_t jumpsBack = 0;
    uint16_t backTo = 0;

    void add(const Address& other);
  };
  struct Entry {
    Cycles cycles = 0;
    int64_t calls = 0;
    bool called = false;  // before a restart, too
  };
  struct Call {
    Cycles start;
    Cycles excludedBefore;
    uint16_t entry;
    uint16_t slot;  // S on entry
    bool interrupt;
  };

  // Where the cycles of an instruction outside ROM are counted. `accesses` are those not yet followed.
  Address& addressInRam(const RomSet::Space& rom, const Step& step, std::span<const Access>& accesses);
  [[nodiscard]] uint8_t codeAt(const RomSet::Space& rom, uint16_t address) const;
  void followStack(const RomSet::Space& rom, const Step& step, const Step& next);
  void chargePause(M6809Action action, Cycles cycles);
  void enter(const Step& first, bool interrupt);
  void unwind(uint16_t from, const Step& next);
  void creditOpenCalls(std::vector<Entry>& entries) const;

  CpuId cpu_;
  CopiedCode copies_;
  std::vector<Address> addresses_;
  std::map<std::pair<uint16_t, uint16_t>, Address> inRam_;  // by address and origin
  std::vector<Entry> entries_;
  Cycles asleep_ = 0;
  Cycles interruptEntry_ = 0;

  std::vector<Call> calls_;
  Cycles excluded_ = 0;  // time that is no part of the calls open then
  Step last_{};          // its start is as far as the profile has come
  bool following_ = false;
};

}  // namespace qixlab
