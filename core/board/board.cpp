#include "core/board/board.h"

#include "core/board/calm_spell.h"
#include "core/board/scheduler.h"

namespace qixlab {
namespace {

constexpr Cycles kFramesEnd = std::numeric_limits<Cycles>::max();

void startLog(FrameLog& log, const BoardState& state) {
  log.frame = state.frame;
  log.start = state.reached();
  log.tripped = false;
  log.stolen.clear();
  for (CpuLog& cpu : log.cpus) {
    cpu.steps.clear();
    cpu.accesses.clear();
  }
}

bool runHardware(Hardware& hardware, Cycles stop, Controls controls, FrameLog* log) {
  BoardState& state = hardware.state;
  if (!state.inFrame()) {
    hardware.setControls(controls);
    hardware.sound.mixer.samples.clear();
    hardware.display.forgetRedrawn();
  }
  const LogDetail detail = log != nullptr ? log->detail : LogDetail::None;
  hardware.sound.log = detail == LogDetail::Bus ? &log->of(CpuId::Sound) : nullptr;
  hardware.sound.wiredLog = detail == LogDetail::Steps && log->isWired(CpuId::Sound) ? log : nullptr;
  bool ended = false;
  switch (detail) {
    case LogDetail::None: ended = Scheduler<LogDetail::None>(hardware, log).runUntil(stop); break;
    case LogDetail::Steps: ended = Scheduler<LogDetail::Steps>(hardware, log).runUntil(stop); break;
    case LogDetail::Bus: ended = Scheduler<LogDetail::Bus>(hardware, log).runUntil(stop); break;
  }
  if (ended) ++state.frame;
  return ended;
}

void runWholeFrame(Hardware& hardware, Controls controls) {
  runHardware(hardware, kFramesEnd, controls, nullptr);
}

}  // namespace

Board::Board(const RomSet& roms, Timing timing, const Nvram& nvram)
    : hardware_(std::make_unique<Hardware>(std::make_shared<const RomSet>(roms))),
      calm_(std::make_unique<CalmSpell>()) {
  const auto resetVector = [&](CpuId cpu) { return roms.of(cpu)[0xFFFE] << 8 | roms.of(cpu)[0xFFFF]; };
  BoardState& state = hardware_->state;
  state.timing = timing;
  state.nvram = nvram;
  state.dataCpu.registers.pc = resetVector(CpuId::Data);
  state.videoCpu.registers.pc = resetVector(CpuId::Video);
  state.sound.registers.pc = resetVector(CpuId::Sound);

  const TimingRules& rules = state.rules();
  if (rules.resetTakesCycles) {
    state.dataCpu.registers.sleep = state.videoCpu.registers.sleep = M6809State::Sleep::Resetting;
  }
  if (rules.crtcWaitsForARaster) state.video.nextLine = VideoState::kNever;
  if (rules.volumePinsFloatHigh) state.sound.mixer.volume = 0xFF;
}

Board::Board(const Board& other)
    : hardware_(std::make_unique<Hardware>(other.hardware_->roms)), calm_(std::make_unique<CalmSpell>()) {
  restore(other.state());
}

Board& Board::operator=(const Board& other) {
  if (this != &other) *this = Board(other);
  return *this;
}

Board::Board(Board&& other) noexcept = default;
Board& Board::operator=(Board&& other) noexcept = default;
Board::~Board() = default;

void Board::runFrame(Controls controls, FrameLog* log) { runUntil(kFramesEnd, controls, log); }

bool Board::runUntil(Cycles stop, Controls controls, FrameLog* log) {
  Hardware& hardware = *hardware_;
  BoardState& state = hardware.state;
  if (stop <= state.reached()) return false;
  if (log != nullptr && !(state.inFrame() && log->end == state.reached())) startLog(*log, state);
  bool ended = true;
  if (stop == kFramesEnd && !state.inFrame() && (log == nullptr || log->detail == LogDetail::None)) {
    calm_->runFrame(hardware, controls, runWholeFrame);
  } else {
    calm_->leave(hardware, runWholeFrame);
    ended = runHardware(hardware, stop, controls, log);
  }
  if (log != nullptr) log->end = state.reached();
  return ended;
}

const Picture& Board::picture() const { return hardware_->display.picture(); }
std::span<const StereoSample> Board::sound() const { return hardware_->sound.mixer.samples; }
const PictureParts& Board::redrawn() const { return hardware_->display.redrawn(); }
const BoardState& Board::state() const { return hardware_->state; }
const RomSet& Board::roms() const { return *hardware_->roms; }

const std::vector<UndocumentedOpcode>& Board::undocumentedOpcodes() const {
  return hardware_->undocumented.places;
}

void Board::restore(const BoardState& state) {
  calm_->end(*hardware_);
  hardware_->state = state;
  hardware_->display.repaint();
  hardware_->sound.mixer.samples.clear();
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
