#include "core/debug/history.h"

#include <algorithm>

namespace qixlab::debug {
namespace {

bool serves(const std::shared_ptr<const KeptLog>& kept, int64_t number, const Needs& needs) {
  return number < 0 || (kept && kept->log.frame == number && kept->log.detail >= needs.detail &&
                        (!needs.tripwires || kept->log.tripwires == needs.tripwires));
}

}  // namespace

void History::Follower::addFrame(const Board& board, const FrameLog& log) {
  const CodeMemory code(board);
  for (const CpuId cpu : {CpuId::Data, CpuId::Video}) {
    CallStack& stack = stacks[cpuIndex(cpu)];
    for (const Step& step : log.of(cpu).steps) stack.reach(step, {step.start}, code);
  }
  if (!finder) return;
  std::vector<Access> writes;
  for (const Edit& edit : *edits) {
    const Bytes& byte = edit.byte;
    if (edit.which || edit.at.cycle < log.start || edit.at.cycle >= log.end ||
        !byte.reachableBy(CpuId::Video))
      continue;
    writes.push_back({edit.at.cycle, byte.pixels ? byte.address : Access::kNoPixel,
                      byte.pixels ? latch::kRegisters.first : byte.address, static_cast<uint8_t>(edit.value),
                      true});
  }
  events = finder(board, log, writes);
}

History::History(const RunSetup& setup, const MakeFinder& makeFinder)
    : runner_(setup), follower_(runner_.observe([this, makeFinder](const Board& board) {
        return Follower{&edits_, makeFinder ? makeFinder(board) : nullptr};
      })) {
  runner_.keepAllHistory();
}

std::shared_ptr<const KeptLog> History::runFrame(const Needs& needs) {
  const BoardState& state = runner_.board().state();
  const SoundState sound = state.sound;
  runner_.setLogDetail(needs.detail);
  runner_.setTripwires(needs.tripwires);
  runner_.step();
  const FrameLog& log = runner_.log();
  std::vector<Edit> soundEdits;
  std::ranges::copy_if(edits_, std::back_inserter(soundEdits), [&](const Edit& edit) {
    return edit.byte.cpu == CpuId::Sound && edit.at.cycle >= log.start && edit.at.cycle < log.end;
  });
  lastRun_ = std::make_shared<const KeptLog>(log, sound, state.timing, std::move(soundEdits));
  runner_.setLogDetail(LogDetail::Steps);
  runner_.setTripwires(nullptr);
  return lastRun_;
}

std::shared_ptr<const Frame> History::frame(int64_t number, const Needs& needs) {
  // Running a frame again means going back to a keyframe, so the whole bus is logged for a while after.
  constexpr int64_t kFramesAfterATrip = 100;
  if (!needs.tripwires || needs.detail == LogDetail::Bus) return frame(number, needs.detail);
  const bool soonAfterATrip =
      lastTripped_ && number >= *lastTripped_ && number < *lastTripped_ + kFramesAfterATrip;
  if (!soonAfterATrip && !findKept(number, {LogDetail::Bus})) {
    std::shared_ptr<const Frame> quick = logged(number, needs);
    if (!quick->own->log.tripped && !(quick->previous && quick->previous->log.tripped)) return quick;
    lastTripped_ = number;
  }
  return frame(number, LogDetail::Bus);
}

std::shared_ptr<const Frame> History::findKept(int64_t number, const Needs& needs) const {
  for (const std::shared_ptr<const Frame>& kept : kept_) {
    if (serves(kept->own, number, needs) && serves(kept->previous, number - 1, needs)) return kept;
  }
  return nullptr;
}

std::shared_ptr<const Frame> History::logged(int64_t number, const Needs& needs) {
  if (std::shared_ptr<const Frame> kept = findKept(number, needs)) return kept;
  if (runner_.frames() != number || !serves(lastRun_, number - 1, needs)) {
    runner_.seek(std::max<int64_t>(number - 1, 0));
    if (number > 0) runFrame(needs);
  }
  std::shared_ptr<const KeptLog> previous = number > 0 ? lastRun_ : nullptr;
  std::array<CallStack, 2> stacks = follower_.stacks;
  const Board& board = runner_.board();
  const SoundState sound = board.state().sound;
  for (CopiedCode& code : copies_) code.resume(board.state());
  std::shared_ptr<const KeptLog> own = runFrame(needs);
  std::vector<FrameCopies> copies;
  copies.reserve(kCpus.size());
  for (const CpuId cpu : kCpus)
    copies.emplace_back(copies_[cpuIndex(cpu)], board.roms().of(cpu), own->log.of(cpu).accesses);

  if (kept_.size() == kFramesKept) kept_.pop_front();
  return kept_.emplace_back(std::make_shared<const Frame>(
      Frame{std::move(own), std::move(previous), std::move(stacks), sound, CodeMemory(board),
            board.state().video.monitor.raster, follower_.events, std::move(copies)}));
}

int64_t History::frameAt(Cycles cycle) {
  for (const std::shared_ptr<const Frame>& kept : kept_) {
    if (kept->start() <= cycle && cycle < kept->end()) return kept->number();
  }
  return boardAt(cycle).state().frame;
}

// Logging the 6802 all the time would slow every run, so its calls are followed from a little way back.
CallStack History::stackAtStart(CpuId cpu, const Frame& frame) {
  constexpr int64_t kFramesFollowed = 3;
  if (cpu != CpuId::Sound) return frame.stacksAtStart[cpuIndex(cpu)];
  std::optional<CallStack> stack;
  for (int64_t number = std::max<int64_t>(frame.number() - kFramesFollowed, 0); number < frame.number();
       ++number) {
    const std::shared_ptr<const Frame> earlier = this->frame(number, LogDetail::Bus);
    if (!stack) stack = CallStack::guessed(earlier->soundAtStart, earlier->code);
    for (int i = 0; i < earlier->stepCount(cpu); ++i)
      stack->reach(earlier->step(cpu, i), earlier->position(cpu, i), earlier->code);
  }
  return stack.value_or(CallStack(cpu));
}

void History::forgetFramesAfter(Cycles cycle) {
  std::erase_if(kept_, [&](const std::shared_ptr<const Frame>& kept) { return kept->end() > cycle; });
  std::erase_if(edits_, [&](const Edit& edit) { return edit.at.cycle > cycle; });
  if (lastRun_ && lastRun_->log.end > cycle) lastRun_.reset();
}

void History::edit(std::vector<Edit> edits) {
  const Cycles cycle = edits.at(0).at.cycle;
  forgetFramesAfter(cycle);
  edits_.insert(edits_.end(), edits.begin(), edits.end());
  runner_.change(cycle, [all = std::move(edits)](BoardState& state) {
    for (const Edit& edit : all) edit.apply(state);
  });
}

void History::holdControls(int64_t fromFrame, Controls controls) {
  runner_.seek(fromFrame);
  runner_.takeControls(controls);
  forgetFramesAfter(runner_.board().state().now);
}

}  // namespace qixlab::debug
