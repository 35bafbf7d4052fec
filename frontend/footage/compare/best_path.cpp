#include "frontend/footage/compare/best_path.h"

#include <algorithm>
#include <cmath>

namespace qixlab {
namespace {

// In units of Thumbnail::distanceTo().
constexpr int kWrongPicture =
    200;  // beyond which it is simply another, so that play that differs pulls nowhere
constexpr int kFrameOffPace = 24;  // as much as glow can seem to put a picture wrong
constexpr int kFrameHeld = 16;
constexpr int kWrongPage = 8;  // enough to hold the path on a page for as long as the footage shows it
constexpr int kCut = 6 * kWrongPicture;
constexpr int kHopeless = 8 * kCut;
constexpr int32_t kUnreached = INT32_MAX / 2;

constexpr auto kLongestCut = static_cast<int64_t>(120 * kFrameRate);

}  // namespace

BestPath::BestPath(RunIndex& index, int64_t first, int64_t end, double step)
    : index_(index), step_(step), first_(first), best_(first) {
  for (int64_t frame = first; frame < end; ++frame) ends_.push_back({0, static_cast<int32_t>(frame)});
}

// A frame stays in the running while it is ahead of the best by a cut at most, or while its own path is
// nearly as good, since an opening may come round again. That bounds the work and the memory.
void BestPath::advance(int frames, int costOfHolding) {
  const int64_t size = std::ssize(ends_);
  const auto behind = std::ranges::find_if(ends_, [](const End& one) { return one.cost < kHopeless; });
  const auto ahead =
      std::find_if(ends_.rbegin(), ends_.rend(), [](const End& one) { return one.cost < kCut; });
  const int64_t first = first_ + (behind - ends_.begin());
  const int64_t end = frames + std::max(first_ + (ends_.rend() - ahead), best_ + kLongestCut);
  const auto costAt = [&](int64_t frame) {
    return frame >= first_ && frame < first_ + size ? ends_[frame - first_].cost : kUnreached;
  };
  struct Way {
    int32_t cost = kUnreached;
    int64_t from = 0;
  };
  Way hurrying{kUnreached, first_};
  Way cutting = hurrying;
  std::vector<End> ends(end - first);
  Steps steps{first, std::vector<int32_t>(ends.size())};
  for (int64_t frame = first; frame < end; ++frame) {
    const Way onTime{costAt(frame - frames), frame - frames};
    hurrying.cost += kFrameOffPace;
    if (onTime.cost < kUnreached && onTime.cost <= hurrying.cost) hurrying = onTime;
    if (onTime.cost + kCut < cutting.cost) cutting = {onTime.cost + kCut, onTime.from};
    Way best = cutting.cost < hurrying.cost ? cutting : hurrying;
    for (int held = 1; held <= frames; ++held) {
      const int32_t cost = costAt(onTime.from + held) + held * costOfHolding;
      if (cost < best.cost) best = {cost, onTime.from + held};
    }
    ends[frame - first] = {std::min(best.cost, kUnreached), ends_[best.from - first_].start};
    steps.from[frame - first] = static_cast<int32_t>(best.from);
  }
  if (steps_.size() == kMemory) steps_.pop_front();
  steps_.push_back(std::move(steps));
  ends_ = std::move(ends);
  first_ = first;
}

void BestPath::add(const Thumbnail& picture, bool doubtful, bool repeat) {
  const auto dueAt = [&](int64_t number) { return std::llround(static_cast<double>(number) * step_); };
  if (pictures_ > 0)
    advance(static_cast<int>(dueAt(pictures_) - dueAt(pictures_ - 1)), doubtful ? 1
                                                                       : repeat ? kFrameHeld
                                                                                : kFrameOffPace);
  ++pictures_;
  index_.cover(std::max<int64_t>(first_ - kLongestCut, 0), first_ + std::ssize(ends_));
  Thumbnail unbiased = picture;
  for (size_t i = 0; i < bias_.size() && !doubtful; ++i)
    unbiased.blocks[i] = std::clamp<int>(picture.blocks[i] - std::lround(bias_[i]), 0, 255);
  // What else spoils the footage keeps it from all frames alike, so distances count from the least.
  std::vector<int> distances(ends_.size());
  for (int64_t i = 0; i < std::ssize(distances); ++i) distances[i] = unbiased.distanceTo(index_[first_ + i]);
  const int least = std::ranges::min(distances);
  // A doubtful one must be plainly a page of ours, and not just dark.
  if (doubtful && 2 * least + kWrongPicture >= picture.distanceTo({})) return settle();
  for (size_t i = 0; i < ends_.size(); ++i)
    ends_[i].cost += std::min(distances[i] - least, doubtful ? kWrongPage : kWrongPicture);
  settle();
  if (doubtful) return;
  constexpr float kLearningPictures = 100;
  for (size_t i = 0; i < bias_.size(); ++i)
    bias_[i] +=
        (static_cast<float>(picture.blocks[i] - index_[best_].blocks[i]) - bias_[i]) / kLearningPictures;
}

void BestPath::settle() {
  const auto best = std::ranges::min_element(ends_, {}, &End::cost);
  best_ = first_ + (best - ends_.begin());
  const int32_t lowest = best->cost;
  for (End& end : ends_) end.cost -= lowest;
}

int64_t BestPath::frameAgo(int pictures) const {
  int64_t frame = best_;
  for (auto steps = steps_.rbegin(); steps != steps_.rbegin() + pictures; ++steps)
    frame = steps->from[frame - steps->first];
  return frame;
}

}  // namespace qixlab
