#include "core/board/sound_cpu.h"

#include <tuple>

#include "cpu_model/m6802/cpu.h"

namespace qixlab {
namespace {

constexpr BusRange kSoundRam = rangeOf(CpuId::Sound, BusDevice::OwnRam);
constexpr int kLongestRunOfHeldInterrupts = 64;  // cycles; a ROM of nothing but CLI must not hold up the host

}  // namespace

// Memory is used in line. While the 6802 is watched these bounds shut, so that every access is a call.
struct SoundCpu::Bus {
  SoundCpu& owner;
  int64_t now = owner.state_.now;
  uint8_t* ram = owner.state_.ram.data();
  const uint8_t* rom = owner.rom_.data();
  unsigned ramEnd = owner.isWatched() ? 0 : kSoundRam.size();
  unsigned romStart = owner.isWatched() ? 0x10000 : RomSet::kFirst6802Address;

  uint8_t fetch(uint16_t address) {
    if (address >= romStart) [[likely]]
      return rom[address];
    return owner.read(address, now);
  }
  uint8_t read(uint16_t address) { return address < ramEnd ? ram[address] : fetch(address); }
  void write(uint16_t address, uint8_t value) {
    if (address >= ramEnd) return owner.write(address, value, now);
    ram[address] = value;
  }
  void heedInterrupts() { owner.pauseAt_ = 0; }
  void undocumented(uint16_t pc) {
    if (!owner.lookingAhead_) owner.undocumented_.note(CpuId::Sound, pc);
  }
};

SoundCpu::SoundCpu(BoardState& board, const RomSet& roms, SoundLink& link, UndocumentedLog& undocumented)
    : state_(board.sound),
      timing_(board.timing),
      rom_(roms.of(CpuId::Sound)),
      link_(link),
      undocumented_(undocumented) {}

void SoundCpu::setLog(FrameLog* log) {
  log_ = log;
  watched_ = log != nullptr && (log->detail == LogDetail::Bus || log->isWired(CpuId::Sound));
}

void SoundCpu::runThrough(Cycles now) {
  if (const int64_t end = soundCycles(now); state_.now < end) runUntil(end);
}

uint8_t SoundCpu::readAsData(uint16_t address, Cycles now) {
  runThrough(now - 1);
  const uint8_t value = link_.readAsData(address, now);
  finishDataAccess(now);
  return value;
}

void SoundCpu::writeAsData(uint16_t address, uint8_t value, Cycles now) {
  runThrough(now - 1);
  link_.writeAsData(address, value, now);
  finishDataAccess(now);
}

// The 6802 sees the handshake flag within the same cycle, but the byte and its IRQ line only after it.
void SoundCpu::finishDataAccess(Cycles now) {
  runThrough(now);
  link_.endDataCycle();
  state_.irq = state_.soundIrq.after;
}

// One turn of the loop is what MAME runs without a pause, so nothing of the data CPU's falls inside it.
void SoundCpu::runUntil(int64_t end) {
  constexpr uint8_t kCli = 0x0E, kRti = 0x3B;
  const bool countsLate = rules().countsHeldCyclesLate;
  const M6802State& registers = state_.registers;
  while (state_.now < end) {
    runsEarly_ = state_.irq && takeIrq();
    if (registers.waiting) {
      state_.now = end;
      return;
    }
    // MAME counts the cycles of CLI, SEI, TAP, RTI and WAI only after whatever follows them at once.
    int uncounted = 0;
    do {
      const bool unmasking = state_.irq && (memoryAt(registers.pc) == kRti || memoryAt(registers.pc) == kCli);
      const int cycles = execute(state_.irq || uncounted != 0 ? 0 : end);
      if (countsLate && (registers.interruptsHeld || registers.waiting || unmasking)) {
        uncounted += cycles;
      } else {
        state_.now += cycles;
      }
    } while (countsLate && registers.interruptsHeld && uncounted < kLongestRunOfHeldInterrupts);
    if (state_.irq) takeIrq();
    state_.now += uncounted + (countsLate && registers.waiting ? 1 : 0);
    state_.irq = state_.soundIrq.after;
    runsEarly_ = false;
  }
}

// False if it is masked.
[[gnu::flatten]] bool SoundCpu::takeIrq() {
  Bus bus{*this};
  M6802 cpu(state_.registers, bus, rules().m6802);
  if (!cpu.acceptsIrq()) return false;
  const Step step{state_.now, state_.registers.pc, state_.registers.s, M6809Action::Irq};
  if (log_ != nullptr) log_->soundInterrupts.push_back(step);
  if (watched_) noteStep(step);
  const int cycles = cpu.interrupt();
  state_.now += cycles;
  return true;
}

// Runs one instruction, and more until `end` while no interrupt is in sight. The last is left uncounted: its
// cycles are returned.
[[gnu::flatten]] int SoundCpu::execute(int64_t end) {
  pauseAt_ = end;
  M6802State registers = state_.registers;  // a copy can stay in the host's registers
  Bus bus{*this};
  const auto start = [&](uint16_t pc) {
    if (bus.ramEnd == 0) [[unlikely]]
      noteStep({bus.now, pc, registers.s, M6809Action::Execute});
  };
  start(registers.pc);
  const int last = M6802(registers, bus, rules().m6802).executeWhile([&](int cycles, uint16_t pc) {
    if (bus.now + cycles >= pauseAt_) return false;
    bus.now += cycles;
    start(pc);
    return true;
  });
  state_.registers = registers;
  state_.now = bus.now;
  return last;
}

// Runs the 6802 ahead, up to the first thing that it does which the data CPU might see, and then puts it
// back.
Cycles SoundCpu::quietThrough(Cycles now, Cycles limit) {
  const auto busyThrough = [&] { return std::min(limit, cyclesAtSoundTime(state_.now) - 1); };
  const Cycles changesAt = state_.dataIrqA.changesAt;
  if (now < changesAt) return std::max(now, std::min(changesAt - 1, busyThrough()));
  if (state_.irq) return std::max(now, busyThrough());
  if (state_.registers.waiting) return limit;
  const int64_t end = soundCycles(limit);
  if (state_.now >= end) return limit;
  if (state_.registers.interruptsHeld) return now;
  const auto before = std::tuple(state_.now, state_.registers, state_.ram);
  lookingAhead_ = true;
  execute(end);
  const Cycles quiet = pauseAt_ == end ? limit : busyThrough();
  lookingAhead_ = false;
  std::tie(state_.now, state_.registers, state_.ram) = before;
  return std::max(now, quiet);
}

uint8_t SoundCpu::memoryAt(uint16_t address) const {
  return kSoundRam.contains(address) ? state_.ram[address] : rom_[address];
}

[[gnu::noinline, gnu::flatten]] uint8_t SoundCpu::read(uint16_t address, int64_t now) {
  state_.now = now;
  const bool isMemory = kSoundRam.contains(address) || address >= RomSet::kFirst6802Address;
  const uint8_t value = isMemory ? memoryAt(address) : readDevice(address);
  if (isWatched()) noteAccess(address, value, false);
  return value;
}

inline uint8_t SoundCpu::readDevice(uint16_t address) {
  const bool changesNothing = (address & 1) != 0;  // a control register
  if (lookingAhead_ && !changesNothing) {
    pauseAt_ = 0;
    return 0;
  }
  const BusDevice device = deviceAt(CpuId::Sound, address);
  uint8_t value = 0;
  if (device == BusDevice::SpeechPia) value = state_.speechPia.read(address);
  if (device == BusDevice::SoundPia)
    value = changesNothing ? state_.soundSidePia.read(address) : link_.readAsSound(address, runsEarly_);
  if (state_.soundIrq.after) pauseAt_ = 0;
  if (log_ != nullptr && !lookingAhead_) log_->inputs[cpuIndex(CpuId::Sound)].push_back({state_.now, value});
  return value;
}

[[gnu::noinline, gnu::flatten]] void SoundCpu::write(uint16_t address, uint8_t value, int64_t now) {
  state_.now = now;
  if (isWatched()) noteAccess(address, value, true);
  const BusDevice device = deviceAt(CpuId::Sound, address);
  if (device == BusDevice::SoundPia && (address & 3) == SoundLink::kDacRegister) {
    if (!lookingAhead_) link_.writeDac(value);
  } else if (device == BusDevice::OwnRam) {
    state_.ram[address] = value;
  } else if (lookingAhead_) {
    pauseAt_ = 0;
  } else if (device == BusDevice::SpeechPia) {
    state_.speechPia.write(address, value);
  } else if (device == BusDevice::SoundPia) {
    link_.writeAsSound(address, value, runsEarly_);
    if (state_.soundIrq.after) pauseAt_ = 0;
  }
}

[[gnu::noinline]] void SoundCpu::noteStep(const Step& step) {
  if (log_->detail == LogDetail::Bus) return log_->of(CpuId::Sound).steps.push_back(step);
  log_->tripped |= log_->tripwires->soundCode[step.pc];
}

[[gnu::noinline]] void SoundCpu::noteAccess(uint16_t address, uint8_t value, bool write) {
  if (log_->detail == LogDetail::Bus)
    return log_->of(CpuId::Sound).accesses.push_back({state_.now, Access::kNoPixel, address, value, write});
  log_->tripped |= log_->tripwires->accessed[cpuIndex(CpuId::Sound)][address];
}

}  // namespace qixlab
