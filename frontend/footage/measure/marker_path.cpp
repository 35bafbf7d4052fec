#include "frontend/footage/measure/marker_path.h"

#include <tuple>

namespace qixlab {

// A new sighting gains its likeness above the least, for each frame.
MarkerPath::Node MarkerPath::reach(const MarkerCandidate& candidate, double time) const {
  constexpr double kLeapCost = 6 * (kFullLikeness - kLeastLikeness);
  constexpr double kStepCost = 0.06;  // for each frame that a step may have gone unseen
  // Scenery, and a marker that stands, gain enough to be followed and never enough to leap to.
  constexpr double kGainOfStaying = kLeapCost / (4 * kGame.longestStandstill) / kFullLikeness;
  const FieldPoint at = candidate.at;
  const Node* best = find(best_);
  const double leaping = best != nullptr ? best->score - kLeapCost : 0;
  double followed = leaping - kLeapCost;
  Node node{at, time, leaping, best_, true, at};
  const auto follow = [&](int64_t number) {
    const Node& from = *find(number);
    if (from.score <= followed) return;
    const double frames = time - from.time;
    const double score = from.score - kStepCost * frames * stepsBetween(from.at, at);
    // Or a path would wait on a nook nearby while the marker is gone.
    if (score <= followed || !canTravel(from.at, at, candidate.isNew ? frames : step_)) return;
    followed = score;
    node.landing = from.landing;
    node.travelled = from.travelled || pixelsApart(from.landing, at) > 2 * kGame.markerRadius + 1;
    if (score > leaping) std::tie(node.score, node.previous, node.leapt) = std::tuple(score, number, false);
  };
  for (int64_t i = std::ssize(nodes_) - 1; i >= 0 && time - nodes_[i].time <= kNoticeable; --i)
    follow(first_ + i);
  if (best != nullptr) follow(best_);
  const double likeness = std::min(candidate.likeness, kFullLikeness);
  node.score += step_ * (candidate.isNew ? likeness - kLeastLikeness : kGainOfStaying * likeness);
  // But one that came there and is as plain as only a marker can be is not given up for a fuse or a burst.
  if (!candidate.isNew && node.travelled && !node.leapt)
    node.score += step_ * std::clamp(candidate.likeness - (kFullLikeness - 1), 0.0, 2.0);
  return node;
}

void MarkerPath::add(const std::vector<MarkerCandidate>& candidates, Observation& seen) {
  constexpr size_t kMostNodes = 6;
  // Scenery must not crowd out what has lately come, whose path starts a leap behind.
  std::array<std::vector<Node>, 2> kinds;
  for (const MarkerCandidate& one : candidates) kinds[one.isNew ? 1 : 0].push_back(reach(one, seen.time));
  for (std::vector<Node>& kind : kinds) {
    std::ranges::stable_sort(kind, std::greater{}, &Node::score);
    if (!kind.empty() && kind[0].score > (find(best_) != nullptr ? find(best_)->score : 0)) {
      best_ = first_ + std::ssize(nodes_);
      // With no time line either, nothing shows that a game is on.
      seen.marker = kind[0].travelled || seen.hasTimeLine() ? std::optional(kind[0].at) : std::nullopt;
    }
    nodes_.insert(nodes_.end(), kind.begin(), kind.begin() + std::min(kind.size(), kMostNodes));
  }
}

void MarkerPath::settle(std::vector<Observation>& seen) const {
  const Node* node = find(best_);
  bool travels = false;
  for (auto one = seen.rbegin(); one != seen.rend(); ++one) {
    one->marker.reset();
    if (node == nullptr || node->time != one->time) continue;
    travels = travels || node->travelled;
    if (travels || one->hasTimeLine()) one->marker = node->at;
    travels = travels && !node->leapt;
    node = find(node->previous);
  }
}

void MarkerPath::forgetBefore(double time) {
  first_ += static_cast<int64_t>(std::erase_if(nodes_, [&](const Node& node) { return node.time < time; }));
  // Scores count from the best path's, which has gone.
  if (find(best_) == nullptr) {
    first_ += std::ssize(nodes_);
    nodes_.clear();
  }
}

}  // namespace qixlab
