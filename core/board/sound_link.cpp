#include "core/board/sound_link.h"

#include <utility>

namespace qixlab {

struct SoundLink::DataSideWiring : PiaWiring {
  SoundLink& link;
  void portA(uint8_t pins) { link.byteInFlight_ = pins; }
  void portB(uint8_t pins) {
    const uint8_t floating = link.rules().volumePinsFloatHigh ? ~link.state_.dataSidePia.b.direction : 0;
    link.mixer.setVolume(pins | floating, link.cause_.now);
  }
  void ca2(bool level);
  void cb2(bool level) { link.display_.setFlipped(level); }
};

struct SoundLink::SoundSideWiring : PiaWiring {
  SoundLink& link;
  void portA(uint8_t pins) { link.state_.dataSidePia.a.input = pins; }
  void portB(uint8_t pins) { link.mixer.setDac(pins, link.state_.now); }
  void ca2(bool level) {
    link.updateIrqs();
    link.state_.dataSidePia.setCa1(level, DataSideWiring{{}, link});
  }
};

// A read clears an IRQ before it strobes, and the other PIA's instant answer can raise that IRQ again.
void SoundLink::DataSideWiring::ca2(bool level) {
  link.updateIrqs();
  link.state_.soundSidePia.setCa1(level, SoundSideWiring{{}, link});
}

SoundLink::SoundLink(BoardState& board, Display& display)
    : mixer(board.sound.mixer), state_(board.sound), timing_(board.timing), display_(display) {}

uint8_t SoundLink::readAsData(uint16_t address, Cycles now) {
  cause_ = {CpuId::Data, now};
  const uint8_t value = state_.dataSidePia.read(address, DataSideWiring{{}, *this});
  updateIrqs();
  return value;
}

void SoundLink::writeAsData(uint16_t address, uint8_t value, Cycles now) {
  cause_ = {CpuId::Data, now};
  state_.dataSidePia.write(address, value, DataSideWiring{{}, *this});
  updateIrqs();
}

void SoundLink::endDataCycle() {
  changedByData_ = {};
  PiaSide& port = state_.soundSidePia.a;
  port.input = std::exchange(byteInFlight_, std::nullopt).value_or(port.input);
}

uint8_t SoundLink::readAsSound(uint16_t address, bool early) {
  cause_ = {.cpu = CpuId::Sound, .early = early};
  const uint8_t value = state_.soundSidePia.read(address, SoundSideWiring{{}, *this});
  updateIrqs();
  return value;
}

void SoundLink::writeAsSound(uint16_t address, uint8_t value, bool early) {
  cause_ = {.cpu = CpuId::Sound, .early = early};
  state_.soundSidePia.write(address, value, SoundSideWiring{{}, *this});
  updateIrqs();
}

void SoundLink::writeDac(uint8_t value) {
  state_.soundSidePia.write(kDacRegister, value, SoundSideWiring{{}, *this});
}

void SoundLink::setVsync(bool level, Cycles now) {
  if (!state_.dataSidePia.b.setC1(level)) return;
  cause_ = {CpuId::Video, now};
  updateIrqs();
}

// The 6809 cycle at whose end a change of an IRQ line reaches its CPU. MAME runs a 6802 instruction within
// the 6809 cycle in which its own first cycle ends. If it runs one early, the change waits for its proper
// time.
Cycles SoundLink::arrival() const {
  if (cause_.cpu != CpuId::Sound) return cause_.now;
  return cause_.early ? cyclesAtSoundTime(state_.now) : cyclesAtSoundTime(state_.now + 1) + 1;
}

inline void SoundLink::updateIrqs() {
  const auto follow = [&](IrqLine& line, bool level, bool& changedByData) {
    if (level != line.driven) drive(line, level, changedByData);
  };
  follow(state_.dataIrqA, state_.dataSidePia.a.irq(), changedByData_[0]);
  follow(state_.dataIrqB, state_.dataSidePia.b.irq(), changedByData_[1]);
  follow(state_.soundIrq, state_.soundSidePia.irq(), changedByData_[2]);
}

[[gnu::noinline]] void SoundLink::drive(IrqLine& line, bool level, bool& changedByData) {
  line.driven = level;
  const Cycles at = arrival();
  if (!rules().irqChangesCanCross) {
    // Changes arrive in the order in which they were made, so later ones wait behind the 6802's.
    if (cause_.cpu == CpuId::Sound && &line == &state_.dataIrqA) {
      state_.dataIrqA.holdUntil(at);
      state_.dataIrqB.holdUntil(at);
    }
    line.after = level;
    return;
  }
  // Changes arrive in the order of their times. An early instruction's comes after the data CPU's next few.
  if (cause_.cpu == CpuId::Data && !changedByData && at <= line.changesAt) {
    line.before = level;
    return;
  }
  // Any other instruction of the 6802 is run after the data CPU's cycle, but started before it.
  if (cause_.cpu == CpuId::Sound && changedByData && !cause_.early) return;
  if (at > line.changesAt) line.holdUntil(at);
  line.after = level;
  changedByData |= cause_.cpu == CpuId::Data;
}

}  // namespace qixlab
