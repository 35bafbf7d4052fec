// The MC6821.
//
// Not emulated, because nothing on this board drives them: CA2 and CB2 as inputs. A strobe that the next E
// cycle would end is a pulse of no length. As in MAME, CB1 ends a CB2 handshake only when port B is next
// read.
#pragma once

#include <cstdint>

namespace qixlab {

// One half of a PIA: a port, its two control lines and its registers.
struct PiaSide {
  static constexpr uint8_t kC1Interrupts = 0x01;
  static constexpr uint8_t kC1Rising = 0x02;
  static constexpr uint8_t kDataSelected = 0x04;
  static constexpr uint8_t kC2ModeBits = 0x38;
  static constexpr uint8_t kC2IsOutput = 0x20;
  static constexpr uint8_t kC2Handshake = 0x20;
  static constexpr uint8_t kC2Pulse = 0x28;
  static constexpr uint8_t kC2Low = 0x30;

  uint8_t input = 0xFF;
  uint8_t output = 0;
  uint8_t direction = 0;
  uint8_t control = 0;
  bool c1 = true;
  bool c2 = true;
  bool flagged = false;

  uint8_t pins() const { return (output & direction) | (input & ~direction); }
  bool armed() const { return (control & kC1Interrupts) != 0; }
  bool irq() const { return flagged && armed(); }

  // True when this is the edge that the control register waits for.
  bool setC1(bool level) {
    const bool active = level != c1 && level == ((control & kC1Rising) != 0);
    c1 = level;
    flagged |= active;
    return active;
  }
  bool operator==(const PiaSide&) const = default;
};

// What a PIA's outputs are wired to. A wiring hides the members that it cares about.
struct PiaWiring {
  static constexpr bool kInputsOverpowerPortA = false;  // so that even its output bits read as the inputs
  void portA(uint8_t /*pins*/) {}
  void portB(uint8_t /*pins*/) {}
  void ca2(bool /*level*/) {}
  void cb2(bool /*level*/) {}
};

struct Pia {
  PiaSide a;
  PiaSide b{.input = 0, .c1 = false, .c2 = false};

  bool irq() const { return a.irq() || b.irq(); }

  template <class Wiring = PiaWiring>
  uint8_t read(unsigned address, Wiring wiring = {}) {
    const bool sideB = (address & 2) != 0;
    PiaSide& side = sideB ? b : a;
    if ((address & 1) != 0) return side.control | (side.flagged ? 0x80 : 0);
    if ((side.control & PiaSide::kDataSelected) == 0) return side.direction;
    const uint8_t pins = !sideB && Wiring::kInputsOverpowerPortA ? a.input : side.pins();
    if (sideB && b.flagged && c2Mode(b) == PiaSide::kC2Handshake) driveC2(b, true, wiring);
    side.flagged = false;
    if (!sideB) strobe(a, wiring);
    return pins;
  }

  template <class Wiring = PiaWiring>
  void write(unsigned address, uint8_t value, Wiring wiring = {}) {
    const bool sideB = (address & 2) != 0;
    PiaSide& side = sideB ? b : a;
    if ((address & 1) != 0) {
      const bool turnedRound = ((side.control ^ value) & PiaSide::kC2IsOutput) != 0;
      side.control = value & 0x3F;
      const bool level = c2Mode(side) != PiaSide::kC2Low;
      if (turnedRound) side.c2 = !level;  // so that the level is driven afresh
      driveC2(side, level, wiring);
      return;
    }
    const bool data = (side.control & PiaSide::kDataSelected) != 0;
    if (!data && value == side.direction) return;
    (data ? side.output : side.direction) = value;
    if (!sideB) return wiring.portA(a.pins());
    wiring.portB(b.output & b.direction);  // port B has no pull-ups
    if (data) strobe(b, wiring);
  }

  template <class Wiring>
  void setCa1(bool level, Wiring wiring) {
    const bool before = a.c1;
    if (!a.setC1(level) || c2Mode(a) != PiaSide::kC2Handshake) return;
    // The other PIA may answer CA2 at once. As in MAME, that answer meets the old level and is then
    // forgotten.
    a.c1 = before;
    driveC2(a, true, wiring);
    a.c1 = level;
  }

  bool operator==(const Pia&) const = default;

 private:
  // MAME drives CB2 whether or not it has been made an output.
  uint8_t c2Mode(const PiaSide& side) const {
    return (side.control & PiaSide::kC2ModeBits) | (&side == &b ? PiaSide::kC2IsOutput : 0);
  }

  template <class Wiring>
  void driveC2(PiaSide& side, bool level, Wiring& wiring) {
    if (side.c2 == level) return;
    side.c2 = level;
    if (&side == &a) return wiring.ca2(level);
    wiring.cb2(level);
  }

  template <class Wiring>
  void strobe(PiaSide& side, Wiring& wiring) {
    if (c2Mode(side) != PiaSide::kC2Handshake && c2Mode(side) != PiaSide::kC2Pulse) return;
    driveC2(side, false, wiring);
    if (c2Mode(side) == PiaSide::kC2Pulse) driveC2(side, true, wiring);
  }
};

}  // namespace qixlab
