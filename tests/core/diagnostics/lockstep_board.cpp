#include "tests/core/diagnostics/lockstep_board.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "cpu_model/m6809/cpu.h"

namespace qixlab {

struct LockstepBoard::Bus {
  LockstepBoard& board;
  Cpu& cpu;
  FrameLog& log;
  const size_t present = cpu.valuesSoFar.size();
  size_t cycle = 0;

  template <class Make>
  uint8_t next(Make make) {
    if (cycle == present) cpu.valuesSoFar.push_back(make());
    return cycle++ <= present ? cpu.valuesSoFar[cycle - 1] : 0;
  }
  uint8_t read(uint16_t address) {
    return next([&] { return board.access(cpu.id, address, 0, false, log); });
  }
  uint8_t fetch(uint16_t address) { return read(address); }
  void write(uint16_t address, uint8_t value) {
    next([&] { return board.access(cpu.id, address, value, true, log); });
  }
  void idle(int cycles) {
    while (cycles-- > 0) read(0xFFFF);
  }
  void pause() {
    next([] { return uint8_t{0}; });
  }
  void undocumented(uint16_t /*pc*/) {}
  M6809Rules rules() const { return board.hardware_->state.rules().m6809; }
};

LockstepBoard::LockstepBoard(const RomSet& roms, const BoardState& state)
    : hardware_(std::make_unique<Hardware>(std::make_shared<const RomSet>(roms), state)),
      data_{CpuId::Data, state.dataCpu.registers},
      video_{CpuId::Video, state.videoCpu.registers} {}

uint8_t LockstepBoard::access(CpuId cpu, uint16_t address, uint8_t value, bool write, FrameLog& log) {
  Hardware& hardware = *hardware_;
  const bool isData = cpu == CpuId::Data;
  const int32_t pixel = isData ? Access::kNoPixel : hardware.pixelAt(address);
  const uint8_t* memory = hardware.privateBlocks(cpu)[block::of(address)];
  if (write) {
    isData ? hardware.writeAsData(address, value, now_) : hardware.writeAsVideo(address, value, now_);
  } else if (memory != nullptr) {
    value = memory[address & block::kOffsetMask];
  } else {
    value = isData ? hardware.readAsData(address, now_) : hardware.readAsVideo(address, now_);
  }
  if (isData && block::of(address) == block::kSharedRam)
    stolen_ = hardware.state.rules().sharedRamStealsCycles;
  log.of(cpu).accesses.push_back({now_, pixel, address, value, write});
  return value;
}

void LockstepBoard::runCycle(Cpu& cpu, unsigned lines, FrameLog& log) {
  if (cpu.valuesSoFar.empty()) cpu.action = nextAction(cpu.atStart, lines);
  M6809State registers = cpu.atStart;
  Bus bus{*this, cpu, log};
  M6809 model(registers, bus);
  cpu.action == M6809Action::Execute ? model.execute() : model.respond(cpu.action);
  if (bus.cycle > cpu.valuesSoFar.size()) return;
  cpu.atStart = registers;
  cpu.valuesSoFar.clear();
}

void LockstepBoard::runFrame(Controls controls, FrameLog& log) {
  Hardware& hardware = *hardware_;
  BoardState& state = hardware.state;
  hardware.setControls(controls);
  hardware.link.mixer.samples.clear();
  log.detail = LogDetail::Bus;
  hardware.sound.setLog(&log);
  const auto frameEnd = [&] { return std::min(hardware.display.pictureEnd(), state.now + kLongestFrame); };
  for (Cycles plannedEnd = std::max(frameEnd(), now_ + 1); now_ < plannedEnd;) {
    const unsigned dataLines =
        (state.dataCpu.firq ? line::kFirq : 0) | (state.sound.dataIrq(now_) ? line::kIrq : 0);
    const unsigned videoLines = state.videoCpu.firq ? line::kFirq : 0;
    ++now_;
    stolen_ = false;
    runCycle(data_, dataLines, log);
    stolen_ ? log.stolen.push_back(now_) : runCycle(video_, videoLines, log);
    hardware.sound.runThrough(now_);
    const bool lineStarts = now_ == state.video.nextLine;
    if (lineStarts) {
      hardware.display.startLine();
      hardware.link.setVsync(state.video.crtc.vsync(), now_);
    }
    if (lineStarts || now_ == plannedEnd) plannedEnd = frameEnd();
  }
  hardware.display.finishPicture(now_);
  hardware.link.mixer.mixThrough(now_);
  state.now = now_;
  ++state.frame;
}

std::string LogComparison::take(const FrameLog& scheduled) {
  if (scheduled.stolen != std::exchange(expected.stolen, {})) return " the stolen cycles";
  // Those of the last frame's log could not know of this frame's stolen cycles.
  for (const Cycles stolen : scheduled.stolen) {
    for (Access& early : ahead_[cpuIndex(CpuId::Video)]) early.stamp += early.stamp >= stolen ? 1 : 0;
  }
  const auto fields = [](const Access& a) { return std::tie(a.stamp, a.address, a.value, a.write, a.pixel); };
  for (const CpuId cpu : kCpus) {
    std::vector<Access>& ours = ahead_[cpuIndex(cpu)];
    std::vector<Access>& theirs = expected.of(cpu).accesses;
    ours.insert(ours.end(), scheduled.of(cpu).accesses.begin(), scheduled.of(cpu).accesses.end());
    const auto [our, their] = std::ranges::mismatch(ours, theirs, {}, fields, fields);
    if (their != theirs.end()) {
      return fmt::format(" the {} CPU at {}, which should be {}", cpuName(cpu),
                         our != ours.end() ? fmt::to_string(fields(*our)) : "its end", fields(*their));
    }
    ours.erase(ours.begin(), our);
    theirs.clear();
    if (!ours.empty() && (cpu == CpuId::Sound || ours.front().stamp <= scheduled.end))
      return fmt::format(" the {} CPU has an extra access, {}", cpuName(cpu), fields(ours.front()));
  }
  return "";
}

}  // namespace qixlab
