#include "core/board/board.h"

#include <random>

#include "core/board/scheduler.h"
#include "core/board/speculation.h"

namespace qixlab {
namespace {

void fillRam(BoardState& state, PowerOnRam ram) {
  std::mt19937 random(ram.seed);
  const std::span<uint8_t> chips[] = {state.sharedRam, state.dataRam, state.video.ram, state.video.palette,
                                      state.sound.ram};
  for (const std::span<uint8_t> chip : chips) {
    for (uint8_t& byte : chip) byte = ram.pattern == PowerOnRam::Pattern::Ones ? 0xFF : random();
  }
}

BoardState powerOn(const RomSet& roms, Timing timing, const Nvram& nvram, PowerOnRam ram) {
  const auto resetVector = [&](CpuId cpu) { return roms.of(cpu)[0xFFFE] << 8 | roms.of(cpu)[0xFFFF]; };
  BoardState state;
  state.timing = timing;
  state.nvram = nvram;
  if (ram.pattern != PowerOnRam::Pattern::Zero) fillRam(state, ram);
  state.dataCpu.registers.pc = resetVector(CpuId::Data);
  state.videoCpu.registers.pc = resetVector(CpuId::Video);
  state.sound.registers.pc = resetVector(CpuId::Sound);

  const TimingRules& rules = state.rules();
  if (rules.resetTakesCycles) {
    state.dataCpu.registers.sleep = state.videoCpu.registers.sleep = M6809State::Sleep::Resetting;
  }
  if (rules.crtcWaitsForARaster) state.video.nextLine = VideoState::kNever;
  if (rules.volumePinsFloatHigh) state.sound.mixer.volume = 0xFF;
  return state;
}

}  // namespace

Board::Board(const RomSet& roms, Timing timing, const Nvram& nvram, PowerOnRam ram)
    : hardware_(std::make_unique<Hardware>(std::make_shared<const RomSet>(roms),
                                           powerOn(roms, timing, nvram, ram))),
      speculation_(std::make_unique<Speculation>()) {}

Board::Board(const Board& other)
    : hardware_(std::make_unique<Hardware>(other.hardware_->roms, other.state())),
      speculation_(std::make_unique<Speculation>()) {}

Board& Board::operator=(const Board& other) {
  if (this != &other) *this = Board(other);
  return *this;
}

Board::Board(Board&& other) noexcept = default;
Board& Board::operator=(Board&& other) noexcept = default;
Board::~Board() = default;

void Board::runFrame(Controls controls, FrameLog* log) { runUntil(kEndOfFrame, controls, log); }

bool Board::runUntil(Cycles stop, Controls controls, FrameLog* log) {
  if (stop <= state().reached()) return false;
  if (stop == kEndOfFrame && !state().inFrame()) {
    speculation_->runFrame(*hardware_, controls, log);
    return true;
  }
  speculation_->leave(*hardware_);
  return runScheduler(*hardware_, stop, controls, log);
}

const Picture& Board::picture() const { return hardware_->display.picture(); }
std::span<const StereoSample> Board::sound() const { return hardware_->link.mixer.samples; }
const PictureParts& Board::redrawn() const { return hardware_->display.redrawn(); }
const BoardState& Board::state() const { return hardware_->state; }
const RomSet& Board::roms() const { return *hardware_->roms; }

const std::vector<UndocumentedOpcode>& Board::undocumentedOpcodes() const {
  return hardware_->undocumented.places;
}

void Board::restore(const BoardState& state) {
  speculation_->forget();
  hardware_->state = state;
  hardware_->display.repaint();
  hardware_->link.mixer.samples.clear();
}

uint8_t Board::peek(CpuId cpu, uint16_t address) const {
  const BoardState& now = state();
  const unsigned offset = address & block::kOffsetMask;
  switch (deviceAt(cpu, address)) {
    case BusDevice::Rom: return roms().of(cpu)[address];
    case BusDevice::VideoRam: return now.video.ram[hardware_->pixelAt(address)];
    case BusDevice::SharedRam: return now.sharedRam[offset];
    case BusDevice::OwnRam:
      if (cpu == CpuId::Sound) return now.sound.ram[offset];
      return (cpu == CpuId::Data ? now.dataRam : now.nvram)[offset];
    default: return 0;
  }
}

}  // namespace qixlab
