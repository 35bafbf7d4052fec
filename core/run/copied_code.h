// Follows code that runs in RAM back to its template in ROM, so that it has source lines.
//
// The board does not say where a stored byte came from. So this keeps a copy of one CPU's RAM, and when code
// runs there, looks for the stretch of ROM that it matches best. A copy may have been patched. Code that
// matches nothing well, or two places equally, has no template. Video RAM is not followed.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/board/board.h"

namespace qixlab {

class CopiedCode {
 public:
  explicit CopiedCode(CpuId cpu);

  // Takes the RAM as it stands, in place of the writes so far.
  void resume(const BoardState& state);
  // Takes from the front of `accesses` those that are stamped up to `time`.
  void catchUp(std::span<const Access>& accesses, Cycles time);

  [[nodiscard]] bool follows(uint16_t address) const { return offsetOf(address) < size_; }
  // Of an address that it follows.
  [[nodiscard]] uint8_t byte(uint16_t address) const { return ram_[offsetOf(address)]; }
  // Where the instruction at `pc` was written: in its template, or else at `pc`. `rom` is the same each time.
  uint16_t origin(const RomSet::Space& rom, uint16_t pc) {
    if (!follows(pc)) return pc;
    if (origins_[offsetOf(pc)] == kUnknown) findTemplate(rom, pc);
    return origins_[offsetOf(pc)];
  }

 private:
  static constexpr size_t kMostRam = 2 * sizeof(Kilobyte);
  static constexpr uint16_t kUnknown = 0xFFFF;

  // RAM from `first` to `last` is like the ROM `shift` bytes on.
  struct Match {
    int shift = 0;
    int first = 0;
    int last = 0;
    int score = 0;
  };

  [[nodiscard]] uint16_t offsetOf(uint16_t address) const { return address - base_; }
  [[nodiscard]] std::span<const uint64_t> placesOf(uint8_t first, uint8_t second, uint8_t third) const;
  [[nodiscard]] Match matchAround(const RomSet::Space& rom, int pc, int shift) const;
  void findTemplate(const RomSet::Space& rom, uint16_t pc);

  CpuId cpu_;
  uint16_t base_, size_, firstRomAddress_;
  std::array<uint8_t, kMostRam> ram_{};
  std::array<uint16_t, kMostRam> origins_{};
  // Each three bytes of the ROM with their address, in order. It is made when first needed, and copies share
  // it.
  std::shared_ptr<std::vector<uint64_t>> triples_ = std::make_shared<std::vector<uint64_t>>();
};

}  // namespace qixlab
