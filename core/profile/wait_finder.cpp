#include "core/profile/wait_finder.h"

#include <utility>

#include "core/board/address_map.h"
#include "core/profile/loop_analysis.h"
#include "core/profile/video_mirror.h"

namespace qixlab {
namespace {

// A turn that moves the latch reads a new pixel from the same address, which its instructions do not show.
bool drawsOrMovesLatch(const CpuLog& log, std::span<const Step> turn) {
  std::span<const Access> rest = log.accesses;
  takeAccesses(rest, turn.front().start);
  const Step& next = *(&turn.back() + 1);
  return std::ranges::any_of(takeAccesses(rest, next.start), [](const Access& access) {
    return access.write && (access.pixel != Access::kNoPixel || latch::kRegisters.contains(access.address));
  });
}

}  // namespace

void WaitFinder::read(const Board& board, const FrameLog& log, CpuId cpu, Timeline& timeline) {
  const std::span<const Step> steps = log.of(cpu).steps;
  timeline.open(log.start);
  std::array<uint32_t, 256> lastVisit{};  // by the low byte of the address
  size_t settled = 0;                     // the steps before this one are in the timeline
  const auto settle = [&](size_t end, Activity activity) {
    if (settled < end) timeline.change(steps[settled].start, activity);
    settled = end;
  };

  for (size_t i = 0; i < steps.size(); ++i) {
    if (steps[i].action != M6809Action::Execute) {
      settle(i, Activity::Other);
      settle(i + 1, activityOf(steps[i].action));
      continue;
    }
    const size_t first = std::exchange(lastVisit[steps[i].pc & 0xFF], i);
    const size_t period = i - first;
    if (steps[first].pc != steps[i].pc || first < settled || period == 0 || period > kLongestLoop) continue;

    size_t end = i;
    while (end < steps.size() && steps[end].pc == steps[end - period].pc &&
           steps[end].action == M6809Action::Execute) {
      ++end;
    }
    if (end - first < 2 * period) continue;
    if (waits(board, cpu, log.of(cpu), steps.subspan(first, period))) {
      settle(first, Activity::Other);
      settle(end, Activity::Waiting);
    }
    i = end - 1;
  }
  settle(steps.size(), Activity::Other);
  timeline.close(log.end, stolenFrom(cpu, log));
}

bool WaitFinder::waits(const Board& board, CpuId cpu, const CpuLog& log, std::span<const Step> turn) {
  constexpr uint64_t kHashMultiplier = 0x9E3779B97F4A7C15;
  uint64_t path = 1;
  for (const Step& step : turn) path = (path + step.pc) * kHashMultiplier;
  Verdict& verdict = verdicts_[path % verdicts_.size()];
  if (verdict.path == path) return verdict.waits;

  std::vector<InstructionBytes> code;
  for (const Step& step : turn) {
    uint16_t address = step.pc;
    for (uint8_t& byte : code.emplace_back()) byte = board.peek(cpu, address++);
  }
  const bool usesPixels = cpu == CpuId::Video && drawsOrMovesLatch(log, turn);
  const bool idles = loopsUntilDisturbed(code) || (counting_ == Counting::IsWaiting && onlyCounts(code));
  verdict = {path, onlyDelays(code) || (idles && !usesPixels)};
  return verdict.waits;
}

}  // namespace qixlab
