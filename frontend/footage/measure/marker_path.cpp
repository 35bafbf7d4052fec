#include "frontend/footage/measure/marker_path.h"

#include <cmath>
#include <tuple>

namespace qixlab {
namespace {

// A sighting gains its novelty above the least, for each frame.
constexpr double kFullLikeness = 4;
constexpr double kLeapCost = 6 * (kFullLikeness - kLeastLikeness);
// So that a marker's appearing pays for a leap, and a new nook's does not pay for the leaps there and back.
constexpr double kFramesToBecomeScenery = 16;
// Scenery, and a marker that stands, gain enough to be followed and never enough to leap to.
constexpr double kGainOfStaying = kLeapCost / (4 * kGame.longestStandstill);

}  // namespace

std::vector<MarkerCandidate> MarkerSpotter::candidates(const Image& picture) {
  Redness redness = rednessOf(picture);
  const MarkerLook whole(redness, levels_);
  const int share =
      scenery_.empty() ? 256 : static_cast<int>(256 * (1 - std::exp(-step_ / kFramesToBecomeScenery)));
  scenery_.resize(redness.size());
  for (size_t i = 0; i < redness.size(); ++i) {
    scenery_[i] += (16 * redness[i] - scenery_[i]) * share / 256;
    redness[i] -= scenery_[i] / 16;
  }
  const MarkerLook lately(redness, levels_);
  std::vector<MarkerCandidate> found;
  for (const FieldPoint at : lately.places()) found.push_back({at, lately.likeness(at)});
  for (const FieldPoint at : whole.places()) {
    if (lately.likeness(at) <= kLeastLikeness)
      found.push_back(
          {at, kLeastLikeness + kGainOfStaying * std::min(whole.likeness(at) / kFullLikeness, 1.0)});
  }
  return found;
}

MarkerPath::Node MarkerPath::reach(FieldPoint at, bool isNew, double time) const {
  constexpr double kStepCost = 0.06;  // for each frame that a step may have gone unseen
  const Node* best = find(best_);
  const double leaping = best != nullptr ? best->score - kLeapCost : 0;
  double followed = leaping - kLeapCost;
  Node node{at, time, leaping, best_, true, at};
  const auto follow = [&](int64_t number) {
    const Node& from = *find(number);
    const double frames = time - from.time;
    const double score = from.score - kStepCost * frames * stepsBetween(from.at, at);
    // Or a path would wait on a nook nearby while the marker is gone.
    if (score <= followed || !canTravel(from.at, at, isNew ? frames : step_)) return;
    followed = score;
    node.landing = from.landing;
    node.travelled = from.travelled || pixelsApart(from.landing, at) > 2 * kGame.markerRadius + 1;
    if (score > leaping) std::tie(node.score, node.previous, node.leapt) = std::tuple(score, number, false);
  };
  for (int64_t i = std::ssize(nodes_) - 1; i >= 0 && time - nodes_[i].time <= kNoticeable; --i)
    follow(first_ + i);
  if (best != nullptr) follow(best_);
  return node;
}

void MarkerPath::add(const std::vector<MarkerCandidate>& candidates, Observation& seen) {
  constexpr size_t kMostNodes = 6;
  // Scenery must not crowd out what has lately come, whose path starts a leap behind.
  std::array<std::vector<Node>, 2> kinds;
  for (const auto& [at, novelty] : candidates) {
    const bool isNew = novelty > kLeastLikeness + kGainOfStaying;
    Node& node = kinds[isNew ? 1 : 0].emplace_back(reach(at, isNew, seen.time));
    node.score += step_ * (std::min(novelty, kFullLikeness) - kLeastLikeness);
  }
  std::vector<Node> reached;
  for (std::vector<Node>& kind : kinds) {
    std::ranges::stable_sort(kind, std::greater{}, &Node::score);
    reached.insert(reached.end(), kind.begin(), kind.begin() + std::min(kind.size(), kMostNodes));
  }
  std::ranges::stable_sort(reached, std::greater{}, &Node::score);
  const Node* best = find(best_);
  const bool isBetter = !reached.empty() && reached[0].score > (best != nullptr ? best->score : 0);
  if (isBetter) best_ = first_ + std::ssize(nodes_);
  nodes_.insert(nodes_.end(), reached.begin(), reached.end());
  // With no time line either, nothing shows that a game is on.
  if (isBetter && (reached[0].travelled || seen.hasTimeLine())) seen.marker = reached[0].at;
}

void MarkerPath::settle(Observations& seen) const {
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
  for (; !nodes_.empty() && nodes_.front().time < time; ++first_) nodes_.pop_front();
  // Scores count from the best path's, which has gone.
  if (find(best_) == nullptr) {
    first_ += std::ssize(nodes_);
    nodes_.clear();
  }
}

}  // namespace qixlab
