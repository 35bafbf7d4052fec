#pragma once

#include <cstdint>

#include "cpu_model/arithmetic.h"

namespace qixlab {

// Interrupt inputs, as a bit set. IRQ and FIRQ use the bits of CC that mask them.
namespace line {
inline constexpr unsigned kIrq = flag::kIrqMask;
inline constexpr unsigned kFirq = flag::kFirqMask;
inline constexpr unsigned kNmi = 0x100;  // an edge: drop it once it has been taken
}  // namespace line

struct M6809State {
  // Resetting is before the reset vector has been read. Nothing ends Halted.
  enum class Sleep : uint8_t { Awake, Sync, Cwai, Resetting, Halted };

  uint16_t pc = 0;
  uint16_t x = 0;
  uint16_t y = 0;
  uint16_t u = 0;
  uint16_t s = 0;
  uint8_t a = 0;
  uint8_t b = 0;
  uint8_t dp = 0;
  uint8_t cc = flag::kIrqMask | flag::kFirqMask;
  Sleep sleep = Sleep::Awake;

  uint16_t d() const { return a << 8 | b; }
  void setD(uint16_t value) {
    a = value >> 8;
    b = value;
  }
  bool operator==(const M6809State&) const = default;
};

// Outside the data sheet, where MAME's versions and the chip disagree. The defaults are David Banks's
// findings on real chips.
struct M6809Rules {
  bool haltingOpcodesHalt = true;        // 14, 15 and CD; otherwise each does nothing for a cycle
  bool extraPrefixesAreSkipped = true;   // otherwise a second prefix is an unassigned opcode
  bool unassignedRunsUnprefixed = true;  // an unassigned opcode after a prefix; otherwise it does nothing
  bool ccAndDpFillBothBytes = false;     // as the first register of TFR or EXG; otherwise the high is FF
};

// What a 6809 does next.
enum class M6809Action : uint8_t { Execute, Sleep, LeaveSync, Irq, Firq, Nmi, Reset, FreeRun };

constexpr bool entersInterrupt(M6809Action action) {
  return action == M6809Action::Irq || action == M6809Action::Firq || action == M6809Action::Nmi;
}

// Running no code of the program's, and on its way to none.
constexpr bool isAsleep(M6809Action action) {
  return action != M6809Action::Execute && !entersInterrupt(action);
}

// `masked` is CC, or its F and I.
inline M6809Action nextAction(const M6809State& state, unsigned lines, unsigned masked) {
  if (state.sleep == M6809State::Sleep::Resetting) return M6809Action::Reset;
  if (state.sleep == M6809State::Sleep::Halted) return M6809Action::FreeRun;
  if (state.sleep == M6809State::Sleep::Sync) return lines != 0 ? M6809Action::LeaveSync : M6809Action::Sleep;
  const unsigned unmasked = lines & ~masked;
  if ((unmasked & line::kNmi) != 0) return M6809Action::Nmi;
  if ((unmasked & line::kFirq) != 0) return M6809Action::Firq;
  if ((unmasked & line::kIrq) != 0) return M6809Action::Irq;
  return state.sleep == M6809State::Sleep::Cwai ? M6809Action::Sleep : M6809Action::Execute;
}

inline M6809Action nextAction(const M6809State& state, unsigned lines) {
  return nextAction(state, lines, state.cc);
}

}  // namespace qixlab
