#pragma once

#include <cstdint>

namespace qixlab {

struct M6802State {
  uint16_t pc = 0;
  uint16_t x = 0;
  uint16_t s = 0;
  uint8_t a = 0;
  uint8_t b = 0;
  uint8_t cc = 0xD0;
  bool waiting = false;         // in WAI
  bool interruptsHeld = false;  // CLI, SEI and TAP let one more instruction run first

  bool operator==(const M6802State&) const = default;
};

// Where MAME's versions and a transistor-level model of the chip disagree. The defaults are MAME 0.251's.
struct M6802Rules {
  bool clearReadsFirst = false;
  bool unusedFlagsReadAsOnes = false;
  bool daaCanOverflow = false;
  bool holdsOnlyWhenUnmasking = false;  // otherwise SEI, and a CLI that changes nothing, hold interrupts too
  uint8_t wakeCycles = 4;               // from WAI into an interrupt
  uint8_t unassignedCycles = 5;
};

inline constexpr M6802Rules kSilicon6802{.clearReadsFirst = true,
                                         .unusedFlagsReadAsOnes = true,
                                         .daaCanOverflow = true,
                                         .wakeCycles = 3,
                                         .unassignedCycles = 4};

}  // namespace qixlab
