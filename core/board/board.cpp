#include "core/board/board.h"

#include "core/board/scheduler.h"

namespace qixlab {
namespace {

void startLog(FrameLog& log, const BoardState& state) {
  log.frame = state.frame;
  log.start = state.now;
  log.stolen.clear();
  for (CpuLog& cpu : log.cpus) {
    cpu.steps.clear();
    cpu.accesses.clear();
  }
}

}  // namespace

Board::Board(const RomSet& roms, Timing timing, const Nvram& nvram)
    : hardware_(std::make_unique<Hardware>(std::make_shared<const RomSet>(roms))) {
  const auto resetVector = [&](CpuId cpu) { return roms.of(cpu)[0xFFFE] << 8 | roms.of(cpu)[0xFFFF]; };
  BoardState& state = hardware_->state;
  state.timing = timing;
  state.nvram = nvram;
  state.dataCpu.registers.pc = resetVector(CpuId::Data);
  state.videoCpu.registers.pc = resetVector(CpuId::Video);
  state.sound.registers.pc = resetVector(CpuId::Sound);
}

Board::Board(const Board& other) : hardware_(std::make_unique<Hardware>(other.hardware_->roms)) {
  restore(other.state());
}

Board& Board::operator=(const Board& other) {
  if (this != &other) *this = Board(other);
  return *this;
}

Board::Board(Board&& other) noexcept = default;
Board& Board::operator=(Board&& other) noexcept = default;
Board::~Board() = default;

void Board::runFrame(Controls controls, FrameLog* log) {
  Hardware& hardware = *hardware_;
  const LogDetail detail = log != nullptr ? log->detail : LogDetail::None;
  if (log != nullptr) startLog(*log, hardware.state);
  hardware.setControls(controls);
  hardware.sound.mixer.samples.clear();
  hardware.sound.log = detail == LogDetail::Bus ? &log->of(CpuId::Sound) : nullptr;
  switch (detail) {
    case LogDetail::None: Scheduler<LogDetail::None>(hardware, log).runFrame(); break;
    case LogDetail::Steps: Scheduler<LogDetail::Steps>(hardware, log).runFrame(); break;
    case LogDetail::Bus: Scheduler<LogDetail::Bus>(hardware, log).runFrame(); break;
  }
  ++hardware.state.frame;
  if (log != nullptr) log->end = hardware.state.now;
}

const Picture& Board::picture() const { return hardware_->display.picture(); }
std::span<const StereoSample> Board::sound() const { return hardware_->sound.mixer.samples; }
const BoardState& Board::state() const { return hardware_->state; }
const RomSet& Board::roms() const { return *hardware_->roms; }

const std::vector<UndocumentedOpcode>& Board::undocumentedOpcodes() const {
  return hardware_->undocumented.places;
}

void Board::restore(const BoardState& state) {
  hardware_->state = state;
  hardware_->display.repaint();
  hardware_->sound.mixer.samples.clear();
}

uint8_t Board::peek(CpuId cpu, uint16_t address) const {
  const BoardState& now = state();
  if (cpu == CpuId::Sound)
    return address < now.sound.ram.size() ? now.sound.ram[address] : roms().of(cpu)[address];
  const uint8_t* memory = block::of(address) == block::kSharedRam
                              ? now.sharedRam.data()
                              : hardware_->privateBlocks(cpu)[block::of(address)];
  return memory != nullptr ? memory[address & block::kOffsetMask] : 0;
}

}  // namespace qixlab
