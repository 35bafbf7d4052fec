#include "core/board/sound_board.h"

#include <tuple>
#include <utility>

#include "cpu_model/m6802/cpu.h"

namespace qixlab {
namespace {

constexpr int kLongestRunOfHeldInterrupts = 64;  // cycles; a ROM of nothing but CLI must not hold up the host

}  // namespace

struct SoundBoard::DataSideWiring : PiaWiring {
  SoundBoard& board;
  Cycles now;
  void portA(uint8_t pins) { board.byteOnItsWay_ = pins; }
  void portB(uint8_t pins) {
    const uint8_t floating = board.rules().volumePinsFloatHigh ? ~board.state_.dataSidePia.b.direction : 0;
    board.mixer.setVolume(pins | floating, now);
  }
  void ca2(bool level);
  void cb2(bool level) { board.display_.setFlipped(level); }
};

struct SoundBoard::SoundSideWiring : PiaWiring {
  SoundBoard& board;
  void portA(uint8_t pins) { board.state_.dataSidePia.a.input = pins; }
  void portB(uint8_t pins) { board.mixer.setDac(pins, board.state_.now); }
  void ca2(bool level) {
    SoundState& state = board.state_;
    const bool before = state.settledDataIrq();
    const bool raisedBefore = state.dataSidePia.a.irq();
    state.dataSidePia.setCa1(level, DataSideWiring{{}, board, 0});
    if (!board.running_ || raisedBefore == state.dataSidePia.a.irq()) return;
    if (board.presumedQuiet_) ++board.surprises_;
    state.dataIrqBefore = before;
    state.dataIrqSettlesAt = cyclesAtSoundTime(state.now);
  }
};

void SoundBoard::DataSideWiring::ca2(bool level) {
  Pia& pia = board.state_.soundSidePia;
  if (!pia.irq()) board.state_.crossed.soundIrqLost = false;
  pia.setCa1(level, SoundSideWiring{{}, board});
}

// For code anywhere, and for a log.
struct SoundBoard::ThoroughBus {
  SoundBoard& board;
  SoundState& state = board.state_;

  uint8_t fetch(uint16_t address) { return read(address); }

  uint8_t read(uint16_t address) {
    if (kRam.contains(address)) return note(address, state.ram[address], false);
    if (address >= RomSet::kFirst6802Address) return note(address, board.rom_[address], false);
    return note(address, board.readDevice(address, state.now), false);
  }

  void write(uint16_t address, uint8_t value) {
    note(address, value, true);
    if (!kRam.contains(address)) return board.writeDevice(address, value, state.now);
    state.ram[address] = value;
  }

  void heedInterrupts() {}
  void undocumented(uint16_t pc) { board.noteUndocumented(pc); }

  uint8_t note(uint16_t address, uint8_t value, bool write) {
    if (board.log != nullptr) board.noteAccess({state.now, Access::kNoPixel, address, value, write});
    if (board.wiredLog != nullptr) board.checkAccessWires(address);
    return value;
  }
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
  runUntil(end);
  running_ = false;
}

// Instructions, one at least, while no interrupt is in sight. The last is left uncounted: its cycles are
// returned.
int SoundBoard::execute(int64_t end) {
  if (log == nullptr && codeIsInRom()) return executeQuickly(end);
  ThoroughBus bus{*this};
  noteStep(M6809Action::Execute);
  return M6802(state_.registers, bus, rules().m6802).execute();
}

[[gnu::flatten]] void SoundBoard::takeIrq() {
  ThoroughBus bus{*this};
  M6802 cpu(state_.registers, bus, rules().m6802);
  if (!cpu.acceptsIrq()) return;
  noteStep(M6809Action::Irq);
  const int cycles = cpu.interrupt();
  state_.now += cycles;
}

// One turn of the loop is what MAME runs without a pause, so nothing of the data CPU's falls inside it.
void SoundBoard::runUntil(int64_t end) {
  constexpr uint8_t kCli = 0x0E, kRti = 0x3B;
  const bool countsLate = rules().countsHeldCyclesLate;
  const M6802State& registers = state_.registers;
  while (state_.now < end) {
    if (state_.irq) takeIrq();
    if (registers.waiting) {
      state_.now = end;
      return;
    }
    // MAME counts the cycles of CLI, SEI, TAP, RTI and WAI only after whatever follows them at once.
    int uncounted = 0;
    do {
      const bool unmasking = state_.irq && (rom_[registers.pc] == kRti || rom_[registers.pc] == kCli);
      const int cycles = execute(state_.irq || uncounted != 0 ? 0 : end);
      if (countsLate && (registers.interruptsHeld || registers.waiting || unmasking)) {
        uncounted += cycles;
      } else {
        state_.now += cycles;
      }
    } while (countsLate && registers.interruptsHeld && uncounted < kLongestRunOfHeldInterrupts);
    if (state_.irq) takeIrq();
    state_.now += uncounted + (countsLate && registers.waiting ? 1 : 0);
    state_.irq = soundIrq();
  }
}

// Most sound programs interrupt only as they take a command. One that does otherwise is not trusted again.
bool SoundBoard::presumeQuiet(Cycles now) {
  presumedQuiet_ =
      surprises_ == 0 && now >= state_.dataIrqSettlesAt && !state_.irq && !state_.soundSidePia.irq();
  return presumedQuiet_;
}

// Runs the 6802 on trial, up to the first thing that it does which the data CPU might see, and takes it back.
Cycles SoundBoard::quietThrough(Cycles now, Cycles limit) {
  const auto busyThrough = [&] { return std::min(limit, cyclesAtSoundTime(state_.now) - 1); };
  if (now < state_.dataIrqSettlesAt)
    return std::max(now, std::min(state_.dataIrqSettlesAt - 1, busyThrough()));
  if (state_.irq || state_.soundSidePia.irq()) return std::max(now, busyThrough());
  if (state_.registers.waiting) return limit;
  const int64_t end = soundCycles(limit);
  if (state_.now >= end) return limit;
  if (state_.registers.interruptsHeld || !codeIsInRom()) return now;
  const auto before = std::tuple(state_.now, state_.registers, state_.ram);
  trial_ = Trial::Running;
  const int lastCycles = executeQuickly(end);
  const bool wentAllTheWay = trial_ == Trial::Running && state_.now + lastCycles >= end &&
                             !state_.registers.interruptsHeld && !state_.registers.waiting;
  const Cycles quiet = wentAllTheWay ? limit : busyThrough();
  trial_ = Trial::None;
  std::tie(state_.now, state_.registers, state_.ram) = before;
  return std::max(now, quiet);
}

[[gnu::noinline]] void SoundBoard::noteUndocumented(uint16_t pc) {
  if (trial_ == Trial::None) undocumented_.note(CpuId::Sound, pc);
}

void SoundBoard::noteStep(M6809Action action) {
  if (log != nullptr) log->steps.push_back({state_.now, state_.registers.pc, state_.registers.s, action});
  if (wiredLog != nullptr) checkCodeWires(state_.registers.pc);
}

[[gnu::noinline]] void SoundBoard::noteAccess(const Access& access) { log->accesses.push_back(access); }

[[gnu::noinline]] uint8_t SoundBoard::readDevice(uint16_t address, int64_t now) {
  const BusDevice device = deviceAt(CpuId::Sound, address);
  const bool changesNothing = (address & 1) != 0;  // a control register
  if (trial_ != Trial::None && !changesNothing) {
    trial_ = Trial::Over;
    return 0;
  }
  if (device == BusDevice::SpeechPia) return state_.speechPia.read(address);
  if (device != BusDevice::SoundPia) return 0;
  state_.now = now;
  const bool irqBefore = state_.soundSidePia.irq();
  const uint8_t value = state_.soundSidePia.read(address, SoundSideWiring{{}, *this});
  finishSoundAccess(irqBefore);
  return value;
}

// By far the commonest device access, and one that no interrupt line depends on.
[[gnu::noinline, gnu::flatten]] void SoundBoard::writeDac(uint8_t value, int64_t now) {
  if (trial_ != Trial::None) return;
  state_.now = now;
  state_.soundSidePia.write(kDac, value, SoundSideWiring{{}, *this});
}

[[gnu::noinline]] void SoundBoard::writeDevice(uint16_t address, uint8_t value, int64_t now) {
  const BusDevice device = deviceAt(CpuId::Sound, address);
  if (trial_ != Trial::None) {
    trial_ = Trial::Over;
    return;
  }
  if (device == BusDevice::SpeechPia) return state_.speechPia.write(address, value);
  if (device != BusDevice::SoundPia) return;
  state_.now = now;
  const bool irqBefore = state_.soundSidePia.irq();
  state_.soundSidePia.write(address, value, SoundSideWiring{{}, *this});
  finishSoundAccess(irqBefore);
}

inline void SoundBoard::finishSoundAccess(bool irqBefore) {
  if (!irqBefore || state_.soundSidePia.irq() || !rules().irqChangesCanCross) return;
  state_.crossed.soundIrqLost = false;
  state_.crossed.soundIrqClearsAt = cyclesAtSoundTime(state_.now);
}

// The 6802 sees the handshake flag within the same cycle, but the byte and its IRQ line only after it.
template <class Use>
void SoundBoard::accessFromData(Cycles now, Use use) {
  runThrough(now - 1);
  stopPresuming();
  const bool dataIrqBefore = state_.dataSidePia.a.irq();
  const bool soundIrqBefore = state_.soundSidePia.irq();
  use(state_.dataSidePia, DataSideWiring{{}, *this, now});
  if (rules().irqChangesCanCross) {
    CrossedIrqs& crossed = state_.crossed;
    if (dataIrqBefore && !state_.dataSidePia.a.irq()) crossed.dataIrqStuck = now <= state_.dataIrqSettlesAt;
    if (!soundIrqBefore && state_.soundSidePia.irq()) crossed.soundIrqLost = now <= crossed.soundIrqClearsAt;
  }
  runThrough(now);
  PiaSide& port = state_.soundSidePia.a;
  port.input = std::exchange(byteOnItsWay_, std::nullopt).value_or(port.input);
  state_.irq = soundIrq();
}

uint8_t SoundBoard::readPia(uint16_t address, Cycles now) {
  uint8_t value = 0;
  accessFromData(now, [&](Pia& pia, const DataSideWiring& wiring) { value = pia.read(address, wiring); });
  return value;
}

void SoundBoard::writePia(uint16_t address, uint8_t value, Cycles now) {
  accessFromData(now, [&](Pia& pia, const DataSideWiring& wiring) { pia.write(address, value, wiring); });
}

}  // namespace qixlab
