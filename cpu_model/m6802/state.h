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

// Where a transistor-level model of the chip and MAME 0.251 disagree, which to follow.
enum class M6802Model : uint8_t { Mame, Silicon };

}  // namespace qixlab
