// Runs each CPU again from a frame's log. The log has only steps, writes and inputs; running again gives the
// reads and the registers too, for far less than logging the whole bus would cost.
#pragma once

#include <utility>
#include <vector>

#include "core/board/board.h"
#include "core/check/executed.h"
#include "cpu_model/m6802/cpu.h"
#include "cpu_model/m6809/cpu.h"

namespace qixlab::check {

class Replayer {
 public:
  // A board between frames can be followed unless a 6809 was stopped before one of its reads.
  static bool canFollow(const BoardState& state) {
    return !state.dataCpu.restarting && !state.videoCpu.restarting;
  }
  Replayer(const RomSet& roms, const BoardState& state);

  // Calls judge(const Executed&) for each step: the 6809s' in the order in which they end, and then the
  // 6802's. A 6809's last step waits for the next frame. False if the board did something else, as after an
  // edit.
  template <class Judge>
  bool runFrame(const Board& board, const FrameLog& log, Judge&& judge);

 private:
  static constexpr Cycles kNoStep = INT64_MAX;

  struct Track {
    std::vector<Step> steps;
    std::vector<Input> inputs;
    size_t nextStep = 0;
    size_t nextInput = 0;
    Kilobyte ram{};

    // When the next step ends.
    Cycles nextEnd() const { return nextStep + 1 < steps.size() ? steps[nextStep + 1].start : kNoStep; }
  };
  template <CpuId kCpu>
  struct Bus;

  void takeFrame(const Board& board, const FrameLog& log);
  static constexpr bool isRom(CpuId cpu, uint16_t address) {
    return address >= (cpu == CpuId::Sound ? RomSet::kFirst6802Address : RomSet::kFirst6809Address);
  }
  // Of anything but ROM.
  uint8_t valueAt(CpuId cpu, uint16_t address);
  template <CpuId kCpu>
  Touch& note(uint16_t address, bool isWrite, unsigned cycle);
  template <CpuId kCpu>
  uint8_t read(uint16_t address, unsigned cycle);
  template <CpuId kCpu>
  void write(uint16_t address, uint8_t value, unsigned cycle);
  void beginStep(int64_t time, uint16_t pc, uint16_t stack, uint8_t a, uint8_t b);
  template <CpuId kCpu, class Judge>
  bool run6809(Cycles lastEnd, Judge& judge);
  template <class Judge>
  bool run6802(const SoundState& end, Judge& judge);

  const RomSet* roms_;  // the latest board's
  std::array<Track, 3> tracks_;
  std::array<M6809State, 2> registers_;
  std::array<Flags, 2> flags_;
  M6802State soundRegisters_;
  int64_t soundTime_;
  std::vector<uint8_t> pixels_;
  uint16_t latch_;
  TimingRules rules_;
  const Operations* operations6809_ = &operations6809();
  const Operations* operations6802_ = &operations6802();

  // Of the frame in hand.
  int32_t frame_ = 0;
  Cycles frameStart_ = 0;
  bool doorBlocks_ = false;
  Executed step_;
};

// Nothing takes its address, so its counts can stay in the host's registers.
template <CpuId kCpu>
struct Replayer::Bus {
  Replayer& owner;
  const uint8_t* rom = owner.roms_->of(kCpu).data();
  unsigned cycles = 0;
  unsigned length = 0;

  uint8_t prefetch(uint16_t address) {
    ++cycles;
    return isRom(kCpu, address) ? rom[address] : owner.valueAt(kCpu, address);
  }
  uint8_t fetch(uint16_t address) {
    return owner.step_.bytes[length++ % sizeof Executed::bytes] = prefetch(address);
  }
  uint8_t read(uint16_t address) { return owner.read<kCpu>(address, ++cycles); }
  void write(uint16_t address, uint8_t value) { owner.write<kCpu>(address, value, ++cycles); }
  void idle(int count) { cycles += count; }
  void pause() { ++cycles; }
  void heedInterrupts() {}
  void undocumented(uint16_t /*pc*/) { owner.step_.undocumented = true; }
  M6809Rules rules() const { return owner.rules_.m6809; }
  Flags& keptFlags() const { return owner.flags_[cpuIndex(kCpu)]; }
};

template <CpuId kCpu>
inline Touch& Replayer::note(uint16_t address, bool isWrite, unsigned cycle) {
  const BusDevice device = deviceAt(kCpu, address);
  const int32_t pixel = kCpu == CpuId::Video ? latch::pixelAt(latch_, address) : latch::kNoPixel;
  Touch& touch = step_.all[step_.count++];
  touch.address = address;
  touch.cell = static_cast<int16_t>(cell::in(kCpu, device, address));
  touch.pixel = pixel;
  touch.device = pixel != latch::kNoPixel ? BusDevice::VideoRam : device;
  touch.write = isWrite;
  touch.cycle = cycle;
  (isWrite ? step_.written : step_.read) |= devices(touch.device);
  return touch;
}

template <CpuId kCpu>
[[gnu::noinline]] uint8_t Replayer::read(uint16_t address, unsigned cycle) {
  Touch& touch = note<kCpu>(address, false, cycle);
  if (touch.device == BusDevice::OwnRam)
    return touch.value = tracks_[cpuIndex(kCpu)].ram[address % cell::kPerBlock];
  return touch.value = touch.device == BusDevice::Rom ? roms_->of(kCpu)[address] : valueAt(kCpu, address);
}

template <CpuId kCpu>
[[gnu::noinline]] void Replayer::write(uint16_t address, uint8_t value, unsigned cycle) {
  Touch& touch = note<kCpu>(address, true, cycle);
  touch.value = value;
  if (touch.device == BusDevice::OwnRam) {
    uint8_t& byte = tracks_[cpuIndex(kCpu)].ram[address % cell::kPerBlock];
    touch.old = byte;
    if (kCpu != CpuId::Video || !doorBlocks_ || !kDoorGuarded.contains(address)) byte = value;
  } else if (kCpu == CpuId::Video && touch.device == BusDevice::VideoRam) {
    touch.old = std::exchange(pixels_[touch.pixel], value);
  } else if (kCpu == CpuId::Video) {
    latch_ = latch::afterWrite(latch_, address, value);
  }
}

inline void Replayer::beginStep(int64_t time, uint16_t pc, uint16_t stack, uint8_t a, uint8_t b) {
  step_.time = time;
  step_.pc = pc;
  step_.stackBefore = stack;
  step_.a = a;
  step_.b = b;
  step_.undocumented = false;
  step_.count = step_.read = step_.written = 0;
}

// Up to the other 6809's next step. False if the log says otherwise.
template <CpuId kCpu, class Judge>
[[gnu::flatten, gnu::noinline]] bool Replayer::run6809(Cycles lastEnd, Judge& judge) {
  Track& track = tracks_[cpuIndex(kCpu)];
  M6809State& registers = registers_[cpuIndex(kCpu)];
  const Flags& flags = flags_[cpuIndex(kCpu)];
  step_.cpu = kCpu;
  for (Cycles end = track.nextEnd(); end <= lastEnd; end = track.nextEnd()) {
    const Step& logged = track.steps[track.nextStep++];
    if (logged.action == M6809Action::FreeRun) track.nextInput = track.inputs.size();
    if (logged.action == M6809Action::Sleep || logged.action == M6809Action::FreeRun) continue;
    if (logged.pc != registers.pc || logged.s != registers.s) return false;

    beginStep(logged.start, logged.pc, registers.s, registers.a, registers.b);
    step_.frame = logged.start < frameStart_ ? frame_ - 1 : frame_;
    step_.action = logged.action;
    step_.dp = registers.dp;
    step_.masks = flags.masks();
    Bus<kCpu> bus{*this};
    M6809 cpu(registers, bus);
    if (logged.action == M6809Action::Execute) {
      cpu.execute();
      const bool prefixed = isPrefix(step_.bytes[0]);
      const unsigned opcode = prefixed ? (step_.bytes[0] - 0x0F) << 8 | step_.bytes[1] : step_.bytes[0];
      step_.afterOpcode = prefixed ? 2 : 1;
      step_.operation = step_.undocumented ? Operation{} : (*operations6809_)[opcode];
    } else {
      cpu.respond(logged.action);
      if (logged.action == M6809Action::Reset) continue;
      step_.operation = {entersInterrupt(logged.action) ? Verb::Interrupt : Verb::LeaveSync};
    }
    step_.length = bus.length;
    step_.next = registers.pc;
    step_.stackAfter = registers.s;
    step_.masksAfter = flags.masks();
    step_.stampBase = end - bus.cycles;  // so that a write is right even after stolen cycles
    judge(step_);
  }
  return true;
}

// The log has no steps of the 6802's, so it keeps its own time, and takes each interrupt where the log says.
template <class Judge>
[[gnu::flatten, gnu::noinline]] bool Replayer::run6802(const SoundState& end, Judge& judge) {
  Bus<CpuId::Sound> bus{*this};
  M6802State& registers = soundRegisters_;
  M6802 cpu(registers, bus, rules_.m6802);
  const std::vector<Step>& interrupts = tracks_[cpuIndex(CpuId::Sound)].steps;
  size_t& taken = tracks_[cpuIndex(CpuId::Sound)].nextStep;
  int64_t now = soundTime_;
  const auto begin = [&](uint16_t pc) { beginStep(now, pc, registers.s + 1, registers.a, registers.b); };
  const auto finish = [&](uint16_t next) {
    step_.length = std::exchange(bus.length, 0);
    step_.next = next;
    step_.stackAfter = registers.s + 1;
    judge(step_);
  };
  step_.cpu = CpuId::Sound;
  step_.frame = frame_;
  step_.afterOpcode = 1;
  step_.dp = 0;
  while (now < end.now) {
    const Step* coming = taken < interrupts.size() ? &interrupts[taken] : nullptr;
    const int64_t pause = coming != nullptr ? std::min(coming->start, end.now) : end.now;
    if (registers.waiting) now = std::max(now, pause);
    const bool due =
        coming != nullptr && coming->start <= now && coming->pc == registers.pc && cpu.acceptsIrq();
    if (registers.waiting && !due) break;

    begin(registers.pc);
    step_.action = due ? M6809Action::Irq : M6809Action::Execute;
    step_.masks = step_.masksAfter = registers.cc;
    if (due) {
      ++taken;
      now += cpu.interrupt();
      step_.operation = {Verb::Interrupt};
    } else {
      // CC is stale until this returns, so it does after anything that may change the mask.
      cpu.executeWhile([&](int cycles, uint16_t next) {
        now += cycles;
        step_.operation = (*operations6802_)[step_.bytes[0]];
        if (now >= pause || step_.verb() > Verb::Jump) return false;
        finish(next);
        begin(next);
        return true;
      });
    }
    step_.masksAfter = registers.cc;
    finish(registers.pc);
  }
  soundTime_ = end.now;
  return registers == end.registers && (now == end.now || registers.waiting) && taken == interrupts.size();
}

template <class Judge>
bool Replayer::runFrame(const Board& board, const FrameLog& log, Judge&& judge) {
  takeFrame(board, log);
  const Track& data = tracks_[cpuIndex(CpuId::Data)];
  const Track& video = tracks_[cpuIndex(CpuId::Video)];
  while (std::min(data.nextEnd(), video.nextEnd()) != kNoStep) {
    if (!run6809<CpuId::Data>(std::min(video.nextEnd(), kNoStep - 1), judge)) return false;
    if (!run6809<CpuId::Video>(data.nextEnd() - 1, judge)) return false;
  }
  return run6802(board.state().sound, judge);
}

}  // namespace qixlab::check
