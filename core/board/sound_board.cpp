#include "core/board/sound_board.h"

#include <utility>

#include "cpu_model/m6802/cpu.h"

namespace qixlab {
namespace {

constexpr uint16_t kSpeechPiaStart = 0x2000;
constexpr uint16_t kSoundPiaStart = 0x4000;
constexpr uint16_t kSoundPiaEnd = 0x8000;
constexpr int kLongestRunOfHeldInterrupts = 64;  // cycles; a ROM of nothing but CLI must not hold up the host

}  // namespace

struct SoundBoard::DataSideWiring : PiaWiring {
  SoundBoard& board;
  Cycles now;
  void portA(uint8_t pins) { board.byteOnItsWay_ = pins; }
  void portB(uint8_t pins) { board.mixer.setVolume(pins, now); }
  void ca2(bool level);
  void cb2(bool level) { board.display_.setFlipped(level); }
};

struct SoundBoard::SoundSideWiring : PiaWiring {
  SoundBoard& board;
  void portA(uint8_t pins) { board.state_.dataSidePia.a.input = pins; }
  void portB(uint8_t pins) { board.mixer.setDac(pins, board.state_.now); }
  void ca2(bool level) {
    SoundState& state = board.state_;
    const bool before = state.dataSidePia.irq();
    const bool raisedBefore = state.dataSidePia.a.irq();
    state.dataSidePia.setCa1(level, DataSideWiring{{}, board, 0});
    if (!board.running_ || raisedBefore == state.dataSidePia.a.irq()) return;
    state.dataIrqBefore = before;
    state.dataIrqSettlesAt = cyclesAtSoundTime(state.now);
  }
};

void SoundBoard::DataSideWiring::ca2(bool level) {
  board.state_.soundSidePia.setCa1(level, SoundSideWiring{{}, board});
}

template <bool kLogged>
class SoundBoard::Bus {
 public:
  explicit Bus(SoundBoard& board) : board_(board), state_(board.state_), rom_(board.rom_.data()) {}

  uint8_t fetch(uint16_t address) { return read(address); }

  uint8_t read(uint16_t address) {
    if (address >= RomSet::kFirst6802Address) return note(address, rom_[address], false);
    return note(address, address < state_.ram.size() ? state_.ram[address] : board_.readDevice(address),
                false);
  }

  void write(uint16_t address, uint8_t value) {
    note(address, value, true);
    if (address >= state_.ram.size()) return board_.writeDevice(address, value);
    state_.ram[address] = value;
  }

  void undocumented(uint16_t pc) { board_.undocumented_.note(CpuId::Sound, pc); }

  void noteStep(M6809Action action) {
    if constexpr (kLogged) {
      board_.log->steps.push_back({state_.now, state_.registers.pc, state_.registers.s, action});
    }
  }

 private:
  uint8_t note(uint16_t address, uint8_t value, [[maybe_unused]] bool write) {
    if constexpr (kLogged)
      board_.log->accesses.push_back({state_.now, Access::kNoPixel, address, value, write});
    return value;
  }

  SoundBoard& board_;
  SoundState& state_;
  const uint8_t* rom_;
};

SoundBoard::SoundBoard(BoardState& board, const RomSet& roms, Display& display, UndocumentedLog& undocumented)
    : mixer(board.sound.mixer),
      state_(board.sound),
      timing_(board.timing),
      rom_(roms.of(CpuId::Sound)),
      display_(display),
      undocumented_(undocumented) {}

void SoundBoard::runThrough(Cycles now) {
  const int64_t end = soundCycles(now);
  if (state_.now >= end) return;
  running_ = true;
  log != nullptr ? runUntil<true>(end) : runUntil<false>(end);
  running_ = false;
}

// One turn of the loop is what MAME runs without a pause, so nothing of the data CPU's falls inside it.
template <bool kLogged>
[[gnu::flatten]] void SoundBoard::runUntil(int64_t end) {
  constexpr uint8_t kRti = 0x3B;
  SoundState& state = state_;
  const M6802State& registers = state.registers;
  const bool likeMame = timing_ == Timing::Mame;
  Bus<kLogged> bus(*this);
  M6802 cpu(state.registers, bus, likeMame ? M6802Model::Mame : M6802Model::Silicon);
  const auto takeIrq = [&] {
    if (!state.irq || !cpu.acceptsIrq()) return;
    bus.noteStep(M6809Action::Irq);
    state.now += cpu.interrupt();
  };

  while (state.now < end) {
    takeIrq();
    if (registers.waiting) {
      state.now = end;
      break;
    }
    // MAME counts the cycles of CLI, SEI, TAP, RTI and WAI only after whatever follows them at once.
    int uncounted = 0;
    do {
      const bool returning = state.irq && rom_[registers.pc] == kRti;
      bus.noteStep(M6809Action::Execute);
      const int cycles = cpu.execute();
      if (likeMame && (registers.interruptsHeld || registers.waiting || returning)) {
        uncounted += cycles;
      } else {
        state.now += cycles;
      }
    } while (registers.interruptsHeld && likeMame && uncounted < kLongestRunOfHeldInterrupts);
    takeIrq();
    state.now += uncounted + (registers.waiting && likeMame ? 1 : 0);
    state.irq = state.soundSidePia.irq();
  }
}

[[gnu::noinline]] uint8_t SoundBoard::readDevice(uint16_t address) {
  if (address < kSpeechPiaStart || address >= kSoundPiaEnd) return 0;
  if (address < kSoundPiaStart) return state_.speechPia.read(address);
  return state_.soundSidePia.read(address, SoundSideWiring{{}, *this});
}

[[gnu::noinline]] void SoundBoard::writeDevice(uint16_t address, uint8_t value) {
  if (address < kSpeechPiaStart || address >= kSoundPiaEnd) return;
  if (address < kSoundPiaStart) return state_.speechPia.write(address, value);
  state_.soundSidePia.write(address, value, SoundSideWiring{{}, *this});
}

uint8_t SoundBoard::readPia(uint16_t address, Cycles now) {
  runThrough(now - 1);
  const uint8_t value = state_.dataSidePia.read(address, DataSideWiring{{}, *this, now});
  finishDataAccess(now);
  return value;
}

void SoundBoard::writePia(uint16_t address, uint8_t value, Cycles now) {
  runThrough(now - 1);
  state_.dataSidePia.write(address, value, DataSideWiring{{}, *this, now});
  finishDataAccess(now);
}

// The 6802 sees the handshake flag within the same cycle, but the byte and its IRQ line only after it.
void SoundBoard::finishDataAccess(Cycles now) {
  runThrough(now);
  PiaSide& port = state_.soundSidePia.a;
  port.input = std::exchange(byteOnItsWay_, std::nullopt).value_or(port.input);
  state_.irq = state_.soundSidePia.irq();
}

}  // namespace qixlab
