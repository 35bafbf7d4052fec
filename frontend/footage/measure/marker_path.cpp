#include "frontend/footage/measure/marker_path.h"

#include <tuple>

namespace qixlab {
namespace {

// A sighting gains its likeness above the least, for each frame. A marker on black has 4.
constexpr double kLeastLikeness = 1;
constexpr double kFullLikeness = 4;
constexpr double kLeapCost = 6 * (kFullLikeness - kLeastLikeness);
constexpr double kUntravelledShare = 0.25;  // a nook can look as like it as the marker does, but gets nowhere
constexpr int kMarkerWidth = 2 * kGame.markerRadius + 1;

}  // namespace

MarkerPath::Node MarkerPath::reach(const MarkerCandidate& candidate, double time) const {
  constexpr double kLongestHidden = 12;  // frames; after that it may as well have leapt
  constexpr double kStepCost = 0.06;     // for each frame that a step may have gone unseen
  const Node* best = find(best_);
  const double leaping = (best != nullptr ? best->score : 0) - kLeapCost;
  double followed = leaping - kLeapCost;
  Node node{candidate, time, leaping, best_, true, candidate.at};
  for (int64_t i = std::ssize(nodes_) - 1; i >= 0 && time - nodes_[i].time <= kLongestHidden; --i) {
    const Node& from = nodes_[i];
    const double frames = time - from.time;
    const double score = from.score - kStepCost * frames * stepsBetween(from.candidate.at, candidate.at);
    if (score <= followed || !canTravel(from.candidate.at, candidate.at, frames)) continue;
    followed = score;
    node.landing = from.landing;
    node.travelled = from.travelled || pixelsApart(from.landing, candidate.at) > kMarkerWidth;
    if (score > leaping)
      std::tie(node.score, node.previous, node.leapt) = std::tuple(score, first_ + i, false);
  }
  const double gain = std::min(candidate.likeness, kFullLikeness) - kLeastLikeness;
  node.score += step_ * gain * (node.travelled ? 1 : kUntravelledShare);
  return node;
}

void MarkerPath::learnScenery(const std::vector<MarkerCandidate>& candidates, FieldPoint marker) {
  constexpr double kRate = 0.2;
  learntAt_ = marker;
  for (auto& [pixel, likeness] : scenery_) likeness *= 1 - kRate;
  std::erase_if(scenery_, [](const auto& entry) { return entry.second < kRate / 2; });
  for (const auto& [at, likeness] : candidates) {
    if (pixelsApart(at, marker) > kMarkerWidth) scenery_[pixelOf(at)] += kRate * likeness;
  }
}

void MarkerPath::add(const std::vector<MarkerCandidate>& candidates, Observation& seen) {
  constexpr size_t kMostCandidates = 4;
  std::vector<Node> reached;
  for (MarkerCandidate candidate : candidates) {
    if (const auto known = scenery_.find(pixelOf(candidate.at)); known != scenery_.end())
      candidate.likeness -= known->second;
    if (candidate.likeness > kLeastLikeness) reached.push_back(reach(candidate, seen.time));
  }
  std::ranges::stable_sort(reached, std::greater{}, [](const Node& node) { return node.candidate.likeness; });
  reached.resize(std::min(reached.size(), kMostCandidates));
  for (const Node& node : reached) {
    nodes_.push_back(node);
    if (const Node* best = find(best_); node.score > (best != nullptr ? best->score : 0))
      best_ = first_ + std::ssize(nodes_) - 1;
  }
  const Node* best = find(best_);
  if (best == nullptr || best->time != seen.time) return;
  // With no time line either, nothing shows that a game is on.
  if (best->travelled || seen.hasTimeLine()) seen.marker = best->candidate.at;
  if (best->travelled && stepsBetween(learntAt_, best->candidate.at) > kSureSteps)
    learnScenery(candidates, best->candidate.at);
}

void MarkerPath::settle(Observations& seen) const {
  const Node* node = find(best_);
  bool travels = false;
  for (auto one = seen.rbegin(); one != seen.rend(); ++one) {
    one->marker.reset();
    if (node == nullptr || node->time != one->time) continue;
    travels = travels || node->travelled;
    if (travels || one->hasTimeLine()) one->marker = node->candidate.at;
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
