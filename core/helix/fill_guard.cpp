#include "core/helix/fill_guard.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/address_map.h"
#include "core/helix/field.h"
#include "core/profile/source_map.h"

namespace qixlab {

FillGuard::FillGuard(std::shared_ptr<const OwnFill> fill, const Board& board)
    : fill_(std::move(fill)),
      memory_(fill_->code()->assembly()),
      code_(Assembly::kAddressSpace),
      mirror_(board.state()) {
  const Assembly& video = fill_->code()->assembly();
  variables_ = AddressRange::named(video, "CAPTURE_DIRECT");
  painter_ = AddressRange::named(video, "PAINTER_RAM");
  chosenEntry_ = {video.symbol("fill_entry"), video.symbol("fill_entry") + 2};
  for (const char* name : {"user_close", "user_capture", "user_adopt"}) {
    if (const std::optional<int32_t> entry = video.findSymbol(name)) entries_.push_back(*entry);
  }
  alarmEntry_ = video.findSymbol("frame_alarm");
  pauseEntry_ = video.symbol("capture_pause");
  idlePc_ = video.symbol("await_commands") + 1;
  directPage_ = video.symbol("VIDEO_PAGE");
  const AddressRange fillRom{video.symbol("FILL_ROM"), video.symbol("VECTORS")};
  // A fill that ran this could end its own capture early, and go on working for nothing.
  const AddressRange caller{video.symbol("capture"), video.symbol("line_sides")};
  for (int address = 0; address < Assembly::kAddressSpace; ++address) {
    if (caller.contains(address)) continue;
    if (fill_->wrote(address)) {
      code_[address] = Code::Own;
    } else if (painter_.contains(address) || (fillRom.contains(address) && video.written(address))) {
      code_[address] = Code::Shared;
    }
  }
}

std::optional<std::string> FillGuard::check(const Board& board, const FrameLog& log) {
  const CpuLog& video = log.of(CpuId::Video);
  auto access = video.accesses.begin();
  const auto checkWritesThrough = [&](Cycles time) -> Fault {
    for (; access != video.accesses.end() && access->stamp <= time; ++access) {
      if (!access->write) continue;
      if (Fault fault = checkWrite(*access)) return fault;
      mirror_.apply(*access);
      if (inside_ && memory_.work.contains(access->address)) code_[access->address] = Code::Written;
    }
    return std::nullopt;
  };
  for (const Step& step : video.steps) {
    if (Fault fault = checkWritesThrough(step.start)) return fault;
    if (Fault fault = checkStep(step)) return fault;
  }
  if (Fault fault = checkWritesThrough(std::numeric_limits<Cycles>::max())) return fault;

  if (!inside_) return checkAtRest(board.state().videoCpu.registers);
  if (log.end - entered_ <= Cycles{kMostFrames} * kFrameCycles) return std::nullopt;
  return report(fmt::format("the fill hangs: it is still running here after {} frames", kMostFrames));
}

FillGuard::Fault FillGuard::checkStep(const Step& step) {
  if (entersInterrupt(step.action) && lastOwn_ && (!alarmEntry_ || mirror_.byte(memory_.fillPace) == 0))
    return report("the fill unmasked FIRQ");
  if (step.action != M6809Action::Execute) return std::nullopt;
  const Code code = code_[step.pc];
  if (!inside_) {
    if (code != Code::Own) return std::nullopt;
    inside_ = true;
    entered_ = step.start;
    std::fill(code_.begin() + memory_.work.first, code_.begin() + memory_.work.end, Code::Foreign);
    returnSlot_ = std::ranges::count(entries_, step.pc) > 0 ? std::optional(step.s) : std::nullopt;
    returnAddress_ = mirror_.word(step.s);
  }

  if (pauseSlot_ && step.s <= *pauseSlot_) return std::nullopt;
  pauseSlot_.reset();
  if (step.pc == pauseEntry_ || step.pc == alarmEntry_) {
    pauseSlot_ = step.s;
  } else if (returnSlot_ ? step.pc == returnAddress_ && step.s == *returnSlot_ + 2 : code == Code::Foreign) {
    inside_ = false;
    if (lastOwn_) lastPc_ = *lastOwn_;
  } else if (code == Code::Foreign) {
    return report(fmt::format("the fill runs wild: it went to {:04X}, which is no part of a fill", step.pc));
  } else if (painter_.contains(step.s)) {
    return report("the fill overflows the stack");
  } else {
    lastPc_ = step.pc;
    if (code == Code::Own) lastOwn_ = step.pc;
  }
  return std::nullopt;
}

FillGuard::Fault FillGuard::checkWrite(const Access& write) const {
  if (!inside_ || pauseSlot_) return std::nullopt;
  const auto damage = [&](const std::string& what) { return report("the fill damages " + what); };
  if (write.pixel != Access::kNoPixel) {
    // With the column and the row just outside the border, where scans stop.
    const FieldPoint point = Field::pointAt(write.pixel);
    if (point.x >= 0 && point.x <= Field::kWidth && point.y >= -1 && point.y < Field::kHeight)
      return std::nullopt;
    if (memory_.margin.contains(write.pixel)) return std::nullopt;
    return damage(fmt::format("the picture: it wrote {:02X} to pixel {},{}, outside the field", write.value,
                              point.x, point.y));
  }

  const uint16_t address = write.address;
  const bool choosesStrategy = address == memory_.strategy || chosenEntry_.contains(address);
  const AddressRange ownStack{memory_.stack.first, returnSlot_.value_or(memory_.stack.end)};
  for (const AddressRange& range : {ownStack, memory_.work, memory_.direct, variables_}) {
    if (range.contains(address) && !choosesStrategy) return std::nullopt;
  }
  if (painter_.contains(address) && code_[lastPc_] == Code::Shared) return std::nullopt;
  if (latch::kRegisters.contains(address)) return std::nullopt;
  const char* victim = VideoMirror::isRam(address) ? "the game's memory" : "the board's set-up";
  if (memory_.stack.contains(address)) victim = "its callers' stack";
  if (painter_.contains(address)) victim = "the painter's loop";
  if (address == memory_.stack.first - 1) return report("the fill overflows the stack");
  if (address >= RomSet::kFirst6809Address)
    return report(fmt::format("the fill writes to ROM, at {:04X}", address));
  return damage(fmt::format("{}: it wrote {:02X} to {:04X}", victim, write.value, address));
}

FillGuard::Fault FillGuard::checkAtRest(const M6809State& registers) const {
  if (!lastOwn_ || registers.pc != idlePc_) return std::nullopt;
  if ((registers.cc & flag::kFirqMask) == 0) return report("the fill returned with FIRQ unmasked");
  if (registers.dp == directPage_) return std::nullopt;
  return report(fmt::format("the fill returned with DP = {:02X}, not {:02X}", registers.dp, directPage_));
}

std::string FillGuard::report(const std::string& what) const {
  const Assembly& video = fill_->code()->assembly();
  const SourceMap source(video);
  const uint16_t own = lastOwn_.value_or(entries_.front());
  const AssembledLine* line = source.lineAt(own);
  std::string message = fmt::format("{}: {}", line != nullptr ? video.place(*line) : fill_->name(), what);
  if (const AssembledLine* inner = source.lineAt(lastPc_); inner != nullptr && lastPc_ != own) {
    message += fmt::format(", by way of {}", video.place(*inner));
  }
  return message;
}

void guardFill(Runner& runner, const std::shared_ptr<const OwnFill>& fill) {
  struct Guarding {
    FillGuard guard;
    std::optional<std::string> addFrame(const Board& board, const FrameLog& log) {
      return guard.check(board, log);
    }
  };
  runner.observe([fill](const Board& board) { return Guarding{{fill, board}}; });
}

}  // namespace qixlab
